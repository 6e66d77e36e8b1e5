#include "games/hex/exchange/hex_asset.h"

#include <algorithm>

#include "base/limits.h"
#include "games/hex/rules/mechanic.h"

namespace sw::hex {

namespace {

/// Unity keeps it as a float, so a value that is the same to that precision stays as it was.
void readDecimal(const DataNode* field, double& value) {
    const double stored = field ? field->asNumber().value_or(value) : value;
    if (std::abs(stored - value) > 1e-6 * value) value = stored;
}

void readCells(const DataNode& fields, Level& level, AssetReader& read) {
    const std::vector<Cell> old = std::exchange(level.cells, {});
    for (const DataNode& entry : AssetReader::list(fields, "cells")) {
        Cell cell{{AssetReader::count(entry, "q", kMaxCoordinate, -kMaxCoordinate),
                   AssetReader::count(entry, "r", kMaxCoordinate, -kMaxCoordinate)},
                  read.stack(entry, "tiles"),
                  AssetReader::member(entry, "closure", Blocker::Ad)};
        if (cell.blocker != Blocker::None)
            cell.strength = cell.blocker == Blocker::Ad
                                ? 1
                                : std::max(1, AssetReader::count(entry, "strength", kMaxCellStrength));
        if (const auto same = std::ranges::find(old, cell.at, &Cell::at); same != old.end())
            cell.extra = same->extra;
        readValues(entry, cell, read);
        level.cells.push_back(std::move(cell));
    }
}

void readSpawn(const DataNode& fields, Level& level, AssetReader& read) {
    const DataNodes tiers = AssetReader::list(fields, "tiers");
    if (tiers.empty()) return level.spawn.reset();
    Spawn& spawn = level.spawn ? *level.spawn : level.spawn.emplace();
    spawn.tiers.resize(tiers.size());
    for (std::size_t index = 0; index < tiers.size(); ++index) {
        Tier& tier = spawn.tiers[index];
        tier.colors = read.stack(tiers[index], "colors");
        tier.draw = AssetReader::member(tiers[index], "draw", DrawRule::Tiles);
        const DataNodes weights = AssetReader::list(tiers[index], "weights");
        tier.weights.resize(weights.size());
        for (std::size_t color = 0; color < weights.size(); ++color)
            readDecimal(&weights[color], tier.weights[color]);
        for (const auto& [key, part] : {std::pair("from", &Tier::from),
                                        {"minHeight", &Tier::minHeight},
                                        {"maxHeight", &Tier::maxHeight},
                                        {"maxColors", &Tier::maxColors}})
            tier.*part = AssetReader::count(tiers[index], key, kMaxCount);
    }
    if (const DataNode* seed = fields.at("seed"))
        spawn.seed = QByteArray::fromStdString(seed->text).toULongLong();
    spawn.perAttempt = AssetReader::count(fields, "dealsPerAttempt", 1) == 1;
    readDecimal(fields.at("fairBelow"), spawn.fairBelow);
}

constexpr std::array kFreedFields{"goalWood", "goalIce", "goalGrass"};

/// Each only where it is set, so that other levels' assets stay as they are.
void addLaterFields(DataNode& fields, const Level& level) {
    const auto add = [&](const char* key, int value) {
        if (value != 0) fields.add(key, DataNode::number(value));
    };
    add("goalPoints", level.goal.points);
    for (const Obstacle obstacle : {Wood, Ice, Grass})
        add(kFreedFields.at(obstacle), level.goal.obstacles ? 0 : level.goal.freed[obstacle]);
    std::vector<int> tests;
    for (const ReceiverTest test : level.rules.receiver.tests()) tests.push_back(static_cast<int>(test));
    if (!tests.empty()) fields.add("receiver", assetNumbers(tests));
    add("clearRule", static_cast<int>(level.rules.clears));
    add("cascadeOrder", static_cast<int>(level.rules.cascade));
    if (level.flatTop) fields.add("flatTop", assetFlag(true));
}

void readLaterFields(const DataNode& fields, Level& level) {
    level.goal.points = AssetReader::count(fields, "goalPoints", kMaxCount);
    for (const Obstacle obstacle : {Wood, Ice, Grass})
        level.goal.freed[obstacle] = AssetReader::count(fields, kFreedFields.at(obstacle), kMaxCells);
    for (const DataNode& test : AssetReader::list(fields, "receiver"))
        level.rules.receiver.add(static_cast<ReceiverTest>(test.integer(0, Ranking::kMost - 1)));
    level.rules.clears = AssetReader::member(fields, "clearRule", ClearRule::PureStack);
    level.rules.cascade = AssetReader::member(fields, "cascadeOrder", CascadeOrder::DepthFirst);
    if (fields.at("flatTop")) level.flatTop = AssetReader::count(fields, "flatTop", 1) == 1;
}

}  // namespace

void addAssetFields(DataNode& fields, const Level& level, const AssetColors& colors) {
    DataNode cells = DataNode::list();
    for (const Cell& cell : level.cells) {
        DataNode entry = DataNode::map()
                             .add("q", DataNode::number(cell.at.q))
                             .add("r", DataNode::number(cell.at.r))
                             .add("tiles", colors.list(cell.stack))
                             .add("closure", assetMember(cell.blocker))
                             .add("strength", DataNode::number(cell.strength));
        addValues(entry, cell, colors);
        cells.add({}, std::move(entry));
    }
    DataNode needs = DataNode::list();
    for (const auto& [color, count] : level.goal.colors)
        needs.add({}, DataNode::map().add("color", colors.one(color)).add("count", DataNode::number(count)));
    DataNode queue = DataNode::list();
    for (const Stack& tiles : level.queue) queue.add({}, DataNode::map().add("tiles", colors.list(tiles)));
    const Spawn spawn = level.spawn.value_or(Spawn());
    DataNode tiers = DataNode::list();
    for (const Tier& tier : spawn.tiers) {
        DataNode weights = DataNode::list();
        for (const double weight : tier.weights) weights.add({}, assetDecimal(weight));
        tiers.add({}, DataNode::map()
                          .add("from", DataNode::number(tier.from))
                          .add("colors", colors.list(tier.colors))
                          .add("weights", weights)
                          .add("minHeight", DataNode::number(tier.minHeight))
                          .add("maxHeight", DataNode::number(tier.maxHeight))
                          .add("maxColors", DataNode::number(tier.maxColors)));
        if (tier.draw != DrawRule::Runs) tiers.children.back().add("draw", assetMember(tier.draw));
    }
    const Rules& rules = level.rules;
    fields.add("colorCount", colors.count()).add("cells", std::move(cells));
    fields.add("goalTiles", DataNode::number(level.goal.tiles))
        .add("goalColors", std::move(needs))
        .add("goalObstacles", assetFlag(level.goal.obstacles));
    fields.add("queue", std::move(queue)).add("tiers", std::move(tiers));
    fields.add("seed", DataNode::bare(std::to_string(spawn.seed)))
        .add("dealsPerAttempt", assetFlag(spawn.perAttempt))
        .add("fairBelow", assetDecimal(spawn.fairBelow));
    fields.add("mergeRule", assetMember(rules.merge))
        .add("clearAt", DataNode::number(rules.clearAt))
        .add("clearTiming", assetMember(rules.clearTiming))
        .add("traySize", DataNode::number(rules.traySize))
        .add("refillRule", assetMember(rules.refill));
    addLaterFields(fields, level);
}

void readAssetFields(const DataNode& fields, Level& level, AssetReader& read) {
    readCells(fields, level, read);
    level.goal.tiles = AssetReader::count(fields, "goalTiles", kMaxCount);
    level.goal.obstacles = AssetReader::count(fields, "goalObstacles", 1) == 1;
    level.goal.colors.clear();
    for (const DataNode& need : AssetReader::list(fields, "goalColors")) {
        if (need.at("color"))
            level.goal.colors[read.color(*need.at("color"))] = AssetReader::count(need, "count", kMaxCount);
    }
    level.queue.clear();
    for (const DataNode& stack : AssetReader::list(fields, "queue"))
        level.queue.push_back(read.stack(stack, "tiles"));
    readSpawn(fields, level, read);
    const auto lacksAColor = [](const Stack& stack) { return std::ranges::count(stack, kNoColor) > 0; };
    if (level.goal.colors.contains(kNoColor) || std::ranges::any_of(level.cells, lacksAColor, &Cell::stack) ||
        std::ranges::any_of(level.queue, lacksAColor) ||
        (level.spawn && std::ranges::any_of(level.spawn->tiers, lacksAColor, &Tier::colors)))
        fields.fail("a tile needs a color");
    level.rules = {AssetReader::member(fields, "mergeRule", MergeRule::Ranked),
                   AssetReader::count(fields, "clearAt", kMaxCount, 1),
                   AssetReader::member(fields, "clearTiming", ClearTiming::EachMerge),
                   AssetReader::count(fields, "traySize", kMaxTraySize, 1),
                   AssetReader::member(fields, "refillRule", RefillRule::Each)};
    readLaterFields(fields, level);
}

}  // namespace sw::hex
