#include "analysis/helped_play.h"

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

/// The boards that a player would undo to, the latest last. Their storage is used again, which saves most of
/// a game's cost.
class Trail {
public:
    int size() const { return size_; }
    const Board& latest() const { return boards_[size_ - 1]; }
    void dropLatest() { --size_; }
    void clear() { size_ = 0; }

    void add(const Board& board) {
        size_ < std::ssize(boards_) ? void(boards_[size_] = board) : boards_.push_back(board);
        ++size_;
    }

    /// A player who sees that it goes in circles undoes from where the circle began.
    void cutCircleAt(const Board& board) {
        constexpr int kLongestCircle = 15;
        for (int step = std::max(0, size_ - kLongestCircle); step < size_; ++step) {
            if (board.repeats(boards_[step])) size_ = step;
        }
    }

private:
    std::vector<Board> boards_;
    int size_ = 0;
};

class HelpedRun {
public:
    HelpedRun(PlaySession& play, Trail& past, Random random, double skill, HintKind hint,
              std::uint64_t hintEffort)
        : play_(play),
          board_(play.board()),
          allowance_(*play.allowance()),
          past_(past),
          random_(random),
          skill_(skill),
          player_(playerFor(board_, BotKind::Player, random, skill)),
          hint_(hint),
          hintEffort_(hintEffort) {
        past_.clear();
    }

    bool wins(RunClock clock, const Pace& pace, const Budget& budget) {
        for (int turn = 0; turn < PlaytestPlan().maxMoves && board_.status() != Status::Won; ++turn) {
            if (budget.exceededBy() != Limit::None) return false;
            if (play_.secondsLeft()) {
                board_.listMoves(choices_);
                clock.think(choices_.size());
                play_.setSeconds(pace.secondsFor(clock.activity()));
            }
            const std::optional<Move> move =
                board_.status() == Status::Playing ? choose(budget) : std::nullopt;
            if (move) {
                play(*move);
                clock.watch(play_.events(), board_.facts().hasTray);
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
        past_.add(board_);
        play_.play(move);
        past_.cutCircleAt(board_);
    }

    /// What is free comes first, then a booster, and then bought undos.
    bool getUnstuck() {
        return !play_.isOutOfTime() && ((allowance_.left(Aid::Undo) > 0 && undo()) || boost() || undo());
    }

    bool undo() {
        if (past_.size() == 0 || !play_.payFor(Aid::Undo)) return false;
        while (past_.size() > 1 && allowance_.left(Aid::Undo) > 0 && play_.payFor(Aid::Undo))
            past_.dropLatest();
        play_.goBackTo(play_.moves().size() - (board_.movesMade() - past_.latest().movesMade()));
        past_.dropLatest();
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
        if (past_.size() == 0 || past_.latest().targetsOf(Booster::Refresh).empty() ||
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

    PlaySession& play_;
    const Board& board_;
    const Allowance& allowance_;
    Trail& past_;
    Random random_;
    double skill_;
    Player player_;
    HintKind hint_;
    std::uint64_t hintEffort_;
    Line choices_;
    /// After an undo it follows hints while it has any.
    bool isUnsure_ = false;
};

}  // namespace

HelpedTally playWithHelp(const Level& level, const ModelRuns& runs, const Economy& economy, HintKind hint,
                         const PlaytestPlan& plan, const Budget& budget) {
    HelpedTally tally{.losses = static_cast<int>(runs.losses.size())};
    if (economy.interstitialEvery > 0) tally.interstitialsPerAttempt = 1.0 / economy.interstitialEvery;
    WillingViewer viewer(tally);
    PlaySession play(level);
    play.setEconomy(economy, viewer);
    Trail past;
    for (const int run : runs.losses) {
        Random random(seedForRun(plan.seed, run));
        play.begin(level, random.next());
        const double skill = plan.skills.spread == 0 ? plan.skills.middle
                                                     : kSkillGrades.at(gradeOfRun(plan.skills.shares(), run));
        tally.rescued += HelpedRun(play, past, random, skill, hint, effortsOf(level).hint)
                             .wins(RunClock(plan.seed, run), plan.pace, budget);
        play.endAttempt();
    }
    return tally;
}

}  // namespace sw
