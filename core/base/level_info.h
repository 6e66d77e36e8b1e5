#pragma once

#include <optional>
#include <string>
#include <vector>

#include "base/extra_keys.h"
#include "base/move.h"
#include "base/palette.h"

namespace sw {

struct StarOverride {
    std::optional<int> three;
    std::optional<int> two;
    /// They were suggested for target shares of a bot's wins.
    bool isFitted = false;
    ExtraKeys extra;
};

struct Review {
    enum class Decision { None, Approved, Changes };
    Decision decision = Decision::None;
    std::string note;
    /// Of the gameplay that was approved.
    std::string fingerprint;
    ExtraKeys extra;
};

/// Where in a game's own files a level came from.
struct Origin {
    std::string file;
    /// Its place in the file's list of levels, from 0.
    int entry = 0;
    /// The game's figure for the least number of moves.
    std::optional<int> par;
    /// The print of the board that the par was for.
    std::string board;
    /// What the game's files do not say: made up, such as "dealer", or asked and not answered, such as
    /// "rules".
    std::vector<std::string> assumed;
    ExtraKeys extra;
};

/// What levels of both kinds have.
struct LevelInfo {
    std::string id;
    std::string name;
    Palette palette;
    std::optional<int> moveLimit;
    /// In seconds.
    std::optional<int> timeLimit;
    std::vector<std::string> unsupported;
    std::optional<Line> solution;
    std::optional<int> optimalMoves;
    StarOverride stars;
    Review review;
    /// It has shipped, so fitting the curve leaves it where it is.
    bool isPinned = false;
    std::optional<Origin> origin;
    ExtraKeys extra;
};

}  // namespace sw
