#pragma once

#include "pack/analysis/line_analyzer.h"
#include "pack/analysis/trial_analyzer.h"
#include "window/context/level_analysis.h"
#include "window/context/playback.h"

namespace sw {

/// What colors the free places, in a game with a tray.
enum class HeatMeasure { CascadeLength, TilesCleared, WinRate, Verdict };

/// What the heatmap shows at the playhead, and the background jobs that judge the moves there.
class Heatmap : public QObject {
    Q_OBJECT

public:
    Heatmap(const Playhead& playhead, Playback& playback, const GraphAnalyzer& graph);

    /// Starts over, without a signal, once the playhead has another level.
    void followLevel();

    const LineAnalyzer& lineAnalyzer() const { return lineAnalyzer_; }
    /// While the measure is WinRate: a trial for each placement of the chosen stack.
    const TrialAnalyzer& placementAnalyzer() const { return placementAnalyzer_; }
    /// Whether the verdicts of this step are still to come.
    bool isBusy() const;

    bool isOn() const { return isOn_; }
    void setOn(bool isOn);
    /// The solver's answers, which in play would give the game away.
    bool showsAnswers() const { return isShown() && testerHeat() == TesterHeat::Off; }
    TesterHeat testerHeat() const {
        return isShown() && !playback_.testerGames().lines().empty() ? testerHeat_ : TesterHeat::Off;
    }
    void setTesterHeat(TesterHeat heat);
    HeatMeasure measure() const { return measure_; }
    void setMeasure(HeatMeasure measure);
    /// Whether moves are weighed by how often the player model makes them.
    bool weighsMoves() const { return weighsMoves_; }
    void setWeighsMoves(bool weighs);
    /// That share, at the playhead. Nothing unless moves are weighed, and until it is known.
    std::optional<double> shareOf(const Move& move) const;
    void setAudience(const Audience& audience);
    /// Of the stack whose placements are judged.
    int traySlot() const { return traySlot_; }
    void setTraySlot(int slot);

signals:
    /// Its settings, or the tray slot.
    void changed();

private:
    bool isShown() const { return isOn_ && !playback_.play().isOn(); }
    void followPlayhead();
    void analyzeLine();
    void weighMoves();

    const Playhead& playhead_;
    Playback& playback_;
    const GraphAnalyzer& graph_;
    LineAnalyzer lineAnalyzer_;
    TrialAnalyzer placementAnalyzer_;
    bool isOn_ = true;
    TesterHeat testerHeat_ = TesterHeat::Off;
    HeatMeasure measure_ = HeatMeasure::CascadeLength;
    int traySlot_ = 0;
    Audience audience_;
    bool weighsMoves_ = false;
    std::vector<std::pair<Move, double>> shares_;
    JobSlot weighing_{Lane::Visible};
};

}  // namespace sw
