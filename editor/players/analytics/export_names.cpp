#include "players/analytics/export_names.h"

#include "base/limits.h"
#include "players/analytics/level_numbers.h"

namespace sw {
namespace {

/// The column that names the row's level, and its text.
std::pair<ColumnRole, std::string_view> levelCellOf(const Columns& cells, std::string_view path) {
    using enum ColumnRole;
    for (const ColumnRole role : {Number, AnyLevel, PathPart, Id, Name}) {
        if (!cells[role].empty()) return {role == PathPart ? AnyLevel : role, cells[role]};
    }
    return {AnyLevel, path};
}

}  // namespace

std::optional<EventKind> ExportNames::answeredKind(const std::string& name) const {
    const auto found = profile_.events.find(name);
    return found == profile_.events.end() ? std::nullopt : eventKindNamed(found->second);
}

int ExportNames::addEvent(const std::string& name, const EventName& known, std::string_view outcome) {
    Account::Event event{QString::fromStdString(name), known.kind, false, known.isAnswered};
    if (!outcome.empty()) {
        const std::string label = name + (name.empty() ? "" : ":") + std::string(outcome);
        const std::optional<EventKind> answered = answeredKind(label);
        const EventKind kind = answered.value_or(kindOfOutcome(QString::fromUtf8(outcome)));
        // An event that is named for a win is one, unless its outcome says otherwise.
        if (known.kind == EventKind::End || answered || kind == EventKind::Loss || kind == EventKind::Quit)
            event = {QString::fromStdString(label), kind, kind != EventKind::Start, answered.has_value()};
    }
    std::vector<Account::Event>& events = reading_.account.events;
    auto found = std::ranges::find(events, event.name, &Account::Event::name);
    if (found == events.end()) found = events.insert(found, event);
    return static_cast<int>(found - events.begin());
}

ExportNames::Event ExportNames::eventOf(const Columns& cells) {
    using enum ColumnRole;
    // Past these, names and outcomes are ids or free text.
    constexpr std::size_t kMostNames = 2000;
    constexpr std::size_t kMostOutcomes = 40;
    std::string_view path;
    if (const std::string_view category = cells[Category]; !category.empty() && category != "progression") {
        key_.assign(category);
        if (!cells[AdAction].empty()) key_.append(":").append(cells[AdAction]);
    } else {
        const std::string_view name = cells[ColumnRole::Event];
        const std::size_t colon = name.find(':');
        key_.assign(name.substr(0, colon));
        if (colon != std::string_view::npos) path = name.substr(colon + 1);
        if (name.empty() && cells.has(ColumnRole::Event)) key_ = "(no name)";
    }
    if (events_.size() >= kMostNames && !events_.contains(key_)) key_ = "(others)";
    const auto [entry, isNew] = events_.try_emplace(key_);
    EventName& known = entry->second;
    if (isNew) {
        const std::optional<EventKind> answered = answeredKind(key_);
        known.kind =
            key_.empty() ? EventKind::End : answered.value_or(kindOfEventNamed(QString::fromStdString(key_)));
        known.isAnswered = answered.has_value();
        const auto used = std::ranges::count_if(
            events_, [](const auto& each) { return each.second.kind != EventKind::None; });
        known.number = static_cast<std::uint8_t>(std::min<std::ptrdiff_t>(used, EventLog::kPartOfARow - 1));
    }
    const bool hasAnOutcome =
        known.kind == EventKind::End || (known.kind == EventKind::Win && !known.isAnswered);
    std::string_view outcome = hasAnOutcome ? cells[Outcome] : "";
    const auto find = [&] {
        return std::ranges::find(known.outcomes, outcome, &std::pair<std::string, int>::first);
    };
    if (known.outcomes.size() >= kMostOutcomes && find() == known.outcomes.end()) outcome = "(others)";
    auto found = find();
    if (found == known.outcomes.end())
        found = known.outcomes.insert(found, {std::string(outcome), addEvent(entry->first, known, outcome)});
    return {found->second, known.number, path};
}

bool ExportNames::namesALevel(const Columns& cells, std::string_view path) {
    return !levelCellOf(cells, path).second.empty();
}

int ExportNames::levelOf(const Columns& cells, const QString& file, bool isFromEvents, std::string_view path,
                         bool isBefore) {
    using enum ColumnRole;
    constexpr int kMostKeys = 10 * kMaxPackLevels;
    auto [role, text] = levelCellOf(cells, path);
    if (text.empty()) return -1;
    if (text.ends_with(".0") && text.find_first_not_of("0123456789") == text.size() - 2)
        text.remove_suffix(2);
    key_.assign(text).push_back(static_cast<char>(role));
    for (const ColumnRole other : {Id, Name, Version}) key_.append(cells[other]).push_back('\n');
    key_.push_back(static_cast<char>(isBefore + 2 * isFromEvents));
    if (const auto known = levels_.find(key_); known != levels_.end()) return known->second;
    if (std::ssize(levels_) == kMostKeys)
        cells.fail(QString("more than %L1 levels are named").arg(kMostKeys));

    // Spaces of any kind look alike to whoever typed them.
    const auto typed = [](std::string_view cell) { return QString::fromUtf8(cell).simplified(); };
    LevelKey key{role, typed(text), typed(cells[Id]), typed(cells[Name]), typed(cells[Version])};
    // Such a name is only the number again, and may count from elsewhere.
    if (role == Name || (isFromEvents && levelNumberIn(key.name))) key.name.clear();
    if (isBefore) key = {role, levelBefore(key.text), {}, {}, key.version};
    std::vector<NamedLevel>& levels = reading_.levels;
    if (key.text.isEmpty()) return levels_[key_] = -1;
    // Rows that differ only in what was dropped here are about one level.
    const std::string plain = QStringList{key.text, key.id, key.name, key.version}.join('\r').toStdString() +
                              static_cast<char>(role) + static_cast<char>(isFromEvents);
    const auto [entry, isNew] = plainLevels_.try_emplace(plain, static_cast<int>(levels.size()));
    if (isNew) levels.push_back({key, file, cells.row().line(), isFromEvents});
    return levels_[key_] = entry->second;
}

int ExportNames::armOf(std::string_view value, const Columns& cells) {
    if (value.empty()) return 0;
    const auto place = static_cast<int>(std::ranges::find(arms_, value) - arms_.begin());
    if (place == EventLog::kMostArms) {
        if (cells.isAnswered(ColumnRole::Arm))
            cells.fail(QString("“%1” has more than %2 values, and so holds no arms of a test")
                           .arg(cells.nameOf(cells.fieldOf(ColumnRole::Arm)), QString::number(place)));
        hasTooManyArms_ = true;
        return 0;
    }
    if (place == std::ssize(arms_)) reading_.arms << QString::fromStdString(arms_.emplace_back(value));
    return place + 1;
}

}  // namespace sw
