#include <QLineEdit>
#include <QStatusBar>

#include "studio.h"
#include "support/notation.h"
#include "support/suite.h"

using namespace sw;
using namespace sw::test;

namespace {

/// Two levels, and between them a copy of the first, which is open.
struct Copier : Studio {
    Copier() : Studio({sortLevel(2, "AB/BA/-"), sortLevel(2, "AC/CA/-")}), pack(window.pack()) {
        part<QWidget>("Levels").setFocus();
        press(QKeySequence("Ctrl+D"));
    }

    void undo() { press(QKeySequence::Undo); }
    void openLast() { press(QKeySequence("Ctrl+PgDown")); }
    QString status() const { return window.statusBar()->currentMessage(); }

    PackContext& pack;
};

}  // namespace

class UndoTest : public QObject {
    Q_OBJECT

private slots:
    void undoGoesToWhatItChangesAndRedoBringsItAllBack() {
        Copier studio;
        studio.press(Qt::Key_Insert);
        studio.press(QKeySequence("Ctrl+2"));
        auto& note = studio.part<QLineEdit>("Note");
        QTRY_VERIFY(note.isVisible() && note.isEnabled());
        studio.click(note);
        QTest::keyClicks(&note, "Too easy");
        studio.press(QKeySequence("Ctrl+Shift+Return"));
        const auto noteOnCopy = [&] { return infoOf(*studio.pack.peekAt(1)).review.note; };
        QCOMPARE(noteOnCopy(), "Too easy");
        studio.press(QKeySequence("Ctrl+1"));
        studio.openLast();

        studio.undo();
        QCOMPARE(studio.pack.current(), 1);
        QVERIFY(note.isVisible() && noteOnCopy().empty());
        QCOMPARE(studio.status(), "Undid “Ask for changes”: level 2, “1 copy”.");
        studio.undo();
        QVERIFY(studio.canvas().isVisible());
        QCOMPARE(studio.sortLetters(), "AB/BA/-");
        studio.undo();
        QCOMPARE(studio.pack.size(), 2);

        for (int step = 0; step < 3; ++step) studio.press(QKeySequence("Ctrl+Y"));
        QCOMPARE(studio.sortLetters(), "AB/BA/-/-");
        QCOMPARE(noteOnCopy(), "Too easy");
    }

    void aLevelsEditsAreUndoneBeforeTheLevelIs() {
        Copier studio;
        studio.press(Qt::Key_Insert);
        studio.openLast();
        studio.undo();
        QCOMPARE(studio.pack.size(), 3);
        QCOMPARE(studio.pack.current(), 1);
        QCOMPARE(studio.sortLetters(), "AB/BA/-");
    }

    void aLevelIsShownBeforeItIsTakenOut() {
        Copier studio;
        studio.openLast();
        studio.undo();
        QCOMPARE(studio.pack.size(), 3);
        QCOMPARE(studio.pack.current(), 1);
        QVERIFY2(studio.status().contains("Undo again"), qPrintable(studio.status()));
        studio.undo();
        QCOMPARE(studio.pack.size(), 2);
    }

    void aThemesStepIsUndoneOnItsPage() {
        Copier studio;
        studio.press(QKeySequence("Ctrl+3"));
        studio.enter("Title", "Dusk");
        QCOMPARE(studio.window.context().theme().name, "Dusk");
        studio.press(QKeySequence("Ctrl+1"));
        studio.undo();
        QCOMPARE(studio.window.context().theme().name, defaultTheme().name);
        QVERIFY(studio.part<QWidget>("Theme page").isVisible());
        QCOMPARE(studio.status(), "Undid “Change title”.");
    }
};

SW_SUITE(UndoTest);
#include "undo_test.moc"
