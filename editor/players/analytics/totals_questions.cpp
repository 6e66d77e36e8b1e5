#include "players/analytics/totals_questions.h"

#include <QRegularExpression>
#include <QSet>

#include "json/format_error.h"
#include "players/analytics/layout.h"

namespace sw {
namespace {

/// Enough to compare columns. The sheet's reader is the strict one.
double roughCountIn(const QString& text) {
    static const QRegularExpression rest(R"([.,]0{1,2}$|\D)");
    return QString(text).remove(rest).toDouble();
}

/// A sheet may have a few cells such as "n/a".
bool holdsCounts(const SampleColumn& column) {
    return column.share(isAWholeNumber) > 0.8;
}

void offerColumn(Question& question, const SampleColumn& column, ColumnRole role, const QString& words) {
    question.choices.push_back({"“" + column.name + "” " + words, columnFlag(column.name, role)});
}

bool hasWins(const ExportSample& sample) {
    using enum ColumnRole;
    return std::ranges::any_of(std::array{Wins, Losses, WinRate, LossRate, PlayerWinRate},
                               [&](ColumnRole role) { return sample.find(role) != nullptr; });
}

std::optional<Question> aboutTheLevel(const ExportSample& sample) {
    using enum ColumnRole;
    if (sample.find(AnyLevel) || sample.find(Id) || sample.find(Name) || sample.find(Number) ||
        sample.find(PathPart))
        return std::nullopt;
    std::vector<std::pair<QString, QString>> free;
    for (const SampleColumn& column : sample.columns) {
        if (column.isFree() && !column.example().isEmpty()) free.emplace_back(column.name, column.example());
    }
    return questionAboutLevels(free);
}

/// Two headings that mean the same equally well, over different figures.
std::optional<Question> aboutRivals(const ExportSample& sample, ColumnRole role) {
    const SampleColumn* best = sample.find(role);
    const QString what = QString::fromUtf8(nameOf(role).key);
    Question question{what, "Which column has the " + what + "?"};
    bool differ = false;
    for (const SampleColumn& column : sample.columns) {
        if (column.guess.role != role || column.guess.rank != best->guess.rank) continue;
        offerColumn(question, column, role, "has them");
        differ |= column.values != best->values;
    }
    return differ ? std::optional(question) : std::nullopt;
}

std::optional<Question> aboutAttempts(const ExportSample& sample) {
    using enum ColumnRole;
    if (sample.find(Attempts) || (sample.find(Wins) && sample.find(Losses))) return std::nullopt;
    Question question{"attempts", "Which column has the attempts?"};
    for (const SampleColumn& column : sample.columns) {
        if ((column.isFree() || column.guess.role == Players) && holdsCounts(column))
            offerColumn(question, column, Attempts, "counts them");
    }
    for (const SampleColumn& column : sample.columns) {
        if (!column.isFree() || column.example().isEmpty()) continue;
        const QSet<QString> values(column.values.begin(), column.values.end());
        if (holdsCounts(column) && !sample.find(Losses))
            offerColumn(question, column, Losses, "counts the losses, and with the wins those are all");
        if (holdsCounts(column) && !sample.find(Wins) && sample.find(Losses))
            offerColumn(question, column, Wins, "counts the wins, and with the losses those are all");
        if (values.size() <= 4 && values.size() < sample.size)
            offerColumn(question, column, Outcome, "says how one attempt ended");
        if (!column.all(isANumber) && 2 * values.size() <= sample.size)
            offerColumn(question, column, Event, "names an event");
    }
    return question;
}

std::optional<Question> aboutWins(const ExportSample& sample) {
    using enum ColumnRole;
    if (hasWins(sample) && (sample.find(Attempts) || sample.find(Wins))) return std::nullopt;
    Question question{"wins", "Which column has the wins?"};
    for (const SampleColumn& column : sample.columns) {
        if (!column.isFree() || column.example().isEmpty()) continue;
        if (holdsCounts(column)) {
            offerColumn(question, column, Wins, "counts them");
            offerColumn(question, column, Losses, "counts the losses");
        } else if (column.share(isANumber) > 0.8) {
            offerColumn(question, column, WinRate, "is their share of the attempts");
            if (sample.find(Players))
                offerColumn(question, column, PlayerWinRate, "is the share of the players who win");
            offerColumn(question, column, LossRate, "is the share of the attempts that are lost");
        } else {
            offerColumn(question, column, Outcome, "says how the attempts of its row ended");
        }
    }
    return question;
}

/// With two of attempts, wins and losses, the third follows only if all attempts were finished. A column that
/// nobody has named may hold the true one.
std::optional<Question> aboutTheThird(const ExportSample& sample) {
    using enum ColumnRole;
    const SampleColumn* losses = sample.find(Losses);
    const SampleColumn* attempts = sample.find(Attempts);
    const SampleColumn* other = attempts ? attempts : sample.find(Wins);
    if (!losses || losses->isAnswered() || (attempts && sample.find(Wins))) return std::nullopt;
    const ColumnRole third = attempts ? Wins : Attempts;
    const QString what = QString::fromUtf8(nameOf(third).key);
    Question question{what, "Which column has the " + what + "?"};
    for (const SampleColumn& column : sample.columns) {
        if (!column.isFree() || !holdsCounts(column)) continue;
        double seen = 0;
        double follows = 0;
        for (qsizetype row = 0; row < sample.size; ++row) {
            seen += roughCountIn(column.values[row]);
            follows +=
                roughCountIn(other->values[row]) + (attempts ? -1 : 1) * roughCountIn(losses->values[row]);
        }
        if (attempts ? seen < follows && 2 * seen > follows : seen > follows && seen < 2 * follows)
            offerColumn(question, column, third, "counts them");
    }
    if (question.choices.empty()) return std::nullopt;
    question.choices.push_back({"None: every attempt was won or lost", columnFlag(losses->name, Losses)});
    return question;
}

std::optional<Question> aboutRates(const ExportSample& sample) {
    using enum ColumnRole;
    const SampleColumn* wins = sample.find(WinRate);
    const SampleColumn* losses = sample.find(LossRate);
    if (sample.find(Wins) || sample.find(Losses) || sample.find(PlayerWinRate) ||
        (wins && wins->isAnswered()) || (losses && losses->isAnswered()))
        return std::nullopt;
    // Dashboards give a completion rate by player as often as by attempt.
    if (!sample.find(Players) && !(wins && (losses || wins->name.contains("complet", Qt::CaseInsensitive))))
        return std::nullopt;
    Question question{"rate",
                      "A rate may count attempts, or players who get through in the end. Which is it?"};
    if (wins) offerColumn(question, *wins, WinRate, "is the share of the attempts that are won");
    if (wins && sample.find(Players))
        offerColumn(question, *wins, PlayerWinRate, "is the share of the players who win");
    if (losses) offerColumn(question, *losses, LossRate, "is the share of the attempts that are lost");
    return question;
}

/// Rows of single attempts may number them under the heading that totals have for their count.
std::optional<Question> aboutAttemptNumbers(const ExportSample& sample) {
    using enum ColumnRole;
    const SampleColumn* attempts = sample.find(Attempts);
    const SampleColumn* wins = sample.find(Wins);
    if (!sample.find(PlayerId) || !attempts || attempts->isAnswered() || !wins ||
        !wins->all([](const QString& value) { return roughCountIn(value) <= 1; }) ||
        !sample.repeatsARow([](const SampleColumn& column) {
            return column.guess.role > None && column.guess.role < Attempts;
        }))
        return std::nullopt;
    Question question{"attempts", "A player has several rows for one level. Is each of them one attempt?"};
    question.choices.push_back(
        {"Yes, and “" + attempts->name + "” only numbers them", columnFlag(wins->name, Outcome)});
    offerColumn(question, *attempts, Attempts, "counts the attempts of its row");
    return question;
}

}  // namespace

void checkTotalsRoles(ExportSample& sample) {
    using enum ColumnRole;
    for (SampleColumn& column : sample.columns) {
        ColumnRole& role = column.guess.role;
        if (column.isAnswered() || (role != Wins && role != Losses)) continue;
        if (column.share([](const QString& value) { return value.endsWith('%'); }) > 0.5)
            role = role == Wins ? WinRate : LossRate;
    }
}

bool hasAllTotals(const ExportSample& sample) {
    using enum ColumnRole;
    return sample.find(Attempts) ? hasWins(sample) : sample.find(Wins) && sample.find(Losses);
}

std::optional<Question> questionAboutTotals(const ExportSample& sample) {
    using Ask = std::optional<Question> (*)(const ExportSample&);
    for (const Ask ask : std::initializer_list<Ask>{
             aboutTheLevel, [](const ExportSample& each) { return aboutRivals(each, ColumnRole::Attempts); },
             [](const ExportSample& each) { return aboutRivals(each, ColumnRole::Wins); }, aboutAttempts,
             aboutWins, aboutTheThird, aboutRates, aboutAttemptNumbers}) {
        std::optional<Question> question = ask(sample);
        if (question && question->choices.empty())
            throw FormatError("line 1", "no column has the " + question->key.toStdString() +
                                            "; expected level, attempts and wins, or the events of a game");
        if (question) return question;
    }
    return std::nullopt;
}

}  // namespace sw
