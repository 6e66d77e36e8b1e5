#include "window/context/heatmap.h"

#include "analysis/move_shares.h"

namespace sw {

Heatmap::Heatmap(const Playhead& playhead, Playback& playback, const GraphAnalyzer& graph)
    : playhead_(playhead), playback_(playback), graph_(graph) {
    connect(&playhead, &Playhead::lineChanged, this, &Heatmap::analyzeLine);
    connect(&graph, &GraphAnalyzer::changed, this, &Heatmap::analyzeLine);
    connect(&playhead, &Playhead::stepped, this, &Heatmap::followPlayhead);
    connect(&playback, &Playback::changed, this, &Heatmap::followPlayhead);
}

void Heatmap::followLevel() {
    const std::array quiet{QSignalBlocker(this), QSignalBlocker(lineAnalyzer_),
                           QSignalBlocker(placementAnalyzer_)};
    followPlayhead();
}

bool Heatmap::isBusy() const {
    return weighing_.isBusy() ||
           (lineAnalyzer_.isBusy() && (graph_.graph() || !lineAnalyzer_.branchingAt(playhead_.step())));
}

void Heatmap::followPlayhead() {
    if (const std::optional<Board>& board = playhead_.board(); board && board->facts().hasTray) {
        const std::optional<Move> next = playhead_.nextMove();
        traySlot_ = next ? board->endsOf(*next).from : 0;
        while (traySlot_ + 1 < board->traySize() && board->place(board->places() + traySlot_).pieces.empty())
            ++traySlot_;
    }
    setMeasure(measure_);
}

void Heatmap::analyzeLine() {
    lineAnalyzer_.follow({playback_.dealt(), graph_.graph(), playhead_.line(),
                          static_cast<int>(playhead_.movesMade().size()),
                          showsAnswers() && measure_ == HeatMeasure::Verdict});
}

void Heatmap::weighMoves() {
    weighing_.cancel();
    shares_.clear();
    if (!weighsMoves_ || !showsAnswers() || !playhead_.board() || whyUnsearchable(*playback_.dealt())) return;
    weighing_.start(
        [this, board = *playhead_.board(), skills = audience_.calibration.skills](const Job& job) {
            job.post([this, shares = moveSharesOn(board, skills, job.budget())] {
                shares_ = shares;
                emit changed();
            });
        });
}

std::optional<double> Heatmap::shareOf(const Move& move) const {
    const auto found = std::ranges::find(shares_, move, &std::pair<Move, double>::first);
    return found == shares_.end() ? std::nullopt : std::optional(found->second);
}

void Heatmap::setWeighsMoves(bool weighs) {
    weighsMoves_ = weighs;
    setMeasure(measure_);
}

void Heatmap::setAudience(const Audience& audience) {
    const Audience before = std::exchange(audience_, audience);
    if (before.pace() != audience.pace() || before.calibration.skills != audience.calibration.skills)
        setMeasure(measure_);
}

void Heatmap::setOn(bool isOn) {
    isOn_ = isOn;
    setMeasure(measure_);
}

void Heatmap::setTesterHeat(TesterHeat heat) {
    testerHeat_ = heat;
    setOn(true);
}

void Heatmap::setMeasure(HeatMeasure measure) {
    measure_ = measure;
    analyzeLine();
    weighMoves();
    setTraySlot(traySlot_);
}

void Heatmap::setTraySlot(int slot) {
    traySlot_ = slot;
    const std::shared_ptr<const Level>& level = playback_.dealt();
    const std::optional<Board>& board = playhead_.board();
    Line moves;
    if (board && board->facts().hasTray && !playhead_.isBoosted() && showsAnswers() &&
        measure_ == HeatMeasure::WinRate && !whyUnsearchable(*level) &&
        playhead_.step() < infoOf(*level).moveLimit.value_or(kMaxCount)) {
        board->listMoves(moves);
        std::erase_if(moves, [&](const Move& move) { return board->endsOf(move).from != traySlot_; });
    }
    placementAnalyzer_.start(level, moveTrials(playhead_.movesMade(), moves, kModelSeed, audience_.pace()));
    emit changed();
}

}  // namespace sw
