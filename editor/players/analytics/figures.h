#pragma once

#include <QHash>

#include "base/pack.h"
#include "players/analytics/columns.h"
#include "review/tester_figures.h"
#include "support/files/table_text.h"

namespace sw {

/// What an export calls a level.
struct LevelKey {
    ColumnRole role = ColumnRole::AnyKey;
    QString text;
    /// From a column of names beside the key's.
    QString name;
    QString version;

    friend bool operator==(const LevelKey&, const LevelKey&) = default;
};

inline std::size_t qHash(const LevelKey& key, std::size_t seed = 0) {
    return qHashMulti(seed, key.text, key.name, key.version);
}

/// All that the exports say of one level.
struct ImportedFigures {
    LevelKey key;
    /// Where it first comes up.
    QString path;
    int line = 0;
    bool isFromEvents = false;
    PlayerRecord record;
};

/// In the order in which the levels come up.
class FigureList : public std::vector<ImportedFigures> {
public:
    /// Adds it if it is new. Throws FormatError past the limit.
    int indexOf(const LevelKey& key, const PlayersFile& file, int line);

private:
    QHash<LevelKey, int> indices_;
};

/// A row's cells by their roles.
class RowCells {
public:
    explicit RowCells(const PlayersFile& file);

    void setRow(const TableRow& row) { row_ = &row; }
    int line() const { return row_->line; }
    bool has(ColumnRole role) const { return columns_.at(static_cast<std::size_t>(role)) >= 0; }
    /// Empty where there is no such column.
    QString operator[](ColumnRole role) const {
        return row_->cells.value(columns_.at(static_cast<std::size_t>(role)));
    }
    LevelKey key() const;
    /// Throws FormatError.
    [[noreturn]] void fail(const QString& cause) const;

private:
    std::array<int, kColumnRoleNames.size()> columns_{};
    ColumnRole keyRole_;
    const TableRow* row_ = nullptr;
};

}  // namespace sw
