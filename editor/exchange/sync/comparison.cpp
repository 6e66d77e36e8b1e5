#include "exchange/sync/comparison.h"

#include "exchange/mapping/counters.h"
#include "exchange/mapping/level_changes.h"
#include "exchange/mapping/mapped_level.h"
#include "exchange/sync/series_merge.h"
#include "level/identity.h"
#include "support/files/level_file.h"

namespace sw {

namespace {

using State = LevelPair::State;

/// In place of a print that is not known, and so counts as changed.
constexpr const char* kUnknown = "?";

class Judge {
public:
    Judge(Comparison& both, const SyncChoices& choices) : both_(both), game_(both.game), choices_(choices) {
        for (const LevelPair& pair : both.pairs) {
            if (pair.pack >= 0 && pair.game >= 0) ourSeries_.insert(both.gameSeriesOf(pair));
            if (pair.agreed && pair.agreed->level.empty()) foreignSeries_.insert(both.gameSeriesOf(pair));
        }
    }

    void judge(LevelPair& pair) {
        if (pair.state == State::LeftOut) return;
        // Our own list has room only for the pack's levels.
        if (game_.isOurs() && pair.agreed && pair.agreed->level.empty()) pair.agreed.reset();
        if (!pair.agreed) inferAgreement(pair);
        if (pair.pack < 0 && isForeign(pair)) {
            pair.state = State::Foreign;
        } else if (!pair.agreed) {
            pair.state = pair.pack >= 0 ? State::PackChanged : State::GameChanged;
        } else {
            const bool byPack = hasPackChanged(pair);
            const bool byGame = hasGameChanged(pair);
            pair.state = !byGame   ? (byPack ? State::PackChanged : State::Same)
                         : !byPack ? State::GameChanged
                         : pair.pack < 0 && !both_.isInGame(pair) ? State::Foreign
                         : areEqual(pair)                         ? State::Same
                                                                  : State::Conflict;
        }
        if (pair.state == State::Conflict) settle(pair);
    }

private:
    const PackEntry& ours(const LevelPair& pair) const { return both_.pack[pair.pack]; }
    const GameEntry& theirs(const LevelPair& pair) const { return game_.levels[pair.game]; }
    bool hasRecord() const { return !both_.record.levels.empty(); }

    bool isForeign(const LevelPair& pair) const {
        const int series = both_.gameSeriesOf(pair);
        if (pair.agreed) return pair.agreed->level.empty();
        if (game_.isOurs()) return !game_.series[series].isPlayed;
        if (both_.record.isPartial &&
            std::ranges::count(both_.record.levels, theirs(pair).file, &AgreedLevel::file) == 0)
            return true;
        return !game_.series[series].isPlayed ||
               (!ourSeries_.contains(series) && (!hasRecord() || foreignSeries_.contains(series)));
    }

    bool hasPackChanged(const LevelPair& pair) const {
        if (pair.pack < 0 || !ours(pair).level) return pair.pack < 0;
        return game_.printOf(*ours(pair).level) != pair.agreed->print ||
               (game_.holdsNames && ours(pair).name != pair.agreed->name);
    }

    /// Fields that the profile does not map count only where the pack would delete them.
    bool hasGameChanged(const LevelPair& pair) const {
        if (!both_.isInGame(pair)) return true;
        const GameEntry& level = theirs(pair);
        if (level.digest == pair.agreed->digest && !pair.agreed->isAhead) return false;
        return pair.pack < 0 || !level.level || game_.printOf(*level.level) != pair.agreed->gamePrint ||
               !countAlike(level.title(), pair.agreed->title);
    }

    bool haveOneName(const LevelPair& pair) const {
        return theirs(pair).title().empty() || countAlike(theirs(pair).title(), ours(pair).name);
    }

    bool haveOneStarRule(const LevelPair& pair) const {
        const StarOverride& own = infoOf(*ours(pair).level).stars;
        const StarOverride& other = infoOf(*theirs(pair).level).stars;
        return (!own.three || !other.three || own.three == other.three) &&
               (!own.two || !other.two || own.two == other.two);
    }

