#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
#include <functional>
#include <map>
#include <optional>
#include <span>
#include <vector>

#include "base/coord.h"
#include "base/level_info.h"
#include "base/marks.h"
#include "base/part.h"

namespace sw::hex {

enum class MergeRule { Flow, Pull, Gather, Ranked };
enum class ClearTiming { Settled, EachMerge };
enum class RefillRule { WhenEmpty, Each };
enum class ClearRule { TopRun, PureStack };
enum class CascadeOrder { BreadthFirst, DepthFirst };
enum class DrawRule { Runs, Tiles };
enum class ReceiverTest : std::uint8_t {
    Pure,
    FewerRuns,
    Taller,
    Shorter,
    LongerRun,
    MostMatches,
    CellOrder
};

/// The tests by which a ranked merge picks the receiver, each at most once.
class Ranking {
public:
    static constexpr int kMost = 7;

    constexpr Ranking() = default;
    constexpr Ranking(std::initializer_list<ReceiverTest> tests) {
        for (const ReceiverTest test : tests) add(test);
    }

    /// A test that is there already could never decide anything.
    constexpr void add(ReceiverTest test) {
        if (std::ranges::count(tests(), test) == 0) tests_[count_++] = test;
    }
    constexpr std::span<const ReceiverTest> tests() const { return {tests_.data(), count_}; }

    friend bool operator==(const Ranking&, const Ranking&) = default;

private:
    std::array<ReceiverTest, kMost> tests_{};
    std::uint8_t count_ = 0;
};

struct Rules {
    MergeRule merge = MergeRule::Flow;
    int clearAt = 10;
    ClearTiming clearTiming = ClearTiming::Settled;
    int traySize = 3;
    RefillRule refill = RefillRule::WhenEmpty;
    Ranking receiver;
    ClearRule clears = ClearRule::TopRun;
    CascadeOrder cascade = CascadeOrder::BreadthFirst;

    bool needFormat2() const {
        return merge == MergeRule::Ranked || !receiver.tests().empty() || clears != ClearRule::TopRun ||
               cascade != CascadeOrder::BreadthFirst;
    }

    friend bool operator==(const Rules&, const Rules&) = default;
};

/// What keeps a cell closed.
enum class Blocker : std::uint8_t { None, Wood, Ice, Lock, Ad };

/// In the order of each enum.
constexpr std::array<std::string_view, 4> namesOf(MergeRule /*rule*/) {
    return {"flow", "pull", "gather", "ranked"};
}
constexpr std::array<std::string_view, 2> namesOf(ClearTiming /*rule*/) {
    return {"settled", "eachMerge"};
}
constexpr std::array<std::string_view, 2> namesOf(RefillRule /*rule*/) {
    return {"whenEmpty", "each"};
}
constexpr std::array<std::string_view, 2> namesOf(ClearRule /*rule*/) {
    return {"topRun", "pureStack"};
}
constexpr std::array<std::string_view, 2> namesOf(CascadeOrder /*rule*/) {
    return {"breadthFirst", "depthFirst"};
}
constexpr std::array<std::string_view, 2> namesOf(DrawRule /*rule*/) {
    return {"runs", "tiles"};
}
constexpr std::array<std::string_view, Ranking::kMost> namesOf(ReceiverTest /*test*/) {
    return {"pure", "fewerRuns", "taller", "shorter", "longerRun", "mostMatches", "cellOrder"};
}
constexpr std::array<std::string_view, 5> namesOf(Blocker /*blocker*/) {
    return {"", "wood", "ice", "lock", "ad"};
}

struct Cell {
    Coord at;
    Stack stack;
    Blocker blocker = Blocker::None;
    /// Layers of wood or ice, or the cleared tiles that open a lock.
    int strength = 0;
    ExtraKeys extra;
    PropertyValues values;
};

/// What a goal can ask to have cells freed of, by its key.
enum Obstacle { Wood, Ice, Grass };
inline constexpr std::array<std::string_view, 3> kObstacleNames{"wood", "ice", "grass"};
using ObstacleCounts = std::array<int, kObstacleNames.size()>;

struct Goal {
    int tiles = 0;
    std::map<ColorId, int> colors;
    /// None may be left. It stands in for `freed`.
    bool obstacles = false;
    ExtraKeys extra;
    int points = 0;
    ObstacleCounts freed{};

    bool countsObstacles() const { return !obstacles && freed != ObstacleCounts(); }
    bool needsOnlyTiles() const { return colors.empty() && !obstacles && points == 0 && !countsObstacles(); }
    bool isEmpty() const { return tiles == 0 && needsOnlyTiles(); }
    bool asksFor(Obstacle obstacle) const { return obstacles || freed[obstacle] > 0; }
};

struct Tier {
    int from = 0;
    std::vector<ColorId> colors;
    /// One for each color, or none for equal chances.
    std::vector<double> weights;
    int minHeight = 2;
    int maxHeight = 6;
    int maxColors = 2;
    ExtraKeys extra;
    DrawRule draw = DrawRule::Runs;
};

struct Spawn {
    std::uint64_t seed = 1;
    bool perAttempt = true;
    double fairBelow = 0.22;
    std::vector<Tier> tiers;
    ExtraKeys extra;
};

struct Level {
    LevelInfo info;
    Rules rules;
    ExtraKeys rulesExtra;
    /// In cell order.
    std::vector<Cell> cells;
    Goal goal;
    std::vector<Stack> queue;
    std::optional<Spawn> spawn;
    /// Only turns how the board is shown.
    bool flatTop = false;
};

inline std::vector<Coord> shapeOf(const Level& level) {
    std::vector<Coord> shape;
    shape.reserve(level.cells.size());
    for (const Cell& cell : level.cells) shape.push_back(cell.at);
    return shape;
}

inline auto& holdersOf(Level& level) {
    return level.cells;
}
inline const auto& holdersOf(const Level& level) {
    return level.cells;
}

/// A cell has one blocker at most, and wood holds no stack.
void close(Cell& cell, Blocker blocker, int strength);

Features featuresOf(const Level& level);
/// The cells', and then the queue's.
std::vector<Stack> stacksOf(const Level& level);
/// The cells that have each.
ObstacleCounts obstaclesIn(const Level& level);
/// Apart from what its marks need.
bool needsFormat2(const Level& level);
/// Takes away the marks that their cell can no longer have.
void dropLooseLinks(Level& level);
inline std::optional<std::string> whyUnplayable(const Level& /*level*/) {
    return std::nullopt;
}
inline bool dealsEachAttempt(const Level& level) {
    return level.spawn && level.spawn->perAttempt;
}
/// The level must deal each attempt.
Level withDealOf(Level level, std::uint64_t seed);
inline bool hidesItems(const Level& /*level*/) {
    return false;
}
void renamePieces(Level& level, const std::function<void(ColorId&)>& rename);
bool hasPart(const Level& level, const Part& part);
Parts partsWithColor(const Level& level, ColorId color);
/// With its ad cells open.
std::optional<Level> withBoosters(Level level);

}  // namespace sw::hex
