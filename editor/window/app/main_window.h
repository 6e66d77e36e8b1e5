#pragma once

#include <QMainWindow>
#include <QTimer>

#include "window/app/open_pack.h"

namespace sw {

class Canvas;
class EditMenu;
class PackPanel;
class Preview;
class ReviewPage;
class ThemePage;
class TransportBar;
class SolverPanel;
class StartPage;
class Workspaces;

/// Puts the parts together.
class MainWindow : public QMainWindow {
    Q_OBJECT

public:
    MainWindow();
    ~MainWindow() override;

    OpenPack& openPack() { return openPack_; }
    LevelContext& context() { return context_; }
    PackContext& pack() { return pack_; }
    Preview& preview() { return *preview_; }
    /// Whether analysis has come in and the preview has drawn it.
    bool isSettled() const;
    /// Until a level is chosen.
    void showStartPage();
    /// The docks under the canvas.
    void showCharts(bool shows);
    /// Most of a large screen, or all of a small one.
    void fitScreen();

    /// Where the docks are, whatever is hidden for the moment.
    QByteArray dockLayout();
    void setDockLayout(const QByteArray& layout);

protected:
    void closeEvent(QCloseEvent* event) override;
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dropEvent(QDropEvent* event) override;

private:
    QDockWidget& dock(const QString& name) const;
    void reveal(const QString& dockName) const;
    void addCenter();
    void addRecoveryWarning();
    void addDocks();
    // These four are in menus.cpp.
    void addCommands();
    void addToolbar(const QList<QList<QAction*>>& groups, const QList<QAction*>& tools);
    void addViewCommands(const QList<QAction*>& zooms);
    void findCommand();
    // These are in ways_in.cpp.
    void addHelp();
    void addWaysToStart(QAction& import, const QList<QAction*>& makers);
    void startTour();
    void showLargePreview(bool isLarge);
    void followMode();
    void followPack();
    void say(const QString& text);

    LevelContext context_;
    PackContext pack_{context_};
    OpenPack openPack_{*this, pack_};
    StartPage* start_ = nullptr;
    SolverPanel* solver_ = nullptr;
    QAction* charts_ = nullptr;
    Workspaces* workspaces_ = nullptr;
    ReviewPage* review_ = nullptr;
    ThemePage* theme_ = nullptr;
    Canvas* canvas_ = nullptr;
    PackPanel* levels_ = nullptr;
    Preview* preview_ = nullptr;
    TransportBar* transport_ = nullptr;
    EditMenu* edit_ = nullptr;
    QByteArray firstLayout_;
    QAction* largePreview_ = nullptr;
    /// While the preview has the canvas's place.
    QByteArray smallPreviewLayout_;
    /// A change to many levels is summed up once.
    QTimer packChanged_;
    /// While in play.
    QByteArray editingLayout_;
};

}  // namespace sw
