#include <QJsonArray>
#include <QJsonDocument>

#include "../../sample_model.h"
#include "../import/imported.h"
#include "exchange/mapping/game_file.h"
#include "exchange/unity/color_enum.h"
#include "level/identity.h"
#include "support/files/text_file.h"
#include "support/files/theme_file.h"
#include "support/notation.h"
#include "support/property.h"
#include "support/suite.h"

using namespace sw;
using namespace sw::test;

namespace {
bool nestsArrays(const QJsonValue& value) {
    for (const QJsonValue element : value.toArray()) {
        if (element.isArray() || nestsArrays(element)) return true;
    }
    const QJsonObject members = value.toObject();
    return std::ranges::any_of(members.keys(), [&](const QString& key) { return nestsArrays(members[key]); });
}
}  // namespace

class UnityExportTest : public QObject {
    Q_OBJECT
private slots:

    void anyLevelComesBackFromBothTargets() {
        forAll(12, [](Dice& dice) {
            std::vector<Level> levels{anySortLevel(dice), anyHexLevel(dice, 5)};
            infoOf(levels[0]).name = "no: \"x\" \\ #é\n😀";
            for (const ExportTarget target : {ExportTarget::Unity, ExportTarget::Json}) {
                const Scratch game;
                planOf(levels, game.path(), {}, target).carryOut();
                const Import import = importLevels(ImportSources::at({game.path()}), {});
                if (!import.errorsByPath.empty()) throw FileError(import.errorsByPath[0].second);
                SW_CLAIM(import.levels.size() == 2);
                SW_CLAIM(infoOf(import.levels[0].level).name == infoOf(levels[0]).name);
                for (const int index : {0, 1})
                    SW_CLAIM(fingerprintOf(import.levels[index].level) == fingerprintOf(levels[index]));
                SW_CLAIM(planOf(levels, game.path(), {}, target).changes.empty());
                if (target == ExportTarget::Json)
                    SW_CLAIM(!nestsArrays(QJsonDocument::fromJson(game.read("Level_002.json")).object()));
            }
        });
    }

    void theBackgroundAndTheModelsGoAlongAsTheirFiles() {
        const Scratch pack;
        const Scratch game;
        pack.writePack({sortLevel(2, "AB/BA/-")});
        QVERIFY(plainImage(0x4080c0).save(pack.path("sky.png")));
        SampleModel().addBall({{"name", "Skin"}}, plainImage(0xff0000)).write(pack, "apple");
        const QString theme = pack.write(
            "look.json",
            QByteArray(
                R"({"format": 3, "pigments": [{"name": "red", "color": "ff0000", "model": {"file": "apple.gltf", "tint": ["Skin"]}}],)"
                R"("background": {"image": "sky.png"}, "models": {"container": "apple.gltf"}, "art": {"bombs": "sky.png"}})"));
        for (const QString target : {"json", "unity"}) {
            const Outcome outcome = runProgram(
                "stackwright-cli",
                {"export", pack.path(), "--to", target, "--out", game.path(target), "--theme", theme});
            QVERIFY2(outcome.exit == 0, qPrintable(outcome.errors));
            QCOMPARE(game.read(target + "/ColorPalette-background.png"), pack.read("sky.png"));
        }
        const QJsonArray art = QJsonDocument::fromJson(game.read("json/ColorPalette.json"))["art"].toArray();
        QCOMPARE(art.size(), 3);
        QCOMPARE(art[2]["color"], "red");
        QCOMPARE(art[2]["tinted"], QJsonArray{"Skin"});
        QCOMPARE(
            loadModel(game.path("unity/" + art[2]["file"].toString())).contents->model.materials.at(0).width,
            8);
        for (const QString image : {"background", "bombs"})
            QVERIFY(game.read("unity/ColorPalette.asset")
                        .contains(game.read("unity/ColorPalette-" + image + ".png.meta").split('\n').at(1)));
    }

    void anEditInTheInspectorIsWhatIsImported() {
        const Scratch game;
        sort::Level level = sortLevel(2, "AB/BA/-");
        level.containers[0].hidden = 1;
        planOf({level}, game.path()).carryOut();
        game.write("Level_001.asset",
                   game.read("Level_001.asset").replace("initialItems: \n", "initialItems: 05000000\n"));
        const Level read = importLevels(ImportSources::at({game.path()}), {}).levels.at(0).level;
        QCOMPARE(wordsOf(read), "2:blue red|2:red blue|2:orange");
        QCOMPARE(std::get<sort::Level>(read).containers[0].hidden, 1);
    }

    void enumValuesNeverChange() {
        ColorEnum colors("public enum ColorType : int { Red, /* old */ Blue = 7 }");
        for (int round = 0; round < 2; ++round) {
            for (const auto& [name, value] :
                 {std::pair("blue", 7), {"sky blue", 8}, {"red", 0}, {"Red", 9}, {"*/ }\n", 10}})
                QCOMPARE(colors.valueFor(name), value);
            colors = ColorEnum(colors.source());
        }
        QVERIFY(colors.source().contains("Blue = 7,\n        SkyBlue = 8,"));
    }

    void theCommandsRefuseErrorsUnlessForcedAndADryRunWritesNothing() {
        const Scratch scratch;
        const auto cli = [](const QStringList& arguments) {
            return runProgram("stackwright-cli", arguments);
        };
        const Outcome imported =
            cli({"import", scratch.write("a.txt", QByteArray("RB\nBR")), "--out", scratch.path("pack")});
        QVERIFY(imported.exit == 0 &&
                imported.output.contains("a single item moves and uniform containers win") &&
                imported.errors.contains("Every container is full"));
        const QStringList command{"export", scratch.path("pack"), "--to", "unity",
                                  "--out",  scratch.path("game")};
        QCOMPARE(cli(command).exit, 1);
        QVERIFY(cli(command + QStringList{"--force", "--dry-run"}).output.contains("Level_001.asset.meta"));
        QVERIFY(!QFileInfo::exists(scratch.path("game")));
        QCOMPARE(cli(command + QStringList{"--force"}).exit, 0);
        QVERIFY(scratch.read("game/Scripts/ColorType.cs").contains("Red = 1,"));
    }
};

SW_SUITE(UnityExportTest);

#include "unity_export_test.moc"
