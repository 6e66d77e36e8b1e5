#include "producer/review_dialogs.h"
#include "widgets/form_dialog.h"
#include "widgets/property_editor.h"

namespace sw {

void askForStarRule(QWidget& parent, ReviewContext& context) {
    StarRule rule = context.pack().pack().manifest().stars;
    FormDialog dialog(parent, "The Pack's Stars", "Apply");
    dialog.addPart(new PropertyEditor([&](PropertyList& properties) {
        properties.number({"Three stars"}, rule.three, {1, StarRule::kGreatest, 2, " ×"});
        properties.number({"Two stars"}, rule.two, {1, StarRule::kGreatest, 2, " ×"});
        properties.note(
            "Multiples of each level's best number of moves, rounded down. A level's own thresholds come "
            "first.");
    }));
    if (dialog.exec() == QDialog::Accepted)
        context.editPack("Change the pack's stars", [&](PackManifest& manifest) { manifest.stars = rule; });
}

void askForEconomy(QWidget& parent, ReviewContext& context) {
    PackManifest draft = context.pack().pack().manifest();
    Economy economy = draft.economy.value_or(Economy());
    bool hasAds = true;
    FormDialog dialog(parent, "Help and Ads", "Apply");
    dialog.addPart(new PropertyEditor([&](PropertyList& properties) {
        if (HintKind hint = draft.hintKind();
            properties.choice({"Hint"}, hint, {"Classic", "Guided", "Solver"}))
            draft.hint = hint;
        properties.flag({"Ration help", "Without it, hints and undos are free and there are no boosters"},
                        hasAds);
        properties.heading({"In each attempt"});
        properties.count({"Free hints"}, economy.freeHints, 0, Economy::kMost);
        properties.count({"Free undos"}, economy.freeUndos, 0, Economy::kMost);
        properties.count({"Rewarded ads", "The most that a player may watch"}, economy.adsPerAttempt, 0,
                         Economy::kMost, "None");
        properties.heading({"A rewarded ad buys"});
        properties.count({"Hints"}, economy.hintsPerAd, 0, Economy::kMost, "None");
        properties.count({"Undos"}, economy.undosPerAd, 0, Economy::kMost, "None");
        for (const auto& [name, booster] : {std::pair("An extra container", Booster::Container),
                                            {"A hammer", Booster::Hammer},
                                            {"A new tray", Booster::Refresh},
                                            {"An ad cell", Booster::Cell},
                                            {"A shuffle", Booster::Shuffle},
                                            {"An unblock", Booster::Unblock},
                                            {"A swap", Booster::Swap}}) {
            if (bool isOffered = economy.boosters.contains(booster); properties.flag({name}, isOffered))
                isOffered ? void(economy.boosters.insert(booster)) : void(economy.boosters.erase(booster));
        }
        properties.heading({"Interstitials"});
        properties.count({"Attempts between"}, economy.interstitialEvery, 0, Economy::kMost, "Never shown");
    }));
    if (dialog.exec() != QDialog::Accepted) return;
    context.editPack("Change help and ads", [&](PackManifest& manifest) {
        manifest.hint = draft.hint;
        manifest.economy = hasAds ? std::optional(economy) : std::nullopt;
    });
}

}  // namespace sw
