#include "support/files/table_text.h"

#include <QBuffer>
#include <QRegularExpression>

#include "base/limits.h"
#include "json/format_error.h"

namespace sw {

namespace {

/// The one that the first lines have most of, outside quotes.
QChar separatorOf(const QString& text) {
    static const QRegularExpression quoted(R"("[^"]*")");
    const QString head = text.left(4096).remove(quoted).trimmed().section('\n', 0, 4);
    // A comma may also be a decimal mark, so it counts only where there is no other.
    return head.contains('\t') && head.count('\t') >= head.count(';')     ? '\t'
           : head.count(';') * 2 >= head.count(',') && head.contains(';') ? ';'
                                                                          : ',';
}

}  // namespace

TableReader::TableReader(QIODevice& file)
    : pieces_(file), text_(pieces_.next()), separator_(separatorOf(text_)) {
    // Excel reads a first line of this kind as the choice of separator.
    if (text_.startsWith("sep=") && text_.indexOf('\n') == 5) {
        separator_ = text_[4];
        at_ = 5;
    }
}

bool TableReader::hasMore() {
    if (at_ < text_.size()) return true;
    text_ = pieces_.next();
    at_ = 0;
    return !text_.isEmpty();
}

bool TableReader::readAnyRow(TableRow& row) {
    if (!hasMore()) return false;
    row.line = line_;
    row.cells.clear();
    const auto fail = [&](const char* cause) {
        throw FormatError("line " + std::to_string(row.line), cause);
    };
    const auto endCell = [&] {
        row.cells << QStringView(cell_).trimmed().toString();
        cell_.resize(0);
    };
    constexpr qsizetype kMostCells = 100'000;
    bool isQuoted = false;
    for (std::size_t length = 0; hasMore(); ++length) {
        if (length > kMaxFileBytes || row.cells.size() > kMostCells)
            fail(isQuoted ? "a quotation mark is never closed" : "the row is too long");
        const QChar letter = text_.at(at_++);
        line_ += letter == '\n';
        if (letter == '"' && isQuoted && hasMore() && text_.at(at_) == '"') {
            cell_ += text_.at(at_++);
        } else if (letter == '"' && (isQuoted || QStringView(cell_).trimmed().isEmpty())) {
            isQuoted = !isQuoted;
        } else if (isQuoted || (letter != separator_ && letter != '\n')) {
            cell_ += letter;
        } else if (letter == '\n') {
            break;
        } else {
            endCell();
        }
    }
    if (isQuoted) fail("a quotation mark is never closed");
    endCell();
    return true;
}

bool TableReader::read(TableRow& row) {
    while (readAnyRow(row)) {
        if (!std::ranges::all_of(std::as_const(row.cells), &QString::isEmpty)) return true;
    }
    return false;
}

Table readTable(std::string_view bytes) {
    QBuffer file;
    file.setData(QByteArrayView(bytes).toByteArray());
    file.open(QIODevice::ReadOnly);
    TableReader reader(file);
    Table table{reader.separator()};
    for (TableRow row; reader.read(row);) table.rows.push_back(row);
    return table;
}

}  // namespace sw
