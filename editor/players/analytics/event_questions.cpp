#include "players/analytics/event_questions.h"

#include "json/format_error.h"
#include "players/analytics/layout.h"

namespace sw {
namespace {

class EventSurvey {
public:
    explicit EventSurvey(const Account& account) : account_(account) {
        for (const Account::Event& event : account.events) {
            const bool isOpen = event.kind == EventKind::None && !event.isAnswered;
            if (isOpen && event.withLevel > 0) (event.isByOutcome ? outcomes_ : others_).push_back(&event);
            // An ending may leave its level to its start.
            if (isOpen && event.withLevel == 0 && event.isByOutcome) outcomes_.push_back(&event);
        }
        constexpr std::size_t kMostOffered = 12;
        for (auto* list : {&outcomes_, &others_}) {
            std::ranges::stable_sort(*list, std::greater(), &Account::Event::count);
            if (list == &others_) list->resize(std::min(list->size(), kMostOffered));
        }
    }

    std::optional<Question> firstQuestion() const {
        for (const auto ask :
             {&EventSurvey::aboutLevels, &EventSurvey::aboutTheWin, &EventSurvey::aboutOutcomes,
              &EventSurvey::aboutTheStart, &EventSurvey::aboutTheLoss}) {
            if (std::optional<Question> question = (this->*ask)()) return question;
        }
        return std::nullopt;
    }

private:
    qint64 countOf(EventKind kind) const {
        qint64 count = 0;
        for (const Account::Event& event : account_.events) count += event.kind == kind ? event.count : 0;
        return count;
    }
    qint64 wins() const { return countOf(EventKind::Win) + countOf(EventKind::WinBefore); }
    qint64 endings() const {
        return wins() + countOf(EventKind::Loss) + countOf(EventKind::Quit) + countOf(EventKind::End);
    }
    bool tellsOfLosses() const {
        return countOf(EventKind::Loss) + countOf(EventKind::End) > 0 ||
               std::ranges::any_of(account_.events, &Account::Event::isByOutcome);
    }

    static void offer(Question& question, const Account::Event& event, EventKind kind,
                      const QString& words = {}) {
        question.choices.push_back(
            {"“" + event.name + QString("” (%L1)").arg(event.count) + words, eventFlag(event.name, kind)});
    }
    static QStringList flagsForAll(const std::vector<const Account::Event*>& events, EventKind kind) {
        QStringList flags;
        for (const Account::Event* event : events) flags << eventFlag(event->name, kind);
        return flags;
    }

    std::optional<Question> aboutLevels() const {
        qint64 known = 0;
        qint64 named = 0;
        for (const Account::Event& event : account_.events) {
            known += isOfAnAttempt(event.kind) ? event.count : 0;
            named += isOfAnAttempt(event.kind) || event.isByOutcome ? event.withLevel : 0;
        }
        if (known > 0 ? 4 * named >= known : named > 0 || !others_.empty()) return std::nullopt;
        std::vector<std::pair<QString, QString>> columns;
        for (const Account::Column& column : account_.columns) {
            if (column.role == ColumnRole::None && column.rows > 0)
                columns.emplace_back(column.name, column.example());
        }
        if (columns.empty()) throw FormatError("line 1", "no column says what level an event is about");
        return questionAboutLevels(columns);
    }

    std::optional<Question> aboutTheWin() const {
        if (wins() > 0) return std::nullopt;
        // A small export may well have no win.
        constexpr int kFewAttempts = 10;
        if (outcomes_.empty() && others_.empty() && countOf(EventKind::End) == 0 &&
            std::max(countOf(EventKind::Start), endings()) < kFewAttempts && endings() > 0)
            return std::nullopt;
        Question question{"win", "Which event says that a level was won?"};
        for (const Account::Event* event : outcomes_) offer(question, *event, EventKind::Win);
        for (const Account::Event* event : others_) {
            if (event->withOutcome > 0)
                offer(question, *event, EventKind::End, ", where its outcome says so");
            offer(question, *event, EventKind::Win);
            offer(question, *event, EventKind::WinBefore,
                  ", which names the level after the one that was won");
        }
        for (const Account::Event& event : account_.events) {
            if (event.kind != EventKind::End) continue;
            for (const Account::Column& column : account_.columns) {
                if (column.role == ColumnRole::None && !column.isOfThePlayer && column.values.size() > 1 &&
                    !column.hasMoreValues && column.rows >= event.count / 2)
                    question.choices.push_back({"“" + event.name + "”, where “" + column.name + "” says so",
                                                columnFlag(column.name, ColumnRole::Outcome)});
            }
            offer(question, event, EventKind::Win, ", each time");
        }
        if (question.choices.empty())
            throw FormatError("", "no event says that a level was won; export those too");
        return question;
    }

