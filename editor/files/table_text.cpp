#include "files/table_text.h"

#include <QRegularExpression>

#include "files/decoding.h"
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

Table readTable(std::string_view bytes) {
    QString text = textOf(bytes) + '\n';
    Table table{separatorOf(text)};
    // Excel reads a first line of this kind as the choice of separator.
    if (text.startsWith("sep=") && text.indexOf('\n') == 5) {
        table.separator = text[4];
        text.remove(0, 5);
    }
    TableRow row{1};
    QString cell;
    bool isQuoted = false;
    int line = 1;
    for (qsizetype at = 0; at < text.size(); ++at) {
        const QChar letter = text[at];
        line += letter == '\n';
        if (letter == '"' && isQuoted && text[at + 1] == '"') {
            cell += text[++at];
        } else if (letter == '"' && (isQuoted || cell.trimmed().isEmpty())) {
            isQuoted = !isQuoted;
        } else if (isQuoted || (letter != table.separator && letter != '\n')) {
            cell += letter;
        } else {
            row.cells << std::exchange(cell, {}).trimmed();
            if (letter != '\n') continue;
            if (row.cells.count(QString()) < row.cells.size()) table.rows.push_back(row);
            row = {line};
        }
    }
    if (isQuoted) throw FormatError("line " + std::to_string(row.line), "a quotation mark is never closed");
    return table;
}

}  // namespace sw
