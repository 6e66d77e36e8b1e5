#include "exchange/mapping/profile_guess.h"

#include <ranges>

#include "exchange/mapping/counters.h"
#include "exchange/mapping/field_names.h"
#include "exchange/mapping/game_level.h"
#include "exchange/mapping/unknown_fields.h"
#include "games/list_exchange.h"
#include "json/format_error.h"

namespace sw {

namespace {

using Kind = DataNode::Kind;

/// A list, or members whose keys count, such as "level1".
bool isTable(const DataNode& value) {
    const auto patternOf = [](const DataNode& row) {
        const std::optional<Counted> key = Counted::in(QString::fromStdString(row.key));
        return key ? key->pattern() : QString();
    };
    if (value.kind != Kind::Map || value.children.empty()) return !value.children.empty();
    const QString first = patternOf(value.children.front());
    return !first.isEmpty() &&
           std::ranges::all_of(value.children, [&](const DataNode& row) { return patternOf(row) == first; });
}

bool couldHoldLevels(const DataNode& list) {
    constexpr const char* kParts =
        ".*(cells?|grid|board|rows|mask|nodes|tiles|queue|deck|goals|tiers|solution|steps|moves|hexagons|"
        "hexes)";
    const bool namesAPart = isNamed(list.key, kParts) ||
                            (mentions(list.key, kContainerWords) && !mentions(list.key, kLevelWords));
    constexpr std::size_t kShortestBoard = 8;
    return isTable(list) && !list.children[0].isReference() && !namesAPart &&
           (!list.children[0].isScalar() ||
            (list.children[0].kind == Kind::Text && list.children[0].text.size() >= kShortestBoard));
}

/// What `levels` could be, the likeliest first. The last is empty, for a level a file.
Guesser::Paths levelPathsIn(const DataNodes& roots) {
    Guesser::Paths paths = pathsWhere(roots, couldHoldLevels);
    constexpr std::ptrdiff_t kMostDots = 2;
    std::erase_if(paths, [](const std::string& path) { return std::ranges::count(path, '.') > kMostDots; });
    const auto isOutermost = [](const std::string& path) { return path.find('.') == std::string::npos; };
    const bool hasSiblings =
        std::ranges::count_if(paths, isOutermost) > 1 && firstNamed(paths, "levels").empty();
    std::ranges::stable_partition(paths, [](const std::string& path) { return isNamed(path, ".*levels.*"); });
    constexpr qsizetype kMostTried = 6;
    paths.resize(std::min<std::size_t>(paths.size(), kMostTried));
    if (std::ranges::any_of(roots, couldHoldLevels)) paths.insert(paths.begin(), ".");
    Guesser::Paths nested;
    for (const std::string& outer : paths) {
        const std::string within = outer == "." ? "*." : outer + ".*.";
        for (const DataNode& root : roots) {
            const std::string inner = root.at(outer) && nested.empty()
                                          ? firstNamed(pathsWhere(root.at(outer)->children, couldHoldLevels),
                                                       ".*(levels|stages|puzzles)")
                                          : "";
            if (!inner.empty()) nested.push_back(within + inner);
        }
    }
    if (hasSiblings) nested.emplace_back("*");
    paths.insert(paths.begin(), nested.begin(), nested.end());
    paths.emplace_back();
    return paths;
}

bool isReadable(const Profile& profile, const DataNode& level) {
    try {
        profile.game().readBoard(profile, level);
        return true;
    } catch (const FormatError&) {
        return false;
    }
}

std::optional<Guess> guessWith(const GameFiles& game, const std::string& levelsPath,
                               const std::map<Role, std::string>& given) {
    Profile outer;
    outer.map(Role::Levels, levelsPath);
    DataNodes levels;
    std::set<QString> names;
    for (const auto& [project, name, contents] : game.files) {
        names.insert(QString(project->isInUnity() ? name : project->folder().dirName() + "/" + name)
                         .removeIf([](QChar letter) { return letter.isDigit(); }));
        try {
            for (GameLevel& level : entriesIn(outer, *project, name, *contents)) {
                if (game.scripts.contains(scriptOf(contents->documents[level.address.document].root)))
                    levels.push_back(std::move(level.fields));
            }
        } catch (const FormatError&) {
            // It is reported when its levels are read.
            continue;
        }
    }
    // Each field is tried in every role, and data with this many, such as an animation, is no level.
    constexpr std::size_t kMostLists = 100;
    constexpr std::size_t kMostFields = 1000;
    if (levels.empty() || (given.empty() && (pathsWhere(levels, isList).size() > kMostLists ||
                                             pathsWhere(levels, &DataNode::isScalar).size() > kMostFields)))
        return std::nullopt;
    const std::string words =
        QStringList(names.begin(), names.end()).join(' ').toStdString() + " " + levelsPath;
    // The sort guess takes almost any list of lists, so it comes last.
    for (const GameMapping* kind : kGameMappings | std::views::reverse) {
        const auto isPickedInstead = [&](const GameMapping* other) {
            return other != kind && given.contains(other->board) && !given.at(other->board).empty();
        };
        if (std::ranges::any_of(kGameMappings, isPickedInstead)) continue;
        Guesser guesser(levels, game.files[0].project->scripts(), words, given);
        guesser.profile.rules = kind->defaultRules;
        guesser.profile.open = {kRulesQuestion, kOrderQuestion, kFieldsQuestion, kSparesQuestion,
                                kSequenceQuestion};
        if (!kind->guessFields(guesser)) continue;
        Profile& profile = guesser.profile;
        // With "*", every list of the file must be one of levels.
        if (levelsPath == "*" &&
            !std::ranges::all_of(levels, [&](const DataNode& level) { return hasBoard(profile, level); }))
            return std::nullopt;
        markUnknownFields(guesser);
        guesser.isReadable =
            std::ranges::any_of(levels, [&](const DataNode& level) { return isReadable(profile, level); });
        profile.map(Role::Levels, levelsPath);
        std::erase_if(profile.widths, [&](const auto& width) {
            const auto endsInIt = [&](const std::string& path) {
                return plainKeyOf(path) == plainKeyOf(width.first);
            };
            return width.second == 4 || !(std::ranges::any_of(profile.unsupported, endsInIt) ||
                                          std::ranges::any_of(profile.paths, [&](const auto& entry) {
                                              return endsInIt(entry.second);
                                          }));
        });
        return std::move(static_cast<Guess&>(guesser));
    }
    return std::nullopt;
}

}  // namespace

std::string scriptOf(const DataNode& root) {
    const DataNode* guid = root.at("m_Script.guid");
    return guid ? guid->text : "";
}

std::optional<Guess> guessProfile(const GameFiles& game, const std::map<Role, std::string>& given) {
    if (given.contains(Role::Levels)) return guessWith(game, given.at(Role::Levels), given);
    constexpr std::size_t kMostRoots = 20;
    DataNodes roots;
    for (const GameFiles::File& file : game.files) {
        for (const GameFile::Document& document : file.contents->documents) {
            if (roots.size() < kMostRoots && game.scripts.contains(scriptOf(document.root)))
                roots.push_back(document.root);
        }
    }
    std::optional<Guess> best;
    for (const std::string& path : levelPathsIn(roots)) {
        std::optional<Guess> guess = guessWith(game, path, given);
        if (guess && guess->isLikely && guess->isReadable) return guess;
        if (guess && (!best || guess->isLikely > best->isLikely)) best = std::move(guess);
    }
    return best;
}

std::optional<std::pair<LevelTable, std::string>> goalTableIn(const QString& file, const GameFile& contents) {
    const DataNode& root = contents.root();
    Guesser::Paths tables = pathsWhere({root}, isTable);
    if (isTable(root)) tables.emplace_back(".");
    for (const std::string& path : tables) {
        const DataNodes& rows = root.at(path)->children;
        LevelTable table{file.toStdString(), path};
        const std::string title = path == "." ? QFileInfo(file).completeBaseName().toStdString() : path;
        if (rows[0].asInteger() && mentions(title, "goals?|targets?"))
            return std::pair(table, std::string("@table"));
        const Guesser::Paths numbers =
            pathsWhere(rows, [](const DataNode& value) { return hasShape(value, RoleInfo::Shape::Number); });
        const std::string goal = firstNamed(numbers, infoOf(Role::Goal).usualNames);
        table.number = firstNamed(numbers, infoOf(Role::Number).usualNames);
        // Quests and achievements have ids and targets too.
        if (!goal.empty() &&
            mentions(table.file + " " + path + " " + table.number + " " + rows[0].key, kLevelWords))
            return std::pair(table, "@table." + goal);
    }
    return std::nullopt;
}

}  // namespace sw
