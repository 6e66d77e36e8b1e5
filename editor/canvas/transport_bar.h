#pragma once

#include <QToolBar>

#include "playback/workbench.h"

class QComboBox;
class QLabel;
class QSlider;

namespace sw {

/// Under the canvas: steps and plays along the line, and chooses whose line it is.
class TransportBar : public QToolBar {
    Q_OBJECT

public:
    explicit TransportBar(Workbench& bench);

    /// For a menu.
    QList<QAction*> commands() const { return {start_, back_, play_, next_, end_}; }

private:
    QAction* addCommand(const QString& icon, const QString& text, const QKeySequence& key,
                        const std::function<void()>& run);
    void followPlayhead();
    void followSource();

    Workbench& bench_;
    QAction* start_;
    QAction* back_;
    QAction* play_;
    QAction* next_;
    QAction* end_;
    QSlider* slider_;
    QLabel* place_;
    QComboBox* source_;
};

}  // namespace sw
