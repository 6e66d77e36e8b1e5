#include <QJsonArray>
#include <QJsonDocument>

#include "../scratch.h"
#include "support/shared_files.h"
#include "support/suite.h"

using namespace sw;
using namespace sw::test;

class SharedGamesTest : public QObject {
    Q_OBJECT

private slots:
    void initTestCase() {
        if (!hasSharedFiles()) QSKIP("../shared is absent");
    }

    void everyHexGameGivesItsEvents() {
        const Scratch scratch;
        for (const QJsonObject& row : sharedRows("hex-games.jsonl") + sharedRows("format2-hex.jsonl")) {
            const QString file = scratch.write("game.json", QJsonDocument(row["level"].toObject()).toJson());
            const Outcome outcome = runProgram(
                "stackwright-cli",
                {"replay", file, "--json", "--moves", QJsonDocument(row["moves"].toArray()).toJson()});
            QCOMPARE(outcome.exit, 0);
            for (const QString key : {"status", "cleared", "tray", "cells", "events"})
                QCOMPARE(outcome.lines().value(0)[key], row["expect"][key]);
        }
    }

    void theWebAssemblyGivesTheSameEvents() {
        QCOMPARE(wasmDifferenceOn(sharedRows("hex-games.jsonl") + sharedRows("format2-hex.jsonl") +
                                  sharedRows("format2-sort.jsonl")),
                 "");
    }

    void format2SortGamesGiveTheirAnswers() {
        const Scratch scratch;
        for (const QJsonObject& row : sharedRows("format2-sort.jsonl")) {
            const QString file = scratch.write("game.json", QJsonDocument(row["level"].toObject()).toJson());
            const Outcome outcome = runProgram(
                "stackwright-cli",
                {"replay", file, "--json", "--moves", QJsonDocument(row["moves"].toArray()).toJson()});
            QCOMPARE(outcome.exit, 0);
            const QJsonObject answer = outcome.lines().value(0);
            QCOMPARE(answer["legalMoves"], row["legalMoves"]);
            QCOMPARE(answer["status"], row["expect"]["status"]);
            QJsonArray items;
            for (const QJsonValue container : answer["containers"].toArray()) items << container["items"];
            QCOMPARE(QJsonValue(items), row["expect"]["items"]);
        }
    }
};

SW_SUITE(SharedGamesTest);
#include "../playtests.h"
#include "shared_games_test.moc"
