#include "exchange/mapping/field_names.h"
#include "exchange/mapping/item_guess.h"
#include "games/hex/exchange/cell_guess.h"
#include "games/hex/exchange/mapped_hex.h"
#include "games/hex/exchange/state_guess.h"

namespace sw::hex {

namespace {

using Kind = DataNode::Kind;

void findGoals(Guesser& game) {
    const std::string list = firstNamed(
        pathsWhere(game.levels(),
                   [](const DataNode& value) {
                       const bool isOfCounts = value.kind == Kind::Map && !value.isReference() &&
                                               mentions(value.key, "goals|targets|colou?r") &&
                                               std::ranges::all_of(value.children, [](const DataNode& count) {
                                                   return count.asInteger().has_value();
                                               });
                       return isOfCounts || (value.kind == Kind::List &&
                                             std::ranges::all_of(value.children, [](const DataNode& goal) {
                                                 return goal.kind == Kind::Map && !goal.isReference();
                                             }));
                   }),
        infoOf(Role::Goals).usualNames);
    game.set(Role::Goals, list);
    game.findByName(Role::GoalCount);
    game.findByName(Role::GoalColor);
    game.findByName(Role::Goal);
    // Such as `goal: {tiles: 20}`.
    for (const std::string& path :
         game.profile.has(Role::Goal) ? Guesser::Paths() : game.freePathsFor(Role::Goal)) {
        if (mentions(path, "goal|objective") && isNamed(path, "amount|count|value|score|points"))
            game.set(Role::Goal, path);
    }
}

void findDealer(Guesser& game) {
    game.findByName(Role::Queue);
    for (const std::string& path :
         game.profile.has(Role::Queue) ? Guesser::Paths() : game.freePathsFor(Role::Queue)) {
        if (mentions(path, "queue|deck")) game.set(Role::Queue, path);
    }
    Guesser::Paths lists = game.lists();
    std::erase_if(lists, [&](const std::string& path) {
        return game.isMapped(path, Scope::Entry) ||
               firstNamed(pathsWhere(game.elementsAt(path), [](const DataNode&) { return true; }),
                          ".*colou?r(s|count|pool|ids)|min.*")
                   .empty();
    });
    game.set(Role::Tiers, firstNamed(lists, ".*(tiers|spawn|phases|stages|dealer|waves).*"));
    if (game.profile.has(Role::Tiers)) {
        for (const Role role :
             {Role::TierFrom, Role::TierColors, Role::TierLeast, Role::TierMost, Role::TierMaxColors})
            game.findByName(role);
        return;
    }
    // The level's own fields are its one tier.
    game.set(Role::Tiers, ".");
    game.findByName(Role::TierColors);
    game.findByName(Role::TierMaxColors, "maxcolou?rs?(per|in)[a-z]*|colou?rsperstack|maxcolou?rs");
    for (const Role role : {Role::TierLeast, Role::TierMost}) {
        const std::string_view names = infoOf(role).usualNames;
        game.findByName(role, std::string(names.substr(0, names.find(' '))).c_str());
    }
    if (!game.profile.has(Role::TierColors) &&
        !(game.profile.has(Role::TierLeast) && game.profile.has(Role::TierMost))) {
        for (const Role role : {Role::Tiers, Role::TierLeast, Role::TierMost, Role::TierMaxColors})
            game.profile.paths.erase(role);
        game.refresh();
    }
}

}  // namespace

bool guessFields(Guesser& game) {
    findGoals(game);
    const HexSigns signs{game.profile.has(Role::Goal) || game.profile.has(Role::Goals),
                         mentions(game.words, kHexWords)};
    if (!findCells(game, signs)) return false;
    game.findByName(Role::ClearAt);
    findDealer(game);
    guessItems(game);
    for (const RoleInfo& info : roles()) {
        const bool isFound = info.scope == Scope::Tier || info.scope == Scope::Goal ||
                             info.role == Role::Palette || info.role == Role::Color ||
                             info.role == Role::Goals;
        if (game.profile.allows(info.role) && !isFound) game.findByName(info.role);
    }
    guessStates(game);
    guessGoalKinds(game);
    guessLayout(game);
    game.profile.assumesDealer = std::ranges::any_of(game.levels(), [&](const DataNode& level) {
        const auto isBlank = [&](Role role) {
            return !game.profile.find(level, role) || game.profile.find(level, role)->children.empty();
        };
        return isBlank(Role::Queue) && isBlank(Role::Tiers);
    });
    const bool isLevelFile = mentions(game.words, kLevelWords);
    const bool hasStacks = game.profile.has(Role::Items);
    const bool isAxial = game.profile.has(Role::Row) &&
                         (game.profile.offset == Offset::Axial || game.profile.offset == Offset::Cube);
    const bool isHexGame = signs.saysHex || isAxial || mentions(game.scripts().classNames(), kHexWords);
    game.isLikely = signs.hasGoal ? isLevelFile || isHexGame || hasStacks
                                  : (isHexGame || hasStacks) && (isLevelFile || (hasStacks && isAxial));
    return true;
}

}  // namespace sw::hex
