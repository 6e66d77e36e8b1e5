#include "analysis/helped_play.h"

#include <deque>

#include "analysis/solve.h"
#include "play/play_session.h"

namespace sw {

namespace {

class WillingViewer : public AdGate {
public:
    explicit WillingViewer(HelpedTally& tally) : tally_(tally) {}

    bool offerRewarded(Reward /*reward*/) override {
        ++tally_.rewardedAds;
        return true;
    }
    void showInterstitial() override {}

private:
    HelpedTally& tally_;
};

class HelpedRun {
public:
    HelpedRun(PlaySession& play, Random random, double skill, HintKind hint, std::uint64_t hintEffort)
        : play_(play),
          board_(play.board()),
          allowance_(*play.allowance()),
          random_(random),
          skill_(skill),
          player_(playerFor(board_, BotKind::Player, random, skill)),
          hint_(hint),
          hintEffort_(hintEffort) {}

    bool wins(const Budget& budget) {
        for (int turn = 0; turn < PlaytestPlan().maxMoves && board_.status() != Status::Won; ++turn) {
            if (budget.exceededBy() != Limit::None) return false;
            const std::optional<Move> move =
                board_.status() == Status::Playing ? choose(budget) : std::nullopt;
            if (move) {
                play(*move);
            } else if (getUnstuck()) {
                // A player who had given up takes a fresh look.
                player_ = playerFor(board_, BotKind::Player, Random(random_.next()), skill_);
            } else {
                return false;
            }
        }
        return board_.status() == Status::Won;
    }

private:
    std::optional<Move> choose(Budget budget) {
        const std::optional<Move> own = player_(board_);
        isUnsure_ = isUnsure_ && own && play_.payFor(Aid::Hint);
        if (!isUnsure_) return own;
        isUnsure_ = allowance_.left(Aid::Hint) > 0;
        if (hint_ != HintKind::Solver) return freeHint(board_, {}, hint_);
        budget.effort = hintEffort_;
        const SolveResult result = solveFrom(board_.withoutMoveLimit(), budget);
        return result.hasWin() ? result.solution.front() : own;
    }

    void play(const Move& move) {
        past_.push_back(board_);
        play_.play(move);
        // A player who sees that it goes in circles undoes from where the circle began.
        past_.erase(
            std::ranges::find_if(past_, [this](const Board& earlier) { return board_.repeats(earlier); }),
            past_.end());
        const Economy& economy = allowance_.economy();
        if (std::ssize(past_) > std::max(economy.freeUndos, economy.undosPerAd) + kLongestCircle)
            past_.pop_front();
    }

    /// What is free comes first, then a booster, and then bought undos.
    bool getUnstuck() { return (allowance_.left(Aid::Undo) > 0 && undo()) || boost() || undo(); }

    bool undo() {
        if (past_.empty() || !play_.payFor(Aid::Undo)) return false;
        while (past_.size() > 1 && allowance_.left(Aid::Undo) > 0 && play_.payFor(Aid::Undo))
            past_.pop_back();
        play_.goBackTo(play_.moves().size() - (board_.movesMade() - past_.back().movesMade()));
        past_.pop_back();
        isUnsure_ = true;
        return true;
    }

    /// On the messiest place; or for one that changes less, on the first where play can go on.
    std::optional<Boost> useOf(Booster booster) const {
        std::vector<int> targets = board_.targetsOf(booster);
        std::ranges::stable_sort(targets, std::greater(),
                                 [this](int place) { return runsIn(board_.place(place).pieces); });
        if (booster != Booster::Unblock) targets.resize(1);
        for (const int target : targets) {
            std::vector<std::optional<int>> others(booster == Booster::Swap ? 0 : 1);
            if (booster == Booster::Swap)
                std::ranges::copy(board_.othersFor(booster, target), std::back_inserter(others));
            for (const std::optional<int> other : others) {
                Board boosted = board_;
                boosted.boost({booster, target, other});
                // A player cannot know how a shuffle will fall.
                if (booster == Booster::Shuffle || boosted.status() != Status::Lost)
                    return Boost{booster, target, other};
            }
        }
        return std::nullopt;
    }

    bool boost() {
        using enum Booster;
        for (const Booster booster : {Unblock, Container, Cell, Hammer, Swap, Shuffle}) {
            const std::optional<Boost> use = play_.canUse(booster) ? useOf(booster) : std::nullopt;
            if (!use || !play_.payFor(booster)) continue;
            play_.boost(*use);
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
        if (!play_.canUse(Booster::Refresh) || !play_.payFor(Booster::Refresh)) return true;
        play_.boost({Booster::Refresh});
        past_.clear();
        return true;
    }

    static std::ptrdiff_t runsIn(Stack pieces) {
        return std::unique(pieces.begin(), pieces.end()) - pieces.begin();
    }

    static constexpr int kLongestCircle = 12;

    PlaySession& play_;
    const Board& board_;
    const Allowance& allowance_;
    Random random_;
    double skill_;
    Player player_;
    HintKind hint_;
    std::uint64_t hintEffort_;
    /// The boards that it would undo to, the latest last.
    std::deque<Board> past_;
    /// After an undo it follows hints while it has any.
    bool isUnsure_ = false;
};

}  // namespace

HelpedTally playWithHelp(const Level& level, const ModelRuns& runs, const Economy& economy, HintKind hint,
                         std::uint64_t seed, const Budget& budget) {
    HelpedTally tally{.losses = static_cast<int>(runs.losses.size())};
    if (economy.interstitialEvery > 0) tally.interstitialsPerAttempt = 1.0 / economy.interstitialEvery;
    WillingViewer viewer(tally);
    PlaySession play(level);
    play.setEconomy(economy, viewer);
    for (const int run : runs.losses) {
        Random random(seedForRun(seed, run));
        play.begin(level, random.next());
        const double skill = kSkillGrades.at(gradeOfRun(Skills().shares(), run));
        tally.rescued += HelpedRun(play, random, skill, hint, effortsOf(level).hint).wins(budget);
        play.endAttempt();
    }
    return tally;
}

}  // namespace sw