    bool areEqual(const LevelPair& pair) const {
        if (pair.pack < 0 || !both_.isInGame(pair) || !ours(pair).level || !theirs(pair).level) return false;
        const bool haveOneBoard =
            game_.isOurs() ? boardTextOf(*ours(pair).level) == boardTextOf(*theirs(pair).level)
                           : lossesBetween(*ours(pair).level, *theirs(pair).level).refusals.empty();
        return haveOneBoard && haveOneName(pair) && haveOneStarRule(pair);
    }

    /// Without a record, an imported level knows the board that it came with, and our own files have the
    /// level that was exported.
    void inferAgreement(LevelPair& pair) const {
        if (pair.game < 0) return inferDeletion(pair);
        const GameEntry& level = theirs(pair);
        const int series = both_.gameSeriesOf(pair);
        const bool isAsExported = level.isAsExported();
        if (pair.pack < 0) {
            if (hasRecord() || !game_.isOurs() || isForeign(pair)) return;
            pair.agreed = both_.agreement({.file = kUnknown, .name = level.name()}, level, series);
            // If the pack has none of them, they are another pack's.
            pair.agreed->isAhead = !isAsExported || ourSeries_.empty();
            return;
        }
        // A level that is back in the pack takes up the file that it left behind.
        if (hasRecord() && !game_.series[series].isPlayed && (isAsExported || !game_.isOurs())) return;
        pair.agreed = both_.agreement(ours(pair), level, series);
        if (!ours(pair).level) return;
        const Level& own = *ours(pair).level;
        const std::optional<Origin>& origin = infoOf(own).origin;
        bool byPack = true;
        bool byGame = true;
        if (level.exported) {
            byGame = !isAsExported;
            byPack = boardTextOf(*level.exported) != boardTextOf(own) ||
                     infoOf(*level.exported).name != ours(pair).name;
        } else if (origin && level.level) {
            byGame = boardPrintOf(*level.level) != origin->board;
            byPack = boardPrintOf(own) != origin->board;
            const std::optional<int> limit = infoOf(*level.level).moveLimit;
            // Nothing tells who changed these.
            if (!byGame && !byPack &&
                (!haveOneName(pair) || !haveOneStarRule(pair) || (limit && limit != infoOf(own).moveLimit)))
                byGame = byPack = true;
        }
        const bool isMadeUp =
            level.title().empty() &&
            (!origin ||
             ours(pair).name.starts_with(fileNameOf(QString::fromStdString(origin->file)).toStdString()));
        if (!isMadeUp && (level.title().empty() || !haveOneName(pair)) && (byPack || !byGame))
            pair.agreed->name = kUnknown;
        if (byPack) pair.agreed->print = pair.agreed->fingerprint = kUnknown;
        if (byGame) pair.agreed->gamePrint = kUnknown;
        pair.agreed->isAhead = byGame;
    }

    /// A level that came from one of this game's series, and is no copy of another that did.
    void inferDeletion(LevelPair& pair) const {
        const Level* own = ours(pair).level.get();
        if (hasRecord() || game_.isOurs() || !own || !infoOf(*own).origin) return;
        const Origin& origin = *infoOf(*own).origin;
        const auto patternOf = [](const QString& file) {
            return Counted::in(file) ? Counted::in(file)->pattern() : file;
        };
        bool isOfThisGame = false;
        for (const LevelPair& other : both_.pairs) {
            const Level* level = other.pack >= 0 && other.game >= 0 ? ours(other).level.get() : nullptr;
            if (!level || !infoOf(*level).origin) continue;
            const Origin& sibling = *infoOf(*level).origin;
            if (sibling.file == origin.file && sibling.entry == origin.entry) return;
            isOfThisGame |= patternOf(QString::fromStdString(sibling.file)) ==
                            patternOf(QString::fromStdString(origin.file));
        }
        if (!isOfThisGame) return;
        pair.agreed = both_.agreement(
            ours(pair), {.file = QString::fromStdString(origin.file), .entry = origin.entry}, -1);
        pair.agreed->series = kUnknown;
        if (boardPrintOf(*own) != origin.board) pair.agreed->print = kUnknown;
    }

