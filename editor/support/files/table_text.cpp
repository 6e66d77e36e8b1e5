#include "support/files/table_text.h"

#include <QRegularExpression>

#include "json/format_error.h"

namespace sw {

namespace {

/// The one that the first lines have most of, outside quotes.
char separatorOf(std::string_view text) {
    static const QRegularExpression ignored(R"("[^"]*"|^# .*\n)", QRegularExpression::MultilineOption);
    const QString head =
        QString::fromUtf8(text.substr(0, 4096)).remove(ignored).trimmed().section('\n', 0, 4);
    // A comma may also be a decimal mark, so it counts only where there is no other.
    const bool hasTabs = head.count('\t') > (head.contains(',') ? 1 : 0);
    return hasTabs && head.count('\t') >= head.count(';')                 ? '\t'
           : head.count(';') * 2 >= head.count(',') && head.contains(';') ? ';'
                                                                          : ',';
}

std::string_view withoutSpaces(std::string_view text) {
    const auto isPlain = [](char letter) { return letter > ' ' && letter < 127; };
    if (text.empty() || (isPlain(text.front()) && isPlain(text.back()))) return text;
    // Unicode has more spaces than ASCII, such as the one that does not break.
    const QByteArray kept = QString::fromUtf8(text).trimmed().toUtf8();
    const std::size_t start = text.find(std::string_view(kept.constData(), kept.size()));
    return start == std::string_view::npos ? text : text.substr(start, kept.size());
}

TableRow rowOf(int line, const std::vector<std::string_view>& cells) {
    TableRow row{line};
    for (const std::string_view cell : cells) row.cells << QString::fromUtf8(cell);
    return row;
}

}  // namespace

TableReader::TableReader(TextWindow& text) : text_(text), separator_(separatorOf(text.ahead())) {
    // Excel reads a first line of this kind as the choice of separator.
    if (const std::string_view start = text.ahead(); start.starts_with("sep=") && start.find('\n') == 5) {
        separator_ = start[4];
        text.skip(5);
    }
}

std::size_t TableReader::takeQuoted(std::string_view text, std::size_t at) {
    if (unquotedCount_ == unquoted_.size()) unquoted_.emplace_back();
    std::string& cell = unquoted_[unquotedCount_++];
    cell.clear();
    for (bool isQuoted = true; isQuoted;) {
        const std::size_t quote = text.find('"', at + 1);
        if (quote == std::string_view::npos) return quote;
        cell.append(text.substr(at + 1, quote - at - 1));
        at = quote + 1;
        isQuoted = at < text.size() && text[at] == '"';
        if (isQuoted) cell.push_back('"');
    }
    for (; at < text.size() && text[at] != separator_ && text[at] != '\n'; ++at) cell.push_back(text[at]);
    cells_.push_back(withoutSpaces(cell));
    return at;
}

std::size_t TableReader::split(std::string_view text) {
    cells_.clear();
    unquotedCount_ = 0;
    for (std::size_t at = 0;; ++at) {
        while (at < text.size() && text[at] != separator_ && (text[at] == ' ' || text[at] == '\t')) ++at;
        if (at < text.size() && text[at] == '"') {
            at = takeQuoted(text, at);
            if (at == std::string_view::npos) return 0;
        } else {
            const std::size_t start = at;
            while (at < text.size() && text[at] != separator_ && text[at] != '\n') ++at;
            cells_.push_back(withoutSpaces(text.substr(start, at - start)));
        }
        if (at == text.size()) return text_.reachesTheEnd() ? at : 0;
        if (text[at] == '\n') return at + 1;
    }
}

bool TableReader::isBlank() const {
    return std::ranges::all_of(cells_, &std::string_view::empty);
}

bool TableReader::read() {
    for (std::string_view text = text_.ahead(); !text.empty(); text = text_.ahead()) {
        line_ = text_.line();
        const std::size_t length = split(text);
        if (length == 0)
            throw FormatError("line " + std::to_string(line_), unquotedCount_ > 0
                                                                   ? "a quotation mark is never closed"
                                                                   : "the row is too long");
        text_.skip(length);
        if (!isBlank()) return true;
    }
    return false;
}

std::vector<TableRow> TableReader::peek(int rows) {
    std::vector<TableRow> found;
    std::string_view text = text_.ahead();
    for (int line = text_.line(); !text.empty() && std::ssize(found) < rows;) {
        const std::size_t length = split(text);
        if (length == 0) break;
        if (!isBlank()) found.push_back(rowOf(line, cells_));
        line += static_cast<int>(std::ranges::count(text.substr(0, length), '\n'));
        text.remove_prefix(length);
    }
    return found;
}

Table readTable(std::string_view bytes) {
    TextWindow text([&](char* buffer, qint64 most) {
        const std::size_t size = bytes.copy(buffer, most);
        bytes.remove_prefix(size);
        return static_cast<qint64>(size);
    });
    TableReader reader(text);
    Table table{QChar(reader.separator())};
    while (reader.read()) table.rows.push_back(rowOf(reader.line(), reader.cells()));
    return table;
}

}  // namespace sw
