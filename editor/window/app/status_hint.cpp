#include "window/app/status_hint.h"

#include <QLabel>

#include "window/widgets/controls.h"
#include "window/widgets/vision_effect.h"

namespace sw {

namespace {

QString hintFor(LevelContext& context, const GameEditor::About& game) {
    if (!context.level()) return {};
    if (context.isInPlay()) return QObject::tr("%1 P goes back to editing.").arg(game.playingHint);
    if (context.playhead().step() > 0)
        return QObject::tr(
            "Replaying: drag to try a move of your own. Home goes back to the start, to edit.");
    if (context.toolbox().tool() != Tool::Select)
        return QObject::tr(
            "Click or drag over the board; a stroke is one undo step. Esc puts the tool down.");
    return game.editingHint;
}

}  // namespace

QWidget* newStatusHint(LevelContext& context, GameEditors games) {
    QLabel* hint = plainLabel({}, look::kMuted);
    hint->setFont(look::font(12));
    hint->setWordWrap(false);
    hint->setIndent(8);
    hint->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    const auto follow = [hint, games, &context] {
        hint->setText((context.vision() == Vision::Normal
                           ? ""
                           : QObject::tr("Seen as: %1. ").arg(titleOf(context.vision()))) +
                      hintFor(context, games[gameIndexOf(context)]->about()));
    };
    QObject::connect(&context, &LevelContext::levelChanged, hint, follow);
    QObject::connect(&context, &LevelContext::modeChanged, hint, follow);
    QObject::connect(&context.playhead(), &Playhead::stepped, hint, follow);
    QObject::connect(&context.toolbox(), &Toolbox::changed, hint, follow);
    QObject::connect(&context, &LevelContext::lookChanged, hint, follow);
    return hint;
}

}  // namespace sw
