#pragma once

#include <set>

#include "level/level.h"

namespace sw {

/// What a tweak changes. Only a repair may change the layout.
enum class Aspect { Pieces, Layers, Dealer, Goal, Layout };
inline constexpr std::array<std::string_view, 4> kAspectNames{"pieces", "layers", "dealer", "goal"};

/// What the designer wants left as it is.
struct Pins {
    std::set<Aspect> aspects;
    Parts parts;

    bool hold(const Part& part) const { return std::ranges::find(parts, part) != parts.end(); }

    friend bool operator==(const Pins&, const Pins&) = default;
};

/// One small change to a level.
struct Tweak {
    Aspect aspect = Aspect::Pieces;
    /// What it touches.
    Parts parts;
    /// Such as "Swap red in 1 and blue in 3".
    std::string words;
    std::function<void(Level&)> apply;
    /// 1 if it is sure to make the level easier, and -1 harder.
    int ease = 0;
    /// For one that sets a figure: which. Setting it again is still one edit.
    std::string dial;
};

using Tweaks = std::vector<Tweak>;

/// A game lists no more than about so many of one sort, drawn at random.
inline constexpr int kMostTweaksOfASort = 300;

}  // namespace sw
