#pragma once

#include <span>
#include <string>
#include <vector>

#include "play/scene.h"
#include "web/shared_pack.h"

namespace sw::web {

/// What a tester is told of a level.
struct Briefing {
    struct Line {
        std::string text;
        /// Whether it is on the level's card: it is new to the tester, or has changed.
        bool isNews = false;
        /// It did not hold in the level of this game that was played last.
        bool hasChanged = false;
    };

    /// All of its rules and mechanics. The first says how to move.
    std::vector<Line> lines;
};

/// `played` has the level of each earlier attempt, in the order of play.
Briefing briefingOn(const SharedPack& pack, int level, std::span<const int> played);

/// What it does, in a sentence.
std::string_view lessonOn(Booster booster);

/// Why the place under a touch that made no move is shut or marked, or refuses the pile that was `held`.
/// Empty if there is nothing to say.
std::string explainTouch(const Board& board, const motion::Touch& touch, int held);

}  // namespace sw::web
