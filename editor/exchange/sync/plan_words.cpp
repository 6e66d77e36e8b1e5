#include "exchange/sync/plan_words.h"

#include "base/order_merge.h"

namespace sw {

QStringList orderChangesIn(const Comparison& both, int series, const std::vector<int>& pairs) {
    std::map<int, const LevelPair*> byGame;
    for (const LevelPair& pair : both.pairs) byGame[pair.game] = &pair;
    QStringList sentences;
    Order before;
    for (const int level : both.game.series[series].levels) {
        const LevelPair& pair = *byGame.at(level);
        before.push_back(pair.key);
        if (pair.series < 0)
            sentences << both.leadOf(pair) + QString("removed from place %1 (%2).")
                                                 .arg(before.size())
                                                 .arg(both.game.levels[level].file);
    }
    Order now;
    for (const int index : pairs) now.push_back(both.pairs[index].key);
    const auto moved = movedBetween(before, now);
    const auto places = placesIn(before);
    for (std::size_t place = 0; place < now.size(); ++place) {
        const QString lead = both.leadOf(both.pairs[pairs[place]]);
        if (!places.contains(now[place])) sentences << lead + QString("added at place %1.").arg(place + 1);
        if (moved.contains(now[place]))
            sentences
                << lead + QString("moved from place %1 to %2.").arg(places.at(now[place]) + 1).arg(place + 1);
    }
    return sentences;
}

QStringList leftToTheGame(const Comparison& both) {
    QStringList sentences = both.gameChanges();
    for (QString& sentence : sentences) sentence += " The export leaves that as it is.";
    if (!sentences.empty()) sentences << "Get the changes from the game to have them in the pack.";
    const auto others = std::ranges::count_if(both.pairs, [&](const LevelPair& pair) {
        return pair.state == LevelPair::State::Foreign && pair.series >= 0 &&
               both.game.series[pair.series].isPlayed;
    });
    if (others > 0)
        sentences << QString("Levels of the game that are not in the pack were left alone: %1.").arg(others);
    return sentences;
}

}  // namespace sw
