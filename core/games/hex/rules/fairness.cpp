#include "games/hex/rules/fairness.h"

#include <algorithm>
#include <array>
#include <limits>

namespace sw::hex {
namespace {

constexpr int kFairSteps = 2;

/// log2 in 16.16 fixed point, rounded down. Integers keep the deal the same on every platform.
constexpr std::int64_t fixedLog2(unsigned value) {
    std::int64_t result = std::bit_width(value) - 1;
    std::uint64_t mantissa = std::uint64_t{value} << (30 - result);
    for (int bit = 0; bit < 16; ++bit) {
        mantissa = (mantissa * mantissa) >> 30;
        const bool carries = mantissa >= (std::uint64_t{2} << 30);
        result = result * 2 + carries;
        mantissa >>= carries;
    }
    return result;
}

std::int64_t topColorEntropy(const Field& field) {
    std::array<int, kMaxColors> counts{};
    int total = 0;
    for (int cell = 0; cell < field.layout().cellCount(); ++cell) {
        if (field.activeTop(cell) == kNoColor) continue;
        ++counts[field.activeTop(cell)];
        ++total;
    }
    if (total == 0) return 0;
    std::int64_t sum = total * fixedLog2(total);
    for (const int count : counts) sum -= count > 1 ? count * fixedLog2(count) : 0;
    return sum / total;
}

/// Calls `visit` with the field as it stands after each placement of the stack that is fair.
template <class Visit>
void forEachFairOutcome(Runs stack, const Field& field, Field& scratch, Visit visit) {
    field.freeCells().forEach([&](int cell) {
        if (!field.mayCascade(cell, stack)) return;
        scratch = field;
        if (scratch.place(cell, stack).steps >= kFairSteps) visit(scratch);
    });
}

/// The first two steps of a cascade depend only on the top two runs, and a longer run never takes a
/// step away. So at the tier's greatest height this list holds a fair stack if the tier has one. Ranked
/// merges and pure-stack clears look deeper, and there it may miss one.
template <class Visit>
void forEachCandidate(const DealTier& tier, int height, int clearAt, Visit visit) {
    for (const ColorId top : tier.colors) {
        visit(std::array{Run{top, height}});
        if (tier.maxRuns < 2 || height < 2) continue;
        for (const ColorId below : tier.colors) {
            if (below == top) continue;
            visit(std::array{Run{below, 1}, Run{top, height - 1}});
            if (clearAt > 1 && clearAt < height)
                visit(std::array{Run{below, clearAt}, Run{top, height - clearAt}});
        }
    }
}

bool replaceWithBest(StackArray& tray, int slot, int height, const DealTier& tier, const Field& field,
                     Field& scratch) {
    constexpr std::int64_t kNone = std::numeric_limits<std::int64_t>::max();
    std::int64_t least = kNone;
    forEachCandidate(tier, height, field.layout().rules.clearAt, [&](Runs candidate) {
        forEachFairOutcome(candidate, field, scratch, [&](const Field& outcome) {
            const std::int64_t entropy = topColorEntropy(outcome);
            if (entropy >= least) return;
            least = entropy;
            tray.assign(slot, candidate);
        });
    });
    return least != kNone;
}

}  // namespace

bool isInFairnessWindow(const Field& field) {
    const int free = field.freeCells().size();
    return free > 0 && free * 1000 < field.layout().fairBelowThousandths * field.openCells();
}

bool offersCascade(Runs stack, const Field& field, Field& scratch) {
    bool found = false;
    forEachFairOutcome(stack, field, scratch, [&](const Field&) { found = true; });
    return found;
}

bool makeFair(StackArray& tray, int slot, const DealTier& tier, const Field& field, Field& scratch) {
    for (int other = 0; other < tray.size(); ++other) {
        if (offersCascade(tray[other], field, scratch)) return true;
    }
    const int height = heightOf(tray[slot]);
    return replaceWithBest(tray, slot, height, tier, field, scratch) ||
           (height < tier.maxHeight && replaceWithBest(tray, slot, tier.maxHeight, tier, field, scratch));
}

}  // namespace sw::hex
