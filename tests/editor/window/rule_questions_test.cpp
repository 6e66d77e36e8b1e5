#include <QClipboard>
#include <QMimeData>
#include <QPushButton>

#include "../exchange/import/imported.h"
#include "studio.h"
#include "support/notation.h"
#include "support/recordings.h"
#include "support/suite.h"

using namespace sw;
using namespace sw::test;

namespace {

QString questionIn(QWidget& dialog) {
    const auto* label = dialog.findChild<QLabel*>("question");
    return label && label->isVisible() && label->isEnabled() ? label->text() : "";
}

void awaitQuestion(QWidget& dialog, const QString& words) {
    QVERIFY2(QTest::qWaitFor([&] { return questionIn(dialog).contains(words); }, 30'000),
             qPrintable(questionIn(dialog)));
}

/// A card whose caption has the words, or a button with them.
void clickAnswer(QWidget& dialog, const QString& words) {
    QAbstractButton* found = nullptr;
    const auto isThere = [&] {
        for (QAbstractButton* button : dialog.findChildren<QAbstractButton*>()) {
            if (!found && button->isVisible() && button->isEnabled() &&
                (button->accessibleName() + button->text()).contains(words))
                found = button;
        }
        return found != nullptr;
    };
    QVERIFY2(QTest::qWaitFor(isThere, 30'000), qPrintable(words + " under " + questionIn(dialog)));
    QTest::mouseClick(found, Qt::LeftButton);
}

void dropFileOn(QWidget& target, const QString& path) {
    QMimeData data;
    data.setUrls({QUrl::fromLocalFile(path)});
    const QPoint middle = target.rect().center();
    QDragEnterEvent enter(middle, Qt::CopyAction, &data, Qt::LeftButton, {});
    QApplication::sendEvent(&target, &enter);
    QDropEvent drop(middle, Qt::CopyAction, &data, Qt::LeftButton, {});
    QApplication::sendEvent(&target, &drop);
}

void writeTubeGame(const Scratch& game) {
    game.write("level1.json", quoting("{'tubes': [[1, 2, 2], [2, 1, 1], []], 'tier': 1}"));
    game.write("level2.json", quoting("{'tubes': [[1, 1, 2], [2, 2, 1], [], []], 'tier': 3}"));
}

const sort::Level& openSortLevel(Studio& studio) {
    return std::get<sort::Level>(*studio.window.context().level());
}

}  // namespace

class RuleQuestionsTest : public QObject {
    Q_OBJECT

private slots:
    void threePicturesGiveASortGamesRules() {
        Studio studio({sortLevel(2, "AB/BA/-")});
        const Scratch game;
        writeTubeGame(game);
        onNextDialog([](QWidget& dialog) {
            for (const char* words : {"not allowed", "Back", "2 items move", "One item moves. Play",
                                      "second move is not allowed", "The first item"})
                clickAnswer(dialog, words);
            awaitQuestion(dialog, "change play");
            chooseIn(dialog, "tier", "It does not change play");
            clickAnswer(dialog, "Next");
            awaitQuestion(dialog, "No question is open");
            clickAnswer(dialog, "Import 2 levels");
        });
        studio.window.openPack().open(game.path());
        const sort::Level& level = openSortLevel(studio);
        QCOMPARE(level.rules,
                 (sort::Rules{sort::MoveRule::Run, sort::WinRule::Full, sort::CompletedRule::Seals}));
        QVERIFY(level.info.origin->assumed.empty() && level.info.unsupported.empty());
        QCOMPARE(level.containers[0].items[0], level.containers[0].items[1]);
    }

    void whatWasLeftOpenIsAskedLaterForTheWholePackAndCanBeUndone() {
        Studio studio({sortLevel(2, "AB/BA/-")});
        const Scratch game;
        writeTubeGame(game);
        QVERIFY(studio.window.openPack().startNew());
        onNextDialog([](QWidget& dialog) { clickAnswer(dialog, "as assumed"); });
        studio.window.openPack().open(game.path());
        const QString before = wordsOf(openSortLevel(studio));
        onNextDialog([](QWidget& dialog) {
            for (const char* words :
                 {"One item moves", "flies away", "Play goes on", "The first item", "Next", "Apply"})
                clickAnswer(dialog, words);
        });
        clickAnswer(studio.window, "Answer the questions");
        QTRY_COMPARE(openSortLevel(studio).rules.completed, sort::CompletedRule::Leaves);
        QVERIFY(wordsOf(openSortLevel(studio)) != before);
        QVERIFY(!awaitsAnswers(infoOf(*studio.window.pack().peekAt(1))));
        const Profile profile = readProfile(studio.window.pack().pack().manifest().exporting.profile);
        QVERIFY(profile.open.empty() && profile.isTopFirst &&
                profile.rules == RuleSet(openSortLevel(studio).rules));
        studio.press(QKeySequence::Undo);
        QVERIFY(wordsOf(openSortLevel(studio)) == before && awaitsAnswers(openSortLevel(studio).info));
    }

    void aFieldThatWasTakenForAMechanicCanBeDismissedLater() {
        Studio studio({sortLevel(2, "AB/BA/-")});
        const Scratch game;
        writeTubeGame(game);
        const Scratch pack;
        runProgram("stackwright-cli", {"import", game.path(), "--out", pack.path(), "--move", "run", "--win",
                                       "full", "--bottom-first", "--field", "tier=mechanic"});
        studio.window.openPack().open(pack.path());
        for (const bool dismisses : {false, true}) {
            QVERIFY(!openSortLevel(studio).info.unsupported.empty());
            onNextDialog([dismisses](QWidget& dialog) {
                clickAnswer(dialog, "Ask me later");
                awaitQuestion(dialog, "change play");
                if (dismisses) chooseIn(dialog, "tier", "It does not change play");
                clickAnswer(dialog, "Next");
                clickAnswer(dialog, "Apply");
            });
            studio.command("Game's Rules and Questions…");
        }
        QVERIFY(openSortLevel(studio).info.unsupported.empty() && !awaitsAnswers(openSortLevel(studio).info));
        const Profile profile = readProfile(studio.window.pack().pack().manifest().exporting.profile);
        QVERIFY(profile.open.empty() && profile.unsupported.empty());
    }

    void noneOfTheseLeadsToARecording() {
        Studio studio({openHexLevel({})});
        Random random(1);
        const hex::Rules played{
            .merge = hex::MergeRule::Pull, .clearAt = 8, .cascade = hex::CascadeOrder::DepthFirst};
        const Scratch desk;
        const QString play = desk.write(
            "play.jsonl", QByteArray::fromStdString(recordingOf(openHexLevel(played), random, 360)));
        onNextDialog([&](QWidget& dialog) {
            clickAnswer(dialog, "Next");
            clickAnswer(dialog, "None of these");
            awaitQuestion(dialog, "Let your game show");
            dropFileOn(dialog, play);
            awaitQuestion(dialog, "These rules explain all 360 recorded moves");
            clickAnswer(dialog, "Apply");
        });
        studio.command("Game's Rules and Questions…");
        QVERIFY(std::get<hex::Level>(*studio.window.context().level()).rules == played);
    }

    void aDroppedRecordingThatNoRulesExplainShowsBothBoards() {
        Studio studio({sortLevel(2, "AB/BA/-")});
        const Scratch desk;
        const QString play = desk.write(
            "play.jsonl",
            quoting("{'start': {'containers': [{'capacity': 2, 'items': [1, 2]}, {'capacity': 2}]}}\n"
                    "{'move': [0, 1], 'board': [[2], [1]]}"));
        int pictures = 0;
        onNextDialog([&](QWidget& dialog) {
            awaitQuestion(dialog, "explain 0 of 1");
            pictures = static_cast<int>(dialog.findChildren<QAbstractButton*>("choice").size());
            dialog.close();
        });
        dropFileOn(studio.window, play);
        QTRY_COMPARE_WITH_TIMEOUT(pictures, 3, 30'000);
        QCOMPARE(openSortLevel(studio).rules, sort::Rules());
    }

    void pastedLevelsTakeThePacksRules() {
        const sort::Rules rules{sort::MoveRule::Run, sort::WinRule::Full, sort::CompletedRule::Empties};
        Studio studio({sortLevel(2, "AB/BA/-", rules)});
        for (const char* text : {"RRB\nBBR\n-", "[[1, 2, 2], [2, 1, 1], []]"}) {
            QGuiApplication::clipboard()->setText(text);
            onNextDialog([](QWidget& dialog) { clickAnswer(dialog, "Import 1 level"); });
            studio.press(QKeySequence::Paste);
            QVERIFY(openSortLevel(studio).containers[0].capacity == 3 &&
                    openSortLevel(studio).rules == rules);
        }
    }
};

SW_SUITE(RuleQuestionsTest);
#include "rule_questions_test.moc"
