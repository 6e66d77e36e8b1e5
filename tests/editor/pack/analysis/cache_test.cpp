#include <QDir>

#include "../../scratch.h"
#include "pack/analysis/cache_entry.h"
#include "pack/analysis/level_summary.h"
#include "support/notation.h"
#include "support/suite.h"

using namespace sw;
using namespace sw::test;

namespace {

LevelSummary summaryOf(const Level& level, const SummaryFinder& finder) {
    return finder.summaryOf({"", std::make_shared<const Level>(level)}, Depth::Measured);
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
        SummaryFinder finder;
        finder.economy = Economy();
        for (const Level& level :
             {Level(faceDown), Level(sortLevel(2, "AB/BA")), Level(hexRow("AAAAA/-/-", "AAAAA/B", 10))}) {
            const LevelSummary fresh = summaryOf(level, finder);
            const LevelSummary found = summaryOf(level, finder);
            QVERIFY(fresh.wasComputed && !found.wasComputed);
            QCOMPARE(found.figures->result.solution, fresh.figures->result.solution);
            QCOMPARE(found.figures->result.reason, fresh.figures->result.reason);
            QCOMPARE(found.figures->runs->grades, fresh.figures->runs->grades);
            QCOMPARE(found.figures->runs->losses, fresh.figures->runs->losses);
            QCOMPARE(found.figures->faceUpRuns.has_value(), hidesItems(level));
            QCOMPARE(found.figures->needsBooster, fresh.figures->needsBooster);
            QCOMPARE(found.figures->helped->adsPerAttempt(0), fresh.figures->helped->adsPerAttempt(0));
        }
    }

    void aDealThatIsNotShortenedHasTheSameFigures() {
        hex::Level level = hexRow("-/-/-/-/-/-", "", 60);
        level.info.palette = paletteOf(2);
        level.spawn = hex::Spawn{.tiers = {{.colors = {0, 1}}}};
        SummaryFinder brief;
        brief.shortensDeals = false;
        const SolveResult shortest = summaryOf(level, SummaryFinder()).figures->result;
        QVERIFY(summaryOf(level, brief).figures->result.expanded < shortest.expanded);
        for (const int three : {1, *shortest.moves(), 99}) {
            level.info.stars.three = three;
            const LevelSummary full = summaryOf(level, SummaryFinder());
            const LevelSummary quick = summaryOf(level, brief);
            QCOMPARE(quick.figures->baseline->moves, full.figures->baseline->moves);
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
