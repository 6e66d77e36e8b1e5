#pragma once

#include "author/tuning.h"

namespace sw {

/// A level on its way to a target, with the games that have been played on it so far.
class Draft {
public:
    Draft(Level level, const Audience& audience, std::uint64_t seed);

    /// With one more edit, and no games yet.
    Draft after(const Tweak& tweak) const;

    const Level& level() const { return level_; }
    const Tweaks& tweaks() const { return tweaks_; }
    void playUpTo(int runs, const Budget& budget);
    double winRate() const { return audience_->winRateOf(tester_->play()); }
    std::optional<double> lossProgress() const { return play().lossProgress(audience_->calibration.skills); }
    const ModelRuns& play() const { return tester_->play(); }
    double movesPerRun() const { return moves_; }

    /// How far its win rate is from the target, in log odds. Where `start` is nearly always won or lost, few
    /// edits show in the rate, so how long the games last and how far they get count as well.
    double missOf(double target, const Draft& start) const;

    /// With the figures of those games. Nothing if no win is found for it.
    std::optional<Tuned> finished(const ModelRuns& games, const Budget& budget) const;

private:
    Level level_;
    const Audience* audience_;
    std::uint64_t seed_;
    Tweaks tweaks_;
    std::shared_ptr<ModelRunner> tester_;
    double moves_ = 1;
    double progress_ = 0;
    /// How full the board gets, in a game where it fills; else how long a game is.
    double strain_ = 1;
};

}  // namespace sw
