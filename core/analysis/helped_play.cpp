#include "analysis/helped_play.h"

#include <deque>

#include "analysis/player.h"
#include "analysis/playtester.h"
#include "analysis/recording.h"
#include "analysis/solve.h"
#include "play/ad_gate.h"

namespace sw {

namespace {

constexpr std::uint64_t kSortHintEffort = 50'000;
constexpr std::uint64_t kHexHintEffort = 30;

class WillingViewer : public AdGate {
public:
    explicit WillingViewer(HelpedTally& tally) : tally_(tally) {}

    bool offerRewarded(Reward /*reward*/) override {
        ++tally_.rewardedAds;
        return true;
    }
    void showInterstitial() override { ++tally_.interstitials; }

private:
    HelpedTally& tally_;
};

class HelpedRun {
public:
    HelpedRun(const Level& level, Allowance& allowance, HintKind hint, Random random)
        : board_(level, MoveLimit::Apply,
                 dealsEachAttempt(level) ? std::optional(random.next()) : (random.next(), std::nullopt)),
          player_(board_, BotKind::Casual, random),
          allowance_(allowance),
          hint_(hint),
          mostUndos_(std::max(allowance.economy().freeUndos, allowance.economy().undosPerAd)) {}

    bool wins(const Budget& budget) {
        for (int turn = 0; turn < PlaytestPlan().maxMoves && board_.status() != Status::Won; ++turn) {
            if (budget.exceededBy() != Limit::None) return false;
            const std::optional<Move> move =
                board_.status() == Status::Playing ? choose(budget) : std::nullopt;
            if (move) {
                play(*move);
            } else if (!getUnstuck()) {
                return false;
            }
        }
        return board_.status() == Status::Won;
    }

private:
    std::optional<Move> choose(Budget budget) {
        const std::optional<Move> own = player_.choose(board_);
        isUnsure_ = isUnsure_ && own && allowance_.take(Aid::Hint);
        if (!isUnsure_) return own;
        isUnsure_ = allowance_.left(Aid::Hint) > 0;
        if (hint_ != HintKind::Solver)
            return freeHint(board_, {}, hint_ == HintKind::Classic ? BotKind::Hint : BotKind::Guided);
        budget.effort = board_.as<sort::Board>() ? kSortHintEffort : kHexHintEffort;
        const SolveResult result = solveFrom(board_.withoutMoveLimit(), budget);
        return result.hasWin() ? result.solution.front() : own;
    }

    void play(const Move& move) {
        past_.push_back(board_);
        board_.play(move);
        // A player who sees that it goes in circles undoes from where the circle began.
        if (const sort::Board* now = board_.as<sort::Board>()) {
            const auto isSame = [now](const Board& earlier) {
                return earlier.as<sort::Board>()->piles() == now->piles();
            };
            for (auto circle = past_.end() - std::ranges::find_if(past_, isSame); circle > 0; --circle)
                past_.pop_back();
        }
        if (std::ssize(past_) > mostUndos_ + kLongestCircle) past_.pop_front();
    }

    /// What is free comes first, then a booster, and then bought undos.
    bool getUnstuck() { return (allowance_.left(Aid::Undo) > 0 && undo()) || boost() || undo(); }

    bool undo() {
        if (past_.empty() || !allowance_.take(Aid::Undo)) return false;
        while (past_.size() > 1 && allowance_.left(Aid::Undo) > 0 && allowance_.take(Aid::Undo))
            past_.pop_back();
        board_ = std::move(past_.back());
        past_.pop_back();
        isUnsure_ = true;
        return true;
    }

    bool boost() {
        for (const Booster booster : {Booster::Container, Booster::Cell, Booster::Hammer}) {
            const std::vector<int> targets = board_.targetsOf(booster);
            if (targets.empty() || !allowance_.canBuy(booster)) continue;
            const auto mess = [&](int cell) {
                return board_.as<hex::Board>() ? board_.as<hex::Board>()->field().stack(cell).size() : 0;
            };
            Board boosted = board_;
            boosted.boost(booster, std::ranges::max(targets, {}, mess));
            if (boosted.status() == Status::Lost || !allowance_.take(booster)) continue;
            board_ = std::move(boosted);
            past_.clear();
            return true;
        }
        return refreshBeforeTheLastMove();
    }

    /// A new tray frees no cell, so it helps only together with an undo.
    bool refreshBeforeTheLastMove() {
        if (past_.empty() || past_.back().targetsOf(Booster::Refresh).empty() ||
            !allowance_.canBuy(Booster::Refresh) || !undo())
            return false;
        if (board_.targetsOf(Booster::Refresh).empty() || !allowance_.take(Booster::Refresh)) return true;
        board_.boost(Booster::Refresh, 0);
        past_.clear();
        return true;
    }

    static constexpr int kLongestCircle = 12;
    Board board_;
    Player player_;
    Allowance& allowance_;
    HintKind hint_;
    int mostUndos_;
    /// The boards that undo leads back to, the latest last.
    std::deque<Board> past_;
    /// After an undo it follows hints while it has any.
    bool isUnsure_ = false;
};

}  // namespace

HelpedTally playWithHelp(const Level& level, const Economy& economy, HintKind hint, int runs,
                         std::uint64_t seed, const Budget& budget) {
    HelpedTally tally;
    WillingViewer viewer(tally);
    Allowance allowance(economy, viewer);
    for (; tally.runs < runs; ++tally.runs) {
        tally.wins += HelpedRun(level, allowance, hint, Random(seedForRun(seed, tally.runs))).wins(budget);
        allowance.endAttempt();
    }
    return tally;
}

}  // namespace sw
