#include "format/clipping_format.h"

#include "format/common_keys.h"
#include "format/hex_keys.h"
#include "format/level_format.h"
#include "format/sort_keys.h"
#include "rules/limits.h"

namespace sw {

Clipping readClipping(std::string_view text) {
    const json::Document document = json::parse(text);
    const json::Value root(document);
    Clipping clipping;
    if (root.kind() == json::Kind::Array) {
        for (const json::Value& level : root.elements(kMaxPackLevels, "levels"))
            clipping.levels.push_back(readLevel(level));
        if (clipping.levels.empty()) root.fail("the list holds no level");
        return clipping;
    }
    json::Object keys(root);
    if (keys.take("kind")) {
        clipping.levels.push_back(readLevel(root));
    } else if (const auto containers = keys.take("containers")) {
        clipping.containers = sort::readContainers(*containers, clipping.palette);
    } else if (const auto items = keys.take("items")) {
        clipping.items = sort::readItems(*items, kMaxContainers * kMaxCapacity, clipping.palette);
        if (const auto hidden = keys.take("hidden")) {
            const auto count = static_cast<int>(clipping.items.size());
            for (const json::Value& place : hidden->elements(count, "places"))
                clipping.hidden.insert(place.integer(0, count - 1));
        }
    } else {
        if (const auto cells = keys.take("cells")) clipping.cells = hex::readCells(*cells, clipping.palette);
        if (const auto queue = keys.take("queue")) clipping.queue = hex::readQueue(*queue, clipping.palette);
        if (clipping.cells.empty() && clipping.queue.empty())
            root.fail(R"(expected a level, or its "containers", "items", "cells" or "queue")");
    }
    return clipping;
}

std::string writeClipping(const Clipping& clipping) {
    if (clipping.levels.size() == 1) return writeLevel(clipping.levels.front());
    if (!clipping.levels.empty()) return json::inlineList(json::each(clipping.levels, writeLevel));
    json::ObjectWriter keys;
    if (!clipping.containers.empty())
        keys.raw("containers", sort::writeContainers(clipping.containers, clipping.palette));
    if (!clipping.items.empty()) keys.raw("items", writeStack(clipping.items, clipping.palette));
    std::vector<std::string> hidden;
    hidden.reserve(clipping.hidden.size());
    for (const int place : clipping.hidden) hidden.push_back(std::to_string(place));
    if (!hidden.empty()) keys.raw("hidden", json::inlineList(hidden));
    if (!clipping.cells.empty()) keys.raw("cells", hex::writeCells(clipping.cells, clipping.palette));
    if (!clipping.queue.empty()) keys.raw("queue", hex::writeQueue(clipping.queue, clipping.palette));
    return keys.asFile();
}

}  // namespace sw
