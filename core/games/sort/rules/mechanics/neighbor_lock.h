#pragma once

#include "games/sort/rules/mechanic.h"
#include "games/sort/rules/reach.h"

namespace sw::sort {

inline constexpr std::array<GlyphLine, 6> kBricks{{{-0.9F, 0.75F, 0.9F, 0.75F},
                                                   {-0.9F, 0, 0.9F, 0},
                                                   {-0.9F, -0.75F, 0.9F, -0.75F},
                                                   {0, 0.75F, 0, 0},
                                                   {-0.5F, 0, -0.5F, -0.75F},
                                                   {0.5F, 0, 0.5F, -0.75F}}};

inline bool isANeighborComplete(const Board& board, int container, int /*value*/,
                                const Completions& completions) {
    return completions.containers != 0 &&
           std::ranges::any_of(board.entriesAt(container, "lockBy"), [&](const Entry& other) {
               return (completions.containers >> other.at & 1) != 0;
           });
}

inline constexpr Mechanic kNeighborLock{
    .property =
        {.key = "lockBy",
         .label = "Opened by",
         .tip = "It is shut until one of the containers with these numbers is complete",
         .lesson = "Numbers on a container name others, counted from the first. Complete one to open it.",
         .type = Property::Type::Containers,
         .marker = Property::Marker::Plaster,
         .glyph = kBricks,
         .tool = {"Neighbor Lock", "J",
                  "Shuts a container until a neighbor is complete. Each click picks other neighbors"}},
    .opens = isANeighborComplete,
    .findProblems = findPlasterThatNeverBreaks,
};

}  // namespace sw::sort
