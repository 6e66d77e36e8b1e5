#include "window/context/playback.h"

#include "analysis/audience.h"
#include "analysis/playtester.h"
#include "analysis/solve.h"

namespace sw {

Playback::Playback(Playhead& playhead, const LiveSolver& solver) : playhead_(playhead), solver_(solver) {
    connect(&solver, &LiveSolver::changed, this, &Playback::takeSolversLine);
    // Queued: a better line may be waiting for the playhead's return, and must not cut into its move.
    connect(&playhead, &Playhead::stepped, this, &Playback::takeSolversLine, Qt::QueuedConnection);
}

void Playback::setLevel(std::shared_ptr<const Level> level) {
    const std::array quiet{QSignalBlocker(playhead_), QSignalBlocker(play_)};
    level_ = std::move(level);
    continuation_.cancel();
    if (!level_ || whyUnplayable(*level_)) play_.end();
    hasStoredLine_ = level_ && infoOf(*level_).solution && winsWith(*level_, *infoOf(*level_).solution);
    lineSource_ = play_.isOn() ? LineSource::Own : hasStoredLine_ ? LineSource::Stored : LineSource::Solver;
    testerGames_ = level_ ? TesterGames(*level_, file_, testers_) : TesterGames();
    startOn(level_);
    if (lineSource_ == LineSource::Stored) playhead_.setLine(*infoOf(*level_).solution);
}

void Playback::setTesters(const std::string& file, const Testers& testers) {
    if (file == file_ && testers == testers_) return;
    file_ = file;
    testers_ = testers;
    if (!level_) return;
    const bool showsOne = lineSource_ == LineSource::Playtest;
    const QString shown = showsOne ? testerGames_.lines()[shownTesterLine_].label : "";
    testerGames_ = TesterGames(*level_, file_, testers_);
    const auto& lines = testerGames_.lines();
    shownTesterLine_ =
        static_cast<int>(std::ranges::find(lines, shown, &TesterGames::Line::label) - lines.begin());
    if (showsOne && shownTesterLine_ == std::ssize(lines)) showLine(LineSource::Solver);
    emit changed();
}

void Playback::setHelp(HintKind hintKind, const std::optional<Economy>& economy) {
    if (hintKind == hintKind_ && economy == economy_) return;
    hintKind_ = hintKind;
    economy_ = economy;
    if (play_.isOn()) startOn(dealt_);
}

void Playback::startOn(std::shared_ptr<const Level> dealt) {
    dealt_ = std::move(dealt);
    playhead_.setLevel(dealt_);
    if (play_.isOn()) play_.begin(*dealt_, hintKind_, economy_);
}

void Playback::takeSolversLine() {
    // A better line does not snatch the board from under someone who is stepping through the last.
    if (lineSource_ == LineSource::Solver && playhead_.step() == 0 && !playhead_.isPlaying())
        playhead_.setLine(solver_.figures().result.solution);
}

void Playback::showLine(LineSource source) {
    continuation_.cancel();
    lineSource_ = source;
    if (!hasOwnDeal()) startOn(level_);
    playhead_.setPauses({});
    if (source == LineSource::Stored) playhead_.setLine(*infoOf(*level_).solution);
    if (source == LineSource::Solver) playhead_.setLine(solver_.figures().result.solution);
    emit changed();
}

void Playback::showBotRun(BotKind bot) {
    constexpr int kLongestRun = 1000;
    botRuns_ = lineSource_ == LineSource::Bot && bot == shownBot_ ? botRuns_ + 1 : 0;
    shownBot_ = bot;
    playhead_.seek(0);
    showLine(LineSource::Bot);
    continuation_.start([this, level = level_, bot, seed = seedForRun(kModelSeed, botRuns_)](const Job& job) {
        job.post([this, line = recordRun(*level, bot, seed, kLongestRun, job.budget())] {
            playhead_.setLine(line);
            emit changed();
        });
    });
}

void Playback::showLoss(const TypicalLoss& loss) {
    shownLoss_ = loss;
    playhead_.seek(0);
    showLine(LineSource::Loss);
    if (dealsEachAttempt(*level_))
        startOn(std::make_shared<const Level>(dealtFor(*level_, loss.run.dealSeed)));
    playhead_.setLine(loss.run.moves);
    playhead_.setLosingMove(loss.decidedAt);
    playhead_.playUpTo(loss.decidedAt ? *loss.decidedAt - 1 : playhead_.length());
    emit changed();
}

void Playback::showTesterLine(int index) {
    const TesterGames::Line& shown = testerGames_.lines().at(index);
    shownTesterLine_ = index;
    playhead_.seek(0);
    showLine(LineSource::Playtest);
    if (shown.dealSeed) startOn(std::make_shared<const Level>(dealtFor(*level_, *shown.dealSeed)));
    playhead_.setSteps(shown.replay.steps);
    playhead_.setPauses(shown.replay.pauses);
    emit changed();
    if (whyUnsearchable(*level_)) return;
    continuation_.start([this, level = dealt_, steps = shown.replay.steps](const Job& job) {
        job.post([this, step = losingStepOf(*level, steps, job.budget())] { playhead_.setLosingMove(step); });
    });
}

void Playback::tryMove(const Move& move) {
    constexpr double kSecondsToCarryOn = 2;
    if (play_.isOn()) return void(play_.controller().make(move));
    if (!playhead_.board() || playhead_.board()->status() != Status::Playing) return;
    if (playhead_.nextMove() == move) return playhead_.advance();
    lineSource_ = LineSource::Own;
    playhead_.take(move);
    emit changed();
    continuation_.start(
        [this, steps = playhead_.steps(), board = *playhead_.board()](const Job& job) mutable {
            const SolveResult rest = solveFrom(board, job.budget().within(kSecondsToCarryOn));
            steps.insert(steps.end(), rest.solution.begin(), rest.solution.end());
            job.post([this, steps] { playhead_.setSteps(steps); });
        });
}

void Playback::setInPlay(bool isOn) {
    if (isOn == play_.isOn() || !playhead_.board()) return;
    play_.end();
    // A game on another deal cannot be replayed on the level as it is.
    if (isOn || !hasOwnDeal()) startOn(level_);
    playhead_.seek(0);
    if (isOn) play_.begin(*level_, hintKind_, economy_);
    // What was played stays, to be replayed.
    showLine(isOn || playhead_.length() > 0 ? LineSource::Own
             : hasStoredLine_               ? LineSource::Stored
                                            : LineSource::Solver);
    emit modeChanged();
}

void Playback::restart() {
    play_.controller().endAttempt();
    startOn(dealsEachAttempt(*level_)
                ? std::make_shared<const Level>(dealtFor(*level_, seedForRun(kModelSeed, ++restarts_)))
                : level_);
}

}  // namespace sw
