#pragma once

#include <QPointer>

#include "context/play_mode.h"
#include "context/tester_games.h"
#include "context/toolbox.h"
#include "document/level_document.h"
#include "jobs/line_analyzer.h"
#include "jobs/live_solver.h"
#include "jobs/sort/graph_analyzer.h"
#include "jobs/trial_analyzer.h"
#include "jobs/win_rate_analyzer.h"
#include "level/pack_format.h"
#include "theme/vision.h"

namespace sw {

/// Whose moves the playhead runs along.
enum class LineSource { Stored, Solver, Own, Bot, Playtest };

/// What colors a hex board's free cells.
enum class HeatMeasure { CascadeLength, TilesCleared, WinRate, Verdict };

/// What its place in the pack means for the open level.
struct PlaceInPack {
    Audience audience;
    std::optional<double> targetWinRate;
    /// For a variant: whose it is, and how it differs.
    QString aboutVariant;
    /// The level's path in the pack, and all of the pack's testers.
    std::string file;
    Testers testers;

    friend bool operator==(const PlaceInPack&, const PlaceInPack&) = default;
};

/// The level being worked on, all that is known about it, and what is chosen in it. The window's
/// parts know each other only through this.
class LevelContext : public QObject {
    Q_OBJECT

public:
    LevelContext();

    /// Null for none.
    void setDocument(LevelDocument* document);
    LevelDocument* document() const { return document_; }
    /// Null when there is no document, or a broken one.
    const std::shared_ptr<const Level>& level() const { return level_; }
    template <class Kind>
    const Kind* levelAs() const {
        return std::get_if<Kind>(level_.get());
    }
    const std::vector<ThemeColor>& colors() const { return colors_; }
    const Theme& theme() const { return *theme_; }
    const std::shared_ptr<const Theme>& sharedTheme() const { return theme_; }
    void setTheme(std::shared_ptr<const Theme> theme);
    /// One undo step of the pack's theme, or part of a stroke's.
    void editTheme(const QString& action, const std::function<void(Theme&)>& change,
                   Stroke stroke = Stroke::None);
    /// Through whose eyes the boards are shown.
    Vision vision() const { return vision_; }
    void setVision(Vision vision);

    Toolbox& toolbox() { return toolbox_; }
    Playhead& playhead() { return playhead_; }
    LiveSolver& solver() { return solver_; }
    const WinRateAnalyzer& winRates() const { return winRates_; }
    const PlaceInPack& placeInPack() const { return placeInPack_; }
    void setPlaceInPack(PlaceInPack placeInPack);
    const TesterGames& testerGames() const { return testerGames_; }
    const GraphAnalyzer& graphAnalyzer() const { return graphAnalyzer_; }
    const LineAnalyzer& lineAnalyzer() const { return lineAnalyzer_; }
    /// While the heat is WinRate: a trial for each placement of the chosen stack.
    const TrialAnalyzer& placementAnalyzer() const { return placementAnalyzer_; }
    /// Whether the solver, the graph and the heatmap of this step have all come in.
    bool isSettled() const;

    LineSource lineSource() const { return lineSource_; }
    bool hasStoredLine() const { return hasStoredLine_; }
    void showLine(LineSource source);
    /// Each call for the same bot shows another of its runs.
    void showBotRun(BotKind bot);
    BotKind shownBot() const { return shownBot_; }
    /// One of `testerGames`, with its pauses. The move that lost it is looked for.
    void showTesterLine(int index);
    int shownTesterLine() const { return shownTesterLine_; }
    /// Makes a legal move from the playhead's board. One that leaves the line starts the designer's
    /// own, which the solver then carries on to a win if there is one.
    void tryMove(const Move& move);

