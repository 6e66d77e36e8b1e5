#include "window/preview/ad_placeholder.h"

#include "window/widgets/controls.h"

namespace sw {

bool AdPlaceholder::offerRewarded(Reward reward) {
    const auto* aid = std::get_if<Aid>(&reward);
    const QString prize =
        aid ? (*aid == Aid::Hint ? tr("more hints") : tr("more undos"))
            : std::array{tr("an extra container"), tr("the hammer"), tr("a new tray"), tr("opening a cell"),
                         tr("a shuffle"),          tr("unblocking"), tr("a swap")}
                  .at(static_cast<std::size_t>(std::get<Booster>(reward)));
    return askWhich(parent_, tr("A rewarded ad would run here, for %1.").arg(prize), {tr("Grant")},
                    tr("Decline"))
        .has_value();
}

void AdPlaceholder::showInterstitial() {
    askWhich(parent_, tr("An interstitial ad would run here."), {}, tr("Close"));
}

}  // namespace sw
