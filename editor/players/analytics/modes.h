#pragma once

#include "players/analytics/event_log.h"
#include "support/files/question.h"

namespace sw {

/// Asks which value of a column is meant, or whether all are. Each value comes with its count, or 0.
Question questionAboutValues(const QString& column, std::vector<std::pair<QString, qint64>> values);

/// Looks for a column whose values are game modes with the same level numbers. `columns` has one for each of
/// the log's traits, or null.
std::optional<Question> questionAboutModes(const EventLog& log,
                                           std::span<const Account::Column* const> columns, int levels);

}  // namespace sw
