#include "window/design/levels/pack_panel.h"

#include <QComboBox>
#include <QLineEdit>
#include <QVBoxLayout>

#include "window/widgets/analysis_bar.h"

namespace sw {

PackPanel::PackPanel(PackContext& pack, GameEditors games)
    : search_(new QLineEdit), list_(new PackList(pack, games)) {
    search_->setAccessibleName(tr("Search"));
    search_->setPlaceholderText(tr("Search"));
    search_->setToolTip(tr("By name, number, file, tag or mechanic, such as “hard” or “ice” (Ctrl+F)"));
    search_->setClearButtonEnabled(true);
    auto* filter = new QComboBox;
    filter->setAccessibleName(tr("Filter"));
    filter->addItems({tr("All"), tr("Problems"), tr("Errors"), tr("Unsaved")});
    for (const GameEditor* game : games) filter->addItem(game->about().name);

    auto* head = new QHBoxLayout;
    head->setContentsMargins(8, 0, 8, 0);
    head->addWidget(search_, 1);
    head->addWidget(filter);
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->setSpacing(4);
    column->addLayout(head);
    column->addWidget(list_, 1);
    column->addWidget(newAnalysisBar(pack.analyzer()));

    const auto refilter = [this, filter] {
        list_->levels().setFilter(search_->text(), static_cast<PackModel::Filter>(filter->currentIndex()));
        list_->scrollTo(list_->currentIndex());
    };
    connect(search_, &QLineEdit::textChanged, this, refilter);
    connect(filter, &QComboBox::currentIndexChanged, this, refilter);
    connect(search_, &QLineEdit::returnPressed, this, [this, &pack] {
        if (list_->levels().rowCount() > 0) pack.choose(list_->levels().levelAt(0));
        list_->setFocus();
    });
    // A new level, or one chosen elsewhere, must not be hidden.
    connect(&pack, &PackContext::choiceChanged, this, [this, filter, &pack] {
        if (!pack.current() || list_->levels().rowOf(*pack.current()).isValid()) return;
        search_->clear();
        filter->setCurrentIndex(0);
    });
}

void PackPanel::startSearch() {
    search_->setFocus();
    search_->selectAll();
}

}  // namespace sw
