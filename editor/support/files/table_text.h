#pragma once

#include <deque>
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
    explicit TableReader(TextWindow& text);

    char separator() const { return separator_; }
    /// Goes to the next row that is not blank. False at the end.
    bool read();
    /// Trimmed. They hold until the next row is read.
    const std::vector<std::string_view>& cells() const { return cells_; }
    int line() const { return line_; }
    /// Up to so many of the rows that `read` will give.
    std::vector<TableRow> peek(int rows);

private:
    /// Takes the first row of the text into the cells. Returns its length; 0 if the text stops within it.
    std::size_t split(std::string_view text);
    std::size_t takeQuoted(std::string_view text, std::size_t at);
    bool isBlank() const;

    TextWindow& text_;
    char separator_;
    int line_ = 1;
    std::vector<std::string_view> cells_;
    /// The cells that had quotes. A deque, so that adding one moves none.
    std::deque<std::string> unquoted_;
    std::size_t unquotedCount_ = 0;
};

/// All of its rows at once.
Table readTable(std::string_view bytes);

}  // namespace sw
