#pragma once

#include <QWidget>

#include "playback/play_advisor.h"

class QLabel;

namespace sw {

/// In play, under the scene: the moves and stars, the side note, and the player's commands.
class PlayPanel : public QWidget {
    Q_OBJECT

public:
    PlayPanel(Workbench& bench, PlayAdvisor& advisor);

    /// For a menu. They are enabled only in play.
    QList<QAction*> commands() const { return {undo_, restart_, hint_, keep_}; }

private:
    void follow();
    QString score() const;
    void keepWin();

    Workbench& bench_;
    PlayAdvisor& advisor_;
    QLabel* score_;
    QLabel* note_;
    QAction* undo_;
    QAction* restart_;
    QAction* hint_;
    QAction* keep_;
};

}  // namespace sw
