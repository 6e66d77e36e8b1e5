#pragma once

#include <QToolBar>

#include "window/context/level_context.h"

class QComboBox;
class QLabel;

namespace sw {

class Timeline;

/// Under the canvas: steps and plays along the line, and chooses whose line it is.
class TransportBar : public QToolBar {
    Q_OBJECT

public:
    explicit TransportBar(LevelContext& context);

    /// For a menu.
    QList<QAction*> commands() const { return findChildren<QAction*>("command", Qt::FindDirectChildrenOnly); }

private:
    /// Shown on the bar only if it has an icon.
    QAction* addCommand(const QString& icon, const QString& text, const QKeySequence& key,
                        const std::function<void()>& run);
    void addSpeed();
    void addSource();
    void followPlayhead();
    void followSource();

    LevelContext& context_;
    QList<QAction*> backward_;
    QList<QAction*> forward_;
    QAction* play_;
    QAction* anotherRun_;
    Timeline* timeline_;
    QLabel* place_;
    QComboBox* source_;
};

}  // namespace sw
