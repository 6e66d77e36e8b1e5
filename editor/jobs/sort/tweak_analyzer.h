#pragma once

#include <memory>

#include "jobs/job_slot.h"
#include "level/level.h"
#include "sort/author/tweaks.h"

namespace sw {

/// Analyzes the small changes to a sort level in the background.
class TweakAnalyzer : public QObject {
    Q_OBJECT

public:
    enum class Aim { None, Repair, Tune };

    /// Does nothing if it is already about that.
    void analyze(const std::shared_ptr<const Level>& level, Aim aim);

    bool isBusy() const { return isBusy_; }
    const sort::TweakResults& results() const { return results_; }

signals:
    void changed();

private:
    std::shared_ptr<const Level> level_;
    Aim aim_ = Aim::None;
    sort::TweakResults results_;
    bool isBusy_ = false;
    JobSlot job_{Lane::Visible};
};

}  // namespace sw
