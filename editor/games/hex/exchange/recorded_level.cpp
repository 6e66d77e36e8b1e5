#include "games/hex/exchange/grid.h"
#include "games/hex/exchange/mapped_hex.h"
#include "games/hex/exchange/rule_evidence.h"
#include "games/hex/rules/runs.h"
#include "level/level_format.h"

namespace sw::hex {

namespace {

/// Gives cells that have a position in the world their `q` and `r`. Returns whether they have flat tops.
bool addCoordinates(DataNode& cells) {
    std::vector<Point> points;
    for (const DataNode& cell : cells.children) {
        const DataNode* across = cell.at("x");
        const DataNode* up = cell.at("z");
        if (!across || !up || !across->asNumber() || !up->asNumber())
            cell.fail(R"(a cell needs "q" and "r", or "x" and "z" in the world)");
        points.push_back({*across->asNumber(), -*up->asNumber()});
    }
    const std::optional<GridFit> fit = fitGrid(points);
    if (!fit) cells.fail("the cells' positions do not lie on a grid of hexagons");
    for (auto at = fit->cells.begin(); DataNode& cell : cells.children) {
        std::erase_if(cell.children, [](const DataNode& member) { return member.key.size() == 1; });
        cell.add("q", DataNode::number(at->q)).add("r", DataNode::number(at->r));
        ++at;
    }
    return fit->flatTop;
}

}  // namespace

RecordedStart readRecordedStart(Rules /*rules*/, DataNode start) {
    DataNode& cells = *start.at("cells");
    const bool hasPositions = !cells.children.empty() && !cells.children.front().at("q");
    const bool isFlat = hasPositions && addCoordinates(cells);
    const DataNodes listed = cells.children;
    // A level's file must have one.
    const bool lacksGoal = !start.at("goal");
    if (lacksGoal) start.add("goal", DataNode::map().add("tiles", DataNode::number(1)));
    Level level = std::get<Level>(readLevel(start.contents()));
    if (lacksGoal) level.goal = {};
    level.flatTop |= isFlat;
    std::vector<int> places;
    places.reserve(listed.size());
    for (const DataNode& cell : listed) {
        const Coord at{cell.at("q")->asInteger().value_or(0), cell.at("r")->asInteger().value_or(0)};
        places.push_back(
            static_cast<int>(std::ranges::find(level.cells, at, &Cell::at) - level.cells.begin()));
    }
    return {std::move(level), std::move(places), hasPositions};
}

void setStacks(Level& level, const std::vector<Stack>& stacks) {
    for (auto stack = stacks.begin(); Cell& cell : level.cells) cell.stack = *stack++;
}

std::vector<std::string> completeRecordedLevel(Level& level, const RecordedGame& game) {
    std::vector<std::string> assumed = assumeWhatIsMissing({.assumesDealer = true}, level);
    if (std::ranges::count(assumed, kAssumedDealer) == 0) return assumed;
    // The stacks that were placed show better than the board what the game deals.
    Tier seen{.minHeight = kMaxStackTiles, .maxHeight = 0, .maxColors = 1};
    for (const RecordedStep& step : game.steps) {
        if (step.placed.empty()) continue;
        seen.minHeight = std::min(seen.minHeight, static_cast<int>(step.placed.size()));
        seen.maxHeight = std::max(seen.maxHeight, static_cast<int>(step.placed.size()));
        seen.maxColors = std::max(seen.maxColors, static_cast<int>(runsOf(step.placed).size()));
    }
    Tier& tier = level.spawn->tiers.front();
    seen.colors = tier.colors;
    if (seen.maxHeight > 0) tier = seen;
    return assumed;
}

}  // namespace sw::hex
