#pragma once

#include <optional>
#include <string>

#include <QVariant>

#include "cli/options.h"
#include "search/tally.h"

namespace sw::cli {

std::string jsonOf(std::optional<int> number);
std::string jsonOf(std::optional<double> number);
std::string jsonOf(Interval interval);
std::string jsonOf(const QStringList& sentences);
/// A number, text, or null.
std::string jsonOfValue(const QVariant& value);
std::string jsonOf(const std::optional<StarThresholds>& stars);
/// The least, the greatest, the mean and three percentiles; null if it is empty.
std::string jsonOfSpread(const Histogram& histogram);
/// To the microsecond.
std::string jsonMilliseconds(double milliseconds);

/// Adds `assumed` to the line of a level that has such marks.
void addAssumed(json::ObjectWriter& line, const LevelInfo& info);
void addAssumed(json::ObjectWriter& line, const std::vector<std::string>& assumed);

/// The count, or a dash.
std::string cellOf(std::optional<int> number);
std::string percent(double share);
std::string percent(Interval interval);
std::string duration(double milliseconds);

Exit exitFor(SolveStatus status);

}  // namespace sw::cli
