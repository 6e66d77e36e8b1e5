#pragma once

#include <memory>

#include "analysis/trials.h"
#include "support/threads/job_slot.h"

namespace sw {

/// Plays trials in the background; their figures sharpen as runs come in.
class TrialAnalyzer : public QObject {
    Q_OBJECT

public:
    /// The level must be searchable, unless there are no trials.
    void start(const std::shared_ptr<const Level>& level, Trials trials);

    bool isBusy() const { return job_.isBusy(); }
    const Trials& trials() const { return trials_; }

signals:
    void changed();

private:
    Trials trials_;
    JobSlot job_{Lane::Visible};
};

}  // namespace sw
