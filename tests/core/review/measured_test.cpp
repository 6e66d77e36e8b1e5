#include "review/measured.h"

#include "base/outline.h"
#include "level/pack_format.h"
#include "review/chance.h"
#include "review/player_files.h"
#include "support/property.h"
#include "support/suite.h"

using namespace sw;
using namespace sw::test;

namespace {

PlayerRecord anyPlayerRecord(Dice& dice) {
    PlayerRecord record{dice.between(1, 1000)};
    record.wins = dice.between(0, record.attempts);
    const auto maybe = [&](int most) {
        return dice.oneIn(2) ? std::optional(dice.between(0, most)) : std::nullopt;
    };
    record.unfinished = maybe(record.attempts - record.wins);
    record.helpedWins = maybe(record.wins);
    if (dice.oneIn(2)) record.players = dice.between(1, record.attempts);
    for (const auto count : {&PlayerRecord::firstWins, &PlayerRecord::left, &PlayerRecord::reached}) {
        if (record.players) record.*count = maybe(*record.players);
    }
    for (const auto amount :
         {&PlayerRecord::moves, &PlayerRecord::seconds, &PlayerRecord::ads, &PlayerRecord::revenue}) {
        if (dice.oneIn(2)) record.*amount = 100 * dice.share();
    }
    if (dice.oneIn(5)) record.extra["left"] = "[1]";
    return record;
}

PackManifest anyPlayedPack(Dice& dice) {
    PackManifest pack{.levels = {"a.json", "b \"2\".json"}};
    for (int count = dice.sized(0, 4); count > 0; --count) {
        FigureSet set{
            .name = "import-" + std::to_string(count),
            .date = dice.oneIn(2) ? "2026-01-02" : "",
            .sequence = dice.below(3),
            .sources = {"w\\é.csv"},
            .isCohort = dice.oneIn(2),
            .levels = playedLevelsOf(pack),
            .profile = {
                .headings = {"a,b"}, .columns = {{"\"", "wins"}}, .only = {{"mode", ""}}, .numbering = "0"}};
        for (PlayedLevel& level : set.levels) {
            if (dice.oneIn(3)) continue;
            level.record = anyPlayerRecord(dice);
            if (dice.oneIn(2)) level.arms["<b>"] = anyPlayerRecord(dice);
            if (dice.oneIn(2)) level.forecast = dice.share();
        }
        pack.imports = pack.imports.with(set);
    }
    if (dice.oneIn(2)) pack.calibration = {.shift = dice.share(), .levels = 9};
    if (dice.oneIn(2)) pack.testers = Testers({{"../z", "Ana"}, {"b", "Bo"}});
    pack.counting = {dice.oneIn(2), dice.oneIn(2)};
    tidy(pack);
    return pack;
}

PackManifest savedAndOpened(const PackManifest& pack) {
    PackManifest opened = readManifest(writeManifest(pack));
    PlayerFileReader reader;
    for (const auto& [name, text] : writePlayerFiles(pack)) reader.read(name, text);
    reader.addTo(opened);
    return opened;
}

int winsIn(Random& random, int tries, double chance) {
    int wins = 0;
    for (int done = 0; done < tries; ++done) wins += random.share() < chance;
    return wins;
}

}  // namespace

class MeasuredTest : public QObject {
    Q_OBJECT

private slots:
    void whatIsSavedOpensTheSame() {
        forAll(200, [](Dice& dice) {
            const PackManifest pack = anyPlayedPack(dice);
            SW_CLAIM(savedAndOpened(pack) == pack);
            SW_CLAIM(writeManifest(pack).find("Ana") == std::string::npos);
            for (const std::string& name : playerFileNamesOf(pack))
                SW_CLAIM(name.find('/') == std::string::npos);
        });
    }

    void aFirstReleasesFiguresBecomeASet() {
        const PackManifest pack = readManifest(
            R"({"format": 1, "levels": ["a", "b"], "players": [{"level": "b", "attempts": 9, "wins": 3, "moves": 7.5, "players": "ours"}, {"level": "gone", "attempts": 2, "wins": 1}]})");
        const std::vector<PlayedLevel>& levels = pack.imports.all().at(0).levels;
        QVERIFY(levels.at(1).record ==
                (PlayerRecord{.attempts = 9, .wins = 3, .moves = 7.5, .extra = {{"players", "\"ours\""}}}));
        QVERIFY(levels.at(2).version.file == "gone" && savedAndOpened(pack) == pack);
    }

    void aLevelShowsItsNewestFiguresOfTheVersionThatItIs() {
        PackManifest pack{.levels = {"renamed"}};
        for (int week = 0; const auto& [fingerprint, wins] : {std::pair("x", 10), {"x", 20}, {"y", 70}})
            pack.imports = pack.imports.with(
                {.name = std::to_string(++week), .levels = {{{"a", "id", fingerprint}, 0, 1, {100, wins}}}});
        const auto measuredAs = [&](const std::string& fingerprint) {
            return *measuredLevels(pack, std::vector<LevelVersion>{{"renamed", "id", fingerprint}}).at(0);
        };
        QVERIFY(measuredAs("x").counted.wins == 20 && measuredAs("y").change->winRateBefore == 0.2);
        QVERIFY(measuredAs("z").isOutdated && measuredAs("z").counted.wins == 70);
        pack.counting.addsUpSets = true;
        QVERIFY(measuredAs("x").counted.wins == 30 && measuredAs("y").counted.wins == 70);
    }

    void chanceAloneRarelyMakesArmsDifferOrACliff() {
        Random random(1);
        int arms = 0;
        int cliffs = 0;
        int found = 0;
        for (int trial = 0; trial < 100; ++trial) {
            std::vector<Leaving> levels;
            bool differs = false;
            for (int level = 0; level < 20; ++level) {
                const std::vector<PlayerRecord> both{{.attempts = 200, .wins = winsIn(random, 200, 0.6)},
                                                     {.attempts = 200, .wins = winsIn(random, 200, 0.6)}};
                differs |= winRatesDiffer(both, 20);
                const double failures = level % 5 == 4 ? 6 : 0.5 * (level % 5);
                levels.push_back(
                    {winsIn(random, 200, 1 - 0.97 * std::pow(0.95, failures)) / 200.0, 200, failures});
            }
            const auto isACliff = [](std::optional<double> explained) { return explained.has_value(); };
            arms += differs;
            cliffs += std::ranges::any_of(cliffsAmong(levels), isACliff);
            levels[5].share = 0.2;
            found += isACliff(cliffsAmong(levels)[5]);
        }
        QVERIFY2(arms <= 8 && cliffs <= 12 && found == 100,
                 qPrintable(QString("%1 %2 %3").arg(arms).arg(cliffs).arg(found)));
    }

    void funnelsDifferOnlyBeyondChance() {
        const auto differ = [](int starters) {
            return funnelsDiffer(
                std::vector<ArmFunnel>{{"a", starters, {1, 0.8, 0.6}}, {"b", starters, {1, 0.7, 0.5}}});
        };
        QVERIFY(!differ(30) && differ(1000));
    }
};

SW_SUITE(MeasuredTest);
#include "measured_test.moc"
