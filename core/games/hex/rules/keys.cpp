#include "games/hex/rules/keys.h"

#include <algorithm>
#include <fmt/format.h>
#include <set>

#include "games/hex/rules/mechanic.h"

namespace sw::hex {
namespace {

Stack readStack(const json::Value& value, Palette& palette) {
    Stack stack;
    for (const json::Value& tile : value.elements(kMaxStackTiles, "tiles"))
        stack.push_back(readColor(tile, palette));
    return stack;
}

void readObstacles(const json::Value& value, int format, Goal& goal) {
    if (value.kind() != json::Kind::Object) return void(goal.obstacles = value.boolean());
    requireFormat2(value, format);
    if (value.members().empty()) value.fail(R"(give a count of "wood", "ice" or "grass")");
    for (const json::Value& count : value.members()) {
        const auto name = std::ranges::find(kObstacleNames, count.key());
        if (name == kObstacleNames.end()) count.fail(R"(expected "wood", "ice" or "grass")");
        goal.freed.at(name - kObstacleNames.begin()) = count.integer(0, kMaxCells);
    }
}

Goal readGoal(const json::Value& value, int format, Palette& palette) {
    json::Object keys(value);
    Goal goal;
    readCount(keys, "tiles", goal.tiles, 0, kMaxCount);
    if (const auto colors = keys.take("colors")) {
        for (const json::Value& need : colors->members()) {
            if (const int count = need.integer(0, kMaxCount); count > 0) {
                goal.colors[internColor(need, need.key(), palette)] = count;
            }
        }
    }
    if (const auto obstacles = keys.take("obstacles")) readObstacles(*obstacles, format, goal);
    if (format > 1) readCount(keys, "points", goal.points, 0, kMaxCount);
    if (goal.isEmpty()) {
        value.fail(R"(the goal asks for nothing; give it "tiles", "colors" or "obstacles")");
    }
    goal.extra = keys.rest();
    return goal;
}

std::string writeCell(const Cell& cell, const Palette& palette) {
    json::ObjectWriter keys;
    keys.number("q", cell.at.q).number("r", cell.at.r);
    if (!cell.stack.empty()) keys.raw("stack", writeStack(cell.stack, palette));
    writeProperties(keys, cell, palette);
    return keys.extra(cell.extra).onOneLine();
}

std::string writeGoal(const Goal& goal, const Palette& palette) {
    json::ObjectWriter keys;
    if (goal.tiles > 0) keys.number("tiles", goal.tiles);
    std::map<std::string, std::string> needsByName;
    for (const auto& [color, count] : goal.colors) needsByName[palette.name(color)] = std::to_string(count);
    if (!needsByName.empty()) keys.raw("colors", json::ObjectWriter().extra(needsByName).onOneLine());
    if (goal.points > 0) keys.number("points", goal.points);
    if (goal.obstacles) keys.flag("obstacles", true);
    json::ObjectWriter freed;
    for (const Obstacle obstacle : {Wood, Ice, Grass}) {
        if (goal.freed[obstacle] > 0) freed.number(kObstacleNames[obstacle], goal.freed[obstacle]);
    }
    if (goal.countsObstacles()) keys.raw("obstacles", freed.onOneLine());
    return keys.extra(goal.extra).onOneLine();
}

}  // namespace

std::vector<Cell> readCells(const json::Value& list, int format, Palette& palette) {
    std::vector<Cell> cells;
    std::set<Coord> seen;
    for (const json::Value& value : list.elements(kMaxCells, "cells")) {
        json::Object keys(value);
        Cell& cell = cells.emplace_back();
        cell.at.q = keys.require("q").integer(-kMaxCoordinate, kMaxCoordinate);
        cell.at.r = keys.require("r").integer(-kMaxCoordinate, kMaxCoordinate);
        if (!seen.insert(cell.at).second) {
            value.fail(fmt::format("the cell ({}, {}) is given twice", cell.at.q, cell.at.r));
        }
        if (const auto stack = keys.take("stack")) cell.stack = readStack(*stack, palette);
        readProperties(keys, cell, cell.stack, format, palette);
        cell.extra = keys.rest();
    }
    if (cells.empty()) list.fail("a level needs at least one cell");
    std::ranges::sort(cells, {}, &Cell::at);
    return cells;
}

std::string writeCells(const std::vector<Cell>& cells, const Palette& palette) {
    return json::blockList(json::each(cells, [&](const Cell& cell) { return writeCell(cell, palette); }));
}

std::vector<Stack> readQueue(const json::Value& list, Palette& palette) {
    std::vector<Stack> queue;
    for (const json::Value& value : list.elements(kMaxQueuedStacks, "queued stacks")) {
        if (queue.emplace_back(readStack(value, palette)).empty())
            value.fail("a queued stack needs at least one tile");
    }
    return queue;
}

std::string writeQueue(const std::vector<Stack>& queue, const Palette& palette) {
    return json::blockList(json::each(queue, [&](const Stack& stack) { return writeStack(stack, palette); }));
}

void readRules(json::Object& keys, int format, Rules& rules) {
    readRule(keys, "merge", rules.merge, format, MergeRule::Ranked);
    readCount(keys, "clearAt", rules.clearAt, 1, kMaxCount);
    readRule(keys, "clearTiming", rules.clearTiming);
    readCount(keys, "traySize", rules.traySize, 1, kMaxTraySize);
    readRule(keys, "refill", rules.refill);
    if (format < 2) return;
    readRule(keys, "clears", rules.clears);
    readRule(keys, "cascade", rules.cascade);
    if (const auto tests = keys.take("receiver")) {
        for (const json::Value& test : tests->elements(kMaxColors, "tests"))
            rules.receiver.add(static_cast<ReceiverTest>(test.choice(namesOf(ReceiverTest()))));
    }
}

json::ObjectWriter writeRules(const Rules& rules) {
    json::ObjectWriter keys;
    keys.text("merge", spell(rules.merge))
        .number("clearAt", rules.clearAt)
        .text("clearTiming", spell(rules.clearTiming))
        .number("traySize", rules.traySize)
        .text("refill", spell(rules.refill));
    if (!rules.receiver.tests().empty())
        keys.raw("receiver", json::inlineList(json::each(rules.receiver.tests(), [](ReceiverTest test) {
                     return json::quote(spell(test));
                 })));
    if (rules.clears != ClearRule::TopRun) keys.text("clears", spell(rules.clears));
    if (rules.cascade != CascadeOrder::BreadthFirst) keys.text("cascade", spell(rules.cascade));
    return keys;
}

void readKeys(json::Object& file, int format, Level& level) {
    Palette& palette = level.info.palette;
    if (const auto value = file.take("rules")) {
        json::Object rules(*value);
        readRules(rules, format, level.rules);
        level.rulesExtra = rules.rest();
    }
    level.cells = readCells(file.require("cells"), format, palette);
    if (const auto flatTop = file.take("flatTop")) level.flatTop = flatTop->boolean();
    level.goal = readGoal(file.require("goal"), format, palette);
    if (const auto queue = file.take("queue")) level.queue = readQueue(*queue, palette);
    if (const auto spawn = file.take("spawn")) level.spawn = readSpawn(*spawn, format, palette);
}

void writeKeys(json::ObjectWriter& file, const Level& level) {
    const Palette& palette = level.info.palette;
    file.raw("rules", writeRules(level.rules).extra(level.rulesExtra).onOneLine());
    if (level.flatTop) file.flag("flatTop", true);
    file.raw("cells", writeCells(level.cells, palette));
    file.raw("goal", writeGoal(level.goal, palette));
    if (!level.queue.empty()) file.raw("queue", writeQueue(level.queue, palette));
    if (level.spawn) file.raw("spawn", writeSpawn(*level.spawn, palette));
}

std::vector<OwnKeys> ownKeysOf(Level& level) {
    std::vector<OwnKeys> owners{{&level.rulesExtra, {"receiver", "clears", "cascade"}},
                                {&level.goal.extra, {"points"}}};
    for (Cell& cell : level.cells) owners.push_back({&cell.extra, {"needs", "grass", "blast"}});
    if (!level.spawn) return owners;
    owners.push_back({&level.spawn->extra});
    for (Tier& tier : level.spawn->tiers) owners.push_back({&tier.extra, {"draw"}});
    return owners;
}

Move readMove(const json::Value& value, const Level& /*level*/) {
    const std::vector<json::Value> parts = value.tuple(3, "[slot, q, r]");
    const auto number = [&](int index) { return parts[index].integer(-kMaxCount, kMaxCount); };
    return {number(0), {number(1), number(2)}};
}

std::string writeMove(Move move) {
    return fmt::format("[{}, {}, {}]", move.slot, move.cell.q, move.cell.r);
}

}  // namespace sw::hex
