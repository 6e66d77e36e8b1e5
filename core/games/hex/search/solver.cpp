// A beam search, run again and again at a greater width. While a beam has dropped no position it is
// a breadth-first search, so on a small level the same code gives a proof.

#include "games/hex/search/solver.h"

#include <algorithm>
#include <limits>
#include <string>
#include <unordered_set>

#include "base/random.h"
#include "games/hex/search/color_bound.h"
#include "games/hex/search/evaluate.h"
#include "games/hex/search/tile_bound.h"
#include "search/generic_solver.h"

namespace sw::hex {
namespace {

constexpr std::size_t kWidening = 3;
constexpr std::size_t kWidthBeforeWhims = 27;
/// On a smaller board, the time is better spent on a proof.
constexpr int kCellsForWhims = 30;
constexpr std::size_t kCandidatesBetweenChecks = 256;
/// A dealt game may never end, so a beam gives up at a depth that grows with its width.
constexpr std::size_t kDepthPerWidth = 2000;

bool repeatsEarlierSlot(const StackArray& tray, int slot) {
    for (int earlier = 0; earlier < slot; ++earlier) {
        if (std::ranges::equal(tray[earlier], tray[slot])) return true;
    }
    return false;
}

/// Makes a beam judge boards a little otherwise than the last one did.
struct Whim {
    int perBuriedRun = 0;
    int perClearedTile = 0;
    /// Up to so much is added at random.
    int noise = 0;
};

class Beam {
public:
    Beam(const Board& start, const TileBound& tileBound, std::size_t width, const Budget& budget,
         SolveResult& result, Whim whim = {})
        : whim_(whim),
          random_(result.expanded),
          tileBound_(tileBound),
          colorBound_(start.layout()),
          width_(width),
          budget_(budget),
          result_(result),
          boards_{start},
          trial_(start),
          trialField_(start.field()),
          boardBytes_(start.bytes()) {}

    /// Whether it found a shorter win than the result had.
    bool run() {
        while (!boards_.empty() && result_.limit == Limit::None) {
            const int depth = static_cast<int>(trail_.size());
            if (isExhaustive_)
                result_.lowerBound = std::max(result_.lowerBound, std::min(depth + 1, toBeat()));
            if (depth + 1 >= toBeat()) break;
            if (trail_.size() > kDepthPerWidth * width_) return false;
            if (const std::optional<Placement> win = tryAllMoves()) {
                recordWin(*win);
                if (isExhaustive_) result_.markExhausted();
                return true;
            }
            keepTheBest();
        }
        if (isExhaustive_ && result_.limit == Limit::None) result_.markExhausted();
        return false;
    }

private:
    struct Placement {
        std::uint32_t parent;
        std::uint16_t slot;
        std::uint16_t cell;
    };

    struct Candidate {
        std::int64_t score;
        Placement placement;
    };

    int toBeat() const { return result_.moves().value_or(kMaxCount); }

    int noise() { return whim_.noise > 0 ? random_.below(whim_.noise) : 0; }

    std::int64_t scoreOf(const Field& field) const {
        std::int64_t score = evaluate(field) + std::int64_t{whim_.perClearedTile} * field.cleared();
        for (int cell = 0; whim_.perBuriedRun != 0 && cell < field.layout().cellCount(); ++cell)
            score += whim_.perBuriedRun * std::max<std::int64_t>(0, std::ssize(field.stack(cell)) - 1);
        return score;
    }

    bool isOverBudget(std::size_t moreBoards) {
        result_.limit = budget_.exceededBy((boards_.size() + moreBoards) * boardBytes_ + trailBytes_ +
                                               2 * candidates_.capacity() * sizeof(Candidate),
                                           result_.expanded);
        return result_.limit != Limit::None;
    }

    void play(Placement placement) {
        trial_ = boards_[placement.parent];
        trial_.putDown(placement.slot, placement.cell);
    }

    std::optional<Placement> tryAllMoves() {
        candidates_.clear();
        std::optional<Placement> win;
        for (std::uint32_t parent = 0; parent < boards_.size() && !win; ++parent) {
            ++result_.expanded;
            const Board& board = boards_[parent];
            const std::int64_t before = scoreOf(board.field());
            for (std::uint16_t slot = 0; slot < board.tray().size() && !win; ++slot) {
                if (board.tray()[slot].empty() || repeatsEarlierSlot(board.tray(), slot)) continue;
                if (isOverBudget(0)) return std::nullopt;
                board.field().freeCells().forEach([&](int cell) {
                    const Placement placement{parent, slot, static_cast<std::uint16_t>(cell)};
                    if (!win && wins(placement, before)) win = placement;
                });
            }
        }
        return win;
    }

    /// Keeps a placement that does not win as a candidate. Dealing waits until it is among the best.
    bool wins(Placement placement, std::int64_t scoreBefore) {
        const Field& field = boards_[placement.parent].field();
        const Runs stack = boards_[placement.parent].tray()[placement.slot];
        if (!field.mayCascade(placement.cell, stack)) {
            candidates_.push_back({scoreBefore + evaluateQuietPlacement(field, placement.cell, stack) +
                                       whim_.perBuriedRun * (std::ssize(stack) - 1) + noise(),
                                   placement});
            return false;
        }
        trialField_ = field;
        trialField_.place(placement.cell, stack);
        candidates_.push_back({scoreOf(trialField_) + noise(), placement});
        return trialField_.meetsGoal();
    }

