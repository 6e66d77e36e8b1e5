#pragma once

#include "playback/workbench.h"

namespace sw {

/// The workbench's line, running in a loop, for the pack's theme and for one that it is compared with.
class ThemeShow : public QObject {
    Q_OBJECT

public:
    enum class Side { Own, Rival };

    explicit ThemeShow(Workbench& bench);

    Workbench& bench() const { return bench_; }
    /// It keeps the time, by the pack's theme.
    Playhead& playhead() { return playhead_; }

    /// Null while there is no rival.
    const std::shared_ptr<const Theme>& themeOn(Side side) const {
        return side == Side::Own ? bench_.sharedTheme() : rival_;
    }
    void setRival(std::shared_ptr<const Theme> theme);

    /// It follows the workbench only while it is in view.
    void setShown(bool isShown);
    void setPaused(bool isPaused);

signals:
    void lookChanged();

private:
    void takeLine();

    Workbench& bench_;
    Playhead playhead_;
    std::shared_ptr<const Level> level_;
    std::shared_ptr<const Theme> rival_;
    bool isShown_ = false;
    bool isPaused_ = false;
};

}  // namespace sw
