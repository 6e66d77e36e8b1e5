#include <QDialog>
#include <QHeaderView>
#include <QListWidget>
#include <QPushButton>
#include <QStandardPaths>
#include <QTableWidget>

#include "../players/made_up_players.h"
#include "pack/document/recovery.h"
#include "studio.h"
#include "support/files/manifest_file.h"
#include "support/suite.h"
#include "window/review/players_dialog.h"
#include "window/review/review_dialogs.h"
#include "window/review/review_page.h"

using namespace sw;
using namespace sw::test;

namespace {

std::vector<Level> tenShuffles() {
    Random random(1);
    std::vector<Level> levels;
    while (levels.size() < 10)
        levels.emplace_back(shuffledLevel(random, 7 + static_cast<int>(levels.size()) / 3, 4, 2));
    return levels;
}

void clickWhenReady(const QWidget& dialog, const QString& text) {
    auto& button = partOf<QPushButton>(dialog, text);
    if (!QTest::qWaitFor([&] { return button.isEnabled(); }, 90'000))
        qFatal("the button %s stays disabled", qPrintable(text));
    QTest::mouseClick(&button, Qt::LeftButton);
}

void stepTo(QComboBox& box, const QString& choice) {
    QTest::keyClick(&box, Qt::Key_F4);
    QTest::keyClick(box.view(), Qt::Key_Home);
    for (int step = 0; step < box.count() && !box.view()->currentIndex().data().toString().startsWith(choice);
         ++step)
        QTest::keyClick(box.view(), Qt::Key_Down);
    // The list closes on the key's way to it, and leaves the key unclaimed.
    QTest::keyClick(box.view()->window()->windowHandle(), Qt::Key_Return);
}

struct Analyst : Studio {
    Analyst() : Studio(tenShuffles()), page(part<ReviewPage>("Review page")) {
        press(QKeySequence("Ctrl+2"));
        await();
    }

    void await() {
        if (!QTest::qWaitFor([this] { return page.context().isComplete(); }, 90'000))
            throw std::runtime_error("the review did not finish");
        QTest::qWait(250);
    }
    const ReviewRow& row(int level) { return page.context().review().rows.at(level); }
    const PackManifest& manifest() { return window.pack().pack().manifest(); }

    /// Goes through the import, and the calibration that follows it.
    void import(const MadeUpPlayers& players, const QString& answer = {}) {
        Random random(players.firstSecond);
        onNextDialog([answer](QWidget& dialog) {
            auto& answers = partOf<QComboBox>(dialog, "Answer");
            if (!answer.isEmpty() && QTest::qWaitFor([&] { return answers.isVisible(); }))
                stepTo(answers, answer);
            clickWhenReady(dialog, "Import");
            onNextDialog([](QWidget& next) { clickWhenReady(next, "Apply"); });
        });
        importPlayers(page, page.context(), {exports.write("week.csv", plainEventsOf(players.play(random)))});
        await();
    }

    int columnOf(const QString& title) {
        const QAbstractItemModel& model = *page.table().model();
        for (int column = 0; column < model.columnCount(); ++column) {
            if (model.headerData(column, Qt::Horizontal) == title) return column;
        }
        throw std::runtime_error("the table has no " + title.toStdString());
    }
    QString cell(int place, const QString& title) {
        return page.table().model()->index(place, columnOf(title)).data().toString();
    }

    ReviewPage& page;
    Scratch exports;
};

/// They find the third level far harder than the model does.
MadeUpPlayers playersOfWeek(int week, double third) {
    MadeUpPlayers players{.players = 300,
                          .levels = 10,
                          .winRate = [third](int level) { return level == 3 ? third : 0.78 - 0.02 * level; },
                          .unfinished = 0.4};
    players.firstSecond += (week - 1) * 7 * 86'400;
    return players;
}

}  // namespace

class PlayersWindowTest : public QObject {
    Q_OBJECT

private slots:
    void aQuestionIsAnsweredAndAnythingCanBeChanged() {
        QWidget parent;
        const Scratch scratch;
        const QString table =
            scratch.write("p.csv", "level,tried,wins,team\nBonus,90,10,a\n2,90,80,a\n2,90,40,<i>b");
        PlayersDialog dialog(parent, {table}, madeUpTarget(3));
        dialog.show();
        const auto& question = partOf<QLabel>(dialog, "question");
        const auto& import = partOf<QPushButton>(dialog, "Import");
        QTRY_COMPARE(question.text(), "Which column has the attempts?");
        QVERIFY(!import.isEnabled());
        stepTo(partOf<QComboBox>(dialog, "Answer"), "“tried” counts them");
        QTRY_VERIFY(question.text().contains("“team”"));
        stepTo(partOf<QComboBox>(dialog, "Answer"), "All of them, added up");
        QTRY_VERIFY(import.isEnabled());
        QVERIFY(partOf<QLabel>(dialog, "remark")
                    .text()
                    .contains("1 about no level of the pack (first: p.csv, line 2)"));

        const auto& levels = partOf<QTableWidget>(dialog, "Levels");
        QTest::mouseClick(levels.viewport(), Qt::LeftButton, {},
                          levels.visualItemRect(levels.item(0, 3)).center());
        stepTo(partOf<QComboBox>(dialog, "Bonus"), "3.");
        QTRY_VERIFY(import.isEnabled() && dialog.set().levels.at(2).record.wins == 10);
        stepTo(partOf<QComboBox>(dialog, "A/B test by"), "team");
        QTRY_VERIFY(import.isEnabled() && dialog.set().levels.at(1).arms.contains("<i>b"));
        QCOMPARE(dialog.set().levels.at(1).arms.at("<i>b").wins, 40);
    }

    void aProducerFixesTheWorstLevelAndSeesWhatCameOfIt() {
        Analyst studio;
        studio.import(playersOfWeek(1, 0.2));
        QVERIFY(studio.manifest().calibration.isCalibrated());
        const QHeaderView& header = *studio.page.table().horizontalHeader();
        const int lost = studio.columnOf("Lost here");
        studio.page.table().scrollTo(studio.page.table().model()->index(0, lost));
        for (int click = 0; click < 2 && studio.cell(0, "#") != "3"; ++click)
            studio.click(header, QPoint(header.sectionViewportPosition(lost) + 20, 10));
        QCOMPARE(studio.cell(0, "#"), "3");

        onNextDialog([](QWidget& dialog) {
            auto& list = partOf<QListWidget>(dialog, "Proposals");
            const auto& apply = partOf<QPushButton>(dialog, "Apply the Ticked");
            const bool isListed =
                QTest::qWaitFor([&] { return apply.isEnabled(); }, 90'000) && list.count() == 5;
            for (int rank = 1; isListed && rank < 5; ++rank)
                QTest::mouseClick(list.viewport(), Qt::LeftButton, {},
                                  list.visualItemRect(list.item(rank)).topLeft() + QPoint(10, 10));
            clickWhenReady(dialog, isListed && list.item(0)->text().startsWith("3. 3: keeps")
                                       ? "Apply the Ticked"
                                       : "Cancel");
        });
        studio.click(studio.part<QAbstractButton>("Fix the five worst…"));
        studio.await();
        QCOMPARE(studio.window.pack().pack().modifiedLevels(), std::vector{2});
        QVERIFY(studio.row(2).arePlayersOutdated() && studio.cell(0, "Actual win rate").endsWith("†"));
        const QString forecast = look::percent(*studio.row(2).winRate);

        studio.import(playersOfWeek(2, 0.5), "As the pack is now");
        studio.window.pack().choose(2);
        const QString card = studio.part<QLabel>("played").text();
        QVERIFY2(card.contains("The forecast was " + forecast + ", and they won " +
                               look::percent(*studio.row(2).measuredWinRate())),
                 qPrintable(card));
    }

    void reorderingGoesByWhatWasMeasured() {
        Analyst studio;
        studio.import(playersOfWeek(1, 0.2));
        onNextDialog([](QWidget& dialog) { clickWhenReady(dialog, "Reorder"); });
        studio.command("Reorder to Fit…");
        QCOMPARE(studio.manifest().levels.back(), "3.json");
    }

    void setsAreSavedRecoveredAndForgotten() {
        Analyst studio;
        const auto setsOnDisk = [&] {
            return QDir(studio.scratch.path("players")).entryList(QDir::Files).size();
        };
        studio.import(playersOfWeek(1, 0.2));
        studio.press(QKeySequence::Save);
        studio.import(playersOfWeek(2, 0.5));
        QTRY_VERIFY(isInARecoveryCopy(studio.manifest()));
        studio.press(QKeySequence::Save);
        QCOMPARE(setsOnDisk(), 2);

        const double rate = *studio.row(2).measuredWinRate();
        onNextDialog([](QWidget& dialog) {
            auto& sets = partOf<QListWidget>(dialog, "Sets of figures");
            QTest::mouseClick(sets.viewport(), Qt::LeftButton, {},
                              sets.visualItemRect(sets.item(1)).center());
            clickWhenReady(dialog, "Forget This Set");
            stepTo(partOf<QComboBox>(dialog, "Unfinished attempts"), "Are left out");
            clickWhenReady(dialog, "Apply");
        });
        studio.command("Figures and Calibration…");
        QVERIFY(*studio.row(2).measuredWinRate() > rate + 0.05);
        studio.press(QKeySequence::Save);
        QCOMPARE(setsOnDisk(), 1);
        studio.press(QKeySequence::Undo);
        studio.press(QKeySequence::Save);
        QCOMPARE(setsOnDisk(), 2);

        // A teammate's import comes with a pull, and touches no other file.
        const QByteArray theirs = studio.scratch.read(
            "players/" + QString::fromStdString(studio.manifest().imports.all().front().name) + ".json");
        studio.scratch.write("players/import-theirs.json", theirs);
        QTRY_COMPARE(studio.manifest().imports.all().size(), 3);
    }

private:
    /// A running studio's copy is locked, so this restores a copy of the copy.
    static bool isInARecoveryCopy(const PackManifest& manifest) {
        const QDir folder(QStandardPaths::writableLocation(QStandardPaths::AppLocalDataLocation) +
                          "/recovery");
        for (const QString& file : folder.entryList({"*.json"}, QDir::Files))
            QFile::copy(folder.filePath(file), folder.filePath("copy-" + file));
        bool isThere = false;
        for (RecoveredWork& work : RecoveredWork::find()) {
            isThere |= work.restore()->manifest() == manifest;
            work.discard();
        }
        return isThere;
    }
};

SW_SUITE(PlayersWindowTest);
#include "players_window_test.moc"
