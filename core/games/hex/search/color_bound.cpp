#include "games/hex/search/color_bound.h"

namespace sw::hex {
namespace {

/// Under these, tiles leave only by a clear of one color, and are uncovered only by a merge or a clear.
constexpr std::array<std::string_view, 18> kCountableByColor{
    "flow",      "pull", "gather", "ranked",    "settled",      "eachMerge",
    "whenEmpty", "each", "topRun", "pureStack", "breadthFirst", "depthFirst",
    "wood",      "ice",  "lock",   "ad",        "needs",        "grass"};
/// Past these, trying takes longer than it saves.
constexpr std::size_t kLongestQueue = 200;
constexpr int kLargestTray = 5;

}  // namespace

ColorBound::ColorBound(const Layout& layout)
    : applies_(layout.tiers.empty() && layout.queue.size() <= kLongestQueue &&
               layout.rules.traySize <= kLargestTray && covers(kCountableByColor, layout.features)) {}

bool ColorBound::allows(const Board& board, int moves) const {
    if (!applies_) return true;
    const Layout& layout = board.layout();
    stacks_.clear();
    for (int cell = 0; cell < layout.cellCount(); ++cell) {
        if (!board.field().stack(cell).empty()) stacks_.push_back(board.field().stack(cell));
    }
    const std::size_t onBoard = stacks_.size();
    std::array<Runs, kLargestTray> tray;
    std::size_t waiting = 0;
    for (int slot = 0; slot < board.tray().size(); ++slot) {
        if (!board.tray()[slot].empty()) tray.at(waiting++) = board.tray()[slot];
    }
    const bool refillsEach = layout.rules.refill == RefillRule::Each;
    auto next = layout.queue.begin() + board.dealer().queuePosition();
    while (waiting > 0 && (refillsEach || std::cmp_greater_equal(moves, waiting))) {
        stacks_.insert(stacks_.end(), tray.begin(), tray.begin() + static_cast<std::ptrdiff_t>(waiting));
        moves -= static_cast<int>(waiting);
        // With a refill after each move, any stack that has been dealt by then may have been placed.
        if (refillsEach) {
            stacks_.insert(
                stacks_.end(), next,
                next + std::min<std::ptrdiff_t>(moves + static_cast<int>(stacks_.size() - onBoard) - 1,
                                                layout.queue.end() - next));
            return allowsWith(board.field());
        }
        for (waiting = 0; next != layout.queue.end() && std::cmp_less(waiting, layout.rules.traySize);)
            tray.at(waiting++) = *next++;
    }
    return allowsWithSomeOf(board.field(), std::span(tray).first(waiting),
                            std::min(moves, static_cast<int>(waiting)));
}

bool ColorBound::allowsWithSomeOf(const Field& field, std::span<const Runs> tray, int count) const {
    if (count == 0) return allowsWith(field);
    for (std::size_t first = 0; first + count <= tray.size(); ++first) {
        stacks_.push_back(tray[first]);
        if (allowsWithSomeOf(field, tray.subspan(first + 1), count - 1)) return true;
        stacks_.pop_back();
    }
    return false;
}

bool ColorBound::allowsWith(const Field& field) const {
    const Layout& layout = field.layout();
    std::array<int, kMaxColors> tiles{};
    std::array<int, kMaxColors> runs{};
    for (const Runs stack : stacks_) {
        for (const Run run : stack) {
            tiles[run.color] += run.count;
            ++runs[run.color];
        }
    }
    const auto isLeftOver = [&](ColorId color) { return tiles[color] < layout.rules.clearAt; };
    // The only run of a color that cannot clear never moves.
    for (const Runs stack : stacks_) {
        auto lid = std::find_if(stack.rbegin(), stack.rend(),
                                [&](Run run) { return runs[run.color] == 1 && isLeftOver(run.color); });
        if (lid == stack.rend()) continue;
        while (++lid != stack.rend()) {
            tiles[lid->color] -= lid->count;
            --runs[lid->color];
        }
    }
    const auto clearable = [&](ColorId color) { return isLeftOver(color) ? 0 : tiles[color]; };
    int all = field.cleared();
    for (int color = 0; color < kMaxColors; ++color) all += clearable(static_cast<ColorId>(color));
    return all >= layout.goal.tiles && std::ranges::all_of(layout.goal.colors, [&](const auto& need) {
               return field.cleared(need.first) + clearable(need.first) >= need.second;
           });
}

}  // namespace sw::hex
