#include "window/context/level_context.h"

#include "window/context/heatmap.h"

namespace sw {

LevelContext::LevelContext()
    : analysis_(std::make_unique<LevelAnalysis>()),
      playback_(std::make_unique<Playback>(playhead_, analysis_->solver())),
      heatmap_(std::make_unique<Heatmap>(playhead_, *playback_, analysis_->graphAnalyzer())) {
    playhead_.setFeel(defaultTheme().feel);
    connect(playback_.get(), &Playback::modeChanged, this, &LevelContext::modeChanged);
}

LevelContext::~LevelContext() = default;

void LevelContext::setDocument(LevelDocument* document) {
    if (document_) disconnect(document_, nullptr, this, nullptr);
    document_ = document;
    if (document_) connect(document_, &LevelDocument::changed, this, [this] { takeLevel(); });
    toolbox_.followLevel(true);
    takeLevel(true);
}

void LevelContext::setTheme(std::shared_ptr<const Theme> theme) {
    const bool findsTheSameProblems = theme->hasSameNamesAs(*theme_);
    theme_ = std::move(theme);
    if (level_) colors_ = theme_->colorsFor(infoOf(*level_).palette);
    playhead_.setFeel(theme_->feel);
    setPlaceInPack(placeInPack_);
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

void LevelContext::setPlaceInPack(PlaceInPack place) {
    place.audience.feel = theme_->feel;
    if (place == placeInPack_) return;
    placeInPack_ = std::move(place);
    analysis_->winRates().setPlayers(placeInPack_.audience.pace(), boosters_);
    heatmap_->setAudience(placeInPack_.audience);
    playback_->setTesters(placeInPack_.file, placeInPack_.testers);
    emit placeInPackChanged();
}

void LevelContext::followPack(const PackManifest& manifest) {
    playback_->setHelp(manifest.hintKind(), manifest.economy);
    boosters_ = manifest.economy ? manifest.economy->boosters : std::set<Booster>();
    analysis_->winRates().setPlayers(placeInPack_.audience.pace(), boosters_);
    if (std::exchange(starRule_, manifest.stars) != manifest.stars) takeLevel();
}

void LevelContext::takeLevel(bool isAnother) {
    const bool wasInPlay = isInPlay();
    level_ = document_ ? document_->level() : nullptr;
    colors_ = level_ ? theme_->colorsFor(infoOf(*level_).palette) : std::vector<ThemeColor>();
    spotlight_.clear();
    toolbox_.followLevel(false);
    // Views hear of the change once, when every part has the new level.
    analysis_->setLevel(level_, isAnother, theme_, starRule_);
    playback_->setLevel(level_);
    heatmap_->followLevel();
    emit levelChanged();
    if (wasInPlay != isInPlay()) emit modeChanged();
}

bool LevelContext::isInPlay() const {
    return playback_->play().isOn();
}

bool LevelContext::isEditing() const {
    return !isInPlay() && playhead_.step() == 0 && playback_->hasOwnDeal();
}

void LevelContext::startEditing() {
    playback_->setInPlay(false);
    if (!playback_->hasOwnDeal()) playback_->showLine(LineSource::Solver);
    playhead_.seek(0);
}

bool LevelContext::isSettled() const {
    return !analysis_->isBusy() && !heatmap_->isBusy();
}

void LevelContext::setShowsPlayersView(bool shows) {
    showsPlayersView_ = shows;
    emit markingChanged();
}

}  // namespace sw
