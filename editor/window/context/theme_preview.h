#pragma once

#include "window/context/level_context.h"

namespace sw {

/// The context's line, running in a loop, for the pack's theme and for one that it is compared with.
class ThemePreview : public QObject {
    Q_OBJECT

public:
    enum class Side { Own, Rival };

    explicit ThemePreview(LevelContext& context);

    LevelContext& context() const { return context_; }
    /// It keeps the time, by the pack's theme.
    Playhead& playhead() { return playhead_; }

    /// Null while there is no rival.
    const std::shared_ptr<const Theme>& themeOn(Side side) const {
        return side == Side::Own ? context_.sharedTheme() : rival_;
    }
    void setRival(std::shared_ptr<const Theme> theme);

    /// It follows the context only while it is in view.
    void setShown(bool isShown);
    void setPaused(bool isPaused);

signals:
    void lookChanged();

private:
    void takeLine();

    LevelContext& context_;
    Playhead playhead_;
    std::shared_ptr<const Level> level_;
    std::shared_ptr<const Theme> rival_;
    bool isShown_ = false;
    bool isPaused_ = false;
};

}  // namespace sw
