#include <QClipboard>
#include <QComboBox>
#include <QLineEdit>
#include <QMenu>

#include "level/level_format.h"
#include "studio.h"
#include "support/notation.h"
#include "support/suite.h"
#include "window/design/inspector/level_form.h"

using namespace sw;
using namespace sw::test;
using sort::Spot;

class ToolsTest : public QObject {
    Q_OBJECT

private slots:
    void aStrokeIsOneUndoStep() {
        Studio studio(sortLevel(2, "AB/BA/AB/-"));
        Canvas& canvas = studio.canvas();
        studio.press(Qt::Key_3);
        studio.drag(*canvas.centerOf(Spot{0, 1}), *canvas.centerOf(Spot{2, 1}));
        QCOMPARE(studio.sortLetters(), "AC/BC/AC/-");
        studio.press(Qt::Key_E);
        studio.drag(*canvas.centerOf(Spot{0, 0}), *canvas.centerOf(Spot{1, 0}));
        QCOMPARE(studio.sortLetters(), "C/C/AC/-");
        studio.press(QKeySequence::Undo);
        QCOMPARE(studio.sortLetters(), "AC/BC/AC/-");
        studio.press(QKeySequence::Undo);
        QCOMPARE(studio.sortLetters(), "AB/BA/AB/-");
    }

    void aBandSelectsAndTheClipboardCarriesTextToAnotherLevel() {
        Studio studio({sortLevel(2, "AB/CD/-"), sortLevel(2, "EE")});
        Canvas& canvas = studio.canvas();
        studio.drag(canvas.rect().bottomRight() - QPoint(3, 3),
                    QPointF(canvas.centerOf(Spot{1, 0})->x() - 60, 3));
        studio.press(QKeySequence::Copy);
        QVERIFY(QGuiApplication::clipboard()->text().contains(R"(["green", "amber"])"));
        studio.press(QKeySequence("Ctrl+PgDown"));
        studio.press(QKeySequence::Paste);
        QCOMPARE(studio.sortLetters(), "EE/CD/-");
    }

    void theKeyboardAloneEdits() {
        Studio studio(sortLevel(2, "AB/BA/-"));
        studio.press(Qt::Key_Down);
        QCOMPARE(studio.window.context().toolbox().selection().size(), 1);
        studio.window.context().toolbox().select({Spot{0, 0}});
        for (const char* keys : {"Up", "Shift+Right", "3", "]"}) studio.press(QKeySequence(keys));
        QCOMPARE(studio.sortLetters(), "AC/BC/-");
        QCOMPARE(studio.window.context().levelAs<sort::Level>()->containers[1].capacity, 3);
        studio.press(Qt::Key_Delete);
        QCOMPARE(studio.sortLetters(), "A/B/-");
    }

    void theFormSetsASelectionAndPutsARefusedValueBack() {
        Studio studio(sortLevel(2, "AB/BA/-"));
        studio.click(studio.canvas(), *studio.canvas().centerOf(Spot{1, 0}));
        studio.enter("Lock", "1");
        studio.enter("Capacity", "1");
        studio.choose("Only color", "green");
        studio.choose("Preset", "Water");
        studio.enter("Rows", "2");
        const std::string text = writeLevel(*studio.window.context().level());
        QVERIFY2(text.find(R"({"capacity": 2, "items": ["red", "blue"], "only": "green", "lock": 1})") !=
                     std::string::npos,
                 text.c_str());
        QVERIFY(text.find("newRow") != std::string::npos &&
                text.find(R"("move": "run")") != std::string::npos);
        QCOMPARE(studio.part<QWidget>("Capacity").property("value"), 2);
    }

    void hexToolsShapeCloseAndTurnTheBoard() {
        Studio studio(hexRow("A/-/-", "A/B", 10));
        const auto cell = [&](int q, int r = 0) { return *studio.canvas().centerOf(hex::Coord{q, r}); };
        const auto level = [&] { return *studio.window.context().levelAs<hex::Level>(); };
        studio.press(Qt::Key_S);
        studio.drag(cell(0, 1), cell(1, 1));
        QCOMPARE(level().cells.size(), 5);
        studio.press(Qt::Key_W);
        studio.click(studio.canvas(), cell(2));
        QCOMPARE(level().cells[2].blocker, hex::Blocker::Wood);
        studio.press(Qt::Key_Escape);
        studio.drag(*studio.canvas().centerOf(hex::Queued{1}),
                    *studio.canvas().centerOf(hex::Queued{0}) - QPointF(0, 8));
        QCOMPARE(level().info.palette.name(level().queue[0][0]), "red");
        studio.press(Qt::Key_X);
        QCOMPARE(level().cells[0].blocker, hex::Blocker::Wood);
    }

