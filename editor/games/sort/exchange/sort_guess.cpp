
#include <QRegularExpression>

#include "exchange/mapping/field_names.h"
#include "exchange/mapping/item_guess.h"
#include "games/sort/exchange/container_lists.h"
#include "games/sort/exchange/mapped_sort.h"
#include "json/format_error.h"

namespace sw::sort {

namespace {

using Kind = DataNode::Kind;

constexpr const char* kNoContainers =
    ".*(solution|moves|steps|hint|palette|reward|position|hidden|mystery).*";
constexpr const char* kContainerNames =
    ".*(tube|bottle|branch|container|flask|vial|stack|bolt|jar|glass|beaker|cup).*";

bool holdsItems(const DataNode& holder) {
    return holder.kind == Kind::Map ? !pathsWhere({holder}, isItemList).empty()
                                    : holder.kind == Kind::List && isItemList(holder);
}

bool findListsOfItems(Guesser& game) {
    Guesser::Paths lists = game.lists();
    std::erase_if(lists, [&](const std::string& path) {
        return isNamed(path, kNoContainers) || std::ranges::none_of(game.elementsAt(path), holdsItems);
    });
    if (lists.empty()) return false;
    constexpr const char* kRows = ".*(row|top|bottom|upper|lower|left|right|first|second|\\d).*";
    if (lists.size() > 1 && isNamed(lists[0], kRows) && isNamed(lists[1], kRows))
        game.set(Role::MoreContainers, lists[1]);
    const std::string named = firstNamed(lists, kContainerNames);
    game.set(Role::Containers, game.profile.has(Role::MoreContainers) || named.empty() ? lists[0] : named);
    for (const std::string& path : lists) {
        if (!game.isMapped(path, Scope::Entry))
            game.notes << "Left out the list “" + QString::fromStdString(path) +
                              "”, which could be containers too.";
    }
    return true;
}

/// A record for each item, which names its container.
bool findRecords(Guesser& game, const std::string& path) {
    const DataNodes records = game.elementsAt(path);
    const Guesser::Paths numbers =
        pathsWhere(records, [](const DataNode& value) { return value.asInteger().has_value(); });
    const std::string container = firstNamed(
        numbers,
        "(id|in)?(branch|tube|bottle|container|stack|bolt|jar|vial|flask|glass)(id|index|idx|no|number)?");
    if (container.empty() || std::ranges::any_of(records, holdsItems)) return false;
    game.set(Role::Containers, path);
    game.set(Role::InContainer, container);
    game.set(Role::InPlace,
             firstNamed(numbers,
                        "(slot|place|seat|layer|depth|height|order|pos|position)[a-z]*|index(in[a-z]+)?"));
    for (const auto& [role, first] :
         {std::pair(Role::InContainer, &Profile::firstContainer), {Role::InPlace, &Profile::firstPlace}})
        game.profile.*first =
            game.profile.has(role) &&
            std::ranges::none_of(records, [&, which = role](const DataNode& record) {
                return game.profile.find(record, which) && game.profile.find(record, which)->isBlank();
            });
    game.profile.listsEmpty = false;
    game.refresh();
    return true;
}

/// A text for each container, or all items in one list.
bool findPlainList(Guesser& game, const std::string& path) {
    const DataNodes elements = game.elementsAt(path);
    if (!std::ranges::all_of(elements, &DataNode::isScalar) ||
        (!mentions(path, kContainerWords) && !game.isGiven(Role::Containers)))
        return false;
    const auto hasText = [&](const char* part) {
        return std::ranges::any_of(
            elements, [&](const DataNode& each) { return each.text.find(part) != std::string::npos; });
    };
    const bool areTexts = !elements.empty() && std::ranges::none_of(elements, [](const DataNode& each) {
        return each.kind == Kind::Bare && each.asNumber();
    });
    if (areTexts && isNamed(path, kContainerNames)) {
        game.profile.separator = hasText(", ") ? ", " : hasText(",") ? "," : hasText(" ") ? " " : "";
    } else {
        const std::string capacity = game.pathNamed(Role::LevelCapacity);
        if (capacity.empty() ||
            mentions(path, "capacit(y|ies)|sizes?|heights?|types?|skins?|positions?|frozen|locked"))
            return false;
        game.set(Role::LevelCapacity, capacity);
        game.profile.isOneList = true;
        game.profile.isPacked = elements.empty();
    }
    game.set(Role::Containers, path);
    game.refresh();
    return true;
}

bool findContainers(Guesser& game) {
    const Guesser::Paths lists =
        game.profile.has(Role::Containers) ? Guesser::Paths{game.pathOf(Role::Containers)} : game.lists();
    if (!game.profile.has(Role::Containers) && findListsOfItems(game)) return true;
    return std::ranges::any_of(lists,
                               [&](const std::string& path) {
                                   return !isNamed(path, kNoContainers) && findRecords(game, path);
                               }) ||
           std::ranges::any_of(lists,
                               [&](const std::string& path) {
                                   return !isNamed(path, kNoContainers) && findPlainList(game, path);
                               }) ||
           game.profile.has(Role::Containers);
}

void findParallelLists(Guesser& game) {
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

void findSolution(Guesser& game) {
    static const QRegularExpression step(R"(^(\D*)\d+(\D+)\d+(\W*?[,;| ]\s*)?)");
    game.set(Role::Solution, solutionPathIn(game.levels()));
    for (const DataNode& level : game.levels()) {
        const DataNode* solution = game.profile.find(level, Role::Solution);
        if (!solution || isList(*solution) != !solution->children.empty()) continue;
        const bool isOneText = solution->children.empty();
        const QString text = QString::fromStdString(isOneText ? solution->text : solution->children[0].text);
        const QRegularExpressionMatch match = step.match(text);
        if (isOneText ? !match.hasCaptured(3) : !match.hasMatch()) continue;
        game.profile.solutionStep = (match.captured(1) + "{from}" + match.captured(2) + "{to}" +
                                     (isOneText ? "" : text.mid(match.capturedEnd())))
                                        .toStdString();
        if (isOneText) game.profile.solutionSeparator = match.captured(3).toStdString();
    }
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
            std::vector<int> counts(level.info.palette.size());
            for (const Container& container : level.containers) {
                for (const ColorId color : container.items) color == kNoColor ? 0 : ++counts[color];
            }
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
    findSolution(game);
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
    if (game.profile.listsEmpty) findWhetherEmptyOnesAreListed(game);
    game.isLikely = areLikelyLevels(game);
    return true;
}

}  // namespace sw::sort
