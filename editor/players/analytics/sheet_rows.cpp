#include "players/analytics/sheet_rows.h"

#include "players/analytics/answers.h"
#include "players/analytics/modes.h"
#include "players/analytics/sample.h"
#include "players/analytics/sheet_cells.h"

namespace sw {
namespace {

enum class Subtotal { No, Nearly, Exactly };

/// Whether, on every level that has it, the rows with that value add up to those with all the others.
Subtotal subtotalOf(int value, const std::map<int, std::map<int, qint64>>& attemptsByLevel) {
    constexpr int kLeastLevels = 2;
    int levels = 0;
    bool isExact = true;
    for (const auto& [level, byValue] : attemptsByLevel) {
        if (!byValue.contains(value) || byValue.size() == 1) continue;
        const qint64 own = byValue.at(value);
        qint64 others = -own;
        for (const auto& each : byValue) others += each.second;
        if (20 * std::abs(own - others) > own) return Subtotal::No;
        isExact &= own == others;
        // Two equal rows could as well be two halves.
        levels += byValue.size() > 2;
    }
    if (levels < std::min<int>(kLeastLevels, static_cast<int>(attemptsByLevel.size()))) return Subtotal::No;
    return isExact && levels >= kLeastLevels ? Subtotal::Exactly : Subtotal::Nearly;
}

std::vector<std::pair<QString, qint64>> attemptsByValue(const SheetRows& sheet, int field) {
    std::map<int, qint64> sums;
    for (const SheetRows::Row& row : sheet.rows) {
        if (!row.isWhole) sums[row.valueOf(field)] += row.record.attempts;
    }
    std::vector<std::pair<QString, qint64>> values;
    values.reserve(sums.size());
    for (const auto& [value, attempts] : sums)
        values.emplace_back(QString::fromStdString(sheet.labels.at(field).values[value]), attempts);
    return values;
}

}  // namespace

int SheetRows::Label::placeOf(std::string_view value) {
    if (const auto known = places.find(value); known != places.end()) return known->second;
    values.emplace_back(value);
    return places[values.back()] = static_cast<int>(values.size()) - 1;
}

std::optional<std::pair<const SheetRows::Row*, const SheetRows::Row*>> SheetRows::firstRepeat() const {
    std::map<std::vector<int>, const Row*> seen;
    for (const Row& row : rows) {
        std::vector<int> identity{row.level, row.event};
        for (const auto& [field, label] : labels) {
            if (label.splits()) identity.push_back(row.valueOf(field));
        }
        if (const auto [first, isNew] = seen.emplace(identity, &row); !isNew)
            return std::pair(first->second, &row);
    }
    return std::nullopt;
}

std::optional<Question> SheetRows::questionAboutRepeat(const Row& first, const Row& second) const {
    const auto likelihood = [&](const auto& entry) {
        const auto& [field, label] = entry;
        const bool differs = !label.splits() && label.guess.rank != RoleGuess::kAnswered &&
                             first.valueOf(field) != second.valueOf(field);
        // Words are likelier than numbers, and few values than many.
        return std::tuple(differs, !isANumber(QString::fromStdString(label.values.back())),
                          -std::ssize(label.values));
    };
    const auto best = std::ranges::max_element(labels, {}, likelihood);
    if (best == labels.end() || !std::get<0>(likelihood(*best))) return std::nullopt;
    const auto& [field, label] = *best;
    Question question{"split"};
    if (std::ssize(label.values) <= Account::Column::kMostValues) {
        question = questionAboutValues(label.name, attemptsByValue(*this, field));
    } else {
        question.text = "A level has several rows, which differ in “" + label.name + "”. What is that?";
        question.choices = {{"A player's id", columnFlag(label.name, ColumnRole::PlayerId)},
                            {"A day", columnFlag(label.name, ColumnRole::Day)},
                            {"Something else; add the rows up", columnFlag(label.name, ColumnRole::Split)}};
    }
    return question;
}

std::optional<Question> SheetRows::findSubtotals(const PlayersProfile& profile) {
    constexpr std::size_t kMostValues = 400;
    const auto mark = [&](int field, int value) {
        for (Row& row : rows) row.isWhole |= row.valueOf(field) == value;
    };
    for (const auto& [field, label] : labels) {
        for (int value = 1; label.splits() && value < std::ssize(label.values); ++value) {
            if (standsForAll(label.values[value]) && !skips(profile, label.values[value])) mark(field, value);
        }
    }
    for (const auto& [field, label] : labels) {
        if (!label.splits() || label.values.size() > kMostValues) continue;
        std::map<int, std::map<int, qint64>> attempts;
        for (const Row& row : rows) {
            if (!row.isWhole) attempts[row.level][row.valueOf(field)] += row.record.attempts;
        }
        for (int value = 0; value < std::ssize(label.values) && !attempts.empty(); ++value) {
            const Subtotal subtotal =
                skips(profile, label.values[value]) ? Subtotal::No : subtotalOf(value, attempts);
            if (subtotal == Subtotal::Exactly) mark(field, value);
            if (subtotal != Subtotal::Nearly) continue;
            const QString name = QString::fromStdString(label.values[value]);
            return Question{
                "subtotal",
                QString("The rows whose “%1” is “%2” are about the sum of the others. Are they a subtotal?")
                    .arg(label.name, name),
                {{"Yes, leave them out", flagWith("--skip", name)},
                 {"No, add them up too", flagWith("--keep", name)}}};
        }
    }
    return std::nullopt;
}

std::optional<Question> SheetRows::questionAboutModes() const {
    for (const auto& [field, label] : labels) {
        if (label.guess.role != ColumnRole::Mode) continue;
        std::map<int, int> modes;
        for (const Row& row : rows) {
            if (!row.isWhole &&
                modes.emplace(row.level, row.valueOf(field)).first->second != row.valueOf(field))
                return questionAboutValues(label.name, attemptsByValue(*this, field));
        }
    }
    return std::nullopt;
}

}  // namespace sw
