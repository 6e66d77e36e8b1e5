#include <QDir>
#include <QJsonDocument>
#include <QLabel>
#include <QScopeGuard>
#include <QStandardPaths>

#include "answers.h"
#include "games/hex/window/editor.h"
#include "games/sort/window/editor.h"
#include "studio.h"
#include "support/files/text_file.h"
#include "support/notation.h"
#include "support/suite.h"
#include "theme/theme_format.h"

using namespace sw;
using namespace sw::test;

namespace {

QDir recoveryFolder() {
    return QStandardPaths::writableLocation(QStandardPaths::AppLocalDataLocation) + "/recovery";
}

QString remainsPath() {
    return recoveryFolder().filePath("remains.json");
}

/// Leaves what a studio would that is killed now.
void leaveUnsavedWorkOf(PackDocument& pack) {
    Recovery recovery;
    recovery.follow(pack);
    recovery.copyNow();
    QVERIFY(QFile::copy(recoveryFolder().entryInfoList({"*.json"}).front().filePath(), remainsPath()));
}

/// Changes the first level, and adds one.
void workAndCrashIn(const Scratch& scratch) {
    scratch.writePack({sortLevel(2, "AB/BA/-")});
    PackDocument pack(scratch.path());
    pack.level(0).editGameplay("Edit", sortLevel(2, "AB/BA/-/-"));
    pack.insert("Add", 1, {HexEditor().newLevel()});
    leaveUnsavedWorkOf(pack);
}

void exportOnSave(Studio& studio, const Scratch& game) {
    PackDocument& pack = studio.window.openPack().pack();
    PackManifest manifest = pack.manifest();
    manifest.exporting.folder = game.path().toStdString();
    manifest.exporting.runsOnSave = true;
    pack.edit("Export on save", manifest);
}

}  // namespace

class LostWorkTest : public QObject {
    Q_OBJECT

private slots:
    void cleanup() { recoveryFolder().removeRecursively(); }

    void restoredWorkAsksBeforeItReplacesATeammates_data() {
        QTest::addColumn<bool>("hasDigests");
        QTest::newRow("this release's copy") << true;
        QTest::newRow("the first release's copy") << false;
    }

    void restoredWorkAsksBeforeItReplacesATeammates() {
        QFETCH(bool, hasDigests);
        Studio studio(sortLevel(2, "-"));
        const Scratch scratch;
        workAndCrashIn(scratch);
        if (!hasDigests) {
            QJsonObject copy =
                QJsonDocument::fromJson(QByteArray::fromStdString(readTextFile(remainsPath()))).object();
            for (const char* key : {"manifestBase", "levelDigests"}) copy.remove(key);
            writeTextFile(remainsPath(), QJsonDocument(copy).toJson().toStdString());
        }
        scratch.writePack({sortLevel(2, "AC/CA/-"), sortLevel(2, "AD/DA/-")});
        const QByteArray theirs = scratch.read("1.json") + scratch.read("pack.json");
        {
            const Answers unsure({"Restore"});
            QVERIFY(studio.window.openPack().offerRecovery());
            QCOMPARE(studio.sortLetters(), "AB/BA/-/-");
            studio.press(QKeySequence::Save);
            QCOMPARE(scratch.read("1.json") + scratch.read("pack.json"), theirs);
        }
        const Answers answers({"Keep Mine"});
        studio.press(QKeySequence::Save);
        QCOMPARE(answers.texts().size(), 1);
        const PackDocument saved(scratch.path());
        QVERIFY(saved.size() == 3 && saved.indexOf("2.json"));
        QCOMPARE(scratch.read("1.json").count("capacity"), 4);
    }

    void theQuestionOutlivesASecondCrash() {
        const Scratch scratch;
        workAndCrashIn(scratch);
        scratch.writePack({sortLevel(2, "AC/CA/-"), sortLevel(2, "AD/DA/-")});
        const std::unique_ptr<PackDocument> first = RecoveredWork::find().front().restore();
        QFile::remove(remainsPath());
        leaveUnsavedWorkOf(*first);
        const std::unique_ptr<PackDocument> second = RecoveredWork::find().front().restore();
        QVERIFY(second->level(0).hasChangedOnDisk() && second->listingChangedOnDisk());
        QVERIFY(!second->level(1).hasChangedOnDisk());
    }

    void aRestoredThemeIsCheckedToo() {
        const Scratch scratch;
        PackDocument pack(scratch.writePack({sortLevel(2, "AB/BA/-")}));
        Theme theme = defaultTheme();
        pack.addTheme("Add", theme);
        pack.save();
        theme.name = "Mine";
        pack.editTheme("Rename", theme);
        leaveUnsavedWorkOf(pack);
        QVERIFY(!RecoveredWork::find().front().restore()->theme()->hasChangedOnDisk());
        theme.name = "Theirs";
        writeTextFile(pack.theme()->path(), writeTheme(theme));
        QVERIFY(RecoveredWork::find().front().restore()->theme()->hasChangedOnDisk());
    }

