#include "pack/analysis/generation.h"

#include <QUuid>

#include "author/level_collector.h"
#include "base/random.h"
#include "level/level_format.h"
#include "pack/analysis/result_cache.h"
#include "support/threads/parallel.h"

namespace sw {
namespace {

/// Enough to solve the levels that are generated.
constexpr std::size_t kBytesForALevel = std::size_t{128} << 20;

/// Each place's capacity and height, in their order.
std::vector<std::pair<int, std::size_t>> silhouetteOf(const Level& level) {
    const Board board(level);
    std::vector<std::pair<int, std::size_t>> silhouette(board.places());
    for (int index = 0; index < board.places(); ++index)
        silhouette[index] = {board.place(index).capacity, board.place(index).pieces.size()};
    return silhouette;
}

}  // namespace

std::optional<std::string> generateLevels(const GeneratorOrder& order, const Budget& budget,
                                          const std::function<void(const Attempt&)>& take) {
    if (auto reason = whyImpossible(order.recipe)) return reason;
    std::stop_source over;
    const std::stop_callback passOn(budget.stop, [&] { over.request_stop(); });
    Budget shared = budget;
    shared.stop = over.get_token();
    shared.memoryBytes /= threadCount();

    LevelCollector collector(order.recipe, order.count);
    Budget patience = budget.within(order.secondsPerLevel);
    const auto gather = [&](Attempt made) {
        if (over.stop_requested()) return;
        if (collector.take(made, made.level && order.taken.contains(formDigestOf(*made.level)))) {
            const QUuid id = QUuid::createUuidV5(QUuid(), QByteArray::fromStdString(writeLevel(*made.level)));
            infoOf(*made.level).id = id.toString(QUuid::Id128).toStdString();
            take(made);
            patience = budget.within(order.secondsPerLevel);
        }
        if (collector.isComplete() || collector.isHopeless() || patience.exceededBy() != Limit::None)
            over.request_stop();
    };
    forEachUntil(shared.stop, [&](int index) {
        const std::uint64_t seed = seedForRun(order.seed, index);
        const Budget own = shared.within(order.secondsPerLevel);
        Attempt made = attempt(order.recipe, seed, own);
        if (order.lossProgress)
            made = withLossProgress(made, *order.lossProgress, order.recipe, order.audience, seed, own);
        return [&, made] { gather(made); };
    });
    if (collector.isComplete()) return std::nullopt;
    return collector.shortfall() +
           (patience.exceededBy() == Limit::Time ? " (stopped at the time limit)" : "");
}

void composeLevels(const BriefOrder& order, const Budget& budget,
                   const std::function<void(const Brief&, const std::optional<AimedLevel>&)>& take) {
    Budget each = budget;
    each.memoryBytes = std::min(budget.memoryBytes, kBytesForALevel);
    const auto aim = [&](const Brief& brief, const std::function<bool(const Level&)>& isWanted) {
        return aimAt(order.like, brief, seedForRun(order.seed, brief.place),
                     each.within(order.secondsPerLevel), isWanted);
    };
    const auto isNotInThePack = [&](const Level& level) {
        return !order.taken.contains(formDigestOf(level));
    };
    QSet<QByteArray> taken = order.taken;
    std::vector<std::pair<int, std::size_t>> last;
    const auto fill = [&](int index) {
        const Brief* brief = &order.briefs[index];
        return [&, brief, made = aim(*brief, isNotInThePack)]() mutable {
            // An earlier brief may have come to the same level, and on a small board the last to the same
            // layout.
            const auto isNew = [&](const Level& level) { return !taken.contains(formDigestOf(level)); };
            const auto standsOut = [&](const Level& level) {
                return isNew(level) && (brief->layout || silhouetteOf(level) != last);
            };
            if (made && !standsOut(made->level)) {
                std::optional<AimedLevel> other = aim(*brief, standsOut);
                if (other || !isNew(made->level)) made = std::move(other);
            }
            if (budget.stop.stop_requested()) return;
            if (made) {
                taken << formDigestOf(made->level);
                last = silhouetteOf(made->level);
            }
            take(*brief, made);
        };
    };
    withThreadsThatFit(budget.memoryBytes, each.memoryBytes,
                       [&] { forEachInOrder(static_cast<int>(order.briefs.size()), fill); });
}

}  // namespace sw
