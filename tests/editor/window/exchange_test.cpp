#include <QCheckBox>
#include <QClipboard>
#include <QDialog>
#include <QLabel>
#include <QPlainTextEdit>
#include <QPushButton>

#include "../import/imported.h"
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
}  // namespace

class ExchangeTest : public QObject {
    Q_OBJECT
private slots:
    void pastedTextIsPreviewedAndCorrected() {
        Studio studio({sortLevel(2, "AB/BA/-")});
        QGuiApplication::clipboard()->setText("RRB\nBBR");
        onNextDialog([](QWidget& dialog) {
            chooseIn(dialog, "Written", "Top first");
            enterIn(dialog, "Add empty ones", "1");
            clickOnceReady(dialog, "add");
        });
        studio.press(QKeySequence::Paste);
        QCOMPARE(wordsOf(*studio.window.bench().level()), "3:blue red red|3:red blue blue|3:");
    }

    void aGamesFolderIsImportedAndEverySaveGoesBackIntoIt() {
        Studio studio({sortLevel(2, "AB/BA/-")});
        const Scratch game;
        game.write("Stage_1.asset", assetOf("  tubes:\n  - balls: 0000000001000000\n  - balls: "
                                            "0100000000000000\n  - balls: \n  Reward: 3\n"));
        onNextDialog([](QWidget& dialog) {
            QVERIFY(QTest::qWaitFor([&] {
                return partOf<QPlainTextEdit>(dialog, "findings").toPlainText().contains("0 is a color");
            }));
            chooseIn(dialog, "Lists run", "Top first");
            clickOnceReady(dialog, "add");
        });
        studio.window.openPack().open(game.path());
        QCOMPARE(wordsOf(*studio.window.bench().level()), "2:red blue|2:blue red|2:");
        onNextDialog([](QWidget& dialog) {
            partOf<QCheckBox>(dialog, "On every save").click();
            clickOnceReady(dialog, "Export");
        });
        studio.press(QKeySequence("Ctrl+E"));
        QVERIFY(game.read("Stage_2.asset").contains("m_Name: Stage_2\n"));
        studio.press(Qt::Key_Insert);
        studio.press(QKeySequence::Save);
        QTRY_VERIFY(game.read("Stage_1.asset").endsWith("  - balls: \n  - balls: \n  Reward: 3\n"));
    }

    void thePlayersViewCoversWhatIsFaceDownAndTheOptimumIsLabelled() {
        sort::Level level = sortLevel(2, "AB/BA/-");
        level.containers[0].hidden = 1;
        Studio studio(level);
        studio.settle();
        QVERIFY(studio.part<QLabel>("detail").text().endsWith("sees the face-down items."));
        const auto blueness = [&] {
            const QColor color = studio.canvas().grab().toImage().pixelColor(
                (studio.canvas().centerOf(sort::Spot{0, 0}) + QPointF(13, 13)).toPoint());
            return color.blue() - color.red();
        };
        QVERIFY(blueness() > 100);
        studio.press(Qt::Key_U);
        QTRY_VERIFY(blueness() < 40);
    }
};

SW_SUITE(ExchangeTest);

#include "exchange_test.moc"
