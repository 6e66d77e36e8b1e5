#include <QDateTime>
#include <QJsonArray>
#include <QJsonDocument>
#include <QProcess>
#include <QStringEncoder>

#include "made_up_players.h"
#include "support/files/file_error.h"
#include "support/property.h"
#include "support/suite.h"

using namespace sw;
using namespace sw::test;

namespace {

/// One event of an attempt: its start, or its end if it has one.
struct ShapeEvent : PlayedAttempt {
    bool isStart = true;

    qint64 time() const { return second + (isStart ? 0 : 30); }
    QString clock() const {
        return QDateTime::fromSecsSinceEpoch(time(), Qt::UTC).toString("yyyy-MM-dd HH:mm:ss.zzz");
    }
    QString pick(const char* start, const char* win, const char* loss) const {
        return isStart ? start : isWon() ? win : loss;
    }
};

using ShapeWriter = std::function<QByteArray(const PlayedAttempts&)>;

QByteArray compactJson(const QJsonObject& object) {
    return QJsonDocument(object).toJson(QJsonDocument::Compact);
}

QString inACell(const QByteArray& text) {
    return '"' + QString(text).replace('"', "\"\"") + '"';
}

/// Vendors keep no order, so the rows go from the last to the first.
ShapeWriter eachEvent(const QByteArray& head, const std::function<QString(const ShapeEvent&)>& write,
                      const QByteArray& tail = {}) {
    return [=](const PlayedAttempts& attempts) {
        QStringList rows;
        for (const PlayedAttempt& attempt : attempts) {
            rows.prepend(write({attempt, true}).trimmed());
            if (attempt.end != PlayedAttempt::End::Unfinished)
                rows.prepend(write({attempt, false}).trimmed());
        }
        return head + rows.join(tail.isEmpty() ? "\n" : ",\n").toUtf8() + tail;
    };
}

ShapeWriter eachLevel(const QByteArray& head,
                      const std::function<QString(int level, const PlayerRecord&)>& write) {
    return [=](const PlayedAttempts& attempts) {
        QByteArray text = head;
        for (const auto& [level, record] : trueTotalsOf(attempts))
            text += write(level, record).toUtf8() + "\n";
        return text;
    };
}

QString cellsOf(const QVariantList& cells) {
    return QVariant(cells).toStringList().join(',');
}

QString ga4Of(const ShapeEvent& event, QJsonObject parameters = {}) {
    parameters["level_name"] = QString("Level %1").arg(event.level);
    if (!event.isStart) parameters["success"] = static_cast<int>(event.isWon());
    // The player's own level is one ahead, and must not be taken for the event's.
    return ga4Line(event.isStart ? "level_start" : "level_end", event.player, event.time(), parameters,
                   {{"level", event.level + 1}});
}

/// As each vendor documents them. All of them have players and times.
std::map<QString, ShapeWriter> googlesShapes() {
    using E = const ShapeEvent&;
    return {
        {"GA4", eachEvent("", [](E e) { return ga4Of(e); })},
        {"GA4 with two endings and a level up",
         eachEvent("",
                   [](E e) {
                       return ga4Of(e) +
                              (e.isStart || !e.isWon()
                                   ? ""
                                   : ga4Line("level_complete", e.player, e.time() + 1, {{"level", e.level}}) +
                                         ga4Line("level_up", e.player, e.time() + 1,
                                                 {{"level", e.level + 1}}));
                   })},
        {"GA4 with an end that has no outcome",
         eachEvent("",
                   [](E e) {
                       return ga4Line(e.pick("level_start", "level_complete", "level_fail"), e.player,
                                      e.time(), {{"level", e.level}}) +
                              ga4Line(e.isStart ? "level_start_quickplay" : "level_end", e.player,
                                      e.time() + 1, {{e.isStart ? "board" : "level", e.level}});
                   })},
        {"GA4 sent twice", eachEvent("", [](E e) { return ga4Of(e) + ga4Of(e); })},
        {"BigQuery's CSV",
         eachEvent(
             "event_timestamp,event_name,event_params,user_pseudo_id\n",
             [](E e) {
                 const QJsonObject event = QJsonDocument::fromJson(ga4Of(e).toUtf8()).object();
                 return cellsOf(
                     {e.time() * 1'000'000, event["event_name"].toString(),
                      inACell(QJsonDocument(QJsonObject{{"event_params", event["event_params"]}}).toJson()),
                      e.player});
             })},
        {"a row for each parameter",
         eachEvent("event_timestamp,event_name,user_pseudo_id,event_params.key,event_params.value.string_"
                   "value,event_params.value.int_value\n",
                   [](E e) {
                       return cellsOf({e.time(), e.isStart ? "level_start" : "level_end", e.player, "level",
                                       "", e.level}) +
                              (e.isStart ? "" : "\n,,,success," + e.pick("", "true", "false") + ",");
                   })},
    };
}

std::map<QString, ShapeWriter> vendorsShapes() {
    using E = const ShapeEvent&;
    const auto metrica = [](E e) {
        return compactJson(
            e.isStart ? QJsonObject{{"level_number", e.level}}
                      : QJsonObject{{"level_number", e.level}, {"result", e.pick("", "win", "lose")}});
    };
    std::map<QString, ShapeWriter> shapes{
        {"GameAnalytics", eachEvent("",
                                    [](E e) {
                                        const auto line = [&](const QString& category, const QString& id) {
                                            return compactJson({{"arrival_ts", 1},
                                                                {"data", QJsonObject{{"user_id", e.player},
                                                                                     {"client_ts", e.time()},
                                                                                     {"category", category},
                                                                                     {"event_id", id}}}});
                                        };
                                        return line("progression", e.pick("Start", "Complete", "Fail") +
                                                                       ":Forest:Level_0" +
                                                                       QString::number(e.level)) +
                                               "\n" + line("design", "Fail:Shop:Level_01");
                                    })},
        {"GameAnalytics' warehouse", eachEvent("event_dt,event_client_ts,user_id,progression_status,"
                                               "progression_1,progression_2,progression_3,attempt_num\n",
                                               [](E e) {
                                                   return cellsOf(
                                                       {e.clock().left(10), e.clock() + " UTC", e.player,
                                                        e.pick("Start", "Complete", "Fail"), "Forest",
                                                        "Level" + QString::number(e.level), "", 1});
                                               })},
        {"AppMetrica's CSV", eachEvent("event_datetime,event_json,event_name,appmetrica_device_id\n",
                                       [=](E e) {
                                           return cellsOf({e.clock().left(19), inACell(metrica(e)),
                                                           e.isStart ? "level_start" : "level_finish",
                                                           e.player});
                                       })},
        {"AppMetrica's JSON", eachEvent(
                                  "{\"data\": [",
                                  [=](E e) {
                                      return compactJson(
                                          {{"event_name", e.isStart ? "level_start" : "level_finish"},
                                           {"event_json", QString(metrica(e))},
                                           {"event_timestamp", e.time()},
                                           {"appmetrica_device_id", e.player}});
                                  },
                                  "]}")},
        {"Unity",
         eachEvent(
             "EVENT_ID,EVENT_JSON,EVENT_LEVEL,USER_ID,EVENT_TIMESTAMP,EVENT_NAME\n",
             [](E e) {
                 return cellsOf(
                     {e.time(),
                      inACell(QJsonDocument(QJsonObject{{"level", e.level}, {"userLevel", 3}}).toJson()), 0,
                      e.player, e.clock(), e.pick("levelStarted", "levelCompleted", "levelFailed")});
             })},
        {"Amplitude", eachEvent("", [](E e) {
             return compactJson({{"amplitude_id", e.player},
                                 {"user_id", QJsonValue()},
                                 {"event_id", 7},
                                 {"event_time", e.clock()},
                                 {"event_type", e.pick("Level Start", "Level Complete", "Level Fail")},
                                 {"event_properties", QJsonObject{{"level", e.level}}},
                                 {"user_properties", QJsonObject{{"level", 99}}}});
         })}};
    shapes.merge(googlesShapes());
    return shapes;
}

/// Games' own words, and sheets that could be read in more than one way.
std::map<QString, ShapeWriter> ownShapes() {
    using E = const ShapeEvent&;
    using R = const PlayerRecord&;
    const auto percent = [](double share) { return QString::number(100 * share, 'f', 4) + "%"; };
    return {
        {"its own words", eachEvent("",
                                    [](E e) {
                                        return ga4Line(e.pick("pour_open", "pour_done", "pour_stuck"),
                                                       e.player, e.time(),
                                                       {{"board", e.level}, {"coins", 500}});
                                    })},
        {"the win names the next level",
         eachEvent("",
                   [](E e) {
                       return ga4Line(e.pick("level_start", "level_up", "screen_view"), e.player, e.time(),
                                      {{"level", e.level + (!e.isStart && e.isWon())}});
                   })},
        {"its own outcomes", eachEvent("uid,ts,event,level,result\n",
                                       [](E e) {
                                           return cellsOf({e.player, e.time(), e.isStart ? "start" : "end",
                                                           e.level, e.pick("", "sorted", "jammed")});
                                       })},
        {"its own column of outcomes", eachEvent("uid,ts,event,level,ok\n",
                                                 [](E e) {
                                                     return cellsOf({e.player, e.time(),
                                                                     e.isStart ? "start" : "end", e.level,
                                                                     e.pick("", "1", "0")});
                                                 })},
        {"a mode by another name",
         eachEvent("",
                   [](E e) {
                       return ga4Of(e, e.isStart ? QJsonObject{{"playlist", "road"}} : QJsonObject()) +
                              (e.isStart ? ""
                                         : ga4Of({{e.player, e.level, e.time() + 5}, true},
                                                 {{"playlist", "rush"}}) +
                                               ga4Of({{e.player, e.level, e.time() + 5}, false}));
                   })},
        {"the player's level beside the puzzle's",
         eachEvent("uid,ts,event,level,stage\n",
                   [](E e) {
                       return cellsOf(
                           {e.player, e.time(), e.pick("start", "win", "fail"), 1 + e.level / 3, e.level});
                   })},
        {"numbered rows",
         eachLevel("No.,Level,Attempts,Wins\n",
                   [](int level, R r) { return cellsOf({9 - level, level, r.attempts, r.wins}); })},
        {"its own headings", eachLevel("Etappe,Versuche,Siege\n",
                                       [](int level, R r) { return cellsOf({level, r.attempts, r.wins}); })},
        {"a subtotal by another name", eachLevel("Level,Shop,Attempts,Wins\n",
                                                 [](int level, R r) {
                                                     return cellsOf({level, "Apple", r.attempts - 3,
                                                                     r.wins - 2}) +
                                                            "\n" + cellsOf({level, "Google", 3, 2}) + "\n" +
                                                            cellsOf({level, "Together", r.attempts, r.wins});
                                                 })},
        {"counts under a heading of their own", eachLevel("level,result,anzahl\n",
                                                          [](int level, R r) {
                                                              return cellsOf({level, "win", r.wins}) + "\n" +
                                                                     cellsOf({level, "lose",
                                                                              r.attempts - r.wins});
                                                          })},
        {"a rate by player", eachLevel("Level,Users,Attempts,Completion rate\n",
                                       [=](int level, R r) {
                                           return cellsOf({level, *r.players, r.attempts,
                                                           percent(1.0 * r.wins / *r.players)});
                                       })},
        {"a rate by attempt",
         eachLevel(
             "Level,Users,Attempts,Win rate\n",
             [=](int level, R r) { return cellsOf({level, *r.players, r.attempts, percent(r.winRate())}); })},
        {"two modes in a sheet", eachLevel("level,mode,attempts,wins\n", [](int level, R r) {
             return cellsOf({level, "classic", r.attempts, r.wins}) + "\n" + cellsOf({level, "daily", 17, 1});
         })}};
}

bool hasTheTrueRates(const FigureSet& set, const PlayedAttempts& attempts) {
    std::map<int, PlayerRecord> truth = trueTotalsOf(attempts);
    return std::ranges::all_of(set.levels, [&](const PlayedLevel& level) {
        return level.record.attempts == truth[level.number].attempts &&
               level.record.wins == truth[level.number].wins;
    });
}

/// The set that the right answers give, to at most so many questions.
std::optional<FigureSet> rightlyAnswered(const QByteArray& contents, const PlayedAttempts& attempts,
                                         const QStringList& flags, int questions) try {
    const PlayerImport import = importOfPlayers(contents, madeUpTarget(8), flags);
    if (!import.question)
        return hasTheTrueRates(import.set, attempts) ? std::optional(import.set) : std::nullopt;
    for (const Question::Choice& choice :
         questions > 0 ? import.question->choices : std::vector<Question::Choice>()) {
        if (std::optional<FigureSet> set =
                rightlyAnswered(contents, attempts, flags + choice.flags, questions - 1))
            return set;
    }
    return std::nullopt;
} catch (const FileError&) {
    return std::nullopt;
}

QByteArray gzipped(const QByteArray& contents) {
    QProcess gzip;
    gzip.start("gzip", {"-c"});
    gzip.write(contents);
    gzip.closeWriteChannel();
    return gzip.waitForFinished() ? gzip.readAllStandardOutput() : QByteArray();
}

QString refusalOfExport(const QByteArray& contents, const QStringList& flags = {}) try {
    importOfPlayers(contents, madeUpTarget(8), flags);
    return {};
} catch (const FileError& error) {
    return QString(error.what()).section("players.csv: ", 1);
}

}  // namespace

