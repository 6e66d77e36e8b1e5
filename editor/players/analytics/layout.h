#pragma once

#include <deque>

#include "players/analytics/answers.h"
#include "players/analytics/fields.h"

namespace sw {

/// What kind of export a file is, and what each of its columns is: by the answers, the headings and the first
/// rows.
struct ExportLayout {
    enum class Shape {
        EventRows,
        Counts,  ///< a row says how often an event came
        Totals,  ///< a row has attempts and wins
    };

    ExportLayout(const QStringList& names, const std::deque<ExportRow>& sample,
                 const PlayersProfile& answered);

    /// For a column that comes up after the sample.
    RoleGuess roleOf(const QString& name) const;

    const PlayersProfile& profile;
    Shape shape = Shape::Totals;
    bool isGameAnalytics = false;
    /// For the sample's columns.
    std::vector<RoleGuess> roles;
    std::optional<Question> question;
};

/// Orders the columns that may name the level, the likeliest first. Each comes with one of its values.
Question questionAboutLevels(std::vector<std::pair<QString, QString>> columns);

}  // namespace sw
