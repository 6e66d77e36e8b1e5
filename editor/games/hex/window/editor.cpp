#include "games/hex/window/editor.h"

#include "games/hex/author/board_edits.h"
#include "games/hex/window/surface.h"
#include "pack/document/new_level.h"

namespace sw {

GameEditor::About HexEditor::about() const {
    return {.name = tr("Hex"),
            .newLevelKeys = QKeySequence("Ctrl+Shift+L"),
            .editingHint = tr("Drag a color onto a cell, a tile to another (Shift: the stack), or off the "
                              "board. Double-click a free cell to play there."),
            .playingHint = tr("Drag a stack from the tray onto the board.")};
}

Level HexEditor::newLevel() const {
    hex::Level level{.info = newLevelInfo(tr("New hex level").toStdString()),
                     .goal = {.tiles = 10},
                     .queue = {{0, 0, 0, 0}, {0, 0, 1, 1}, {0, 0, 0, 0}, {1, 1, 1}, {1, 1, 0}, {1, 1, 1}}};
    for (const hex::Coord at : hex::hexagon(2)) level.cells.push_back({at});
    return level;
}

std::unique_ptr<Surface> HexEditor::newSurface(LevelContext& context) const {
    return std::make_unique<HexSurface>(context);
}

std::vector<BoardCommand> HexEditor::commands() const {
    using hex::Coord;
    std::vector<BoardCommand> all;
    for (const hex::ShapePreset& preset : hex::shapePresets()) {
        const auto reshape = [cells = preset.cells](Level& level, const Parts& /*selected*/) {
            hex::reshape(std::get<hex::Level>(level), cells);
        };
        all.push_back({.text = QString::fromUtf8(preset.name), .change = reshape, .submenu = tr("Shape")});
    }
    using Map = Coord (*)(Coord);
    const auto addTransform = [&](const QString& text, const char* keys, Map pointy, Map flat) {
        const auto transform = [pointy, flat](Level& level, const Parts& /*selected*/) {
            auto& board = std::get<hex::Level>(level);
            hex::transform(board, board.flatTop ? flat : pointy);
        };
        all.push_back({text, QKeySequence(keys), transform, BoardCommand::Selection::Dropped});
    };
    const Map turnedLeft = [](Coord cell) { return Coord{cell.q + cell.r, -cell.q}; };
    addTransform(tr("Rotate Right"), "Z", hex::turned, hex::turned);
    addTransform(tr("Rotate Left"), "Shift+Z", turnedLeft, turnedLeft);
    addTransform(tr("Mirror Left to Right"), "X", hex::mirrored,
                 [](Coord cell) { return Coord{-cell.q, cell.q + cell.r}; });
    addTransform(
        tr("Mirror Top to Bottom"), "Y", [](Coord cell) { return Coord{cell.q + cell.r, -cell.r}; },
        [](Coord cell) { return Coord{cell.q, -cell.q - cell.r}; });
    return all;
}

}  // namespace sw
