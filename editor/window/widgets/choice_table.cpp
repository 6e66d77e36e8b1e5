#include "window/widgets/choice_table.h"

#include <QComboBox>
#include <QHeaderView>
#include <QStyledItemDelegate>

#include "support/paint/look.h"

namespace sw {
namespace {

/// A box only for the row that is being changed, since there may be thousands.
class RowChooser : public QStyledItemDelegate {
public:
    RowChooser(QTableWidget* table, const QStringList& choices, ChoiceTable::OnChoice onChoice)
        : QStyledItemDelegate(table), choices_(choices), onChoice_(std::move(onChoice)) {}

    QWidget* createEditor(QWidget* parent, const QStyleOptionViewItem& /*option*/,
                          const QModelIndex& index) const override {
        auto* box = new QComboBox(parent);
        box->setAccessibleName(index.siblingAtColumn(0).data().toString());
        box->addItems(choices_);
        connect(box, &QComboBox::activated, box,
                [this, row = index.row()](int choice) { onChoice_(row, choice); });
        return box;
    }

    void setEditorData(QWidget* editor, const QModelIndex& index) const override {
        static_cast<QComboBox*>(editor)->setCurrentIndex(index.data(Qt::UserRole).toInt());
    }

    /// The table's owner fills it anew.
    void setModelData(QWidget* /*editor*/, QAbstractItemModel* /*model*/,
                      const QModelIndex& /*index*/) const override {}

private:
    const QStringList& choices_;
    ChoiceTable::OnChoice onChoice_;
};

}  // namespace

ChoiceTable::ChoiceTable(const QString& name, const QStringList& headings, const QList<int>& widths,
                         QStringList choices, OnChoice onChoice)
    : QTableWidget(0, static_cast<int>(headings.size())), choices_(std::move(choices)) {
    setAccessibleName(name);
    setHorizontalHeaderLabels(headings);
    horizontalHeader()->setStretchLastSection(true);
    horizontalHeader()->setDefaultAlignment(Qt::AlignLeft | Qt::AlignVCenter);
    verticalHeader()->hide();
    verticalHeader()->setDefaultSectionSize(26);
    setShowGrid(false);
    setWordWrap(false);
    setTextElideMode(Qt::ElideMiddle);
    setFrameShape(QFrame::NoFrame);
    setSelectionMode(NoSelection);
    setEditTriggers(AllEditTriggers);
    setTabKeyNavigation(false);
    for (int column = 0; const int width : widths) setColumnWidth(column++, width);
    setItemDelegateForColumn(columnCount() - 1, new RowChooser(this, choices_, std::move(onChoice)));
}

void ChoiceTable::setRow(int row, const QStringList& texts, int choice) {
    for (int column = 0; const QString& text : texts + QStringList(choices_[choice])) {
        auto* item = new QTableWidgetItem(text);
        item->setFlags(Qt::ItemIsEnabled | (column == texts.size() ? Qt::ItemIsEditable : Qt::NoItemFlags));
        item->setData(Qt::UserRole, choice);
        item->setForeground(choice == 0 ? look::kMuted : look::kText);
        if (column == 0) item->setToolTip(look::plainTip(text));
        setItem(row, column++, item);
    }
}

}  // namespace sw
