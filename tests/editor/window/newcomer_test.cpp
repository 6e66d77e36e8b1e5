#include <QAbstractItemView>
#include <QAbstractSpinBox>
#include <QCheckBox>
#include <QComboBox>
#include <QDockWidget>
#include <QHeaderView>
#include <QLabel>
#include <QLineEdit>
#include <QListWidget>
#include <QMenu>
#include <QMenuBar>
#include <QPushButton>
#include <QScopeGuard>
#include <QSlider>
#include <QTabBar>
#include <QTableView>
#include <QTextBlock>
#include <QTextBrowser>
#include <QTranslator>
#include <QTreeWidget>

#include "analysis/solve.h"
#include "answers.h"
#include "pack/document/level_names.h"
#include "studio.h"
#include "support/notation.h"
#include "support/suite.h"

using namespace sw;
using namespace sw::test;

namespace {

class MarkingTranslator : public QTranslator {
public:
    QString translate(const char* context, const char* text, const char* /*hint*/,
                      int /*count*/) const override {
        // Qt's own words include the names of keys.
        const bool isOurs = QByteArray(context).startsWith("sw::") || QByteArray(context) == "QObject";
        return isOurs ? "»" + QString::fromUtf8(text) : QString();
    }
};

QStringList unnamedControlsOf(const QWidget& window) {
    QStringList unnamed;
    for (const QWidget* widget : window.findChildren<QWidget*>()) {
        const auto* button = qobject_cast<const QAbstractButton*>(widget);
        const auto isControl = [](const QWidget* each) {
            return each->inherits("QAbstractSpinBox") || each->inherits("QComboBox") ||
                   each->inherits("QLineEdit") || each->inherits("QAbstractItemView") ||
                   each->inherits("QSlider") || each->inherits("QAbstractButton") ||
                   each->inherits("QTabBar") || dynamic_cast<const DrawnWidget*>(each);
        };
        if (!widget->isVisible() || !isControl(widget) || isControl(widget->parentWidget()) ||
            widget->objectName().startsWith("qt_") || widget->inherits("QTabBar"))
            continue;
        if (widget->accessibleName().isEmpty() && (!button || button->text().isEmpty()))
            unnamed << QString(widget->metaObject()->className()) + " in " +
                           widget->parentWidget()->metaObject()->className();
    }
    return unnamed;
}

}  // namespace

class NewcomerTest : public QObject {
    Q_OBJECT

private slots:
    void theTourWalksThroughTheSamplePackAndEnds() {
        Studio studio(sortLevel(2, "AB/BA/-"));
        studio.window.showStartPage();
        QTRY_VERIFY(studio.part<QPushButton>("Take the tour").isVisible());
        QVERIFY(!studio.canvas().isVisible());
        studio.click(studio.part<QPushButton>("Take the tour"));
        QCOMPARE(infoOf(*studio.window.context().level()).name, "Two rows");
        const QPointer<QFrame> tour = &studio.part<QFrame>("tour");
        for (int stop = 1; stop <= 6; ++stop) {
            QTRY_VERIFY(studio.part<QFrame>("spotlight").isVisible());
            QVERIFY(studio.part<QLabel>(QString("%1 of 6").arg(stop)).isVisible());
            QVERIFY(studio.window.rect().contains(tour->geometry()));
            if (stop % 2 == 1) {
                studio.press(Qt::Key_Return);
            } else {
                studio.click(partOf<QPushButton>(*tour, stop < 6 ? "Next" : "Done"));
            }
        }
        QTRY_VERIFY(!tour);
    }

    void theCommandSearchFindsEasierAndKeysAndFallsBackOnTheManual() {
        Studio studio(sortLevel(2, "AB/BA/-"));
        const auto find = [&](const QString& words) {
            onNextDialog([words](QWidget& dialog) {
                QTest::keyClicks(dialog.findChild<QLineEdit*>(), words);
                QTest::keyClick(dialog.findChild<QLineEdit*>(), Qt::Key_Return);
            });
            studio.press(QKeySequence("Ctrl+K"));
        };
        studio.settle();
        find("easier");
        const auto* tabs = studio.part<QDockWidget>("Solver").findChild<QTabBar*>();
        QTRY_COMPARE(tabs->tabText(tabs->currentIndex()), "Easier");

        find("keys");
        QTRY_VERIFY(studio.window.findChild<QDialog*>("manual"));
        const auto& page = studio.part<QTextBrowser>("Page");
        QCOMPARE(page.textCursor().block().text(), "Keys");
        page.window()->hide();

        find("xvfb-run");
        QTRY_COMPARE(page.textCursor().selectedText(), "xvfb-run");
    }

    void theManualHasEveryPageOfTheDocs() {
        Studio studio(sortLevel(2, "AB/BA/-"));
        studio.press(Qt::Key_F1);
        QCOMPARE(studio.part<QListWidget>("Pages").count(), QDir(":/manual/docs").count());
    }

