#pragma once

#include <vector>

#include <QStringList>

namespace sw {

/// A row of a spreadsheet.
struct TableRow {
    /// Where it starts in the file, from 1.
    int line = 0;
    QStringList cells;
};

struct Table {
    QChar separator;
    /// Without those that are blank. Cells are trimmed.
    std::vector<TableRow> rows;
};

/// Text with commas, semicolons or tabs between its cells, as spreadsheets save it. Throws FormatError.
Table readTable(std::string_view bytes);

}  // namespace sw
