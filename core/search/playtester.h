#pragma once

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
    MoveLimit moveLimit = MoveLimit::Apply;
    /// Legal moves, under the level's own deal, that every run starts with. What the last one deals,
    /// and all after it, is the run's own.
    Line opening;
    /// For the player model.
    Skills skills;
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
};

/// `Table` is one game with its bot, and what is particular to it.
template <class Table>
class TablePlaytester : public Playtester {
public:
    TablePlaytester(const auto& level, const PlaytestPlan& plan)
        : table_(level, plan),
          seed_(plan.seed),
          maxMoves_(plan.maxMoves),
          skills_(plan.skills),
          shares_(plan.skills.shares()) {}

    void play(std::int64_t first, std::int64_t end, Tally& tally, const Budget& budget) override {
        for (std::int64_t run = first; run < end && playToEnd(run, budget); ++run) {
            const auto& board = table_.board();
            ++tally.runs;
            tally.moves += board.movesMade();
            tally.capped += board.status() == Status::Playing && board.movesMade() >= maxMoves_;
            if (board.status() == Status::Won) {
                tally.winningMoves.add(board.movesMade());
            } else {
                tally.progressAtLoss.add(static_cast<int>(table_.progress() * 100));
            }
            table_.record(tally);
        }
    }

private:
    static constexpr int kMovesBetweenChecks = 32;

    /// False if the budget ran out first.
    bool playToEnd(std::int64_t run, const Budget& budget) {
        Random random(seedForRun(seed_, run));
        table_.restart(random.next());
        table_.bot().setSkill(skills_.spread == 0 ? skills_.middle
                                                  : kSkillGrades.at(gradeOfRun(shares_, run)));
        for (int moves = 0;; ++moves) {
            if (moves % kMovesBetweenChecks == 0 && budget.exceededBy() != Limit::None) return false;
            const auto& board = table_.board();
            if (board.status() != Status::Playing || board.movesMade() >= maxMoves_ ||
                !table_.makeMove(random))
                return true;
        }
    }

    Table table_;
    std::uint64_t seed_;
    int maxMoves_;
    Skills skills_;
    ByGrade<double> shares_;
};

/// What a game's searches cost, where that differs between the games.
struct Efforts {
    /// Positions for a result that is the same on every machine and comes within seconds, and for a hint.
    std::uint64_t fixed = 0;
    std::uint64_t hint = 0;
};

}  // namespace sw
