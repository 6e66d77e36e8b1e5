#include "window/context/choice_link.h"

#include <QScopedValueRollback>

namespace sw {

ChoiceLink::ChoiceLink(PackContext& pack, const LevelRows& rows, QItemSelectionModel& selection)
    : QObject(&selection), pack_(pack), rows_(rows), selection_(selection) {
    connect(&selection, &QItemSelectionModel::currentChanged, this, &ChoiceLink::handInChoice);
    connect(&selection, &QItemSelectionModel::selectionChanged, this, &ChoiceLink::handInChoice);
    connect(selection.model(), &QAbstractItemModel::modelReset, this, &ChoiceLink::showChoice);
    connect(&pack, &PackContext::choiceChanged, this, [this] {
        if (!isSyncing_) showChoice();
    });
}

void ChoiceLink::showChoice() {
    const QScopedValueRollback syncing(isSyncing_, true);
    std::vector<QModelIndex> rows;
    for (const int level : pack_.selection()) rows.push_back(rows_.rowOf(level));
    std::erase(rows, QModelIndex());
    std::sort(rows.begin(), rows.end());
    QItemSelection ranges;
    for (const QModelIndex& row : rows) {
        const bool follows = !ranges.empty() && ranges.back().bottom() + 1 == row.row();
        ranges.select(follows ? QModelIndex(ranges.takeLast().topLeft()) : row,
                      row.siblingAtColumn(row.model()->columnCount() - 1));
    }
    selection_.select(ranges, QItemSelectionModel::ClearAndSelect);
    selection_.setCurrentIndex(rows_.rowOf(pack_.current().value_or(-1)), QItemSelectionModel::NoUpdate);
}

void ChoiceLink::handInChoice() {
    // A view that gains the focus makes its first row current, which is nobody's choice.
    if (isSyncing_ || !selection_.currentIndex().isValid() || !selection_.hasSelection()) return;
    const QScopedValueRollback syncing(isSyncing_, true);
    std::set<int> chosen;
    for (const QItemSelectionRange& range : selection_.selection()) {
        for (int row = range.top(); row <= range.bottom(); ++row) chosen.insert(rows_.levelAt(row));
    }
    pack_.choose(rows_.levelAt(selection_.currentIndex().row()), {chosen.begin(), chosen.end()});
}

}  // namespace sw
