#include "games/hex/window/editor.h"

#include "games/hex/author/board_edits.h"
#include "games/hex/window/board_map.h"
#include "games/hex/window/fairness_chart.h"
#include "games/hex/window/surface.h"
#include "pack/document/new_level.h"
#include "window/context/heatmap.h"
#include "window/design/solver/line_strip.h"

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

QList<QWidget*> HexEditor::newCharts(LevelContext& context) const {
    using enum BoardMap::Measure;
    return {new BoardMap(context, Clears), new BoardMap(context, Clogs), new FairnessChart(context)};
}

LinePlot HexEditor::plotLine(LevelContext& context) const {
    LinePlot plot{.bands = {{tr("clearing"), look::heat(1)},
                            {tr("merging"), look::heat(0.5)},
                            {tr("other legal"), look::heat(0)}}};
    plot.legend = plot.bands;
    plot.legend.push_back({tr("share of cells free (line)"), look::kText});
    const auto cells = static_cast<double>(context.levelAs<hex::Level>()->cells.size());
    for (const hex::TurnBranching& turn : context.heatmap().lineAnalyzer().turns()) {
        const int merging = std::max(turn.merging - turn.clearing, 0);
        plot.bars.push_back({{turn.clearing, merging, turn.legal - turn.clearing - merging},
                             tr("%1 legal, %2 merging, %3 clearing; %4")
                                 .arg(turn.legal)
                                 .arg(turn.merging)
                                 .arg(turn.clearing)
                                 .arg(look::counted(turn.freeCells, look::Unit::FreeCell))});
        plot.curve.push_back(turn.freeCells / cells);
    }
    return plot;
}

}  // namespace sw
