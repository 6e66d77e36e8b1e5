#include "import/player_data.h"

#include <cmath>

#include <QHash>
#include <QRegularExpression>

#include "files/table_text.h"
#include "files/text_file.h"
#include "rules/limits.h"

namespace sw {

namespace {

enum DataNode { Id, Number, Either, Attempts, Wins, Moves, FieldCount };

/// By the letters of a heading.
const QHash<QString, DataNode>& fieldsByHeading() {
    static const QHash<QString, DataNode> fields = [] {
        QHash<QString, DataNode> all;
        const std::array<const char*, FieldCount> names{"id levelid",
                                                        "number no levelnumber levelno levelnum",
                                                        "level lvl",
                                                        "attempts plays starts tries games",
                                                        "wins won completions completes completed",
                                                        "moves avgmoves averagemoves meanmoves medianmoves"};
        for (int field = 0; field < FieldCount; ++field) {
            for (const QString& name : QString(names.at(field)).split(' '))
                all.insert(name, static_cast<DataNode>(field));
        }
        return all;
    }();
    return fields;
}

class Reader {
public:
    Reader(Table table, const std::vector<std::string>& ids)
        : table_(std::move(table)), levels_(static_cast<int>(ids.size())) {
        for (int level = 0; level < levels_; ++level) {
            const QString id = QString::fromStdString(ids[level]);
            if (!id.isEmpty()) levelsById_.insert(id, levelsById_.contains(id) ? kShared : level);
        }
    }

    PlayerData run() {
        PlayerData data;
        std::map<int, int> lines;
        for (auto row = findColumns(); row != table_.rows.end(); ++row) {
            row_ = &*row;
            if (row->cells.size() > width_ && !row->cells.mid(width_).join("").isEmpty())
                fail("it has more cells than the first row; a number with a comma needs quotes");
            const std::optional<int> level = levelOfRow();
            if (!level && data.strangers++ == 0)
                data.firstStranger = QString("“%1” on line %2").arg(cell(key_), QString::number(row->line));
            if (!level || (cell(Attempts) + cell(Wins)).isEmpty()) continue;
            if (const auto [first, isNew] = lines.emplace(*level, row->line); !isNew)
                fail(QString("level %1 is on line %2 already").arg(*level + 1).arg(first->second));
            const PlayerRecord record{count(Attempts, "attempts"), count(Wins, "wins"), moves()};
            if (record.wins > record.attempts) fail("there are more wins than attempts");
            if (record.attempts > 0) data.records[*level] = record;
        }
        if (data.records.empty()) throw FormatError("", "no row has figures for a level of this pack");
        return data;
    }

private:
    static constexpr int kShared = -1;
    static constexpr int kMostTitleRows = 10;

    /// Returns the first row of figures.
    std::vector<TableRow>::const_iterator findColumns() {
        static const QRegularExpression notALetter("[^a-z]");
        for (auto row = table_.rows.cbegin();
             row != table_.rows.cend() && row - table_.rows.cbegin() < kMostTitleRows; ++row) {
            row_ = &*row;
            width_ = row->cells.size();
            columns_.fill(-1);
            for (int column = 0; column < width_; ++column) {
                const auto field = fieldsByHeading().find(row->cells[column].toLower().remove(notALetter));
                if (field == fieldsByHeading().end()) continue;
                if (std::exchange(columns_.at(*field), column) >= 0)
                    fail("two columns could be “" + row->cells[column] + "”");
            }
            key_ = columns_[Id] >= 0 ? Id : columns_[Number] >= 0 ? Number : Either;
            if (columns_.at(key_) >= 0 && columns_[Attempts] >= 0 && columns_[Wins] >= 0) return row + 1;
        }
        static const QRegularExpression figure(R"(^\d)");
        const QStringList first = table_.rows.empty() ? QStringList() : table_.rows.front().cells;
        if (first.size() < 3 || first.size() > 4 || !first[1].contains(figure))
            throw FormatError("line 1", "expected the headings level, attempts and wins, and maybe moves");
        columns_ = {-1, -1, 0, 1, 2, 3};
        key_ = Either;
        width_ = 4;
        return table_.rows.cbegin();
    }

