#include "window/preview/theme_screen.h"

#include "window/preview/scene_view.h"
#include "window/widgets/controls.h"

namespace sw {

namespace {

class ThemeScreen : public SceneView {
    Q_DECLARE_TR_FUNCTIONS(sw::ThemeScreen)

public:
    ThemeScreen(ThemePreview& show, ThemePreview::Side side) : show_(show), side_(side) {
        setAccessibleName(side == ThemePreview::Side::Own ? tr("Theme in 3D") : tr("Rival in 3D"));
        setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
        if (!isLoaded()) return;
        connect(&show, &ThemePreview::lookChanged, this, &ThemeScreen::takeLook);
        connect(&show.playhead(), &Playhead::moved, this, &ThemeScreen::follow);
    }

protected:
    bool event(QEvent* event) override {
        const bool isHandled = SceneView::event(event);
        if (isLoaded() && (event->type() == QEvent::Resize || event->type() == QEvent::Show)) takeLook();
        return isHandled;
    }

private:
    void takeLook() {
        const LevelContext& context = show_.context();
        const std::shared_ptr<const Theme>& theme = show_.themeOn(side_);
        if (!isVisible() || !theme || !show_.playhead().board() || !context.level()) return;
        if (std::exchange(level_, context.level()) != context.level()) playhead_.setLevel(level_);
        playhead_.setFeel(theme->feel);
        setLook({.colors = theme->colorsFor(infoOf(*level_).palette),
                 .theme = theme,
                 .vision = context.vision()});
        aimAt(playhead_);
        follow();
    }

    void follow() {
        const Playhead& leader = show_.playhead();
        if (!isVisible() || !leader.board() || !playhead_.board() || level_ != show_.context().level())
            return;
        if (playhead_.steps() != leader.steps()) playhead_.setSteps(leader.steps());
        playhead_.seek(leader.step(), leader.progress());
        setInMotion(leader.isMoving());
        present(playhead_);
    }

    ThemePreview& show_;
    ThemePreview::Side side_;
    std::shared_ptr<const Level> level_;
    /// Of its own, since the themes' skins may differ.
    Playhead playhead_;
};

}  // namespace

QWidget* newThemeScreen(ThemePreview& show, ThemePreview::Side side) {
    const QString failure = SceneView::whyUnavailable();
    return failure.isEmpty() ? static_cast<QWidget*>(new ThemeScreen(show, side))
                             : plainLabel(failure, look::kMuted);
}

}  // namespace sw
