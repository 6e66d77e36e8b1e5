#include "players/analytics/modes.h"

#include <bit>

#include "players/analytics/answers.h"

namespace sw {
namespace {

constexpr int kTraitValues = 16;

/// How attempts went under each value of one column. Value 0 stands for none.
struct TraitSurvey {
    std::array<qint64, kTraitValues> starts{};
    std::array<qint64, kTraitValues> wins{};
    /// Starts of a level that the player has won under another value.
    qint64 replaysAcross = 0;
    /// By level, a bit for each value.
    std::vector<std::uint16_t> valuesOfLevel;
};

struct ModeSurvey {
    std::array<TraitSurvey, EventLog::kTraits> traits;
    qint64 starts = 0;
    qint64 wins = 0;
    qint64 replays = 0;
};

std::uint32_t valueOfTrait(std::uint32_t traits, int trait) {
    return traits >> 4 * trait & 0xF;
}

ModeSurvey surveyModes(const EventLog& log, const std::vector<int>& traits, int levels) {
    struct Progress {
        int player = -1;
        std::uint32_t started = 0;
        std::optional<std::uint32_t> won;
    };
    ModeSurvey survey;
    for (const int trait : traits) survey.traits.at(trait).valuesOfLevel.resize(levels);
    std::vector<Progress> byLevel(levels);
    for (const PlayEvent& event : log.events()) {
        if (!isOfAnAttempt(event.kind)) continue;
        Progress& progress = byLevel[event.level];
        if (progress.player != event.player || !EventLog::isOnePlayer(event.player))
            progress = {event.player, event.traits};
        if (event.kind == EventKind::Start || !log.tells.starts) {
            progress.started = event.traits;
            ++survey.starts;
            survey.replays += progress.won.has_value();
            for (const int trait : traits) {
                TraitSurvey& own = survey.traits.at(trait);
                const std::uint32_t value = valueOfTrait(event.traits, trait);
                ++own.starts.at(value);
                own.valuesOfLevel[event.level] |= static_cast<std::uint16_t>(1 << value);
                own.replaysAcross += progress.won && valueOfTrait(*progress.won, trait) != value;
            }
        }
        if (event.kind != EventKind::Win) continue;
        progress.won = progress.started;
        ++survey.wins;
        for (const int trait : traits)
            ++survey.traits.at(trait).wins.at(valueOfTrait(progress.started, trait));
    }
    return survey;
}

/// A column with a mode's name need only split a level. Any other must also behave like one: players start a
/// level again under it that they have won, or one of its values is hardly ever won.
bool splitsLikeModes(const ModeSurvey& survey, const TraitSurvey& own, bool isNamedSo, bool hasStarts) {
    constexpr int kLeastStarts = 5;
    const auto isCommon = [&](qint64 starts) {
        return starts >= kLeastStarts && 20 * starts >= survey.starts;
    };
    // Old versions of a game may not have sent the column.
    const unsigned counted = isCommon(own.starts[0]) ? 0xFFFF : 0xFFFE;
    if (std::ranges::none_of(own.valuesOfLevel,
                             [&](unsigned values) { return std::popcount(values & counted) > 1; }))
        return false;
    if (isNamedSo || (isCommon(survey.replays) && 5 * own.replaysAcross >= 4 * survey.replays)) return true;
    for (int value = 0; hasStarts && value < kTraitValues; ++value) {
        const qint64 starts = own.starts.at(value);
        if (isCommon(starts) && starts >= 4 * kLeastStarts && 50 * own.wins.at(value) < starts &&
            5 * (survey.wins - own.wins.at(value)) > survey.starts - starts)
            return true;
    }
    return false;
}

}  // namespace

Question questionAboutValues(const QString& column, std::vector<std::pair<QString, qint64>> values) {
    Question question{
        "mode",
        QString("The same levels come with different values of “%1”. Which are this pack's?").arg(column)};
    std::ranges::stable_sort(values, std::greater(), [](const auto& value) { return value.second; });
    for (const auto& [value, count] : values)
        question.choices.push_back({(value.isEmpty() ? "Only those without one" : "Only “" + value + "”") +
                                        (count > 0 ? QString(" (%L1)").arg(count) : ""),
                                    flagWith("--only", column + '=' + value)});
    question.choices.push_back({"All of them, added up", columnFlag(column, ColumnRole::Split)});
    if (std::ssize(values) <= EventLog::kMostArms)
        question.choices.push_back({"All of them, as the arms of an A/B test", flagWith("--arms", column)});
    return question;
}

std::optional<Question> questionAboutModes(const EventLog& log,
                                           std::span<const Account::Column* const> columns, int levels) {
    std::vector<int> traits;
    for (int trait = 0; trait < std::ssize(columns); ++trait) {
        if (columns[trait] &&
            (columns[trait]->values.size() > 1 || columns[trait]->rows < std::ssize(log.events())))
            traits.push_back(trait);
    }
    if (traits.empty()) return std::nullopt;
    const ModeSurvey survey = surveyModes(log, traits, levels);
    for (const int trait : traits) {
        const Account::Column& column = *columns[trait];
        const TraitSurvey& own = survey.traits.at(trait);
        if (!splitsLikeModes(survey, own, column.role == ColumnRole::Mode, log.tells.starts)) continue;
        std::vector<std::pair<QString, qint64>> values;
        for (int value = 0; value <= std::ssize(column.values); ++value) {
            if (own.starts.at(value) > 0)
                values.emplace_back(value == 0 ? "" : QString::fromStdString(column.values[value - 1]),
                                    own.starts.at(value));
        }
        return questionAboutValues(column.name, values);
    }
    return std::nullopt;
}

}  // namespace sw
