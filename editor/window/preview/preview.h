#pragma once

#include <QWidget>

#include "window/context/level_context.h"
#include "window/preview/device.h"

class QComboBox;
class QLabel;
class QMenu;

namespace sw {

class PhoneScreen;
class PlayPanel;

/// The phone's screen in its device's shape, with its options and the play panel.
class Preview : public QWidget {
    Q_OBJECT

public:
    explicit Preview(LevelContext& context);

    const PreviewOptions& options() const { return options_; }
    void setOptions(const PreviewOptions& options);
    /// Null without working 3D.
    PhoneScreen* phone() const { return screen_; }
    /// Whether a frame shows the playhead as it is now, or none is to be expected.
    bool isUpToDate() const;
    /// For menus.
    QList<QAction*> playCommands() const;
    /// It may widen the dock at once, so the window first notes its layout.
    void showPlayPanel(bool shows);
    QMenu* menu() const { return menu_; }

    QSize sizeHint() const override { return {340, 300}; }

signals:
    void optionsChanged();

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    QLayout* newBar();
    void fillMenu();
    void makeScreen();
    void follow();
    void placeScreen();
    void warnOfPool();

    LevelContext& context_;
    PreviewOptions options_;
    QString failure_;
    QMenu* menu_;
    QAction* playMode_;
    QComboBox* profiles_;
    /// The screen lies on it, and where there is none it says why.
    QLabel* backdrop_;
    QLabel* warning_;
    PlayPanel* panel_;
    PhoneScreen* screen_ = nullptr;
};

}  // namespace sw