    QString causeOf(const LevelPair& pair) const {
        if (!both_.isInGame(pair)) return "the pack changed it, and the game deleted it.";
        const QString file = " (" + theirs(pair).file + ").";
        if (pair.pack >= 0) return "the pack and the game both changed it" + file;
        return pair.agreed->level == kUnknown ? "the game has it, and this pack does not" + file
                                              : "the pack deleted it, and the game changed it" + file;
    }

    /// The side that loses is taken not to have changed the level.
    void settle(LevelPair& pair) {
        SyncConflict conflict{pair.key, both_.leadOf(pair) + causeOf(pair), {}, {}, choices_.of(pair.key)};
        if (pair.pack >= 0) conflict.pack = {ours(pair).level, {QString::fromStdString(ours(pair).name)}};
        if (both_.isInGame(pair))
            conflict.game = {theirs(pair).level, {QString::fromStdString(theirs(pair).name())}};
        both_.conflicts.push_back(conflict);
        if (!conflict.choice) return;
        const bool packWins = conflict.choice == Winner::Pack;
        pair.state = packWins ? State::PackChanged : State::GameChanged;
        if (packWins ? !both_.isInGame(pair) : pair.pack < 0) return pair.agreed.reset();
        AgreedLevel& agreed = *pair.agreed;
        if (packWins) {
            const GameEntry& level = theirs(pair);
            if (!countAlike(level.title(), agreed.title)) agreed.name = kUnknown;
            agreed.digest = level.digest;
            agreed.title = level.title();
            agreed.gamePrint = level.level ? game_.printOf(*level.level) : "";
            agreed.isAhead = false;
        } else {
            if (ours(pair).name != agreed.name) agreed.title = kUnknown;
            agreed.name = ours(pair).name;
            if (ours(pair).level) agreed.print = game_.printOf(*ours(pair).level);
        }
    }

