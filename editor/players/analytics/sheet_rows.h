#pragma once

#include <map>

#include "base/figure_set.h"
#include "players/analytics/roles.h"
#include "support/files/question.h"

namespace sw {

/// The rows of a table of totals or of counted events, with what tells apart those of one level.
struct SheetRows {
    /// A column that holds no figure of ours.
    struct Label {
        QString name;
        RoleGuess guess;
        /// The first stands for an empty cell.
        std::vector<std::string> values{""};
        std::map<std::string, int, std::less<>> places{{"", 0}};

        int placeOf(std::string_view value);
        /// Whether it is known to split a level's figures.
        bool splits() const { return guess.role != ColumnRole::None; }
    };
    struct Row {
        int level = 0;
        int line = 0;
        /// For counted events: its place among the account's, and the same for all of its outcomes. The count
        /// stands as the attempts.
        int event = -1;
        std::uint8_t name = 0;
        PlayerRecord record;
        /// By the label's field, the place of its value.
        std::map<int, int> values;
        /// It is the sum of other rows.
        bool isWhole = false;

        int valueOf(int field) const { return values.contains(field) ? values.at(field) : 0; }
    };

    /// Two rows that no known label tells apart.
    std::optional<std::pair<const Row*, const Row*>> firstRepeat() const;
    /// About the label in which they differ; nothing if they differ in none.
    std::optional<Question> questionAboutRepeat(const Row& first, const Row& second) const;
    /// Marks the rows that are named or shown to be the sum of others, and asks about those that nearly are.
    std::optional<Question> findSubtotals(const PlayersProfile& profile);
    std::optional<Question> questionAboutModes() const;

    /// By field.
    std::map<int, Label> labels;
    std::vector<Row> rows;
};

}  // namespace sw
