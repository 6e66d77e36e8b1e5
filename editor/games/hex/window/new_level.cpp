#include <numeric>

#include "games/hex/window/editor.h"
#include "window/widgets/form_dialog.h"
#include "window/widgets/property_editor.h"

namespace sw {

std::optional<Level> HexEditor::askForLevel(QWidget& parent, const Level* like, const Palette& colors) const {
    hex::Level board{.info = infoOf(newLevel())};
    int used = 3;
    int radius = 2;
    if (const auto* last = like ? &std::get<hex::Level>(*like) : nullptr) {
        board.rules = last->rules;
        board.flatTop = last->flatTop;
        used = std::clamp(last->info.palette.size(), 2, colors.size());
    }
    board.goal.tiles = 5 * std::min(board.rules.clearAt, kMaxStackTiles);
    FormDialog dialog(parent, tr("New Hex Level"), tr("Add"));
    dialog.addPart(new PropertyEditor([&](PropertyList& properties) {
        properties.count({tr("Colors"), tr("Those that are dealt")}, used, 2, colors.size());
        properties.count({tr("Rings"), tr("Of cells around the middle one")}, radius, 1, kMaxRadius);
        properties.count({tr("Goal"), tr("Tiles to clear")}, board.goal.tiles, 1, kMaxCount);
    }));
    if (like) dialog.addNote(tr("It takes the rules of the pack's nearest hex level."));
    if (dialog.exec() != QDialog::Accepted) return std::nullopt;

    board.info.palette = colors;
    for (const hex::Coord at : hex::hexagon(radius)) board.cells.push_back({at});
    hex::Tier& tier = board.spawn.emplace().tiers.emplace_back();
    tier.colors.resize(used);
    std::iota(tier.colors.begin(), tier.colors.end(), ColorId{0});
    Level level = std::move(board);
    dropUnusedColors(level);
    return level;
}

}  // namespace sw
