#pragma once

#include "analysis/lost_games.h"
#include "pack/analysis/live_solver.h"
#include "search/bot.h"
#include "window/context/play_mode.h"
#include "window/context/tester_games.h"

namespace sw {

/// Whose moves the playhead runs along.
enum class LineSource { Stored, Solver, Own, Bot, Playtest, Loss };

/// Puts a line on the playhead: the solver's, the stored one, a bot's, a tester's, or the designer's own.
class Playback : public QObject {
    Q_OBJECT

public:
    Playback(Playhead& playhead, const LiveSolver& solver);

    /// Starts over, without a signal. Play ends unless the level can be played.
    void setLevel(std::shared_ptr<const Level> level);
    /// The level's path in its pack, and all of the pack's testers.
    void setTesters(const std::string& file, const Testers& testers);
    /// A game in play starts over if that changes its help.
    void setHelp(HintKind hintKind, const std::optional<Economy>& economy);
    /// What the playhead plays: the level, or a copy with another attempt's deal.
    const std::shared_ptr<const Level>& dealt() const { return dealt_; }
    bool hasOwnDeal() const { return dealt_ == level_; }

    LineSource lineSource() const { return lineSource_; }
    bool hasStoredLine() const { return hasStoredLine_; }
    void showLine(LineSource source);
    /// Each call for the same bot shows another of its runs.
    void showBotRun(BotKind bot);
    BotKind shownBot() const { return shownBot_; }
    /// Plays it from the start, and stops before its deciding move.
    void showLoss(const TypicalLoss& loss);
    /// Null unless the line is that one.
    const TypicalLoss* shownLoss() const { return lineSource_ == LineSource::Loss ? &shownLoss_ : nullptr; }
    const TesterGames& testerGames() const { return testerGames_; }
    /// One of those, with its pauses. The move that lost it is looked for.
    void showTesterLine(int index);
    int shownTesterLine() const { return shownTesterLine_; }
    /// Makes a legal move from the playhead's board. Outside play, one that leaves the line starts the
    /// designer's own, which the solver then carries on to a win if there is one.
    void tryMove(const Move& move);

    PlayMode& play() { return play_; }
    void setInPlay(bool isOn);
    /// In play: takes back every move and booster. Where each attempt gets a deal of its own, it deals anew.
    void restart();

signals:
    /// The line's source, or the testers' games.
    void changed();
    /// Play has begun or ended.
    void modeChanged();

private:
    void startOn(std::shared_ptr<const Level> dealt);
    void takeSolversLine();

    Playhead& playhead_;
    const LiveSolver& solver_;
    PlayMode play_{playhead_};
    std::shared_ptr<const Level> level_;
    std::shared_ptr<const Level> dealt_;
    HintKind hintKind_ = HintKind::Guided;
    std::optional<Economy> economy_;
    int restarts_ = 0;

    LineSource lineSource_ = LineSource::Solver;
    bool hasStoredLine_ = false;
    BotKind shownBot_ = BotKind::Player;
    int botRuns_ = 0;
    TypicalLoss shownLoss_;
    std::string file_;
    Testers testers_;
    TesterGames testerGames_;
    int shownTesterLine_ = 0;
    JobSlot continuation_{Lane::Interactive};
};

}  // namespace sw
