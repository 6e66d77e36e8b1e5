#include "players/analytics/sheet.h"

#include <QRegularExpression>

#include "base/limits.h"
#include "json/format_error.h"

namespace sw {
namespace {

bool standsForAll(const QString& cell) {
    static const QRegularExpression all(
        R"(^\(?(grand )?(totals?|overall|average|all( (platforms|levels|users))?)\)?:?$)",
        QRegularExpression::CaseInsensitiveOption);
    return cell.contains(all);
}

}  // namespace

void Sheet::add(const TableRow& row) {
    using enum ColumnRole;
    cells_.setRow(row);
    if (!row.cells.mid(file_.headings.size()).join("").isEmpty())
        cells_.fail("it has more cells than the first row; a number with a comma needs quotes");
    const LevelKey key = cells_.key();
    if (standsForAll(key.text) || (cells_[Attempts] + cells_[Wins]).isEmpty()) return;
    QStringList segment;
    for (int column = 0; column < std::ssize(file_.roles); ++column) {
        if (file_.roles[column] == Segment) segment << row.cells.value(column);
    }
    Sums& level = levels_[figures_.indexOf(key, file_, row.line)];
    if (const int first = level.lines.value(segment.join('\n')); first > 0 && !key.text.isEmpty())
        cells_.fail(QString("level “%1” is on line %2 already").arg(key.text, QString::number(first)));
    level.lines.insert(segment.join('\n'), row.line);
    addUp(std::ranges::any_of(segment, standsForAll) ? level.whole : level.parts, record());
}

void Sheet::finish() {
    for (const auto& [index, level] : levels_)
        addUp(figures_[index].record, level.parts.attempts > 0 ? level.parts : level.whole);
}

PlayerRecord Sheet::record() const {
    using enum ColumnRole;
    const qint64 attempts = cells_.has(Attempts) ? count(Attempts) : qint64{count(Wins)} + count(Losses);
    const qint64 wins = cells_.has(Wins)     ? count(Wins)
                        : cells_.has(Losses) ? attempts - count(Losses)
                                             : std::llround(rate() * static_cast<double>(attempts));
    if (wins > attempts || wins < 0)
        cells_.fail(QString("there are more %1 than attempts").arg(wins < 0 ? "losses" : "wins"));
    if (attempts > kMaxCount) cells_.fail(QString("there are more than %1 attempts").arg(kMaxCount));
    PlayerRecord record{static_cast<int>(attempts), static_cast<int>(wins), moves()};
    // The figures hold without it.
    try {
        if (const int players = cells_.has(Players) ? count(Players) : 0; players > 0 && players <= attempts)
            record.players = players;
    } catch (const FormatError&) {
        record.players.reset();
    }
    return record;
}

int Sheet::count(ColumnRole role) const {
    static const QRegularExpression plain(R"(^(\d+)(?:[.,]0{1,2})?$)");
    static const QRegularExpression grouped(
        R"(^([1-9]\d{0,2}(?:([,.'’ \x{a0}\x{202f}])\d{3})(?:\2\d{3})*)(?:[.,]0{1,2})?$)");
    static const QRegularExpression notADigit(R"(\D)");
    const QString text = cells_[role];
    // With commas between the cells, a point is a decimal mark as a rule.
    if (separator_ == ',' && text.count('.') == 1 && text.endsWith(".000"))
        cells_.fail("“" + text + "” could be read in two ways; leave out the point");
    const QString digits =
        (plain.match(text).hasMatch() ? plain : grouped).match(text).captured(1).remove(notADigit);
    bool isNumber = false;
    const int value = digits.toInt(&isNumber);
    if (!isNumber || value > kMaxCount)
        cells_.fail(QString("expected a whole number of %1 up to %2, not “%3”")
                        .arg(QString(kColumnRoleNames.at(static_cast<std::size_t>(role))).toLower(),
                             QString::number(kMaxCount), text));
    return value;
}

double Sheet::rate() const {
    const QString text = cells_[ColumnRole::WinRate];
    const bool isPercent = (text + file_.headings[file_.columnOf(ColumnRole::WinRate)]).contains('%');
    bool isNumber = false;
    const double value =
        QString(text).remove('%').replace(',', '.').toDouble(&isNumber) / (isPercent ? 100 : 1);
    if (!isNumber || std::isnan(value) || value < 0 || value > 1)
        cells_.fail("expected a win rate such as 62% or 0.62, not “" + text + "”");
    return value;
}

std::optional<double> Sheet::moves() const {
    static const QRegularExpression likeThousands(R"(^[1-9]\d{0,2},\d{3}$)");
    const QString text = cells_[ColumnRole::Moves];
    // What sheets and queries leave where nobody has won.
    static const QStringList none{"", "-", "–", "—", "n/a", "na", "#n/a", "#div/0!", "null"};
    if (none.contains(text, Qt::CaseInsensitive)) return std::nullopt;
    if (separator_ != ';' && text.contains(likeThousands))
        cells_.fail("“" + text + "” moves could be read in two ways; leave out the comma");
    bool isNumber = false;
    const double value = QString(text).replace(',', '.').toDouble(&isNumber);
    if (!isNumber || std::isnan(value) || value < 0 || value > kMaxCount)
        cells_.fail("expected a number of moves, not “" + text + "”");
    return value;
}

}  // namespace sw
