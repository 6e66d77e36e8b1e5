#include "producer/review_dialogs.h"
#include "widgets/form_dialog.h"
#include "widgets/property_editor.h"

namespace sw {

void askForStarRule(QWidget& parent, ReviewContext& context) {
    StarRule rule = context.pack().pack().manifest().stars;
    FormDialog dialog(parent, QObject::tr("The Pack's Stars"), QObject::tr("Apply"));
    dialog.addPart(new PropertyEditor([&](PropertyList& properties) {
        properties.number({QObject::tr("Three stars")}, rule.three, {1, StarRule::kGreatest, 2, " ×"});
        properties.number({QObject::tr("Two stars")}, rule.two, {1, StarRule::kGreatest, 2, " ×"});
        properties.note(
            QObject::tr("Multiples of each level's best number of moves, rounded down. A level's own "
                        "thresholds come first."));
    }));
    if (dialog.exec() == QDialog::Accepted)
        context.editPack(QObject::tr("Change the pack's stars"),
                         [&](PackManifest& manifest) { manifest.stars = rule; });
}

void askForEconomy(QWidget& parent, ReviewContext& context) {
    PackManifest draft = context.pack().pack().manifest();
    Economy economy = draft.economy.value_or(Economy());
    bool hasAds = true;
    FormDialog dialog(parent, QObject::tr("Help and Ads"), QObject::tr("Apply"));
    dialog.addPart(new PropertyEditor([&](PropertyList& properties) {
        if (HintKind hint = draft.hintKind();
            properties.choice({QObject::tr("Hint")}, hint,
                              {QObject::tr("Classic"), QObject::tr("Guided"), QObject::tr("Solver")}))
            draft.hint = hint;
        properties.flag({QObject::tr("Ration help"),
                         QObject::tr("Without it, hints and undos are free and there are no boosters")},
                        hasAds);
        properties.heading({QObject::tr("In each attempt")});
        properties.count({QObject::tr("Free hints")}, economy.freeHints, 0, Economy::kMost);
        properties.count({QObject::tr("Free undos")}, economy.freeUndos, 0, Economy::kMost);
        properties.count({QObject::tr("Rewarded ads"), QObject::tr("The most that a player may watch")},
                         economy.adsPerAttempt, 0, Economy::kMost, QObject::tr("None"));
        properties.heading({QObject::tr("A rewarded ad buys")});
        properties.count({QObject::tr("Hints")}, economy.hintsPerAd, 0, Economy::kMost, QObject::tr("None"));
        properties.count({QObject::tr("Undos")}, economy.undosPerAd, 0, Economy::kMost, QObject::tr("None"));
        for (const auto& [name, booster] : {std::pair(QObject::tr("An extra container"), Booster::Container),
                                            {QObject::tr("A hammer"), Booster::Hammer},
                                            {QObject::tr("A new tray"), Booster::Refresh},
                                            {QObject::tr("An ad cell"), Booster::Cell},
                                            {QObject::tr("A shuffle"), Booster::Shuffle},
                                            {QObject::tr("An unblock"), Booster::Unblock},
                                            {QObject::tr("A swap"), Booster::Swap}}) {
            if (bool isOffered = economy.boosters.contains(booster); properties.flag({name}, isOffered))
                isOffered ? void(economy.boosters.insert(booster)) : void(economy.boosters.erase(booster));
        }
        properties.heading({QObject::tr("Interstitials")});
        properties.count({QObject::tr("Attempts between")}, economy.interstitialEvery, 0, Economy::kMost,
                         QObject::tr("Never shown"));
    }));
    if (dialog.exec() != QDialog::Accepted) return;
    context.editPack(QObject::tr("Change help and ads"), [&](PackManifest& manifest) {
        manifest.hint = draft.hint;
        manifest.economy = hasAds ? std::optional(economy) : std::nullopt;
    });
}

}  // namespace sw
