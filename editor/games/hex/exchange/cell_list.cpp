#include "games/hex/exchange/cell_list.h"

namespace sw::hex {

namespace {

Grid gridOf(const Profile& profile, const DataNode& level) {
    Grid grid{profile.offset, profile.flatTop, profile.rowsRunUp};
    if (const DataNode* layout = profile.find(level, Role::Layout)) {
        const auto named = profile.layouts.find(layout->text);
        const auto name =
            std::ranges::find(kOffsetNames, named == profile.layouts.end() ? layout->text : named->second);
        if (name == kOffsetNames.end())
            layout->fail("the profile's \"layouts\" do not say what \"" + layout->text + "\" is");
        grid.offset = static_cast<Offset>(name - kOffsetNames.begin());
    }
    return grid;
}

/// A grid may be mostly holes.
constexpr std::size_t kMostListed = 20 * std::size_t{kMaxCells};
constexpr int kMostSide = 200;

GridFit placesByPosition(const Profile& profile, const DataNode& level,
                         const std::vector<ListedCell>& cells) {
    std::vector<Point> points;
    for (const ListedCell& cell : cells) {
        const auto along = [&](Role role) {
            const DataNode& value = profile.require(cell.node, role);
            if (!value.asNumber()) value.fail("expected a number");
            return *value.asNumber();
        };
        points.push_back({along(Role::Column), along(Role::Row) * (profile.rowsRunUp ? -1 : 1)});
    }
    const std::optional<GridFit> fit = fitGrid(points);
    if (!fit) level.fail("the cells' positions do not lie on a grid of hexagons");
    return *fit;
}

/// Of a row, or of a column where the list goes by columns.
int lineLengthOf(const Profile& profile, const DataNode& level, int cells) {
    const int width = profile.count(level, Role::Width, kMostSide);
    const int height = profile.count(level, Role::Height, kMostSide);
    const DataNode& list = profile.require(level, Role::Cells);
    if (width == 0) list.fail("its cells have no coordinates, and the profile gives no width for them");
    if (height > 0 ? cells != width * height : cells % width != 0)
        list.fail("it has " + std::to_string(cells) + " cells for a grid of " + std::to_string(width) +
                  " by " + std::to_string(height) + "; was the file cut off?");
    return profile.isColumnByColumn ? cells / width : width;
}

}  // namespace

std::vector<ListedCell> listedCellsOf(const Profile& profile, const DataNode& level) {
    std::vector<ListedCell> cells;
    const DataNode* list = profile.find(level, Role::Cells);
    if (!list) return cells;
    std::size_t line = 0;
    for (const DataNode& entry :
         list->kind == DataNode::Kind::Map ? list->children : profile.elementsOf(*list)) {
        const bool isLine = profile.has(Role::RowCells);
        for (DataNode& cell :
             isLine ? profile.elementsOf(profile.require(entry, Role::RowCells)) : DataNodes{entry})
            cells.push_back({std::move(cell), line});
        line += isLine;
        if (cells.size() > kMostListed)
            list->fail("more cells than the limit of " + std::to_string(kMaxCells));
    }
    return cells;
}

GridFit placesOf(const Profile& profile, const DataNode& level, const std::vector<ListedCell>& cells) {
    const Grid grid = gridOf(profile, level);
    if (grid.offset == Offset::Positions) return placesByPosition(profile, level, cells);
    GridFit fit{{}, grid.isFlat()};
    const bool isByPlace = !profile.has(Role::Row) && !profile.has(Role::Column);
    const auto count = static_cast<int>(cells.size());
    const int length =
        isByPlace && count > 0 && !profile.has(Role::RowCells) ? lineLengthOf(profile, level, count) : 0;
    for (int index = 0, along = 0; index < count; ++index) {
        const ListedCell& cell = cells[index];
        const auto coordinate = [&](Role role) {
            return profile.require(cell.node, role).integer(-kMaxCoordinate / 4, kMaxCoordinate / 4);
        };
        along = index > 0 && cell.line == cells[index - 1].line ? along + 1 : 0;
        GridPlace place = !isByPlace   ? GridPlace{coordinate(Role::Row), coordinate(Role::Column)}
                          : length > 0 ? GridPlace{index / length, index % length}
                                       : GridPlace{static_cast<int>(cell.line), along};
        if (isByPlace && profile.isColumnByColumn) std::swap(place.row, place.column);
        fit.cells.push_back(grid.coordOf(place));
    }
    return fit;
}

std::vector<Coord> unlistedShapeOf(const Profile& profile, const DataNode& level) {
    if (profile.find(level, Role::Cells) && !cellsHaveCoordinates(profile)) return {};
    if (const DataNode* radius = profile.find(level, Role::Radius))
        return hexagon(radius->integer(0, kMaxRadius));
    const Grid grid = gridOf(profile, level);
    const int width = profile.count(level, Role::Width, kMostSide);
    const int cells = width * profile.count(level, Role::Height, kMostSide, width);
    std::vector<Coord> shape;
    shape.reserve(cells);
    for (int index = 0; index < cells; ++index) shape.push_back(grid.coordOf({index / width, index % width}));
    return shape;
}

bool cellsHaveCoordinates(const Profile& profile) {
    return profile.has(Role::Row) && profile.has(Role::Column) && profile.offset != Offset::Positions;
}

void setCoordinates(const Profile& profile, const DataNode& level, DataNode& cell, Coord at) {
    const auto [row, column] = gridOf(profile, level).placeOf(at);
    for (const auto& [role, value] :
         {std::pair(Role::Row, row), {Role::Column, column}, {Role::ThirdAxis, -row - column}}) {
        if (DataNode* field = profile.fieldToWrite(cell, role)) field->setInteger(value);
    }
}

void storeListedCells(const Profile& profile, DataNode& level, const std::vector<ListedCell>& cells) {
    DataNode* list = profile.fieldToWrite(level, Role::Cells);
    if (!list) return;
    const auto nodesIn = [&](std::size_t line) {
        DataNodes nodes;
        for (const ListedCell& cell : cells) {
            if (cell.line == line) nodes.push_back(cell.node);
        }
        return nodes;
    };
    // Members of an object have their keys in what leads them.
    if (list->kind == DataNode::Kind::Map) return void(list->children = nodesIn(0));
    if (!profile.has(Role::RowCells)) return profile.setElements(*list, nodesIn(0));
    for (std::size_t line = 0; line < list->children.size(); ++line)
        profile.setElements(*profile.fieldToWrite(list->children[line], Role::RowCells), nodesIn(line));
}

}  // namespace sw::hex
