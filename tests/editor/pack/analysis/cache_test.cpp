#include <QDir>

#include "../../scratch.h"
#include "pack/analysis/cache_entry.h"
#include "pack/analysis/level_facts.h"
#include "support/notation.h"
#include "support/suite.h"

using namespace sw;
using namespace sw::test;

namespace {

LevelFacts factsOf(const Level& level, const FactFinder& finder) {
    return finder.factsOf({"", std::make_shared<const Level>(level)}, Depth::Measured);
}

}  // namespace

class CacheTest : public QObject {
    Q_OBJECT

private slots:
    void init() {
        home_.emplace();
        qputenv("XDG_CACHE_HOME", home_->path().toLocal8Bit());
    }

    void anyChangedByteOrAnotherKeysEntryIsAMiss() {
        const ResultCache cache;
        const QString folder = "Stackwright/results/";
        const auto entries = [&] { return QDir(home_->path(folder)).entryList(QDir::Files); };
        cache.store("one", "an answer");
        const QString first = folder + entries().at(0);
        const QByteArray sound = home_->read(first);
        QCOMPARE(cache.find("one"), "an answer");
        for (qsizetype place = 0; place < sound.size(); ++place) {
            QByteArray damaged = sound;
            ++damaged[place];
            home_->write(first, damaged);
            QCOMPARE(cache.find("one"), "");
        }
        cache.store("two", "another");
        for (const QString& entry : entries()) home_->write(folder + entry, sound);
        QCOMPARE(cache.find("one"), "an answer");
        QCOMPARE(cache.find("two"), "");
    }

    void whatIsFoundIsWhatWasWorkedOut() {
        sort::Level faceDown = sortLevel(3, "ABC/BCA/CAB/-/-");
        faceDown.containers[0].hidden = 1;
        FactFinder finder;
        finder.economy = Economy();
        for (const Level& level :
             {Level(faceDown), Level(sortLevel(2, "AB/BA")), Level(hexRow("AAAAA/-/-", "AAAAA/B", 10))}) {
            const LevelFacts fresh = factsOf(level, finder);
            const LevelFacts found = factsOf(level, finder);
            QVERIFY(fresh.wasComputed && !found.wasComputed);
            QCOMPARE(found.assessment->result.solution, fresh.assessment->result.solution);
            QCOMPARE(found.assessment->result.reason, fresh.assessment->result.reason);
            QCOMPARE(found.assessment->runs->grades, fresh.assessment->runs->grades);
            QCOMPARE(found.assessment->runs->losses, fresh.assessment->runs->losses);
            QCOMPARE(found.assessment->faceUpRuns.has_value(), hidesItems(level));
            QCOMPARE(found.assessment->needsBooster, fresh.assessment->needsBooster);
            QCOMPARE(found.assessment->helped->adsPerAttempt(0), fresh.assessment->helped->adsPerAttempt(0));
        }
    }

    void aDealThatIsNotShortenedHasTheSameFigures() {
        hex::Level level = hexRow("-/-/-/-/-/-", "", 60);
        level.info.palette = paletteOf(2);
        level.spawn = hex::Spawn{.tiers = {{.colors = {0, 1}}}};
        FactFinder brief;
        brief.shortensDeals = false;
        const SolveResult shortest = factsOf(level, FactFinder()).assessment->result;
        QVERIFY(factsOf(level, brief).assessment->result.expanded < shortest.expanded);
        for (const int three : {1, *shortest.moves(), 99}) {
            level.info.stars.three = three;
            const LevelFacts full = factsOf(level, FactFinder());
            const LevelFacts quick = factsOf(level, brief);
            QCOMPARE(quick.assessment->baseline->moves, full.assessment->baseline->moves);
            QVERIFY(
                std::ranges::equal(quick.problems, full.problems, {}, &Problem::message, &Problem::message));
        }
    }

    void theNumberingOfColorsIsPartOfTheKey() {
        const sort::Level level = sortLevel(2, "AB/BA/-");
        sort::Level renumbered = sortLevel(2, "BA/AB/-");
        renumbered.info.palette = {};
        for (const ColorId color : stackOf("BA"))
            renumbered.info.palette.intern(level.info.palette.name(color));
        QVERIFY(ResultCache::keyOf(level) != ResultCache::keyOf(renumbered));
    }

    void anEntryThatNoResultGivesIsRefused() {
        using Entry = CacheEntry<HelpedTally>;
        const QByteArray sound = Entry{{.losses = 5}, 0.5}.bytes();
        QCOMPARE(Entry::of(sound)->result.losses, 5);
        for (const QByteArray& bytes : {QByteArray(), sound.chopped(1), QByteArray(sound + '\0'),
                                        Entry{{.losses = 5, .rescued = 6}}.bytes()})
            QVERIFY(!Entry::of(bytes));
    }

private:
    std::optional<Scratch> home_;
};

SW_SUITE(CacheTest);
#include "cache_test.moc"
