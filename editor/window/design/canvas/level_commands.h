#pragma once

#include <QAction>
#include <QMenu>

#include "level/clipboard.h"
#include "window/design/canvas/canvas.h"

namespace sw {

/// What can be done to the level on the canvas, as actions for menus, the toolbar and keys.
class LevelCommands : public QObject {
    Q_OBJECT

public:
    LevelCommands(LevelContext& context, Canvas& canvas, GameEditors games);

    const QList<QAction*>& tools() const { return tools_; }
    const QList<QAction*>& zooms() const { return zooms_; }
    /// For the whole board, and for what is selected on it.
    QMenu* menu() { return &menu_; }
    /// Cut, copy and the like, which the window also offers for levels; they head the context menu.
    void setCommonActions(QList<QAction*> actions) { common_ = std::move(actions); }

    /// False if nothing that can be copied is selected.
    bool copy();
    void paste(const ClipboardData& clipboard);
    void removeSelection();
    void duplicate();
    void selectAll();

private:
    struct Command {
        QAction* action = nullptr;
        bool needsSelection = false;
        /// Nothing for one that every game has.
        std::optional<std::size_t> game;
    };

    /// The action goes to the start of the line first.
    QAction* addEdit(QMenu& menu, const QString& text, const QKeySequence& keys,
                     const std::function<void()>& run);
    void addCommandsOf(const GameEditor& editor, std::size_t game);
    void addTools();
    void addColorKeys();
    void askToRecolor();
    void showMenu(QPoint at);
    void follow();

    LevelContext& context_;
    Toolbox& toolbox_;
    Canvas& canvas_;
    QMenu menu_{tr("&Board")};
    QList<QAction*> tools_;
    QList<QAction*> zooms_;
    QList<QAction*> common_;
    std::vector<Command> commands_;
};

}  // namespace sw
