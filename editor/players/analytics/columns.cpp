#include "players/analytics/columns.h"

#include "json/format_error.h"
#include "players/analytics/level_numbers.h"

namespace sw {

Columns::Columns(const Fields& fields, const ExportLayout& layout, Account& account)
    : fields_(fields), layout_(layout), account_(account) {
    best_.fill(-1);
    addNewFields();
}

void Columns::addNewFields() {
    for (auto field = static_cast<int>(uses_.size()); field < fields_.names().size(); ++field) {
        const QString& name = nameOf(field);
        RoleGuess guess = field < std::ssize(layout_.roles) ? layout_.roles[field] : layout_.roleOf(name);
        // The arms of two tests must not be mixed.
        const auto isAnotherArm = [&](const Account::Column& each) {
            return each.role == ColumnRole::Arm && each.name != name;
        };
        if (guess.role == ColumnRole::Arm && guess.rank != RoleGuess::kAnswered &&
            std::ranges::any_of(account_.columns, isAnotherArm))
            guess.role = ColumnRole::Split;
        auto column = std::ranges::find(account_.columns, name, &Account::Column::name);
        if (column == account_.columns.end()) column = account_.columns.insert(column, {name});
        column->role = guess.role;
        column->isOfThePlayer = guess.isOfThePlayer;
        const Use& use = uses_.emplace_back(Use{guess, static_cast<int>(column - account_.columns.begin()),
                                                answerAbout(layout_.profile.only, name)});
        filters_ += use.wanted != nullptr;
        filtersWithAValue_ += use.wanted && !use.wanted->empty();
        int& best = best_.at(static_cast<std::size_t>(guess.role));
        if (best < 0 || guess.rank < uses_[best].guess.rank) best = field;
    }
}

void Columns::take(const ExportRow& row) {
    using Filter = PlayEvent::Filter;
    if (std::ssize(uses_) < fields_.names().size()) addNewFields();
    row_ = &row;
    cells_.fill({});
    parts_.clear();
    int matches = 0;
    bool differs = false;
    for (const auto& [field, text] : row.cells()) {
        Use& use = uses_[field];
        use.value = account_.columns[use.column].note(text);
        if (use.wanted && *use.wanted == text) ++matches;
        differs |= use.wanted && *use.wanted != text;
        if (use.guess.role == ColumnRole::PathPart) parts_.append(parts_.empty() ? "" : ":").append(text);
        Chosen& chosen = cells_.at(static_cast<std::size_t>(use.guess.role));
        if (chosen.text.empty() || use.guess.rank < chosen.rank) chosen = {text, use.guess.rank};
    }
    cells_.at(static_cast<std::size_t>(ColumnRole::PathPart)).text = parts_;
    filter_ = differs                         ? Filter::Out
              : matches == filters_           ? Filter::In
              : matches == filtersWithAValue_ ? Filter::LikeItsStartOrIn
                                              : Filter::LikeItsStartOrOut;
}

void Columns::compareLevels() {
    using enum ColumnRole;
    constexpr int kRowsToCompare = 2000;
    if (rowsCompared_ == kRowsToCompare) return;
    ++rowsCompared_;
    std::optional<std::pair<int, int>> first;
    for (const auto& [field, text] : row_->cells()) {
        const ColumnRole role = uses_[field].guess.role;
        // In a sheet, a name beside a number is the documented way to name a level that has moved.
        const bool isKey = role == AnyLevel || role == Id || role == Number ||
                           (role == Name && layout_.shape == ExportLayout::Shape::EventRows);
        const std::optional<int> number = isKey ? levelNumberIn(QString::fromUtf8(text)) : std::nullopt;
        if (number && first) ++gaps_[{first->first, field}][*number - first->second];
        if (number && !first) first = {field, *number};
    }
}

std::optional<Question> Columns::questionAboutRivals() const {
    for (const auto& [fields, gaps] : gaps_) {
        int rows = 0;
        int agreeing = 0;
        for (const auto& [gap, count] : gaps) {
            rows += count;
            // Games send a level's index beside its number.
            if (std::abs(gap) <= (layout_.shape == ExportLayout::Shape::EventRows ? 1 : 0))
                agreeing = std::max(agreeing, count);
        }
        if (10 * agreeing >= 9 * rows) continue;
        Question question{"level",
                          "Two columns could say what level a row is about, and they differ. Which does?"};
        for (const int field : {fields.first, fields.second}) {
            const ColumnRole role = uses_[field].guess.role;
            question.choices.insert(
                role == ColumnRole::AnyLevel ? question.choices.begin() : question.choices.end(),
                {"“" + nameOf(field) + "”", columnFlag(nameOf(field), role)});
        }
        return question;
    }
    return std::nullopt;
}

void Columns::fail(const QString& cause) const {
    throw FormatError("line " + std::to_string(row_->line()), cause.toStdString());
}

}  // namespace sw
