#include "play/ad_gate.h"

namespace sw {

Allowance::Allowance(Economy economy, AdGate& gate) : economy_(std::move(economy)), gate_(gate) {
    refill();
}

bool Allowance::canBuy(Reward reward) const {
    const auto* aid = std::get_if<Aid>(&reward);
    return ads_ < economy_.adsPerAttempt &&
           (aid ? perAd(*aid) > 0 : economy_.boosters.contains(std::get<Booster>(reward)));
}

bool Allowance::take(Reward reward) {
    const auto* aid = std::get_if<Aid>(&reward);
    const bool needsAd = !aid || left(*aid) == 0;
    if (needsAd && !(canBuy(reward) && gate_.offerRewarded(reward))) return false;
    ads_ += needsAd;
    if (aid) left_.at(static_cast<std::size_t>(*aid)) += (needsAd ? perAd(*aid) : 0) - 1;
    return true;
}

void Allowance::endAttempt() {
    if (economy_.interstitialEvery > 0 && ++attempts_ % economy_.interstitialEvery == 0)
        gate_.showInterstitial();
    refill();
}

void Allowance::refill() {
    left_ = {economy_.freeHints, economy_.freeUndos};
    ads_ = 0;
}

}  // namespace sw
