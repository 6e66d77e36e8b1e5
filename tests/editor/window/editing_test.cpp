#include <QComboBox>
#include <QDialog>
#include <QLabel>
#include <QLineEdit>
#include <QListView>

#include "answers.h"
#include "studio.h"
#include "support/notation.h"
#include "support/suite.h"

using namespace sw;
using namespace sw::test;
using sort::Spot;

class EditingTest : public QObject {
    Q_OBJECT

private slots:
    void aDragChangesTheOptimumAndUndoSaveAndReopenHold() {
        Studio studio(sortLevel(3, "ABA/BAB/-"));
        Canvas& canvas = studio.canvas();
        QTRY_COMPARE(studio.headline(), "Optimal in 5");
        studio.drag(*canvas.centerOf(Spot{0, 1}), *canvas.centerOf(Spot{1, 1}));
        QCOMPARE(studio.sortLetters(), "AAA/BBB/-");
        QTRY_COMPARE(studio.headline(), "Optimal in 0");
        studio.press(QKeySequence::Undo);
        QTRY_COMPARE(studio.headline(), "Optimal in 5");
        QVERIFY(!studio.window.isWindowModified());

        studio.drag(*canvas.centerOf(Spot{0, 2}), *canvas.centerOf(Spot{2, 0}));
        studio.press(QKeySequence::Undo);
        studio.press(QKeySequence("Ctrl+Shift+Z"));
        QVERIFY(studio.window.isWindowModified());
        studio.press(QKeySequence::Save);
        QVERIFY(!studio.window.isWindowModified());
        studio.press(QKeySequence::New);
        QCOMPARE(studio.headline(), "No level");
        onNextDialog([&](QWidget& dialog) {
            dialog.findChild<QLineEdit*>("fileNameEdit")->setText(studio.scratch.path("level.json"));
            dynamic_cast<QDialog&>(dialog).accept();
        });
        studio.press(QKeySequence::Open);
        QTRY_COMPARE(studio.headline(), "Optimal in 4");
        QCOMPARE(studio.sortLetters(), "AB/BAB/A");
    }

    void itemsAndContainersComeAndGo() {
        Studio studio(sortLevel(2, "AB/BA/-"));
        Canvas& canvas = studio.canvas();
        studio.drag(studio.spotWith("Canvas", "green\n"), *canvas.centerOf(Spot{2, 0}));
        studio.drag(*canvas.centerOf(Spot{0, 0}), canvas.rect().bottomRight() - QPoint(3, 3));
        QCOMPARE(studio.sortLetters(), "B/BA/C");
        studio.clickSpot("Canvas", "Add a container");
        studio.hover(*canvas.centerOf(Spot{1, 0}));
        studio.clickSpot("Canvas", "Remove container 2");
        QCOMPARE(studio.sortLetters(), "B/C/-");
        studio.carry(*canvas.centerOf(Spot{0, 0}), *canvas.centerOf(Spot{2, 0}));
        studio.press(Qt::Key_Escape);
        studio.release(*canvas.centerOf(Spot{2, 0}));
        QCOMPARE(studio.sortLetters(), "B/C/-");
    }

    void tilesAndCellsComeAndGo() {
        Studio studio(hexRow("AB/-/-", "A", 10));
        const auto cell = [&](int q, int r = 0) { return *studio.canvas().centerOf(hex::Coord{q, r}); };
        const auto heights = [&] {
            QString text;
            for (const hex::Cell& each : studio.window.context().levelAs<hex::Level>()->cells)
                text += QString::number(each.stack.size());
            return text;
        };
        studio.drag(studio.spotWith("Canvas", "green\n"), cell(2));
        studio.drag(cell(0), cell(2));
        QCOMPARE(heights(), "102");
        studio.drag(cell(0), cell(2, -2));
        QCOMPARE(heights(), "002");
        studio.hover(cell(0, 1));
        studio.clickSpot("Canvas", "Add a cell");
        QCOMPARE(heights(), "0020");
        studio.hover(cell(1));
        studio.clickSpot("Canvas", "Remove this cell");
        QCOMPARE(heights(), "020");
    }

