#pragma once

#include "analysis/lost_games.h"
#include "support/threads/job_slot.h"

namespace sw {

/// The runs behind a first, rough figure.
inline constexpr int kRoughRuns = 100;

/// Lets the player model play the open level in the background, and then studies its losses.
class WinRateAnalyzer : public QObject {
    Q_OBJECT

public:
    /// Null for none. With `isAnEdit`, it is the last one after a change.
    void setLevel(const std::shared_ptr<const Level>& level, bool isAnEdit);

    /// Their pace, and the boosters that they can have.
    void setPlayers(const Pace& pace, const std::set<Booster>& boosters);

    bool isBusy() const { return job_.isBusy(); }
    /// The first `kRoughRuns`, and all `kModelRuns`.
    const std::optional<ModelRuns>& rough() const { return rough_; }
    const std::optional<ModelRuns>& full() const { return full_; }
    /// Of the level before the last edit.
    const std::optional<ModelRuns>& earlier() const { return earlier_; }

    /// Of `full`. Its parts come in one by one.
    struct Study {
        LostGames games;
        std::optional<TypicalLoss> typical;
        Rescues rescues;
    };
    const Study& losses() const { return losses_; }

signals:
    void changed();
    void lossesChanged();

private:
    void start();
    /// On the job's thread.
    void studyLosses(const Job& job, const Level& level, const PlaytestPlan& plan, const ModelRuns& runs,
                     const std::set<Booster>& boosters);

    Pace pace_;
    std::set<Booster> boosters_;
    Study losses_;
    std::shared_ptr<const Level> level_;
    std::optional<ModelRuns> rough_;
    std::optional<ModelRuns> full_;
    std::optional<ModelRuns> earlier_;
    JobSlot job_{Lane::Visible};
};

}  // namespace sw
