#include <QCheckBox>
#include <QClipboard>
#include <QComboBox>
#include <QDialog>
#include <QLabel>
#include <QPlainTextEdit>
#include <QPushButton>
#include <QTabBar>
#include <QTreeWidget>

#include "../exchange/import/imported.h"
#include "studio.h"
#include "support/notation.h"
#include "support/suite.h"

using namespace sw;
using namespace sw::test;

namespace {
void clickOnceReady(QWidget& dialog, const QString& button) {
    QVERIFY(QTest::qWaitFor([&] { return partOf<QPushButton>(dialog, button).isEnabled(); }, 30'000));
    QTest::mouseClick(&partOf<QPushButton>(dialog, button), Qt::LeftButton);
}
void waitForImport(QWidget& dialog) {
    QVERIFY(QTest::qWaitFor(
        [&] { return partOf<QPlainTextEdit>(dialog, "findings").toPlainText() != "Reading…"; }, 30'000));
}

void showFields(QWidget& dialog) {
    waitForImport(dialog);
    auto* tabs = dialog.findChild<QTabBar*>();
    QTest::mouseClick(tabs, Qt::LeftButton, {}, tabs->tabRect(1).center());
}

/// Clicks the first field of that name in the tree, and says what it is.
void pick(QWidget& dialog, const QString& field, const QString& meaning) {
    showFields(dialog);
    auto& tree = partOf<QTreeWidget>(dialog, "The file's fields");
    QTest::mouseClick(tree.viewport(), Qt::LeftButton, {},
                      tree.visualItemRect(tree.findItems(field, Qt::MatchRecursive).at(0)).center());
    chooseIn(dialog, "Read it as", meaning);
    waitForImport(dialog);
}

}  // namespace

class ExchangeTest : public QObject {
    Q_OBJECT
private slots:
    void pastedTextIsPreviewedAndCorrected() {
        Studio studio({sortLevel(2, "AB/BA/-")});
        QGuiApplication::clipboard()->setText("RRB\nBBR");
        onNextDialog([](QWidget& dialog) {
            waitForImport(dialog);
            chooseIn(dialog, "Written", "Top first");
            enterIn(dialog, "Add empty ones", "1");
            clickOnceReady(dialog, "add");
        });
        studio.press(QKeySequence::Paste);
        QCOMPARE(wordsOf(*studio.window.context().level()), "3:blue red red|3:red blue blue|3:");
    }

    void aGamesFolderIsImportedAndEverySaveGoesBackIntoIt() {
        Studio studio({sortLevel(2, "AB/BA/-", {.win = sort::WinRule::Full})});
        const Scratch game;
        game.write("Stage_1.asset", assetOf("  tubes:\n  - balls: 0000000001000000\n  - balls: "
                                            "0100000000000000\n  - balls: \n  Reward: 3\n"));
        onNextDialog([](QWidget& dialog) {
            QVERIFY(QTest::qWaitFor([&] {
                return partOf<QPlainTextEdit>(dialog, "findings").toPlainText().contains("0 is a color");
            }));
            showFields(dialog);
            chooseIn(dialog, "Lists run", "Top first");
            clickOnceReady(dialog, "add");
        });
        studio.window.openPack().open(game.path());
        QCOMPARE(wordsOf(*studio.window.context().level()), "2:red blue|2:blue red|2:");
        onNextDialog([](QWidget& dialog) {
            partOf<QCheckBox>(dialog, "On every save").click();
            clickOnceReady(dialog, "Export");
        });
        studio.press(QKeySequence("Ctrl+E"));
        // The level that the pack had already comes first, so the game's own is now the second.
        QVERIFY(game.read("Stage_2.asset").contains("m_Name: Stage_2\n"));
        studio.press(Qt::Key_Insert);
        studio.press(QKeySequence::Save);
        QTRY_VERIFY(game.read("Stage_2.asset").endsWith("  - balls: \n  - balls: \n  Reward: 3\n"));
    }

    void setsAreOfferedApart() {
        Studio studio({sortLevel(2, "AB/BA/-")});
        const Scratch game;
        for (const char* file : {"Daily/1.json", "Daily/2.json", "World/1.json"})
            game.write(file, quoting("{'tubes': [[1, 2], [2, 1], []]}"));
        onNextDialog([](QWidget& dialog) {
            waitForImport(dialog);
            auto& box = partOf<QCheckBox>(dialog, "Daily (2)");
            QTest::mouseClick(&box, Qt::LeftButton, {}, {6, box.height() / 2});
            waitForImport(dialog);
            QCOMPARE(partOf<QPushButton>(dialog, "add").text(), "Import 1 level as assumed");
            clickOnceReady(dialog, "add");
        });
        studio.window.openPack().open(game.path());
        const auto level = std::get<sort::Level>(*studio.window.context().level());
        QCOMPARE(level.info.origin->file, "World/1.json");
    }

    void aGameGivesANewPackItsNameAndChapters() {
        Studio studio({sortLevel(2, "AB/BA/-")});
        const Scratch game;
        for (const char* file : {"Tubes/Daily/1.json", "Tubes/Daily/2.json", "Tubes/World/1.json"})
            game.write(file, quoting("{'tubes': [[1, 2], [2, 1], []]}"));
        QVERIFY(studio.window.openPack().startNew());
        onNextDialog([](QWidget& dialog) { clickOnceReady(dialog, "add"); });
        studio.window.openPack().open(game.path() + "/Tubes");
        const PackManifest& manifest = studio.window.pack().pack().manifest();
        QCOMPARE(manifest.name, "Tubes");
        QCOMPARE(manifest.chapters.size(), 2U);
        QVERIFY(manifest.chapters[0].name == "World" && manifest.chapters[0].levels.size() == 1);
        QVERIFY(manifest.chapters[1].name == "Daily" && manifest.chapters[1].levels.size() == 2);
        QVERIFY(!manifest.chapters[0].isSideTrack && manifest.chapters[1].isSideTrack);
        QCOMPARE(studio.window.pack().selection(), std::vector{0});
    }

    void aGameGivesANewPackItsLookAndGetsAReskinBack() {
        Studio studio({sortLevel(2, "AB/BA/-")});
        const Scratch game;
        game.write("level1.json", quoting("{'water': [['red', 'blue'], ['blue', 'red'], []]}"));
        game.write("colors.json",
                   quoting("{'all': [{'id': 'red', 'c': '#ff0000'}, {'id': 'blue', 'c': '#0000ff'}]}"));
        QVERIFY(studio.window.openPack().startNew());
        onNextDialog([](QWidget& dialog) { clickOnceReady(dialog, "add"); });
        studio.window.openPack().open(game.path());
        QCOMPARE(studio.window.context().theme().feel.skin, Skin::Water);
        QCOMPARE(studio.window.context().theme().find("red")->color, Rgb::of(0xff0000));
        studio.window.context().editTheme("Reskin",
                                          [](Theme& theme) { theme.colors[0].color = Rgb::of(0x2040c0); });
        onNextDialog([](QWidget& dialog) { clickOnceReady(dialog, "Export"); });
        studio.press(QKeySequence("Ctrl+E"));
        QCOMPARE(game.read("colors.json"),
                 quoting("{'all': [{'id': 'red', 'c': '#ff0000'}, {'id': 'blue', 'c': '#2040c0'}]}"));
    }

    void aGameThatCannotBeGuessedIsMappedFromItsTree() {
        Studio studio({sortLevel(2, "AB/BA/-")});
        const Scratch game;
        game.write("a.json", quoting("{'ziel': 30, 'felder': [{'u': 0, 'v': 0, 'chips': [1, 2]}, {'u': 1, "
                                     "'v': 0, 'chips': []}, {'u': 0, 'v': 1, 'chips': []}]}"));
        onNextDialog([](QWidget& dialog) {
            pick(dialog, "felder", "The cells");
            pick(dialog, "u", "Its column");
            QVERIFY(partOf<QLabel>(dialog, "board").pixmap().isNull());
            pick(dialog, "v", "Its row");
            QVERIFY(!partOf<QLabel>(dialog, "board").pixmap().isNull());
            pick(dialog, "ziel", "Tiles to clear");
            clickOnceReady(dialog, "add");
        });
        studio.window.openPack().open(game.path());
        const auto level = std::get<hex::Level>(*studio.window.context().level());
        QVERIFY(level.cells.size() == 3 && level.cells[0].stack.size() == 2 && level.goal.tiles == 30);
        QCOMPARE(level.info.origin->assumed, (std::vector<std::string>{"dealer", "rules", "order", "grid"}));
    }

    void theTreeOpensOnAFileThatTheProfileReadsAndThePreviewHasALineAChange() {
        Studio studio({sortLevel(2, "AB/BA/-")});
        const Scratch game;
        game.write("a1.json", quoting("{'bottles': [[1, 2], [2, 1], []]}"));
        for (const char* file : {"b1.json", "b2.json"})
            game.write(file, quoting("{'tubes': [[1, 2], [2, 1], []]}"));
        onNextDialog([](QWidget& dialog) {
            showFields(dialog);
            QCOMPARE(partOf<QComboBox>(dialog, "File").currentText(), "b1.json");
            auto& box = partOf<QCheckBox>(dialog, "a (1)");
            QTest::mouseClick(&box, Qt::LeftButton, {}, {6, box.height() / 2});
            clickOnceReady(dialog, "add");
        });
        studio.window.openPack().open(game.path());
        studio.press(Qt::Key_Insert);
        onNextDialog([](QWidget& dialog) {
            const auto& changes = partOf<QPlainTextEdit>(dialog, "changes");
            const bool hasLine = QTest::qWaitFor(
                [&] { return changes.toPlainText().contains("\n            containers 3 → 4"); }, 30'000);
            dialog.close();
            QVERIFY2(hasLine, qPrintable(changes.toPlainText()));
        });
        studio.press(QKeySequence("Ctrl+E"));
    }

    void aFieldThatIsNotToBeReadIsNoMechanic() {
        Studio studio({sortLevel(2, "AB/BA/-")});
        const Scratch game;
        game.write("level1.json",
                   quoting("{'tubes': [{'balls': [1, 2], 'hiddenIndices': [0]}, {'balls': [2, 1], "
                           "'hiddenIndices': []}, {'balls': [], 'hiddenIndices': []}]}"));
        onNextDialog([](QWidget& dialog) {
            pick(dialog, "hiddenIndices", "Not read");
            clickOnceReady(dialog, "add");
        });
        studio.window.openPack().open(game.path());
        const auto level = std::get<sort::Level>(*studio.window.context().level());
        QVERIFY(level.containers.size() == 3 && level.containers[0].hidden == 0 &&
                level.info.unsupported.empty());
    }

    void thePlayersViewCoversWhatIsFaceDownAndTheOptimumIsLabelled() {
        sort::Level level = sortLevel(2, "AB/BA/-");
        level.containers[0].hidden = 1;
        Studio studio(level);
        studio.settle();
        QVERIFY(studio.part<QLabel>("detail").text().endsWith("sees the face-down items."));
        const auto blueness = [&] {
            const QColor color = studio.canvas().grab().toImage().pixelColor(
                (*studio.canvas().centerOf(sort::Spot{0, 0}) + QPointF(13, 13)).toPoint());
            return color.blue() - color.red();
        };
        QVERIFY(blueness() > 100);
        studio.press(Qt::Key_U);
        QTRY_VERIFY(blueness() < 40);
    }
};

SW_SUITE(ExchangeTest);
#include "exchange_test.moc"
