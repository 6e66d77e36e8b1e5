#pragma once

#include <QWidget>

#include "context/play_advisor.h"
#include "preview/ad_placeholder.h"

class QLabel;

namespace sw {

/// In play, under the scene: the moves and stars, the side note, and the player's commands.
class PlayPanel : public QWidget {
    Q_OBJECT

public:
    PlayPanel(LevelContext& context, PlayAdvisor& advisor);

    /// For a menu. They are enabled only in play.
    QList<QAction*> commands() const { return QList{undo_, restart_, hint_, keep_} + boosters_; }

private:
    void follow();
    QString score() const;
    void keepWin();
    void useBooster(Booster booster);

    void showAllowance();

    LevelContext& context_;
    PlayAdvisor& advisor_;
    QLabel* score_;
    QLabel* note_;
    QAction* undo_;
    QAction* restart_;
    QAction* hint_;
    QAction* keep_;
    /// In the order of the enum.
    QList<QAction*> boosters_;
    AdPlaceholder ads_{*this};
};

}  // namespace sw
