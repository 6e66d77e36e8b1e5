#include "games/sort/exchange/typed_text.h"

#include <map>
#include <numeric>
#include <span>

#include <QRegularExpression>
#include <QSet>

#include "base/limits.h"
#include "exchange/import/typed_blocks.h"
#include "json/format_error.h"
#include "support/files/decoding.h"
#include "support/files/table_text.h"

namespace sw {

namespace {

constexpr int kMostTitleRows = 10;

[[noreturn]] void fail(int line, const std::string& cause) {
    throw FormatError("line " + std::to_string(line), cause);
}

QStringList filled(QStringList cells) {
    cells.removeAll({});
    return cells;
}

QStringList wordsIn(const QString& text) {
    static const QRegularExpression gap(R"([\s,;"']+)");
    return text.split(gap, Qt::SkipEmptyParts);
}

QStringList lettersIn(const QString& text) {
    QStringList letters;
    for (const char32_t letter : text.toUcs4()) letters << QString::fromUcs4(&letter, 1);
    return letters;
}

/// A container in each piece: as words if any piece has several, and else as letters.
void addPieces(TypedText& typed, const QStringList& pieces, const std::vector<int>& lines) {
    const bool areWords =
        std::ranges::any_of(pieces, [](const QString& piece) { return wordsIn(piece).size() > 1; });
    for (const QString& piece : pieces)
        typed.containers.push_back(areWords ? wordsIn(piece) : lettersIn(piece.trimmed()));
    typed.lines = lines;
    typed.lines.resize(pieces.size(), lines.back());
    typed.layout = areWords ? "a word an item" : "a letter an item";
}

TypedText readBrackets(const QString& text) {
    static const QRegularExpression row(R"(\[([^\[\]]*)\])");
    static const QRegularExpression quotes(R"(^[\s"']+|[\s"']+$)");
    TypedText typed{text.section('[', 0, 0).remove(quotes).section('\n', 0, 0),
                    {},
                    {},
                    {},
                    true,
                    "a container in each pair of brackets"};
    if (text.count('[') != text.count(']'))
        fail(static_cast<int>(text.left(text.lastIndexOf('[')).count('\n')) + 1,
             "a bracket is never closed; was the text cut off?");
    for (const QRegularExpressionMatch& match : row.globalMatch(text)) {
        const QString inside = match.captured(1);
        typed.containers.push_back(inside.contains(',') ? inside.split(',').replaceInStrings(quotes, "")
                                                        : wordsIn(inside));
        typed.lines.push_back(static_cast<int>(text.left(match.capturedStart()).count('\n')) + 1);
        if (typed.containers.size() > kMaxContainers) break;
    }
    return typed;
}

class TypedTableReader {
public:
    explicit TypedTableReader(Table table)
        : rows_(std::move(table.rows)), isSpreadsheet_(table.separator != ',') {
        std::erase_if(rows_, [](const TableRow& row) {
            static const QRegularExpression remark("^(#(?!\\d+$)|//)");
            return filled(row.cells).empty() || row.cells.front().contains(remark);
        });
        for (const TableRow& row : rows_) {
            for (const QString& cell : filled(row.cells)) {
                ++cellUses_[cell.toLower()];
                for (const QString& word : wordsIn(cell)) ++wordUses_[word.toLower()];
            }
        }
    }

    std::vector<TypedText> run() {
        if (rows_.size() > kMaxPackLevels)
            throw FormatError("", "more lines than the limit of " + std::to_string(kMaxPackLevels));
        for (std::ptrdiff_t row = 0; row < std::min<std::ptrdiff_t>(std::ssize(rows_), kMostTitleRows);
             ++row) {
            const std::vector<qsizetype> columns = labelsIn(rows_[row].cells);
            if (std::ssize(columns) > 1 && 2 * std::ssize(columns) > filled(rows_[row].cells).size())
                return {underHeader(row, columns)};
        }
        takeHeaderLines();
        takeTitleAndCount();
        if (rows_.empty()) throw FormatError("", "there is no level in it");
        QStringList firstCells;
        std::vector<int> lines;
        for (const TableRow& row : rows_) {
            firstCells << filled(row.cells).front();
            lines.push_back(row.line);
        }
        const bool hasOneColumn =
            std::ranges::all_of(rows_, [](const TableRow& row) { return filled(row.cells).size() == 1; });
        if (rows_.size() > 1 && labelsIn(firstCells).size() == rows_.size() && !hasOneColumn)
            return {byRows(1)};
        if (hasOneColumn && rows_.size() > 1 && !firstCells.front().contains('/') &&
            !firstCells.front().contains('|')) {
            addPieces(typed_, firstCells, lines);
            return {typed_};
        }
        // Cells that seldom repeat are whole containers, and not items.
        qsizetype cells = 0;
        for (const int uses : std::as_const(cellUses_)) cells += uses;
        if (rows_.size() == 1 || 3 * cellUses_.size() > 2 * cells) return levelByLine();
        std::vector<qsizetype> columns(rows_.front().cells.size());
        std::iota(columns.begin(), columns.end(), 0);
        return {typed_.count != std::ssize(rows_) && looksLikeColumns() ? byColumns(columns, 0) : byRows(0)};
    }

private:
    /// The places of cells such as "Tube 1" and "Tube 2", by their numbers. None of them is an item.
    std::vector<qsizetype> labelsIn(const QStringList& cells) const {
        static const QRegularExpression label(R"(^([^\d]*)(\d{1,2}):?$)");
        std::map<QString, std::map<int, qsizetype>> byWord;
        for (qsizetype place = 0; place < cells.size(); ++place) {
            const QRegularExpressionMatch match = label.match(cells[place].toLower());
            if (match.hasMatch() && cellUses_.value(match.captured()) == 1)
                byWord[match.captured(1).remove(' ')][match.captured(2).toInt()] = place;
        }
        std::vector<qsizetype> places;
        for (const auto& [word, numbered] : byWord) {
            if (numbered.size() <= places.size()) continue;
            places.clear();
            for (const auto& [number, place] : numbered) places.push_back(place);
        }
        return places;
    }

