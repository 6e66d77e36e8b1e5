#include "made_up_players.h"

#include <QJsonArray>
#include <QJsonDocument>

#include "../scratch.h"

namespace sw::test {

PlayedAttempts MadeUpPlayers::play(Random& random) const {
    using enum PlayedAttempt::End;
    PlayedAttempts attempts;
    for (int player = 0; player < players; ++player) {
        qint64 second = firstSecond + 7 * player;
        for (int level = 1; level <= levels;) {
            const bool isWon = random.share() < winRate(level);
            const bool isUnfinished = random.share() < unfinished;
            attempts.push_back({prefix + QString::number(player), level, second += 100,
                                isWon          ? Won
                                : isUnfinished ? Unfinished
                                               : Lost});
            if (random.share() < (isWon ? leavesAfterAWin(level) : leavesAfterALoss)) break;
            level += isWon;
        }
    }
    return attempts;
}

std::map<int, PlayerRecord> trueTotalsOf(const PlayedAttempts& attempts) {
    std::map<int, PlayerRecord> totals;
    std::map<int, QSet<QString>> players;
    for (const PlayedAttempt& attempt : attempts) {
        PlayerRecord& record = totals[attempt.level];
        const bool isFirst = !players[attempt.level].contains(attempt.player);
        players[attempt.level] << attempt.player;
        ++record.attempts;
        record.wins += attempt.isWon();
        record.players = record.players.value_or(0) + isFirst;
        record.firstWins = record.firstWins.value_or(0) + (isFirst && attempt.isWon());
        record.unfinished = record.unfinished.value_or(0) + (attempt.end == PlayedAttempt::End::Unfinished);
    }
    for (auto& [level, record] : totals) {
        if (players.contains(level + 1))
            record.left = static_cast<int>((players[level] - players[level + 1]).size());
    }
    return totals;
}

QByteArray plainEventsOf(const PlayedAttempts& attempts, const QByteArray& moreHeadings,
                         const std::function<QByteArray(const PlayedAttempt&)>& moreCells) {
    QByteArray text = "user_id,timestamp,event_name,level" + moreHeadings + "\n";
    for (const PlayedAttempt& each : attempts) {
        const auto add = [&](const char* name, qint64 second) {
            text += QString("%1,%2,%3,%4").arg(each.player).arg(second).arg(name).arg(each.level).toUtf8() +
                    (moreCells ? moreCells(each) : "") + "\n";
        };
        add("level_start", each.second);
        if (each.end != PlayedAttempt::End::Unfinished)
            add(each.isWon() ? "level_complete" : "level_fail", each.second + 30);
    }
    return text;
}

QByteArray ga4Line(const QString& name, const QString& player, qint64 second, const QJsonObject& parameters,
                   const QJsonObject& properties) {
    const auto pairsOf = [](const QJsonObject& values) {
        QJsonArray pairs;
        for (auto value = values.begin(); value != values.end(); ++value)
            pairs << QJsonObject{{"key", value.key()},
                                 {"value", QJsonObject{{value->isString() ? "string_value" : "int_value",
                                                        value->toVariant().toString()},
                                                       {"float_value", QJsonValue()}}}};
        return pairs;
    };
    return QJsonDocument(QJsonObject{{"event_name", name},
                                     {"event_timestamp", QString::number(second * 1'000'000)},
                                     {"user_pseudo_id", player},
                                     {"device", QJsonObject{{"category", "mobile"}}},
                                     {"event_params", pairsOf(parameters)},
                                     {"user_properties", pairsOf(properties)}})
               .toJson(QJsonDocument::Compact) +
           "\n";
}

ImportTarget madeUpTarget(const QStringList& names, const QStringList& ids) {
    ImportTarget target;
    for (int level = 0; level < names.size(); ++level) {
        const auto summary = std::make_shared<LevelSummary>();
        summary->name = names[level];
        summary->id = ids.value(level).toStdString();
        summary->fingerprint = "version of " + std::to_string(level);
        summary->gameFile = QString("Assets/Stage %1.asset").arg(7 + level);
        target.summaries.push_back(summary);
        target.manifest.levels.push_back(std::to_string(level + 1) + ".json");
        target.sources.push_back({});
    }
    return target;
}

ImportTarget madeUpTarget(int levels) {
    QStringList names;
    while (names.size() < levels) names << QString("Level %1").arg(names.size() + 1);
    return madeUpTarget(names);
}

PlayerImport importOfPlayers(const QByteArray& contents, const ImportTarget& target,
                             const QStringList& flags) {
    PlayersAnswers answers;
    answers.take(flags);
    return {readExports({Scratch().write("players.csv", contents)}, answers, target.manifest.imports),
            answers, target};
}

}  // namespace sw::test
