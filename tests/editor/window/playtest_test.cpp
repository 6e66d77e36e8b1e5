#include <QDialog>
#include <QMimeData>
#include <QPlainTextEdit>
#include <QTcpSocket>

#include "../playtests.h"
#include "answers.h"
#include "level/tester_keys.h"
#include "players/share/page_server.h"
#include "studio.h"
#include "support/notation.h"
#include "support/suite.h"
#include "window/context/playback.h"

using namespace sw;
using namespace sw::test;

namespace {

Level limitedLevel() {
    Level level = sortLevel(2, "AB/BA/-/-", {.win = sort::WinRule::Full});
    infoOf(level).moveLimit = 3;
    return level;
}

QByteArray resultsWithALoss() {
    const TesterGame game = gameOf(limitedLevel(), "1.json", 1, {{0, 2}, {2, 3}, {1, 0}});
    return QByteArray::fromStdString(
        writeResults({"1", "<i>Ana", 1, {game}, {{game.level, 2, "<b>hard</b>"}}}));
}

/// The whole answer of a server on this computer; empty if it hangs up.
QByteArray answerTo(const QUrl& url, const QByteArray& request) {
    QTcpSocket socket;
    socket.connectToHost(QHostAddress::LocalHost, static_cast<quint16>(url.port()));
    socket.write(request);
    return QTest::qWaitFor([&] { return socket.state() == QTcpSocket::UnconnectedState; }) ? socket.readAll()
                                                                                           : "no end";
}

QByteArray requestOf(const char* method, const QString& path, const QByteArray& body = {}) {
    return method + (" " + path.toUtf8()) +
           " HTTP/1.1\r\nContent-Length: " + QByteArray::number(body.size()) + "\r\n\r\n" + body;
}

}  // namespace

class PlaytestTest : public QObject {
    Q_OBJECT

private slots:

    void droppedResultsGiveALineAHeatmapAndNotes() {
        Studio studio({limitedLevel(), sortLevel(2, "AB/-")});
        const Answers answers({"OK"});
        QMimeData files;
        files.setUrls({QUrl::fromLocalFile(studio.scratch.write("a.txt", resultsWithALoss())),
                       QUrl::fromLocalFile(studio.scratch.write("b.txt", resultsWithALoss().chopped(9)))});
        QDragEnterEvent enter(studio.window.rect().center(), Qt::CopyAction, &files, Qt::LeftButton, {});
        QDropEvent drop(studio.window.rect().center(), Qt::CopyAction, &files, Qt::LeftButton, {});
        for (QEvent* event : QList<QEvent*>{&enter, &drop})
            QApplication::sendEvent(studio.window.windowHandle(), event);
        QTRY_VERIFY(!answers.texts().empty() && !QApplication::activeModalWidget());
        QVERIFY2(answers.texts()[0].contains("added: 1.") && answers.texts()[0].contains("b.txt: line"),
                 qPrintable(answers.texts()[0]));
        QCOMPARE(studio.part<QPlainTextEdit>("Testers").toPlainText(),
                 "Testers won 0 of 1.\n<i>Ana, 2 of 5: <b>hard</b>");

        studio.choose("Whose heatmap", "Where testers gave up");
        QCOMPARE(studio.tipWith("Canvas", "given up"), "Games lost or given up after a move to here: 1");
        QVERIFY(std::abs(studio.spotWith("Canvas", "given up").x() -
                         studio.canvas().centerOf(sort::Spot{0, 0})->x()) < 2);

        studio.choose("Line", "<i>Ana, try 1: lost");
        Playhead& playhead = studio.window.context().playhead();
        QTRY_COMPARE(playhead.losingMove(), 2);
        QElapsedTimer clock;
        clock.start();
        playhead.setPlaying(true);
        QTRY_COMPARE(playhead.step(), 2);
        QVERIFY(clock.elapsed() >= 1900);

        studio.window.pack().pack().undoStack().undo();
        QVERIFY(!studio.part<QPlainTextEdit>("Testers").isVisible() && playhead.pauses().empty());
    }

