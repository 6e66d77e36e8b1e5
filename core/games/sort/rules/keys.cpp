#include "games/sort/rules/keys.h"

#include <fmt/format.h>

#include "games/sort/rules/links.h"
#include "games/sort/rules/mechanic.h"

namespace sw::sort {
namespace {

Container readContainer(const json::Value& value, int format, Palette& palette) {
    json::Object keys(value);
    Container container{.capacity = keys.require("capacity").integer(1, kMaxCapacity)};
    if (const auto items = keys.take("items")) {
        container.items = readItems(*items, kMaxCapacity, palette);
        if (std::ssize(container.items) > container.capacity) {
            items->fail(fmt::format("{} items do not fit a capacity of {}", container.items.size(),
                                    container.capacity));
        }
    }
    readProperties(keys, container, container.items, format, palette);
    if (const auto newRow = keys.take("newRow")) container.startsRow = newRow->boolean();
    container.extra = keys.rest();
    return container;
}

std::string writeContainer(const Container& container, const Palette& palette) {
    json::ObjectWriter keys;
    keys.number("capacity", container.capacity).raw("items", writeStack(container.items, palette));
    writeProperties(keys, container, palette);
    if (container.startsRow) keys.flag("newRow", true);
    return keys.extra(container.extra).onOneLine();
}

void checkLinks(const json::Value& list, const Level& level) {
    for (int index = 0; const json::Value& value : list.elements(kMaxContainers, "containers")) {
        for (const Mechanic& mechanic : mechanics()) {
            for (const Entry& entry : entriesIn(level.containers[index].values, mechanic.property.key)) {
                if (const std::string cause = whyLoose(level, index, mechanic.property, entry);
                    !cause.empty())
                    json::Object(value).require(mechanic.property.key).fail(cause);
            }
        }
        ++index;
    }
}

}  // namespace

Stack readItems(const json::Value& list, int most, Palette& palette) {
    Stack items;
    for (const json::Value& item : list.elements(most, "items"))
        items.push_back(item.kind() == json::Kind::Null ? kNoColor : readColor(item, palette));
    return items;
}

std::vector<Container> readContainers(const json::Value& list, int format, Palette& palette) {
    std::vector<Container> containers;
    for (const json::Value& value : list.elements(kMaxContainers, "containers"))
        containers.push_back(readContainer(value, format, palette));
    if (containers.empty()) list.fail("a level needs at least one container");
    return containers;
}

std::string writeContainers(const std::vector<Container>& containers, const Palette& palette) {
    return json::blockList(json::each(
        containers, [&](const Container& container) { return writeContainer(container, palette); }));
}

void readRules(json::Object& keys, int format, Rules& rules) {
    readRule(keys, "move", rules.move, format, MoveRule::WholeRun);
    readRule(keys, "win", rules.win);
    readRule(keys, "completed", rules.completed, format, CompletedRule::Seals);
}

json::ObjectWriter writeRules(const Rules& rules) {
    json::ObjectWriter keys;
    keys.text("move", spell(rules.move)).text("win", spell(rules.win));
    if (rules.completed != CompletedRule::Stays) keys.text("completed", spell(rules.completed));
    return keys;
}

void readKeys(json::Object& file, int format, Level& level) {
    if (const auto value = file.take("rules")) {
        json::Object rules(*value);
        readRules(rules, format, level.rules);
        level.rulesExtra = rules.rest();
    }
    const json::Value containers = file.require("containers");
    level.containers = readContainers(containers, format, level.info.palette);
    if (format > 1) checkLinks(containers, level);
}

void writeKeys(json::ObjectWriter& file, const Level& level) {
    file.raw("rules", writeRules(level.rules).extra(level.rulesExtra).onOneLine());
    file.raw("containers", writeContainers(level.containers, level.info.palette));
}

std::vector<OwnKeys> ownKeysOf(Level& level) {
    std::vector<OwnKeys> owners{{&level.rulesExtra}};
    for (Container& container : level.containers) {
        owners.push_back({&container.extra,
                          {"receiveOnly", "giveOnly", "lockColor", "lockBy", "lockKey", "keys", "bombs"}});
    }
    return owners;
}

Move readMove(const json::Value& value, const Level& /*level*/) {
    const std::vector<json::Value> parts = value.tuple(2, "[from, to]");
    return {parts[0].integer(-kMaxCount, kMaxCount), parts[1].integer(-kMaxCount, kMaxCount)};
}

std::string writeMove(Move move) {
    return fmt::format("[{}, {}]", move.from, move.to);
}

}  // namespace sw::sort
