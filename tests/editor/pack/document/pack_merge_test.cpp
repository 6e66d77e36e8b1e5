#include "pack/document/pack_merge.h"

#include "base/outline.h"
#include "level/pack_format.h"
#include "review/player_files.h"
#include "support/property.h"
#include "support/suite.h"

using namespace sw;
using namespace sw::test;

namespace {

/// "A: a b v<b B: c": chapters, levels, and a variant of b.
PackManifest packOfWords(const QString& words) {
    PackManifest pack{.chapters = {}};
    for (const QString& word : words.split(' ', Qt::SkipEmptyParts)) {
        if (word.endsWith(':') || pack.chapters.empty()) pack.chapters.emplace_back();
        if (word.endsWith(':')) {
            pack.chapters.back().name = word.chopped(1).toStdString();
            continue;
        }
        const std::string file = pack.levels.emplace_back(word.section('<', 0, 0).toStdString());
        pack.chapters.back().levels.insert(file);
        if (word.contains('<')) pack.variants[file] = {word.section('<', 1).toStdString()};
    }
    tidy(pack);
    return pack;
}

/// Makes one change. What it adds has `who` in its name.
void changeAtRandom(PackManifest& pack, Dice& dice, const std::string& who) {
    const std::string name = who + std::to_string(dice.below(1'000'000));
    std::vector<std::string>& levels = pack.levels;
    const auto anywhere = [&] { return levels.begin() + dice.below(static_cast<int>(levels.size()) + 1); };
    const std::string level = levels.empty() ? "" : dice.pick(levels);
    Chapter& chapter = pack.chapters[dice.below(static_cast<int>(pack.chapters.size()))];
    const bool isMain = !level.empty() && !pack.variants.contains(level);
    std::vector<Tester> testers = pack.testers.all();
    switch (dice.below(13)) {
        case 0:
            if (isMain) pack.variants[levels.emplace_back(name)] = {level, dice.between(1, 3)};
            break;
        case 1: std::erase(levels, level); break;
        case 2:
            if (!isMain) break;
            std::erase(levels, level);
            for (Chapter& each : pack.chapters) each.levels.erase(level);
            levels.insert(anywhere(), level);
            break;
        case 3:
            if (!isMain) break;
            for (Chapter& each : pack.chapters) each.levels.erase(level);
            pack.chapters.push_back({.name = name, .isSideTrack = dice.oneIn(3), .levels = {level}});
            break;
        case 4: chapter.recipe.hardEvery = dice.below(4); break;
        case 5:
            if (pack.chapters.size() > 1)
                pack.chapters.erase(pack.chapters.begin() + (&chapter - pack.chapters.data()));
            break;
        case 6: pack.imports = pack.imports.with({.name = name, .sequence = dice.below(9)}); break;
        case 7:
            if (testers.empty() || dice.oneIn(2)) testers.push_back({name});
            testers.front().games.push_back(
                {.level = {level, {}, name}, .seed = std::hash<std::string>()(name)});
            ++testers.front().revision;
            pack.testers = Testers(testers);
            break;
        case 8: dice.oneIn(2) ? pack.name = name : pack.extra[name] = "1"; break;
        case 9:
            if (const std::string other = levels.empty() ? "" : dice.pick(levels);
                isMain && other != level && !pack.variants.contains(other)) {
                for (auto& [file, variant] : pack.variants)
                    variant.parent = variant.parent == level ? other : variant.parent;
                pack.variants[level] = {other};
            }
            break;
        default: levels.insert(anywhere(), name);
    }
    tidy(pack);
}

Versions<PackManifest> anyTwoBranches(Dice& dice) {
    Versions<PackManifest> packs{PackManifest()};
    for (int change = dice.sized(0, 25); change > 0; --change) changeAtRandom(*packs.base, dice, "base");
    packs.mine = packs.theirs = *packs.base;
    for (int change = dice.sized(1, 8); change > 0; --change) changeAtRandom(packs.mine, dice, "mine");
    for (int change = dice.sized(1, 8); change > 0; --change) changeAtRandom(packs.theirs, dice, "theirs");
    return packs;
}

bool lists(const PackManifest& pack, const std::string& level) {
    return std::ranges::count(pack.levels, level) > 0;
}

/// Everything of one side's, unless a question about it went to the other.
void claimNothingLost(const PackManifest& base, const PackManifest& side, const PackManifest& other,
                      const PackManifest& merged, const QString& lostQuestions) {
    for (const std::string& level : side.levels) {
        const bool isGivenUp = lostQuestions.contains("the level “");
        SW_CLAIM(lists(merged, level) || isGivenUp || (lists(base, level) && !lists(other, level)));
    }
    for (const std::string& level : base.levels)
        SW_CLAIM(lists(side, level) || !lists(merged, level) ||
                 lostQuestions.contains(QString::fromStdString("the level “" + level)));
    for (const Chapter& chapter : side.chapters) {
        if (chapter.name.empty() || chapter.name.starts_with("base")) continue;
        SW_CLAIM(std::ranges::count(merged.chapters, chapter.name, &Chapter::name) == 1 ||
                 lostQuestions.contains("chapter"));
    }
    for (const FigureSet& set : side.imports.all())
        SW_CLAIM(std::ranges::count(merged.imports.all(), set) == 1);
    for (const Tester& tester : side.testers.all()) {
        const auto kept = std::ranges::find(merged.testers.all(), tester.id, &Tester::id);
        SW_CLAIM(kept != merged.testers.all().end());
        for (const TesterGame& game : tester.games) SW_CLAIM(std::ranges::count(kept->games, game) == 1);
    }
    for (const auto& [key, value] : side.extra) SW_CLAIM(merged.extra.contains(key));
    SW_CLAIM(side.name == base.name || merged.name == side.name || lostQuestions.contains("pack's name"));
}

bool isSavedWhole(const PackManifest& pack) {
    PackManifest opened = readManifest(writeManifest(pack));
    PlayerFileReader reader;
    for (const auto& [name, text] : writePlayerFiles(pack)) reader.read(name, text);
    reader.addTo(opened);
    return opened == pack;
}

Side noQuestion(const Conflict& conflict) {
    throw std::runtime_error("asked about " + conflict.subject.toStdString());
}

}  // namespace