    Comparison& both_;
    const GameSide& game_;
    const SyncChoices& choices_;
    std::set<int> ourSeries_;
    std::set<int> foreignSeries_;
};

}  // namespace

Comparison Comparison::of(std::vector<PackEntry> pack, GameSide game, const std::vector<SyncRecord>& records,
                          const SyncChoices& choices, bool isOneLevel) {
    Comparison both{std::move(pack), std::move(game)};
    both.record = recordFor(both.game, records);
    both.record.isPartial |= isOneLevel;
    both.pairs = pairLevels(both.pack, both.game, both.record);
    both.seriesByLevel.resize(both.game.levels.size());
    for (int series = 0; series < std::ssize(both.game.series); ++series) {
        for (const int level : both.game.series[series].levels) both.seriesByLevel[level] = series;
    }
    const auto recorded =
        std::ranges::count_if(both.pairs, [](const LevelPair& pair) { return pair.agreed.has_value(); });
    Judge judge(both, choices);
    for (LevelPair& pair : both.pairs) judge.judge(pair);
    mergeSeries(both, static_cast<int>(recorded), choices);
    return both;
}

bool Comparison::isInGame(const LevelPair& pair) const {
    return pair.game >= 0 &&
           (game.series[gameSeriesOf(pair)].isPlayed || !pair.agreed || pair.agreed->series.empty());
}

QString Comparison::nameOf(const LevelPair& pair) const {
    return QString::fromStdString(pair.pack >= 0 ? pack[pair.pack].name
                                  : pair.agreed && !pair.agreed->name.empty()
                                      ? pair.agreed->name
                                      : game.levels[pair.game].name());
}

QString Comparison::leadOf(const LevelPair& pair) const {
    return (pair.pack >= 0 ? "Level " + QString::fromStdString(pack[pair.pack].label) + ", “" : "“") +
           nameOf(pair) + "”: ";
}

QStringList Comparison::gameChanges() const {
    QStringList sentences;
    for (const LevelPair& pair : pairs) {
        if (pair.state != State::GameChanged) continue;
        const GameEntry* level = isInGame(pair) ? &game.levels[pair.game] : nullptr;
        const LevelChanges changes = level && level->level && pair.pack >= 0 && pack[pair.pack].level
                                         ? boardChangesBetween(*pack[pair.pack].level, *level->level)
                                         : LevelChanges();
        sentences << leadOf(pair) +
                         (!level          ? "the game deleted it."
                          : !level->level ? "the game changed it, and its file there cannot be read."
                          : pair.pack < 0 ? "the game added it (" + level->file + ")."
                          : changes.empty()
                              ? "the game changed its name, par, stars or limit (" + level->file + ")."
                              : "the game changed it: " + QString::fromStdString(summaryOf(changes)));
    }
    for (std::size_t series = 0; series < orders.size(); ++series) {
        if (orders[series].hasGameMoves)
            sentences << "The game moved levels in " + game.series[series].name + ".";
    }
    return sentences;
}

SyncRecord Comparison::recordAfterExport(const std::map<int, GameEntry>& now,
                                         const std::set<int>& written) const {
    SyncRecord after = record;
    after.isPartial = false;
    // In the pack's order, which the game now has but for its own changes.
    std::multimap<std::size_t, AgreedLevel> levels;
    for (int index = 0; index < std::ssize(pairs); ++index) {
        const LevelPair& pair = pairs[index];
        const std::size_t place = pair.pack >= 0 ? pair.pack : pack.size();
        const auto there = now.find(index);
        if (written.contains(index)) {
            levels.emplace(place, agreement(pack[pair.pack], there->second, pair.series));
        } else if (pair.state == State::Foreign) {
            if (there != now.end() && game.series[pair.series].isPlayed)
                levels.emplace(place, agreement({}, there->second, pair.series));
        } else if (pair.agreed && pair.state == State::LeftOut) {
            levels.emplace(place, *pair.agreed);
        } else if (pair.agreed && pair.pack >= 0) {
            levels.emplace(place,
                           stillAgreed(pair, there != now.end() ? there->second : GameEntry(), pair.series));
        }
    }
    after.levels.clear();
    for (auto& [place, level] : levels) after.levels.push_back(std::move(level));
    return after;
}

AgreedLevel Comparison::agreement(const PackEntry& ours, const GameEntry& theirs, int series) const {
    return {
        .level = ours.file,
        .id = ours.level ? infoOf(*ours.level).id : "",
        .name = ours.name,
        .chapter = ours.chapter,
        .print = ours.level ? game.printOf(*ours.level) : "",
        .file = theirs.file,
        .entry = theirs.entry,
        .guid = theirs.guid,
        .series = series >= 0 && game.series[series].isPlayed ? game.series[series].name.toStdString() : "",
        .digest = theirs.digest,
        .title = theirs.title(),
        .gamePrint = theirs.level ? game.printOf(*theirs.level) : "",
        .fingerprint = ours.level ? fingerprintOf(*ours.level) : "",
        .par =
            theirs.level && infoOf(*theirs.level).origin ? infoOf(*theirs.level).origin->par.value_or(0) : 0};
}

AgreedLevel Comparison::stillAgreed(const LevelPair& pair, const GameEntry& theirs, int series) const {
    AgreedLevel level = *pair.agreed;
    if (pair.pack >= 0) level.level = pack[pair.pack].file;
    level.file = theirs.file;
    level.entry = theirs.entry;
    if (theirs.file.isEmpty()) return level;
    level.isAhead |= pair.game >= 0 && game.levels[pair.game].digest != level.digest;
    level.guid = theirs.guid;
    level.digest = theirs.digest;
    if (series >= 0 && game.series[series].isPlayed) level.series = game.series[series].name.toStdString();
    return level;
}

}  // namespace sw
