#pragma once

#include <memory>
#include <optional>

#include "games/sort/search/position_graph.h"
#include "games/sort/search/sampling.h"
#include "level/level.h"
#include "support/threads/job_slot.h"

namespace sw {

/// Walks a sort level's whole position graph in the background, or samples one that is too large.
class GraphAnalyzer : public QObject {
    Q_OBJECT

public:
    void setLevel(const std::shared_ptr<const Level>& level);

    bool isBusy() const { return job_.isBusy(); }
    /// Null until it is there, and for a graph that is too large.
    const std::shared_ptr<const sort::PositionGraph>& graph() const { return graph_; }
    const std::optional<sort::Sample>& sample() const { return sample_; }
    /// Of a graph that is too large.
    std::uint64_t positionsSeen() const { return positionsSeen_; }

signals:
    void changed();

private:
    std::shared_ptr<const sort::PositionGraph> graph_;
    std::optional<sort::Sample> sample_;
    std::uint64_t positionsSeen_ = 0;
    JobSlot job_{Lane::Visible};
};

}  // namespace sw
