#include "playback/theme_show.h"

namespace sw {

ThemeShow::ThemeShow(Workbench& bench) : bench_(bench) {
    playhead_.setLooping(true);
    connect(&bench, &Workbench::levelChanged, this, &ThemeShow::takeLine);
    connect(&bench, &Workbench::lookChanged, this, &ThemeShow::takeLine);
    connect(&bench.playhead(), &Playhead::lineChanged, this, &ThemeShow::takeLine);
}

void ThemeShow::setRival(std::shared_ptr<const Theme> theme) {
    rival_ = std::move(theme);
    emit lookChanged();
}

void ThemeShow::setShown(bool isShown) {
    isShown_ = isShown;
    takeLine();
}

void ThemeShow::setPaused(bool isPaused) {
    isPaused_ = isPaused;
    takeLine();
}

void ThemeShow::takeLine() {
    if (!isShown_ && !level_) return;
    playhead_.setFeel(bench_.theme().feel);
    if (const auto level = isShown_ ? bench_.level() : nullptr; std::exchange(level_, level) != level)
        playhead_.setLevel(level_);
    if (playhead_.board()) playhead_.setLine(bench_.playhead().line());
    if (playhead_.isPlaying() == isPaused_) playhead_.setPlaying(!isPaused_);
    emit lookChanged();
}

}  // namespace sw
