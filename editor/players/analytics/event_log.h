#pragma once

#include <deque>

#include <QHash>

#include "players/analytics/account.h"
#include "players/analytics/visit.h"

namespace sw {

/// A level's figures, and those of each arm of an A/B test by its number from 1.
struct LevelTotals {
    PlayerRecord all;
    std::map<int, PlayerRecord> arms;
};

/// Where the levels that an export names stand in the game.
struct LevelPlaces {
    /// For each that it names, the game's level; -1 for none.
    std::vector<int> levels;
    /// For each of the game's: the one after it and the first of its track; -1 for none.
    std::vector<int> next;
    std::vector<int> first;
};

/// The events of any number of exports, in any order. It keeps only hashes of the players' ids.
class EventLog {
public:
    static constexpr std::size_t kMostEvents = 20'000'000;
    static constexpr int kMostArms = 12;
    static constexpr int kTraits = 8;
    /// The name of the endings that a row of totals adds to its starts.
    static constexpr std::uint8_t kPartOfARow = 255;

    EventLog() : armOf_(kMostArms + 1), amounts_(1) {}

    /// Events without an id go to one stand-in for each arm. An arm is from 1; 0 for none.
    int playerOf(std::string_view id, int arm);
    static bool isOnePlayer(int player) { return player > kMostArms; }
    /// False if there is no room for it.
    bool add(PlayEvent event, const EventAmounts& amounts);
    /// Frees those four bits of every event for another column.
    void clearTrait(int trait);

    /// Puts each player's events in order, drops repeats and those of other modes, and gives an event without
    /// a level that of the attempt in which it fell. `rows` counts those that are left, by level.
    void finish(Account& account, std::vector<qint64>& rows);

    /// Throws FormatError.
    std::vector<LevelTotals> totalsFor(const LevelPlaces& places) const;
    const std::deque<PlayEvent>& events() const { return events_; }
    int playersInSeveralArms() const;

    ExportTells tells;

private:
    static constexpr std::int8_t kSeveralArms = -1;

    int armOf(int player) const { return isOnePlayer(player) ? std::max<int>(0, armOf_[player]) : player; }

    /// In blocks, so that growing never needs twice the memory.
    std::deque<PlayEvent> events_;
    QHash<std::size_t, int> players_;
    std::vector<std::int8_t> armOf_;
    std::deque<EventAmounts> amounts_;
};

}  // namespace sw
