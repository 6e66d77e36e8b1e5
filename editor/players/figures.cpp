#include "players/figures.h"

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

void addUp(PlayerRecord& sum, const PlayerRecord& part) {
    if (sum.attempts == 0) {
        sum = part;
    } else if (part.attempts > 0) {
        if (part.attempts > kMaxCount - sum.attempts)
            throw FormatError("", "a level has more than " + std::to_string(kMaxCount) + " attempts");
        if (part.moves && part.wins > 0)
            sum.moves = std::lerp(sum.moves.value_or(*part.moves), *part.moves,
                                  1.0 * part.wins / (sum.wins + part.wins));
        sum.attempts += part.attempts;
        sum.wins += part.wins;
        for (const auto count : {&PlayerRecord::players, &PlayerRecord::firstWins})
            sum.*count =
                sum.*count && part.*count ? std::optional(*(sum.*count) + *(part.*count)) : std::nullopt;
    }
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
