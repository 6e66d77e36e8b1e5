#include "preview/show_screen.h"

#include "preview/scene_view.h"
#include "widgets/controls.h"

namespace sw {

namespace {

class ShowScreen : public SceneView {
public:
    ShowScreen(ThemeShow& show, ThemeShow::Side side) : show_(show), side_(side) {
        setAccessibleName(side == ThemeShow::Side::Own ? "Theme in 3D" : "Rival in 3D");
        setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
        if (!isLoaded()) return;
        connect(&show, &ThemeShow::lookChanged, this, &ShowScreen::takeLook);
        connect(&show.playhead(), &Playhead::moved, this, &ShowScreen::follow);
    }

protected:
    bool event(QEvent* event) override {
        const bool isHandled = SceneView::event(event);
        if (isLoaded() && (event->type() == QEvent::Resize || event->type() == QEvent::Show)) takeLook();
        return isHandled;
    }

private:
    void takeLook() {
        const Workbench& bench = show_.bench();
        const std::shared_ptr<const Theme>& theme = show_.themeOn(side_);
        if (!isVisible() || !theme || !show_.playhead().board() || !bench.level()) return;
        if (std::exchange(level_, bench.level()) != bench.level()) playhead_.setLevel(level_);
        playhead_.setFeel(theme->feel);
        setLook({.pigments = theme->pigmentsFor(infoOf(*level_).palette),
                 .theme = theme,
                 .vision = bench.vision()});
        aimAt(playhead_);
        follow();
    }

    void follow() {
        const Playhead& leader = show_.playhead();
        if (!isVisible() || !leader.board() || !playhead_.board() || level_ != show_.bench().level()) return;
        if (playhead_.line() != leader.line()) playhead_.setLine(leader.line());
        playhead_.seek(leader.step(), leader.progress());
        setInMotion(leader.isMoving());
        present(playhead_);
    }

    ThemeShow& show_;
    ThemeShow::Side side_;
    std::shared_ptr<const Level> level_;
    /// Of its own, since the themes' skins may differ.
    Playhead playhead_;
};

}  // namespace

QWidget* newShowScreen(ThemeShow& show, ThemeShow::Side side) {
    const QString failure = SceneView::whyUnavailable();
    return failure.isEmpty() ? static_cast<QWidget*>(new ShowScreen(show, side))
                             : plainLabel(failure, look::kMuted);
}

}  // namespace sw
