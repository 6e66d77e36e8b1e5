#pragma once

#include "players/analytics/columns.h"
#include "players/analytics/reading.h"

namespace sw {

/// Numbers the events, levels and arms that the rows of a reading name, and adds the new ones to it.
class ExportNames {
public:
    /// What one row's event is.
    struct Event {
        /// Its place among the account's events.
        int index = 0;
        /// The same for all outcomes of one event.
        std::uint8_t name = 0;
        /// GameAnalytics has the level in the event's name, as in Start:World1:Level_001.
        std::string_view path;
    };

    ExportNames(ExportReading& reading, const PlayersProfile& profile)
        : reading_(reading), profile_(profile) {}

    Event eventOf(const Columns& cells);
    static bool namesALevel(const Columns& cells, std::string_view path = {});
    /// -1 if the row names none. With `isBefore`, the one before that which it names. Throws FormatError past
    /// the limit.
    int levelOf(const Columns& cells, const QString& file, bool isFromEvents, std::string_view path = {},
                bool isBefore = false);
    /// From 1; 0 for none. Throws FormatError if a column that was named as the arms has too many values.
    int armOf(std::string_view value, const Columns& cells);
    /// Whether a column that only had an arm's heading turned out to hold something else.
    bool hasTooManyArms() const { return hasTooManyArms_; }

private:
    struct EventName {
        EventKind kind = EventKind::None;
        bool isAnswered = false;
        std::uint8_t number = 0;
        /// Places in the account, by the outcome.
        std::vector<std::pair<std::string, int>> outcomes;
    };

    std::optional<EventKind> answeredKind(const std::string& name) const;
    int addEvent(const std::string& name, const EventName& known, std::string_view outcome);

    ExportReading& reading_;
    const PlayersProfile& profile_;
    std::unordered_map<std::string, EventName> events_;
    /// By their cells as they are, and by their keys.
    std::unordered_map<std::string, int> levels_;
    std::unordered_map<std::string, int> plainLevels_;
    std::vector<std::string> arms_;
    bool hasTooManyArms_ = false;
    /// Kept, so that a look-up allocates nothing.
    std::string key_;
};

}  // namespace sw
