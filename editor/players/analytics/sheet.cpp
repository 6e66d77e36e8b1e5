#include "players/analytics/sheet.h"

#include "json/format_error.h"
#include "players/analytics/modes.h"
#include "players/analytics/sheet_cells.h"
#include "review/tester_figures.h"

namespace sw {
namespace {

bool isALabel(ColumnRole role) {
    using enum ColumnRole;
    return role == None || role == Split || role == Day || role == Mode || role == Arm;
}

}  // namespace

std::optional<LeftOut> Sheet::reasonToLeaveOut(const Columns& cells) const {
    using enum ColumnRole;
    if (cells.filter() == PlayEvent::Filter::Out || cells.filter() == PlayEvent::Filter::LikeItsStartOrOut)
        return LeftOut::OtherValue;
    const bool hasLevel = ExportNames::namesALevel(cells);
    if (!hasLevel && cells.row().hasSurplusCells) return LeftOut::Total;
    for (const auto& [field, text] : cells.row().cells()) {
        const ColumnRole role = cells.useOf(field).guess.role;
        const bool isKey = role >= AnyLevel && role <= PathPart;
        if ((isKey || !hasLevel) && (text.front() < '0' || text.front() > '9') && standsForAll(text))
            return LeftOut::Total;
        if (isALabel(role) && !layout_.profile.rows.empty() &&
            skips(layout_.profile, std::string(text)) == true)
            return LeftOut::Total;
    }
    return std::nullopt;
}

bool Sheet::takeCount(const Columns& cells, SheetRows::Row& row, std::string_view& path) {
    using enum ColumnRole;
    const ExportNames::Event named = names_.eventOf(cells);
    Account::Event& type = reading_.account.events[named.index];
    row.event = named.index;
    row.name = named.name;
    path = named.path;
    row.record.attempts = cells[Count].empty() ? 0 : countIn(cells, Count, separator_);
    if (!cells[Players].empty()) row.record.players = countIn(cells, Players, separator_);
    type.count += row.record.attempts;
    type.withLevel += ExportNames::namesALevel(cells, path) ? row.record.attempts : 0;
    type.withOutcome += !cells[Outcome].empty();
    if (type.kind != EventKind::None) return true;
    reading_.account.leaveOut(
        type.isByOutcome && !type.isAnswered ? LeftOut::UnknownOutcome : LeftOut::OtherEvent, file_,
        row.line);
    return false;
}

void Sheet::add(Columns& cells) {
    SheetRows::Row row{.line = cells.row().line()};
    const auto leaveOut = [&](LeftOut reason) { reading_.account.leaveOut(reason, file_, row.line); };
    if (const std::optional<LeftOut> reason = reasonToLeaveOut(cells)) return leaveOut(*reason);
    if (cells.row().hasSurplusCells)
        cells.fail("it has more cells than the first row; a number with a comma needs quotes");
    const bool isCounted = layout_.shape == ExportLayout::Shape::Counts;
    std::string_view path;
    if (isCounted && !takeCount(cells, row, path)) return;
    const EventKind kind = isCounted ? reading_.account.events[row.event].kind : EventKind::Start;
    if (!isCounted && cells[ColumnRole::Attempts].empty() && cells[ColumnRole::Wins].empty())
        return leaveOut(LeftOut::NoAttempts);
    row.level = names_.levelOf(cells, file_, isCounted, path, kind == EventKind::WinBefore);
    if (row.level < 0) return leaveOut(isOfAnAttempt(kind) ? LeftOut::NoLevel : LeftOut::OutsideALevel);
    if (!isCounted) row.record = totalsIn(cells, separator_);
    if (row.record.attempts == 0) return leaveOut(LeftOut::NoAttempts);
    cells.compareLevels();
    for (const auto& [field, text] : cells.row().cells()) {
        const std::optional<int> day =
            cells.useOf(field).guess.role == ColumnRole::Day ? momentIn(text).day : std::nullopt;
        if (day) reading_.days.add(*day);
    }
    cells.has(ColumnRole::PlayerId) ? addToLog(cells, row) : keep(cells, std::move(row));
}

void Sheet::keep(const Columns& cells, SheetRows::Row row) {
    constexpr std::size_t kMostRows = 500'000;
    if (rows_.rows.size() == kMostRows) cells.fail(QString("more than %L1 rows of totals").arg(kMostRows));
    for (const auto& [field, text] : cells.row().cells()) {
        const RoleGuess& guess = cells.useOf(field).guess;
        if (!isALabel(guess.role)) continue;
        if (!rows_.labels.contains(field)) rows_.labels[field] = {cells.nameOf(field), guess};
        row.values[field] = rows_.labels[field].placeOf(text);
    }
    rows_.rows.push_back(std::move(row));
}

void Sheet::addToLog(const Columns& cells, const SheetRows::Row& row) {
    const PlayerRecord& record = row.record;
    EventLog& log = reading_.log;
    const auto amount = [](std::optional<double> value) { return static_cast<float>(value.value_or(0)); };
    const int player = log.playerOf(cells[ColumnRole::PlayerId], names_.armOf(cells[ColumnRole::Arm], cells));
    const auto add = [&](EventKind kind, const EventAmounts& amounts) {
        const std::uint8_t name = kind == EventKind::Start ? 0 : EventLog::kPartOfARow;
        if (amounts.count > 0 && !log.add({.player = player,
                                           .level = row.level,
                                           .moves = amount(record.moves),
                                           .kind = kind,
                                           .name = name},
                                          amounts))
            cells.fail("there are too many rows; export fewer days or players");
    };
    add(EventKind::Start, {record.attempts, 0, amount(record.continues), amount(record.boosters),
                           amount(record.ads), amount(record.revenue)});
    add(EventKind::Win, {record.wins, amount(record.seconds)});
    if (record.unfinished) add(EventKind::Loss, {record.losses()});
    log.tells.starts = log.tells.onlyCounts = true;
    log.tells.losses |= record.unfinished.has_value();
    log.tells.continues |= record.continues.has_value();
    log.tells.boosters |= record.boosters.has_value();
    log.tells.ads |= record.ads.has_value();
    log.tells.revenue |= record.revenue.has_value();
}

PlayerRecord Sheet::sumOf(const std::vector<const SheetRows::Row*>& rows, const Columns& cells) const {
    PlayerRecord sum;
    Visit visit(false);
    qint64 starters = 0;
    std::set<int> days;
    for (const SheetRows::Row* row : rows) {
        days.insert(row->valueOf(cells.fieldOf(ColumnRole::Day)));
        if (row->event < 0) {
            addUp(sum, row->record);
            continue;
        }
        const Account::Event& type = reading_.account.events[row->event];
        const EventKind kind = type.kind == EventKind::WinBefore ? EventKind::Win : type.kind;
        visit.add({.kind = kind, .name = row->name, .isByOutcome = type.isByOutcome}, {row->record.attempts});
        if (kind == EventKind::Start) starters += row->record.players.value_or(0);
    }
    if (visit.hasAttempts()) {
        LevelSums sums;
        visit.addTo(sums, tells_);
        sum = sums.record(tells_);
        if (starters > 0 && starters <= sum.attempts) sum.players = static_cast<int>(starters);
    }
    // Whoever played on two days would count twice.
    if (days.size() > 1) sum.players = sum.firstWins = sum.left = sum.reached = std::nullopt;
    return sum;
}

std::optional<Question> Sheet::finish(const Columns& cells) {
    using Rows = std::vector<const SheetRows::Row*>;
    if (cells.has(ColumnRole::PlayerId) && cells.has(ColumnRole::Mode) &&
        !cells.isAnswered(ColumnRole::Mode)) {
        const Account::Column& mode =
            reading_.account.columns[cells.useOf(cells.fieldOf(ColumnRole::Mode)).column];
        std::vector<std::pair<QString, qint64>> values;
        values.reserve(mode.values.size());
        for (const std::string& value : mode.values) values.emplace_back(QString::fromStdString(value), 0);
        if (values.size() > 1) return questionAboutValues(mode.name, values);
    }
    if (const auto repeat = rows_.firstRepeat()) {
        const auto [first, second] = *repeat;
        if (std::optional<Question> question = rows_.questionAboutRepeat(*first, *second)) return question;
        if (first->event < 0)
            throw FormatError("line " + std::to_string(second->line),
                              "level “" + reading_.levels[first->level].key.text.toStdString() +
                                  "” is on line " + std::to_string(first->line) + " already");
    }
    if (std::optional<Question> question = rows_.findSubtotals(layout_.profile)) return question;
    if (std::optional<Question> question = rows_.questionAboutModes()) return question;

    std::map<int, std::array<Rows, 2>> levels;
    for (const SheetRows::Row& row : rows_.rows) {
        levels[row.level].at(row.isWhole).push_back(&row);
        if (row.event >= 0)
            tells_.note(reading_.account.events[row.event].kind,
                        reading_.account.events[row.event].isByOutcome);
    }
    const int armField = cells.fieldOf(ColumnRole::Arm);
    for (const auto& [index, both] : levels) {
        const auto& [parts, wholes] = both;
        if (!parts.empty() && !wholes.empty())
            reading_.account.leaveOut(LeftOut::Total, file_, wholes.front()->line, std::ssize(wholes));
        NamedLevel& level = reading_.levels[index];
        level.rows += std::ssize(parts.empty() ? wholes : parts);
        addUp(level.fromSheets.all, sumOf(parts.empty() ? wholes : parts, cells));
        std::map<int, Rows> arms;
        for (const SheetRows::Row* row : rows_.labels.contains(armField) ? parts : Rows())
            arms[names_.armOf(rows_.labels[armField].values[row->valueOf(armField)], cells)].push_back(row);
        arms.erase(0);
        for (const auto& [arm, own] : arms) addUp(level.fromSheets.arms[arm], sumOf(own, cells));
    }
    return std::nullopt;
}

}  // namespace sw
