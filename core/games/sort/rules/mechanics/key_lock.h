#pragma once

#include "games/sort/rules/mechanic.h"
#include "games/sort/rules/reach.h"

namespace sw::sort {

inline constexpr std::array<GlyphLine, 7> kKeyShape{{{-1, 0, -0.6F, 0.4F},
                                                     {-0.6F, 0.4F, -0.2F, 0},
                                                     {-0.2F, 0, -0.6F, -0.4F},
                                                     {-0.6F, -0.4F, -1, 0},
                                                     {-0.2F, 0, 0.95F, 0},
                                                     {0.95F, 0, 0.95F, -0.45F},
                                                     {0.5F, 0, 0.5F, -0.45F}}};
inline constexpr std::array<GlyphLine, 7> kKeyholeShape{{{0, 0.9F, 0.45F, 0.45F},
                                                         {0.45F, 0.45F, 0.15F, 0.05F},
                                                         {0.15F, 0.05F, 0.4F, -0.85F},
                                                         {0.4F, -0.85F, -0.4F, -0.85F},
                                                         {-0.4F, -0.85F, -0.15F, 0.05F},
                                                         {-0.15F, 0.05F, -0.45F, 0.45F},
                                                         {-0.45F, 0.45F, 0, 0.9F}}};

inline bool areItsKeysCollected(const Board& board, int container, int /*value*/,
                                const Completions& /*completions*/) {
    const std::span<const Entry> lock = board.entriesAt(container, "lockKey");
    bool isOneLeft = false;
    for (int other = 0; other < board.size() && !isOneLeft; ++other)
        board.forEachCovered(other, "keys",
                             [&](const Entry& key) { isOneLeft |= key.name == lock.front().name; });
    return !isOneLeft;
}

/// A key is worth digging for.
inline int disorderOfKeys(const Board& board, int container) {
    constexpr int kPerItemAbove = 3;
    int disorder = 0;
    board.forEachCovered(container, "keys", [&](const Entry& key) {
        disorder += kPerItemAbove * (board.piles()[container].height - key.at);
    });
    return disorder;
}

inline constexpr Mechanic kKeyLock{
    .property = {.key = "lockKey",
                 .label = "Key lock",
                 .tip = "It is shut until every key of this name is collected",
                 .lesson = "A keyhole opens once you have every key of its color.",
                 .type = Property::Type::Name,
                 .marker = Property::Marker::Keyhole,
                 .glyph = kKeyholeShape,
                 .tool = {"Key Lock", "Shift+Q",
                          "Shuts a container until its keys are collected. Each click picks another key"}},
    .opens = areItsKeysCollected,
    .findProblems = findKeysOutOfReach,
};

inline constexpr Mechanic kKeys{
    .property = {.key = "keys",
                 .label = "Key",
                 .tip = "The name of a key, which is collected once its item is uncovered",
                 .lesson = "Uncover a key to collect it.",
                 .type = Property::Type::NamedItems,
                 .glyph = kKeyShape,
                 .tool = {"Key", "Q", "Puts a key on an item. Each click makes it another key"}},
    .whenUncovered = Event::Type::Collect,
    .disorder = disorderOfKeys,
};

}  // namespace sw::sort
