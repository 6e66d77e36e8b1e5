#pragma once

#include <algorithm>
#include <limits>
#include <unordered_set>

#include "base/game.h"
#include "search/solve_result.h"

namespace sw {

/// A beam search on the reference rules that assumes nothing of them. While it has dropped no position it is
/// a breadth-first search, and only then does it prove anything. `evaluate` rates a board; higher is better.
template <Game Board, class Evaluate>
class GenericBeam {
public:
    GenericBeam(const Board& start, std::size_t width, const Budget& budget, Evaluate evaluate,
                SolveResult& result)
        : width_(width),
          budget_(budget),
          evaluate_(evaluate),
          result_(result),
          boards_{start},
          trial_(start),
          seen_{start.key()},
          bytesPerKey_(seen_.begin()->size() + kKeyOverhead) {}

    void run() {
        while (!boards_.empty() && result_.limit == Limit::None) {
            const int moves = static_cast<int>(trail_.size()) + 1;
            if (moves >= result_.moves().value_or(std::numeric_limits<int>::max())) break;
            if (isExhaustive_) result_.lowerBound = std::max(result_.lowerBound, moves);
            if (trail_.size() > kDepthPerWidth * width_) return;
            if (findsAWin()) break;
            keepTheBest();
        }
        if (isExhaustive_ && result_.limit == Limit::None) result_.markExhausted();
    }

private:
    /// A dealt game may never end, so a beam gives up at a depth that grows with its width.
    static constexpr std::size_t kDepthPerWidth = 2000;
    static constexpr std::size_t kKeyOverhead = 120;

    struct Step {
        std::size_t parent = 0;
        Board::Move move;
        std::int64_t score = 0;
    };

    bool isOverBudget(std::size_t moreBoards) {
        result_.limit = budget_.exceededBy((boards_.size() + moreBoards) * trial_.bytes() +
                                               seen_.size() * (bytesPerKey_ + sizeof(Step)) +
                                               2 * candidates_.capacity() * sizeof(Step),
                                           result_.expanded);
        return result_.limit != Limit::None;
    }

    const Board& after(const Step& step) {
        trial_ = boards_[step.parent];
        trial_.play(step.move);
        return trial_;
    }

    bool findsAWin() {
        candidates_.clear();
        std::vector<typename Board::Move> moves;
        for (std::size_t parent = 0; parent < boards_.size() && !isOverBudget(0); ++parent) {
            ++result_.expanded;
            boards_[parent].listMoves(moves);
            for (const auto move : moves) {
                const Status status = after({parent, move}).status();
                if (status == Status::Playing) candidates_.push_back({parent, move, evaluate_(trial_)});
                if (status != Status::Won) continue;
                recordWin({parent, move});
                return true;
            }
        }
        return false;
    }

    void keepTheBest() {
        // Stable, so that every platform keeps the same boards.
        if (candidates_.size() > width_) std::ranges::stable_sort(candidates_, std::greater(), &Step::score);
        std::vector<Board> kept;
        std::vector<Step>& steps = trail_.emplace_back();
        for (const Step& step : candidates_) {
            if (result_.limit != Limit::None || isOverBudget(kept.size())) break;
            if (!seen_.insert(after(step).key()).second) continue;
            if (kept.size() == width_) {
                isExhaustive_ = false;
                break;
            }
            kept.push_back(trial_);
            steps.push_back(step);
        }
        boards_ = std::move(kept);
    }

    void recordWin(Step step) {
        result_.status = SolveStatus::Solved;
        result_.solution.resize(trail_.size() + 1);
        for (std::size_t depth = result_.solution.size(); depth-- > 0;) {
            result_.solution[depth] = step.move;
            if (depth > 0) step = trail_[depth - 1][step.parent];
        }
    }

    std::size_t width_;
    const Budget& budget_;
    Evaluate evaluate_;
    SolveResult& result_;
    std::vector<Board> boards_;
    Board trial_;
    std::unordered_set<std::string> seen_;
    std::size_t bytesPerKey_;
    std::vector<Step> candidates_;
    /// For each depth, how each of its boards came about.
    std::vector<std::vector<Step>> trail_;
    bool isExhaustive_ = true;
};

/// Improves on `known` with ever wider beams, from a board that is still in play.
template <Game Board, class Evaluate>
SolveResult solveGeneric(const Board& board, SolveResult known, const Budget& budget,
                         const SolveProgress& progress, Evaluate evaluate) {
    constexpr std::size_t kWidening = 6;
    known.lowerBound = 1;
    for (std::size_t width = 1; !known.isProven() && known.limit == Limit::None; width *= kWidening) {
        const std::pair before(known.moves(), known.lowerBound);
        GenericBeam(board, width, budget, evaluate, known).run();
        if (known.moves() == known.lowerBound) known.markExhausted();
        if (progress && before != std::pair(known.moves(), known.lowerBound)) progress(known);
    }
    return known;
}

}  // namespace sw
