#pragma once

#include <QWidget>

#include "jobs/sort/tweak_analyzer.h"
#include "context/level_context.h"

class QLabel;
class QPushButton;
class QTabWidget;

namespace sw {

/// Whether the level can be won, in how few moves, for how many stars, and how.
class SolverPanel : public QWidget {
    Q_OBJECT

public:
    explicit SolverPanel(LevelContext& context);

private:
    void follow();
    /// Says whose moves are listed, since the headline is always the solver's.
    void followLine();
    void showStars(const std::optional<StarThresholds>& stars);
    void showProblems();
    void studyTweaks();
    /// The level with the solver's result in it, if that differs from what it holds.
    std::optional<Level> withResultStored() const;

    LevelContext& context_;
    TweakAnalyzer tweaks_;
    QLabel* headline_;
    QLabel* detail_;
    QLabel* stars_;
    QLabel* problems_;
    QPushButton* longer_;
    QPushButton* keep_;
    QPushButton* back_;
    QTabWidget* tabs_;
};

}  // namespace sw