    std::optional<Question> aboutOutcomes() const {
        qint64 unknown = 0;
        QStringList names;
        for (const Account::Event* event : outcomes_) {
            unknown += event->count;
            names << "“" + event->name + "”";
        }
        // A few are bad events, and are only counted.
        if (50 * unknown <= endings()) return std::nullopt;
        Question question{"outcome", "How did the attempts with " + names.join(", ") + " end?"};
        question.choices.push_back({"They were lost", flagsForAll(outcomes_, EventKind::Loss)});
        question.choices.push_back({"They were left unfinished", flagsForAll(outcomes_, EventKind::Quit)});
        for (const Account::Event* event : outcomes_) {
            offer(question, *event, EventKind::Win, " is a win");
            if (countOf(EventKind::Start) == 0) offer(question, *event, EventKind::Start, " is a start");
            if (outcomes_.size() > 1) offer(question, *event, EventKind::None, " is no attempt");
        }
        question.choices.push_back({"They are no attempts", flagsForAll(outcomes_, EventKind::None)});
        return question;
    }

    /// Without starts, the unfinished attempts are missing; without losses too, all but the wins are.
    std::optional<Question> aboutTheStart() const {
        if (countOf(EventKind::Start) > 0) return std::nullopt;
        Question question{"start", "Which event says that an attempt has begun?"};
        std::vector<const Account::Event*> offered;
        std::ranges::copy_if(others_, std::back_inserter(offered), [&](const Account::Event* event) {
            return 10 * event->withLevel >= 9 * endings();
        });
        for (const Account::Event* event : offered) offer(question, *event, EventKind::Start);
        if (tellsOfLosses()) {
            if (offered.empty()) return std::nullopt;
            question.choices.push_back(
                {"None: count the attempts that ended", flagsForAll(offered, EventKind::None)});
            return question;
        }
        for (const Account::Event* event : others_)
            question.choices.push_back(
                {"None, but “" + event->name + "” is a loss", eventFlag(event->name, EventKind::Loss)});
        if (question.choices.empty())
            throw FormatError("", "the events tell only of wins; export the starts or the losses too");
        return question;
    }

    /// Only for a game with words of its own. The win rate does not depend on it, unless unfinished attempts
    /// are left out.
    std::optional<Question> aboutTheLoss() const {
        const bool hasOwnWords = std::ranges::any_of(account_.events, [](const Account::Event& event) {
            return event.isAnswered && isOfAnAttempt(event.kind);
        });
        std::vector<const Account::Event*> offered;
        std::ranges::copy_if(others_, std::back_inserter(offered), [&](const Account::Event* event) {
            return 10 * event->count <= 11 * (countOf(EventKind::Start) - wins());
        });
        if (tellsOfLosses() || !hasOwnWords || offered.empty()) return std::nullopt;
        Question question{"loss", "Which event says that an attempt was lost?"};
        for (const Account::Event* event : offered) offer(question, *event, EventKind::Loss);
        question.choices.push_back({"None", flagsForAll(offered, EventKind::None)});
        return question;
    }

    const Account& account_;
    /// What nothing explains, the most frequent first: outcomes of an ending, and events that name a level.
    std::vector<const Account::Event*> outcomes_;
    std::vector<const Account::Event*> others_;
};

}  // namespace

std::optional<Question> questionAboutEvents(const Account& account) {
    return account.events.empty() ? std::nullopt : EventSurvey(account).firstQuestion();
}

}  // namespace sw