    void aNewSortLevelHasTheAskedSizeAndThePacksRules() {
        constexpr sort::Rules kRules{.move = sort::MoveRule::Run, .win = sort::WinRule::Full};
        Studio studio({sortLevel(3, "AAB/BBA/-", kRules)});
        onNextDialog([](QWidget& dialog) {
            enterIn(dialog, "Colors", "6");
            enterIn(dialog, "Spares", "3");
            QTest::mouseClick(&partOf<QPushButton>(dialog, "Add"), Qt::LeftButton);
        });
        studio.press(QKeySequence("Ctrl+L"));
        const sort::Level& level = *studio.window.context().levelAs<sort::Level>();
        QCOMPARE(level.info.palette.size(), 6);
        QCOMPARE(level.containers.size(), 9);
        QCOMPARE(level.containers.front().capacity, 3);
        QVERIFY(level.rules == kRules);
        QVERIFY(solve(level).moves() > 0);
    }

    void dealMoreStartsWithAllOfTheLevelsColors() {
        Studio studio(hexRow("A/B/C/-/-", "A/B", 2));
        QTest::mouseClick(&studio.part<QCheckBox>("Deal more"), Qt::LeftButton, {}, {6, 9});
        const hex::Level& level = *studio.window.context().levelAs<hex::Level>();
        QVERIFY(level.spawn);
        QCOMPARE(level.spawn->tiers.front().colors.size(), level.info.palette.size());
    }

    void generatedNamesNeverRepeatAndHoldNoFigureOfTheLevel() {
        QSet<QString> names;
        for (const int batch : {1, 30, 800, 1200}) {
            const qsizetype before = names.size();
            for (const Level& level : named(std::vector<Level>(batch, sortLevel(2, "AB/BA/-")), names))
                names << QString::fromStdString(infoOf(level).name);
            QCOMPARE(names.size(), before + batch);
        }
        QVERIFY(std::ranges::none_of(names, [](const QString& name) { return name.contains("move"); }));
    }

    void theReviewsMenuAsksForChangesAndThePackListSaysSo() {
        Studio studio({sortLevel(2, "AB/BA/-"), sortLevel(3, "AAB/BBA/-")});
        studio.press(QKeySequence("Ctrl+2"));
        auto& table = studio.part<QTableView>("Review table");
        QTRY_COMPARE_WITH_TIMEOUT(table.model()->rowCount(), 2, 30'000);
        const QPoint at = table.visualRect(table.model()->index(1, 1)).center();
        studio.click(*table.viewport(), at);
        QTimer::singleShot(50, [] {
            auto* menu = qobject_cast<QMenu*>(QApplication::activePopupWidget());
            QVERIFY(menu);
            for (QAction* action : menu->actions()) {
                if (action->text().remove('&').startsWith("Ask for", Qt::CaseInsensitive))
                    return QTest::mouseClick(menu, Qt::LeftButton, {}, menu->actionGeometry(action).center());
            }
            menu->close();
        });
        QContextMenuEvent event(QContextMenuEvent::Mouse, at, table.viewport()->mapToGlobal(at));
        QApplication::sendEvent(table.viewport(), &event);
        const QAbstractItemModel& list = *studio.part<QListView>("Levels").model();
        const auto saysSo = [&](int row) {
            for (int role = 0; role < Qt::UserRole + 10; ++role) {
                if (list.index(row, 0).data(role).toString().contains("Changes asked")) return true;
            }
            return false;
        };
        QTRY_VERIFY(saysSo(1));
        QVERIFY(!saysSo(0));
    }

    void everyControlHasAnAccessibleName() {
        Studio studio({sortLevel(2, "AB/BA/-"), hexRow("A/B/C/-/-", "A/B", 2)});
        QStringList unnamed;
        for (const char* keys : {"Ctrl+1", "Ctrl+PgDown", "P", "P", "Ctrl+2", "Ctrl+3", "Ctrl+1"}) {
            studio.press(QKeySequence(keys));
            studio.settle();
            unnamed << unnamedControlsOf(studio.window);
        }
        for (const char* keys : {"Ctrl+L", "Ctrl+Shift+L", "Ctrl+G", "Ctrl+E", "Ctrl+Shift+E", "Ctrl+K"}) {
            onNextDialog([&](QWidget& dialog) {
                unnamed << unnamedControlsOf(dialog);
                dialog.close();
            });
            studio.press(QKeySequence(keys));
        }
        unnamed.removeDuplicates();
        QCOMPARE(unnamed.join("; "), "");
    }

    void theWindowsWordsGoThroughTheTranslator() {
        MarkingTranslator translator;
        QApplication::installTranslator(&translator);
        const auto restore = qScopeGuard([&] { QApplication::removeTranslator(&translator); });
        MainWindow window;
        QStringList texts;
        for (const QAction* action : window.findChildren<QAction*>()) texts << action->text();
        for (const QAbstractButton* button : window.findChildren<QAbstractButton*>()) texts << button->text();
        for (const QLabel* label : window.findChildren<QLabel*>()) texts << label->text();
        for (const QTabBar* tabs : window.findChildren<QTabBar*>()) {
            for (int tab = 0; tab < tabs->count(); ++tab) texts << tabs->tabText(tab);
        }
        QVERIFY(texts.filter("»").size() > 200);
        QCOMPARE(texts.filter(QRegularExpression("^(?!Stackwright$)[^»]*[a-z]{2}[^»]*$")).join("; "), "");
    }
};

SW_SUITE(NewcomerTest);
#include "newcomer_test.moc"
