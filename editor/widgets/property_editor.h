#pragma once

#include <functional>

#include <QWidget>

#include "widgets/property_list.h"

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
    /// Null if no row has the key.
    QWidget* controlFor(const QString& key) const;

signals:
    void answered();

protected:
    bool eventFilter(QObject* control, QEvent* event) override;

private:
    void rebuild();
    QWidget* newControl(int row);
    void hand(int row, const QVariant& value);

    Describe describe_;
    Answer answer_;
    std::vector<PropertyList::Row> rows_;
    std::vector<QWidget*> controls_;
    QWidget* body_ = nullptr;
};

}  // namespace sw
