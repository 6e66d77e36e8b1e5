#include "window/design/levels/pack_dialogs.h"

#include "support/paint/look.h"
#include "window/context/preset_skin.h"
#include "window/widgets/form_dialog.h"
#include "window/widgets/property_editor.h"

namespace sw {

namespace {

/// The rules of one game as rows that start at "Leave as it is".
class RuleChanges {
    Q_DECLARE_TR_FUNCTIONS(sw::RuleChanges)

public:
    explicit RuleChanges(const GameEditor& game) : game_(&game) {}

    void describe(PropertyList& properties) {
        properties.heading({tr("%1 levels").arg(game_->about().name)});
        Level sample = game_->newLevel();
        PropertyList plain;
        game_->describeRules(plain, sample);
        for (const PropertyList::Row& row : plain.rows()) {
            // A description is of the level's own rules.
            if (row.caption.label.isEmpty()) continue;
            std::optional<int>& answer = answers_[row.caption.label];
            if (row.kind == PropertyList::Kind::Number) {
                properties.count(row.caption, answer, qRound(row.bounds.least), qRound(row.bounds.most),
                                 leftAsItIs());
                continue;
            }
            QStringList choices = QStringList{leftAsItIs()} + row.choices;
            choices.removeOne(tr("Custom"));
            int chosen = answer.value_or(-1) + 1;
            if (properties.choice(row.caption, chosen, choices))
                answer = chosen > 0 ? std::optional(chosen - 1) : std::nullopt;
        }
    }

    /// An answer may bring other rows, so each is looked up anew.
    void apply(Level& level) const {
        for (std::size_t row = 0;; ++row) {
            PropertyList shown;
            game_->describeRules(shown, level);
            if (row >= shown.rows().size()) return;
            const auto answer = answers_.find(shown.rows()[row].caption.label);
            if (answer == answers_.end() || !answer->second) continue;
            PropertyList answered(static_cast<int>(row), *answer->second);
            game_->describeRules(answered, level);
        }
    }

    bool isEmpty() const {
        return std::ranges::none_of(answers_, [](const auto& answer) { return answer.second.has_value(); });
    }

private:
    static QString leftAsItIs() { return tr("Leave as it is"); }