    /// In play the line is the player's alone, nothing edits, and the move limit holds.
    bool isInPlay() const { return play_.isOn(); }
    void setInPlay(bool isOn);
    bool isEditing() const { return !isInPlay() && playhead_.step() == 0 && hasOwnDeal(); }
    /// Leaves play, and goes to the start.
    void startEditing();
    PlayMode& play() { return play_; }
    /// Takes back every move and booster. Where each attempt gets a deal of its own, it deals anew.
    void restart();
    /// False after such a restart, until play ends, and for a tester's game on such a level.
    bool hasOwnDeal() const { return dealt_ == level_; }

    void followPack(const PackManifest& manifest);

    /// Whether the canvas covers face-down items whole, as it always does in play.
    bool showsPlayersView() const { return showsPlayersView_ || isInPlay(); }
    void setShowsPlayersView(bool shows);
    bool isHeatmapOn() const { return showsHeatmap_; }
    /// The solver's answers, which in play would give the game away.
    bool showsHeatmap() const { return showsHeatmap_ && !isInPlay() && testerHeat() == TesterHeat::Off; }
    TesterHeat testerHeat() const {
        return showsHeatmap_ && !isInPlay() && !testerGames_.lines().empty() ? testerHeat_ : TesterHeat::Off;
    }
    void setTesterHeat(TesterHeat heat);
    void setShowsHeatmap(bool shows);
    HeatMeasure heatMeasure() const { return heatMeasure_; }
    void setHeatMeasure(HeatMeasure heat);
    int traySlot() const { return traySlot_; }
    void setTraySlot(int slot);
    /// What a panel points at, for the canvas to mark.
    const Parts& spotlight() const { return spotlight_; }
    void setSpotlight(Parts parts) {
        spotlight_.swap(parts);
        if (parts != spotlight_) emit choiceChanged();
    }

signals:
    /// Everything has changed: the parts send no signals of their own for this.
    void levelChanged();
    /// The heatmap's settings, the tray slot, the spotlight or the line's source.
    void choiceChanged();
    /// Play has begun or ended.
    void modeChanged();
    /// The theme or the vision.
    void lookChanged();
    void placeInPackChanged();
    /// For whoever holds the pack.
    void variantMade(const sw::Level& variant);
    /// For whoever holds the theme's document.
    void themeEdited(const QString& action, const sw::Theme& theme, sw::Stroke stroke);

private:
    void takeLevel();
    void startOn(std::shared_ptr<const Level> dealt);
    void takeSolversLine();
    void followPlayhead();
    void analyzeLine();
    void analyzePlacements();

    QPointer<LevelDocument> document_;
    std::shared_ptr<const Level> level_;
    /// What the playhead plays: the level, or a copy with this attempt's seed.
    std::shared_ptr<const Level> dealt_;
    std::shared_ptr<const Theme> theme_ = std::make_shared<const Theme>(defaultTheme());
    std::vector<ThemeColor> colors_;
    Vision vision_ = Vision::Normal;
    Toolbox toolbox_{*this};
    Playhead playhead_;
    PlayMode play_{playhead_};
    LiveSolver solver_;
    WinRateAnalyzer winRates_;
    PlaceInPack placeInPack_;
    TesterGames testerGames_;
    int shownTesterLine_ = 0;
    TesterHeat testerHeat_ = TesterHeat::Off;
    GraphAnalyzer graphAnalyzer_;
    LineAnalyzer lineAnalyzer_;
    TrialAnalyzer placementAnalyzer_{Lane::Visible};
    JobSlot continuation_{Lane::Interactive};

    LineSource lineSource_ = LineSource::Solver;
    bool hasStoredLine_ = false;
    BotKind shownBot_ = BotKind::Player;
    int botRuns_ = 0;
    int restarts_ = 0;
    HintKind hintKind_ = HintKind::Guided;
    StarRule starRule_;
    std::optional<Economy> economy_;
    bool showsPlayersView_ = false;
    bool showsHeatmap_ = true;
    HeatMeasure heatMeasure_ = HeatMeasure::CascadeLength;
    int traySlot_ = 0;
    Parts spotlight_;
};

}  // namespace sw
