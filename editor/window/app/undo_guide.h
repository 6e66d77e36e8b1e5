#pragma once

#include <map>

#include <QCoreApplication>

#include "window/app/workspaces.h"
#include "window/context/pack_context.h"

namespace sw {

/// Chooses the step that Undo or Redo takes, and brings what it changes into view first.
class UndoGuide : public QObject {
    Q_DECLARE_TR_FUNCTIONS(sw::UndoGuide)

public:
    using Way = UndoStep::Way;

    UndoGuide(PackContext& pack, Workspaces& workspaces);

    /// Null if there is none, and in play, where Undo takes moves back.
    const UndoStep* next(Way way) const { return choose(way).step; }
    /// A step that takes levels out of the pack waits for another call, unless they were in view.
    void go(Way way);

private:
    struct Choice {
        QUndoStack* stack = nullptr;
        const UndoStep* step = nullptr;
        /// Those that it is about, of the levels that the pack has now.
        std::vector<int> levels;
        bool takesThemOut = false;
    };

    Choice choose(Way way) const;
    /// Goes to the step's workspace and levels. False if they were in view already.
    bool show(const Choice& choice);
    QString nameOf(const std::vector<int>& levels) const;

    PackContext& pack_;
    Workspaces& workspaces_;
    /// By the time from which each was shown.
    std::map<quint64, QWidget*> pages_;
};

}  // namespace sw
