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
constexpr std::size_t kLeastBytes = std::size_t{64} << 20;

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
        return [&, made = attempt(order.recipe, seedForRun(order.seed, index),
                                  shared.within(order.secondsPerLevel))] { gather(made); };
    });
    if (collector.isComplete()) return std::nullopt;
    return collector.shortfall() +
           (patience.exceededBy() == Limit::Time ? " (stopped at the time limit)" : "");
}

void fillGaps(const std::vector<Gap>& gaps, std::uint64_t seed, QSet<QByteArray> taken, const Budget& budget,
              const std::function<void(const AimedLevel&)>& take) {
    Budget each = budget;
    each.memoryBytes =
        std::max(budget.memoryBytes / threadCount(), std::min(budget.memoryBytes, kLeastBytes));
    const auto aim = [&](int gap, const QSet<QByteArray>& known) {
        return aimAt(gaps[gap], seedForRun(seed, gap), each,
                     [&](const Level& level) { return !known.contains(formDigestOf(level)); });
    };
    const QSet<QByteArray> inThePack = taken;
    bool hasFailed = false;
    const auto fill = [&](int gap) {
        return [&, gap, made = aim(gap, inThePack)]() mutable {
            // An earlier gap may have come to the same level.
            if (!hasFailed && made && taken.contains(formDigestOf(made->level))) made = aim(gap, taken);
            hasFailed = hasFailed || !made || budget.stop.stop_requested();
            if (hasFailed) return;

            taken << formDigestOf(made->level);
            take(*made);
        };
    };
    withThreadsThatFit(budget.memoryBytes, each.memoryBytes,
                       [&] { forEachInOrder(static_cast<int>(gaps.size()), fill); });
}

}  // namespace sw
