#pragma once

#include <array>
#include <variant>

#include "base/pack.h"

namespace sw {

enum class Aid { Hint, Undo };
using Reward = std::variant<Aid, Booster>;

/// Where a game would show an ad. Boards know nothing of it.
class AdGate {
public:
    AdGate() = default;
    AdGate(const AdGate&) = delete;
    AdGate& operator=(const AdGate&) = delete;
    virtual ~AdGate() = default;

    /// Whether the player watched it, and so earns the reward.
    virtual bool offerRewarded(Reward reward) = 0;
    virtual void showInterstitial() = 0;
};

/// A player's hints, undos and ads under an economy.
class Allowance {
public:
    Allowance(Economy economy, AdGate& gate);

    const Economy& economy() const { return economy_; }
    /// Without another ad.
    int left(Aid aid) const { return left_.at(static_cast<std::size_t>(aid)); }
    bool canBuy(Reward reward) const;
    /// Through an ad if none is left. False if that is not on offer, or is declined.
    bool take(Reward reward);
    /// Shows the interstitial if one is due, and starts the next attempt.
    void endAttempt();
    /// Starts an attempt over, without counting the last.
    void refill();

private:
    int perAd(Aid aid) const { return aid == Aid::Hint ? economy_.hintsPerAd : economy_.undosPerAd; }

    Economy economy_;
    AdGate& gate_;
    std::array<int, 2> left_{};
    int ads_ = 0;
    int attempts_ = 0;
};

}  // namespace sw
