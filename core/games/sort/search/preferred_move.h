#pragma once

#include <algorithm>
#include <bit>
#include <vector>

#include "games/sort/search/successors.h"

namespace sw::sort {

/// A top run going onto the largest single-color pile of its color.
struct PreferredMove {
    static constexpr int kEndless = 1 << 20;

    Pour pour{};
    /// Some shortest win starts with the pour, unless each is at least this much longer than the
    /// bound. So 0 promises nothing.
    int detour = 0;
};

/// Finds the step that a search should try by itself before any other. docs/solver.md has the proof.
class PreferredMoveFinder {
public:
    explicit PreferredMoveFinder(const Catalog& catalog);

    /// The one with the longest detour.
    template <class Packed>
    PreferredMove operator()(const Packed& position) const {
        PreferredMove best;
        if (tops_.empty() || catalog_.restraintIn(position) != Restraint::None) return best;
        std::uint64_t seen = 0;
        std::uint64_t seenTwice = 0;
        for (int lane = 0; lane < laneCount_; ++lane) {
            seenTwice |= seen & tops_[position.lanes[lane]];
            seen |= tops_[position.lanes[lane]];
        }
        const std::uint64_t giving = (seen | (gathers_ ? seenTwice >> kPure : 0)) & seen >> kPure;
        for (std::uint64_t colors = giving; colors != 0 && best.detour != PreferredMove::kEndless;
             colors &= colors - 1) {
            const PreferredMove preferred = preferredFor(position, std::countr_zero(colors));
            if (preferred.detour > best.detour) best = preferred;
        }
        return best;
    }

private:
    /// A top color is one bit: in the lower half for a mixed content, in the upper for a pure one.
    static constexpr int kPure = kMaxColors;

    /// What a content means for one color.
    struct Role {
        /// The content itself if it has the color on top and is of that sort, else 0.
        ContentId pure = 0;
        ContentId mixed = 0;
        /// These two only if it is mixed.
        std::uint16_t bottomRun = 0;
        /// How many more items of the color it could ever hold.
        std::uint16_t parking = 0;
    };

    /// The loop has no branch, since none could be predicted.
    template <class Packed>
    PreferredMove preferredFor(const Packed& position, int color) const {
        const Role* roles = &roles_[color * tops_.size()];
        Role most;
        ContentId smaller = 0;
        for (int lane = 0; lane < laneCount_; ++lane) {
            const Role role = roles[position.lanes[lane]];
            // Of two pure contents of one color, the larger has the higher number.
            smaller = std::max(smaller, std::min(most.pure, role.pure));
            most = {std::max(most.pure, role.pure), std::max(most.mixed, role.mixed),
                    std::max(most.bottomRun, role.bottomRun),
                    static_cast<std::uint16_t>(most.parking + role.parking)};
        }
        const int pile = catalog_[most.pure].height;
        const int rival = std::max<int>(most.bottomRun, catalog_[smaller].height);
        const ContentId source = most.mixed != 0 ? most.mixed : smaller;
        return {{source, most.pure, catalog_[source].topRun},
                pile < rival          ? 0
                : most.parking < pile ? PreferredMove::kEndless
                                      : 2 * pile - (gathers_ ? rival : 0)};
    }

    const Catalog& catalog_;
    int laneCount_;
    bool gathers_;
    /// By content; empty under rules for which the proof does not hold.
    std::vector<std::uint64_t> tops_;
    /// By color, then content.
    std::vector<Role> roles_;
};

}  // namespace sw::sort
