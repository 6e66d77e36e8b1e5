#include "canvas/heat_bar.h"

#include <QCheckBox>
#include <QHBoxLayout>

namespace sw {

QWidget* newHeatBar(LevelContext& context, GameEditors games) {
    auto* shows = new QCheckBox("Heatmap");
    auto* view = new QCheckBox("Player's view");
    view->setToolTip("Cover the face-down items whole (U)");
    view->setShortcut(Qt::Key_U);
    view->setFocusPolicy(Qt::TabFocus);
    auto* bar = new QWidget;
    bar->setFixedHeight(34);
    auto* row = new QHBoxLayout(bar);
    row->setContentsMargins(10, 0, 10, 0);
    row->setSpacing(14);
    row->addWidget(shows);
    std::vector<QWidget*> legends;
    for (const GameEditor* game : games)
        row->addWidget(legends.emplace_back(game->newHeatLegend(context)), 1);
    row->addWidget(view);

    const auto follow = [=, &context] {
        shows->setChecked(context.showsHeatmap());
        for (QWidget* legend : legends) legend->setVisible(legend == legends[gameIndexOf(context)]);
        view->setVisible(context.level() && hidesItems(*context.level()));
        view->setChecked(context.showsPlayersView());
    };
    QObject::connect(shows, &QCheckBox::clicked, &context, &LevelContext::setShowsHeatmap);
    QObject::connect(view, &QCheckBox::clicked, &context, &LevelContext::setShowsPlayersView);
    QObject::connect(&context, &LevelContext::levelChanged, bar, follow);
    QObject::connect(&context, &LevelContext::choiceChanged, bar, follow);
    follow();
    return bar;
}

}  // namespace sw
