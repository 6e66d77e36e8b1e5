#include "window/context/theme_preview.h"

#include "window/context/playback.h"

namespace sw {

ThemePreview::ThemePreview(LevelContext& context) : context_(context) {
    playhead_.setLooping(true);
    connect(&context, &LevelContext::levelChanged, this, &ThemePreview::takeLine);
    connect(&context, &LevelContext::lookChanged, this, &ThemePreview::takeLine);
    connect(&context.playhead(), &Playhead::lineChanged, this, &ThemePreview::takeLine);
}

void ThemePreview::setRival(std::shared_ptr<const Theme> theme) {
    rival_ = std::move(theme);
    emit lookChanged();
}

void ThemePreview::setShown(bool isShown) {
    isShown_ = isShown;
    takeLine();
}

void ThemePreview::setPaused(bool isPaused) {
    isPaused_ = isPaused;
    takeLine();
}

void ThemePreview::takeLine() {
    if (!isShown_ && !level_) return;
    playhead_.setFeel(context_.theme().feel);
    if (const auto level = isShown_ ? context_.level() : nullptr; std::exchange(level_, level) != level)
        playhead_.setLevel(level_);
    if (playhead_.board())
        playhead_.setLine(context_.playback().hasOwnDeal() ? context_.playhead().line() : Line());
    if (playhead_.isPlaying() == isPaused_) playhead_.setPlaying(!isPaused_);
    emit lookChanged();
}

}  // namespace sw
