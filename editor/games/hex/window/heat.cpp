#include "games/hex/window/heat.h"

#include <QPainter>

#include "support/paint/look.h"

namespace sw {
namespace {

constexpr int kHottestCascade = 6;

void colorByCount(CellHeat& heat, int count, int hottest) {
    heat.color = look::heat(1.0 * count / hottest);
    if (count > 0) heat.label = QString::number(count);
}

void colorByWinRate(CellHeat& heat, const Trials& trials, const Audience& audience) {
    const auto trial = std::ranges::find(trials, Move(heat.move),
                                         [](const Trial& each) { return each.plan.opening.back(); });
    if (trial == trials.end() || trial->runs.runs() == 0) return;
    const double winRate = audience.winRateOf(trial->runs);
    heat.color = look::heat(winRate);
    heat.label = QString::number(qRound(100 * winRate));
    heat.tip += QObject::tr("\nPredicted win rate from there: %1, in %2")
                    .arg(look::winRate(winRate, audience.intervalOf(trial->runs)),
                         look::counted(trial->runs.runs(), look::Unit::Run));
}

void colorByVerdict(CellHeat& heat, const Branching* branching) {
    if (!branching) return;
    const auto outlook = std::ranges::find(branching->moves, Move(heat.move), &MoveOutlook::move);
    if (outlook == branching->moves.end()) return;
    heat.color = look::colorOf(outlook->verdict);
    heat.label = look::markOf(*outlook);
    heat.tip += QObject::tr("\nHere, %1").arg(look::sentenceFor(*outlook));
}

}  // namespace

int hottestValueOf(HeatMeasure heat, const hex::Rules& rules) {
    return heat == HeatMeasure::CascadeLength ? kHottestCascade : 2 * rules.clearAt;
}

std::vector<CellHeat> heatOf(LevelContext& context) {
    const hex::Board& board = *context.playhead().board()->as<hex::Board>();
    const int hottest = hottestValueOf(context.heatmap().measure(), board.layout().rules);
    std::vector<CellHeat> cells;
    for (const hex::PlacementEffect& effect : hex::effectsOf(board, context.heatmap().traySlot())) {
        const hex::Cascade& cascade = effect.cascade;
        CellHeat& heat = cells.emplace_back(CellHeat{effect.move, look::kRaised});
        heat.tip = QObject::tr("Place slot %1 here: %2, %3 cleared")
                       .arg(effect.move.slot + 1)
                       .arg(look::counted(cascade.steps, look::Unit::Step),
                            look::counted(cascade.tilesCleared, look::Unit::Tile));
        switch (context.heatmap().measure()) {
            case HeatMeasure::CascadeLength: colorByCount(heat, cascade.steps, hottest); break;
            case HeatMeasure::TilesCleared: colorByCount(heat, cascade.tilesCleared, hottest); break;
            case HeatMeasure::WinRate:
                colorByWinRate(heat, context.heatmap().placementAnalyzer().trials(),
                               context.placeInPack().audience);
                break;
            case HeatMeasure::Verdict:
                colorByVerdict(heat, context.heatmap().lineAnalyzer().branchingAt(context.playhead().step()));
                break;
        }
        if (const std::optional<double> share = context.heatmap().shareOf(effect.move)) {
            heat.color = look::weighed(heat.color, share);
            heat.label = QString("%1%").arg(qRound(100 * *share));
            heat.tip += "\n" + look::howOften(*share);
        }
    }
    return cells;
}

void drawCascade(QPainter& painter, const HexLayout& layout, hex::Board board, hex::Move move,
                 const ThemeColors& colors) {
    const double radius = layout.radius();
    drawStack(painter, layout.centerOf(move.cell), radius, layout.tops(), board.tray()[move.slot], colors);
    Events events;
    board.play(move, &events);
    const auto centerOf = [&](int cell) { return layout.centerOf(board.layout().coords[cell]); };
    for (const Event& event : events) {
        const QPointF from = centerOf(event.place);
        QPointF number = from - QPointF(0, radius * 0.92);
        if (event.type == Event::Type::Transfer) {
            const QPointF along = centerOf(event.to) - from;
            const QPointF aside = QPointF(along.y(), -along.x()) * 0.2;
            look::drawArrow(painter, from + along * 0.15 + aside, from + along * 0.5 + aside * 1.8,
                            from + along * 0.88 + aside,
                            look::mix(look::colorOf(colors[event.color].color), Qt::white, 0.45),
                            std::max(1.5, radius * 0.09));
            number = from + along * 0.35 + aside * 2.2;
        } else if (event.type == Event::Type::Clear) {
            painter.setPen(QPen(look::kText, 2.5));
            painter.setBrush(Qt::NoBrush);
            painter.drawPolygon(hexagonAt(from, radius * 0.98, layout.tops()));
        } else {
            continue;
        }
        look::drawChip(painter, {number - QPointF(7, 7), QSizeF(14, 14)}, QString::number(event.chain + 1),
                       event.type == Event::Type::Clear ? look::kText : look::kCanvas);
    }
}

}  // namespace sw
