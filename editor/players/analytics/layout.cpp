#include "players/analytics/layout.h"

#include <QRegularExpression>

#include "base/limits.h"
#include "players/analytics/level_numbers.h"
#include "players/analytics/sample.h"
#include "players/analytics/times.h"
#include "players/analytics/totals_questions.h"

namespace sw {
namespace {

bool namesTheLevel(ColumnRole role) {
    return role >= ColumnRole::AnyLevel && role <= ColumnRole::PathPart;
}

std::optional<ColumnRole> answeredRole(const PlayersProfile& profile, const QString& name) {
    const std::string* answer = answerAbout(profile.columns, name);
    return answer ? columnRoleNamed(*answer) : std::nullopt;
}

bool tellsOfAnAttempt(const QString& value) {
    return isOfAnAttempt(kindOfEventNamed(value.section(':', 0, 0)));
}

bool isATruth(const QString& value) {
    return kindOfOutcome(value) != EventKind::None && !tellsOfAnAttempt(value);
}

/// Takes back the roles that a heading suggests and the values do not bear out.
void checkEventRoles(ExportSample& sample, bool hasAttempts) {
    using enum ColumnRole;
    for (SampleColumn& column : sample.columns) {
        if (column.isAnswered()) continue;
        ColumnRole& role = column.guess.role;
        const auto isAMoment = [](const QString& value) {
            const Moment moment = momentIn(value.toStdString());
            return moment.day || moment.microseconds;
        };
        if ((role == Event && column.all(isAWholeNumber)) || (role == Time && column.share(isAMoment) == 0))
            role = None;
    }
    if (sample.find(Event)) return;
    for (SampleColumn& column : sample.columns) {
        const bool isOutcome = column.share(tellsOfAnAttempt) > 0 || (column.all(isATruth) && !hasAttempts);
        if (column.guess.role == Outcome && !column.isAnswered() && !isOutcome) column.guess.role = None;
    }
    for (SampleColumn& column : sample.columns) {
        if (column.isFree() && !sample.find(Outcome) && !sample.find(Event) &&
            column.share(tellsOfAnAttempt) >= 0.5)
            column.guess.role = Event;
    }
}

/// A table without players or times may give each event once with its count, and must not pass for single
/// events.
std::optional<Question> settleCounts(ExportSample& sample) {
    using enum ColumnRole;
    if (const SampleColumn* count = sample.find(Count); count && count->isAnswered()) return std::nullopt;
    std::vector<SampleColumn*> counts;
    for (SampleColumn& column : sample.columns) {
        const bool isNamedSo = column.guess.role == Count;
        if (isNamedSo) column.guess.role = None;
        const bool mayCount =
            isNamedSo || (!sample.find(PlayerId) && (column.isFree() || column.guess.role == Players));
        if (mayCount && !column.isAnswered() && column.all(isAWholeNumber) && !sample.find(Time))
            counts.insert(isNamedSo ? counts.begin() : counts.end(), &column);
    }
    if (counts.empty()) return std::nullopt;
    const bool isNamed = guessRoleInEvents(counts.front()->name).role == Count;
    const bool hasRepeats = sample.repeatsARow([&](const SampleColumn& column) {
        return column.guess.role < Moves && std::ranges::count(counts, &column) == 0 &&
               !(column.isFree() && column.all(isANumber));
    });
    if (hasRepeats && !isNamed) return std::nullopt;
    if (isNamed && !hasRepeats && !sample.find(PlayerId)) {
        counts.front()->guess.role = Count;
        return std::nullopt;
    }
    Question question{"count", "Does a row stand for one event, or does a column say for how many?"};
    QStringList none;
    for (const SampleColumn* column : counts) {
        question.choices.push_back({"“" + column->name + "” counts them", columnFlag(column->name, Count)});
        none << columnFlag(column->name, None);
    }
    question.choices.push_back({"Each row is one event", none});
    return question;
}

/// What the answers say of the shape, if anything.
std::optional<bool> isAnsweredAsEvents(const QStringList& names, const PlayersProfile& profile) {
    using enum ColumnRole;
    std::optional<bool> holdsEvents;
    for (const QString& name : names) {
        const ColumnRole role = answeredRole(profile, name).value_or(None);
        if (role == Event || role == Outcome || role == Count) return true;
        if (role >= Attempts && role <= PlayerWinRate) holdsEvents = false;
    }
    return holdsEvents;
}

}  // namespace

RoleGuess ExportLayout::roleOf(const QString& name) const {
    using enum ColumnRole;
    RoleGuess guess = shape == Shape::Totals ? guessRoleInTotals(name) : guessRoleInEvents(name);
    // "level" must not also mean the player's own, in "user_properties.level".
    const bool isMeant = !guess.isOfThePlayer || profile.columns.contains(name.toStdString());
    if (const std::optional<ColumnRole> role = answeredRole(profile, name); role && (isMeant || role == Arm))
        return {*role, RoleGuess::kAnswered};
    for (const auto& answer : profile.columns) {
        const ColumnRole role = columnRoleNamed(answer.second).value_or(None);
        const bool isTaken = role == guess.role || (namesTheLevel(role) && namesTheLevel(guess.role));
        if (isTaken && role != Split && role != PathPart && role != Day)
            guess.role = guess.role == Arm ? Split : None;
    }
    const bool isGameAnalyticsOwn =
        guess.role == Category || (guess.role == Cents && name.endsWith("amount"));
    if (isGameAnalyticsOwn && !isGameAnalytics) guess.role = None;
    if (answerAbout(profile.only, name) && (guess.role == None || guess.role == Mode))
        guess = {Mode, RoleGuess::kAnswered};
    return guess;
}

ExportLayout::ExportLayout(const QStringList& names, const std::deque<ExportRow>& sample,
                           const PlayersProfile& answered)
    : profile(answered) {
    using enum ColumnRole;
    ExportSample totals(names, sample);
    isGameAnalytics = std::ranges::any_of(totals.columns, [](const SampleColumn& column) {
        static const QStringList categories{"progression", "design",   "business",
                                            "session_end", "resource", "sdk_init"};
        return guessRoleInEvents(column.name).role == Category &&
               column.share([](const QString& value) { return categories.contains(value); }) > 0;
    });
    ExportSample events = totals;
    for (SampleColumn& column : totals.columns) column.guess = roleOf(column.name);
    shape = Shape::EventRows;
    for (SampleColumn& column : events.columns) column.guess = roleOf(column.name);
    checkTotalsRoles(totals);
    checkEventRoles(events, totals.find(Attempts));

    const SampleColumn* event = events.find(Event);
    const bool isPlainlyTotals = hasAllTotals(totals) && (!event || event->share(tellsOfAnAttempt) <= 0);
    const bool holdsEvents =
        isAnsweredAsEvents(names, profile)
            .value_or(!isPlainlyTotals && (event || events.find(Outcome) || isGameAnalytics));
    if (holdsEvents) question = settleCounts(events);
    if (!holdsEvents) question = questionAboutTotals(totals);
    shape = !holdsEvents                                   ? Shape::Totals
            : events.find(Count) && !events.find(PlayerId) ? Shape::Counts
                                                           : Shape::EventRows;
    for (const SampleColumn& column : holdsEvents ? events.columns : totals.columns)
        roles.push_back(column.guess.role == Players && shape == Shape::EventRows ? RoleGuess()
                                                                                  : column.guess);
}

Question questionAboutLevels(std::vector<std::pair<QString, QString>> columns) {
    constexpr std::size_t kMostChoices = 20;
    static const QRegularExpression hint("lev|lvl|stage|round|puzzle|board|map|mission",
                                         QRegularExpression::CaseInsensitiveOption);
    std::ranges::stable_sort(columns, {}, [](const auto& column) {
        return std::tuple(!column.first.contains(hint),
                          lastNumberIn(column.second).value_or(kMaxCount) > kMaxPackLevels);
    });
    columns.resize(std::min(columns.size(), kMostChoices));
    Question question{"level", "Which column says what level a row is about?"};
    for (const auto& [name, example] : columns)
        question.choices.push_back(
            {"“" + name + "”, such as " + example.left(40), columnFlag(name, ColumnRole::AnyLevel)});
    return question;
}

}  // namespace sw