    bool mayLeadToAShorterWin(const Board& board) const {
        const std::optional<int> needed =
            board.status() == Status::Playing ? tileBound_.movesNeeded(board) : std::nullopt;
        return needed && std::ssize(trail_) + *needed < toBeat() &&
               colorBound_.allows(board, toBeat() - 1 - static_cast<int>(trail_.size()));
    }

    void keepTheBest() {
        // A total order, so that every platform keeps the same boards.
        const auto isWorse = [](const Candidate& a, const Candidate& b) {
            return std::tie(a.score, b.placement.parent, b.placement.slot, b.placement.cell) <
                   std::tie(b.score, a.placement.parent, a.placement.slot, a.placement.cell);
        };
        std::ranges::make_heap(candidates_, isWorse);
        std::vector<Board> kept;
        std::vector<Placement>& placements = trail_.emplace_back();
        std::unordered_set<std::string> seen;
        for (; !candidates_.empty() && result_.limit == Limit::None; candidates_.pop_back()) {
            std::ranges::pop_heap(candidates_, isWorse);
            play(candidates_.back().placement);
            if (!mayLeadToAShorterWin(trial_) || !seen.insert(trial_.key()).second) {
                // Most candidates may go this way, each at the cost of a move.
                if (candidates_.size() % kCandidatesBetweenChecks == 0 && isOverBudget(kept.size()))
                    isExhaustive_ = false;
                continue;
            }
            if (kept.size() == width_ || isOverBudget(kept.size())) {
                isExhaustive_ = false;
                break;
            }
            kept.push_back(trial_);
            placements.push_back(candidates_.back().placement);
        }
        trailBytes_ += placements.capacity() * sizeof(Placement);
        boards_ = std::move(kept);
    }

    void recordWin(Placement placement) {
        Line line(trail_.size() + 1);
        for (std::size_t depth = line.size(); depth-- > 0;) {
            line[depth] = Move{placement.slot, trial_.layout().coords[placement.cell]};
            if (depth > 0) placement = trail_[depth - 1][placement.parent];
        }
        result_.status = SolveStatus::Solved;
        result_.solution = std::move(line);
    }

    Whim whim_;
    Random random_;
    const TileBound& tileBound_;
    ColorBound colorBound_;
    std::size_t width_;
    const Budget& budget_;
    SolveResult& result_;
    std::vector<Board> boards_;
    Board trial_;
    Field trialField_;
    std::vector<Candidate> candidates_;
    /// For each depth, how each of its boards came about.
    std::vector<std::vector<Placement>> trail_;
    std::size_t boardBytes_;
    std::size_t trailBytes_ = 0;
    bool isExhaustive_ = true;
};

/// A tight queue may need a clear to be put off, which a wide beam finds late. Many narrow ones that care
/// less for clears find it sooner.
bool findsAWinOnAWhim(const Board& board, const TileBound& tileBound, const Budget& budget,
                      SolveResult& result) {
    constexpr std::size_t kWidth = 6;
    constexpr std::uint64_t kPositions = 6000;
    Random random(1);
    for (const std::uint64_t end = result.expanded + kPositions;
         result.expanded < end && !result.isProven() && result.limit == Limit::None;) {
        const Whim whim{-random.below(100), -random.below(30), 60};
        if (Beam(board, tileBound, kWidth, budget, result, whim).run()) return true;
    }
    return false;
}

}  // namespace

SolveResult solve(const Board& board, SolveResult known, const Budget& budget,
                  const SolveProgress& progress) {
    if (!covers(kCountable, board.features()))
        return solveGeneric(board, std::move(known), budget, progress,
                            [](const Board& each) { return evaluate(each.field()); });
    const TileBound tileBound(board.layout());
    const std::optional<int> needed = tileBound.movesNeeded(board);
    if (!needed) return {.status = SolveStatus::Unsolvable, .reason = "too few tiles are left for the goal"};

    SolveResult result = std::move(known);
    result.lowerBound = *needed;
    const ColorBound colorBound(board.layout());
    if (!colorBound.allows(board, kMaxCount))
        return {.status = SolveStatus::Unsolvable, .reason = "too few tiles can clear, color by color"};
    while (!colorBound.allows(board, result.lowerBound)) ++result.lowerBound;
    if (progress && result.hasWin()) progress(result);
    for (std::size_t width = 1; !result.isProven() && result.limit == Limit::None; width *= kWidening) {
        const int boundBefore = result.lowerBound;
        bool improved = Beam(board, tileBound, width, budget, result).run();
        if (width == kWidthBeforeWhims && !result.hasWin() && board.layout().tiers.empty() &&
            board.places() >= kCellsForWhims)
            improved = findsAWinOnAWhim(board, tileBound, budget, result);
        if (result.moves() == result.lowerBound) result.markExhausted();
        if (progress && (improved || result.lowerBound > boundBefore)) progress(result);
    }
    return result;
}

}  // namespace sw::hex
