#pragma once

#include <cstdint>
#include <map>
#include <optional>
#include <string_view>

#include <QDate>

namespace sw {

inline constexpr std::int64_t kMicrosecondsInASecond = 1'000'000;

/// What a cell says of when something happened.
struct Moment {
    /// Since 1970. Nothing unless it is exact to the second: a day, or what a spreadsheet has rounded, cannot
    /// tell two attempts apart.
    std::optional<std::int64_t> microseconds;
    /// Since 1970. Nothing where the day and the month could be swapped.
    std::optional<int> day;
};

/// Seconds or a finer unit since 1970, or a date with or without its time.
Moment momentIn(std::string_view text);

/// The days on which an export's rows fall.
class DaysOfPlay {
public:
    void add(int day);
    /// The first and the last, without stray days far from the rest, which come from phones with wrong
    /// clocks.
    std::optional<std::pair<QDate, QDate>> span() const;

private:
    std::map<int, std::int64_t> rows_;
};

}  // namespace sw
