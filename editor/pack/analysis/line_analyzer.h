#pragma once

#include <map>
#include <memory>

#include "games/hex/search/placements.h"
#include "games/sort/search/position_graph.h"
#include "level/level.h"
#include "search/branching.h"
#include "support/threads/job_slot.h"

namespace sw {

/// Works out, in the background, the branching at each step of the line that is being shown.
class LineAnalyzer : public QObject {
    Q_OBJECT

public:
    struct Subject {
        std::shared_ptr<const Level> level;
        /// Without it, each move is solved by itself.
        std::shared_ptr<const sort::PositionGraph> graph;
        Line line;
        /// This step comes first.
        int step = 0;
        /// Where solving takes long, verdicts are made only on request, and only for `step`.
        bool judgesSlowGames = false;
    };

    void follow(Subject subject);

    bool isBusy() const { return verdicts_.isBusy() || counts_.isBusy(); }
    /// Null until it is known.
    const Branching* branchingAt(int step) const;
    /// For a hex line, one entry for each move.
    const std::vector<hex::TurnBranching>& turns() const { return turns_; }

signals:
    void changed();

private:
    void forgetWhatDiffersIn(const Subject& subject);
    void judgeMoves();
    void countTurns();

    Subject subject_;
    std::map<int, Branching> branchings_;
    std::vector<hex::TurnBranching> turns_;
    JobSlot verdicts_{Lane::Visible};
    JobSlot counts_{Lane::Visible};
};

}  // namespace sw
