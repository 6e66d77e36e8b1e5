#include "window/design/canvas/drop_chips.h"

#include <QPainter>

#include "support/paint/look.h"
#include "window/context/level_analysis.h"
#include "window/design/canvas/surface.h"

namespace sw {
namespace {

/// As a badge, and as a phrase. The badge gives the change, where both sides are proven.
std::pair<QString, QString> wordsOfSolve(const SolveResult& result, const SolveResult& now) {
    const QString moves = QString::number(result.moves().value_or(0));
    switch (result.status) {
        case SolveStatus::Optimal:
            return {now.status == SolveStatus::Optimal
                        ? look::points((*result.moves() - *now.moves()) / 100.0)
                        : moves,
                    QObject::tr("optimal in %1").arg(moves)};
        case SolveStatus::Solved: return {"≤" + moves, QObject::tr("solved in %1").arg(moves)};
        case SolveStatus::Unsolvable: return {"×", "unsolvable"};
        case SolveStatus::Unknown: break;
    }
    return {"?", "undecided"};
}

}  // namespace

DropChips::DropChips(LevelContext& context, const Surface& surface) : context_(context), surface_(surface) {
    connect(&forecast_, &DropForecast::changed, this, &DropChips::changed);
    connect(&context.analysis().winRates(), &WinRateAnalyzer::changed, this, [this] {
        if (isOn()) emit changed();
    });
}

void DropChips::start(std::vector<Drop> drops, QPointF pointer) {
    parts_.clear();
    std::vector<DropForecast::Target> targets;
    for (Drop& drop : drops) {
        parts_.push_back(drop.part);
        // Off the board is nearest only where no part is near.
        targets.push_back({drop.part ? surface_.outlineOf(*drop.part).boundingRect().center()
                                     : surface_.boardArea().topLeft(),
                           std::move(drop.change)});
    }
    forecast_.start(context_.level(), std::move(targets), context_.placeInPack().audience,
                    surface_.solvesDrops(), pointer);
}

void DropChips::stop() {
    parts_.clear();
    forecast_.stop();
}

std::optional<DropChips::Words> DropChips::wordsAt(std::size_t index) const {
    const DropForecast::Result& result = forecast_.results()[index];
    const WinRateAnalyzer& now = context_.analysis().winRates();
    // Like is compared with like, so that both sides have had the same players.
    const bool isFull = result.winRate && (now.full() || !now.isBusy());
    const std::optional<ModelRuns>& before = isFull ? now.full() : now.rough();
    if (!result.roughWinRate || (!before && now.isBusy())) return std::nullopt;
    const double rate = isFull ? *result.winRate : *result.roughWinRate;
    // Of the figures as they are shown, so that they add up.
    const double change = (qRound(100 * rate) -
                           (before ? qRound(100 * context_.placeInPack().audience.winRateOf(*before)) : 0)) /
                          100.0;
    Words words{look::points(change),
                {},
                QString("%1% (%2)").arg(qRound(100 * rate)).arg(look::points(change)),
                look::colorOfChange(change)};
    if (!isFull) {
        words.phrase.prepend(tr("about "));
        words.fill = look::mix(words.fill, look::kRaised, 0.5);
    }
    if (result.solved) {
        const auto [badge, phrase] =
            wordsOfSolve(*result.solved, context_.analysis().solver().figures().result);
        words.moves = badge;
        words.phrase += " · " + phrase;
    }
    return words;
}

void DropChips::draw(Frame& frame) const {
    for (std::size_t index = 0; index < parts_.size(); ++index) {
        const std::optional<Words> words = parts_[index] ? wordsAt(index) : std::nullopt;
        const QRectF box = words ? surface_.chipBoxOf(*parts_[index]) : QRectF();
        if (box.isEmpty()) continue;
        frame.offer(box, words->phrase);
        const QRectF upper = surface_.solvesDrops() ? box.adjusted(0, 0, 0, -box.height() / 2) : box;
        look::drawChip(frame.painter, upper, words->change, words->fill);
        look::drawText(frame.painter, upper.translated(0, upper.height()), words->moves,
                       words->moves == "×" ? look::kFatal.lighter(125) : look::kMuted,
                       look::font(std::min(11.0, upper.height() * 0.8)));
    }
}

void DropChips::drawLabel(Frame& frame, QPointF above, const std::optional<Part>& part) const {
    const auto index = static_cast<std::size_t>(std::ranges::find(parts_, part) - parts_.begin());
    const std::optional<Words> words = index < parts_.size() ? wordsAt(index) : std::nullopt;
    if (words) {
        drawHandLabel(frame.painter, above, (part ? "" : tr("Remove: ")) + words->phrase, words->fill);
    } else if (!part && index < parts_.size()) {
        drawHandLabel(frame.painter, above, tr("Remove"), look::kFatal);
    }
}

}  // namespace sw
