#pragma once

#include <algorithm>
#include <array>
#include <bit>
#include <vector>

#include "search/sort/successors.h"
#include <utility>

namespace sw::sort {

/// A top run going onto the largest single-color pile of its color.
struct Homing {
    static constexpr int kEndless = 1 << 20;

    Pour pour{};
    /// Some shortest win starts with the pour, unless each is at least this much longer than the
    /// bound. So 0 promises nothing.
    int detour = 0;
};

/// Finds the step that a search should try by itself before any other. docs/solver.md has the proof.
class HomingFinder {
public:
    explicit HomingFinder(const Catalog& catalog);

    /// The one with the longest detour.
    template <class Packed>
    Homing operator()(const Packed& position) const {
        Homing best;
        if (tops_.empty()) return best;
        // For each top color, a mixed container and the two largest pure ones. No branch here, since
        // none could be predicted.
        std::array<ContentId, kSlots> last{};
        std::array<ContentId, kSlots> beforeLast;
        std::uint64_t seen = 0;
        std::uint64_t seenTwice = 0;
        for (int lane = 0; lane < laneCount_; ++lane) {
            const Top top = tops_[position.lanes[lane]];
            beforeLast[top.slot] = std::exchange(last[top.slot], position.lanes[lane]);
            seenTwice |= seen & top.bit;
            seen |= top.bit;
        }
        const std::uint64_t giving = (seen | (gathers_ ? seenTwice >> kPure : 0)) & seen >> kPure;
        for (std::uint64_t colors = giving; colors != 0; colors &= colors - 1) {
            const int color = std::countr_zero(colors);
            const ContentId smaller = beforeLast[kPure + color];
            const ContentId source = last[color] != 0 ? last[color] : smaller;
            const ContentId home = last[kPure + color];
            const int detour = detourOf(position, color, catalog_[home].height, catalog_[smaller].height);
            if (detour > best.detour) best = {{source, home, catalog_[source].topRun}, detour};
        }
        return best;
    }

private:
    /// Slots are the top colors of mixed containers, then those of pure ones, then one for no top.
    static constexpr int kPure = kMaxColors;
    static constexpr int kSlots = 2 * kMaxColors + 1;

    struct Top {
        std::uint64_t bit = 0;
        int slot = kSlots - 1;
    };

    /// What a mixed content means for one color.
    struct Rival {
        std::uint8_t bottomRun = 0;
        /// How many more items of the color it could ever hold above another color.
        std::uint8_t parking = 0;
    };

    template <class Packed>
    int detourOf(const Packed& position, int color, int pile, int rivalRun) const {
        const Rival* rivals = &rivals_[color * tops_.size()];
        int parking = 0;
        for (int lane = 0; lane < laneCount_; ++lane) {
            rivalRun = std::max<int>(rivalRun, rivals[position.lanes[lane]].bottomRun);
            parking += rivals[position.lanes[lane]].parking;
        }
        if (pile < rivalRun) return 0;
        return parking < pile ? Homing::kEndless : 2 * pile - (gathers_ ? rivalRun : 0);
    }

    const Catalog& catalog_;
    int laneCount_;
    bool gathers_;
    /// By content; empty under rules for which the proof does not hold.
    std::vector<Top> tops_;
    /// By color, then content.
    std::vector<Rival> rivals_;
};

}  // namespace sw::sort
