#pragma once

#include <memory>

#include "review/validation.h"
#include "support/threads/job_slot.h"

namespace sw {

/// Solves the level in the background, and starts over whenever it is given another.
class LiveSolver : public QObject {
    Q_OBJECT

public:
    static constexpr double kSeconds = 10;
    static constexpr double kLongerSeconds = 120;

    /// Null for none.
    void setLevel(std::shared_ptr<const Level> level, std::shared_ptr<const Theme> theme, StarRule stars);
    /// Searches again with more time, starting from the best win so far.
    void searchLonger();

    bool isSearching() const { return isSearching_; }
    const LevelFigures& figures() const { return figures_; }
    /// Empty until the search has ended.
    const std::vector<Problem>& problems() const { return problems_; }

signals:
    void changed();

private:
    void search(double seconds);

    std::shared_ptr<const Level> level_;
    std::shared_ptr<const Theme> theme_;
    StarRule stars_;
    LevelFigures figures_;
    std::vector<Problem> problems_;
    bool isSearching_ = false;
    JobSlot job_{Lane::Interactive};
};

}  // namespace sw
