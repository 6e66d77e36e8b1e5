#include "games/sort/rules/stage.h"

#include <algorithm>
#include <cmath>

#include "games/sort/rules/mechanic.h"
#include "games/sort/rules/presets.h"

namespace sw::sort {
namespace {

constexpr float kItemSize = 1.7F;
constexpr float kTubeSpacing = 2.8F;

constexpr float kBranchGap = 1.4F;

float lengthOfLongest(const Board& board, float step) {
    return step * static_cast<float>(std::ranges::max(board.piles(), {}, &Pile::capacity).capacity);
}

int completionsOn(const Board& board) {
    const auto counts = [](const Pile& pile) { return !pile.isShut && pile.isComplete(); };
    return board.cleared() + static_cast<int>(std::ranges::count_if(board.piles(), counts));
}

void addRows(motion::Stage& stage, const Board& board) {
    const bool isLiquid = stage.piece == motion::Piece::Liquid;
    const float step = isLiquid ? 1.55F : stage.piece == motion::Piece::Nut ? 1.15F : kItemSize;
    const float rowHeight = lengthOfLongest(board, step) * (isLiquid ? motion::kBottleHeight : 1) + 4.2F;
    const std::vector<int> rows = shownRows(board.piles());
    for (std::size_t row = 0; row < rows.size(); ++row) {
        for (int column = 0; column < rows[row]; ++column) {
            stage.add(
                board,
                {motion::centered(column, rows[row], kTubeSpacing), -static_cast<float>(row) * rowHeight, 0},
                {0, step, 0}, board.piles()[stage.size()].capacity);
        }
    }
}

/// From the left and the right in turn. The bottom item sits by the trunk.
void addBranches(motion::Stage& stage, const Board& board) {
    const float reach = lengthOfLongest(board, kItemSize) + kBranchGap;
    // Few branches spread out over the screen.
    const float spacing = std::clamp(6 * reach / static_cast<float>(board.size()), 3.3F, 7.0F);
    for (int index = 0; index < board.size(); ++index) {
        const float inward = index % 2 == 0 ? 1 : -1;
        stage.add(board, {-inward * reach, -static_cast<float>(index) * spacing / 2, 0},
                  {inward * kItemSize, 0, 0}, board.piles()[index].capacity);
    }
}

}  // namespace

motion::Stage stageOf(const Board& board, Skin skin) {
    using enum motion::Piece;
    motion::Stage stage{.piece = std::array{Ball, Bird, Liquid, Nut}.at(static_cast<std::size_t>(skin)),
                        .marks = withLocksCountedDown(marksOn(board), completionsOn(board)),
                        .dropsClearedPiles = board.rules().completed == CompletedRule::Leaves,
                        .corksCompletePiles = board.rules().completed == CompletedRule::Seals};
    skin == Skin::Birds ? addBranches(stage, board) : addRows(stage, board);
    return stage;
}

std::vector<int> shownRows(std::span<const Pile> piles) {
    if (std::vector<int> rows = authoredRows(piles); !rows.empty()) return rows;
    constexpr int kMostInOneRow = 5;
    // Of a board that fills a phone, in places.
    constexpr double kHeightOverWidth = 2.35;
    const double rowHeight = std::ranges::max(piles, {}, &Pile::capacity).capacity + 2;
    const auto count = static_cast<int>(piles.size());
    if (count <= kMostInOneRow) return {count};
    return evenRows(
        count, std::max(1, static_cast<int>(std::lround(std::sqrt(count * kHeightOverWidth / rowHeight)))));
}

std::optional<Skin> skinOfPreset(const Board& board) {
    const auto preset = std::ranges::find(kRulePresets, board.rules(), &RulePreset::rules);
    return preset == kRulePresets.end() ? std::nullopt : preset->skin;
}

}  // namespace sw::sort