class ExportShapesTest : public QObject {
    Q_OBJECT

    PlayedAttempts attempts_ = [] {
        Random random(1);
        return MadeUpPlayers{.unfinished = 0.3}.play(random);
    }();

private slots:
    void aVendorsExportGivesTheTrueTotalsWithoutAQuestion_data() {
        QTest::addColumn<QString>("shape");
        for (const auto& shape : vendorsShapes()) QTest::newRow(qPrintable(shape.first)) << shape.first;
    }

    void aVendorsExportGivesTheTrueTotalsWithoutAQuestion() {
        QFETCH(const QString, shape);
        forAll(4, [&](Dice& dice) {
            const PlayedAttempts attempts =
                MadeUpPlayers{.players = dice.between(15, 40), .unfinished = 0.3}.play(dice);
            const PlayerImport import = importOfPlayers(vendorsShapes().at(shape)(attempts), madeUpTarget(8));
            SW_CLAIM(!import.question && import.set.isCohort && import.set.date == "2026-01-01");
            for (const auto& [level, truth] : trueTotalsOf(attempts)) {
                PlayerRecord expected = truth;
                expected.reached = truth.players;
                expected.seconds = 30;
                SW_CLAIM(import.set.levels.at(level - 1).record == expected);
            }
        });
    }

