#include <QComboBox>
#include <QDialog>
#include <QLabel>
#include <QListView>
#include <QPushButton>
#include <QToolButton>

#include "players/report/review_table.h"
#include "studio.h"
#include "support/notation.h"
#include "support/suite.h"
#include "window/review/review_page.h"

using namespace sw;
using namespace sw::test;

namespace {

constexpr sort::Rules kBallRules{.win = sort::WinRule::Full};

void pressWhenReady(const QWidget& dialog, const QString& text) {
    const auto ready = [&]() -> QPushButton* {
        for (QPushButton* button : dialog.findChildren<QPushButton*>()) {
            if (button->text() == text && button->isEnabled()) return button;
        }
        return nullptr;
    };
    if (!QTest::qWaitFor([&] { return ready() != nullptr; }, 120'000))
        qFatal("no button “%s”", qPrintable(text));
    QTest::mouseClick(ready(), Qt::LeftButton);
}

void clickCard(const QListView& gallery, int card) {
    QTest::mouseClick(gallery.viewport(), Qt::LeftButton, {},
                      gallery.visualRect(gallery.model()->index(card, 0)).center());
}

QImage pictureOfCard(const QListView& gallery, int card) {
    return gallery.viewport()
        ->grab(gallery.visualRect(gallery.model()->index(card, 0)).adjusted(20, 20, -20, -80))
        .toImage();
}

struct Author : Studio {
    explicit Author(const std::vector<Level>& levels)
        : Studio(levels), page(part<ReviewPage>("Review page")) {}

    void run(const QString& entry, const std::function<void(QWidget&)>& work) {
        onNextDialog(work);
        command(entry);
        review();
    }
    void review() {
        page.wanted();
        if (!QTest::qWaitFor([this] { return page.context().isComplete(); }, 120'000))
            throw std::runtime_error("the review did not finish");
        QTest::qWait(250);
    }
    const ReviewRow& row(int level) { return page.context().review().rows.at(level); }
    const PackManifest& manifest() { return window.pack().pack().manifest(); }

    ReviewPage& page;
};

Level sevenColors() {
    return sortLevel(4, "ABCD/EFGA/BCDE/FGAB/CDEF/GABC/DEFG/-/-", kBallRules);
}

}  // namespace

class ChapterMakerTest : public QObject {
    Q_OBJECT

private slots:
    void oneDialogMakesTheFirstChapterOfAPackInItsOwnRulesAndSkin() {
        Author studio({});
        studio.run("New Chapter…", [](QWidget& dialog) {
            QVERIFY(!partOf<QPushButton>(dialog, "Add the Chapter").isEnabled());
            chooseIn(dialog, "Rules", "Water");
            enterIn(dialog, "Levels", "4");
            enterIn(dialog, "Most colors", "5");
            enterIn(dialog, "Curtain", "3");
            pressWhenReady(dialog, "Generate");
            pressWhenReady(dialog, "Add the Chapter");
        });
        QVERIFY(studio.manifest().chapters.size() == 1 && studio.manifest().levels.size() == 4);
        QCOMPARE(studio.window.context().theme().feel.skin, Skin::Water);
        QCOMPARE(std::get<sort::Level>(*studio.window.pack().peekAt(0)).rules.move, sort::MoveRule::Run);
        QVERIFY(tagOf(studio.row(2)) == "Teaching" && mechanicsIn(studio.row(2)) == "Curtain");
        QVERIFY(*studio.page.context().review().missOfTargets() < 3);
        studio.press(QKeySequence::Undo);
        QVERIFY(studio.manifest().levels.empty());
    }

    void lockedLevelsStayThroughARollAndAChangeOfTheCurve() {
        Author studio({sevenColors()});
        studio.run("New Chapter…", [](QWidget& dialog) {
            const auto& gallery = partOf<QListView>(dialog, "New levels");
            const auto awaitAll = [&] {
                QTRY_VERIFY_WITH_TIMEOUT(partOf<QPushButton>(dialog, "Add the Chapter").isEnabled(), 120'000);
            };
            enterIn(dialog, "Levels", "3");
            pressWhenReady(dialog, "Generate");
            awaitAll();
            const QImage other = pictureOfCard(gallery, 0);
            const QImage liked = pictureOfCard(gallery, 1);
            clickCard(gallery, 1);
            pressWhenReady(dialog, "Roll 2 Again");
            awaitAll();
            const bool keptOne = pictureOfCard(gallery, 1) == liked && pictureOfCard(gallery, 0) != other;
            enterIn(dialog, "To", "60");
            pressWhenReady(dialog, "Generate the Rest");
            awaitAll();
            const bool keptItAgain = pictureOfCard(gallery, 1) == liked;
            pressWhenReady(dialog, "Add the Chapter");
            QVERIFY(keptOne && keptItAgain);
        });
        QCOMPARE(studio.page.context().chapter().levels, (std::vector{1, 2, 3}));
        QCOMPARE(std::get<sort::Level>(*studio.window.pack().peekAt(3)).rules, kBallRules);
    }

    void anEmptyChapterStaysInViewAndItsRecipeNamesItsGame() {
        Author studio({sevenColors()});
        studio.run("New Chapter…", [](QWidget& dialog) {
            chooseIn(dialog, "Game", "Hex");
            enterIn(dialog, "Levels", "0");
            enterIn(dialog, "Wood", "2");
            pressWhenReady(dialog, "Add the Chapter");
        });
        studio.run("Target Curve…", [](QWidget& dialog) { pressWhenReady(dialog, "Apply"); });
        QCOMPARE(studio.part<QComboBox>("Chapter").currentText(), "Chapter 2");
        QString game;
        studio.run("Fill the Gaps…", [&](QWidget& dialog) {
            game = partOf<QComboBox>(dialog, "Game").currentText();
            pressWhenReady(dialog, "Generate");
            pressWhenReady(dialog, "Stop");
            pressWhenReady(dialog, "Cancel");
        });
        QVERIFY(game == "Hex" && studio.manifest().levels.size() == 1);
    }

    void easierVariantsAndPoolsAreOneStepEachAndShowInTheGallery() {
        Author studio({sortLevel(2, "AB/BA/-/-", kBallRules),
                       sortLevel(4, "ABCB/AD/EFBA/GFEH/-/HD/DDGC/GFFC/GBEA/CHHE", kBallRules)});
        studio.run("Add Easier Variants…", [](QWidget& dialog) {
            chooseIn(dialog, "For", "All levels under a win rate");
            enterIn(dialog, "Won less than", "90");
            pressWhenReady(dialog, "Add");
        });
        QCOMPARE(studio.manifest().levels.size(), 3);
        QVERIFY(studio.row(2).label() == "2b" && *studio.row(2).winRate > *studio.row(1).winRate + 0.1);

        studio.click(studio.part<QToolButton>("Gallery"));
        const auto& gallery = studio.part<QListView>("Review gallery");
        QTRY_VERIFY(gallery.isVisible());
        clickCard(gallery, 1);
        QCOMPARE(studio.window.pack().selection(), std::vector{1});
        studio.run("Fill Pools…", [](QWidget& dialog) {
            enterIn(dialog, "Boards", "3");
            pressWhenReady(dialog, "Add");
        });
        QCOMPARE(gallery.model()->rowCount(), 5);
        QVERIFY(tagOf(studio.row(2)) == "Pool" && tagOf(studio.row(3)) == "Pool" &&
                tagOf(studio.row(4)) == "Variant");
        for (const char* flag : {"Uneven pool", "Variant no easier", "Duplicate"})
            QVERIFY2(!flagLabelsOf(studio.row(2)).contains(flag), flag);
        QVERIFY(pictureOfCard(gallery, 1) != pictureOfCard(gallery, 2));
        QCOMPARE(studio.page.context().chapter().funnelSteps[1].pool.size(), 2);
        studio.press(QKeySequence::Undo);
        QCOMPARE(studio.manifest().levels.size(), 3);
    }
};

SW_SUITE(ChapterMakerTest);
#include "chapter_maker_test.moc"
