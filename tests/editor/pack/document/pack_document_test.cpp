#include "pack/document/pack_document.h"

#include <QSet>

#include "../../scratch.h"
#include "author/part_edits.h"
#include "games/sort/author/container_edits.h"
#include "pack/analysis/result_cache.h"
#include "review/validation.h"
#include "support/files/file_error.h"
#include "support/notation.h"
#include "support/suite.h"
#include "theme/theme_format.h"

using namespace sw;
using namespace sw::test;

class PackDocumentTest : public QObject {
    Q_OBJECT

private slots:
    void aThemeIsRecoveredAndSavedElsewhereWithItsImagesAndUnknownKeys() {
        const Scratch scratch;
        PackDocument pack;
        Theme theme = loadTheme(":/themes/lagoon.json");
        makeAssetPathsAbsolute(theme, ":/themes/lagoon.json");
        theme.extra["hud"]["shadow"] = theme.colors[0].extra["mood"] = "[1]";
        pack.editTheme("Edit", theme);
        pack.restoreTheme(readTheme(writeTheme(pack.theme()->portable())));
        pack.saveInto(scratch.path("a"));
        QVERIFY(!pack.isModified());
        pack.saveInto(scratch.path("b"));
        QVERIFY(QDir(scratch.path("a")).removeRecursively());
        Theme saved = *loadThemeOf(listPack(scratch.path("b"))).theme;
        QVERIFY(saved.faults().empty() && saved.colors[0].sprite.atlas);
        QVERIFY(saved.extra["hud"]["shadow"] == "[1]" && saved.colors[0].extra["mood"] == "[1]");
    }

    void theSamplePackIsSound() {
        PackDocument pack(kSamplePackPath);
        std::array<int, 2> kinds{};
        QSet<QByteArray> forms;
        for (int index = 0; index < pack.size(); ++index) {
            const Level& level = *pack.level(index).level();
            ++kinds[level.index()];
            forms << formDigestOf(level);
            QVERIFY(infoOf(level).solution);
            QCOMPARE(
                findProblems(level, assess(level, {.effort = infoOf(level).optimalMoves ? 1'000'000U : 100U}),
                             defaultTheme())
                    .size(),
                0);
        }
        QVERIFY(kinds[0] > 0 && kinds[1] > 0);
        QCOMPARE(forms.size(), pack.size());
    }

    void aNewPackIsSavedIntoAFolderAndOverwritesNothing() {
        const Scratch scratch;
        PackDocument pack;
        pack.insert("Add", 0, {sortLevel(2, "AB/BA/-"), sortLevel(2, "AC/CA/-")});
        const QString taken = "taken/" + QString::fromStdString(pack.fileOf(1));
        scratch.write(taken, "mine");
        QVERIFY_THROWS_EXCEPTION(FileError, pack.saveInto(scratch.path("taken")));
        QCOMPARE(scratch.read(taken), "mine");
        QVERIFY(pack.isModified());
        pack.saveInto(scratch.path("free"));
        QVERIFY(!pack.isModified());
        QCOMPARE(PackDocument(scratch.path("free")).level(1).name(), pack.level(1).name());
    }

    void savingTouchesOnlyWhatChanged() {
        const Scratch scratch;
        const QByteArray byHand = R"({"kind":"sort","format":1,"containers":[{"capacity":2,"mine":7}]})";
        for (const char* name : {"1.json", "2.json"}) scratch.write(name, byHand);
        scratch.write("3.json", "{broken");
        PackDocument pack(scratch.path());
        QVERIFY(pack.level(0).level() && pack.level(2).error().contains("3.json: line 1"));
        Level painted = *pack.level(1).level();
        paint(painted, {sort::ContainerAt{0}}, "red");
        pack.level(1).editGameplay("Paint", painted);
        pack.save();
        QCOMPARE(scratch.read("1.json"), byHand);
        QVERIFY(scratch.read("2.json").contains(R"({"capacity": 2, "items": ["red"], "mine": 7})"));
        QCOMPARE(scratch.read("3.json"), "{broken");
    }

    void aFailedSaveKeepsTheWork() {
        const Scratch scratch;
        LevelDocument document(scratch.write("file", "x") + "/level.json", sortLevel(2, "AB/BA/-"));
        QVERIFY_THROWS_EXCEPTION(FileError, document.save());
        QVERIFY(document.isModified());
    }

    void anEditDropsResultsThatNoLongerHold() {
        Level level = sortLevel(2, "AB/BA/-");
        storeResult(level, assess(level, {}).result);
        LevelDocument document("a.json", level);
        auto changed = std::get<sort::Level>(level);
        insertContainers(changed, 0, {nextContainer(changed)});
        document.editGameplay("Add", changed);
        QVERIFY(infoOf(*document.level()).solution && !infoOf(*document.level()).optimalMoves);
        removeContainers(changed, {0, 3});
        document.editGameplay("Remove", changed);
        QVERIFY(!infoOf(*document.level()).solution);
        document.undoStack().setIndex(0);
        QCOMPARE(infoOf(*document.level()).optimalMoves, infoOf(level).optimalMoves);
    }
};

SW_SUITE(PackDocumentTest);
#include "pack_document_test.moc"
