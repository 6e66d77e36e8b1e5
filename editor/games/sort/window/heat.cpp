#include "games/sort/window/heat.h"

#include <QPainter>
#include <QPainterPath>

#include "support/paint/look.h"
#include "window/context/heatmap.h"
#include "window/context/playback.h"

namespace sw {
namespace {

constexpr int kMostChips = 3;
constexpr double kChipPitch = 16;

struct WeighedMove : MoveOutlook {
    /// How often the model makes it, or one like it.
    std::optional<double> share;
};

/// One move for targets that are alike. The most played come first, or else the best.
std::vector<WeighedMove> movesFrom(int container, const Branching& branching, const sort::Board& board,
                                   const Heatmap& heatmap) {
    const auto targetOf = [&](const MoveOutlook& outlook) -> const sort::Pile& {
        return board.piles()[std::get<sort::Move>(outlook.move).to];
    };
    std::vector<WeighedMove> moves;
    for (const MoveOutlook& outlook : branching.moves) {
        if (std::get<sort::Move>(outlook.move).from != container) continue;
        const std::optional<double> share = heatmap.shareOf(outlook.move);
        const auto alike = std::ranges::find(moves, targetOf(outlook), targetOf);
        if (alike == moves.end()) {
            moves.push_back({outlook, share});
        } else if (alike->share && share) {
            *alike->share += *share;
        }
    }
    std::ranges::stable_sort(moves, {}, [](const WeighedMove& each) {
        return std::tuple(-each.share.value_or(0), each.verdict, each.regret);
    });
    return moves;
}

QString tipFor(const WeighedMove& move) {
    return look::sentenceFor(move) + (move.share ? "\n" + look::howOften(*move.share) : "");
}

void drawHalo(QPainter& painter, const SortLayout& layout, int container, int items, Skin skin,
              const QColor& color) {
    const QRectF tube = layout.tube(container);
    // The items are cut out, so that they keep their true colors.
    QPainterPath around;
    around.addRect(tube.adjusted(
        0, 0, 0,
        skin == Skin::Water ? layout.centerOf(container, items).y() + layout.unit() / 2 - tube.bottom() : 0));
    for (int place = 0; skin != Skin::Water && place < items; ++place)
        around.addEllipse(layout.centerOf(container, place), layout.ballRadius(), layout.ballRadius());
    QLinearGradient glow(tube.topLeft(), tube.bottomLeft());
    glow.setStops({{0, look::withAlpha(color, 0.42)}, {0.6, look::withAlpha(color, 0)}});
    painter.fillPath(around, glow);
    painter.setPen(QPen(color, 3, Qt::SolidLine, Qt::RoundCap));
    painter.drawLine(tube.topLeft(), tube.topRight());
}

/// Returns the move under the pointer.
std::optional<MoveOutlook> drawChips(Frame& frame, const QRectF& tube, double width,
                                     const std::vector<WeighedMove>& moves, LevelContext& context) {
    std::optional<MoveOutlook> hovered;
    for (int chip = 0; chip < std::min<int>(kMostChips, static_cast<int>(moves.size())); ++chip) {
        const QRectF box(tube.center().x() - width / 2, tube.top() - 4 - (chip + 1) * kChipPitch, width,
                         kChipPitch - 1);
        if (chip == kMostChips - 1 && moves.size() > kMostChips) {
            QStringList rest;
            std::transform(moves.begin() + chip, moves.end(), std::back_inserter(rest), tipFor);
            frame.offer(box, rest.join('\n'));
            look::drawChip(frame.painter, box, QObject::tr("%1 more").arg(rest.size()), look::kRaised);
            break;
        }
        const WeighedMove& outlook = moves[chip];
        if (frame.offer(box, tipFor(outlook),
                        [&context, move = outlook.move] { context.playback().tryMove(move); }))
            hovered = outlook;
        const QString mark =
            outlook.share ? QString("%1%").arg(qRound(100 * *outlook.share)) : look::markOf(outlook);
        look::drawChip(frame.painter, box,
                       QString("→%1 %2").arg(std::get<sort::Move>(outlook.move).to + 1).arg(mark),
                       look::weighed(look::colorOf(outlook.verdict), outlook.share));
    }
    return hovered;
}

void drawMove(QPainter& painter, const SortLayout& layout, const sort::Board& board, sort::Move move,
              const QColor& color) {
    const QPointF from = layout.centerOf(move.from, board.piles()[move.from].height - 1);
    const QPointF to = layout.centerOf(move.to, board.piles()[move.to].height);
    const QPointF bend((from.x() + to.x()) / 2, std::min(from.y(), to.y()) - layout.unit() * 1.3);
    const QPointF start =
        QLineF::fromPolar(layout.ballRadius(), QLineF(from, bend).angle()).translated(from).p2();
    look::drawArrow(painter, start, bend, to, color, std::clamp(layout.unit() * 0.07, 1.5, 3.0));
}

}  // namespace

void drawSortHeat(Frame& frame, const SortLayout& layout, LevelContext& context) {
    const Playhead& playhead = context.playhead();
    if (!playhead.board()) return;
    const sort::Board& board = *playhead.board()->as<sort::Board>();
    const Branching* branching =
        context.heatmap().showsAnswers() && (!context.isEditing() || context.toolbox().tool() == Tool::Select)
            ? context.heatmap().lineAnalyzer().branchingAt(playhead.step())
            : nullptr;
    std::optional<MoveOutlook> hovered;
    for (int container = 0; branching && container < board.size(); ++container) {
        const std::vector<WeighedMove> moves = movesFrom(container, *branching, board, context.heatmap());
        if (moves.empty()) continue;
        drawHalo(frame.painter, layout, container, board.piles()[container].height, context.theme().feel.skin,
                 look::weighed(look::colorOf(moves.front().verdict), moves.front().share));
        if (auto outlook =
                drawChips(frame, layout.tube(container), std::min(56.0, layout.pitch() - 3), moves, context))
            hovered = outlook;
    }
    if (hovered) {
        drawMove(frame.painter, layout, board, std::get<sort::Move>(hovered->move),
                 look::colorOf(hovered->verdict));
    } else if (const TypicalLoss* loss = context.playback().shownLoss();
               loss && loss->decidedAt == playhead.step() + 1) {
        drawMove(frame.painter, layout, board, std::get<sort::Move>(*playhead.nextMove()), look::kFatal);
        if (loss->savingMove)
            drawMove(frame.painter, layout, board, std::get<sort::Move>(*loss->savingMove), look::kOptimal);
    } else if (playhead.step() > 0 && playhead.nextMove()) {
        drawMove(frame.painter, layout, board, std::get<sort::Move>(*playhead.nextMove()), look::kText);
    }
}

}  // namespace sw
