#include "pack/analysis/gap_filling.h"

#include "base/random.h"
#include "pack/analysis/form_digest.h"
#include "pack/analysis/generation.h"
#include "support/threads/parallel.h"

namespace sw {
namespace {

/// Enough to solve the levels that are generated.
constexpr std::size_t kLeastBytes = std::size_t{64} << 20;

}  // namespace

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
