#include <QJsonArray>
#include <QJsonDocument>
#include <QRegularExpression>

#include "../exchange/import/imported.h"
#include "base/figure_set.h"
#include "level/identity.h"
#include "level/level_format.h"
#include "level/pack_format.h"
#include "support/files/folder_search.h"
#include "support/files/level_file.h"
#include "support/files/manifest_file.h"
#include "support/files/text_file.h"
#include "support/files/theme_file.h"
#include "support/fixtures.h"
#include "support/suite.h"

using namespace sw;
using namespace sw::test;

namespace {

/// What a release wrote.
QString released(const QString& name, int release = 1) {
    return fixturePath(QString("releases/%1/").arg(release) + name);
}

std::vector<Level> levelsAt(const QString& folder) {
    const PackListing pack = listPack(folder);
    std::vector<Level> levels;
    levels.reserve(pack.manifest.levels.size());
    for (const std::string& file : pack.manifest.levels) levels.push_back(loadLevel(pack.pathOf(file)));
    return levels;
}

/// For commands that may write into their pack.
void copyPackOfRelease2(const QString& folder) {
    for (const QString& file : filesUnder(released("pack", 2), {"*"}, [](const QFileInfo&) { return false; }))
        writeTextFile(folder + "/" + file, readTextFile(released("pack/" + file, 2)));
}

std::string textWithoutId(Level level) {
    infoOf(level).id.clear();
    return writeLevel(level);
}

}  // namespace

class ReleaseTest : public QObject {
    Q_OBJECT

private slots:

    void itsPackIsSavedAgainByteForByte() {
        const PackListing pack = listPack(released("pack"));
        QCOMPARE(pack.manifest.levels.size(), 6);
        // Its curve goes from the score to win rates, which are format 2, and gains its length.
        QByteArray manifest = QByteArray::fromStdString(readTextFile(pack.manifestPath()));
        manifest.replace(R"("format": 1)", R"("format": 2)")
            .replace(R"("shape": "ramp", "from": 0, "to": 70,)",
                     R"("measure": "winRate", "shape": "ramp", "from": 100, "to": 10,)")
            .replace(R"("drop": 20})", R"("drop": 25, "levels": 6})");
        QCOMPARE(QByteArray::fromStdString(writeManifest(pack.manifest)), manifest);
        for (const std::string& file : pack.manifest.levels)
            QCOMPARE(writeLevel(loadLevel(pack.pathOf(file))), readTextFile(pack.pathOf(file)));
    }

    void aFormat2PackOpensWhole() {
        const PackListing pack = listPack(released("pack", 2));
        QCOMPARE(pack.manifest.levels.size(), 11);
        // The first chapter's curve is on the difficulty score, so its figures may be converted.
        static const QRegularExpression figures(R"(("Garden", "curve": \{).*("period": 3).*("levels": 5))");
        const auto kept = [](const std::string& text) {
            // Its players have a test of their own.
            static const QRegularExpression players(R"(  "crowd": [\s\S]*(?=  "export"))");
            return QString::fromStdString(text).replace(figures, R"(\1 \2 \3)").remove(players);
        };
        QCOMPARE(kept(writeManifest(pack.manifest)), kept(readTextFile(pack.manifestPath())));
        QVERIFY(pack.manifest.chapters.at(0).curve->shape == TargetCurve::Shape::Sawtooth);
        for (const std::string& file : pack.manifest.levels)
            QCOMPARE(writeLevel(loadLevel(pack.pathOf(file))), readTextFile(pack.pathOf(file)));
        QCOMPARE(loadThemeOf(pack).theme->name, "Honey");
        QCOMPARE(loadThemeOf(pack).error, "");
    }

    void itsPlayersAndTestersMoveIntoFilesOfTheirOwn() {
        const Scratch scratch;
        copyPackOfRelease2(scratch.path());
        const QJsonObject old = QJsonDocument::fromJson(scratch.read("pack.json")).object();
        const PackListing before = listPack(scratch.path());
        saveManifest(before.manifestPath(), before.manifest);
        QVERIFY(!scratch.read("pack.json").contains("Mira") &&
                !scratch.read("pack.json").contains("attempts"));
        const PackManifest after = listPack(scratch.path()).manifest;
        QVERIFY(after == before.manifest && after.testers.all().at(0).games.size() == 3);
        QCOMPARE(after.calibration.shift, old["crowd"]["shift"].toDouble());
        QCOMPARE(old["players"].toArray().size(), 10);
        const std::vector<PlayedLevel>& levels = after.imports.all().at(0).levels;
        for (const QJsonValue each : old["players"].toArray()) {
            const auto level = std::ranges::find(levels, each["level"].toString().toStdString(),
                                                 [](const PlayedLevel& own) { return own.version.file; });
            QVERIFY(level != levels.end() && each["attempts"] == level->record.attempts &&
                    each["wins"] == level->record.wins &&
                    each["players"] == level->record.players.value_or(0) &&
                    each["fingerprint"] == level->version.fingerprint.c_str());
        }
    }

    void aTestersResultsStillReplay() {
        const Scratch scratch;
        copyPackOfRelease2(scratch.path());
        QJsonObject manifest = QJsonDocument::fromJson(scratch.read("pack.json")).object();
        manifest.remove("testers");
        scratch.write("pack.json", QJsonDocument(manifest).toJson());
        const Outcome outcome = runProgram("stackwright-cli", {"calibrate", scratch.path(), "--players",
                                                               released("results.json", 2), "--write"});
        QVERIFY2(outcome.exit == 0, qPrintable(outcome.errors));
        QVERIFY(listPack(scratch.path()).manifest.testers == listPack(released("pack", 2)).manifest.testers);
    }

