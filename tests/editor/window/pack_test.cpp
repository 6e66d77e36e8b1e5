#include <QAbstractItemModelTester>
#include <QDialog>
#include <QLabel>
#include <QLineEdit>
#include <QListWidget>
#include <QMimeData>
#include <QPushButton>
#include <QTreeView>

#include "studio.h"
#include "support/notation.h"
#include "support/suite.h"
#include "window/app/preferences.h"
#include "window/design/levels/pack_list.h"

using namespace sw;
using namespace sw::test;

namespace {

std::vector<Level> threeLevels() {
    std::vector<Level> levels{sortLevel(2, "AB/BA/-"), sortLevel(3, "ABA/BAB/-"),
                              hexRow("AAAAA/-/-", "AAAAA", 10)};
    for (int index = 0; index < 3; ++index)
        infoOf(levels[index]).name.push_back(static_cast<char>('a' + index));
    return levels;
}

QString namesIn(const PackContext& pack) {
    QStringList names;
    for (const int level : pack.allLevels()) names << pack.nameOf(level);
    return names.join(',');
}

QPoint centerOfRow(const QAbstractItemView& list, int row) {
    return list.visualRect(list.model()->index(row, 0)).center();
}

}  // namespace

class PackTest : public QObject {
    Q_OBJECT

private slots:
    void levelsAreReorderedCopiedRenamedAndDeletedAndItAllUndoes() {
        Studio studio(threeLevels());
        auto& list = studio.part<PackList>("Levels");
        const QAbstractItemModelTester tester(list.model());
        const PackContext& pack = studio.window.pack();
        QTRY_COMPARE(namesIn(pack), "a,b,c");
        studio.drag(list, centerOfRow(list, 0), centerOfRow(list, 2) + QPoint(0, 20));
        QCOMPARE(namesIn(pack), "b,c,a");
        studio.press(QKeySequence("Ctrl+D"));
        QCOMPARE(namesIn(pack), "b,c,a,a copy");
        studio.press(Qt::Key_F2);
        for (const char* keys : {"D", "Return"}) studio.press(QKeySequence(keys));
        QTRY_COMPARE(namesIn(pack), "b,c,a,d");
        list.scrollToTop();
        studio.click(list, centerOfRow(list, 0));
        studio.press(Qt::Key_Delete);
        studio.press(QKeySequence::Save);
        QCOMPARE(PackDocument(studio.scratch.path()).level(2).name(), "d");
        for (int step = 0; step < 4; ++step) studio.press(QKeySequence::Undo);
        QCOMPARE(namesIn(pack), "a,b,c");
    }

    void aRowsUpdateDoesNotDisturbItsRenaming() {
        Studio studio(threeLevels());
        PackContext& pack = studio.window.pack();
        QTRY_COMPARE(namesIn(pack), "a,b,c");
        auto& list = studio.part<PackList>("Levels");
        studio.click(list, centerOfRow(list, 1));
        for (const char* keys : {"F2", "D", "E", "Return"}) {
            studio.press(QKeySequence(keys));
            pack.noteChange(1);
        }
        QTRY_COMPARE(namesIn(pack), "a,de,c");
    }

    void searchAndFilterNarrowTheList() {
        std::vector<Level> levels = threeLevels();
        levels.emplace_back(sortLevel(2, "AB/BA"));
        Studio studio(levels);
        const QAbstractItemModel& rows = *studio.part<PackList>("Levels").model();
        studio.choose("Filter", "Errors");
        QTRY_COMPARE(rows.rowCount(), 1);
        QCOMPARE(rows.index(0, 0).data(PackModel::NumberRole), 4);
        studio.choose("Filter", "All");
        studio.enter("Search", "C");
        QCOMPARE(rows.rowCount(), 1);
        QVERIFY(studio.window.context().levelAs<hex::Level>());
    }

    void theFoundLevelStaysInViewWhenTheSearchIsCleared() {
        Studio studio(std::vector<Level>(40, sortLevel(2, "AB/BA/-")));
        studio.enter("Search", "38");
        QCOMPARE(studio.window.pack().current(), 37);
        auto& search = studio.part<QLineEdit>("Search");
        QTest::keyClick(&search, Qt::Key_A, Qt::ControlModifier);
        QTest::keyClick(&search, Qt::Key_Backspace);
        const auto& list = studio.part<PackList>("Levels");
        QCOMPARE(list.model()->rowCount(), 40);
        QVERIFY(list.viewport()->rect().contains(list.visualRect(list.currentIndex()).center()));
    }

