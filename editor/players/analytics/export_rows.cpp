#include "players/analytics/export_rows.h"

#include <cerrno>
#include <cstring>
#include <zlib.h>

#include <QFile>
#include <QRegularExpression>

#include "json/format_error.h"
#include "players/analytics/roles.h"
#include "support/files/file_error.h"

namespace sw {
namespace {

constexpr std::string_view kByteOrderMark = "\xEF\xBB\xBF";

/// Or parameters in JSON; no heading is either.
bool isAFigure(const QString& cell) {
    static const QRegularExpression figure(R"(^-?[\d.,]*\d|^\[?\{")");
    return cell.contains(figure);
}

qsizetype filledWidthOf(const TableRow& row) {
    qsizetype width = row.cells.size();
    while (width > 0 && row.cells[width - 1].isEmpty()) --width;
    return width;
}

/// The first full row with known headings, or else the one with the most, or else the first that is as wide
/// as the table. Nothing if the figures begin at once.
std::optional<std::size_t> headingRowAmong(const std::vector<TableRow>& rows) {
    constexpr std::size_t kMostTitleRows = 20;
    const auto isKnown = [](const QString& cell) {
        return guessRoleInTotals(cell).role != ColumnRole::None ||
               guessRoleInEvents(cell).role != ColumnRole::None;
    };
    // Of the last rows, which are past any title.
    qsizetype width = filledWidthOf(rows.back());
    for (const TableRow& row : std::span(rows).last((rows.size() + 1) / 2))
        width = std::min(width, filledWidthOf(row));
    std::optional<std::size_t> best;
    qsizetype mostKnown = 1;
    for (std::size_t index = 0; index < std::min(rows.size(), kMostTitleRows); ++index) {
        const QStringList& cells = rows[index].cells;
        if (cells.front().startsWith("# ")) continue;
        const qsizetype known = std::ranges::count_if(cells, isKnown);
        const bool isWide = filledWidthOf(rows[index]) >= width;
        if (isWide && std::ranges::any_of(cells, isAFigure) && (best || known < 2)) {
            if (best || (cells.size() > 2 && isAFigure(cells[1]) && isAFigure(cells[2]))) break;
            continue;
        }
        if (known > mostKnown || (!best && isWide)) best = index;
        // The rows below may hold as many known words, as the names of parameters.
        if (best == index && isWide && known > 1) break;
        mostKnown = std::max(mostKnown, known);
    }
    return best;
}

/// The length of what opens a list of rows, such as `{"data": [`; 0 if none does.
std::size_t listOpeningIn(std::string_view text) {
    static const QRegularExpression opening(
        R"re(\A\s*(\{\s*"(data|events|rows|records|results)"\s*:\s*)?\[(?=\s*[{\]]))re");
    return opening.match(QString::fromLatin1(QByteArrayView(text.substr(0, 256)))).capturedLength();
}

}  // namespace

ExportRows::ExportRows(const QString& path)
    : file_(gzopen(QFile::encodeName(path).constData(), "rb"), gzclose),
      text_([this](char* buffer, qint64 most) { return unpack(buffer, most); }) {
    if (!file_) throw FileError(path, "cannot be read: " + QString::fromLocal8Bit(std::strerror(errno)));
    constexpr unsigned kBufferBytes = 1 << 17;
    gzbuffer(file_.get(), kBufferBytes);
    const std::string_view start = text_.ahead();
    const std::size_t first = start.find_first_not_of(" \t\n");
    if (first == std::string_view::npos) throw FormatError("", "the file is empty");
    if (start[first] != '{' && listOpeningIn(start) == 0) readHeadings();
}

qint64 ExportRows::unpack(char* buffer, qint64 most) {
    const int size = gzread(file_.get(), buffer, static_cast<unsigned>(most));
    int error = Z_OK;
    gzerror(file_.get(), &error);
    if (error == Z_ERRNO) throw FormatError("", std::string("cannot be read: ") + std::strerror(errno));
    if (size < 0 || error != Z_OK)
        throw FormatError("", "the gzipped file is cut off or damaged; download it again");
    const std::string_view start(buffer, unpackedBytes_ == 0 ? size : 0);
    if (start.starts_with("PK\3\4") || start.starts_with("\xD0\xCF\x11\xE0"))
        throw FormatError("", "this is a ZIP archive or a workbook; unpack it, or save the sheet as CSV");
    if (start.starts_with("PAR1\x15") || start.starts_with("Obj\1"))
        throw FormatError("", "Parquet and Avro cannot be read; export JSON or CSV");
    unpackedBytes_ += size;
    crc_ = static_cast<std::uint32_t>(crc32(crc_, reinterpret_cast<const Bytef*>(buffer), size));
    return size;
}

qint64 ExportRows::bytesRead() const {
    return gzoffset(file_.get());
}

void ExportRows::readHeadings() {
    constexpr int kRowsToLookAt = 60;
    const std::vector<TableRow> rows = table_.emplace(text_).peek(kRowsToLookAt);
    if (rows.empty() && !table_->read()) throw FormatError("", "the file is empty");
    const std::optional<std::size_t> found = rows.empty() ? std::nullopt : headingRowAmong(rows);
    QStringList headings = found ? rows[*found].cells : QStringList{"level", "attempts", "wins", "moves"};
    if (!found && (rows.empty() || filledWidthOf(rows.front()) < 3 || filledWidthOf(rows.front()) > 4))
        throw FormatError("line 1", "expected a row of headings, such as level, attempts and wins");
    for (std::size_t row = 0; found && row <= *found; ++row) {
        if (row < *found) title_ += rows[row].cells.join(' ') + '\n';
        table_->read();
    }
    for (const QString& heading : std::as_const(headings)) {
        headings_.push_back(heading.toStdString());
        // Each column is a field of its own, by its place.
        QString name = heading.isEmpty() ? QString("Column %1").arg(headings_.size()) : heading.simplified();
        for (int copy = 2; fields_.names().contains(name); ++copy)
            name = QString("%1 (%2)").arg(heading.simplified(), QString::number(copy));
        if (fields_.childOf(Fields::kTop, name.toStdString()) == Fields::kNone)
            throw FormatError("line 1", "the table has too many columns");
    }
    findParameterColumns(headings);
}

void ExportRows::findParameterColumns(const QStringList& headings) {
    static const QRegularExpression typed(
        R"(^(?:(\w+?)[._])??(?:value[._])?(?:string|int|float|double)_value$)");
    std::vector<ParameterColumn> columns(headings.size());
    bool hasAny = false;
    for (qsizetype column = 0; column < headings.size(); ++column) {
        const QRegularExpressionMatch match = typed.match(headings[column]);
        if (!match.hasMatch()) continue;
        const QString list = match.captured(1);
        qsizetype key = std::max(headings.indexOf(list + ".key"), headings.indexOf(list + "_key"));
        if (key < 0) key = headings.indexOf("key");
        if (key < 0) continue;
        const int parent =
            fields_.childOf(Fields::kTop, list.contains("user") ? "user_properties" : "event_params");
        columns[column] = columns[key] = {static_cast<int>(key), parent};
        hasAny = true;
    }
    if (hasAny) parameters_ = std::move(columns);
}

bool ExportRows::readTableRow() {
    // Exports that were joined end to end repeat their headings.
    const auto isHeading = [](std::string_view cell, const std::string& heading) {
        return cell == heading ||
               (cell.starts_with(kByteOrderMark) && cell.substr(kByteOrderMark.size()) == heading);
    };
    while (table_->read()) {
        if (!std::ranges::equal(table_->cells(), headings_, isHeading)) return true;
    }
    return false;
}

bool ExportRows::read(ExportRow& row) {
    if (!table_) return readObject(row);
    if (!parameters_.empty()) return readJoinedRows(row);
    if (!readTableRow()) return false;
    row.clear(table_->line());
    for (int column = 0; const std::string_view cell : table_->cells()) {
        if (column < std::ssize(headings_)) {
            json_.addCell(cell, column++, row);
        } else {
            row.hasSurplusCells |= !cell.empty();
        }
    }
    return true;
}

/// The event's own cells are repeated or left blank, and each of its parameters comes once.
bool ExportRows::continuesTheEvent(const ExportRow& row) {
    const std::vector<std::string_view>& cells = table_->cells();
    for (int column = 0; column < std::min(std::ssize(cells), std::ssize(parameters_)); ++column) {
        const auto [key, parent] = parameters_[column];
        if (cells[column].empty() || cells[column] == "null" || (key >= 0 && key != column)) continue;
        if (key >= 0 && fields_.names()[parent] != "event_params") continue;
        const int field = key < 0 ? column : fields_.childOf(parent, cells[column]);
        const auto known = std::ranges::find(row.cells(), field, &ExportRow::Cell::field);
        if (key >= 0 ? known != row.cells().end()
                     : known == row.cells().end() || known->text != cells[column])
            return false;
    }
    return true;
}

bool ExportRows::readJoinedRows(ExportRow& row) {
    if (!isRowWaiting_ && !readTableRow()) return false;
    row.clear(table_->line());
    for (bool isFirst = true; isFirst || (isRowWaiting_ && continuesTheEvent(row)); isFirst = false) {
        const std::vector<std::string_view>& cells = table_->cells();
        for (int column = 0; column < std::min(std::ssize(cells), std::ssize(parameters_)); ++column) {
            const auto [key, parent] = parameters_[column];
            if (key < 0 && isFirst) row.add(column, row.keep(cells[column]));
            if (key >= 0 && key != column && key < std::ssize(cells) && !cells[key].empty())
                row.add(fields_.childOf(parent, cells[key]), row.keep(cells[column]));
        }
        isRowWaiting_ = readTableRow();
    }
    return true;
}

bool ExportRows::readObject(ExportRow& row) {
    for (std::string_view text = text_.ahead(); !text.empty(); text = text_.ahead()) {
        const std::size_t gap = std::min(text.find_first_not_of(" \t\n,"), text.size());
        const bool mayOpenAList =
            !isInAList_ && gap == 0 && (fields_.names().empty() || text.front() == '[' || hasHadAList_);
        if (const std::size_t opening = mayOpenAList ? listOpeningIn(text) : 0; gap + opening > 0) {
            isInAList_ |= opening > 0;
            hasHadAList_ |= opening > 0;
            text_.skip(gap + opening);
        } else if (text.starts_with(kByteOrderMark)) {
            text_.skip(kByteOrderMark.size());
        } else if (hasHadAList_ && (!isInAList_ || text.front() == ']')) {
            // What follows a list belongs to the object around it.
            isInAList_ = false;
            text_.skip(1);
        } else {
            row.clear(text_.line());
            const JsonCells::Result result = text.front() == '{'
                                                 ? json_.add(text, Fields::kTop, row)
                                                 : JsonCells::Result{0, "Expected an object."};
            row.fault = result.fault;
            // A line can be left out, but nothing tells where a list's next entry begins.
            if (row.fault && isInAList_) {
                text_.skip(result.length);
                throw FormatError("line " + std::to_string(text_.line()), row.fault);
            }
            text_.skip(row.fault ? std::min(text.find('\n'), text.size()) : result.length);
            return true;
        }
    }
    if (isInAList_) throw FormatError("line " + std::to_string(text_.line()), "the list is cut off");
    return false;
}

}  // namespace sw
