#pragma once

#include <cmath>

#include "base/calibration.h"
#include "base/game.h"
#include "base/move.h"
#include "search/bot.h"
#include "search/budget.h"
#include "search/tally.h"

namespace sw {

struct PlaytestPlan {
    BotKind bot = BotKind::Player;
    std::uint64_t seed = 1;
    int maxMoves = 10'000;
    /// With Ignore, a game goes on past its timer too, to show what another limit would do.
    MoveLimit moveLimit = MoveLimit::Apply;
    /// Legal moves, under the level's own deal, that every run starts with. What the last one deals,
    /// and all after it, is the run's own.
    Line opening;
    /// For the player model.
    Skills skills;
    Pace pace;
};

/// One run, up to its end or to the limit that ended it.
struct PlayedRun {
    std::uint64_t dealSeed = 0;
    Line moves;
    bool isWon = false;
    bool isOutOfTime = false;
    /// In percent of the goal.
    int progress = 0;
};

/// Lets one bot play one level again and again. A run's result depends only on the plan and on the
/// run's number, so runs can be shared out among threads, each with its own playtester.
class Playtester {
public:
    Playtester() = default;
    Playtester(const Playtester&) = delete;
    Playtester& operator=(const Playtester&) = delete;
    virtual ~Playtester() = default;

    /// Adds runs `first` to `end - 1` to the tally; fewer if the budget's time runs out.
    virtual void play(std::int64_t first, std::int64_t end, Tally& tally, const Budget& budget = {}) = 0;
    /// Nothing if the budget's time runs out. The plan must apply the limits, and have no opening.
    virtual std::optional<PlayedRun> replay(std::int64_t run, const Budget& budget = {}) = 0;
};

/// `Table` is one game with its bot, and what is particular to it.
template <class Table>
class TablePlaytester : public Playtester {
public:
    TablePlaytester(const auto& level, const PlaytestPlan& plan)
        : table_(level, plan),
          plan_(plan),
          shares_(plan.skills.shares()),
          moveLimit_(level.info.moveLimit),
          timeLimit_(level.info.timeLimit) {
        if (plan.opening.empty()) return;
        auto board = startOf(level, MoveLimit::Ignore, std::nullopt);
        std::vector<typename decltype(board)::Move> choices;
        for (const Move& move : plan.opening) {
            Events events;
            board.listMoves(choices);
            board.play(std::get<typename decltype(board)::Move>(move), &events);
            opening_.think(choices.size());
            opening_.watch(events, board.facts().hasTray);
        }
    }

    void play(std::int64_t first, std::int64_t end, Tally& tally, const Budget& budget) override {
        for (std::int64_t run = first; run < end && playToEnd(run, budget, nullptr); ++run) {
            const auto& board = table_.board();
            const bool isWon = board.status() == Status::Won;
            ++tally.runs;
            tally.moves += board.movesMade();
            tally.capped += board.status() == Status::Playing && board.movesMade() >= plan_.maxMoves;
            if (isWon && !isLate_) tally.winningMoves.add(board.movesMade());
            if (isWon && board.movesMade() <= moveLimit_.value_or(board.movesMade())) {
                tally.winningSeconds.add(static_cast<int>(std::ceil(secondsOf(atLastMove_))));
                tally.activityInWins.add(atLastMove_);
            }
            if (!isWon) endAttempt();
            if (ending_) tally.progressAtLoss.add(ending_->progress);
            tally.activity.add(ending_ ? ending_->activity : atLastMove_);
            table_.record(tally);
        }
    }

    std::optional<PlayedRun> replay(std::int64_t run, const Budget& budget) override {
        PlayedRun played{Random(seedForRun(plan_.seed, run)).next()};
        if (!playToEnd(run, budget, &played.moves)) return std::nullopt;
        played.isWon = table_.board().status() == Status::Won;
        played.isOutOfTime = isLate_;
        played.progress = progress();
        return played;
    }

private:
    static constexpr int kMovesBetweenChecks = 32;

    /// Where an attempt was lost.
    struct Ending {
        int progress = 0;
        Activity activity;
    };

    int progress() const { return static_cast<int>(table_.progress() * 100); }
    double secondsOf(const Activity& activity) const { return plan_.pace.secondsFor(activity); }
    void endAttempt() {
        if (!ending_) ending_ = {progress(), clock_.activity()};
    }

    /// False if the budget ran out first.
    bool playToEnd(std::int64_t run, const Budget& budget, Line* line) {
        Random random(seedForRun(plan_.seed, run));
        table_.restart(random.next());
        table_.bot().setSkill(plan_.skills.spread == 0 ? plan_.skills.middle
                                                       : kSkillGrades.at(gradeOfRun(shares_, run)));
        clock_ = RunClock(plan_.seed, run, atLastMove_ = opening_.activity());
        ending_.reset();
        isLate_ = false;
        for (int moves = 0;; ++moves) {
            if (moves % kMovesBetweenChecks == 0 && budget.exceededBy() != Limit::None) return false;
            const auto& board = table_.board();
            if (board.status() != Status::Playing || board.movesMade() >= plan_.maxMoves) return true;
            if (board.movesMade() == moveLimit_) endAttempt();
            clock_.think(table_.choices());
            isLate_ = timeLimit_ && secondsOf(clock_.activity()) > *timeLimit_;
            if (isLate_) endAttempt();
            if (isLate_ && plan_.moveLimit == MoveLimit::Apply) return true;
            const auto move = table_.makeMove(random);
            if (!move) return true;
            if (line) line->emplace_back(*move);
            atLastMove_ = clock_.activity();
            clock_.watch(table_.events(), board.facts().hasTray);
        }
    }

    Table table_;
    PlaytestPlan plan_;
    ByGrade<double> shares_;
    std::optional<int> moveLimit_;
    std::optional<int> timeLimit_;
    RunClock opening_;

    RunClock clock_;
    /// A win counts as its move is made, before that is shown.
    Activity atLastMove_;
    std::optional<Ending> ending_;
    bool isLate_ = false;
};

/// What a game's searches cost, where that differs between the games.
struct Efforts {
    /// Positions for a result that is the same on every machine and comes within seconds, and for a hint.
    std::uint64_t fixed = 0;
    std::uint64_t hint = 0;
};

}  // namespace sw
