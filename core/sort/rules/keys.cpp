#include "sort/rules/keys.h"

#include <fmt/format.h>

#include "json/common_keys.h"
#include "base/limits.h"

namespace sw::sort {
namespace {

std::uint32_t readHidden(const json::Value& list, int itemCount) {
    std::uint32_t hidden = 0;
    for (const json::Value& value : list.elements(kMaxCapacity, "places")) {
        const int place = value.integer(0, kMaxCount);
        if (place >= itemCount)
            value.fail(fmt::format("there is no item at place {}, counted from 0", place));
        if (hidden >> place & 1) value.fail(fmt::format("place {} is given twice", place));
        hidden |= 1U << place;
    }
    return hidden;
}

Container readContainer(const json::Value& value, Palette& palette) {
    json::Object keys(value);
    Container container{.capacity = keys.require("capacity").integer(1, kMaxCapacity)};
    if (const auto items = keys.take("items")) {
        container.items = readItems(*items, kMaxCapacity, palette);
        if (std::ssize(container.items) > container.capacity) {
            items->fail(fmt::format("{} items do not fit a capacity of {}", container.items.size(),
                                    container.capacity));
        }
    }
    if (const auto only = keys.take("only")) container.only = readColor(*only, palette);
    readCount(keys, "lock", container.lock, 0, kMaxCount);
    if (const auto hidden = keys.take("hidden")) {
        container.hidden = readHidden(*hidden, static_cast<int>(container.items.size()));
    }
    if (const auto newRow = keys.take("newRow")) container.startsRow = newRow->boolean();
    container.extra = keys.rest();
    return container;
}

std::string writeContainer(const Container& container, const Palette& palette) {
    json::ObjectWriter keys;
    keys.number("capacity", container.capacity).raw("items", writeStack(container.items, palette));
    if (container.only != kNoColor) keys.raw("only", writeColor(container.only, palette));
    if (container.lock > 0) keys.number("lock", container.lock);
    std::vector<std::string> hidden;
    for (int place = 0; place < kMaxCapacity; ++place) {
        if (container.hidden >> place & 1) hidden.push_back(std::to_string(place));
    }
    if (!hidden.empty()) keys.raw("hidden", json::inlineList(hidden));
    if (container.startsRow) keys.flag("newRow", true);
    return keys.extra(container.extra).onOneLine();
}

}  // namespace

Stack readItems(const json::Value& list, int most, Palette& palette) {
    Stack items;
    for (const json::Value& item : list.elements(most, "items"))
        items.push_back(item.kind() == json::Kind::Null ? kNoColor : readColor(item, palette));
    return items;
}

std::vector<Container> readContainers(const json::Value& list, Palette& palette) {
    std::vector<Container> containers;
    for (const json::Value& value : list.elements(kMaxContainers, "containers"))
        containers.push_back(readContainer(value, palette));
    if (containers.empty()) list.fail("a level needs at least one container");
    return containers;
}

std::string writeContainers(const std::vector<Container>& containers, const Palette& palette) {
    return json::blockList(json::each(
        containers, [&](const Container& container) { return writeContainer(container, palette); }));
}

void readRules(json::Object& keys, Rules& rules) {
    readRule(keys, "move", rules.move);
    readRule(keys, "win", rules.win);
    readRule(keys, "completed", rules.completed);
}

json::ObjectWriter writeRules(const Rules& rules) {
    json::ObjectWriter keys;
    keys.text("move", spell(rules.move)).text("win", spell(rules.win));
    if (rules.completed != CompletedRule::Stays) keys.text("completed", spell(rules.completed));
    return keys;
}

void readKeys(json::Object& file, Level& level) {
    if (const auto value = file.take("rules")) {
        json::Object rules(*value);
        readRules(rules, level.rules);
        level.rulesExtra = rules.rest();
    }
    level.containers = readContainers(file.require("containers"), level.info.palette);
}

void writeKeys(json::ObjectWriter& file, const Level& level) {
    file.raw("rules", writeRules(level.rules).extra(level.rulesExtra).onOneLine());
    file.raw("containers", writeContainers(level.containers, level.info.palette));
}

}  // namespace sw::sort
