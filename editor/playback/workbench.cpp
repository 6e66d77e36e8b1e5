#include "playback/workbench.h"

#include "playtest/recording.h"
#include "search/solve.h"

namespace sw {
namespace {

constexpr double kContinuationSeconds = 2;
constexpr std::uint64_t kBotSeed = 1;
constexpr int kLongestBotRun = 1000;

}  // namespace

Workbench::Workbench() {
    playhead_.setFeel(defaultTheme().feel);
    connect(&solver_, &LiveSolver::changed, this, &Workbench::takeSolversLine);
    connect(&playhead_, &Playhead::lineChanged, this, &Workbench::studyLine);
    connect(&playhead_, &Playhead::stepped, this, &Workbench::followPlayhead);
    // Queued: a better line may be waiting for the playhead's return, and must not cut into its move.
    connect(&playhead_, &Playhead::stepped, this, &Workbench::takeSolversLine, Qt::QueuedConnection);
    connect(&graphStudy_, &GraphStudy::changed, this, &Workbench::studyLine);
}

void Workbench::setDocument(LevelDocument* document) {
    if (document_) disconnect(document_, nullptr, this, nullptr);
    document_ = document;
    if (document_) connect(document_, &LevelDocument::changed, this, &Workbench::takeLevel);
    toolbox_.followLevel(true);
    takeLevel();
}

void Workbench::setTheme(std::shared_ptr<const Theme> theme) {
    const bool findsTheSameProblems = theme->hasSameNamesAs(*theme_);
    theme_ = std::move(theme);
    if (level_) pigments_ = theme_->pigmentsFor(infoOf(*level_).palette);
    playhead_.setFeel(theme_->feel);
    if (!findsTheSameProblems) takeLevel();
    emit lookChanged();
}

void Workbench::editTheme(const QString& action, const std::function<void(Theme&)>& change, Stroke stroke) {
    Theme theme = *theme_;
    change(theme);
    emit themeEdited(action, theme, stroke);
}

void Workbench::setVision(Vision vision) {
    vision_ = vision;
    emit lookChanged();
}

void Workbench::takeLevel() {
    dealt_ = level_ = document_ ? document_->level() : nullptr;
    pigments_ = level_ ? theme_->pigmentsFor(infoOf(*level_).palette) : std::vector<Pigment>();
    hasStoredLine_ = level_ && infoOf(*level_).solution && winsWith(*level_, *infoOf(*level_).solution);
    const bool leavesPlay = isInPlay_ && (!level_ || whyUnplayable(*level_));
    isInPlay_ &= !leavesPlay;
    lineSource_ = isInPlay_ ? LineSource::Own : hasStoredLine_ ? LineSource::Stored : LineSource::Solver;
    spotlight_.clear();
    aim_.reset();
    toolbox_.followLevel(false);
    continuation_.cancel();
    {
        // Views hear of the change once, when every part has the new level.
        const std::array<QSignalBlocker, 6> quiet{
            QSignalBlocker(playhead_),  QSignalBlocker(solver_),   QSignalBlocker(graphStudy_),
            QSignalBlocker(lineStudy_), QSignalBlocker(botStudy_), QSignalBlocker(placementStudy_)};
        const QSignalBlocker alsoQuiet(this);
        solver_.setLevel(level_, theme_, starRule_);
        graphStudy_.setLevel(level_);
        playhead_.setLevel(level_);
        if (lineSource_ == LineSource::Stored) playhead_.setLine(*infoOf(*level_).solution);
        followPlayhead();
        botStudy_.start(level_,
                        level_ && !whyUnsearchable(*level_) ? botTrials(*level_, kBotSeed) : Trials());
    }
    emit levelChanged();
    if (leavesPlay) emit modeChanged();
}

bool Workbench::isSettled() const {
    const bool awaitsVerdicts =
        lineStudy_.isBusy() && (graphStudy_.graph() || !lineStudy_.branchingAt(playhead_.step()));
    return !solver_.isSearching() && !graphStudy_.isBusy() && !awaitsVerdicts;
}

void Workbench::takeSolversLine() {
    // A better line does not snatch the board from under someone who is stepping through the last.
    if (lineSource_ == LineSource::Solver && playhead_.step() == 0 && !playhead_.isPlaying()) {
        playhead_.setLine(solver_.assessment().result.solution);
    }
}

void Workbench::showLine(LineSource source) {
    continuation_.cancel();
    lineSource_ = source;
    if (source == LineSource::Stored) playhead_.setLine(*infoOf(*level_).solution);
    if (source == LineSource::Solver) playhead_.setLine(solver_.assessment().result.solution);
    followPlayhead();
}

void Workbench::showBotRun(BotKind bot) {
    botRuns_ = lineSource_ == LineSource::Bot && bot == shownBot_ ? botRuns_ + 1 : 0;
    shownBot_ = bot;
    playhead_.seek(0);
    showLine(LineSource::Bot);
    continuation_.start([this, level = level_, bot, seed = seedForRun(kBotSeed, botRuns_)](const Job& job) {
        job.post([this, line = recordRun(*level, bot, seed, kLongestBotRun, job.budget())] {
            playhead_.setLine(line);
            followPlayhead();
        });
    });
}

void Workbench::setInPlay(bool isInPlay) {
    if (isInPlay == isInPlay_ || !playhead_.board()) return;
    // Such a game cannot be replayed on the level as it is.
    if (playhead_.isBoosted() || !hasOwnDeal()) startOn(level_);
    aim_.reset();
    playhead_.seek(0);
    isInPlay_ = isInPlay;
    if (isInPlay) playhead_.setLine({});
    // What was played stays, to be replayed.
    showLine(isInPlay || playhead_.length() > 0 ? LineSource::Own
             : hasStoredLine_                   ? LineSource::Stored
                                                : LineSource::Solver);
    emit modeChanged();
}

void Workbench::startEditing() {
    setInPlay(false);
    playhead_.seek(0);
}

bool Workbench::canMove() const {
    return playhead_.board() && playhead_.board()->status() == Status::Playing &&
           (!isInPlay_ || playhead_.board()->movesMade() < infoOf(*level_).moveLimit.value_or(kMaxCount));
}

void Workbench::takeBackTo(int step) {
    playhead_.seek(step);
    playhead_.setLine(playhead_.movesMade());
}

void Workbench::boost(Booster booster, int target) {
    Board board = *playhead_.board();
    board.boost(booster, target);
    aim_.reset();
    playhead_.goOnFrom(std::move(board));
}

void Workbench::restart() {
    if (!dealsEachAttempt(*level_)) return startOn(level_);
    hex::Level attempt = *hexLevel();
    attempt.spawn->seed = seedForRun(attempt.spawn->seed, ++restarts_);
    startOn(std::make_shared<const Level>(std::move(attempt)));
}

void Workbench::startOn(std::shared_ptr<const Level> dealt) {
    aim_.reset();
    dealt_ = std::move(dealt);
    playhead_.setLevel(dealt_);
}

void Workbench::setAim(std::optional<Booster> booster) {
    aim_ = booster;
    emit choiceChanged();
}

void Workbench::followPack(const PackManifest& manifest) {
    hintKind_ = manifest.hintKind();
    const bool isSameEconomy = std::exchange(economy_, manifest.economy) == manifest.economy;
    if (std::exchange(starRule_, manifest.stars) != manifest.stars || !isSameEconomy) takeLevel();
}

void Workbench::tryMove(const Move& move) {
    if (!canMove()) return;
    if (playhead_.nextMove() == move) {
        playhead_.advance();
        return;
    }
    Line line = playhead_.movesMade();
    line.push_back(move);
    lineSource_ = LineSource::Own;
    playhead_.setLine(line);
    playhead_.advance();
    if (isInPlay_) return;
    continuation_.start([this, line, board = *playhead_.board()](const Job& job) mutable {
        const SolveResult rest = solveFrom(board, job.budget().within(kContinuationSeconds));
        line.insert(line.end(), rest.solution.begin(), rest.solution.end());
        job.post([this, line] { playhead_.setLine(line); });
    });
}

void Workbench::followPlayhead() {
    if (const hex::Board* board = playhead_.board() ? playhead_.board()->asHex() : nullptr) {
        const std::optional<Move> next = playhead_.nextMove();
        traySlot_ = next ? std::get<hex::Move>(*next).slot : 0;
        while (traySlot_ + 1 < board->tray().size() && board->tray()[traySlot_].empty()) ++traySlot_;
    }
    studyLine();
    studyPlacements();
    emit choiceChanged();
}

void Workbench::studyLine() {
    // After a booster, the line is none that the level itself allows.
    if (playhead_.isBoosted()) return lineStudy_.follow({});
    lineStudy_.follow({dealt_, graphStudy_.graph(), playhead_.line(), playhead_.step(),
                       showsHeatmap_ && hexHeat_ == HexHeat::Verdict});
}

void Workbench::studyPlacements() {
    Line moves;
    const Line opening = playhead_.movesMade();
    if (hexLevel() && !playhead_.isBoosted() && showsHeatmap_ && hexHeat_ == HexHeat::WinRate &&
        !whyUnsearchable(*level_) && playhead_.step() < infoOf(*level_).moveLimit.value_or(kMaxCount)) {
        playhead_.board()->listMoves(moves);
        std::erase_if(moves, [&](const Move& move) { return std::get<hex::Move>(move).slot != traySlot_; });
    }
    placementStudy_.start(dealt_, moveTrials(opening, moves, kBotSeed));
}

void Workbench::setShowsPlayersView(bool shows) {
    showsPlayersView_ = shows;
    emit choiceChanged();
}

void Workbench::setShowsHeatmap(bool shows) {
    showsHeatmap_ = shows;
    setHexHeat(hexHeat_);
}

void Workbench::setHexHeat(HexHeat heat) {
    hexHeat_ = heat;
    studyLine();
    setTraySlot(traySlot_);
}

void Workbench::setTraySlot(int slot) {
    traySlot_ = slot;
    studyPlacements();
    emit choiceChanged();
}

void Workbench::setSpotlight(std::vector<sort::Spot> spots) {
    if (spots == spotlight_) return;
    spotlight_ = std::move(spots);
    emit choiceChanged();
}

}  // namespace sw
