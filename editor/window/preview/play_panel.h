#pragma once

#include <map>

#include <QWidget>

#include "play/controller.h"
#include "window/context/level_context.h"

class QLabel;
class QToolButton;

namespace sw {

/// In play, under the scene: the moves and stars, the side note, and the player's commands.
class PlayPanel : public QWidget, private AdGate {
    Q_OBJECT

public:
    explicit PlayPanel(LevelContext& context);

    /// For a menu. They are enabled only in play.
    QList<QAction*> commands() const { return commands_; }

private:
    struct Help {
        QString caption;
        QToolButton* button;
    };

    QAction* addCommand(const QString& text, const QKeySequence& key, const std::function<void()>& run);
    QToolButton* addButton(QLayout& row, const QString& caption, QAction* action);
    void follow();
    void showHelp();
    QString score() const;
    void keepWin();
    /// These say that an ad would run here. The designer grants or declines a reward.
    bool offerRewarded(Reward reward) override;
    void showInterstitial() override;

    LevelContext& context_;
    PlayController& controller_;
    QLabel* score_;
    QLabel* note_;
    QList<QAction*> commands_;
    QAction* restart_;
    QAction* keep_;
    QAction* callOff_;
    std::map<Reward, Help> helps_;
};

}  // namespace sw
