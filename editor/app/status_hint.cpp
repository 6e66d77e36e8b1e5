#include "app/status_hint.h"

#include <QLabel>

#include "widgets/controls.h"
#include "widgets/vision_effect.h"

namespace sw {

namespace {

QString hintFor(LevelContext& context) {
    if (!context.level()) return {};
    if (context.isInPlay())
        return QString(context.levelAs<hex::Level>() ? "Drag a stack from the tray onto the board."
                                                     : "Tap a container, then the one to move to.") +
               " P goes back to editing.";
    if (context.playhead().step() > 0)
        return "Replaying: drag to try a move of your own. Home goes back to the start, to edit.";
    if (context.toolbox().tool() != Tool::Select)
        return "Click or drag over the board; a stroke is one undo step. Esc puts the tool down.";
    if (context.levelAs<sort::Level>())
        return "Drag a color onto a container, an item to another, or off the board to remove it. P plays. "
               "Ctrl+K finds any command.";
    return "Drag a color onto a cell, a tile to another (Shift: the stack), or off the board. Double-click a "
           "free cell to play there.";
}

}  // namespace

QWidget* newStatusHint(LevelContext& context) {
    QLabel* hint = plainLabel({}, look::kMuted);
    hint->setFont(look::font(12));
    hint->setWordWrap(false);
    hint->setIndent(8);
    hint->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    const auto follow = [hint, &context] {
        hint->setText(
            (context.vision() == Vision::Normal ? "" : "Seen as: " + titleOf(context.vision()) + ". ") +
            hintFor(context));
    };
    QObject::connect(&context, &LevelContext::levelChanged, hint, follow);
    QObject::connect(&context, &LevelContext::modeChanged, hint, follow);
    QObject::connect(&context.playhead(), &Playhead::stepped, hint, follow);
    QObject::connect(&context.toolbox(), &Toolbox::changed, hint, follow);
    QObject::connect(&context, &LevelContext::lookChanged, hint, follow);
    return hint;
}

}  // namespace sw
