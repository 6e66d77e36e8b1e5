#pragma once

#include <fmt/format.h>

#include "games/sort/rules/mechanic.h"

namespace sw::sort {

inline constexpr std::array<GlyphLine, 8> kBombShape{{{-0.85F, -0.25F, -0.52F, 0.3F},
                                                      {-0.52F, 0.3F, 0.12F, 0.3F},
                                                      {0.12F, 0.3F, 0.45F, -0.25F},
                                                      {0.45F, -0.25F, 0.12F, -0.85F},
                                                      {0.12F, -0.85F, -0.52F, -0.85F},
                                                      {-0.52F, -0.85F, -0.85F, -0.25F},
                                                      {0.12F, 0.3F, 0.4F, 0.8F},
                                                      {0.4F, 0.8F, 0.85F, 0.7F}}};

/// At least so many moves uncover the item.
inline int movesToUncover(const Pile& pile, int item, const Rules& rules) {
    int runEnd = item + 1;
    while (runEnd < pile.height && pile.places[runEnd] == pile.places[item]) ++runEnd;
    int moves = 0;
    for (int place = runEnd; place < pile.height; ++place)
        moves += !rules.movesRuns() || pile.places[place] != pile.places[place - 1];
    return moves;
}

inline std::optional<int> bombThatIsDue(const Board& board, int container) {
    std::optional<int> item;
    board.forEachCovered(container, "bombs", [&](const Entry& bomb) {
        if (bomb.number <= board.movesMade()) item = bomb.at;
    });
    return item;
}

/// Digging counts for more as the moves to spare run out.
inline int disorderOfBombs(const Board& board, int container) {
    constexpr int kPerMove = 4;
    constexpr int kAlarm = 60;
    int disorder = 0;
    board.forEachCovered(container, "bombs", [&](const Entry& bomb) {
        const int needed = std::max(1, movesToUncover(board.piles()[container], bomb.at, board.rules()));
        const int spare = bomb.number - board.movesMade() - needed;
        disorder += spare < 0 ? kAlarm * kAlarm : needed * (kPerMove + kAlarm / (spare + 1));
    });
    return disorder;
}

inline std::string whyABombGoesOff(const Level& level) {
    for (int index = 0; const Container& container : level.containers) {
        ++index;
        for (const Entry& bomb : entriesIn(container.values, "bombs")) {
            if (const int needed = movesToUncover(Pile::of(container), bomb.at, level.rules);
                needed > bomb.number)
                return fmt::format(
                    "the bomb in container {} goes off after {} move{}, and uncovering it takes at least {}",
                    index, bomb.number, bomb.number == 1 ? "" : "s", needed);
        }
    }
    return "";
}

inline constexpr Mechanic kBombs{
    .property = {.key = "bombs",
                 .label = "Bomb",
                 .tip = "Play is lost if the item is still covered after this many moves",
                 .lesson = "Uncover a bomb before its count of moves runs out.",
                 .type = Property::Type::CountedItems,
                 .most = kMaxCount,
                 .marker = Property::Marker::Bomb,
                 .glyph = kBombShape,
                 .tool = {"Bomb", "M",
                          "Puts a bomb on an item, or takes it away. Select the item to set its moves"}},
    .whenUncovered = Event::Type::Defuse,
    .loses = bombThatIsDue,
    .disorder = disorderOfBombs,
    .whyHopeless = whyABombGoesOff,
};

}  // namespace sw::sort
