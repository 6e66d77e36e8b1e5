#include "motion/stage.h"

#include <algorithm>
#include <cmath>

namespace sw::motion {
namespace {

constexpr float kHexTileHeight = 0.2F;
constexpr float kSortTileHeight = 0.62F;
constexpr float kPileSpacing = 2.3F;
constexpr float kTrayGap = 3.0F;
constexpr float kShadowPerHeight = 1.6F;

void addRow(std::vector<Vec3>& feet, int count, float z) {
    for (int column = 0; column < count; ++column) {
        feet.push_back({kPileSpacing * static_cast<float>(2 * column - count + 1) / 2, 0, z});
    }
}

void center(std::vector<Vec3>& feet) {
    if (feet.empty()) return;
    const auto [left, right] = std::ranges::minmax(feet, {}, &Vec3::x);
    const auto [back, front] = std::ranges::minmax(feet, {}, &Vec3::z);
    for (Vec3& foot : feet) foot = {foot.x - (left.x + right.x) / 2, 0, foot.z - (back.z + front.z) / 2};
}

}  // namespace

Stage::Stage(const Board& board) : tileHeight(board.asHex() ? kHexTileHeight : kSortTileHeight) {
    if (const hex::Board* game = board.asHex()) {
        for (const hex::Coord cell : game->layout().coords) {
            const hex::Point point = hex::centerOf(cell);
            feet.push_back({static_cast<float>(point.x), 0, static_cast<float>(point.y)});
        }
        center(feet);
        addRow(feet, game->tray().size(), (feet.empty() ? 0 : feet.back().z) + kTrayGap);
    } else if (const std::vector<sort::Pile>& piles = board.asSort()->piles(); !piles.empty()) {
        const int count = board.asSort()->size();
        const int rows = count <= 5 ? 1 : static_cast<int>(std::lround(std::sqrt(count / 3.0) + 0.25));
        const int perRow = (count + rows - 1) / rows;
        // Far enough apart that a full row does not hide the one behind it.
        const float depth =
            kPileSpacing + static_cast<float>(std::ranges::max(piles, {}, &sort::Pile::capacity).capacity) *
                               tileHeight * kShadowPerHeight;
        for (int row = 0; row * perRow < count; ++row) {
            addRow(feet, std::min(perRow, count - row * perRow), static_cast<float>(row) * depth);
        }
    }
    center(feet);
}

Vec3 Stage::placeOf(int pile, int below) const {
    return {feet[pile].x, (static_cast<float>(below) + 0.5F) * tileHeight, feet[pile].z};
}

}  // namespace sw::motion
