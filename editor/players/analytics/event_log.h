#pragma once

#include <deque>

#include "players/analytics/figures.h"

namespace sw {

/// Starts and ends of attempts, from any number of exports, in any order. An event that comes twice counts
/// once. It keeps only hashes of the players' ids.
class EventLog {
public:
    static constexpr std::size_t kMostEvents = 20'000'000;

    explicit EventLog(FigureList& figures) : figures_(figures) {}

    /// Leaves out events of other kinds. Throws FormatError.
    void add(const PlayersFile& file, const RowCells& cells);
    /// Adds the totals to the figures.
    void finish();

private:
    enum class Kind : std::uint8_t { Other, Start, Win, Loss, End };

    struct Event {
        /// 0 if the export does not say.
        std::uint64_t player = 0;
        /// It only orders the events, and tells them apart.
        std::uint64_t time = 0;
        int level = 0;
        std::uint16_t moves = 0;
        Kind kind = Kind::Other;

        auto order() const { return std::tie(level, player, time, kind); }
    };

    Kind kindOf(const QString& name);
    static Kind outcomeIn(const RowCells& cells);

    FigureList& figures_;
    /// In blocks, so that growing never needs twice the memory.
    std::deque<Event> events_;
    QHash<QString, Kind> kinds_;
};

}  // namespace sw
