#include "mapping/level_numbers.h"

#include <QRegularExpression>

namespace sw {

namespace {

using NumberedLevels = std::vector<NumberedLevel*>;

/// Its list; or its file without the number that ends the name; or else its folder.
QString seriesOf(const GameLevel& level) {
    static const QRegularExpression ending(R"((?:\d+\)?\.\w+|(?<=/|^)[^/]*[^\d)/]\.\w+)$)");
    return level.address.steps.empty() ? QString(level.address.file).remove(ending)
                                       : level.address.file + "/" + level.listName;
}

bool countEachSeriesAnew(const NumberedLevels& levels) {
    std::map<int, QString> seriesByNumber;
    return std::ranges::any_of(levels, [&](const NumberedLevel* level) {
        if (!level->stored || !level->stored->number) return false;
        const QString series = seriesOf(*level->stored);
        return seriesByNumber.try_emplace(*level->stored->number, series).first->second != series;
    });
}

/// In rising order; nothing if one repeats or is missing.
std::optional<std::set<int>> distinctNumbersOf(const NumberedLevels& levels) {
    std::set<int> numbers;
    for (const NumberedLevel* level : levels) {
        if (!level->number || !numbers.insert(*level->number).second) return std::nullopt;
    }
    return numbers;
}

/// A stored pack may have this order from its import, whatever the numbers say.
bool areInFileOrder(const NumberedLevels& levels) {
    std::vector<const GameLevel*> stored;
    for (const NumberedLevel* level : levels) {
        if (level->stored) stored.push_back(level->stored);
    }
    return std::ranges::is_sorted(stored);
}

QString orderNote(const QString& cause, const NumberedLevel& earlier, const NumberedLevel& later) {
    return QString("The pack's order is not exported, since %1: in the game, level %2 comes before level %3.")
        .arg(cause)
        .arg(earlier.level.number)
        .arg(later.level.number);
}

/// Where numbers repeat, or a table goes by them, each level keeps its own.
QString putInOrder(const NumberedLevels& levels, const std::vector<GameLevel>& game, const Profile& profile) {
    const std::optional<std::set<int>> numbers = distinctNumbersOf(levels);
    if (numbers && !profile.table) {
        for (auto number = numbers->begin(); NumberedLevel* level : levels) level->number = *number++;
        return {};
    }
    const auto rankOf = [&](const NumberedLevel* level) -> std::ptrdiff_t {
        return numbers ? *level->number : level->stored ? level->stored - game.data() : std::ssize(game);
    };
    const auto first = std::ranges::is_sorted_until(levels, {}, rankOf);
    if (first == levels.end()) return {};
    return orderNote(numbers                     ? "the game's table goes by its levels' numbers"
                     : profile.has(Role::Number) ? "the game repeats level numbers"
                                                 : "the game's levels have no field for a number",
                     **first, **std::prev(first));
}

}  // namespace

QString giveNumbers(const NumberedLevels& levels, const std::vector<GameLevel>& game, const GameLevel& model,
                    const Profile& profile) {
    const bool countsBySeries = countEachSeriesAnew(levels);
    int highest = 0;
    for (const GameLevel& level : game) {
        if (!countsBySeries || seriesOf(level) == seriesOf(model))
            highest = std::max(highest, level.number.value_or(0));
    }
    QString note;
    std::map<QString, NumberedLevels> groups;
    for (const NumberedLevel* previous = nullptr; NumberedLevel* level : levels) {
        if (profile.has(Role::Number)) level->number = level->stored ? level->stored->number : ++highest;
        NumberedLevels& group = groups[countsBySeries ? seriesOf(level->stored ? *level->stored : model)
                                       : level->level.isOnSideTrack ? QString::number(level->level.chapter)
                                                                    : QString()];
        if (countsBySeries && note.isEmpty() && !group.empty() && group.back() != previous)
            note = QString(
                       "The pack's order is exported only within each of the game's series: level %1 follows "
                       "level %2 there.")
                       .arg(level->level.number)
                       .arg(group.back()->level.number);
        previous = group.emplace_back(level);
    }
    for (const auto& [name, group] : groups) {
        const auto first = std::ranges::is_sorted_until(group, {}, &NumberedLevel::number);
        if (countsBySeries && first != group.end() && (*std::prev(first))->stored && areInFileOrder(group)) {
            note = orderNote("it is only that of the files' names", **first, **std::prev(first));
        } else if (QString own = putInOrder(group, game, profile); !own.isEmpty()) {
            note = std::move(own);
        }
    }
    return note;
}

}  // namespace sw
