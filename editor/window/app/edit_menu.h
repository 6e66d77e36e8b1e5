#pragma once

#include <QMenu>

#include "window/app/undo_guide.h"
#include "window/design/canvas/level_commands.h"
#include "window/design/levels/pack_commands.h"

namespace sw {

/// Undo and the clipboard, for the levels of a list while one has the keyboard, else for the canvas.
class EditMenu : public QMenu {
    Q_OBJECT

public:
    EditMenu(QWidget& window, PackContext& pack, Workspaces& workspaces,
             const QList<QAbstractItemView*>& lists, PackCommands& levels, LevelCommands& pieces);

    QList<QAction*> historyActions() const { return {undo_, redo_}; }
    /// Call when a history may have changed.
    void follow();

private:
    void paste();

    PackContext& pack_;
    LevelCommands& pieces_;
    UndoGuide guide_;
    QAction* undo_;
    QAction* redo_;
};

}  // namespace sw
