#pragma once

#include <QPointer>

#include "analysis/audience.h"
#include "level/pack_format.h"
#include "pack/document/level_document.h"
#include "theme/vision.h"
#include "window/context/playhead.h"
#include "window/context/toolbox.h"

namespace sw {

class Heatmap;
class LevelAnalysis;
class Playback;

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

/// The open level, its look and its selection, and the way to the parts that follow it. Views know each other
/// only through this, and include just the parts that they use.
class LevelContext : public QObject {
    Q_OBJECT

public:
    LevelContext();
    ~LevelContext() override;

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

    const PlaceInPack& placeInPack() const { return placeInPack_; }
    void setPlaceInPack(PlaceInPack place);
    void followPack(const PackManifest& manifest);

    Toolbox& toolbox() { return toolbox_; }
    LevelAnalysis& analysis() const { return *analysis_; }
    Playhead& playhead() { return playhead_; }
    Playback& playback() const { return *playback_; }
    Heatmap& heatmap() const { return *heatmap_; }

    /// In play the line is the player's alone, nothing edits, and the move limit holds.
    bool isInPlay() const;
    bool isEditing() const;
    /// Leaves play, and goes to the start.
    void startEditing();
    /// Whether the solver, the win rate, the graph and the heatmap of this step have all come in.
    bool isSettled() const;

    /// Whether the canvas covers face-down items whole, as it always does in play.
    bool showsPlayersView() const { return showsPlayersView_ || isInPlay(); }
    void setShowsPlayersView(bool shows);
    /// What a panel points at, for the canvas to mark.
    const Parts& spotlight() const { return spotlight_; }
    void setSpotlight(Parts parts) {
        spotlight_.swap(parts);
        if (parts != spotlight_) emit markingChanged();
    }

signals:
    /// Everything has changed: the parts send no signals of their own for this.
    void levelChanged();
    /// The spotlight, or the player's view.
    void markingChanged();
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
    void takeLevel(bool isAnother = false);

    QPointer<LevelDocument> document_;
    std::shared_ptr<const Level> level_;
    std::shared_ptr<const Theme> theme_ = std::make_shared<const Theme>(defaultTheme());
    std::vector<ThemeColor> colors_;
    Vision vision_ = Vision::Normal;
    PlaceInPack placeInPack_;
    StarRule starRule_;
    std::set<Booster> boosters_;
    bool showsPlayersView_ = false;
    Parts spotlight_;

    Toolbox toolbox_{*this};
    Playhead playhead_;
    std::unique_ptr<LevelAnalysis> analysis_;
    std::unique_ptr<Playback> playback_;
    std::unique_ptr<Heatmap> heatmap_;
};

}  // namespace sw
