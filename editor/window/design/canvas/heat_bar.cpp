#include "window/design/canvas/heat_bar.h"

#include <QCheckBox>
#include <QComboBox>
#include <QHBoxLayout>
#include <QPainter>

#include "support/paint/look.h"
#include "window/context/heatmap.h"
#include "window/context/playback.h"

namespace sw {

HeatLegend::HeatLegend(LevelContext& context) : context_(context) {
    setAccessibleName(tr("Heatmap legend"));
    connect(&context, &LevelContext::levelChanged, this, &HeatLegend::refresh);
    connect(&context.heatmap(), &Heatmap::changed, this, &HeatLegend::refresh);
}

double HeatLegend::write(QPainter& painter, double left, const QString& text) const {
    look::drawText(painter, QRectF(left, 0, 0, height()), text, look::kMuted, look::font(12),
                   Qt::AlignVCenter);
    return left + QFontMetricsF(look::font(12)).horizontalAdvance(text);
}

void HeatLegend::draw(Frame& frame) {
    if (!context_.level() || !context_.heatmap().showsAnswers()) return;
    const std::array<std::tuple<MoveOutlook, QString, QString>, 4> entries{{
        {{.verdict = Verdict::Optimal}, tr("Optimal"), tr("The move is on a shortest way to a win")},
        {{.verdict = Verdict::Wasteful, .regret = 2},
         tr("Wasteful"),
         tr("The number is how many moves it adds to the shortest win")},
        {{.verdict = Verdict::Fatal}, tr("Fatal"), tr("No win is left after the move")},
        {{.verdict = Verdict::Unknown}, tr("Undecided"), tr("The search stopped before it could tell")},
    }};
    double left = 0;
    for (const auto& [outlook, name, tip] : entries) {
        look::drawChip(frame.painter, {left, height() / 2.0 - 7.5, 22, 15}, look::markOf(outlook),
                       look::colorOf(outlook.verdict));
        const double right = write(frame.painter, left + 27, name);
        frame.offer(QRectF(left, 0, right - left, height()), tip);
        left = right + 14;
    }
}

QWidget* newHeatBar(LevelContext& context, GameEditors games) {
    auto* shows = new QCheckBox(QObject::tr("Heatmap"));
    auto* view = new QCheckBox(QObject::tr("Player's view"));
    view->setToolTip(QObject::tr("Cover the face-down items whole (U)"));
    view->setShortcut(Qt::Key_U);
    view->setFocusPolicy(Qt::TabFocus);
    auto* weighs = new QCheckBox(QObject::tr("How often"));
    weighs->setToolTip(
        QObject::tr("Weigh each move by how often the model of players makes it. A fatal move at 40% is a "
                    "trap, and one at 0% is one that nobody sees"));
    weighs->setFocusPolicy(Qt::TabFocus);
    auto* whose = new QComboBox;
    whose->setAccessibleName(QObject::tr("Whose heatmap"));
    whose->addItems({QObject::tr("Solver"), QObject::tr("Where testers went"),
                     QObject::tr("Where testers hesitated"), QObject::tr("Where testers gave up")});
    auto* bar = new QWidget;
    bar->setFixedHeight(34);
    auto* row = new QHBoxLayout(bar);
    row->setContentsMargins(10, 0, 10, 0);
    row->setSpacing(14);
    row->addWidget(shows);
    row->addWidget(whose);
    row->addWidget(weighs);
    std::vector<QWidget*> legends;
    for (const GameEditor* game : games)
        row->addWidget(legends.emplace_back(game->newHeatLegend(context)), 1);
    row->addStretch();
    row->addWidget(view);

    const auto follow = [=, &context] {
        shows->setChecked(context.heatmap().isOn() && !context.isInPlay());
        shows->setEnabled(!context.isInPlay());
        whose->setVisible(shows->isChecked() && !context.playback().testerGames().lines().empty());
        whose->setCurrentIndex(static_cast<int>(context.heatmap().testerHeat()));
        weighs->setVisible(context.heatmap().showsAnswers());
        weighs->setChecked(context.heatmap().weighsMoves());
        for (QWidget* legend : legends)
            legend->setVisible(context.heatmap().showsAnswers() && legend == legends[gameIndexOf(context)]);
        view->setVisible(context.level() && hidesItems(*context.level()));
        view->setChecked(context.showsPlayersView());
    };
    QObject::connect(shows, &QCheckBox::clicked, &context.heatmap(), &Heatmap::setOn);
    QObject::connect(weighs, &QCheckBox::clicked, &context.heatmap(), &Heatmap::setWeighsMoves);
    QObject::connect(whose, &QComboBox::activated, &context,
                     [&context](int index) { context.heatmap().setTesterHeat(TesterHeat{index}); });
    QObject::connect(view, &QCheckBox::clicked, &context, &LevelContext::setShowsPlayersView);
    QObject::connect(&context, &LevelContext::levelChanged, bar, follow);
    QObject::connect(&context.heatmap(), &Heatmap::changed, bar, follow);
    follow();
    return bar;
}

}  // namespace sw