    void editsToAThemeThatIsNoLongerInUseAreStillUnsavedWork() {
        const Scratch scratch;
        PackDocument pack(scratch.writePack({sortLevel(2, "AB/BA/-")}));
        Theme theme = defaultTheme();
        pack.addTheme("Add", theme);
        pack.save();
        const QString path = pack.theme()->path();
        theme.name = "Mine";
        pack.editTheme("Rename", theme);
        scratch.writePack({sortLevel(2, "AB/BA/-")});
        const PackListing onDisk = *pack.listingChangedOnDisk();
        pack.takeMerged(onDisk, onDisk.manifest);
        QVERIFY(!pack.theme() && pack.isModified());
        leaveUnsavedWorkOf(pack);
        RecoveredWork::find().front().restore()->save();
        QCOMPARE(loadTheme(path).name, "Mine");
        pack.saveInto(scratch.path("copy"));
        QCOMPARE(loadTheme(scratch.path("copy/" + QDir(scratch.path()).relativeFilePath(path))).name, "Mine");
    }

    void aListIsRecoveredWhilePackJsonCannotBeRead() {
        const Scratch scratch;
        workAndCrashIn(scratch);
        scratch.write("pack.json", "{broken");
        const std::unique_ptr<PackDocument> restored = RecoveredWork::find().front().restore();
        QVERIFY(restored->canSaveInPlace() && restored->size() == 2 && restored->hasNewManifest());
        QVERIFY_THROWS_EXCEPTION(FileError, restored->save());
        QCOMPARE(scratch.read("pack.json"), "{broken");
    }

    void aDeletedManifestIsUnsavedWork() {
        Studio studio({sortLevel(2, "AB/BA/-")});
        const QByteArray manifest = studio.scratch.read("pack.json");
        studio.press(Qt::Key_Insert);
        QVERIFY(QFile::remove(studio.scratch.path("pack.json")));
        studio.press(QKeySequence::Save);
        QVERIFY(QFile::exists(studio.scratch.path("pack.json")));
        QCOMPARE(studio.scratch.read("pack.json"), manifest);
        QTRY_VERIFY(!studio.window.isWindowModified());

        QVERIFY(QFile::remove(studio.scratch.path("pack.json")));
        QTRY_VERIFY(studio.window.isWindowModified());
        studio.scratch.write("pack.json", manifest);
        QTRY_VERIFY(!studio.window.isWindowModified());
    }

    void aDeletedManifestIsRecovered() {
        const Scratch scratch;
        PackDocument pack;
        pack.insert("Add", 0, {SortEditor().newLevel(), HexEditor().newLevel()});
        pack.saveInto(scratch.path());
        pack.move({1}, 0);
        QVERIFY(QFile::remove(scratch.path("pack.json")));
        leaveUnsavedWorkOf(pack);
        const std::unique_ptr<PackDocument> restored = RecoveredWork::find().front().restore();
        QVERIFY(restored->canSaveInPlace());
        restored->save();
        QCOMPARE(PackDocument(scratch.path()).manifest().levels, pack.manifest().levels);
    }

    void aRecoveryCopyThatCannotBeWrittenIsShownUntilOneCan() {
        Studio studio(sortLevel(2, "AB/BA/-"));
        writeTextFile(recoveryFolder().path(), "in the way");
        const auto clear = qScopeGuard([] { QFile::remove(recoveryFolder().path()); });
        const auto isWarned = [&] {
            return std::ranges::any_of(studio.window.findChildren<QLabel*>(), [](const QLabel* label) {
                return label->isVisible() && label->text().contains("No recovery copy");
            });
        };
        studio.press(Qt::Key_Insert);
        QTRY_VERIFY(isWarned());
        QVERIFY(QFile::remove(recoveryFolder().path()));
        studio.press(Qt::Key_Insert);
        QTRY_VERIFY(!isWarned());
    }

    void quittingSaysWhyNothingWasExportedAndWaitsForAnExport() {
        Studio studio({sortLevel(2, "AB/BA")});
        const Scratch game;
        exportOnSave(studio, game);
        const Answers answers({"Save", "Stay", "Save"});
        studio.press(QKeySequence("Ctrl+Q"));
        QVERIFY(studio.window.isVisible());
        QVERIFY2(answers.texts().back().contains("not exported.\n\nLevel 1"),
                 qPrintable(answers.texts().back()));
        QVERIFY(QDir(game.path()).isEmpty());

        studio.press(Qt::Key_Insert);
        QVERIFY(studio.window.close());
        QVERIFY(!QDir(game.path()).isEmpty());
        QCOMPARE(answers.texts().size(), 3);
    }

    void aLongExportIsStoppedAndDoesNotOutliveTheWindow() {
        std::vector<Level> levels;
        for (int goal = 5000; goal < 5200; ++goal) {
            hex::Level level = crowdedLevel();
            level.goal.tiles = goal;
            for (hex::Cell& cell : level.cells) cell.stack.clear();
            level.spawn = {.tiers = {{.colors = {0, 1, 2, 3, 4}}}};
            levels.emplace_back(level);
        }
        const Scratch game;
        {
            Studio studio(levels);
            exportOnSave(studio, game);
            const Answers answers({"Save", "Stop", "Close Anyway"});
            QVERIFY(studio.window.close());
            QVERIFY(answers.texts().back().endsWith("The export was stopped."));
        }
        const QDeadlineTimer soon(10'000);
        waitForJobs();
        QVERIFY(!soon.hasExpired());
        QVERIFY(QDir(game.path()).isEmpty());
    }
};

SW_SUITE(LostWorkTest);
#include "lost_work_test.moc"
