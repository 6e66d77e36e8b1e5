#include "panels/hex_sheet.h"

#include <charconv>
#include <ranges>

#include "document/edit_error.h"
#include "document/hex_edits.h"
#include "paint/look.h"
#include "rules/hex/runs.h"

namespace sw {

namespace {

using hex::Closure;

void describeCells(Sheet& sheet, hex::Level& level, const std::vector<hex::Coord>& cells) {
    hex::Cell shown = cellAt(level, cells.back());
    sheet.heading({cells.size() == 1 ? "Cell" : look::counted(std::ssize(cells), "cell")});
    bool changes = sheet.choice({"Closed by"}, shown.closure, {"Nothing", "Wood", "Ice", "A lock", "An ad"});
    if (changes) {
        shown.strength = shown.closure == Closure::Lock ? level.rules.clearAt : 1;
    } else if (shown.closure == Closure::Lock) {
        changes =
            sheet.count({"Opens at", "The cleared tiles that open it"}, shown.strength, 1, kMaxCellStrength);
    } else if (shown.closure == Closure::Wood || shown.closure == Closure::Ice) {
        changes = sheet.count({"Layers", "Each clear beside it takes one off"}, shown.strength, 1,
                              kMaxCellStrength);
    }
    if (!changes) return;
    for (const hex::Coord at : cells) close(cellAt(level, at), shown.closure, shown.strength);
}

void describeStack(Sheet& sheet, hex::Level& level, const Part& part, const std::vector<Pigment>& swatches) {
    const Stack stack = stackAt(level, part);
    std::vector<hex::Run> runs = hex::runsOf(stack);
    sheet.heading({"Stack, from the top"});
    ColorId added = kNoColor;
    bool changes = chooseColor(sheet, {"Add"}, added, "A color…", level.info, swatches);
    for (auto& run : std::views::reverse(runs))
        changes |=
            sheet.count({labelOf(level.info, run.color), "Tiles in this run"}, run.count, 0, kMaxStackTiles);
    if (!changes) return;
    if (added != kNoColor) runs.push_back({added, 1});
    const Stack tiles = hex::tilesOf(runs);
    requireRoom(tiles.size(), kMaxStackTiles, "A stack", "tiles");
    if (const auto* queued = std::get_if<hex::Queued>(&part)) {
        level.queue[queued->index] = tiles;
        std::erase(level.queue, Stack());
    } else {
        removeTiles(level, part, kMaxStackTiles);
        addTiles(level, part, tiles);
    }
}

void describeTier(Sheet& sheet, hex::Level& level, int index, const std::vector<Pigment>& swatches) {
    std::vector<hex::Tier>& tiers = level.spawn->tiers;
    hex::Tier& tier = tiers[index];
    sheet.heading({QString("Tier %1").arg(index + 1)});
    if (index > 0) {
        sheet.count({"From", "The cleared tiles at which it takes over"}, tier.from,
                    tiers[index - 1].from + 1,
                    index + 1 < std::ssize(tiers) ? tiers[index + 1].from - 1 : kMaxCount);
    }
    if (sheet.count({"Lowest", "The fewest tiles in a stack"}, tier.minHeight, 1, kMaxStackTiles))
        tier.maxHeight = std::max(tier.maxHeight, tier.minHeight);
    if (sheet.count({"Highest", "The most tiles in a stack"}, tier.maxHeight, 1, kMaxStackTiles))
        tier.minHeight = std::min(tier.maxHeight, tier.minHeight);
    sheet.count({"Runs", "The most runs of color in a stack"}, tier.maxColors, 1, kMaxStackTiles);
    for (const ColorId color : std::vector(tier.colors)) {
        if (double weight = weightOf(tier, color); sheet.number(
                {labelOf(level.info, color), "Its weight; 0 takes it out"}, weight, {0, kGreatestWeight, 3}))
            setWeight(tier, color, weight);
    }
    if (ColorId color = kNoColor;
        chooseColor(sheet, {"Also deal"}, color, "A color…", level.info, swatches) && color != kNoColor &&
        weightOf(tier, color) == 0)
        setWeight(tier, color, 1);
}

void describeGoal(Sheet& sheet, hex::Level& level, const std::vector<Pigment>& swatches) {
    hex::Goal& goal = level.goal;
    sheet.heading({"Goal"});
    sheet.count({"Tiles", "To clear, of any color", "goal"}, goal.tiles, 0, kMaxCount, "Any");
    for (auto& [color, tiles] : goal.colors)
        sheet.count({labelOf(level.info, color), "To clear of this color; 0 takes it out"}, tiles, 0,
                    kMaxCount);
    if (ColorId color = kNoColor;
        chooseColor(sheet, {"Also clear"}, color, "A color…", level.info, swatches) && color != kNoColor)
        goal.colors.try_emplace(color, level.rules.clearAt);
    sheet.flag({"Obstacles", "No wood or ice may be left"}, goal.obstacles);
    std::erase_if(goal.colors, [](const auto& entry) { return entry.second == 0; });
    requireGoal(goal);
}

void describeDealing(Sheet& sheet, hex::Level& level, const std::vector<Pigment>& swatches) {
    sheet.heading({"After the queue"});
    const auto addTier = [&](int index) {
        tierAt(level, index,
               level.info.palette.size() > 0 ? ColorId{0} : colorNamed(level.info, swatches.front().name));
    };
    if (bool deals = level.spawn.has_value();
        sheet.flag({"Deal more", "Without it, the stacks run out", "spawn"}, deals))
        deals ? addTier(0) : level.spawn.reset();
    if (!level.spawn) return;
    hex::Spawn& spawn = *level.spawn;
    if (std::string seed = std::to_string(spawn.seed);
        sheet.text({"Seed", "The deal that the solver and replays get"}, seed)) {
        bool isNumber = false;
        spawn.seed = QString::fromStdString(seed).toULongLong(&isNumber);
        if (!isNumber) throw EditError("A seed is a whole number from 0 to 18446744073709551615.");
    }
    sheet.flag({"Each attempt", "Every attempt gets a deal of its own"}, spawn.perAttempt);
    sheet.percent({"Fair below", "With fewer cells free than this, a deal must offer a cascade"},
                  spawn.fairBelow, 1);
    if (sheet.button({"Tiers", "Select a tier beside the board to edit it"}, "Add one"))
        addTier(static_cast<int>(spawn.tiers.size()));
}

}  // namespace

void describeSelection(Sheet& sheet, hex::Level& level, const Parts& selection,
                       const std::vector<Pigment>& swatches) {
    if (const auto cells = partsOfKind<hex::Coord>(selection); !cells.empty())
        describeCells(sheet, level, cells);
    if (selection.size() != 1) return;
    const Part& part = selection.front();
    const auto* cell = std::get_if<hex::Coord>(&part);
    if (const auto* tier = std::get_if<hex::TierAt>(&part)) {
        describeTier(sheet, level, tier->index, swatches);
    } else if (cell ? cellAt(level, *cell).closure != Closure::Wood
                    : std::holds_alternative<hex::Queued>(part)) {
        describeStack(sheet, level, part, swatches);
    }
}

void describeRules(Sheet& sheet, hex::Rules& rules) {
    sheet.choice({"Merge", "Which way matching tiles go"}, rules.merge, {"Flow", "Pull", "Gather"});
    sheet.count({"Clear at", "A top run of this many tiles clears"}, rules.clearAt, 1, kMaxCount);
    sheet.choice({"Clearing", "When a run that is long enough clears"}, rules.clearTiming,
                 {"Once settled", "At each merge"});
    sheet.count({"Tray", "The stacks to choose from"}, rules.traySize, 1, kMaxTraySize);
    sheet.choice({"Refill", "When the tray gets new stacks"}, rules.refill, {"When empty", "Each move"});
}

void describeBoard(Sheet& sheet, hex::Level& level, const std::vector<Pigment>& swatches) {
    sheet.flag({"Flat tops", "Shows the board turned by 30°; it plays the same", "flatTop", true},
               level.flatTop);
    describeRules(sheet, level.rules);
    describeGoal(sheet, level, swatches);
    describeDealing(sheet, level, swatches);
}

}  // namespace sw