    /// Several lines of one word each, such as a mode, the level's number and a count, above rows of several
    /// cells.
    void takeHeaderLines() {
        const auto body =
            std::ranges::find_if(rows_, [](const TableRow& row) { return filled(row.cells).size() > 1; });
        if (body - rows_.begin() < 2 || body - rows_.begin() > kMostTitleRows || rows_.end() - body < 2)
            return;
        const auto count = std::ranges::find_if(
            std::make_reverse_iterator(body), rows_.rend(),
            [&](const TableRow& row) { return row.cells.front().toInt() == rows_.end() - body; });
        if (count == rows_.rend()) return;
        typed_.count = count->cells.front().toInt();
        for (auto row = rows_.begin(); row != body; ++row) {
            const QString text = filled(row->cells).front();
            if (&*row != &*count &&
                (typed_.title.isEmpty() || (typed_.title.size() == 1 && text.toInt() > 0)))
                typed_.title = text;
            if (--cellUses_[text.toLower()] == 0) cellUses_.remove(text.toLower());
        }
        rows_.erase(rows_.begin(), body);
    }

    void takeTitleAndCount() {
        static const QRegularExpression count(R"(^\d{1,2}$)");
        static const QRegularExpression titled(R"(^(level|stage|puzzle)|[ :])",
                                               QRegularExpression::CaseInsensitiveOption);
        while (rows_.size() > 1 && filled(rows_.front().cells).size() == 1) {
            const QString text = filled(rows_.front().cells).front();
            const QStringList words = wordsIn(text);
            const bool isApart = std::ranges::none_of(words, [&](const QString& word) {
                return wordUses_.value(word.toLower()) > words.count(word) && !word.contains(count);
            });
            if (text.contains(count) && !typed_.count && !filled(rows_[1].cells).front().contains(count)) {
                typed_.count = text.toInt();
            } else if (isApart && (text.contains(titled) || filled(rows_.back().cells).size() > 1)) {
                if (typed_.title.isEmpty()) typed_.title = text;
            } else {
                break;
            }
            cellUses_.remove(text.toLower());
            rows_.erase(rows_.begin());
        }
    }

    TypedText underHeader(std::ptrdiff_t header, const std::vector<qsizetype>& columns) {
        if (header > 0) typed_.title = filled(rows_.front().cells).front();
        bool hasOtherColumns = false;
        for (const TableRow& row : std::span(rows_).subspan(header + 1)) {
            const auto items = std::ranges::count_if(
                columns, [&](qsizetype column) { return !row.cells.value(column).isEmpty(); });
            hasOtherColumns |= items < filled(row.cells).size();
        }
        byColumns(columns, header + 1);
        if (hasOtherColumns) typed_.layout += ", and left out the columns without a numbered heading";
        return typed_;
    }

    TypedText byColumns(const std::vector<qsizetype>& columns, std::ptrdiff_t top) {
        for (const qsizetype column : columns) {
            QStringList& items = typed_.containers.emplace_back();
            for (const TableRow& row : std::span(rows_).subspan(top)) items << row.cells.value(column);
            typed_.lines.push_back(rows_[std::min(top, std::ssize(rows_) - 1)].line);
        }
        typed_.isTopFirst = true;
        typed_.layout = "a container a column";
        return typed_;
    }

    TypedText byRows(qsizetype first) {
        for (const TableRow& row : rows_) {
            QStringList items = row.cells.mid(first);
            while (!items.empty() && items.back().isEmpty()) items.pop_back();
            typed_.containers.push_back(items);
            typed_.lines.push_back(row.line);
        }
        typed_.layout = "a container a row";
        return typed_;
    }

    /// A color has as many items as a container holds, so its count tells which way they run.
    bool looksLikeColumns() const {
        const qsizetype width = rows_.front().cells.size();
        if (std::ranges::any_of(rows_, [width](const TableRow& row) { return row.cells.size() != width; }))
            return false;
        const auto asHigh = std::ranges::count(cellUses_, std::ssize(rows_));
        const auto asWide = std::ranges::count(cellUses_, width);
        return asHigh == asWide ? isSpreadsheet_ : asHigh > asWide;
    }