    void theFormEditsRulesAndASaveTakesTheNameBeingTyped() {
        Studio studio(sortLevel(4, "ABAB/BAA/-/-"));
        QTest::keyClick(&studio.part<QComboBox>("To win"), Qt::Key_Down);
        QTRY_COMPARE(studio.part<QLabel>("detail").text(), "Proven: red has 3 items and needs 4.");
        studio.click(studio.part<QLineEdit>("Name"));
        QTest::keyClicks(&studio.part<QLineEdit>("Name"), "<b>a b");
        studio.press(QKeySequence::Save);
        QVERIFY(studio.scratch.read("level.json").contains(R"("name": "<b>a b")"));
    }

    void eachLevelHasItsOwnUndo() {
        Studio studio(sortLevel(2, "AB/BA/-"));
        studio.clickSpot("Canvas", "Add a container");
        const Answers add({"Add"});
        studio.press(QKeySequence("Ctrl+Shift+L"));
        QVERIFY(studio.window.context().levelAs<hex::Level>());
        studio.click(studio.part<QListView>("Levels"), {100, 20});
        studio.press(Qt::Key_Insert);
        studio.press(QKeySequence("Ctrl+PgDown"));
        studio.enter("Clear at", "8");
        studio.press(QKeySequence("Ctrl+PgUp"));
        QCOMPARE(studio.sortLetters(), "AB/BA/-/-/-");
        studio.press(QKeySequence::Undo);
        QCOMPARE(studio.sortLetters(), "AB/BA/-/-");
        QCOMPARE(studio.window.pack().pack().level(1).undoStack().index(), 1);
    }

    void neitherABadFileNorClosingLosesWork() {
        Studio studio(sortLevel(2, "AB/BA/-"));
        QString text;
        answerNextDialog("OK", &text);
        studio.window.openPack().open(studio.scratch.write("new.json", R"({"format": 7})"));
        QVERIFY2(text.contains("new.json: line 1") && text.contains("newer"), qPrintable(text));
        studio.clickSpot("Canvas", "Add a container");
        answerNextDialog("Cancel", &text);
        QVERIFY(!studio.window.close());
        answerNextDialog("Save", &text);
        QVERIFY(studio.window.close());
        QCOMPARE(studio.scratch.read("level.json").count("capacity"), 4);
    }

    void aClickBesideAHexBoardOnlyDeselects() {
        Studio studio(hexRow("A/-/-", "A", 10));
        Canvas& canvas = studio.canvas();
        const QPointF cell = *canvas.centerOf(hex::Coord{0, 0});
        const QPointF mark = *canvas.centerOf(hex::Coord{0, 1});
        const auto cells = [&] { return studio.window.context().levelAs<hex::Level>()->cells.size(); };
        studio.click(canvas, cell);
        studio.click(canvas, mark);
        QCOMPARE(cells(), 3);
        QVERIFY(studio.window.context().toolbox().selection().empty());
        studio.click(canvas, cell + (mark - cell) * 0.65);
        QCOMPARE(cells(), 3);
        studio.click(canvas, mark);
        QCOMPARE(cells(), 4);
    }

    void aCopiedItemStaysFaceDown() {
        sort::Level level = sortLevel(4, "ABC/-");
        level.containers[0].hidden = 0b010;
        Studio studio(level);
        studio.click(studio.canvas(), *studio.canvas().centerOf(Spot{0, 0}));
        for (const char* keys : {"Shift+Up", "Shift+Up", "Ctrl+C"}) studio.press(QKeySequence(keys));
        studio.click(studio.canvas(), *studio.canvas().centerOf(sort::ContainerAt{1}));
        studio.press(QKeySequence::Paste);
        QCOMPARE(studio.sortLetters(), "ABC/ABC");
        QCOMPARE(studio.window.context().levelAs<sort::Level>()->containers[1].hidden, 0b010U);
    }
};

SW_SUITE(EditingTest);
#include "editing_test.moc"
