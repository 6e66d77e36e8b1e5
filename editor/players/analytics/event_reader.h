#pragma once

#include "players/analytics/export_names.h"

namespace sw {

/// Puts rows of single events into a reading's log.
class EventReader {
public:
    EventReader(ExportReading& reading, ExportNames& names) : reading_(reading), names_(names) {
        traits_.fill(-1);
    }

    /// Throws FormatError past a limit.
    void add(Columns& cells, const QString& file);
    /// For each of the log's traits, its column or null.
    std::vector<const Account::Column*> traitColumns() const;

private:
    std::uint32_t traitsOf(const Columns& cells);
    /// Nothing for revenue that cannot be counted in dollars.
    std::optional<EventAmounts> amountsOf(const Columns& cells, EventKind kind);
    void noteTime(const Columns& cells, PlayEvent& event);

    ExportReading& reading_;
    ExportNames& names_;
    /// Places among the account's columns; -1 for a trait that is free. The first is kept for a column with a
    /// mode's name.
    std::array<int, EventLog::kTraits> traits_{};
};

}  // namespace sw