    std::vector<TypedText> levelByLine() const {
        static const QRegularExpression divider("[/|]");
        std::vector<TypedText> levels;
        for (const TableRow& row : rows_) {
            const QString whole = row.cells.join(',');
            addPieces(levels.emplace_back(typed_),
                      whole.contains(divider) ? whole.split(divider)
                      : row.cells.size() > 1  ? row.cells
                                              : wordsIn(whole),
                      {row.line});
        }
        return levels;
    }

    std::vector<TableRow> rows_;
    bool isSpreadsheet_;
    QHash<QString, int> cellUses_;
    QHash<QString, int> wordUses_;
    TypedText typed_;
};

/// A line such as "1,2:2,1-3,1:1,3": the commonest mark parts items, the next containers, and a third levels.
std::vector<TypedText> readNested(const QString& text) {
    static const QRegularExpression nested(R"(\A(?:\s*+\w++,[\w?,:;|/-]*+)++\s*\z)");
    QString marks = ":;|/-";
    marks.removeIf([&](QChar mark) {
        return !text.contains(mark) || (mark == '-' && (text.contains(",-") || text.contains("-,")));
    });
    if (!text.contains(nested) || (marks.size() < 2 && marks != ":") || marks.size() > 2) return {};
    if (text.count(marks.front()) < text.count(marks.back())) std::swap(marks.front(), marks.back());
    std::vector<TypedText> levels;
    for (int line = 1; const QString& row : text.split('\n')) {
        for (const QString& level :
             row.trimmed().split(marks.size() == 2 ? marks[1] : '\n', Qt::SkipEmptyParts))
            addPieces(levels.emplace_back(), level.split(marks[0]), {line});
        ++line;
    }
    return levels;
}

std::vector<TypedText> readBlock(const QString& block) {
    static const QRegularExpression startsARow(R"(^[ \t"]*\[)", QRegularExpression::MultilineOption);
    const QString text = withoutLineLabels(block);
    if (text.contains(startsARow)) return {readBrackets(text)};
    if (std::vector<TypedText> levels = readNested(text); !levels.empty()) return levels;
    // In "red,blue; blue,red" the commas are the more, but the semicolons part the containers.
    const bool isOneLine = !text.trimmed().contains('\n') && text.contains(';');
    return TypedTableReader(isOneLine ? Table{';', {{1, text.trimmed().split(';')}}}
                                      : readTable(text.toStdString()))
        .run();
}

std::vector<TypedText> readBlocks(const std::vector<TextBlock>& blocks) {
    std::vector<TypedText> levels;
    for (const TextBlock& block : blocks) {
        try {
            for (TypedText& typed : readBlock(block.text)) {
                for (int& line : typed.lines) line += block.linesBefore;
                if (!block.title.isEmpty()) typed.title = block.title;
                levels.push_back(std::move(typed));
            }
        } catch (const FormatError& error) {
            throw FormatError("in the level after line " + std::to_string(block.linesBefore), error.what());
        }
    }
    return levels;
}

/// Whether every color comes as often as the longest container holds.
bool addsUp(const TypedText& typed) {
    static const QRegularExpression item(R"(^(?!(empty|none|null)$).*\w)",
                                         QRegularExpression::CaseInsensitiveOption);
    QHash<QString, int> counts;
    qsizetype longest = 2;
    for (const QStringList& items : typed.containers) {
        longest = std::max(longest, items.size());
        for (const QString& word : items.filter(item)) ++counts[word.toLower()];
    }
    return counts.size() > 1 && std::ranges::all_of(counts, [&](int count) { return count == longest; });
}

bool addsUpAsOne(const QString& text) {
    try {
        const std::vector<TypedText> levels = readBlock(text);
        return levels.size() == 1 && addsUp(levels[0]);
    } catch (const FormatError&) {
        return false;
    }
}

}  // namespace

std::vector<TypedText> splitTypedText(std::string_view bytes) {
    static const QRegularExpression unreadable(R"([\x{0}-\x{8}\x{e}-\x{1f}])");
    if (bytes.starts_with("PK\x03\x04") || bytes.starts_with("\xD0\xCF\x11\xE0") ||
        textOf(bytes).contains(unreadable))
        throw FormatError("", "this is not a text file; save a spreadsheet as CSV");
    const QString text = tidied(textOf(bytes));
    if (std::vector<TypedText> levels = readBlocks(blocksUnderTitles(text)); !levels.empty()) return levels;
    try {
        // A blank line may as well part two rows of one level, whose colors then add up only together.
        std::vector<TypedText> levels = readBlocks(blocksBetweenBlankLines(text));
        if (std::ranges::any_of(levels, addsUp) &&
            (std::ranges::all_of(levels, addsUp) || !addsUpAsOne(text)) &&
            std::ranges::all_of(levels, [](const TypedText& typed) { return typed.containers.size() > 1; }))
            return levels;
    } catch (const FormatError&) {
        return readBlock(text);
    }
    return readBlock(text);
}

}  // namespace sw
