#pragma once

#include <set>
#include <string>
#include <string_view>
#include <vector>

#include "level/level.h"

namespace sw {

/// What is copied and pasted: whole levels, or pieces of one with the names of their colors.
struct ClipboardData {
    std::vector<Level> levels;

    Palette palette;
    Stack items;
    /// The places in `items` of those that are face down.
    std::set<int> hidden;
    /// Their keys and bombs, by the places in `items`.
    PropertyValues itemValues;
    std::vector<sort::Container> containers;
    /// Where each container stood, which is what links count by.
    std::vector<int> sources;
    std::vector<hex::Cell> cells;
    std::vector<Stack> queue;
};

/// A level's file, a JSON list of those, or an object with a level's `containers`, `cells` or `queue`, or
/// a container's `items` and `hidden`. Throws FormatError.
ClipboardData readClipboard(std::string_view text);
std::string writeClipboard(const ClipboardData& clipboard);

}  // namespace sw
