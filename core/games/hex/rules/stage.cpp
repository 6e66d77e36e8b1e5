#include "games/hex/rules/stage.h"

#include <algorithm>

#include "games/hex/rules/mechanic.h"

namespace sw::hex {
namespace {

motion::GoalParts partsOfTheGoal(const Field& field) {
    const Layout& layout = field.layout();
    motion::GoalParts parts;
    if (layout.goal.needsOnlyTiles()) return parts;
    const auto add = [&](std::string_view label, int done, int needed, ColorId color = kNoColor) {
        if (needed > 0) parts.push_back({label, color, std::min(done, needed), needed});
    };
    add("tiles", field.cleared(), layout.goal.tiles);
    for (const auto& [color, needed] : layout.goal.colors) add({}, field.cleared(color), needed, color);
    add("points", field.points(), layout.goal.points);
    for (const Obstacle obstacle : {Wood, Ice, Grass})
        add(kObstacleNames[obstacle], field.freed()[obstacle],
            (layout.goal.obstacles ? layout.obstacles : layout.goal.freed)[obstacle]);
    return parts;
}

}  // namespace

motion::Stage stageOf(const Board& board, Skin /*skin*/) {
    constexpr motion::Vec3 kTileStep{0, 0.2F, 0};
    constexpr int kMostTilesInView = 12;
    constexpr float kSlotSpacing = 2.6F;
    constexpr float kTrayGap = 3.6F;

    const Layout& layout = board.layout();
    motion::Stage stage{.marks = withLocksCountedDown(marksOn(board), board.cleared()),
                        .firstSource = board.places(),
                        .hasFlatTops = layout.tops == Tops::Flat,
                        .goal = partsOfTheGoal(board.field())};
    const int room = std::min(layout.rules.clearAt, kMostTilesInView);
    std::vector<motion::Vec3> feet;
    for (const Coord cell : layout.coords) {
        const Point point = shownAt(centerOf(cell), layout.tops);
        feet.push_back({static_cast<float>(point.x), 0, static_cast<float>(point.y)});
        stage.add(board, feet.back(), kTileStep, room);
    }
    const auto [left, right] = std::ranges::minmax(feet, {}, &motion::Vec3::x);
    const motion::Vec3 middle{(left.x + right.x) / 2, 0,
                              std::ranges::max(feet, {}, &motion::Vec3::z).z + kTrayGap};
    for (int slot = 0; slot < board.traySize(); ++slot)
        stage.add(board, middle + motion::Vec3{motion::centered(slot, board.traySize(), kSlotSpacing)},
                  kTileStep, room);
    return stage;
}

}  // namespace sw::hex