    void aBulkRuleChangeIsOneStep() {
        Studio studio(threeLevels());
        onNextDialog([&](QWidget& dialog) {
            chooseIn(dialog, "In", "The whole pack");
            chooseIn(dialog, "A move takes", "Matching items");
            // It brings rows of its own, before the next.
            chooseIn(dialog, "Merge", "To the taller");
            chooseIn(dialog, "Clears", "One-color stacks");
            dynamic_cast<QDialog&>(dialog).accept();
        });
        studio.command("Change Rules…");
        const PackContext& pack = studio.window.pack();
        QCOMPARE(std::get<sort::Level>(*pack.peekAt(1)).rules.move, sort::MoveRule::Run);
        QCOMPARE(std::get<hex::Level>(*pack.peekAt(2)).rules,
                 (hex::Rules{.merge = hex::MergeRule::Ranked,
                             .receiver = {hex::ReceiverTest::Taller},
                             .clears = hex::ClearRule::PureStack}));
        studio.press(QKeySequence::Undo);
        QVERIFY(!pack.pack().isModified());
    }

    void aClickOnAProblemGoesToTheSpot() {
        std::vector<Level> levels = threeLevels();
        std::get<sort::Level>(levels[1]).containers.push_back({.lock = 9});
        infoOf(levels[2]).stars.three = 0;
        levels.emplace_back(sortLevel(2, "-/CD/DC"));
        Studio studio(levels);
        studio.clickTab("Problems");
        auto& list = studio.part<QTreeView>("Problems");
        const QAbstractItemModelTester tester(list.model());
        QTRY_COMPARE(studio.part<QLabel>("problemSummary").text(), "1 error, 2 warnings");
        studio.click(list, centerOfRow(list, 0));
        QCOMPARE(studio.window.pack().current(), 1);
        QCOMPARE(studio.window.context().toolbox().selection(), Parts{sort::ContainerAt{3}});
        studio.click(list, centerOfRow(list, 1));
        QTRY_VERIFY(studio.part<QWidget>("Three stars").hasFocus());
        QVERIFY(list.model()->index(2, 1).data().toString().contains("level 1"));
    }

    void analysisIsCachedByContentOutsideThePack() {
        const std::vector<Level> levels{sortLevel(4, "ABCA/BCAB/CABC/-/-"),
                                        sortLevel(4, "ABCC/BCAB/CABA/-/-")};
        for (const int computed : {2, 0}) {
            Studio studio(levels);
            const PackAnalyzer& analyzer = studio.window.pack().analyzer();
            QTRY_VERIFY(analyzer.levelsDone() == 2 && analyzer.summaryAt(0).depth > Depth::Assessed &&
                        analyzer.summaryAt(1).depth > Depth::Assessed);
            // The file watch may have a level read twice.
            QCOMPARE(std::min(analyzer.computations(), 2), computed);
            QCOMPARE(QDir(studio.scratch.path())
                         .entryList(QDir::AllEntries | QDir::Hidden | QDir::NoDotAndDotDot)
                         .size(),
                     3);
        }
    }

    void theGalleryAddsTheLevelsLeftChosen() {
        Studio studio(threeLevels());
        onNextDialog([](QWidget& dialog) {
            enterIn(dialog, "Levels", "4");
            QTest::mouseClick(&partOf<QPushButton>(dialog, "Generate"), Qt::LeftButton);
            auto& gallery = partOf<QListWidget>(dialog, "Candidates");
            if (QTest::qWaitFor([&] { return gallery.count() == 4; }, 30'000))
                QTest::mouseClick(gallery.viewport(), Qt::LeftButton, {}, centerOfRow(gallery, 1));
            dynamic_cast<QDialog&>(dialog).accept();
        });
        studio.press(QKeySequence("Ctrl+G"));
        QCOMPARE(studio.window.pack().size(), 6);
        QVERIFY(infoOf(*studio.window.context().level()).optimalMoves);
    }

    void aDroppedPackOpensAndIsRecentOnTheStartPage() {
        Studio studio(sortLevel(2, "-"));
        const Scratch other;
        other.writePack(threeLevels());
        QMimeData files;
        files.setUrls({QUrl::fromLocalFile(other.path())});
        const QPoint at = studio.window.rect().center();
        QDragEnterEvent enter(at, Qt::CopyAction, &files, Qt::LeftButton, {});
        QDropEvent drop(at, Qt::CopyAction, &files, Qt::LeftButton, {});
        for (QEvent* event : QList<QEvent*>{&enter, &drop})
            QApplication::sendEvent(studio.window.windowHandle(), event);
        QTRY_COMPARE(studio.window.pack().size(), 3);

        studio.press(QKeySequence::New);
        auto& recent = studio.part<QListWidget>("Recent");
        QTRY_VERIFY(recent.isVisible());
        studio.click(recent, centerOfRow(recent, 0));
        QTRY_COMPARE(studio.window.pack().size(), 3);
        QVERIFY(!recent.isVisible());
    }
};

SW_SUITE(PackTest);
#include "pack_test.moc"
