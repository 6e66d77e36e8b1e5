#pragma once

#include "exchange/mapping/guess.h"

namespace sw::hex {

/// One way to lay a game's list of cells out.
struct GridChoice {
    Offset offset = Offset::OddRows;
    bool isColumnByColumn = false;
    /// How symmetrical the boards come out.
    double score = 0;

    void applyTo(Profile& profile) const;
};

/// Those that the profile leaves open, the likeliest first. Of two that score alike, the profile's comes
/// first.
std::vector<GridChoice> rankGrids(const Profile& profile, const std::vector<const DataNode*>& levels);

/// Takes the likeliest, and asks unless the boards show it or all give the same boards.
void settleGrid(Guess& guess, const std::vector<const DataNode*>& levels);

}  // namespace sw::hex