class PackMergeTest : public QObject {
    Q_OBJECT

private slots:
    void twoLists_data() {
        for (const char* column : {"base", "mine", "theirs", "merged", "ifTheirsWins"})
            QTest::addColumn<QString>(column);
        const auto row = [](const char* name, const QStringList& packs) {
            QTest::newRow(name) << packs[0] << packs[1] << packs[2] << packs[3] << packs.value(4);
        };
        row("each adds one", {"a b", "a b x", "a b y", "a b x y"});
        row("one adds, one deletes", {"a b c", "a b x c", "a c", "a x c"});
        row("each moves another", {"a b c d e f", "c a b d e f", "a b c e f d", "c a b e f d"});
        row("a chapter is cut around a new level",
            {"A: a b c", "A: a B: b c", "A: a b x c", "A: a B: b x c"});
        row("a new level stays out of a new chapter", {"A: a", "A: a B: y", "A: a x", "A: a x B: y"});
        row("each cuts a chapter", {"A: a b c", "A: a B: b c", "A: a b C: c", "A: a B: b C: c"});
        row("a chapter is renamed", {"A: a B: b", "A: a Z: b", "A: a B: x b", "A: a Z: x b"});
        row("a chapter's first level goes", {"A: a B: b c", "A: a B: c", "A: a x B: b c", "A: a x B: c"});
        row("a variant follows its parent", {"a b c", "a v<a b c", "b c a", "b c a v<a"});
        row("a parent becomes a variant", {"a b", "a b v<b", "a b<a", "a b<a v<a"});
        row("both move one", {"a b c d e", "c a b d e", "a b d e c", "c a b d e", "a b d e c"});
        row("a variant of a deleted level", {"a b", "a v<a b x", "b", "a v<a b x", "b x"});
        row("a level joins a deleted one", {"a b", "a b<a", "b", "a b<a", "b"});
        row("both rename a chapter", {"A: a B: b", "A: a X: b", "A: a Y: b", "A: a X: b", "A: a Y: b"});
    }

