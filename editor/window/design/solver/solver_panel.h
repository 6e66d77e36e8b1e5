#pragma once

#include <QWidget>

#include "base/star_thresholds.h"
#include "window/context/level_context.h"

class QLabel;
class QPushButton;

namespace sw {

/// Whether the level can be won, in how few moves, for how many stars, and how.
class SolverPanel : public QWidget {
    Q_OBJECT

public:
    explicit SolverPanel(LevelContext& context);

    enum Tab { Why, Solution, Repairs, Harder, Easier, Tune };
    /// Unless the level has no use for it.
    void showTab(Tab tab);

signals:
    void questionsWanted();

private:
    void follow();
    /// Says whose moves are listed, since the headline is always the solver's.
    void followLine();
    void showStars(const std::optional<StarThresholds>& stars);
    void showProblems();
    void offerTabs();
    /// The level with the solver's result in it, if that differs from what it holds.
    std::optional<Level> withResultStored() const;

    LevelContext& context_;
    QLabel* variant_;
    QLabel* headline_;
    QLabel* detail_;
    QLabel* stars_;
    QLabel* problems_;
    QPushButton* longer_;
    QPushButton* keep_;
    QPushButton* back_;
    QPushButton* answer_;
    QTabWidget* tabs_;
};

}  // namespace sw
