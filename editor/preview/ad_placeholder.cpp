#include "preview/ad_placeholder.h"

#include "widgets/controls.h"

namespace sw {

bool AdPlaceholder::offerRewarded(Reward reward) {
    const auto* aid = std::get_if<Aid>(&reward);
    const QString prize = aid ? (*aid == Aid::Hint ? "more hints" : "more undos")
                              : std::array{"an extra container", "the hammer", "a new tray", "opening a cell",
                                           "a shuffle",          "unblocking", "a swap"}
                                    .at(static_cast<std::size_t>(std::get<Booster>(reward)));
    return askWhich(parent_, "A rewarded ad would run here, for " + prize + ".", {"Grant"}, "Decline")
        .has_value();
}

void AdPlaceholder::showInterstitial() {
    askWhich(parent_, "An interstitial ad would run here.", {}, "Close");
}

}  // namespace sw