    void itsAnswersStillHold_data() {
        QTest::addColumn<int>("release");
        QTest::addColumn<int>("count");
        QTest::newRow("release 1") << 1 << 8;
        QTest::newRow("release 2") << 2 << 9;
    }

    void itsAnswersStillHold() {
        QFETCH(const int, release);
        QFETCH(const int, count);
        const Scratch scratch;
        const QList<QByteArray> answers =
            QByteArray::fromStdString(readTextFile(released("answers.jsonl", release))).trimmed().split('\n');
        QCOMPARE(answers.size(), count);
        for (const QByteArray& text : answers) {
            const QJsonObject answer = QJsonDocument::fromJson(text).object();
            QStringList arguments = answer["arguments"].toVariant().toStringList();
            arguments[1] = released(arguments[1], release);
            if (arguments[0] == "report") arguments << "--out" << scratch.path("report.csv");
            const Outcome outcome = runProgram("stackwright-cli", arguments << "--json");
            const QJsonArray lines = answer["lines"].toArray();
            QCOMPARE(outcome.exit, answer["exit"].toInt());
            QCOMPARE(outcome.lines().size(), lines.size());
            for (qsizetype line = 0; line < lines.size(); ++line) {
                const QJsonObject now = outcome.lines()[line];
                QJsonObject expected = lines[line].toObject();
                // The changelog's step: a dealt level's stars come from the player model.
                for (const char* basis : {"starsBasis", "bestBasis"}) {
                    if (expected.value(basis) != "skilledBot") continue;
                    expected[basis] = "playerModel";
                    for (const char* key : {"stars", "thresholds", "best", "threeStars", "twoStars"})
                        QCOMPARE(expected.take(key).type(), now[key].type());
                }
                // A search may come to the same answer sooner.
                if (expected.contains("expanded"))
                    QVERIFY(now["expanded"].toInt(INT_MAX) <= expected.take("expanded").toInt());
                // Another of its steps: reports number the testers.
                if (expected.contains("testerNotes"))
                    expected["testerNotes"] = expected["testerNotes"].toString().replace("Mira", "Tester 1");
                for (const QString& key : expected.keys()) QCOMPARE(now[key], expected.value(key));
            }
        }
    }

    void itsProfilesGiveTheSameLevelsAndBytes_data() {
        QTest::addColumn<QString>("folder");
        for (const QString& game : QDir(released("games")).entryList(QDir::Dirs | QDir::NoDotAndDotDot))
            QTest::newRow(qPrintable(game)) << released("games/" + game + "/");
    }

    void itsProfilesGiveTheSameLevelsAndBytes() {
        QFETCH(const QString, folder);
        const Profile profile = readFileWith(readProfile, folder + "imported/profile.json");
        const Import import = importOf(folder + "game", {.profile = profile});
        QCOMPARE(writeProfile(*import.profile), readTextFile(folder + "imported/profile.json"));
        QVERIFY(std::ranges::equal(levelsOf(import), levelsAt(folder + "imported"), {}, textWithoutId,
                                   textWithoutId));

        const Scratch game;
        for (const QString& file : QDir(folder + "game").entryList(QDir::Files))
            game.write(file, QByteArray::fromStdString(readTextFile(folder + "game/" + file)));
        planOf(levelsAt(folder + "edited"), game.path(), profile).carryOut();
        const QStringList files = QDir(folder + "exported").entryList(QDir::Files);
        QCOMPARE(QDir(game.path()).entryList(QDir::Files), files);
        for (const QString& file : files)
            QCOMPARE(game.read(file).toStdString(), readTextFile(folder + "exported/" + file));
    }

    void itsAssetsAreWrittenTheSameAndComeBack() {
        const Scratch game;
        const std::vector<Level> levels = levelsAt(released("pack"));
        planOf(levels, game.path()).carryOut();
        const auto fieldsIn = [](const std::string& text) { return text.substr(text.find("  m_Name")); };
        for (const int number : {2, 3}) {
            const QString file = QString("Level_00%1.asset").arg(number);
            QCOMPARE(fieldsIn(game.read(file).toStdString()),
                     fieldsIn(readTextFile(released("unity/" + file))));
            QCOMPARE(writeLevel(importOf(released("unity/" + file)).levels.at(0).level),
                     writeLevel(levels[number - 1]));
        }
    }

    void aFormat2PackGivesTheSameAssetsWhichComeBack() {
        const Scratch scratch;
        copyPackOfRelease2(scratch.path("pack"));
        const Outcome outcome = runProgram("stackwright-cli", {"export", scratch.path("pack"), "--to",
                                                               "unity", "--out", scratch.path("game")});
        QVERIFY2(outcome.exit == 0, qPrintable(outcome.errors));
        const auto withoutGuids = [](const QString& path) {
            static const QRegularExpression guid("guid: [0-9a-f]{32}");
            return QString::fromStdString(readTextFile(path)).remove(guid);
        };
        const QStringList assets = QDir(released("unity", 2)).entryList({"*.asset"});
        QCOMPARE(QDir(scratch.path("game")).entryList({"*.asset"}), assets);
        for (const QString& file : assets)
            QCOMPARE(withoutGuids(scratch.path("game/" + file)), withoutGuids(released("unity/" + file, 2)));
        const QStringList files = QDir(released("unity", 2)).entryList({"Level_*.asset"});
        const std::vector<Level> levels = levelsAt(released("pack", 2));
        QCOMPARE(files.size(), levels.size());
        for (int level = 0; level < files.size(); ++level)
            QCOMPARE(fingerprintOf(importOf(released("unity/" + files[level], 2)).levels.at(0).level),
                     fingerprintOf(levels[level]));
    }
};

SW_SUITE(ReleaseTest);
#include "release_test.moc"
