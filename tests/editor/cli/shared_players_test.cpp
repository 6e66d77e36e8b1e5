#include <QJsonArray>

#include "../scratch.h"
#include "support/files/table_text.h"
#include "support/files/text_file.h"
#include "support/shared_files.h"
#include "support/suite.h"

using namespace sw;
using namespace sw::test;

namespace {

QList<QJsonObject> forecastFrom(const QString& file) {
    return runProgram("stackwright-cli", {"calibrate", sharedPath("players/pack"), "--json", "--players",
                                          sharedPath("players/" + file)})
        .lines();
}

/// Spearman's, with ties sharing their mean rank.
double rankCorrelation(const std::vector<double>& first, const std::vector<double>& second) {
    const auto fromTheMiddle = [](const std::vector<double>& all, std::size_t index) {
        double rank = 0;
        for (const double other : all) rank += (other < all[index]) - (other > all[index]);
        return rank;
    };
    const auto spread = [&](const std::vector<double>& a, const std::vector<double>& b) {
        double sum = 0;
        for (std::size_t index = 0; index < a.size(); ++index)
            sum += fromTheMiddle(a, index) * fromTheMiddle(b, index);
        return sum;
    };
    return spread(first, second) / std::sqrt(spread(first, first) * spread(second, second));
}

}  // namespace

class SharedPlayersTest : public QObject {
    Q_OBJECT

private slots:

    void initTestCase() {
        if (!hasSharedFiles()) QSKIP("../shared is not there");
    }

    void eachExportForecastsTheLevelsThatItLacks_data() {
        QTest::addColumn<QString>("file");
        for (const char* file : {"firebase-events.csv", "funnel-sheet.csv", "by-platform.csv"})
            QTest::newRow(file) << file;
    }

    void eachExportForecastsTheLevelsThatItLacks() {
        QFETCH(const QString, file);
        const Table truth = readTable(readTextFile(sharedPath("players/all-levels.csv")));
        const QList<QJsonObject> lines = forecastFrom(file);
        QCOMPARE(lines.size(), 80);
        std::vector<double> seen;
        std::vector<double> predicted;
        double miss = 0;
        int held = 0;
        for (int level = 0; level < 80; ++level) {
            const QStringList& row = truth.rows.at(level + 1).cells;
            const double rate = row[2].toDouble() / row[3].toDouble();
            const QJsonObject& line = lines[level];
            QCOMPARE(line["observedWinRate"].isNull(), level >= 50);
            if (level < 50) {
                QVERIFY(std::abs(line["observedWinRate"].toDouble() - rate) < 1e-6);
                continue;
            }
            miss += std::abs(seen.emplace_back(rate) -
                             predicted.emplace_back(line["predictedWinRate"].toDouble())) /
                    30;
            held += rate >= line["interval"][0].toDouble() && rate <= line["interval"][1].toDouble();
        }
        QVERIFY(miss <= 0.05 && held >= 24 && rankCorrelation(seen, predicted) >= 0.93);
        QVERIFY(std::abs(lines.back()["reach"].toDouble() - truth.rows.back().cells[1].toDouble() / 400) <=
                0.08);
    }

    void progressionEventsGiveEachLevelItsOwnCounts() {
        const QByteArray events =
            QByteArray::fromStdString(readTextFile(sharedPath("players/progression-events.csv")));
        const QList<QJsonObject> lines = forecastFrom("progression-events.csv");
        for (const int level : {1, 26, 50}) {
            const auto count = [&](const QString& kind) {
                return static_cast<double>(events.count(
                    QString("%1:World1:Level_%2").arg(kind).arg(level, 3, 10, QChar('0')).toUtf8()));
            };
            QVERIFY(std::abs(lines.at(level - 1)["observedWinRate"].toDouble() -
                             count("Complete") / count("Start")) < 1e-6);
        }
    }

    void skillIsInOrderAndSpreadsTheWinRates() {
        const auto ratesOf = [](const QStringList& bot) {
            std::vector<double> rates;
            for (const QJsonObject& line :
                 runProgram("stackwright-cli", QStringList{"playtest", sharedPath("players/pack"), "--json",
                                                           "--runs", "400", "--max-moves", "2000", "--bot"} +
                                                   bot)
                     .lines())
                rates.push_back(line["winRate"].toDouble());
            return rates;
        };
        const std::array rates{ratesOf({"random"}), ratesOf({"player", "--skill", "0.2"}),
                               ratesOf({"player", "--skill", "0.5"}), ratesOf({"player", "--skill", "0.9"})};
        int breaks = 0;
        int spread = 0;
        for (std::size_t level = 0; level < 80; ++level) {
            const double middling = rates[2].at(level);
            breaks += std::max(rates[0].at(level), rates[1].at(level)) > middling + 0.1 ||
                      middling > rates[3].at(level) + 0.1;
            spread += middling > 0.05 && middling < 0.95;
        }
        QVERIFY(breaks <= 2 && spread >= 40);
    }
};

SW_SUITE(SharedPlayersTest);
#include <cmath>

#include "shared_players_test.moc"
