#include "import/player_data.h"

#include <cmath>

#include <QHash>
#include <QRegularExpression>

#include "base/limits.h"
#include "files/table_text.h"
#include "files/text_file.h"
#include "import/level_names.h"

namespace sw {

namespace {

enum Field { Id, Name, Number, Either, Attempts, Wins, Moves, FieldCount };

/// By the letters of a heading.
const QHash<QString, Field>& fieldsByHeading() {
    static const QHash<QString, Field> fields = [] {
        QHash<QString, Field> all;
        const std::array<const char*, FieldCount> names{"id levelid",
                                                        "name levelname",
                                                        "number no levelnumber levelno levelnum",
                                                        "level lvl",
                                                        "attempts plays starts tries games",
                                                        "wins won completions completes completed",
                                                        "moves avgmoves averagemoves meanmoves medianmoves"};
        for (int field = 0; field < FieldCount; ++field) {
            for (const QString& name : QString(names.at(field)).split(' '))
                all.insert(name, static_cast<Field>(field));
        }
        return all;
    }();
    return fields;
}

class Reader {
public:
    Reader(Table table, const PackManifest& manifest, const PackFacts& facts)
        : table_(std::move(table)), facts_(facts), names_(manifest, facts) {
        for (int level = 0; level < std::ssize(facts); ++level) {
            const QString id = QString::fromStdString(facts[level]->id);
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
            const PlayerRecord record{count(Attempts, "attempts"), count(Wins, "wins"), moves(),
                                      facts_[*level]->fingerprint};
            if (record.wins > record.attempts) fail("there are more wins than attempts");
            if (record.attempts > 0) data.records[*level] = record;
        }
        if (data.records.empty()) throw FormatError("", "no row has figures for a level of this pack");
        if (const std::optional<int> odd = names_.misnumbered(); odd && hasCountedPlaces_)
            data.doubt = QString(
                             "Numbers were taken for places in the pack, where “%1” is number %2. To go by "
                             "names, write those out; to go by places, head the column “number”.")
                             .arg(facts_[*odd]->name, QString::number(*odd + 1));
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
                if (field == fieldsByHeading().end() || (*field == Name && columns_[Name] >= 0)) continue;
                if (std::exchange(columns_.at(*field), column) >= 0)
                    fail("two columns could be “" + row->cells[column] + "”");
            }
            key_ = columns_[Id] >= 0       ? Id
                   : columns_[Number] >= 0 ? Number
                   : columns_[Either] >= 0 ? Either
                                           : Name;
            if (columns_.at(key_) >= 0 && columns_[Attempts] >= 0 && columns_[Wins] >= 0) return row + 1;
        }
        static const QRegularExpression figure(R"(^\d)");
        const QStringList first = table_.rows.empty() ? QStringList() : table_.rows.front().cells;
        if (first.size() < 3 || first.size() > 4 || !first[1].contains(figure))
            throw FormatError("line 1", "expected the headings level, attempts and wins, and maybe moves");
        columns_ = {-1, -1, -1, 0, 1, 2, 3};
        key_ = Either;
        width_ = 4;
        return table_.rows.cbegin();
    }

    QString cell(Field field) const { return row_->cells.value(columns_.at(field)); }

    [[noreturn]] void fail(const QString& cause) const {
        throw FormatError("line " + std::to_string(row_->line), cause.toStdString());
    }

    /// By id, else by name, else by its place in the pack.
    std::optional<int> levelOfRow() {
        const QString text = cell(key_);
        const int number = key_ == Name ? 0 : levelNumberIn(text).value_or(0);
        const std::optional<int> byPlace =
            number >= 1 && number <= std::ssize(facts_) ? std::optional(number - 1) : std::nullopt;
        if (key_ != Number && key_ != Name && levelsById_.contains(text)) return levelWithId(text, byPlace);
        if (const QList<int> named = names_.find(cell(Name)); named.size() == 1) return named.front();
        if (const QList<int> named = key_ == Number ? QList<int>() : names_.find(text); !named.empty()) {
            if (named.size() == 1) return named.front();
            if (byPlace && named.contains(*byPlace)) return byPlace;
            fail("several levels have the name “" + text + "”; give ids, or places in a column “number”");
        }
        if (text == "0") fail("levels are counted from 1, and this file counts from 0");
        if (!byPlace || key_ == Number || !names_.misnumbered()) return byPlace;
        // Where "Level 1" is not the first, "Level 31" is a name that the pack lacks, and not a place.
        if (!text.front().isDigit()) return std::nullopt;
        hasCountedPlaces_ = true;
        return byPlace;
    }

    int levelWithId(const QString& id, std::optional<int> byPlace) const {
        const int level = levelsById_[id];
        if (level == kShared) fail("several levels have the id “" + id + "”");
        if (key_ == Either && byPlace && byPlace != level)
            fail("“" + id + "” is one level's id and another's number; head the column “id” or “number”");
        return level;
    }

    int count(Field field, const QString& name) const {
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
    const PackFacts& facts_;
    LevelNames names_;
    QHash<QString, int> levelsById_;
    std::array<int, FieldCount> columns_{};
    qsizetype width_ = 0;
    Field key_ = Either;
    const TableRow* row_ = nullptr;
    bool hasCountedPlaces_ = false;
};

}  // namespace

QString PlayerData::summary() const {
    QStringList sentences{
        QString("Read the players' figures for %1 of the pack's levels.").arg(records.size())};
    if (strangers > 0)
        sentences << QString("Rows about no level of this pack: %1, the first being %2.")
                         .arg(QString::number(strangers), firstStranger);
    if (!doubt.isEmpty()) sentences << doubt;
    return sentences.join(' ');
}

void PlayerData::storeIn(PackManifest& manifest) const {
    const auto figuresOf = [](const PlayerRecord& each) {
        return std::tie(each.attempts, each.wins, each.moves);
    };
    const std::map<std::string, PlayerRecord> before = std::exchange(manifest.players, {});
    for (const auto& [level, record] : records) {
        const auto old = before.find(manifest.levels[level]);
        const bool isKnown = old != before.end() && !old->second.fingerprint.empty() &&
                             figuresOf(old->second) == figuresOf(record);
        manifest.players[manifest.levels[level]] = isKnown ? old->second : record;
    }
}

PlayerData loadPlayerData(const QString& path, const PackManifest& manifest, const PackFacts& facts) {
    return readFileWith(
        [&](std::string_view bytes) { return Reader(readTable(bytes), manifest, facts).run(); }, path);
}

}  // namespace sw
