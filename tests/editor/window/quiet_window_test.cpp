#include <QCheckBox>
#include <QDockWidget>
#include <QFileDialog>
#include <QLineEdit>
#include <QToolButton>

#include "studio.h"
#include "support/notation.h"
#include "support/suite.h"
#include "window/design/levels/pack_list.h"

using namespace sw;
using namespace sw::test;

namespace {

void findSetting(Studio& studio, const QString& words, const std::function<void(QWidget&)>& inDialog = {}) {
    onNextDialog([&](QWidget& palette) {
        QTest::keyClicks(palette.findChild<QLineEdit*>(), words);
        QTest::keyClick(palette.findChild<QLineEdit*>(), Qt::Key_Return);
        if (inDialog) onNextDialog(inDialog);
    });
    studio.press(QKeySequence("Ctrl+K"));
}

QMap<QString, QRect> placesOfDocks(const QWidget& window) {
    QMap<QString, QRect> places;
    for (const QDockWidget* dock : window.findChildren<QDockWidget*>())
        places[dock->objectName()] = dock->isVisible() && dock->x() >= 0 ? dock->geometry() : QRect();
    return places;
}

}  // namespace

class QuietWindowTest : public QObject {
    Q_OBJECT

private slots:
    void theIdIsFoldedAwayUntilItIsAskedFor() {
        Studio studio(sortLevel(2, "AB/BA/-"));
        QVERIFY(!studio.part<QLineEdit>("Id").isVisible());
        studio.click(studio.part<QToolButton>("Advanced"));
        QVERIFY(studio.part<QLineEdit>("Id").isVisible());
        QApplication::processEvents();
        studio.click(studio.part<QToolButton>("Advanced"));
        QVERIFY(!studio.part<QLineEdit>("Id").isVisible());
        findSetting(studio, "not simul");
        QTRY_COMPARE(studio.window.focusWidget(), &studio.part<QLineEdit>("Not simulated"));
    }

    void aSettingIsFoundByOneOfItsChoicesFromAnotherWorkspace() {
        Studio studio(sortLevel(2, "AB/BA/-"));
        studio.press(QKeySequence("Ctrl+2"));
        findSetting(studio, "flies away");
        QTRY_COMPARE(studio.window.focusWidget(), &studio.part<QComboBox>("When sorted"));
        QVERIFY(studio.part<QLabel>("When sorted").toolTip().contains("never pours again"));
    }

    void aBoosterIsFoundInPackSettingsAndBringsItsAds() {
        Studio studio({hexRow("A/-/-", "A", 10)});
        const PackManifest& manifest = studio.window.openPack().pack().manifest();
        findSetting(studio, "boosters hammer", [](QWidget& dialog) {
            QTest::keyClick(dialog.focusWidget(), Qt::Key_Space);
            QTest::keyClick(&dialog, Qt::Key_Return);
        });
        QTRY_VERIFY(manifest.economy);
        QCOMPARE(manifest.economy->boosters, std::set{Booster::Hammer});
    }

    void theSearchFindsTagsAndMechanics() {
        sort::Level locked = sortLevel(2, "AB/BA/-/-");
        locked.containers[3].lock = 1;
        Studio studio({sortLevel(2, "AB/BA/-"), locked, sortLevel(3, "ABA/BAB/-")});
        PackDocument& pack = studio.window.openPack().pack();
        PackManifest manifest = pack.manifest();
        manifest.chapters[0].recipe.hardEvery = 3;
        pack.edit("Tag", manifest);
        const PackModel& found = studio.window.findChild<PackList*>()->levels();
        for (const auto& [words, level] : {std::pair("lock", 1), {"hard", 2}}) {
            studio.enter("Search", words);
            QTRY_COMPARE(found.rowCount(), 1);
            QCOMPARE(found.levelAt(0), level);
        }
    }

    void leavingPlayRestoresTheLayout() {
        Studio studio(sortLevel(2, "AB/BA/-"));
        studio.window.openPack().load(kSamplePackPath);
        for (const int level : {0, 1}) {
            studio.window.pack().choose(level);
            studio.settle();
            const QMap<QString, QRect> before = placesOfDocks(studio.window);
            studio.press(Qt::Key_P);
            QTRY_VERIFY(placesOfDocks(studio.window) != before);
            studio.settle();
            studio.press(Qt::Key_P);
            studio.settle();
            QCOMPARE(placesOfDocks(studio.window), before);
        }
    }

    void aPackOpensWhereItWasLeftAndDialogsWhereTheLastOneWas() {
        const Scratch scratch;
        scratch.write("game/1.json", sortLevel(2, "AB/BA/-"));
        scratch.write("game/2.json", hexRow("A/-/-", "A", 10));
        {
            Studio studio(sortLevel(2, "-"));
            studio.window.openPack().open(scratch.path("game"));
            studio.press(QKeySequence("Ctrl+PgDown"));
            QVERIFY(studio.window.close());
        }
        Studio studio(sortLevel(2, "-"));
        QString folder;
        onNextDialog([&](QWidget& dialog) {
            folder = dynamic_cast<QFileDialog&>(dialog).directory().path();
            dialog.close();
        });
        studio.press(QKeySequence("Ctrl+I"));
        QCOMPARE(folder, QDir(scratch.path()).path());
        studio.window.openPack().open(scratch.path("game"));
        QCOMPARE(studio.window.pack().current(), 1);
    }
};

SW_SUITE(QuietWindowTest);
#include "quiet_window_test.moc"
