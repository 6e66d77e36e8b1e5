#include "players/analytics/figures.h"

#include "base/limits.h"
#include "json/format_error.h"

namespace sw {

int FigureList::indexOf(const LevelKey& key, const PlayersFile& file, int line) {
    constexpr int kMostKeys = 10 * kMaxPackLevels;
    if (const auto known = indices_.constFind(key); known != indices_.cend()) return *known;
    if (size() == kMostKeys)
        throw FormatError("line " + std::to_string(line),
                          "more than " + std::to_string(kMostKeys) + " levels are named");
    push_back({key, file.path, line, file.holdsEvents()});
    return *indices_.insert(key, static_cast<int>(size()) - 1);
}

RowCells::RowCells(const PlayersFile& file) : keyRole_(file.keyRole()) {
    for (int role = 0; int& column : columns_) column = file.columnOf(static_cast<ColumnRole>(role++));
    columns_.front() = -1;
}

LevelKey RowCells::key() const {
    return {keyRole_, (*this)[keyRole_], (*this)[ColumnRole::Name], (*this)[ColumnRole::Version]};
}

void RowCells::fail(const QString& cause) const {
    throw FormatError("line " + std::to_string(row_->line), cause.toStdString());
}

}  // namespace sw
