#pragma once

#include "analysis/outlook.h"
#include "play/controller.h"
#include "support/threads/job_slot.h"
#include "window/context/playhead.h"

namespace sw {

/// The window's side of play. It keeps the playhead and the controller at the same point of the game, and
/// searches in the background for whether a win is still in reach.
class PlayMode : public QObject, private PlayHost {
    Q_OBJECT

public:
    explicit PlayMode(Playhead& playhead);

    /// Where the pack's economy shows its ads.
    void setAdGate(AdGate& gate) { ads_ = &gate; }
    /// Starts an attempt. The playhead must be at the start of that level.
    void begin(const Level& level, HintKind hintKind, const std::optional<Economy>& economy);
    void end();
    bool isOn() const { return isOn_; }

    /// These two only while it is on.
    PlayController& controller() { return controller_; }
    Outlook outlook() const { return outlookOf(controller_.session(), standings_, isSearchable_); }

signals:
    /// The game, its help or its outlook.
    void changed();

private:
    bool offerRewarded(Reward reward) override;
    void showInterstitial() override {
        if (ads_) ads_->showInterstitial();
    }
    void acted(const Action& action, const Board& before) override;
    void helpChanged() override { emit changed(); }
    Advice advice() const override;

    void tick();
    void followPlayhead();
    void search();

    Playhead& playhead_;
    PlayController controller_{*this};
    AdGate* ads_ = nullptr;
    bool isOn_ = false;
    bool isSearchable_ = false;
    /// The board and the moves from it that `standings_` are about.
    std::string startKey_;
    Line line_;
    Standings standings_;
    /// A timed game's clock, which runs from the first move, but not during an ad.
    QTimer ticks_;
    QElapsedTimer sinceTick_;
    double seconds_ = 0;
    JobSlot job_{Lane::Interactive};
};

}  // namespace sw