    void aLivePageFollowsEditsAndStopsWithItsWindow() {
        Studio studio({limitedLevel()});
        onNextDialog([](QWidget& dialog) {
            chooseIn(dialog, "Who will play", "People on this network, on any phone");
            chooseIn(dialog, "Network", "This computer only");
            QTest::mouseClick(&partOf<QAbstractButton>(dialog, "Share"), Qt::LeftButton);
        });
        studio.command("Share a Playtest…");
        const QUrl url(studio.part<QLabel>("QR code").accessibleDescription());
        const auto get = [&](const QString& name) {
            return answerTo(url, requestOf("GET", url.path() + name));
        };
        QTRY_VERIFY(studio.part<QLabel>("state").text().startsWith("Scan it"));
        QVERIFY(get("").contains("connect-src 'self'"));
        const QByteArray version = get("version");

        QVERIFY(answerTo(url, requestOf("POST", url.path() + "results", "{}")).startsWith("HTTP/1.1 400"));
        QVERIFY(answerTo(url, requestOf("POST", url.path() + "results", resultsWithALoss()))
                    .startsWith("HTTP/1.1 200"));
        QTRY_COMPARE(studio.window.context().playback().testerGames().lines().size(), 1);
        QTest::qWait(600);
        QCOMPARE(get("version"), version);
        studio.window.context().toolbox().edit("Limit", [](Level& level) { infoOf(level).moveLimit = 9; });
        QTRY_VERIFY(get("version") != version);

        // Undo passes over results that came in after the edit, and even after one of the whole pack.
        PackDocument& pack = studio.window.pack().pack();
        const auto send = [&](const std::string& tester) {
            const Tester sent{tester, {}, 1, {gameOf(limitedLevel(), "1.json", 1, {{0, 2}})}};
            return answerTo(url, requestOf("POST", url.path() + "results",
                                           QByteArray::fromStdString(writeResults(sent))));
        };
        PackManifest renamed = pack.manifest();
        renamed.name = "Renamed";
        pack.edit("Rename", renamed);
        QVERIFY(send("2").startsWith("HTTP/1.1 200"));
        QTRY_COMPARE(pack.manifest().testers.all().size(), 2);
        QTRY_VERIFY(studio.part<QPlainTextEdit>("Testers").toPlainText().startsWith(
            "Testers won 0 of 2 on another version. Unfinished: 1."));
        studio.command("Undo Rename");
        studio.command("Undo Limit");
        QVERIFY(pack.name() != "Renamed" && infoOf(*pack.level(0).level()).moveLimit == 3);
        QVERIFY(pack.manifest().testers.all().size() == 2 && pack.isModified() &&
                !pack.undoStack().canUndo());

        QVERIFY(send("3").startsWith("HTTP/1.1 200"));
        QTest::mouseClick(&studio.part<QAbstractButton>("Stop"), Qt::LeftButton);
        QCOMPARE(pack.manifest().testers.all().size(), 3);
        QVERIFY(pack.undoStack().canRedo());
        QTRY_COMPARE(get(""), "");
    }

    void theServerWaitsForASlowPhoneButNotForASilentOne() {
        constexpr std::chrono::milliseconds kPatience{1500};
        int received = 0;
        PageServer server(
            QHostAddress::LocalHost, 100,
            [&](const QByteArray& results) {
                received += static_cast<int>(results.size());
                return QString();
            },
            kPatience);
        const QByteArray page(8'000'000, 'x');
        server.setPage({page, "1"});
        QTcpSocket reader;
        QTcpSocket writer;
        QTcpSocket silent;
        reader.setReadBufferSize(200'000);
        for (QTcpSocket* socket : {&reader, &writer, &silent})
            socket->connectToHost(QHostAddress::LocalHost, static_cast<quint16>(server.url().port()));
        reader.write(requestOf("GET", server.url().path()));
        // Each takes at least four seconds.
        constexpr int kSteps = 40;
        writer.write(
            requestOf("POST", server.url().path() + "results", QByteArray(kSteps, 'x')).chopped(kSteps));
        QByteArray answer;
        for (int step = 0; step < kSteps; ++step) {
            QTest::qWait(100);
            answer += reader.read(100'000);
            writer.write("x");
        }
        QTRY_COMPARE(received, kSteps);
        QCOMPARE(silent.state(), QTcpSocket::UnconnectedState);
        reader.setReadBufferSize(0);
        QTRY_VERIFY(answer.append(reader.readAll()).endsWith(page));
    }

    void theServerAnswersOnlyItsOwnAddressAndKeepsItsLimits() {
        int received = 0;
        PageServer server(QHostAddress::LocalHost, 100'000, [&](const QByteArray& results) {
            received += static_cast<int>(results.size());
            return QString();
        });
        server.setPage({"page", "1"});
        const QUrl url = server.url();
        const auto statusOf = [&](const QByteArray& request) {
            return answerTo(url, request).mid(9, 3).toInt();
        };
        QVERIFY(answerTo(url, requestOf("GET", url.path())).endsWith("\r\n\r\npage"));
        for (const QString& path :
             {QString("/"), url.path().chopped(2) + "/", url.path() + "../pack.json", url.path() + "results"})
            QCOMPARE(statusOf(requestOf("GET", path)), 404);
        QCOMPARE(statusOf(requestOf("POST", "/results", "x")), 404);
        const QByteArray post = "POST " + url.path().toUtf8() + "results HTTP/1.1\r\n";
        QCOMPARE(statusOf(post + "Content-Length: 100001\r\n\r\n"), 413);
        QCOMPARE(statusOf(post + "Transfer-Encoding: chunked\r\n\r\n"), 411);
        QCOMPARE(statusOf(post.leftJustified(PageServer::kMostHeadBytes, 'x')), 431);
        QCOMPARE(statusOf(requestOf("POST", url.path() + "results", QByteArray(100'000, 'x'))), 200);
        QCOMPARE(received, 100'000);
        // Twice the limit, since a period may end on the way.
        int refused = 0;
        for (int sent = 0; sent <= 2 * PageServer::kMostResults; ++sent)
            refused += statusOf(requestOf("POST", url.path() + "results", "x")) == 429;
        QVERIFY(refused > 0);
    }
};

SW_SUITE(PlaytestTest);
#include "playtest_test.moc"