    void sortMechanicsArePlacedByMouseAndByKeyboard() {
        Studio studio(sortLevel(3, "ABB/BAA/CDD/DCC/-"));
        const auto use = [&](const char* tool, const Part& part) {
            studio.press(QKeySequence(tool));
            studio.click(studio.canvas(), *studio.canvas().centerOf(part));
        };
        use("Q", Spot{0, 0});
        use("Shift+Q", Spot{2, 1});
        use("C", Spot{3, 1});
        use("T", sort::ContainerAt{4});
        use("G", sort::ContainerAt{4});
        studio.window.context().toolbox().select({Spot{1, 0}});
        for (const char* keys : {"M", "Return", "Right", "J", "Return", "V"})
            studio.press(QKeySequence(keys));
        studio.enter("Opened by", "1 2");
        studio.click(studio.canvas(), *studio.canvas().centerOf(Spot{1, 0}));
        studio.enter("Bomb", "6");
        const std::string text = writeLevel(*studio.window.context().level());
        for (const char* part :
             {R"("keys": [{"at": 0, "name": "gold"}])", R"("lockBy": [0, 1], "lockKey": "gold")",
              R"("lockColor": "blue")", R"([], "giveOnly": true)", R"("moves": 6)"})
            QVERIFY2(text.find(part) != std::string::npos, text.c_str());
        // The lock goes with its last key, and comes back with it.
        studio.canvas().setFocus();
        use("E", Spot{0, 0});
        QVERIFY(writeLevel(*studio.window.context().level()).find("gold") == std::string::npos);
        studio.press(QKeySequence::Undo);
        QCOMPARE(writeLevel(*studio.window.context().level()), text);
    }

    void hexMechanicsAndRulesNeedNoJson() {
        Studio studio(hexRow("A/-/-", "A/B", 10));
        for (const auto& [tool, q] : {std::pair("W", 2), {"C", 2}, {"C", 1}, {"G", 1}, {"G", 1}, {"M", 0}}) {
            studio.press(QKeySequence(tool));
            studio.click(studio.canvas(), *studio.canvas().centerOf(hex::Coord{q, 0}));
        }
        studio.choose("Merge", "To the taller");
        studio.choose("Tie 1", "More matches");
        studio.choose("Clears", "One-color stacks");
        studio.enter("Points", "20");
        studio.enter("Free of grass", "1");
        const std::string text = writeLevel(*studio.window.context().level());
        for (const char* part :
             {R"("wood": 1, "needs": "blue")", R"("r": 0, "grass": 2})", R"("blast": true)",
              R"("receiver": ["taller", "mostMatches"], "clears": "pureStack")",
              R"("points": 20, "obstacles": {"grass": 1})"})
            QVERIFY2(text.find(part) != std::string::npos, text.c_str());
        auto& example = studio.part<QWidget>("example");
        studio.window.findChild<LevelForm*>()->ensureWidgetVisible(&example);
        QTest::mouseMove(studio.window.windowHandle(),
                         example.mapTo(&studio.window, example.rect().center()));
        const QImage first = example.grab().toImage();
        QTRY_VERIFY(example.grab().toImage() != first);
    }

    void goalAndTiersNeedNoJson() {
        Studio studio(hexRow("A/-/-", "A", 10));
        studio.choose("Also clear", "green");
        studio.enter("Tiles", "0");
        studio.enter("green", "0");
        QTest::keyClick(&studio.part<QWidget>("Deal more"), Qt::Key_Space);
        studio.enter("Seed", "18446744073709551615");
        studio.click(studio.canvas(), *studio.canvas().centerOf(hex::TierAt{0}));
        studio.choose("Also deal", "red");
        studio.enter("red", "2.5");
        const std::string text = writeLevel(*studio.window.context().level());
        for (const char* part :
             {R"("goal": {"colors": {"green": 10}})", "18446744073709551615", R"("weights": [1, 1, 2.5])"})
            QVERIFY2(text.find(part) != std::string::npos, text.c_str());
    }

    void zoomKeepsThePointUnderThePointerEditable() {
        Studio studio(sortLevel(2, "AB/BA/-"));
        Canvas& canvas = studio.canvas();
        const auto unit = [&] { return canvas.centerOf(Spot{1, 0})->y() - canvas.centerOf(Spot{1, 1})->y(); };
        const double fitted = unit();
        studio.press(QKeySequence("Ctrl+="));
        QVERIFY(unit() > 1.3 * fitted);
        studio.drag(*canvas.centerOf(Spot{1, 1}), *canvas.centerOf(Spot{2, 0}));
        QCOMPARE(studio.sortLetters(), "AB/B/A");
        studio.press(QKeySequence("Ctrl+0"));
        QCOMPARE(unit(), fitted);
    }

    void thePaletteRunsACommand() {
        Studio studio(sortLevel(2, "AB/BA/-"));
        onNextDialog([](QWidget& dialog) {
            QTest::keyClicks(dialog.findChild<QLineEdit*>(), "cont add");
            QTest::keyClick(dialog.findChild<QLineEdit*>(), Qt::Key_Return);
        });
        studio.press(QKeySequence("Ctrl+K"));
        QTRY_COMPARE(studio.sortLetters(), "AB/BA/-/-");
    }

    void noTwoCommandsShareAKey() {
        for (const Level& level : {Level(sortLevel(2, "AB/BA/-")), Level(hexRow("A/-/-", "A", 10))}) {
            const Studio studio(level);
            QSet<QKeySequence> taken;
            for (const QAction* action : studio.window.findChildren<QAction*>()) {
                for (const QKeySequence& keys :
                     action->isEnabled() ? action->shortcuts() : QList<QKeySequence>()) {
                    QVERIFY2(!taken.contains(keys), qPrintable(keys.toString()));
                    taken << keys;
                }
            }
            QVERIFY(taken.size() > 30);
        }
    }
};

SW_SUITE(ToolsTest);
#include "tools_test.moc"
