#pragma once

#include <QMenu>

#include "window/design/levels/pack_panel.h"

namespace sw {

/// What can be done to the pack and its chosen levels, as actions for menus, the toolbar and keys.
class PackCommands : public QObject {
    Q_OBJECT

public:
    PackCommands(PackContext& pack, PackPanel& panel, GameEditors games);

    QMenu* menu() { return &menu_; }
    /// A new level of each game, then generated ones.
    const QList<QAction*>& makers() const { return makers_; }
    /// Cut, copy and the like, which the window also offers for the canvas; they head the context menu.
    void setCommonActions(const QList<QAction*>& actions);

    /// False if a chosen level cannot be read.
    bool copy();
    void duplicate();
    void removeSelection();

signals:
    /// A command needs the panel in view.
    void panelWanted();
    void generatorWanted();
    void chapterWanted();

private:
    void addLevel(const GameEditor& game);
    /// Nothing if one of them cannot be read.
    std::optional<std::vector<Level>> chosenLevels();
    void shift(int places);

    PackContext& pack_;
    PackPanel& panel_;
    QMenu menu_{tr("Pac&k")};
    QList<QAction*> makers_;
    QList<QAction*> forChosen_;
};

}  // namespace sw