    void anyOtherIsAskedAboutOnce_data() {
        QTest::addColumn<QString>("shape");
        for (const auto& shape : ownShapes()) QTest::newRow(qPrintable(shape.first)) << shape.first;
    }

    void anyOtherIsAskedAboutOnce() {
        QFETCH(const QString, shape);
        const ShapeWriter write = ownShapes().at(shape);
        ImportTarget target = madeUpTarget(8);
        QVERIFY(importOfPlayers(write(attempts_), target).question);
        const std::optional<FigureSet> set = rightlyAnswered(write(attempts_), attempts_, {}, 4);
        QVERIFY(set);

        Random random(2);
        const PlayedAttempts nextWeek = MadeUpPlayers{.unfinished = 0.3}.play(random);
        target.manifest.imports = FigureSets({*set});
        const PlayerImport import = importOfPlayers(write(nextWeek), target);
        QVERIFY2(!import.question, qPrintable(import.question.value_or(Question()).text));
        QVERIFY(hasTheTrueRates(import.set, nextWeek));
    }

    void theWayOfSavingChangesNothing() {
        const QByteArray plain = plainEventsOf(attempts_);
        const FigureSet expected = importOfPlayers(plain, madeUpTarget(8)).set;
        QVERIFY(hasTheTrueRates(expected, attempts_));
        const qsizetype half = plain.indexOf('\n', plain.size() / 2) + 1;
        const QByteArray heading = plain.left(plain.indexOf('\n') + 1);
        for (const QByteArray& saved :
             QByteArrayList{gzipped(plain), gzipped(plain.left(half)) + gzipped(plain.mid(half)),
                            plain.left(half) + "\xEF\xBB\xBF" + heading + plain.mid(half),
                            "Our players\r\n\r\n" + QByteArray(plain).replace('\n', "\r\n").replace(',', ';'),
                            QStringEncoder(QStringEncoder::Utf16LE, QStringEncoder::Flag::WriteBom)(
                                QString(plain).replace(',', '\t'))})
            QVERIFY(importOfPlayers(saved, madeUpTarget(8)).set.levels == expected.levels);
        QVERIFY(refusalOfExport(gzipped(plain).chopped(40)).contains("cut off"));
        QVERIFY(refusalOfExport("PK\3\4 and so on").contains("ZIP archive"));
    }

