#pragma once

#include "players/analytics/account.h"
#include "players/analytics/layout.h"
#include "players/analytics/visit.h"

namespace sw {

/// One file's rows, a row at a time, with their cells by their roles.
class Columns {
public:
    struct Use {
        RoleGuess guess;
        /// Its place among the account's columns.
        int column = 0;
        /// Null unless rows must have that value in it.
        const std::string* wanted = nullptr;
        /// The place of the current row's value among the column's, from 1.
        int value = 0;
    };

    Columns(const Fields& fields, const ExportLayout& layout, Account& account);

    /// The row must last until the next. Its cells are counted in the account.
    void take(const ExportRow& row);
    const ExportRow& row() const { return *row_; }
    const Use& useOf(int field) const { return uses_[field]; }
    const QString& nameOf(int field) const { return fields_.names()[field]; }

    /// Empty where the row has none.
    std::string_view operator[](ColumnRole role) const {
        return cells_.at(static_cast<std::size_t>(role)).text;
    }
    /// The best of the file's columns with that role; -1 if none has it.
    int fieldOf(ColumnRole role) const { return best_.at(static_cast<std::size_t>(role)); }
    bool has(ColumnRole role) const { return fieldOf(role) >= 0; }
    bool isAnswered(ColumnRole role) const {
        return has(role) && uses_[fieldOf(role)].guess.rank == RoleGuess::kAnswered;
    }
    PlayEvent::Filter filter() const { return filter_; }

    /// Notes whether the row's columns that may name its level agree.
    void compareLevels();
    /// If they did not.
    std::optional<Question> questionAboutRivals() const;

    /// Throws FormatError.
    [[noreturn]] void fail(const QString& cause) const;

private:
    struct Chosen {
        std::string_view text;
        int rank = 0;
    };

    void addNewFields();

    const Fields& fields_;
    const ExportLayout& layout_;
    Account& account_;
    std::vector<Use> uses_;
    std::array<int, kColumnRoles.size()> best_{};
    const ExportRow* row_ = nullptr;
    std::array<Chosen, kColumnRoles.size()> cells_;
    std::string parts_;
    PlayEvent::Filter filter_ = PlayEvent::Filter::In;
    /// Of the columns that `--only` names, and of those that must not be empty.
    int filters_ = 0;
    int filtersWithAValue_ = 0;
    int rowsCompared_ = 0;
    /// For two fields, how often their numbers lay so far apart.
    std::map<std::pair<int, int>, std::map<int, int>> gaps_;
};

}  // namespace sw
