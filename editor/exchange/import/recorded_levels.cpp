#include "exchange/import/recorded_levels.h"

#include <QFileInfo>

#include "exchange/mapping/game_level.h"
#include "games/list_exchange.h"
#include "level/level_format.h"
#include "theme/theme.h"

namespace sw {

namespace {

/// Colors that are numbers get the names of the built-in theme, alike in all levels.
Palette namedPalette(const Palette& recorded) {
    const std::vector<ThemeColor>& colors = defaultTheme().colors;
    Palette named;
    for (const std::string& name : recorded.names()) {
        const std::optional<int> number = DataNode::bare(name).asInteger();
        named.intern(!number ? QString::fromStdString(name).toLower().toStdString()
                     : *number >= 0 && *number < std::ssize(colors) ? colors[*number].name
                                                                    : "color" + name);
    }
    return named.size() == recorded.size() ? named : recorded;
}

}  // namespace

std::vector<ImportedLevel> levelsRecordedIn(const Recording& games, const RuleSet& rules) {
    std::vector<ImportedLevel> levels;
    std::map<std::string, std::size_t> known;
    std::map<std::string, int> namesakes;
    for (const RecordedGame& game : games) {
        Level level = game.start;
        LevelInfo& info = infoOf(level);
        const auto [place, isNew] = known.try_emplace(writeLevel(level), levels.size());
        info.palette = namedPalette(info.palette);
        info.origin = {.file = QFileInfo(game.file).fileName().toStdString(),
                       .entry = static_cast<int>(place->second)};
        std::visit(
            [&](auto& kind) {
                kind.rules = std::get<decltype(kind.rules)>(rules);
                info.origin->assumed = completeRecordedLevel(kind, game);
            },
            level);
        if (!isNew) {
            if (std::optional<Line>& first = infoOf(levels[place->second].level).solution; !first)
                first = info.solution;
            continue;
        }
        if (info.name.empty()) info.name = "Level " + std::to_string(levels.size() + 1);
        // A generator deals another board at each attempt.
        if (const int count = ++namesakes[info.name]; count > 1)
            info.name += " (" + std::to_string(count) + ")";
        levels.push_back({std::move(level), game.file});
    }
    const auto numberOf = [](const ImportedLevel& each) {
        return numberIn(QString::fromStdString(infoOf(each.level).name).section(" (", 0, 0));
    };
    if (std::ranges::all_of(levels, [&](const ImportedLevel& each) { return numberOf(each).has_value(); }))
        std::ranges::stable_sort(levels, {}, numberOf);
    return levels;
}

}  // namespace sw
