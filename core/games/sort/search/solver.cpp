// A* proves the optimum. Where that takes long, greedier scouts run beside it: their wins give an
// early answer, and let A* drop every position that cannot lead to a shorter one.

#include "games/sort/search/solver.h"

#include <optional>

#include "games/sort/rules/hints.h"
#include "games/sort/search/best_first.h"
#include "search/generic_solver.h"

namespace sw::sort {
namespace {

/// Positions looked at between two checks of the budget.
constexpr std::uint64_t kSlice = 2048;
/// Most small levels are proven within this many slices, and scouting would only slow them.
constexpr int kSlicesBeforeScouting = 48;
constexpr int kProofSlicesPerScoutSlice = 4;
constexpr int kFirstScoutPatience = 16;
constexpr std::array<Weights, 9> kScoutWeights{
    {{0, 0, 1}, {1, 1, 6}, {1, 4}, {1, 1, 2}, {1, 2}, {2, 2, 1}, {2, 3}, {4, 5}, {8, 9}}};

Line lineOf(const std::vector<Pour>& pours, const Catalog& catalog, std::vector<ContentId> lanes) {
    Line line;
    for (const Pour& pour : pours) {
        const int from = static_cast<int>(std::ranges::find(lanes, pour.from) - lanes.begin());
        int to = 0;
        while (to == from || lanes[to] != pour.to) ++to;
        line.insert(line.end(), catalog.rules().movesRuns() ? 1 : pour.count, Move{from, to});
        catalog.pour(lanes, from, to, pour.count);
    }
    return line;
}

template <class Packed>
class Solver {
public:
    Solver(const Catalog& catalog, const Board& board, SolveResult known, const SolveProgress& progress)
        : catalog_(catalog),
          bound_(catalog),
          preferred_(catalog),
          lanes_(catalog.encode(board)),
          start_(Packed::of(lanes_)),
          result_(std::move(known)),
          progress_(progress) {
        result_.lowerBound = std::max(1, bound_(start_));
        proof_.emplace(catalog_, bound_, preferred_, start_, Weights{});
    }

    SolveResult run(const Budget& budget) {
        for (std::int64_t slice = 0; !result_.isProven(); ++slice) {
            const bool scouts =
                slice >= (std::is_same_v<Packed, SmallPosition> ? kSlicesBeforeScouting : 1) &&
                (!result_.hasWin() ? slice % 2 == 0 : slice % (kProofSlicesPerScoutSlice + 1) == 0);
            if (proof_ && !scouts) {
                prove();
            } else {
                scout();
            }
            if (result_.moves() == result_.lowerBound) result_.markExhausted();
            if (!result_.isProven() && !staysWithin(budget)) break;
        }
        return result_;
    }

private:
    using Search = BestFirst<Packed>;

    Search::Outcome advance(Search& search) {
        const std::uint64_t before = search.expanded();
        const auto outcome = search.run(kSlice, result_.moves().value_or(std::numeric_limits<int>::max()));
        result_.expanded += search.expanded() - before;
        if (outcome == Search::Outcome::Won) {
            result_.status = SolveStatus::Solved;
            result_.solution = lineOf(search.winningPours(), catalog_, lanes_);
        }
        if (outcome == Search::Outcome::Exhausted && search.isComplete()) result_.markExhausted();
        return outcome;
    }

    void prove() {
        if (advance(*proof_) == Search::Outcome::Won) result_.markExhausted();
        if (result_.isProven() || proof_->frontier() <= result_.lowerBound) return;
        result_.lowerBound = std::min(proof_->frontier(), result_.moves().value_or(proof_->frontier()));
        report();
    }

    /// Scouts take turns, ever less greedy; each round gives them four times as long.
    void scout() {
        if (!scout_) {
            scout_.emplace(catalog_, bound_, preferred_, start_,
                           kScoutWeights[scoutsSent_ % kScoutWeights.size()]);
            patience_ = std::int64_t{kFirstScoutPatience}
                        << (2 * std::min<std::size_t>(scoutsSent_ / kScoutWeights.size(), 16));
            ++scoutsSent_;
        }
        const auto outcome = advance(*scout_);
        if (outcome == Search::Outcome::Won) report();
        if (outcome != Search::Outcome::Paused || --patience_ == 0) scout_.reset();
    }

    /// When memory runs out the proof is given up, and a last round of scouts gets the room.
    bool staysWithin(const Budget& budget) {
        result_.limit = budget.exceededBy((proof_ ? proof_->bytes() : 0) + (scout_ ? scout_->bytes() : 0),
                                          result_.expanded);
        if (result_.limit == Limit::Memory) {
            if (!scout_ && proof_) {
                proof_.reset();
                lastScout_ = scoutsSent_ + kScoutWeights.size();
            }
            scout_.reset();
            result_.limit = budget.exceededBy();
        }
        if (result_.limit == Limit::None && !proof_ && !scout_ && scoutsSent_ >= lastScout_)
            result_.limit = Limit::Memory;
        return result_.limit == Limit::None;
    }

    void report() const {
        if (progress_) progress_(result_);
    }

    const Catalog& catalog_;
    Bound bound_;
    PreferredMoveFinder preferred_;
    std::vector<ContentId> lanes_;
    Packed start_;
    SolveResult result_;
    const SolveProgress& progress_;
    std::optional<Search> proof_;
    std::optional<Search> scout_;
    std::size_t scoutsSent_ = 0;
    std::size_t lastScout_ = 0;
    std::int64_t patience_ = 0;
};

}  // namespace

SolveResult solve(const Board& board, SolveResult known, const Budget& budget,
                  const SolveProgress& progress) {
    if (!isPackable(board))
        return solveGeneric(board, std::move(known), budget, progress,
                            [](const Board& each) { return -disorderOf(each); });
    const Catalog catalog(board);
    return withPositionType(catalog, [&]<class Packed>(const Packed&) {
        return Solver<Packed>(catalog, board, std::move(known), progress).run(budget);
    });
}

}  // namespace sw::sort
