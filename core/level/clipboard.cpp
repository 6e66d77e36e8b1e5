#include "level/clipboard.h"

#include "base/limits.h"
#include "games/hex/rules/keys.h"
#include "games/sort/rules/keys.h"
#include "json/common_keys.h"
#include "json/property_keys.h"
#include "level/level_format.h"

namespace sw {

ClipboardData readClipboard(std::string_view text) {
    const json::Document document = json::parse(text);
    const json::Value root(document);
    ClipboardData clipboard;
    if (root.kind() == json::Kind::Array) {
        for (const json::Value& level : root.elements(kMaxPackLevels, "levels"))
            clipboard.levels.push_back(readLevel(level));
        if (clipboard.levels.empty()) root.fail("the list holds no level");
        return clipboard;
    }
    json::Object keys(root);
    int format = 1;
    readCount(keys, "format", format, 1, kNewestFormat);
    if (keys.take("kind")) {
        clipboard.levels.push_back(readLevel(root));
    } else if (const auto containers = keys.take("containers")) {
        clipboard.containers = sort::readContainers(*containers, format, clipboard.palette);
        if (const auto sources = keys.take("sources")) {
            for (const json::Value& index : sources->elements(kMaxContainers, "containers"))
                clipboard.sources.push_back(index.integer(0, kMaxContainers - 1));
        }
    } else if (const auto items = keys.take("items")) {
        clipboard.items = sort::readItems(*items, kMaxContainers * kMaxCapacity, clipboard.palette);
        for (const Property* property : allProperties()) {
            if (const auto list = property->listsItems() ? keys.take(property->key) : std::nullopt)
                setEntries(clipboard.itemValues, property->key,
                           readEntries(*list, *property, static_cast<int>(clipboard.items.size())));
        }
        if (const auto hidden = keys.take("hidden")) {
            const auto count = static_cast<int>(clipboard.items.size());
            for (const json::Value& place : hidden->elements(count, "places"))
                clipboard.hidden.insert(place.integer(0, count - 1));
        }
    } else {
        if (const auto cells = keys.take("cells"))
            clipboard.cells = hex::readCells(*cells, format, clipboard.palette);
        if (const auto queue = keys.take("queue"))
            clipboard.queue = hex::readQueue(*queue, clipboard.palette);
        if (clipboard.cells.empty() && clipboard.queue.empty())
            root.fail(R"(expected a level, or its "containers", "items", "cells" or "queue")");
    }
    return clipboard;
}

std::string writeClipboard(const ClipboardData& clipboard) {
    if (clipboard.levels.size() == 1) return writeLevel(clipboard.levels.front());
    if (!clipboard.levels.empty()) return json::inlineList(json::each(clipboard.levels, writeLevel));
    Level containers = sort::Level{.containers = clipboard.containers};
    Level cells = hex::Level{.cells = clipboard.cells};
    json::ObjectWriter keys;
    if (const int format = std::max(formatOf(containers), formatOf(cells)); format > 1) {
        keys.number("format", format);
        for (Level* level : {&containers, &cells}) *level = withOwnKeysRenamed(*level, format);
    }
    if (!clipboard.containers.empty())
        keys.raw("containers",
                 sort::writeContainers(std::get<sort::Level>(containers).containers, clipboard.palette));
    if (!clipboard.items.empty()) keys.raw("items", writeStack(clipboard.items, clipboard.palette));
    const auto inWords = [](int number) { return std::to_string(number); };
    if (formatOf(containers) > 1)
        keys.raw("sources", json::inlineList(json::each(clipboard.sources, inWords)));
    for (const Property* property : allProperties()) {
        if (clipboard.itemValues.contains(property->key))
            keys.raw(property->key, writeEntries(entriesIn(clipboard.itemValues, property->key), *property));
    }
    if (!clipboard.hidden.empty())
        keys.raw("hidden", json::inlineList(json::each(clipboard.hidden, inWords)));
    if (!clipboard.cells.empty())
        keys.raw("cells", hex::writeCells(std::get<hex::Level>(cells).cells, clipboard.palette));
    if (!clipboard.queue.empty()) keys.raw("queue", hex::writeQueue(clipboard.queue, clipboard.palette));
    return keys.asFile();
}

}  // namespace sw
