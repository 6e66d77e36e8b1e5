#pragma once

#include <QMainWindow>
#include <QUndoGroup>

#include "app/open_pack.h"
#include "playback/workbench.h"

class QLabel;

namespace sw {

class PackList;
class Preview;
class TransportBar;

/// Puts the parts together.
class MainWindow : public QMainWindow {
    Q_OBJECT

public:
    MainWindow();
    ~MainWindow() override;

    OpenPack& openPack() { return openPack_; }
    Workbench& bench() { return bench_; }
    Preview& preview() { return *preview_; }
    /// Whether analysis has come in and the preview has drawn it.
    bool isSettled() const;

protected:
    void closeEvent(QCloseEvent* event) override;

private:
    void addCanvas();
    void addDocks();
    void addCommands();
    void addPlayCommands();
    void followMode();
    void chooseUndoStack();
    void takePack();
    void showLevel(int index);
    void addLevel(Level level);
    void updateTitle();
    void updateHint();

    OpenPack openPack_{*this};
    Workbench bench_;
    QUndoGroup undoGroup_;
    PackList* levels_ = nullptr;
    Preview* preview_ = nullptr;
    TransportBar* transport_ = nullptr;
    QLabel* hint_ = nullptr;
    bool showsSolverAfterPlay_ = true;
};

}  // namespace sw
