#include <QRegularExpression>

#include "../scratch.h"
#include "support/files/table_text.h"
#include "support/notation.h"
#include "support/suite.h"

using namespace sw;
using namespace sw::test;

namespace {
std::vector<Level> levels() {
    constexpr sort::Rules kFull{.win = sort::WinRule::Full};
    std::vector<Level> pack{sortLevel(2, "AB/BA/-", kFull), sortLevel(3, "ABC/BCA/CAB/-/-", kFull),
                            sortLevel(2, "AB/BA", kFull), sortLevel(2, "-/CD/DC", kFull),
                            hexRow("AAAAA/-/-", "AAAAA/B", 10)};
    infoOf(pack[0]).name = "<script>alert(1)</script>";
    infoOf(pack[0]).stars.three = 2;
    infoOf(pack[1]).name = "=1+1";
    infoOf(pack[1]).review.note = "@SUM(A1), \"<img src=x>\"\nand more";
    return pack;
}
}  // namespace

class ReportTest : public QObject {
    Q_OBJECT
private slots:
    void thePageIsSelfContainedAndNamesStayText() {
        const Scratch scratch;
        const Outcome outcome = runProgram(
            "stackwright-cli",
            {"report", scratch.writePack(levels()), "--json", "--out", scratch.path("r.html")}, {"DISPLAY="});
        QCOMPARE(outcome.exit, 0);
        QVERIFY2(!outcome.errors.contains("QThread"), qPrintable(outcome.errors));
        QStringList flags;
        for (const QJsonObject& line : outcome.lines()) flags << line["flags"].toString();
        QCOMPARE(flags, (QStringList{"Three stars impossible", "", "Needs a booster, Unsolvable", "Duplicate",
                                     "Two stars too narrow, Early wall, Spike"}));
        const QString page = scratch.read("r.html");
        QVERIFY(page.contains("&lt;script&gt;") && !page.contains("<script") && !page.contains("<img src=x"));
        QCOMPARE(page.count("src=\"data:"), 6);
        QVERIFY(!page.contains(QRegularExpression("(src|href)=\"(?!data:)")));
    }

    void theSpreadsheetRunsNoFormulaAndShowsThePlayers() {
        const Scratch scratch;
        const QString players = scratch.write("players.csv", QByteArray("level;attempts;wins\n2;8;2\n"));
        QCOMPARE(runProgram("stackwright-cli", {"report", scratch.writePack(levels()), "--players", players,
                                                "--out", scratch.path("r.csv")})
                     .exit,
                 0);
        const Table table = readTable(scratch.read("r.csv").toStdString());
        const auto cell = [&](const QString& column) {
            return table.rows.at(2).cells.value(table.rows[0].cells.indexOf(column));
        };
        QCOMPARE(cell("name"), "'=1+1");
        QCOMPARE(cell("note"), "'@SUM(A1), \"<img src=x>\"\nand more");
        QCOMPARE(cell("playerWinRate"), "0.25");
        QCOMPARE(
            runProgram("stackwright-cli", {"report", scratch.path(), "--out", scratch.path("r.pdf")}).exit,
            2);
    }

    void playersFiguresLandOnTheLevelOfThatName() {
        const Scratch scratch;
        std::vector<Level> pack = levels();
        infoOf(pack[2]).name = "Level 1";
        const QString players =
            scratch.write("players.csv", QByteArray("level,attempts,wins\nLevel 1,8,2\n"));
        const QList<QJsonObject> lines =
            runProgram("stackwright-cli", {"report", scratch.writePack(pack), "--json", "--players", players,
                                           "--out", scratch.path("r.csv")})
                .lines();
        QVERIFY(lines.value(0)["playerAttempts"].isNull());
        QCOMPARE(lines.value(2)["playerAttempts"], 8);
        QCOMPARE(lines.value(2)["playersOutdated"], false);
    }
};

SW_SUITE(ReportTest);

#include "report_test.moc"
