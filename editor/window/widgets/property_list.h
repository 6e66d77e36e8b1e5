#pragma once

#include <functional>
#include <optional>
#include <vector>

#include <QIcon>
#include <QStringList>
#include <QVariant>

class QPainter;

namespace sw {

struct Caption {
    QString label;
    QString tip;
    /// Lets others point at the row.
    QString key;
    /// For a level: a change here leaves every move's outcome as it was.
    bool isDetail = false;
};

/// The rows of a form, listed by a function that names each value once. To hand in what the user entered,
/// the same function runs on a list that holds the answer: that row then changes its value and returns true.
class PropertyList {
public:
    enum class Kind { Heading, Fold, Note, Text, Number, Choice, Flag, Button, Example };

    /// A short animation. It plays when it becomes another one, and while the pointer is over it.
    struct Example {
        QString identity;
        double seconds = 0;
        std::function<void(QPainter&, const QRectF& area, double time)> draw;
    };
    struct Bounds {
        double least = 0;
        double most = 0;
        int decimals = 0;
        QString suffix;
        /// Shown in place of the least value.
        QString none;
        friend bool operator==(const Bounds&, const Bounds&) = default;
    };
    struct Row {
        Kind kind = Kind::Heading;
        Caption caption;
        QVariant value;
        Bounds bounds;
        QStringList choices;
        QList<QIcon> icons;
        Example example;
    };

    PropertyList() = default;
    PropertyList(int row, QVariant answer) : answeredRow_(row), answer_(std::move(answer)) {}

    void heading(const Caption& caption) { add({Kind::Heading, caption}); }
    /// All rows after it stay out of sight until it is clicked.
    void fold(const Caption& caption) { add({Kind::Fold, caption}); }
    void note(const QString& text) { add({Kind::Note, {}, text}); }
    void example(Example example) { add({.kind = Kind::Example, .example = std::move(example)}); }
    bool text(const Caption& caption, std::string& value);
    bool flag(const Caption& caption, bool& value);
    bool button(const Caption& caption, const QString& text) { return add({Kind::Button, caption, text}); }
    bool number(const Caption& caption, double& value, const Bounds& bounds);
    bool percent(const Caption& caption, double& share, int decimals = 0);
    bool count(const Caption& caption, int& value, int least, int most, const QString& none = {});
    bool count(const Caption& caption, std::optional<int>& value, int least, int most, const QString& none);
    template <class Value>
    bool choice(const Caption& caption, Value& value, const QStringList& choices,
                const QList<QIcon>& icons = {}) {
        const bool isAnswered = add({Kind::Choice, caption, static_cast<int>(value), {}, choices, icons});
        if (isAnswered) value = static_cast<Value>(answer_.toInt());
        return isAnswered;
    }

    const std::vector<Row>& rows() const { return rows_; }

private:
    bool add(Row row);

    std::vector<Row> rows_;
    int answeredRow_ = -1;
    QVariant answer_;
};

}  // namespace sw
