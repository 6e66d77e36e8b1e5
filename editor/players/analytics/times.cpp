#include "players/analytics/times.h"

#include <array>
#include <chrono>

namespace sw {
namespace {

constexpr std::int64_t kSecondsInADay = 86'400;
constexpr int kDigitsOfSeconds = 10;
constexpr int kDigitsOfMicroseconds = 16;

/// A run of digits, and the character before it.
struct DigitRun {
    std::int64_t value = 0;
    int digits = 0;
    char before = 0;

    /// Its first so many digits, with zeros added where it has fewer.
    std::int64_t scaledTo(int wanted) const {
        std::int64_t scaled = value;
        for (int count = digits; count < wanted; ++count) scaled *= 10;
        for (int count = digits; count > wanted; --count) scaled /= 10;
        return scaled;
    }
};

using DigitRuns = std::array<DigitRun, 9>;

int findDigitRuns(std::string_view text, DigitRuns& runs) {
    constexpr int kMostDigits = 18;
    int count = 0;
    char before = 0;
    for (const char letter : text) {
        const auto isDigit = [](char each) { return each >= '0' && each <= '9'; };
        if (isDigit(letter) && !isDigit(before)) {
            if (count == std::ssize(runs)) break;
            runs[count++] = {0, 0, before};
        }
        if (isDigit(letter) && runs[count - 1].digits < kMostDigits) {
            runs[count - 1].value = 10 * runs[count - 1].value + (letter - '0');
            ++runs[count - 1].digits;
        }
        before = letter;
    }
    return count;
}

std::optional<int> dayOf(std::int64_t year, std::int64_t month, std::int64_t day) {
    if (year < 2000 || year > 2200 || month > 12 || day > 31) return std::nullopt;
    const std::chrono::year_month_day date(std::chrono::year(static_cast<int>(year)),
                                           std::chrono::month(static_cast<unsigned>(month)),
                                           std::chrono::day(static_cast<unsigned>(day)));
    if (!date.ok()) return std::nullopt;
    return static_cast<int>(std::chrono::sys_days(date).time_since_epoch().count());
}

Moment countedMoment(const DigitRuns& runs, int count) {
    const DigitRun& whole = runs[0];
    if (count == 1 && whole.digits == 8)
        return {{}, dayOf(whole.value / 10'000, whole.value / 100 % 100, whole.value % 100)};
    if (whole.digits < kDigitsOfSeconds) return {};
    const std::int64_t microseconds =
        whole.scaledTo(kDigitsOfMicroseconds) +
        (count > 1 && whole.digits == kDigitsOfSeconds ? runs[1].scaledTo(6) : 0);
    return {microseconds, static_cast<int>(microseconds / kMicrosecondsInASecond / kSecondsInADay)};
}

}  // namespace

Moment momentIn(std::string_view text) {
    DigitRuns runs;
    const int count = findDigitRuns(text, runs);
    if (count < 3) return count == 0 ? Moment() : countedMoment(runs, count);
    const bool isYearFirst = runs[0].digits == 4;
    Moment moment{.day = isYearFirst             ? dayOf(runs[0].value, runs[1].value, runs[2].value)
                         : runs[1].before == '.' ? dayOf(runs[2].value, runs[1].value, runs[0].value)
                                                 : std::nullopt};
    const auto isShort = [](const DigitRun& run) { return run.digits <= 4; };
    if (count < 6 || runs[4].before != ':' || runs[5].before != ':' ||
        !std::all_of(runs.begin(), runs.begin() + 6, isShort))
        return moment;
    // Any numbering of the days tells attempts apart.
    const std::int64_t day =
        moment.day.value_or(20'000 + runs[2].value % 100 * 1024 + runs[0].value * 32 + runs[1].value);
    const bool isAfternoon = text.ends_with("PM");
    const std::int64_t hour =
        isAfternoon || text.ends_with("AM") ? runs[3].value % 12 + 12 * isAfternoon : runs[3].value;
    const bool hasFraction = count > 6 && (runs[6].before == '.' || runs[6].before == ',');
    moment.microseconds =
        (day * kSecondsInADay + hour * 3600 + runs[4].value * 60 + runs[5].value) * kMicrosecondsInASecond +
        (hasFraction ? runs[6].scaledTo(6) : 0);
    return moment;
}

void DaysOfPlay::add(int day) {
    ++rows_[day];
}

std::optional<std::pair<QDate, QDate>> DaysOfPlay::span() const {
    constexpr int kLongestGap = 7;
    if (rows_.empty()) return std::nullopt;
    std::int64_t all = 0;
    for (const auto& each : rows_) all += each.second;
    const auto endFrom = [&](auto day, const auto& end) {
        int outermost = day->first;
        // Up to a hundredth of the rows may be strays.
        for (std::int64_t passed = day->second; 100 * passed <= all && std::next(day) != end;
             passed += day->second) {
            const int before = day++->first;
            if (std::abs(day->first - before) > kLongestGap) outermost = day->first;
        }
        return QDate(1970, 1, 1).addDays(outermost);
    };
    return std::pair(endFrom(rows_.begin(), rows_.end()), endFrom(rows_.rbegin(), rows_.rend()));
}

}  // namespace sw