    void rowsThatCrossTheReadersWindowStayWhole() {
        Random random(3);
        const PlayedAttempts attempts = MadeUpPlayers{.players = 300}.play(random);
        const QByteArray note = ",\"" + QString(700, u'é').toUtf8() + "\r\n\"\"\"";
        const QByteArray table =
            plainEventsOf(attempts, ",note", [&](const PlayedAttempt&) { return QByteArray(note); });
        QVERIFY(std::cmp_greater(table.size(), 6 << 20));
        QVERIFY(hasTheTrueRates(importOfPlayers(table, madeUpTarget(8)).set, attempts));
    }

    void aFewBadEventsAreCountedAndManyAreRefused() {
        const QByteArray sound = vendorsShapes().at("GA4")(attempts_) + "\n";
        const QByteArray bad =
            ga4Line("level_start", "stray", 1'767'225'600, {}) + "{\"event_name\": \"level_e\n" +
            ga4Line("level_end", "stray", 1'767'225'601, {{"level", 1}, {"success", "perhaps"}}) +
            ga4Line("level_start", "stray", 4'000'000'000, {{"level", 0}}) +
            ga4Line("app_open", "stray", 1'767'225'600, {});
        const PlayerImport import = importOfPlayers(bad + sound, madeUpTarget(8));
        QVERIFY(!import.question && hasTheTrueRates(import.set, attempts_));
        QCOMPARE(import.set.date, "2026-01-01");
        QCOMPARE(import.account.rowsUsed(), sound.count('\n'));
        QCOMPARE(import.account.ofRows().section("Left out: ", 1),
                 "1 not valid JSON (first: players.csv, line 2); 1 without a level (first: players.csv, line "
                 "1); 1 with an unknown outcome "
                 "(first: players.csv, line 3); 1 of other events; 1 about no level of the pack (first: "
                 "players.csv, line 4).");
        QVERIFY(import.account.ofEvents().endsWith("not used: level_end:perhaps (1), app_open (1)."));
        QVERIFY(import.account.ofColumns().section("not used", 1).contains("user_properties.level"));
        QVERIFY(refusalOfExport(sound + ga4Line("level_start", "stray", 1'767'225'600, {}).repeated(200))
                    .startsWith("200 rows name no level"));
    }

    void whatCannotGiveAWinRateIsRefused() {
        QVERIFY(refusalOfExport(QByteArray("uid,event,level\n") + QByteArray("a,win,1\n").repeated(20))
                    .contains("only of wins"));
        QVERIFY(refusalOfExport(QByteArray("uid,event,level\n") + QByteArray("a,start,1\n").repeated(20))
                    .contains("no event says that a level was won"));
        QVERIFY(refusalOfExport(plainEventsOf(attempts_), {"--arms", "gruop"}).contains("no column “gruop”"));
        QVERIFY(
            refusalOfExport("[{\"event\": \"start\", \"level\": 1},\n{\"event\" 2}]").startsWith("line 2: "));
    }

    void helpAdsAndRevenueGoToTheAttemptInWhichTheyFell() {
        const QByteArray events =
            "uid,ts,event,level,revenue,currency\n"
            "a,1800000000,ad_impression,,,\n"
            "a,1800000010,level_start,1,,\na,1800000020,level_fail,1,,\na,1800000025,continue_used,,,\n"
            "a,1800000040,level_complete,1,,\na,1800000045,ad_impression,,0.01,USD\na,1800000046,ad_reward,,,"
            "\n"
            "a,1800000050,level_start,2,,\na,1800000051,purchase,,1.99,USD\na,1800000052,purchase,,300,JPY\n"
            "a,1800000055,booster_used,,,\na,1800000060,level_fail,2,,\na,1800000070,level_start,2,,\na,"
            "1800000100,level_complete,2,,\n";
        const PlayerImport import = importOfPlayers(events, madeUpTarget(2));
        const PlayerRecord& first = import.set.levels.at(0).record;
        const PlayerRecord& second = import.set.levels.at(1).record;
        QVERIFY(first.attempts == 1 && first.helpedWins == 1 && first.continues == 1 && first.ads == 1 &&
                first.revenue == 0.01);
        QVERIFY(second.attempts == 2 && second.helpedWins == 0 && second.boosters == 1 &&
                second.revenue == 1.99 && second.seconds == 20);
        QVERIFY(import.account[LeftOut::OtherCurrency].rows == 1 &&
                import.account[LeftOut::OutsideALevel].rows == 1);
    }

    void aWindowOnALiveGameHasLossesAndNoReach() {
        // Most players were past the first level when the export began.
        PlayedAttempts window = attempts_;
        std::erase_if(window,
                      [](const PlayedAttempt& each) { return each.level <= each.player.mid(6).toInt() % 5; });
        const FigureSet set = importOfPlayers(plainEventsOf(window), madeUpTarget(8)).set;
        QVERIFY(!set.isCohort && !set.levels.at(5).record.reached);
        QCOMPARE(set.levels.at(5).record.left, trueTotalsOf(window).at(6).left);

        const auto sheetWith = [](const QByteArray& rows, const QStringList& flags = {}) {
            return importOfPlayers("level,players,attempts,wins\n" + rows, madeUpTarget(3), flags).set;
        };
        QCOMPARE(sheetWith("1,100,120,90\n2,70,90,60").levels.at(0).record.left, 30);
        QVERIFY(!sheetWith("1,100,120,90\n2,170,190,160").isCohort);
        QVERIFY(!sheetWith("1,100,120,90\n2,70,90,60", {"--funnel", "window"}).levels.at(0).record.left);
    }

    void rowsOfOnePlayerAndDayShowWhoWentOn() {
        const FigureSet set =
            importOfPlayers(
                "player_id,dt,level,num_attempts,num_success\na,2026-01-01,1,3,0\na,2026-01-02,1,2,1\n"
                "b,2026-01-01,1,4,0\na,2026-01-03,2,1,1\n",
                madeUpTarget(2))
                .set;
        QVERIFY(set.levels.at(0).record ==
                (PlayerRecord{.attempts = 9, .wins = 1, .players = 2, .left = 1, .reached = 2}));
        QVERIFY(set.firstDate == "2026-01-01" && set.date == "2026-01-03");
    }
};

SW_SUITE(ExportShapesTest);
#include "export_shapes_test.moc"
