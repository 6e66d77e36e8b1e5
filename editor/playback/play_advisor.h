#pragma once

#include <map>

#include "playback/workbench.h"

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

    explicit PlayAdvisor(Workbench& bench);

    Outlook outlook() const;
    /// Shows a move until the next is made. A solver's hint may have to wait for the search.
    void askForHint();
    std::optional<Move> hint() const { return hint_; }

signals:
    void changed();

private:
    struct Prospect {
        SolveResult result;
        bool hasOnlyLoops = false;
    };

    void follow();
    void takeProspect(int step, Prospect prospect);
    const Prospect* prospectAt(int step) const;

    Workbench& bench_;
    /// The moves that `prospects_`, by step, are about.
    Line line_;
    std::map<int, Prospect> prospects_;
    std::optional<Move> hint_;
    bool awaitsHint_ = false;
    JobSlot job_{Lane::Interactive};
};

}  // namespace sw
