#pragma once

#include <functional>

#include <QWidget>

#include "window/widgets/property_list.h"

namespace sw {

/// The controls for a PropertyList's rows.
class PropertyEditor : public QWidget {
    Q_OBJECT

public:
    using Describe = std::function<void(PropertyList&)>;
    /// Must describe into the list, and keep what that changes.
    using Answer = std::function<void(const Caption&, PropertyList&)>;

    /// Without `answer`, `describe` works on the values themselves.
    explicit PropertyEditor(Describe describe, Answer answer = {});

    void refresh();
    const std::vector<PropertyList::Row>& rows() const { return rows_; }
    /// Unfolds and scrolls to the row with that key or label, if there is one.
    void showRow(const QString& key, bool takesFocus);

signals:
    void answered();

protected:
    bool eventFilter(QObject* control, QEvent* event) override;

private:
    void rebuild();
    void setUnfolded(bool isUnfolded);
    QWidget* newControl(int row);
    void hand(int row, const QVariant& value);

    Describe describe_;
    Answer answer_;
    std::vector<PropertyList::Row> rows_;
    std::vector<QWidget*> controls_;
    QWidget* body_ = nullptr;
    bool isUnfolded_ = false;
};

}  // namespace sw
