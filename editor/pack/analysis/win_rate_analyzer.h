#pragma once

#include "analysis/audience.h"
#include "support/threads/job_slot.h"

namespace sw {

/// The runs behind a first, rough figure.
inline constexpr int kRoughRuns = 100;

/// Lets the player model play the open level in the background.
class WinRateAnalyzer : public QObject {
    Q_OBJECT

public:
    /// Null for none. With `isAnEdit`, it is the last one after a change.
    void setLevel(const std::shared_ptr<const Level>& level, bool isAnEdit);

    bool isBusy() const { return job_.isBusy(); }
    /// The first `kRoughRuns`, and all `kModelRuns`.
    const std::optional<ModelRuns>& rough() const { return rough_; }
    const std::optional<ModelRuns>& full() const { return full_; }
    /// Of the level before the last edit.
    const std::optional<ModelRuns>& earlier() const { return earlier_; }

signals:
    void changed();

private:
    std::shared_ptr<const Level> level_;
    std::optional<ModelRuns> rough_;
    std::optional<ModelRuns> full_;
    std::optional<ModelRuns> earlier_;
    JobSlot job_{Lane::Visible};
};

}  // namespace sw
