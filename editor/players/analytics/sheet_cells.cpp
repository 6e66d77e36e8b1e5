#include "players/analytics/sheet_cells.h"

#include <charconv>

#include <QRegularExpression>

#include "base/limits.h"
#include "json/format_error.h"

namespace sw {
namespace {

double rateIn(const Columns& cells, ColumnRole role) {
    const QString text = QString::fromUtf8(cells[role]);
    static const QRegularExpression percent("%|percent", QRegularExpression::CaseInsensitiveOption);
    const bool isPercent = (text + cells.nameOf(cells.fieldOf(role))).contains(percent);
    bool isNumber = false;
    const double value =
        QString(text).remove('%').replace(',', '.').trimmed().toDouble(&isNumber) / (isPercent ? 100 : 1);
    if (!isNumber || std::isnan(value) || value < 0 || value > 1)
        cells.fail("expected a rate such as 62% or 0.62, not “" + text + "”");
    return value;
}

/// A mean or a total, which need not be whole.
std::optional<double> decimalIn(const Columns& cells, ColumnRole role, char separator) {
    static const QRegularExpression likeThousands(R"(^[1-9]\d{0,2},\d{3}$)");
    static const QRegularExpression grouped(R"(^[1-9]\d{0,2}(,\d{3})+\.\d+$)");
    static const QRegularExpression clock(R"(^(?:0?0:)?(\d{1,2}):(\d\d)$)");
    // What sheets and queries leave where nobody has won.
    static const QStringList none{"", "-", "–", "—", "n/a", "na", "#n/a", "#div/0!", "nan"};
    if (cells[role].empty()) return std::nullopt;
    QString text = QString::fromUtf8(cells[role]).remove('$').trimmed();
    const QString what = QString::fromUtf8(nameOf(role).key);
    if (none.contains(text, Qt::CaseInsensitive)) return std::nullopt;
    if (const QRegularExpressionMatch time = clock.match(text);
        time.hasMatch() && role == ColumnRole::Seconds)
        return 60 * time.captured(1).toInt() + time.captured(2).toInt();
    if (separator != ';' && text.contains(likeThousands))
        cells.fail("“" + text + "” " + what + " could be read in two ways; leave out the comma");
    bool isNumber = false;
    const double value =
        (text.contains(grouped) ? text.remove(',') : QString(text).replace(',', '.')).toDouble(&isNumber);
    if (!isNumber || std::isnan(value) || value < 0 || value > kMaxCount)
        cells.fail("expected a number of " + what + ", not “" + text + "”");
    return value;
}

/// For figures that the win rate holds without.
template <class Read>
auto ifReadable(const Columns& cells, ColumnRole role, Read read) -> decltype(std::optional(read())) try {
    if (cells[role].empty()) return std::nullopt;
    return read();
} catch (const FormatError&) {
    return std::nullopt;
}

qint64 winsIn(const Columns& cells, qint64 attempts, char separator) {
    using enum ColumnRole;
    constexpr std::array kSources{Wins, Losses, PlayerWinRate, WinRate, LossRate};
    auto source = std::ranges::find_if(
        kSources, [&](ColumnRole role) { return role != Losses && cells.isAnswered(role); });
    if (source == kSources.end())
        source = std::ranges::find_if(kSources, [&](ColumnRole role) { return cells.has(role); });
    if (*source == Wins) return countIn(cells, Wins, separator);
    if (*source == Losses) return attempts - countIn(cells, Losses, separator);
    const double rate = *source == LossRate ? 1 - rateIn(cells, LossRate) : rateIn(cells, *source);
    return std::llround(
        rate * static_cast<double>(*source == PlayerWinRate ? countIn(cells, Players, separator) : attempts));
}

void addDetails(PlayerRecord& record, const Columns& cells, char separator) {
    using enum ColumnRole;
    const auto count = [&](ColumnRole role, std::optional<int> most) {
        const std::optional<int> value =
            ifReadable(cells, role, [&] { return countIn(cells, role, separator); });
        return most && value <= most ? value : std::nullopt;
    };
    const auto amount = [&](ColumnRole role) {
        const std::optional<int> whole = count(role, kMaxCount);
        return whole && role > Milliseconds && role < Revenue
                   ? std::optional<double>(*whole)
                   : ifReadable(cells, role, [&] { return decimalIn(cells, role, separator); });
    };
    if (const std::optional<int> losses = count(Losses, kMaxCount);
        losses && cells.has(Attempts) && cells.has(Wins))
        record.unfinished = std::max(0, record.attempts - record.wins - *losses);
    if (count(Players, record.attempts) > 0) record.players = count(Players, record.attempts);
    record.firstWins = count(FirstWins, record.players);
    record.left = count(Left, record.players);
    record.reached = count(Reached, record.players);
    record.helpedWins = count(HelpedWins, record.wins);
    record.seconds = amount(Seconds);
    if (const std::optional<double> milliseconds = amount(Milliseconds))
        record.seconds = *milliseconds / 1000;
    record.continues = amount(Continues);
    record.boosters = amount(Boosters);
    record.ads = amount(Ads);
    record.revenue = amount(cells.has(Dollars) ? Dollars : Revenue);
}

}  // namespace

int countIn(const Columns& cells, ColumnRole role, char separator) {
    const std::string_view cell = cells[role];
    int value = 0;
    const auto [end, error] = std::from_chars(cell.data(), cell.data() + cell.size(), value);
    if (error == std::errc() && end == cell.data() + cell.size() && value >= 0 && value <= kMaxCount)
        return value;

    static const QRegularExpression plain(R"(^(\d+)(?:[.,]0{1,2})?$)");
    static const QRegularExpression grouped(
        R"(^([1-9]\d{0,2}(?:([,.'’ \x{a0}\x{202f}])\d{3})(?:\2\d{3})*)(?:[.,]0{1,2})?$)");
    static const QRegularExpression notADigit(R"(\D)");
    const QString text = QString::fromUtf8(cell);
    // With commas between the cells, a point is a decimal mark as a rule.
    if (separator == ',' && text.count('.') == 1 && text.endsWith(".000"))
        cells.fail("“" + text + "” could be read in two ways; leave out the point");
    const QString digits =
        (plain.match(text).hasMatch() ? plain : grouped).match(text).captured(1).remove(notADigit);
    bool isNumber = false;
    value = digits.toInt(&isNumber);
    if (!isNumber || value > kMaxCount)
        cells.fail(QString("expected a whole number of %1 up to %2, not “%3”")
                       .arg(role == ColumnRole::Count ? "events" : QString(nameOf(role).label).toLower(),
                            QString::number(kMaxCount), text));
    return value;
}

PlayerRecord totalsIn(const Columns& cells, char separator) {
    using enum ColumnRole;
    if (cells[Attempts].empty() && cells[Wins].empty()) return {};
    const qint64 attempts = cells.has(Attempts)
                                ? countIn(cells, Attempts, separator)
                                : qint64{countIn(cells, Wins, separator)} + countIn(cells, Losses, separator);
    if (attempts == 0) return {};
    const qint64 wins = winsIn(cells, attempts, separator);
    if (wins > attempts || wins < 0)
        cells.fail(QString("there are more %1 than attempts").arg(wins < 0 ? "losses" : "wins"));
    if (attempts > kMaxCount) cells.fail(QString("there are more than %1 attempts").arg(kMaxCount));
    PlayerRecord record{static_cast<int>(attempts), static_cast<int>(wins),
                        decimalIn(cells, Moves, separator)};
    addDetails(record, cells, separator);
    return record;
}

bool standsForAll(std::string_view cell) {
    static const QRegularExpression all(R"(^\(?(grand )?((sub)?totals?|overall|average|all( \w+)?)\)?:?$)",
                                        QRegularExpression::CaseInsensitiveOption);
    return QString::fromUtf8(cell).contains(all);
}

}  // namespace sw
