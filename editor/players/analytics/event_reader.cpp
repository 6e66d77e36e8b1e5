#include "players/analytics/event_reader.h"

#include "base/limits.h"
#include "players/analytics/sheet_cells.h"

namespace sw {
namespace {

/// 0 for anything but a sound number. True counts as one.
float amountIn(std::string_view text) {
    if (text.empty()) return 0;
    const double value = text == "true" ? 1 : QByteArrayView(text).toDouble();
    return value > 0 && value <= kMaxCount ? static_cast<float>(value) : 0;
}

}  // namespace

std::uint32_t EventReader::traitsOf(const Columns& cells) {
    std::uint32_t traits = 0;
    for (const ExportRow::Cell& cell : cells.row().cells()) {
        const Columns::Use& use = cells.useOf(cell.field);
        const bool isNamedSo = use.guess.role == ColumnRole::Mode;
        if ((!isNamedSo && use.guess.role != ColumnRole::None) || use.guess.isOfThePlayer ||
            use.guess.rank == RoleGuess::kAnswered)
            continue;
        const bool isTooVaried = !isNamedSo && use.value > Account::Column::kMostValues;
        auto slot = std::ranges::find(traits_, use.column);
        if (slot == traits_.end() && !isTooVaried)
            slot = std::find(traits_.begin() + !isNamedSo, traits_.end(), -1);
        if (slot == traits_.end()) continue;
        const auto trait = static_cast<int>(slot - traits_.begin());
        *slot = isTooVaried ? -1 : use.column;
        if (isTooVaried) {
            reading_.log.clearTrait(trait);
        } else {
            traits |= static_cast<std::uint32_t>(use.value) << 4 * trait;
        }
    }
    return traits;
}

std::vector<const Account::Column*> EventReader::traitColumns() const {
    std::vector<const Account::Column*> columns;
    columns.reserve(traits_.size());
    for (const int column : traits_)
        columns.push_back(column < 0 ? nullptr : &reading_.account.columns[column]);
    return columns;
}

std::optional<EventAmounts> EventReader::amountsOf(const Columns& cells, EventKind kind) {
    using enum ColumnRole;
    ExportTells& tells = reading_.log.tells;
    EventAmounts amounts;
    if (cells.has(Count)) amounts.count = countIn(cells, Count, ',');
    tells.onlyCounts |= cells.has(Count);
    // At a start, such parameters are what the player owns.
    if (isOfAnAttempt(kind) && kind != EventKind::Start) {
        amounts.seconds = std::max(amountIn(cells[Seconds]), amountIn(cells[Milliseconds]) / 1000);
        amounts.continues = amountIn(cells[Continues]);
        amounts.boosters = amountIn(cells[Boosters]);
        amounts.ads = amountIn(cells[Ads]);
        tells.continues |= !cells[Continues].empty();
        tells.boosters |= !cells[Boosters].empty();
        tells.ads |= !cells[Ads].empty();
    }
    // GA4 gives any event's `value` in dollars too, also a score.
    if (kind != EventKind::Purchase && kind != EventKind::Ad && kind != EventKind::AdReward) {
        amounts.revenue = isOfAnAttempt(kind) ? amountIn(cells[Revenue]) : 0;
    } else if (!cells[Dollars].empty()) {
        amounts.revenue = amountIn(cells[Dollars]);
    } else {
        amounts.revenue = cells[Revenue].empty() && kind == EventKind::Purchase ? amountIn(cells[Cents]) / 100
                                                                                : amountIn(cells[Revenue]);
    }
    if (amounts.revenue > 0 && cells[Dollars].empty() && !cells[Currency].empty() &&
        cells[Currency] != "USD") {
        if (kind == EventKind::Purchase) return std::nullopt;
        amounts.revenue = 0;
    }
    tells.revenue |= amounts.revenue > 0;
    return amounts;
}

void EventReader::noteTime(const Columns& cells, PlayEvent& event) {
    const Moment moment = momentIn(cells[ColumnRole::Time]);
    event.time = moment.microseconds.value_or(0);
    if (const std::optional<int> day = moment.day ? moment.day : momentIn(cells[ColumnRole::Day]).day)
        reading_.days.add(*day);
}

void EventReader::add(Columns& cells, const QString& file) {
    using Filter = PlayEvent::Filter;
    const auto leaveOut = [&](LeftOut reason) {
        reading_.account.leaveOut(reason, file, cells.row().line());
    };
    const ExportNames::Event named = names_.eventOf(cells);
    Account::Event& type = reading_.account.events[named.index];
    ++type.count;
    type.withLevel += ExportNames::namesALevel(cells, named.path);
    type.withOutcome += !cells[ColumnRole::Outcome].empty();
    const int arm = names_.armOf(cells[ColumnRole::Arm], cells);
    if (type.kind == EventKind::None) {
        // The arm may be told only once, by an event of its own.
        if (arm > 0) reading_.log.playerOf(cells[ColumnRole::PlayerId], arm);
        return leaveOut(type.isByOutcome && !type.isAnswered ? LeftOut::UnknownOutcome : LeftOut::OtherEvent);
    }
    const bool isBefore = type.kind == EventKind::WinBefore;
    PlayEvent event{.kind = isBefore ? EventKind::Win : type.kind,
                    .name = named.name,
                    .isByOutcome = type.isByOutcome,
                    .filter = cells.filter()};
    const bool isStart = event.kind == EventKind::Start;
    if (isStart && event.filter >= Filter::LikeItsStartOrIn)
        event.filter = event.filter == Filter::LikeItsStartOrIn ? Filter::In : Filter::Out;
    // A start of another mode is still needed, to tell what follows it.
    if (event.filter == Filter::Out && !isStart) return leaveOut(LeftOut::OtherValue);
    const std::optional<EventAmounts> amounts = amountsOf(cells, event.kind);
    if (!amounts) return leaveOut(LeftOut::OtherCurrency);
    noteTime(cells, event);
    event.player = reading_.log.playerOf(cells[ColumnRole::PlayerId], arm);
    event.level = names_.levelOf(cells, file, true, isOfAnAttempt(event.kind) ? named.path : "", isBefore);
    const bool canFollowItsStart = !isStart && event.isTimed() && EventLog::isOnePlayer(event.player);
    if (event.level < 0 && event.filter != Filter::Out) {
        if (!canFollowItsStart)
            return leaveOut(isOfAnAttempt(event.kind) ? LeftOut::NoLevel : LeftOut::OutsideALevel);
        if (isOfAnAttempt(event.kind))
            reading_.account.leaveOut(LeftOut::NoLevel, file, cells.row().line(), 0);
    }
    if (isOfAnAttempt(event.kind)) {
        event.traits = traitsOf(cells);
        event.moves = amountIn(cells[ColumnRole::Moves]);
        cells.compareLevels();
    }
    reading_.log.tells.note(event.kind, event.isByOutcome);
    if (!reading_.log.add(event, *amounts))
        cells.fail(QString("more than %L1 events; export fewer days, or use the query in the manual's "
                           "“Totals from BigQuery”")
                       .arg(EventLog::kMostEvents));
}

}  // namespace sw
