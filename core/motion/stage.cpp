#include "motion/stage.h"

#include <algorithm>
#include <cmath>

namespace sw::motion {
namespace {

constexpr Vec3 kTileStep{0, 0.2F, 0};
constexpr int kMostTilesInView = 12;
constexpr float kSlotSpacing = 2.6F;
constexpr float kTrayGap = 3.6F;
constexpr float kItemSize = 1.7F;
constexpr float kTubeSpacing = 2.8F;
constexpr float kBranchSpacing = 3.3F;
constexpr float kBranchGap = 1.4F;
/// The width over the height that a board should have.
constexpr float kAspect = 0.7F;

float centered(int index, int count, float spacing) {
    return spacing * static_cast<float>(2 * index - count + 1) / 2;
}

std::vector<Stage::Pile> cellsAndTray(const hex::Board& board, hex::Tops tops) {
    std::vector<Stage::Pile> piles;
    const int room = std::min(board.layout().rules.clearAt, kMostTilesInView);
    for (const hex::Coord cell : board.layout().coords) {
        const hex::Point point = hex::shownAt(hex::centerOf(cell), tops);
        piles.push_back({{static_cast<float>(point.x), 0, static_cast<float>(point.y)}, kTileStep, room});
    }
    const auto [left, right] =
        std::ranges::minmax(piles, {}, [](const Stage::Pile& pile) { return pile.foot.x; });
    const Stage::Pile nearest =
        std::ranges::max(piles, {}, [](const Stage::Pile& pile) { return pile.foot.z; });
    const Vec3 middle{(left.foot.x + right.foot.x) / 2, 0, nearest.foot.z + kTrayGap};
    for (int slot = 0; slot < board.tray().size(); ++slot) {
        piles.push_back({middle + Vec3{centered(slot, board.tray().size(), kSlotSpacing)}, kTileStep, room});
    }
    return piles;
}

float lengthOfLongest(const sort::Board& board) {
    return kItemSize *
           static_cast<float>(std::ranges::max(board.piles(), {}, &sort::Pile::capacity).capacity);
}

std::vector<Stage::Pile> tubesInRows(const sort::Board& board) {
    const float rowHeight = lengthOfLongest(board) + 2 * kItemSize;
    const float bestRows = std::sqrt(static_cast<float>(board.size()) * kTubeSpacing / rowHeight / kAspect);
    std::vector<int> rows = sort::authoredRows(board.piles());
    if (rows.empty()) rows = sort::evenRows(board.size(), std::max(1, static_cast<int>(bestRows + 0.3F)));
    std::vector<Stage::Pile> piles;
    for (std::size_t row = 0; row < rows.size(); ++row) {
        for (int column = 0; column < rows[row]; ++column) {
            piles.push_back(
                {{centered(column, rows[row], kTubeSpacing), -static_cast<float>(row) * rowHeight, 0},
                 {0, kItemSize, 0},
                 board.piles()[piles.size()].capacity});
        }
    }
    return piles;
}

/// From the left and the right in turn. The bottom item sits by the trunk.
std::vector<Stage::Pile> branches(const sort::Board& board) {
    const float reach = lengthOfLongest(board) + kBranchGap;
    std::vector<Stage::Pile> piles;
    for (int index = 0; index < board.size(); ++index) {
        const float inward = index % 2 == 0 ? 1 : -1;
        piles.push_back({{-inward * reach, -static_cast<float>(index) * kBranchSpacing / 2, 0},
                         {inward * kItemSize, 0, 0},
                         board.piles()[index].capacity});
    }
    return piles;
}

}  // namespace

Stage::Stage(const Board& board, Skin skin, hex::Tops hexTops) : tops(hexTops) {
    if (board.as<hex::Board>()) {
        piles = cellsAndTray(*board.as<hex::Board>(), tops);
    } else {
        piece = skin == Skin::Balls ? Piece::Ball : Piece::Bird;
        piles =
            piece == Piece::Ball ? tubesInRows(*board.as<sort::Board>()) : branches(*board.as<sort::Board>());
    }
}

}  // namespace sw::motion