    void twoLists() {
        QFETCH(const QString, base);
        QFETCH(const QString, mine);
        QFETCH(const QString, theirs);
        QFETCH(const QString, merged);
        QFETCH(const QString, ifTheirsWins);
        for (const Side winner : {Side::Mine, Side::Theirs}) {
            int questions = 0;
            const PackManifest pack =
                mergePacks({packOfWords(base), packOfWords(mine), packOfWords(theirs)}, [&](const Conflict&) {
                    ++questions;
                    return winner;
                });
            QCOMPARE(questions, ifTheirsWins.isEmpty() ? 0 : 1);
            QCOMPARE(
                writeManifest(pack),
                writeManifest(packOfWords(questions > 0 && winner == Side::Theirs ? ifTheirsWins : merged)));
        }
    }

    void settingsMergeFieldByField() {
        PackManifest base = packOfWords("a");
        base.economy = {.boosters = {Booster::Hammer}};
        base.chapters[0].curve = TargetCurve{.shape = TargetCurve::Shape::Drawn, .points = {{1, 5}}};
        const auto myChange = [](PackManifest pack) {
            pack.stars.three = 1.2;
            pack.economy->freeHints = 5;
            pack.economy->boosters.erase(Booster::Hammer);
            pack.chapters[0].curve->points[3] = 20;
            pack.exporting.folder = "game";
            return pack;
        };
        const auto theirChange = [](PackManifest pack) {
            pack.stars.two = 2;
            pack.economy->freeUndos = 0;
            pack.economy->boosters.insert(Booster::Swap);
            pack.chapters[0].curve->points[9] = 60;
            pack.chapters[0].recipe.capacity = 4;
            pack.exporting.runsOnSave = true;
            return pack;
        };
        QCOMPARE(writeManifest(mergePacks({base, myChange(base), theirChange(base)}, noQuestion)),
                 writeManifest(myChange(theirChange(base))));
    }

    void withoutABaseLevelsAreKeptUnlessDeletedOnPurposeAndSettingsAreAskedAbout() {
        Versions<PackManifest> packs{std::nullopt, packOfWords("a b x"), packOfWords("a y")};
        packs.theirs.deleted = {"b"};
        packs.theirs.name = "Theirs";
        QStringList asked;
        const PackManifest merged = mergePacks(packs, [&](const Conflict& conflict) {
            asked << conflict.theirs;
            return Side::Mine;
        });
        QCOMPARE(merged.levels, (std::vector<std::string>{"a", "x", "y"}));
        QCOMPARE(asked, QStringList{"Theirs"});
    }

    void oneSidesChangesComeThroughWholeAndUnasked() {
        forAll(300, [](Dice& dice) {
            const auto [base, mine, theirs] = anyTwoBranches(dice);
            SW_CLAIM(mergePacks({base, mine, *base}, noQuestion) == mine);
            SW_CLAIM(mergePacks({base, *base, theirs}, noQuestion) == theirs);
            SW_CLAIM(mergePacks({base, mine, mine}, noQuestion) == mine);
        });
    }

    void nothingIsLostWithoutAQuestion() {
        forAll(1000, [](Dice& dice) {
            Versions<PackManifest> packs = anyTwoBranches(dice);
            std::map<Side, QString> won;
            const auto ask = [&](const Conflict& conflict) {
                const Side winner = dice.oneIn(2) ? Side::Mine : Side::Theirs;
                won[winner] += conflict.subject;
                return winner;
            };
            const PackManifest merged = mergePacks(packs, ask);
            claimNothingLost(*packs.base, packs.mine, packs.theirs, merged, won[Side::Theirs]);
            claimNothingLost(*packs.base, packs.theirs, packs.mine, merged, won[Side::Mine]);
            SW_CLAIM(isSavedWhole(merged));

            packs.base.reset();
            const PackManifest joined = mergePacks(packs, ask);
            for (const Side side : {Side::Mine, Side::Theirs}) {
                for (const std::string& level : packs.of(side).levels) SW_CLAIM(lists(joined, level));
            }
            SW_CLAIM(isSavedWhole(joined));
        });
    }
};

SW_SUITE(PackMergeTest);
#include "pack_merge_test.moc"
