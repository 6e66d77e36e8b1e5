#include <QCheckBox>
#include <QLabel>
#include <QPushButton>
#include <QToolButton>

#include "../exchange/sync/made_up_game.h"
#include "answers.h"
#include "studio.h"
#include "support/notation.h"
#include "support/suite.h"

using namespace sw;
using namespace sw::test;

namespace {

void pressOnceReady(QWidget& dialog, const QString& button) {
    const bool isReady =
        QTest::qWaitFor([&] { return partOf<QPushButton>(dialog, button).isEnabled(); }, 30'000);
    isReady ? QTest::mouseClick(&partOf<QPushButton>(dialog, button), Qt::LeftButton) : void(dialog.close());
    QVERIFY(isReady);
}

/// A saved pack that has just been imported from a game.
struct LinkedStudio : Studio {
    LinkedStudio() : Studio({sortLevel(2, "AB/BA/-")}) {
        window.openPack().startNew();
        onNextDialog([](QWidget& dialog) { pressOnceReady(dialog, "add"); });
        window.openPack().open(game.files.path());
        window.pack().pack().saveInto(scratch.path("saved"));
    }

    void editInGame(int place, const QString& board) {
        std::vector<MadeUpGame::Stage> stages = game.load();
        stages.at(place).board = board;
        game.save(stages);
    }
    QString boardAt(int place) { return codeOf(*window.pack().peekAt(place)); }
    void exportNow() {
        onNextDialog([](QWidget& dialog) { pressOnceReady(dialog, "Export"); });
        press(QKeySequence("Ctrl+E"));
    }

    MadeUpGame game{MadeUpGame::AssetList, someBoards("012")};
};

}  // namespace

class GameChangesTest : public QObject {
    Q_OBJECT

private slots:

    void theyAreNoticedAndTakenInOneStep() {
        LinkedStudio studio;
        auto& notice = studio.part<QPushButton>("game notice");
        QVERIFY(!notice.isVisible());
        std::vector<MadeUpGame::Stage> stages = studio.game.load();
        studio.game.save({stages[2], {someBoards("5")[0]}, {someBoards("6")[0], 0, stages[0].guid}});
        QTRY_VERIFY_WITH_TIMEOUT(notice.isVisible(), 30'000);
        onNextDialog([](QWidget& dialog) { pressOnceReady(dialog, "Get Changes"); });
        QTest::mouseClick(&notice, Qt::LeftButton);
        QCOMPARE((QStringList{studio.boardAt(0), studio.boardAt(1), studio.boardAt(2)}), someBoards("256"));
        QTRY_VERIFY_WITH_TIMEOUT(!notice.isVisible(), 30'000);

        // Undone, even after a save, they are the game's changes again, and no export puts the old levels
        // back.
        studio.press(QKeySequence::Save);
        for (int press = 0; press < 2 && studio.boardAt(0) != someBoards("0")[0]; ++press)
            studio.press(QKeySequence::Undo);
        QCOMPARE((QStringList{studio.boardAt(0), studio.boardAt(1), studio.boardAt(2)}), someBoards("012"));
        studio.exportNow();
        QCOMPARE(studio.game.play(), someBoards("256"));
        QTRY_VERIFY_WITH_TIMEOUT(notice.isVisible(), 30'000);
    }

    void changesThatWereTakenAndNotSavedAreStillTheGames() {
        LinkedStudio studio;
        studio.editInGame(1, someBoards("5")[0]);
        onNextDialog([](QWidget& dialog) { pressOnceReady(dialog, "Get Changes"); });
        studio.press(QKeySequence("Ctrl+Shift+G"));
        studio.exportNow();
        studio.window.openPack().load(studio.scratch.path("saved"));
        QCOMPARE(studio.boardAt(1), someBoards("1")[0]);
        studio.exportNow();
        QCOMPARE(studio.game.play(), someBoards("052"));
    }

    void aConflictShowsBothBoardsAndNoSaveSettlesIt() {
        LinkedStudio studio;
        onNextDialog([](QWidget& dialog) {
            partOf<QCheckBox>(dialog, "On every save").click();
            pressOnceReady(dialog, "Export");
        });
        studio.press(QKeySequence("Ctrl+E"));
        studio.editInGame(0, someBoards("5")[0]);
        studio.press(Qt::Key_Insert);
        {
            const Answers answers({"OK"});
            studio.press(QKeySequence::Save);
            QTRY_VERIFY_WITH_TIMEOUT(answers.texts().join("").contains("both changed it"), 30'000);
        }
        QCOMPARE(studio.game.play(), someBoards("512"));

        onNextDialog([](QWidget& dialog) {
            const bool isAsked =
                QTest::qWaitFor([&] { return dialog.findChild<QLabel*>("the pack's") != nullptr; }, 30'000);
            const QImage ours = partOf<QLabel>(dialog, "the pack's").pixmap().toImage();
            const QImage theirs = partOf<QLabel>(dialog, "the game's").pixmap().toImage();
            const bool couldExport = partOf<QPushButton>(dialog, "Export").isEnabled();
            auto& keep = partOf<QToolButton>(dialog, "Keep the pack's");
            QTest::mouseClick(&keep, Qt::LeftButton, {}, {6, keep.height() / 2});
            pressOnceReady(dialog, "Export");
            QVERIFY(isAsked && !couldExport && !ours.isNull() && !theirs.isNull() && ours != theirs);
        });
        studio.press(QKeySequence("Ctrl+E"));
        QCOMPARE(studio.game.play(), someBoards("012"));
    }
};

SW_SUITE(GameChangesTest);
#include "game_changes_test.moc"
