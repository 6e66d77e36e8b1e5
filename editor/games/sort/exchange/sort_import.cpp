#include "games/sort/exchange/sort_import.h"

#include "json/format_error.h"

namespace sw::sort {

namespace {

bool hasNoRoom(const Level& level) {
    return std::ranges::all_of(level.containers,
                               [](const Container& each) { return std::ssize(each.items) == each.capacity; });
}

}  // namespace

bool lackSpares(const std::vector<Level>& levels) {
    return 2 * std::ranges::count_if(levels, hasNoRoom) > std::ssize(levels);
}

ImportQuestion sparesQuestion(const Level& example) {
    ImportQuestion question{
        {kSparesQuestion, "Every container in the files is full. How many empty ones does the game add?"}};
    for (const int spares : {kUsualSpares, 1, 3, 0}) {
        question.choices.push_back(
            {spares == 0 ? "None" : QString::number(spares), {"--empty", QString::number(spares)}});
        Level level = example;
        level.containers.resize(level.containers.size() + spares, {level.containers.back().capacity});
        question.pictures.emplace_back(std::move(level));
    }
    return question;
}

void requireRoomForSpares(const Level& level, int spares) {
    if (std::ssize(level.containers) + spares > kMaxContainers)
        throw FormatError("", "more containers than the limit of " + std::to_string(kMaxContainers));
}

QStringList applyOptions(Level& level, const ImportOptions& options, int spares) {
    level.containers.resize(level.containers.size() + spares,
                            {std::ranges::max(level.containers, {}, &Container::capacity).capacity});
    level.rules = options.rules.over(level.rules);
    if (spares > 0 || options.rules.any()) level.info.optimalMoves.reset();
    if (!hasNoRoom(level)) return {};
    return {"Every container is full, so no move is possible. Were the empty ones left out?"};
}

QStringList countWarnings(const Level& level, const QHash<QString, QString>& spellings) {
    std::map<ColorId, int> counts;
    for (const Container& container : level.containers) {
        for (const ColorId color : container.items) ++counts[color];
    }
    const auto [least, most] = std::ranges::minmax(level.containers, {}, &Container::capacity);
    QStringList warnings;
    for (const auto& [color, count] : counts) {
        // What is face down may make up for too few, and with mixed capacities many counts can work.
        if (color == kNoColor || least.capacity != most.capacity || count % most.capacity == 0 ||
            (count < most.capacity && counts.contains(kNoColor)))
            continue;
        const QString name = QString::fromStdString(level.info.palette.name(color));
        const QString typed = spellings.key(name, name);
        warnings << QString("The counts do not add up: %1 has %2, and a container holds %3.")
                        .arg(typed == name ? name : typed + " (" + name + ")",
                             count == 1 ? "1 item" : QString("%1 items").arg(count),
                             QString::number(most.capacity));
    }
    return warnings;
}

}  // namespace sw::sort
