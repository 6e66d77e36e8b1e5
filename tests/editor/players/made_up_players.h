#pragma once

#include <functional>

#include <QJsonObject>

#include "players/analytics/player_import.h"
#include "support/random_levels.h"

namespace sw::test {

/// One attempt of a made-up player.
struct PlayedAttempt {
    enum class End { Won, Lost, Unfinished };

    QString player;
    int level = 1;
    /// Since 1970. It ends half a minute later.
    qint64 second = 0;
    End end = End::Won;

    bool isWon() const { return end == End::Won; }
};
using PlayedAttempts = std::vector<PlayedAttempt>;

/// Players who go through the levels, and try each until they win or leave.
struct MadeUpPlayers {
    int players = 40;
    int levels = 8;
    /// These are by the level, from 1.
    std::function<double(int)> winRate = [](int level) { return 1 - 0.05 * level; };
    std::function<double(int)> leavesAfterAWin = [](int /*level*/) { return 0.02; };
    double leavesAfterALoss = 0.05;
    /// Of the attempts that are not won.
    double unfinished = 0;
    QString prefix = "secret";
    /// 1 January 2026.
    qint64 firstSecond = 1'767'225'600;

    PlayedAttempts play(Random& random) const;
};

/// What a count by hand gives, by the level from 1.
std::map<int, PlayerRecord> trueTotalsOf(const PlayedAttempts& attempts);

/// A row each of player, time, event and level, with any further cells.
QByteArray plainEventsOf(const PlayedAttempts& attempts, const QByteArray& moreHeadings = {},
                         const std::function<QByteArray(const PlayedAttempt&)>& moreCells = {});
/// As BigQuery exports an event of GA4.
QByteArray ga4Line(const QString& name, const QString& player, qint64 second, const QJsonObject& parameters,
                   const QJsonObject& properties = {});

/// A pack that is only in memory, with the files 1.json and so on.
ImportTarget madeUpTarget(const QStringList& names, const QStringList& ids = {});
ImportTarget madeUpTarget(int levels);

/// Throws FileError.
PlayerImport importOfPlayers(const QByteArray& contents, const ImportTarget& target,
                             const QStringList& flags = {});

}  // namespace sw::test
