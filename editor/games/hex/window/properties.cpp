#include "games/hex/window/properties.h"

#include <ranges>

#include "base/edit_error.h"
#include "games/hex/author/cell_edits.h"
#include "games/hex/author/part_edits.h"
#include "games/hex/rules/presets.h"
#include "games/hex/rules/runs.h"
#include "games/hex/window/editor.h"
#include "games/hex/window/merge_example.h"
#include "support/paint/look.h"
#include "window/design/inspector/mechanic_rows.h"

namespace sw {

namespace {

using hex::Blocker;

void describeCells(PropertyList& properties, hex::Level& level, const std::vector<hex::Coord>& cells) {
    hex::Cell shown = cellAt(level, cells.back());
    properties.heading(
        {cells.size() == 1 ? QObject::tr("Cell") : look::counted(std::ssize(cells), look::Unit::Cell)});
    bool changes = properties.choice({QObject::tr("Closed by")}, shown.blocker,
                                     {QObject::tr("Nothing"), QObject::tr("Wood"), QObject::tr("Ice"),
                                      QObject::tr("A lock"), QObject::tr("An ad")});
    if (changes) {
        shown.strength = shown.blocker == Blocker::Lock ? level.rules.clearAt : 1;
    } else if (shown.blocker == Blocker::Lock) {
        changes = properties.count({QObject::tr("Opens at"), QObject::tr("The cleared tiles that open it")},
                                   shown.strength, 1, kMaxCellStrength);
    } else if (shown.blocker == Blocker::Wood || shown.blocker == Blocker::Ice) {
        changes = properties.count({QObject::tr("Layers"), QObject::tr("Each clear beside it takes one off")},
                                   shown.strength, 1, kMaxCellStrength);
    }
    if (!changes) return;
    for (const hex::Coord at : cells) close(cellAt(level, at), shown.blocker, shown.strength);
}

void describeStack(PropertyList& properties, hex::Level& level, const Part& part,
                   const ThemeColors& swatches) {
    const Stack stack = stackAt(level, part);
    std::vector<hex::Run> runs = hex::runsOf(stack);
    properties.heading({QObject::tr("Stack, from the top")});
    ColorId added = kNoColor;
    bool changes =
        chooseColor(properties, {QObject::tr("Add")}, added, QObject::tr("A color…"), level.info, swatches);
    for (auto& run : std::views::reverse(runs))
        changes |= properties.count({labelOf(level.info, run.color), QObject::tr("Tiles in this run")},
                                    run.count, 0, kMaxStackTiles);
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

void describeTier(PropertyList& properties, hex::Level& level, int index, const ThemeColors& swatches) {
    std::vector<hex::Tier>& tiers = level.spawn->tiers;
    hex::Tier& tier = tiers[index];
    properties.heading({QObject::tr("Spawn phase %1").arg(index + 1)});
    if (index > 0) {
        properties.count({QObject::tr("Starts at"), QObject::tr("At 50, it deals once 50 tiles are cleared")},
                         tier.from, tiers[index - 1].from + 1,
                         index + 1 < std::ssize(tiers) ? tiers[index + 1].from - 1 : kMaxCount);
    }
    if (properties.count({QObject::tr("Lowest"), QObject::tr("The fewest tiles in a stack")}, tier.minHeight,
                         1, kMaxStackTiles))
        tier.maxHeight = std::max(tier.maxHeight, tier.minHeight);
    if (properties.count({QObject::tr("Highest"), QObject::tr("The most tiles in a stack")}, tier.maxHeight,
                         1, kMaxStackTiles))
        tier.minHeight = std::min(tier.maxHeight, tier.minHeight);
    properties.choice({QObject::tr("Draw"), QObject::tr("How a stack gets its colors")}, tier.draw,
                      {QObject::tr("Run by run"), QObject::tr("Tile by tile")});
    if (tier.draw == hex::DrawRule::Runs)
        properties.count({QObject::tr("Runs"), QObject::tr("The most runs of color in a stack")},
                         tier.maxColors, 1, kMaxStackTiles);
    for (const ColorId color : std::vector(tier.colors)) {
        if (double weight = weightOf(tier, color);
            properties.number({labelOf(level.info, color), QObject::tr("Its weight; 0 takes it out")}, weight,
                              {0, kGreatestWeight, 3}))
            setWeight(tier, color, weight);
    }
    if (ColorId color = kNoColor; chooseColor(properties, {QObject::tr("Also deal")}, color,
                                              QObject::tr("A color…"), level.info, swatches) &&
                                  color != kNoColor && weightOf(tier, color) == 0)
        setWeight(tier, color, 1);
}

void describeGoal(PropertyList& properties, hex::Level& level, const ThemeColors& swatches) {
    hex::Goal& goal = level.goal;
    properties.heading({QObject::tr("Goal")});
    properties.count({QObject::tr("Tiles"), QObject::tr("To clear, of any color"), "goal"}, goal.tiles, 0,
                     kMaxCount, QObject::tr("Any"));
    for (auto& [color, tiles] : goal.colors)
        properties.count({labelOf(level.info, color), QObject::tr("To clear of this color; 0 takes it out")},
                         tiles, 0, kMaxCount);
    if (ColorId color = kNoColor; chooseColor(properties, {QObject::tr("Also clear")}, color,
                                              QObject::tr("A color…"), level.info, swatches) &&
                                  color != kNoColor)
        goal.colors.try_emplace(color, level.rules.clearAt);
    properties.count(
        {QObject::tr("Points"), QObject::tr("A clear scores its tiles times its number in the turn")},
        goal.points, 0, kMaxCount, QObject::tr("Any"));
    if (properties.flag({QObject::tr("Obstacles"), QObject::tr("No wood, ice or grass may be left")},
                        goal.obstacles))
        goal.freed = {};
    const hex::ObstacleCounts cells = hex::obstaclesIn(level);
    for (const hex::Obstacle obstacle : {hex::Wood, hex::Ice, hex::Grass}) {
        if (!goal.obstacles && cells[obstacle] + goal.freed[obstacle] > 0)
            properties.count({QObject::tr("Free of %1").arg(QString::fromUtf8(hex::kObstacleNames[obstacle])),
                              QObject::tr("The cells to be freed of it")},
                             goal.freed[obstacle], 0, kMaxCells, QObject::tr("Any"));
    }
    std::erase_if(goal.colors, [](const auto& entry) { return entry.second == 0; });
    requireGoal(goal);
}

void describeDealing(PropertyList& properties, hex::Level& level, const ThemeColors& swatches) {
    properties.heading({QObject::tr("After the queue")});
    const auto addTier = [&](int index) {
        tierAt(level, index,
               level.info.palette.size() > 0 ? ColorId{0} : colorNamed(level.info, swatches.front().name));
    };
    if (bool deals = level.spawn.has_value(); properties.flag(
            {QObject::tr("Deal more"), QObject::tr("Without it, the stacks run out"), "spawn"}, deals)) {
        deals ? addTier(0) : level.spawn.reset();
        for (int color = 0; deals && color < level.info.palette.size(); ++color)
            setWeight(level.spawn->tiers.front(), static_cast<ColorId>(color), 1);
    }
    if (!level.spawn) return;
    hex::Spawn& spawn = *level.spawn;
    if (std::string seed = std::to_string(spawn.seed); properties.text(
            {QObject::tr("Seed"), QObject::tr("The deal that the solver and replays get")}, seed)) {
        bool isNumber = false;
        spawn.seed = QString::fromStdString(seed).toULongLong(&isNumber);
        if (!isNumber)
            throw EditError(
                QObject::tr("A seed is a whole number from 0 to 18446744073709551615.").toStdString());
    }
    properties.choice({QObject::tr("On a retry"),
                       QObject::tr("With the same stacks, a player who has lost can learn what comes next")},
                      spawn.perAttempt, {QObject::tr("Same stacks"), QObject::tr("New stacks")});
    properties.percent({QObject::tr("Mercy deal"),
                        QObject::tr("While less of the board than this is free, new stacks are chosen to "
                                    "allow a combo. At 22%, a board of 19 cells gets them with 4 or fewer "
                                    "free; 0% turns it off")},
                       spawn.fairBelow, 1);
    if (properties.button({QObject::tr("Spawn phases"),
                           QObject::tr("What is dealt as the level goes on: say three colors at first, and "
                                       "four after 50 tiles. Click a phase beside the board to edit it")},
                          QObject::tr("Add one")))
        addTier(static_cast<int>(spawn.tiers.size()));
}

void describeRanking(PropertyList& properties, hex::Ranking& ranking) {
    const QStringList names{QObject::tr("The placed stack"), QObject::tr("The one-color stack"),
                            QObject::tr("Fewer colors"),     QObject::tr("The taller"),
                            QObject::tr("The shorter"),      QObject::tr("The longer top run"),
                            QObject::tr("More matches"),     QObject::tr("The earlier cell")};
    std::vector<int> tests;
    for (const hex::ReceiverTest test : ranking.tests()) tests.push_back(static_cast<int>(test) + 1);
    if (tests.size() < hex::Ranking::kMost) tests.push_back(0);
    bool changes = false;
    for (std::size_t rank = 0; rank < tests.size(); ++rank)
        changes |= properties.choice(
            {rank == 0 ? QObject::tr("Receiver") : QObject::tr("Tie %1").arg(rank),
             QObject::tr("The first test that tells the two stacks apart picks the one that receives")},
            tests[rank], names);
    if (!changes) return;
    ranking = {};
    for (std::size_t rank = 0; rank < tests.size() && tests[rank] != 0; ++rank)
        ranking.add(static_cast<hex::ReceiverTest>(tests[rank] - 1));
}

void describeMerge(PropertyList& properties, hex::Rules& rules) {
    QStringList names;
    for (const hex::MergePreset& preset : hex::kMergePresets) names << QString::fromUtf8(preset.name);
    auto chosen = &hex::presetOf(rules) - hex::kMergePresets.data();
    if (properties.choice({QObject::tr("Merge"), QObject::tr("Which way matching tiles go")}, chosen,
                          names)) {
        rules.merge = hex::kMergePresets.at(chosen).merge;
        rules.receiver = hex::kMergePresets.at(chosen).receiver;
    }
    properties.note(QString::fromUtf8(hex::presetOf(rules).description));
    properties.example(mergeExampleOf(rules));
    if (rules.merge == hex::MergeRule::Ranked) describeRanking(properties, rules.receiver);
}

void describeNumbers(PropertyList& properties, hex::Rules& rules) {
    properties.count({QObject::tr("Clear at"), QObject::tr("A top run of this many tiles clears")},
                     rules.clearAt, 1, kMaxCount);
    properties.count({QObject::tr("Tray"), QObject::tr("The stacks to choose from")}, rules.traySize, 1,
                     kMaxTraySize);
    properties.choice({QObject::tr("Refill"), QObject::tr("When the tray gets new stacks")}, rules.refill,
                      {QObject::tr("When empty"), QObject::tr("Each move")});
}

}  // namespace

void HexEditor::describeSelection(PropertyList& properties, Level& level, const Parts& selection,
                                  const ThemeColors& swatches) const {
    auto& board = std::get<hex::Level>(level);
    if (const auto cells = partsOfKind<hex::Coord>(selection); !cells.empty()) {
        describeCells(properties, board, cells);
        std::vector<int> holders;
        holders.reserve(cells.size());
        for (const hex::Coord at : cells) holders.push_back(*hex::holderAt(board, at));
        // Those that close a cell exclude each other, and so share a row.
        for (const hex::Mechanic& mechanic : hex::mechanics()) {
            if (mechanic.blocker == Blocker::None)
                describeMechanic(properties, board, holders, mechanic, swatches);
        }
    }
    if (selection.size() != 1) return;
    const Part& part = selection.front();
    const auto* cell = std::get_if<hex::Coord>(&part);
    if (const auto* tier = std::get_if<hex::TierAt>(&part)) {
        describeTier(properties, board, tier->index, swatches);
    } else if (cell ? cellAt(board, *cell).blocker != Blocker::Wood
                    : std::holds_alternative<hex::Queued>(part)) {
        describeStack(properties, board, part, swatches);
    }
}

void describeRules(PropertyList& properties, hex::Rules& rules) {
    describeMerge(properties, rules);
    properties.choice({QObject::tr("Clearing"), QObject::tr("When a run that is long enough clears")},
                      rules.clearTiming, {QObject::tr("Once settled"), QObject::tr("At each merge")});
    properties.choice({QObject::tr("Clears"), QObject::tr("Whether the rest of the stack matters")},
                      rules.clears, {QObject::tr("Any top run"), QObject::tr("One-color stacks")});
    properties.choice(
        {QObject::tr("Cascade"), QObject::tr("Which of the cells that a merge touched are looked at next")},
        rules.cascade, {QObject::tr("Oldest first"), QObject::tr("Newest first")});
    describeNumbers(properties, rules);
}

void HexEditor::describeBoard(PropertyList& properties, Level& level, const ThemeColors& swatches) const {
    auto& board = std::get<hex::Level>(level);
    describeGoal(properties, board, swatches);
    describeDealing(properties, board, swatches);
    properties.heading({tr("Rules")});
    describeRules(properties, level);
    properties.flag(
        {tr("Flat tops"), tr("Shows the board turned by 30°; it plays the same"), "flatTop", true},
        board.flatTop);
}

void HexEditor::describeRules(PropertyList& properties, Level& level) const {
    sw::describeRules(properties, std::get<hex::Level>(level).rules);
}

void HexEditor::describeCounts(PropertyList& properties, Level& level) const {
    describeNumbers(properties, std::get<hex::Level>(level).rules);
}

QString HexEditor::keyFor(const Parts& selection) const {
    return selection == Parts{hex::TheGoal{}} ? "goal" : "";
}

}  // namespace sw
