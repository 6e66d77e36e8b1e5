#include "context/level_context.h"

#include "analysis/outlook.h"
#include "analysis/playtester.h"
#include "analysis/solve.h"

namespace sw {
namespace {

constexpr double kContinuationSeconds = 2;
constexpr int kLongestBotRun = 1000;

}  // namespace

LevelContext::LevelContext() {
    playhead_.setFeel(defaultTheme().feel);
    connect(&solver_, &LiveSolver::changed, this, &LevelContext::takeSolversLine);
    connect(&playhead_, &Playhead::lineChanged, this, &LevelContext::analyzeLine);
    connect(&playhead_, &Playhead::stepped, this, &LevelContext::followPlayhead);
    // Queued: a better line may be waiting for the playhead's return, and must not cut into its move.
    connect(&playhead_, &Playhead::stepped, this, &LevelContext::takeSolversLine, Qt::QueuedConnection);
    connect(&graphAnalyzer_, &GraphAnalyzer::changed, this, &LevelContext::analyzeLine);
}

void LevelContext::setDocument(LevelDocument* document) {
    if (document_) disconnect(document_, nullptr, this, nullptr);
    document_ = document;
    if (document_) connect(document_, &LevelDocument::changed, this, &LevelContext::takeLevel);
    toolbox_.followLevel(true);
    winRates_.setLevel(document_ ? document_->level() : nullptr, false);
    takeLevel();
}

void LevelContext::setTheme(std::shared_ptr<const Theme> theme) {
    const bool findsTheSameProblems = theme->hasSameNamesAs(*theme_);
    theme_ = std::move(theme);
    if (level_) colors_ = theme_->colorsFor(infoOf(*level_).palette);
    playhead_.setFeel(theme_->feel);
    if (!findsTheSameProblems) takeLevel();
    emit lookChanged();
}

void LevelContext::editTheme(const QString& action, const std::function<void(Theme&)>& change,
                             Stroke stroke) {
    Theme theme = *theme_;
    change(theme);
    emit themeEdited(action, theme, stroke);
}

void LevelContext::setVision(Vision vision) {
    vision_ = vision;
    emit lookChanged();
}

void LevelContext::setPlaceInPack(PlaceInPack placeInPack) {
    const PlaceInPack before = std::exchange(placeInPack_, std::move(placeInPack));
    if (before == placeInPack_) return;
    if (level_ && (before.file != placeInPack_.file || before.testers != placeInPack_.testers)) {
        const QString shown =
            lineSource_ == LineSource::Playtest ? testerGames_.lines()[shownTesterLine_].label : "";
        testerGames_ = TesterGames(*level_, placeInPack_.file, placeInPack_.testers);
        const auto& lines = testerGames_.lines();
        shownTesterLine_ =
            static_cast<int>(std::ranges::find(lines, shown, &TesterGames::Line::label) - lines.begin());
        if (lineSource_ == LineSource::Playtest && shownTesterLine_ == std::ssize(lines))
            showLine(LineSource::Solver);
        emit choiceChanged();
    }
    emit placeInPackChanged();
}

void LevelContext::takeLevel() {
    dealt_ = level_ = document_ ? document_->level() : nullptr;
    colors_ = level_ ? theme_->colorsFor(infoOf(*level_).palette) : std::vector<ThemeColor>();
    hasStoredLine_ = level_ && infoOf(*level_).solution && winsWith(*level_, *infoOf(*level_).solution);
    const bool leavesPlay = isInPlay() && (!level_ || whyUnplayable(*level_));
    if (leavesPlay) play_.end();
    lineSource_ = isInPlay() ? LineSource::Own : hasStoredLine_ ? LineSource::Stored : LineSource::Solver;
    spotlight_.clear();
    testerGames_ = level_ ? TesterGames(*level_, placeInPack_.file, placeInPack_.testers) : TesterGames();
    toolbox_.followLevel(false);
    continuation_.cancel();
    {
        // Views hear of the change once, when every part has the new level.
        const std::array<QSignalBlocker, 5> quiet{
            QSignalBlocker(playhead_), QSignalBlocker(solver_), QSignalBlocker(graphAnalyzer_),
            QSignalBlocker(lineAnalyzer_), QSignalBlocker(placementAnalyzer_)};
        const std::array alsoQuiet{QSignalBlocker(this), QSignalBlocker(play_)};
        winRates_.setLevel(level_, true);
        solver_.setLevel(level_, theme_, starRule_);
        graphAnalyzer_.setLevel(level_);
        startOn(level_);
        if (lineSource_ == LineSource::Stored) playhead_.setLine(*infoOf(*level_).solution);
        followPlayhead();
    }
    emit levelChanged();
    if (leavesPlay) emit modeChanged();
}

bool LevelContext::isSettled() const {
    const bool awaitsVerdicts =
        lineAnalyzer_.isBusy() && (graphAnalyzer_.graph() || !lineAnalyzer_.branchingAt(playhead_.step()));
    return !solver_.isSearching() && !winRates_.isBusy() && !graphAnalyzer_.isBusy() && !awaitsVerdicts;
}

void LevelContext::takeSolversLine() {
    // A better line does not snatch the board from under someone who is stepping through the last.
    if (lineSource_ == LineSource::Solver && playhead_.step() == 0 && !playhead_.isPlaying()) {
        playhead_.setLine(solver_.assessment().result.solution);
    }
}

void LevelContext::showLine(LineSource source) {
    continuation_.cancel();
    lineSource_ = source;
    if (!hasOwnDeal() && !isInPlay()) startOn(level_);
    playhead_.setPauses({});
    if (source == LineSource::Stored) playhead_.setLine(*infoOf(*level_).solution);
    if (source == LineSource::Solver) playhead_.setLine(solver_.assessment().result.solution);
    followPlayhead();
}

void LevelContext::showBotRun(BotKind bot) {
    botRuns_ = lineSource_ == LineSource::Bot && bot == shownBot_ ? botRuns_ + 1 : 0;
    shownBot_ = bot;
    playhead_.seek(0);
    showLine(LineSource::Bot);
    continuation_.start([this, level = level_, bot, seed = seedForRun(kModelSeed, botRuns_)](const Job& job) {
        job.post([this, line = recordRun(*level, bot, seed, kLongestBotRun, job.budget())] {
            playhead_.setLine(line);
            followPlayhead();
        });
    });
}

void LevelContext::showTesterLine(int index) {
    const TesterGames::Line& shown = testerGames_.lines().at(index);
    shownTesterLine_ = index;
    playhead_.seek(0);
    showLine(LineSource::Playtest);
    if (shown.dealSeed) startOn(std::make_shared<const Level>(dealtFor(*level_, *shown.dealSeed)));
    playhead_.setSteps(shown.replay.steps);
    playhead_.setPauses(shown.replay.pauses);
    followPlayhead();
    if (whyUnsearchable(*level_)) return;
    continuation_.start([this, level = dealt_, steps = shown.replay.steps](const Job& job) {
        job.post([this, step = losingStepOf(*level, steps, job.budget())] { playhead_.setLosingMove(step); });
    });
}

void LevelContext::setInPlay(bool isOn) {
    if (isOn == isInPlay() || !playhead_.board()) return;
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

void LevelContext::startEditing() {
    setInPlay(false);
    if (!hasOwnDeal()) showLine(LineSource::Solver);
    playhead_.seek(0);
}

void LevelContext::restart() {
    play_.controller().endAttempt();
    startOn(dealsEachAttempt(*level_)
                ? std::make_shared<const Level>(dealtFor(*level_, seedForRun(kModelSeed, ++restarts_)))
                : level_);
}

void LevelContext::startOn(std::shared_ptr<const Level> dealt) {
    dealt_ = std::move(dealt);
    playhead_.setLevel(dealt_);
    if (isInPlay()) play_.begin(*dealt_, hintKind_, economy_);
}

void LevelContext::followPack(const PackManifest& manifest) {
    const bool isSameHint = std::exchange(hintKind_, manifest.hintKind()) == manifest.hintKind();
    const bool isSameEconomy = std::exchange(economy_, manifest.economy) == manifest.economy;
    if (std::exchange(starRule_, manifest.stars) != manifest.stars || !isSameEconomy ||
        (!isSameHint && isInPlay()))
        takeLevel();
}

void LevelContext::tryMove(const Move& move) {
    if (isInPlay()) return void(play_.controller().make(move));
    if (!playhead_.board() || playhead_.board()->status() != Status::Playing) return;
    const bool leavesTheLine = playhead_.nextMove() != move;
    if (leavesTheLine) lineSource_ = LineSource::Own;
    playhead_.take(move);
    if (!leavesTheLine) return;
    continuation_.start(
        [this, steps = playhead_.steps(), board = *playhead_.board()](const Job& job) mutable {
            const SolveResult rest = solveFrom(board, job.budget().within(kContinuationSeconds));
            steps.insert(steps.end(), rest.solution.begin(), rest.solution.end());
            job.post([this, steps] { playhead_.setSteps(steps); });
        });
}

void LevelContext::followPlayhead() {
    if (const std::optional<Board>& board = playhead_.board(); board && board->facts().hasTray) {
        const std::optional<Move> next = playhead_.nextMove();
        traySlot_ = next ? board->endsOf(*next).from : 0;
        while (traySlot_ + 1 < board->traySize() && board->place(board->places() + traySlot_).pieces.empty())
            ++traySlot_;
    }
    analyzeLine();
    analyzePlacements();
    emit choiceChanged();
}

void LevelContext::analyzeLine() {
    lineAnalyzer_.follow({dealt_, graphAnalyzer_.graph(), playhead_.line(),
                          static_cast<int>(playhead_.movesMade().size()),
                          showsHeatmap() && heatMeasure_ == HeatMeasure::Verdict});
}

void LevelContext::analyzePlacements() {
    Line moves;
    const Line opening = playhead_.movesMade();
    if (playhead_.board() && playhead_.board()->facts().hasTray && !playhead_.isBoosted() && showsHeatmap() &&
        heatMeasure_ == HeatMeasure::WinRate && !whyUnsearchable(*level_) &&
        playhead_.step() < infoOf(*level_).moveLimit.value_or(kMaxCount)) {
        playhead_.board()->listMoves(moves);
        std::erase_if(moves,
                      [&](const Move& move) { return playhead_.board()->endsOf(move).from != traySlot_; });
    }
    placementAnalyzer_.start(dealt_, moveTrials(opening, moves, kModelSeed));
}

void LevelContext::setShowsPlayersView(bool shows) {
    showsPlayersView_ = shows;
    emit choiceChanged();
}

void LevelContext::setShowsHeatmap(bool shows) {
    showsHeatmap_ = shows;
    setHeatMeasure(heatMeasure_);
}

void LevelContext::setTesterHeat(TesterHeat heat) {
    testerHeat_ = heat;
    setShowsHeatmap(true);
}

void LevelContext::setHeatMeasure(HeatMeasure heat) {
    heatMeasure_ = heat;
    analyzeLine();
    setTraySlot(traySlot_);
}

void LevelContext::setTraySlot(int slot) {
    traySlot_ = slot;
    analyzePlacements();
    emit choiceChanged();
}

}  // namespace sw
