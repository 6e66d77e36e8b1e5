#pragma once

#include <functional>

#include <QTableWidget>

namespace sw {

/// Rows of plain text whose last cell is one of some choices, and opens on a click.
class ChoiceTable : public QTableWidget {
public:
    using OnChoice = std::function<void(int row, int choice)>;

    /// There is a width for each heading but the last.
    ChoiceTable(const QString& name, const QStringList& headings, const QList<int>& widths,
                QStringList choices, OnChoice onChoice);

    /// The first choice is shown muted, as "none".
    void setRow(int row, const QStringList& texts, int choice);

private:
    QStringList choices_;
};

}  // namespace sw
