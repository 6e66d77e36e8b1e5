#pragma once

#include <functional>

#include "players/analytics/fields.h"
#include "players/analytics/roles.h"

namespace sw {

struct SampleColumn {
    using Test = std::function<bool(const QString&)>;

    QString name;
    /// One for each row; empty where it has none.
    QStringList values;
    RoleGuess guess;

    bool isAnswered() const { return guess.rank == RoleGuess::kAnswered; }
    /// Whether it has no role, and could be given one.
    bool isFree() const { return guess.role == ColumnRole::None && !isAnswered() && !guess.isOfThePlayer; }
    /// Of its values that are not empty; 0 without any.
    double share(const Test& holds) const;
    bool all(const Test& holds) const { return share(holds) == 1; }
    QString example() const;
};

/// An export's first rows, by column.
struct ExportSample {
    ExportSample(const QStringList& names, const std::deque<ExportRow>& rows);

    /// The best of those with that role; null if none has it.
    const SampleColumn* find(ColumnRole role) const;
    /// Whether two rows are the same in those columns.
    bool repeatsARow(const std::function<bool(const SampleColumn&)>& isCompared) const;

    std::vector<SampleColumn> columns;
    qsizetype size = 0;
};

/// Also with separators between the thousands.
bool isAWholeNumber(const QString& text);
/// Also with decimals, or as a percentage.
bool isANumber(const QString& text);

}  // namespace sw