    QString cell(DataNode field) const { return row_->cells.value(columns_.at(field)); }

    [[noreturn]] void fail(const QString& cause) const {
        throw FormatError("line " + std::to_string(row_->line), cause.toStdString());
    }

    std::optional<int> levelOfRow() const {
        static const QRegularExpression numbered(R"(^(?:level[ _]?)?(\d{1,9})(?:[.,]0)?$)",
                                                 QRegularExpression::CaseInsensitiveOption);
        const QString text = cell(key_);
        const int number = numbered.match(text).captured(1).toInt();
        const std::optional<int> byNumber =
            number >= 1 && number <= levels_ ? std::optional(number - 1) : std::nullopt;
        if (text == "0" && !levelsById_.contains(text))
            fail("levels are counted from 1, and this file counts from 0");
        if (key_ == Number || !levelsById_.contains(text)) return byNumber;
        const int byId = levelsById_[text];
        if (byId == kShared) fail("several levels have the id “" + text + "”");
        if (key_ == Either && byNumber && byNumber != byId)
            fail("“" + text + "” is one level's id and another's number; head the column “id” or “number”");
        return byId;
    }

    int count(DataNode field, const QString& name) const {
        static const QRegularExpression plain(R"(^(\d+)(?:[.,]0{1,2})?$)");
        static const QRegularExpression grouped(
            R"(^([1-9]\d{0,2}(?:([,.'’ \x{a0}\x{202f}])\d{3})(?:\2\d{3})*)(?:[.,]0{1,2})?$)");
        static const QRegularExpression notADigit(R"(\D)");
        const QString text = cell(field);
        // With commas between the cells, a point is a decimal mark as a rule.
        if (table_.separator == ',' && text.count('.') == 1 && text.endsWith(".000"))
            fail("“" + text + "” could be read in two ways; leave out the point");
        const QString digits =
            (plain.match(text).hasMatch() ? plain : grouped).match(text).captured(1).remove(notADigit);
        bool isNumber = false;
        const int value = digits.toInt(&isNumber);
        if (!isNumber || value > kMaxCount)
            fail(QString("expected a whole number of %1 up to %2, not “%3”")
                     .arg(name, QString::number(kMaxCount), text));
        return value;
    }

    std::optional<double> moves() const {
        static const QRegularExpression likeThousands(R"(^[1-9]\d{0,2},\d{3}$)");
        const QString text = cell(Moves);
        if (text.isEmpty() || text == "-") return std::nullopt;
        if (table_.separator != ';' && text.contains(likeThousands))
            fail("“" + text + "” moves could be read in two ways; leave out the comma");
        bool isNumber = false;
        const double value = QString(text).replace(',', '.').toDouble(&isNumber);
        if (!isNumber || std::isnan(value) || value < 0 || value > kMaxCount)
            fail("expected a number of moves, not “" + text + "”");
        return value;
    }

    Table table_;
    int levels_;
    QHash<QString, int> levelsById_;
    std::array<int, FieldCount> columns_{};
    qsizetype width_ = 0;
    DataNode key_ = Either;
    const TableRow* row_ = nullptr;
};

}  // namespace

QString PlayerData::summary() const {
    const QString read =
        QString("Read the players' figures for %1 of the pack's levels.").arg(records.size());
    return strangers == 0 ? read
                          : read + QString(" Rows about no level of this pack: %1, the first being %2.")
                                       .arg(QString::number(strangers), firstStranger);
}

void PlayerData::storeIn(PackManifest& manifest) const {
    manifest.players.clear();
    for (const auto& [level, record] : records) manifest.players[manifest.levels[level]] = record;
}

PlayerData loadPlayerData(const QString& path, const std::vector<std::string>& ids) {
    return readFileWith([&](std::string_view bytes) { return Reader(readTable(bytes), ids).run(); }, path);
}

}  // namespace sw
