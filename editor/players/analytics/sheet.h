#pragma once

#include "players/analytics/export_names.h"
#include "players/analytics/sheet_rows.h"

namespace sw {

/// Adds one table of totals, or of counted events, to a reading. It throws FormatError.
class Sheet {
public:
    Sheet(ExportReading& reading, ExportNames& names, const ExportLayout& layout, QString file,
          char separator)
        : reading_(reading), names_(names), layout_(layout), file_(std::move(file)), separator_(separator) {}

    void add(Columns& cells);
    /// Adds nothing if it has a question.
    std::optional<Question> finish(const Columns& cells);

private:
    /// Why the row is of no use, as far as its labels tell.
    std::optional<LeftOut> reasonToLeaveOut(const Columns& cells) const;
    /// False if the event is not used.
    bool takeCount(const Columns& cells, SheetRows::Row& row, std::string_view& path);
    void keep(const Columns& cells, SheetRows::Row row);
    /// A row about one player goes to the log, which knows who went on to the next level.
    void addToLog(const Columns& cells, const SheetRows::Row& row);
    PlayerRecord sumOf(const std::vector<const SheetRows::Row*>& rows, const Columns& cells) const;

    ExportReading& reading_;
    ExportNames& names_;
    const ExportLayout& layout_;
    QString file_;
    char separator_;
    SheetRows rows_;
    ExportTells tells_{.onlyCounts = true};
};

}  // namespace sw
