#pragma once

#include <array>
#include <cstdint>
#include <functional>
#include <vector>

#include "base/level_info.h"
#include "base/marks.h"
#include "base/part.h"

namespace sw::sort {

enum class MoveRule { Single, Run, WholeRun };
enum class WinRule { Uniform, Full };
enum class CompletedRule { Stays, Empties, Leaves, Seals };

/// In the order of each enum.
constexpr std::array<std::string_view, 3> namesOf(MoveRule /*rule*/) {
    return {"single", "run", "wholeRun"};
}
constexpr std::array<std::string_view, 2> namesOf(WinRule /*rule*/) {
    return {"uniform", "full"};
}
constexpr std::array<std::string_view, 4> namesOf(CompletedRule /*rule*/) {
    return {"stays", "empties", "leaves", "seals"};
}

struct Rules {
    MoveRule move = MoveRule::Single;
    WinRule win = WinRule::Uniform;
    CompletedRule completed = CompletedRule::Stays;

    bool movesRuns() const { return move != MoveRule::Single; }
    bool keepsCompleted() const {
        return completed == CompletedRule::Stays || completed == CompletedRule::Seals;
    }
    bool needFormat2() const { return move == MoveRule::WholeRun || completed == CompletedRule::Seals; }

    friend bool operator==(const Rules&, const Rules&) = default;
};

struct Container {
    int capacity = 4;
    Stack items;
    ColorId only = kNoColor;
    int lock = 0;
    /// Bit N is set when the item at place N starts face down.
    std::uint32_t hidden = 0;
    /// For the layout alone.
    bool startsRow = false;
    ExtraKeys extra;
    PropertyValues values;
};

struct Level {
    LevelInfo info;
    Rules rules;
    ExtraKeys rulesExtra;
    std::vector<Container> containers;
};

inline auto& holdersOf(Level& level) {
    return level.containers;
}
inline const auto& holdersOf(const Level& level) {
    return level.containers;
}

Features featuresOf(const Level& level);
std::vector<Stack> stacksOf(const Level& level);
/// Apart from what its marks need.
inline bool needsFormat2(const Level& level) {
    return level.rules.needFormat2();
}
/// Takes away the links whose other end is gone, which no file may have.
void dropLooseLinks(Level& level);
std::optional<std::string> whyUnplayable(const Level& level);
inline bool dealsEachAttempt(const Level& /*level*/) {
    return false;
}
inline Level withDealOf(Level level, std::uint64_t /*seed*/) {
    return level;
}
bool hidesItems(const Level& level);
void renamePieces(Level& level, const std::function<void(ColorId&)>& rename);
bool hasPart(const Level& level, const Part& part);
Parts partsWithColor(const Level& level, ColorId color);
/// With the booster's extra container; nothing if there is no room for it.
std::optional<Level> withBoosters(Level level);

}  // namespace sw::sort
