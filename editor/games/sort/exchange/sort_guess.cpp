
#include <QRegularExpression>

#include "exchange/mapping/field_names.h"
#include "exchange/mapping/item_guess.h"
#include "games/sort/exchange/container_guess.h"
#include "games/sort/exchange/container_lists.h"
#include "games/sort/exchange/mapped_sort.h"
#include "games/sort/exchange/sort_import.h"
#include "json/format_error.h"
#include "level/board.h"

namespace sw::sort {

namespace {

/// Those with an element for each container.
Guesser::Paths parallelListsOf(Guesser& game) {
    Guesser::Paths lists = game.lists();
    std::erase_if(lists, [&](const std::string& path) {
        return game.isMapped(path, Scope::Entry) ||
               std::ranges::any_of(game.levels(), [&](const DataNode& level) {
                   try {
                       const std::size_t length =
                           level.at(path) ? game.profile.elementsOf(*level.at(path)).size() : 0;
                       return length > 0 && length != holdersOf(game.profile, level).all.size();
                   } catch (const FormatError&) {
                       return false;
                   }
               });
    });
    return lists;
}

void findParallelLists(Guesser& game) {
    const Guesser::Paths lists = parallelListsOf(game);
    for (const Role role : {Role::Capacity, Role::Lock, Role::HiddenCount, Role::Hidden}) {
        const std::string path = firstNamed(lists, infoOf(role).usualNames);
        const bool holdsLists = !path.empty() && std::ranges::any_of(game.elementsAt(path), isList);
        if (!path.empty() && !game.profile.has(role) && holdsLists == (role == Role::Hidden))
            game.set(role, path + "[]");
    }
}

/// A list of face-down places, or a flag for each item.
void tellHiddenFlags(Guesser& game) {
    bool areFlags = false;
    for (const DataNode& holder : game.nodes(Scope::Holder)) {
        const DataNode* list = game.profile.find(holder, Role::Hidden);
        if (!list || !isList(*list)) continue;
        try {
            const DataNodes values = game.profile.elementsOf(*list);
            // Places never repeat.
            for (const char* value : {"0", "1"})
                areFlags |= std::ranges::count(values, value, &DataNode::text) > 1;
            areFlags |= !values.empty() && (values[0].text == "true" || values[0].text == "false");
        } catch (const FormatError&) {
            continue;
        }
    }
    if (!areFlags || game.isGiven(Role::Hidden)) return;
    game.set(Role::HiddenFlags, game.pathOf(Role::Hidden));
    game.profile.paths.erase(Role::Hidden);
}

/// Whether each color could fill containers of the level: with sizes of its own, one of them.
bool fillsContainers(const Level& level) {
    const std::vector<int> counts = colorCountsOf(level);
    return !counts.empty() && std::ranges::all_of(counts, [&](int count) {
        return std::ranges::any_of(level.containers, [&](const Container& each) {
            return count % each.capacity == 0 && count <= 2 * each.capacity;
        });
    });
}

/// Whatever it is called and however deep it lies: the number by which the colors add up.
void findCapacity(Guesser& game) {
    Profile& profile = game.profile;
    if (game.isGiven(Role::Capacity) || game.isGiven(Role::LevelCapacity) || profile.has(Role::Capacity) ||
        profile.has(Role::LevelCapacity))
        return;
    std::vector<std::pair<Role, std::string>> fields;
    for (const Role role : {Role::Capacity, Role::LevelCapacity}) {
        for (const std::string& path : game.freePathsFor(role)) fields.emplace_back(role, path);
    }
    for (const std::string& path : parallelListsOf(game)) fields.emplace_back(Role::Capacity, path + "[]");
    const std::vector<Level> plain = sampleOf(profile, game.levels());
    // A field that is 0 gives no capacity, and must not pass for one.
    Profile tried = profile;
    tried.capacity = kMaxCapacity;
    tried.countsGiveCapacity = profile.isOneList;
    for (const auto& [role, path] : fields) {
        tried.paths = profile.paths;
        tried.map(role, path);
        const std::vector<Level> levels = sampleOf(tried, game.levels());
        const bool countsColors =
            role == Role::LevelCapacity && std::ranges::all_of(levels, [](const Level& level) {
                return level.containers[0].capacity == level.info.palette.size();
            });
        if (countsColors || 5 * std::ranges::count_if(levels, fillsContainers) <
                                4 * std::max<std::ptrdiff_t>(std::ssize(plain), 1))
            continue;
        game.set(role, path);
        profile.countsGiveCapacity =
            !profile.isOneList &&
            std::ranges::any_of(game.nodes(infoOf(role).scope), [&, which = role](const DataNode& node) {
                return !profile.find(node, which) || profile.find(node, which)->isBlank();
            });
        return;
    }
}

void takeSolution(Profile& profile, const DataNodes& levels, const std::string& path) {
    static const QRegularExpression step(R"(^(\D*)\d+(\D+)\d+(\W*?[,;| ]\s*)?)");
    profile.map(Role::Solution, path);
    for (const DataNode& level : levels) {
        const DataNode* solution = profile.find(level, Role::Solution);
        if (!solution || isList(*solution) != !solution->children.empty()) continue;
        const bool isOneText = solution->children.empty();
        const QString text = QString::fromStdString(isOneText ? solution->text : solution->children[0].text);
        const QRegularExpressionMatch match = step.match(text);
        if (isOneText ? !match.hasCaptured(3) : !match.hasMatch()) continue;
        profile.solutionStep = (match.captured(1) + "{from}" + match.captured(2) + "{to}" +
                                (isOneText ? "" : text.mid(match.capturedEnd())))
                                   .toStdString();
        if (isOneText) profile.solutionSeparator = match.captured(3).toStdString();
    }
}

/// In any order, counted from 0 or 1, and under any way to move.
bool mostlyWins(Profile profile, const DataNodes& levels) {
    constexpr std::array<Rules, 4> kTried{
        {{MoveRule::Run, WinRule::Full}, {MoveRule::Single, WinRule::Full}, {MoveRule::Run}, {}}};
    for (int reading = 0; reading < 4; ++reading) {
        profile.isTopFirst = reading % 2 == 1;
        if (!profile.has(Role::InContainer)) profile.firstContainer = reading / 2;
        const std::vector<Level> sample = sampleOf(profile, levels);
        const auto wins = std::ranges::count_if(sample, [&](Level level) {
            return level.info.solution && !whyUnplayable(level) &&
                   std::ranges::any_of(kTried, [&](const Rules& rules) {
                       level.rules = rules;
                       return winsWith(level, *level.info.solution);
                   });
        });
        if (wins > 0 && 2 * wins >= std::ranges::count_if(sample, [](const Level& level) {
                            return level.info.solution.has_value();
                        }))
            return true;
    }
    return false;
}

/// Whatever it is called: the field whose moves win. Failing that, one that is named so.
void findSolution(Guesser& game) {
    if (game.isGiven(Role::Solution))
        return takeSolution(game.profile, game.levels(), game.pathOf(Role::Solution));
    std::string found = solutionPathIn(game.levels());
    if (game.isMapped(found, Scope::Entry)) found.clear();
    const auto couldHoldMoves = [](const DataNode& value) {
        return isList(value) || (value.isScalar() && !value.asNumber());
    };
    for (const std::string& path : pathsWhere(game.levels(), couldHoldMoves)) {
        if (game.isMapped(path, Scope::Entry)) continue;
        Profile tried = game.profile;
        tried.map(Role::Solution, path);
        if (!mostlyWins(tried, game.levels())) continue;
        found = path;
        break;
    }
    takeSolution(game.profile, game.levels(), found);
}

/// Where no empty container is listed: the one number that is a little over the containers of every level.
void findContainerCount(Guesser& game) {
    constexpr int kMostSpares = 4;
    if (game.profile.has(Role::ContainerCount) || game.profile.has(Role::EmptyCount) ||
        !lackSpares(sampleOf(game.profile, game.levels())))
        return;
    Guesser::Paths counts = game.freePathsFor(Role::ContainerCount);
    std::erase_if(counts, [&](const std::string& path) {
        return game.levels().size() < 2 ||
               std::ranges::any_of(
                   game.levels(),
                   [&](const DataNode& level) {
                       const std::vector<Level> read = sampleOf(game.profile, {level});
                       const auto spares =
                           read.empty() ? 1
                                        : (level.at(path) ? level.at(path)->asInteger().value_or(0) : 0) -
                                              std::ssize(read[0].containers);
                       return spares < 1 || spares > kMostSpares;
                   });
    });
    if (counts.size() == 1) game.set(Role::ContainerCount, counts.front());
}

void findWhetherEmptyOnesAreListed(Guesser& game) {
    Profile plain = game.profile;
    plain.paths.erase(Role::ContainerCount);
    bool hasEmpty = false;
    bool countsOnlyTheListed = false;
    for (const DataNode& level : game.levels()) {
        try {
            const std::vector<Container> listed =
                std::get<Level>(kMapping.readBoard(plain, level)).containers;
            const auto [least, most] =
                std::ranges::minmax(listed, {}, [](const Container& each) { return each.items.size(); });
            hasEmpty |= least.items.empty();
            countsOnlyTheListed |=
                least.items.size() < most.items.size() &&
                game.profile.count(level, Role::ContainerCount, kMaxCount) == std::ssize(listed);
        } catch (const FormatError&) {
            continue;
        }
    }
    if (hasEmpty || countsOnlyTheListed ||
        (!game.profile.has(Role::EmptyCount) && !game.profile.has(Role::ContainerCount)))
        return;
    game.profile.listsEmpty = false;
    game.notes << "No empty container is listed, so they are added by the level's count.";
}

/// By their names if colors repeat at all, or else by colors that fill their containers.
bool areLikelyLevels(const Guesser& game) {
    const bool isNamedSo =
        mentions(game.pathOf(Role::Containers) + " " + game.pathOf(Role::Items), kContainerWords);
    // Only a stated capacity tells part-filled containers from any other short lists.
    const bool hasCapacity = game.profile.has(Role::Capacity) || game.profile.has(Role::LevelCapacity);
    int likely = 0;
    int read = 0;
    for (const DataNode& fields : game.levels()) {
        try {
            const Level level = std::get<Level>(kMapping.readBoard(game.profile, fields));
            const std::vector<int> counts = colorCountsOf(level);
            if (counts.empty()) continue;
            ++read;
            const auto [least, most] = std::ranges::minmax(counts);
            const int capacity = std::ranges::max(level.containers, {}, &Container::capacity).capacity;
            const bool addUp =
                counts.size() > 1 && least >= std::max(hasCapacity ? 0 : capacity, 2) && least == most;
            const bool isInALevelFile = mentions(game.words, kLevelWords) && least > 1 && counts.size() > 1;
            likely += level.containers.size() > 1 && most > 1 &&
                      (isNamedSo || (level.containers.size() > 2 && (addUp || isInALevelFile)));
        } catch (const FormatError&) {
            continue;
        }
    }
    // Levels that cannot be read are to be reported, and not passed over.
    return read == 0 ? isNamedSo && mentions(game.words, kLevelWords) && !game.profile.isOneList &&
                           !game.profile.separator
                     : 2 * likely >= read;
}

}  // namespace

bool guessFields(Guesser& game) {
    if (!findContainers(game)) return false;
    findParallelLists(game);
    guessItems(game);
    for (const RoleInfo& info : roles()) {
        if (game.profile.allows(info.role) && info.role != Role::Palette && info.role != Role::Color)
            game.findByName(info.role);
    }
    // A lock that is only on or off does not say what opens it.
    if (const auto isFlag =
            [&](const DataNode& holder) {
                return game.profile.find(holder, Role::Lock) &&
                       game.profile.find(holder, Role::Lock)->text == "true";
            };
        !game.isGiven(Role::Lock) && std::ranges::any_of(game.nodes(Scope::Holder), isFlag)) {
        game.profile.paths.erase(Role::Lock);
        game.refresh();
    }
    tellHiddenFlags(game);
    findCapacity(game);
    findContainerCount(game);
    if (game.profile.listsEmpty) findWhetherEmptyOnesAreListed(game);
    findSolution(game);
    game.isLikely = areLikelyLevels(game);
    return true;
}

std::vector<Role> rolesFor(Guesser& game, Scope scope, const std::string& path) {
    int most = 0;
    for (const DataNode& node : game.nodes(scope)) {
        const DataNode* value = node.at(path);
        if (value && !hasShape(*value, RoleInfo::Shape::Number)) return {};
        most = std::max(most, value ? value->asInteger().value_or(0) : 0);
    }
    using enum Role;
    if (scope == Scope::Item) return most == 1 ? std::vector{FaceDown} : std::vector<Role>();
    if (scope == Scope::Holder)
        return most == 1 ? std::vector{Lock, ReceiveOnly, GiveOnly} : std::vector{Lock, HiddenCount};
    if (most <= kMaxContainers && lackSpares(sampleOf(game.profile, game.levels())))
        return {EmptyCount, ContainerCount};
    return most > kMaxCapacity / 4 ? std::vector{MoveLimit, Par, TimeLimit} : std::vector<Role>();
}

}  // namespace sw::sort
