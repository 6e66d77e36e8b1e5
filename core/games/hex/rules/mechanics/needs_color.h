#pragma once

#include <fmt/format.h>

#include "games/hex/rules/mechanic.h"
#include "games/hex/rules/tile_counts.h"

namespace sw::hex {

inline constexpr std::array<GlyphLine, 3> kCrackShape{
    {{-0.3F, 0.9F, 0.3F, 0.25F}, {0.3F, 0.25F, -0.3F, -0.25F}, {-0.3F, -0.25F, 0.3F, -0.9F}}};

inline void findColorsThatNeverClear(const Level& level, Problems& problems) {
    std::map<ColorId, std::optional<int>> tiles;
    for (const Cell& cell : level.cells) {
        for (const Entry& entry : entriesIn(cell.values, "needs")) {
            const ColorId color = colorOfValue(entry.number);
            if (!tiles.contains(color)) tiles[color] = tilesEverDealt(level, color);
            if (!tiles[color] || *tiles[color] / level.rules.clearAt >= cell.strength) continue;
            problems.push_back(
                {Severity::Warning,
                 "obstacle-never-breaks",
                 fmt::format(
                     "The {} on cell ({}, {}) needs {} clear{} of {}, and the level has only {} such tiles.",
                     spell(cell.blocker), cell.at.q, cell.at.r, cell.strength, cell.strength == 1 ? "" : "s",
                     level.info.palette.name(color), *tiles[color]),
                 {cell.at}});
        }
    }
}

/// Wood and ice heed it as they crack.
inline constexpr Mechanic kNeedsColor{
    .property = {.key = "needs",
                 .label = "Cracked by",
                 .tip = "Only clears of this color take a layer off its wood or ice",
                 .lesson = "Wood or ice with a color mark cracks only when you clear that color beside it.",
                 .type = Property::Type::Color,
                 .glyph = kCrackShape,
                 .tool = {"Colored Obstacle", "C", "Lets only the brush's color crack wood or ice"}},
    .inPlay = [](const Field& field,
                 int cell) { return field.isOpen(cell) ? 0 : valueOfColor(field.layout().needs[cell]); },
    .conflictWith = [](const Cell& cell, const Property& /*property*/) -> std::string {
        return cell.blocker == Blocker::Wood || cell.blocker == Blocker::Ice
                   ? ""
                   : "only wood or ice can need a color";
    },
    .findProblems = findColorsThatNeverClear,
};

}  // namespace sw::hex