    const GameEditor* game_;
    /// By the row's label.
    std::map<QString, std::optional<int>> answers_;
};

void describeGeneralSettings(PropertyList& properties, PackManifest& manifest) {
    properties.heading({QObject::tr("Pack")});
    properties.text({QObject::tr("Name")}, manifest.name);
    properties.text(
        {QObject::tr("Theme"),
         QObject::tr("Its file in the pack, such as themes/honey.json; empty for the built-in one")},
        manifest.theme);
    if (HintKind hint = manifest.hintKind();
        properties.choice({QObject::tr("Hint"), QObject::tr("The kind that the game gives")}, hint,
                          {QObject::tr("Classic"), QObject::tr("Guided"), QObject::tr("Solver")}))
        manifest.hint = hint;
    properties.heading({QObject::tr("Moves allowed, as multiples of the best win")});
    properties.flag(
        {QObject::tr("The game has stars"), QObject::tr("Without them, no view shows or flags any")},
        manifest.stars.isOn);
    const QString tip = QObject::tr(
        "At 1.5, a level that is won in 20 moves at best allows 30. A level's own "
        "thresholds come first");
    if (manifest.stars.isOn) {
        properties.number({QObject::tr("Three stars"), tip}, manifest.stars.three,
                          {1, StarRule::kGreatest, 2, " ×"});
        properties.number({QObject::tr("Two stars"), tip}, manifest.stars.two,
                          {1, StarRule::kGreatest, 2, " ×"});
    }
    properties.heading({QObject::tr("Boosters, for a rewarded ad each")});
    for (const auto& [name, booster] : {std::pair(QObject::tr("Extra container"), Booster::Container),
                                        {QObject::tr("Shuffle"), Booster::Shuffle},
                                        {QObject::tr("Unblock"), Booster::Unblock},
                                        {QObject::tr("Hammer"), Booster::Hammer},
                                        {QObject::tr("New tray"), Booster::Refresh},
                                        {QObject::tr("Open cell"), Booster::Cell},
                                        {QObject::tr("Swap"), Booster::Swap}}) {
        bool isOffered = manifest.economy && manifest.economy->boosters.contains(booster);
        if (!properties.flag({name}, isOffered)) continue;
        std::set<Booster>& boosters = (manifest.economy = manifest.economy.value_or(Economy()))->boosters;
        isOffered ? void(boosters.insert(booster)) : void(boosters.erase(booster));
    }
}

void describeAds(PropertyList& properties, PackManifest& manifest) {
    Economy economy = manifest.economy.value_or(Economy());
    bool hasAds = manifest.economy.has_value();
    properties.heading({QObject::tr("Hints, undos and ads")});
    properties.flag({QObject::tr("Show ads"),
                     QObject::tr("With one free hint, the second costs a rewarded ad. Without ads, hints and "
                                 "undos are unlimited and there are no boosters")},
                    hasAds);
    const auto count = [&](const QString& label, int& value, const QString& none = {}) {
        hasAds |= properties.count({label}, value, 0, Economy::kMost, none);
    };
    count(QObject::tr("Free hints per attempt"), economy.freeHints);
    count(QObject::tr("Free undos per attempt"), economy.freeUndos);
    count(QObject::tr("Hints per ad"), economy.hintsPerAd, QObject::tr("None"));
    count(QObject::tr("Undos per ad"), economy.undosPerAd, QObject::tr("None"));
    count(QObject::tr("Rewarded ads per attempt"), economy.adsPerAttempt, QObject::tr("None"));
    count(QObject::tr("Attempts per interstitial"), economy.interstitialEvery, QObject::tr("Never shown"));
    manifest.economy = hasAds ? std::optional(economy) : std::nullopt;
}

}  // namespace

void askToChangeRules(QWidget& parent, PackContext& pack, GameEditors games) {
    std::vector<int> levels = pack.selection();
    bool isForAll = false;
    std::vector<RuleChanges> changes;
    for (const GameEditor* game : games) changes.emplace_back(*game);
    FormDialog dialog(parent, QObject::tr("Change Rules"), QObject::tr("Change"));
    dialog.addPart(new PropertyEditor([&](PropertyList& properties) {
        properties.choice(
            {QObject::tr("In")}, isForAll,
            {QObject::tr("The %1").arg(look::counted(std::ssize(levels), look::Unit::ChosenLevel)),
             QObject::tr("The whole pack")});
        for (RuleChanges& each : changes) each.describe(properties);
    }));
    if (dialog.exec() != QDialog::Accepted || std::ranges::all_of(changes, &RuleChanges::isEmpty)) return;
    if (isForAll) levels = pack.allLevels();
    const auto apply = [changes](Level& level, int /*place*/) { changes[level.index()].apply(level); };
    const auto takeBack = [](Level& level, const Level& before) {
        std::visit([&]<class Kind>(Kind& kind) { kind.rules = std::get<Kind>(before).rules; }, level);
    };
    // One changed level says what the skin is to be.
    for (const int index : levels) {
        const std::shared_ptr<const Level> before = pack.peekAt(index);
        if (!before || changes[before->index()].isEmpty()) continue;
        Level after = *before;
        apply(after, 0);
        followPreset(pack.context(), before.get(), after);
        break;
    }
    pack.pack().editLevels(levels, {QObject::tr("Change rules"), apply, takeBack});
}

void askAboutVariant(QWidget& parent, PackContext& pack) {
    PackManifest manifest = pack.pack().manifest();
    const int level = *pack.current();
    const std::string file = manifest.levels[level];
    const int above = pack.slotOf(level - 1).parent.value_or(level - 1);
    Variant variant = manifest.variants.try_emplace(file, Variant{manifest.levels[above]}).first->second;
    enum class Role { Easier, Pooled, Own };
    Role role = variant.isPooled() ? Role::Pooled : Role::Easier;
    if (variant.isPooled()) variant.afterLosses = Variant().afterLosses;
    FormDialog dialog(parent, QObject::tr("Variant"), QObject::tr("Apply"));
    dialog.addPart(new PropertyEditor([&](PropertyList& properties) {
        properties.choice({QObject::tr("This level is")}, role,
                          {QObject::tr("A variant of level %1").arg(pack.slotOf(above).number),
                           QObject::tr("In the pool of level %1").arg(pack.slotOf(above).number),
                           QObject::tr("A level of its own")});
        if (role == Role::Easier)
            properties.count(
                {QObject::tr("After losses"), QObject::tr("A player who has lost so often gets this one")},
                variant.afterLosses, 1, Variant::kMostLosses);
        properties.note(
            QObject::tr("A variant takes no slot. It moves with its parent, and is exported with it."));
    }));
    if (dialog.exec() != QDialog::Accepted) return;
    const bool isOwn = role == Role::Own;
    if (role == Role::Pooled) variant.afterLosses = 0;
    for (auto& [other, its] : manifest.variants)
        its.parent = its.parent == file && !isOwn ? variant.parent : its.parent;
    isOwn ? void(manifest.variants.erase(file)) : void(manifest.variants[file] = variant);
    pack.pack().edit(QObject::tr("Change a variant"), std::move(manifest));
}

std::vector<PropertyList::Row> packSettingRows() {
    PropertyList properties;
    PackManifest manifest;
    describeGeneralSettings(properties, manifest);
    describeAds(properties, manifest);
    return properties.rows();
}

void askForPackSettings(QWidget& parent, PackDocument& pack, const QString& row) {
    PackManifest manifest = pack.manifest();
    FormDialog dialog(parent, QObject::tr("Pack Settings"), QObject::tr("Apply"));
    auto* both = new QWidget;
    auto* columns = new QHBoxLayout(both);
    columns->setContentsMargins({});
    columns->setSpacing(18);
    for (const auto describe : {describeGeneralSettings, describeAds}) {
        auto* form =
            new PropertyEditor([&, describe](PropertyList& properties) { describe(properties, manifest); });
        columns->addWidget(form, 1, Qt::AlignTop);
        if (!row.isEmpty()) form->showRow(row, true);
        // A booster needs ads.
        QObject::connect(form, &PropertyEditor::answered, both, [both] {
            for (PropertyEditor* each : both->findChildren<PropertyEditor*>()) each->refresh();
        });
    }
    both->setMinimumWidth(600);
    dialog.addPart(both);
    if (dialog.exec() == QDialog::Accepted)
        pack.edit(QObject::tr("Change pack settings"), std::move(manifest));
}

}  // namespace sw
