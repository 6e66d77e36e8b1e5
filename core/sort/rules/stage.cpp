#include "sort/rules/stage.h"

#include <algorithm>
#include <cmath>

#include "sort/rules/mechanic.h"

namespace sw::sort {
namespace {

constexpr float kItemSize = 1.7F;
constexpr float kTubeSpacing = 2.8F;
constexpr float kBranchSpacing = 3.3F;
constexpr float kBranchGap = 1.4F;
/// The width over the height that a board should have.
constexpr float kAspect = 0.7F;

float lengthOfLongest(const Board& board) {
    return kItemSize * static_cast<float>(std::ranges::max(board.piles(), {}, &Pile::capacity).capacity);
}

void addTubesInRows(motion::Stage& stage, const Board& board) {
    const float rowHeight = lengthOfLongest(board) + 2 * kItemSize;
    const float bestRows = std::sqrt(static_cast<float>(board.size()) * kTubeSpacing / rowHeight / kAspect);
    std::vector<int> rows = authoredRows(board.piles());
    if (rows.empty()) rows = evenRows(board.size(), std::max(1, static_cast<int>(bestRows + 0.3F)));
    for (std::size_t row = 0; row < rows.size(); ++row) {
        for (int column = 0; column < rows[row]; ++column) {
            stage.add(
                board,
                {motion::centered(column, rows[row], kTubeSpacing), -static_cast<float>(row) * rowHeight, 0},
                {0, kItemSize, 0}, board.piles()[stage.size()].capacity);
        }
    }
}

/// From the left and the right in turn. The bottom item sits by the trunk.
void addBranches(motion::Stage& stage, const Board& board) {
    const float reach = lengthOfLongest(board) + kBranchGap;
    for (int index = 0; index < board.size(); ++index) {
        const float inward = index % 2 == 0 ? 1 : -1;
        stage.add(board, {-inward * reach, -static_cast<float>(index) * kBranchSpacing / 2, 0},
                  {inward * kItemSize, 0, 0}, board.piles()[index].capacity);
    }
}

}  // namespace

motion::Stage stageOf(const Board& board, Skin skin) {
    motion::Stage stage{.piece = skin == Skin::Balls ? motion::Piece::Ball : motion::Piece::Bird,
                        .marks = marksOn(board),
                        .dropsClearedPiles = board.rules().completed == CompletedRule::Leaves,
                        .corksCompletePiles = board.rules().completed == CompletedRule::Seals};
    skin == Skin::Balls ? addTubesInRows(stage, board) : addBranches(stage, board);
    return stage;
}

}  // namespace sw::sort
