#include "players/analytics/export_rows.h"

#include <deque>

#include <QFileInfo>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QRegularExpression>

#include "base/limits.h"
#include "support/files/file_error.h"
#include "support/files/text_file.h"

namespace sw {
namespace {

/// One event or total, by its keys.
struct Record {
    int line = 0;
    QHash<QString, QString> values;
};

using Records = std::function<bool(Record&)>;
using Rows = std::function<bool(TableRow&)>;

/// The keys that so many records have are all that can count.
constexpr std::size_t kRecordsForKeys = 5000;

Rows rowsOf(const Records& next) {
    auto ahead = std::make_shared<std::deque<Record>>();
    QSet<QString> found;
    for (Record record; ahead->size() < kRecordsForKeys && next(record);) {
        found.unite({record.values.keyBegin(), record.values.keyEnd()});
        ahead->push_back(record);
    }
    QStringList keys = found.values();
    keys.sort();
    return [=, isFirst = true](TableRow& row) mutable {
        row = {1, keys};
        if (std::exchange(isFirst, false)) return true;
        Record record;
        if (!ahead->empty()) {
            record = std::move(ahead->front());
            ahead->pop_front();
        } else if (!next(record)) {
            return false;
        }
        row.line = record.line;
        for (QString& cell : row.cells) cell = record.values.value(cell);
        return true;
    };
}

QString cellOf(const QJsonValue& value) {
    return value.isDouble() ? QString::number(value.toDouble(), 'g', 17)
                            : value.toVariant().toString().trimmed();
}

/// BigQuery keeps an event's parameters as a list of keys, each with a value for every type.
void flatten(const QJsonObject& object, Record& record) {
    for (auto member = object.begin(); member != object.end(); ++member) {
        if (member->isObject()) flatten(member->toObject(), record);
        if (!member->isObject() && !member->isArray() && !record.values.contains(member.key()))
            record.values.insert(member.key(), cellOf(*member));
        for (const auto& entry : member->toArray()) {
            const QJsonObject pair = entry.toObject();
            const QJsonObject typed = pair["value"].toObject();
            for (auto value = typed.begin(); value != typed.end(); ++value) {
                if (!value->isNull() && value.key().endsWith("_value"))
                    record.values.insert(pair["key"].toString(), cellOf(*value));
            }
        }
    }
}

QJsonDocument parsed(const QByteArray& bytes, int firstLine) {
    QJsonParseError error;
    const QJsonDocument document = QJsonDocument::fromJson(bytes, &error);
    if (error.error != QJsonParseError::NoError)
        throw FormatError(
            "line " + std::to_string(firstLine + bytes.left(error.offset).trimmed().count('\n')),
            error.errorString().toStdString());
    return document;
}

Records jsonLinesIn(QIODevice& file) {
    return [pieces = std::make_shared<TextPieces>(file), text = QString(), at = qsizetype{0},
            line = 0](Record& record) mutable {
        for (QStringView object; at <= text.size();) {
            qsizetype end = text.indexOf('\n', at);
            if (const QString more = end < 0 ? pieces->next() : ""; !more.isEmpty()) {
                text = text.mid(std::exchange(at, 0)) + more;
                if (std::cmp_greater(text.size(), kMaxFileBytes))
                    throw FormatError("line " + std::to_string(line + 1), "the line is too long");
                continue;
            }
            if (end < 0) end = text.size();
            object = QStringView(text).mid(at, end - at).trimmed();
            at = end + 1;
            record = {++line};
            if (object.empty()) continue;
            flatten(parsed(object.toUtf8(), line).object(), record);
            return true;
        }
        return false;
    };
}

/// Its entries are numbered in place of lines.
Records jsonListIn(const QString& path) {
    return [list = parsed(textOf(readTextFile(path)).toUtf8(), 1).array(), at = 0](Record& record) mutable {
        if (at == list.size()) return false;
        record = {at + 1};
        flatten(list.at(at++).toObject(), record);
        return true;
    };
}

/// For a table with a row for each parameter of an event. The event's own cells are repeated, or left blank.
Records joined(const Rows& next, const QStringList& headings, qsizetype key) {
    TableRow first;
    const bool hasRows = next(first);
    return [=, row = first, hasMore = hasRows](Record& record) mutable {
        if (!hasMore) return false;
        record = {row.line};
        const auto isParameter = [&](qsizetype column) {
            return column == key || headings[column].endsWith("_value");
        };
        for (bool isSame = true; isSame;) {
            for (qsizetype column = 0; column < std::min(headings.size(), row.cells.size()); ++column) {
                if (column != key && !row.cells[column].isEmpty() && row.cells[column] != "null")
                    record.values.insert(isParameter(column) ? row.cells.value(key) : headings[column],
                                         row.cells[column]);
            }
            hasMore = next(row);
            isSame = hasMore && !record.values.contains(row.cells.value(key));
            for (qsizetype column = 0; isSame && column < headings.size(); ++column) {
                const QString cell = row.cells.value(column);
                isSame = isParameter(column) || cell.isEmpty() || cell == "null" ||
                         cell == record.values.value(headings[column]);
            }
        }
        return true;
    };
}

}  // namespace

ExportRows::ExportRows(const QString& path) : file_(path) {
    if (QStringList{"gz", "zip", "xlsx", "xls"}.contains(QFileInfo(path).suffix().toLower()))
        throw FileError(path, "only text can be read; unpack it, or save it as CSV");
    if (!file_.open(QIODevice::ReadOnly)) throw FileError(path, "cannot be read: " + file_.errorString());
    file_.startTransaction();
    const QString start = TextPieces(file_).next().trimmed();
    file_.rollbackTransaction();
    static const QRegularExpression list(R"(^\[\s*\{)");
    if (start.startsWith('{') || start.contains(list)) {
        read_ = rowsOf(start.startsWith('{') ? jsonLinesIn(file_) : jsonListIn(path));
        return;
    }
    const auto table = std::make_shared<TableReader>(file_);
    separator_ = table->separator();
    const Rows rest = [table](TableRow& row) { return table->read(row); };
    TableRow first;
    const bool hasRows = rest(first);
    static const QRegularExpression keyHeading(R"(^(.*params?[._])?key$)");
    if (const qsizetype key = first.cells.indexOf(keyHeading);
        key >= 0 && first.cells.join(',').contains("string_value")) {
        read_ = rowsOf(joined(rest, first.cells, key));
        return;
    }
    read_ = [rest, first, isFirst = hasRows](TableRow& row) mutable {
        if (!std::exchange(isFirst, false)) return rest(row);
        row = first;
        return true;
    };
}

}  // namespace sw
