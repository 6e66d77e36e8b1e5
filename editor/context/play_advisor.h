#pragma once

#include <map>

#include "context/level_context.h"

namespace sw {

/// In play: whether a win is still in reach, and hints.
class PlayAdvisor : public QObject {
    Q_OBJECT

public:
    struct Outlook {
        enum class State { Thinking, Undecided, InReach, OutOfReach, OnlyLoops, NoMoves, OutOfMoves, Won };

        State state = State::Thinking;
        /// The length of a win that is in reach, and whether it is the shortest.
        int movesToGo = 0;
        bool isOptimal = false;
        /// The first move after which no win was left; 0 if there never was one.
        std::optional<int> lostAt;
    };

    explicit PlayAdvisor(LevelContext& context);

    Outlook outlook() const;
    /// Shows a move until the next is made. A solver's hint may have to wait for the search.
    void askForHint();
    std::optional<Move> hint() const { return hint_; }

signals:
    void changed();

private:
    struct Standing {
        SolveResult result;
        bool hasOnlyLoops = false;
    };

    void follow();
    void takeStanding(int step, Standing standing);
    const Standing* standingAt(int step) const;

    LevelContext& context_;
    /// The moves that `standings_`, by step, are about.
    Line line_;
    std::map<int, Standing> standings_;
    std::optional<Move> hint_;
    bool awaitsHint_ = false;
    JobSlot job_{Lane::Interactive};
};

}  // namespace sw
