#pragma once

#include "games/hex/exchange/grid.h"

namespace sw::hex {

/// An entry of a game's list of cells: an object, a bare stack, or one value of a mask.
struct ListedCell {
    DataNode node;
    /// In a list of rows, its row.
    std::size_t line = 0;
};

/// These throw FormatError.
std::vector<ListedCell> listedCellsOf(const Profile& profile, const DataNode& level);

/// Where each lies: by its coordinates, its position in the world, or its place in the list.
GridFit placesOf(const Profile& profile, const DataNode& level, const std::vector<ListedCell>& cells);
/// The cells that a radius, or a width and a height, give without their being listed.
std::vector<Coord> unlistedShapeOf(const Profile& profile, const DataNode& level);

/// Whether an entry can be added or dropped without moving the others.
bool cellsHaveCoordinates(const Profile& profile);
void setCoordinates(const Profile& profile, const DataNode& level, DataNode& cell, Coord at);
void storeListedCells(const Profile& profile, DataNode& level, const std::vector<ListedCell>& cells);

}  // namespace sw::hex
