#include "producer/review_dialogs.h"

#include <QFileDialog>

#include "files/file_error.h"
#include "import/player_data.h"
#include "report/review_table.h"
#include "widgets/controls.h"
#include "widgets/form_dialog.h"
#include "widgets/property_editor.h"

namespace sw {

void askForThresholds(QWidget& parent, ReviewContext& context) {
    enum class Way { Suggest, Multiply, Set, Default };
    Way way = Way::Suggest;
    bool isForAll = false;
    double threeShare = 0.25;
    double twoShare = 0.7;
    StarRule rule = context.pack().pack().manifest().stars;
    StarThresholds fixed =
        context.currentRow() ? context.currentRow()->stars().value_or(StarThresholds()) : StarThresholds();
    const BotKind bot = context.bot();
    const auto levels = [&] { return isForAll ? context.pack().allLevels() : context.pack().selection(); };
    const auto starsOf = [&](const ReviewRow& row) -> std::optional<StarOverride> {
        if (way == Way::Default) return StarOverride();
        std::optional<StarThresholds> stars = way == Way::Set ? fixed : thresholdsFor({}, row.best(), rule);
        if (way == Way::Suggest)
            stars = stars && row.tallyOf(bot) ? suggestThresholds(row.tallyOf(bot)->winningMoves,
                                                                  row.best()->moves, threeShare, twoShare)
                                              : std::nullopt;
        return stars ? std::optional(StarOverride{stars->three, stars->two, way == Way::Suggest})
                     : std::nullopt;
    };
    FormDialog dialog(parent, "Star Thresholds", "Apply");
    dialog.addPart(new PropertyEditor([&](PropertyList& properties) {
        properties.choice({"In"}, isForAll,
                          {"The " + look::counted(std::ssize(context.pack().selection()), "chosen level"),
                           "The whole pack"});
        properties.choice({"Thresholds"}, way,
                          {"Suggested for target shares", "Multiples of the best", "Numbers of moves",
                           "The pack's default"});
        if (way == Way::Suggest) {
            properties.percent({"Three stars", "Of the bot's wins, at least"}, threeShare);
            properties.percent({"Two or more", "Of the bot's wins, at least"}, twoShare);
        } else if (way == Way::Multiply) {
            properties.number({"Three stars"}, rule.three, {1, StarRule::kGreatest, 2, " ×"});
            properties.number({"Two stars"}, rule.two, {1, StarRule::kGreatest, 2, " ×"});
        } else if (way == Way::Set) {
            properties.count({"Three stars"}, fixed.three, 0, kMaxCount);
            properties.count({"Two stars"}, fixed.two, 0, kMaxCount);
        }
        const auto skipped = std::ranges::count_if(
            levels(), [&](int level) { return !starsOf(context.review().rows[level]); });
        properties.note((way == Way::Suggest
                             ? "The shares are those of the " + titleOf(bot).toLower() + " bot's wins. "
                             : "") +
                        (skipped > 0 ? "No win is known yet for " + look::counted(skipped, "level") +
                                           ", which will be left alone."
                                     : ""));
    }));
    if (dialog.exec() == QDialog::Accepted) context.setStars("Change thresholds", levels(), starsOf);
}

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

void askForPlayerData(QWidget& parent, ReviewContext& context) {
    const QString path = QFileDialog::getOpenFileName(&parent, "Open a table of level, attempts and wins", {},
                                                      "Tables (*.csv *.tsv *.txt);;All files (*)");
    if (path.isEmpty()) return;
    PackAnalyzer& analyzer = context.pack().analyzer();
    PackFacts facts = analyzer.facts();
    for (const int level : context.pack().allLevels()) {
        if (!analyzer.isFreshAt(level))
            facts[level] = std::make_shared<const LevelFacts>(
                analyzer.finder().factsOf(context.pack().sourceOf(level), Depth::Read));
    }
    try {
        const PlayerData data = loadPlayerData(path, context.pack().pack().manifest(), facts);
        context.editPack("Import players' figures", [&](PackManifest& manifest) { data.storeIn(manifest); });
        if (data.needsSaying()) askPlainly(parent, data.summary(), QMessageBox::Ok);
    } catch (const FileError& error) {
        askPlainly(parent, QString("Nothing was imported.\n\n") + error.what(), QMessageBox::Ok);
    }
}

}  // namespace sw
