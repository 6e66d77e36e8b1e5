#pragma once

#include <vector>

#include <QStringList>

#include "support/files/decoding.h"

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

/// Text with commas, semicolons or tabs between its cells, as spreadsheets save it, a row at a time. It
/// throws FormatError.
class TableReader {
public:
    explicit TableReader(QIODevice& file);

    QChar separator() const { return separator_; }
    /// The next row that is not blank, with its cells trimmed. False at the end.
    bool read(TableRow& row);

private:
    /// False at the end of the file.
    bool hasMore();
    bool readAnyRow(TableRow& row);

    TextPieces pieces_;
    QString text_;
    qsizetype at_ = 0;
    int line_ = 1;
    QChar separator_;
    QString cell_;
};

/// All of its rows at once.
Table readTable(std::string_view bytes);

}  // namespace sw
