#pragma once

#include "analysis/outlook.h"
#include "context/level_context.h"

namespace sw {

/// In play: whether a win is still in reach, and hints.
class PlayAdvisor : public QObject {
    Q_OBJECT

public:
    explicit PlayAdvisor(LevelContext& context);

    Outlook outlook() const;
    /// Shows a move until the next is made. A solver's hint may have to wait for the search.
    void askForHint();
    std::optional<Move> hint() const { return hint_; }

signals:
    void changed();

private:
    void follow();
    void takeStanding(int step, Standing standing);

    LevelContext& context_;
    /// The moves that `standings_`, by step, are about.
    Line line_;
    Standings standings_;
    std::optional<Move> hint_;
    bool awaitsHint_ = false;
    JobSlot job_{Lane::Interactive};
};

}  // namespace sw
