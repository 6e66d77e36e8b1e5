#include <QJsonArray>
#include <QJsonDocument>

#include "../import/imported.h"
#include "files/level_file.h"
#include "files/pack_listing.h"
#include "files/text_file.h"
#include "level/level_format.h"
#include "level/pack_format.h"
#include "support/fixtures.h"
#include "support/suite.h"

using namespace sw;
using namespace sw::test;

namespace {

/// What release 1 wrote.
QString released(const QString& name) {
    return fixturePath("releases/1/" + name);
}

std::vector<Level> levelsAt(const QString& folder) {
    const PackListing pack = listPack(folder);
    std::vector<Level> levels;
    levels.reserve(pack.manifest.levels.size());
    for (const std::string& file : pack.manifest.levels) levels.push_back(loadLevel(pack.pathOf(file)));
    return levels;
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
        // The one addition: a curve gains its length, so that it stays where it is as the pack grows.
        QByteArray manifest = QByteArray::fromStdString(readTextFile(pack.manifestPath()));
        manifest.replace(R"("drop": 20})", R"("drop": 20, "levels": 6})");
        QCOMPARE(QByteArray::fromStdString(writeManifest(pack.manifest)), manifest);
        for (const std::string& file : pack.manifest.levels)
            QCOMPARE(writeLevel(loadLevel(pack.pathOf(file))), readTextFile(pack.pathOf(file)));
    }

    void itsAnswersStillHold() {
        const QList<QByteArray> answers =
            QByteArray::fromStdString(readTextFile(released("answers.jsonl"))).trimmed().split('\n');
        QCOMPARE(answers.size(), 8);
        for (const QByteArray& text : answers) {
            const QJsonObject answer = QJsonDocument::fromJson(text).object();
            QStringList arguments = answer["arguments"].toVariant().toStringList();
            arguments[1] = released(arguments[1]);
            const Outcome outcome = runProgram("stackwright-cli", arguments << "--json");
            const QJsonArray lines = answer["lines"].toArray();
            QCOMPARE(outcome.exit, answer["exit"].toInt());
            QCOMPARE(outcome.lines().size(), lines.size());
            for (qsizetype line = 0; line < lines.size(); ++line) {
                for (const QString& key : lines[line].toObject().keys())
                    QCOMPARE(outcome.lines()[line][key], lines[line][key]);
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
};

SW_SUITE(ReleaseTest);
#include "release_test.moc"
