#include "games/hex/exchange/state_guess.h"

#include <QColor>

#include "exchange/mapping/field_names.h"
#include "exchange/mapping/packed_numbers.h"
#include "exchange/mapping/unknown_fields.h"
#include "games/hex/exchange/mapped_cells.h"
#include "games/hex/exchange/mapped_dealer.h"
#include "games/hex/exchange/mapped_goal.h"
#include "json/format_error.h"

namespace sw::hex {

namespace {

/// One of `kCellStates`, or else empty.
std::string stateMeant(const std::string& meaning) {
    if (mentions(meaning, "ads?|video|reward(ed)?")) return "ad";
    if (mentions(meaning, "clear(ed|s)?|score|points")) return "lock";
    constexpr std::array<std::pair<const char*, const char*>, 5> kNames{
        {{"open",
          "0|false|open|normal|empty|default|free|active|filled|occupied|unlock(ed)?|playable|ground|stack("
          "ed)?|"},
         {"wood", "wood.*|crate|box|block"},
         {"ice", "ice.*|frozen"},
         {"lock", "lock(ed)?"},
         {"absent", "absent|disabled|hole|void|inactive|hidden|none|blocked|unused"}}};
    const auto found =
        std::ranges::find_if(kNames, [&](const auto& entry) { return isNamed(meaning, entry.second); });
    return found == kNames.end() ? "" : found->first;
}

bool holdsTiles(const Profile& profile, const DataNode& cell) {
    const DataNode* tiles = cell.isScalar() ? nullptr : itemsIn(profile, cell);
    return tiles && (looksPacked(*tiles) || !tiles->children.empty() || !tiles->isBlank());
}

bool isSetOn(const DataNode& cell, const std::string& path) {
    return cell.at(path) && !cell.at(path)->isBlank() && cell.at(path)->text != "-1";
}

/// What the cells in one state have.
struct StateUse {
    std::string meaning;
    int cells = 0;
    bool hasTiles = false;
    bool hasBareCells = false;
    bool hasStrength = false;
};

std::map<std::string, StateUse> usesOfStates(Guesser& game, const std::string& path, bool isMask) {
    std::map<std::string, StateUse> uses;
    for (const DataNode& cell : game.nodes(Scope::Holder)) {
        const DataNode* state = isMask ? &cell : cell.at(path);
        if (!state || !state->isScalar()) continue;
        StateUse& use = uses[state->text];
        if (use.cells++ == 0)
            use.meaning = game.meaningOf(isMask ? game.levels().front() : cell, path, state->text);
        (holdsTiles(game.profile, cell) ? use.hasTiles : use.hasBareCells) = true;
        use.hasStrength |= isSetOn(cell, game.pathOf(Role::Strength));
    }
    return uses;
}

bool isMask(Guesser& game) {
    return std::ranges::any_of(game.nodes(Scope::Holder), &DataNode::isScalar);
}

/// Whatever it is called: the field whose values have the names of what closes a cell.
void findState(Guesser& game) {
    for (const std::string& path :
         game.profile.has(Role::State) ? Guesser::Paths() : game.freePathsFor(Role::State)) {
        const auto closes = [](const auto& entry) {
            const std::string state = stateMeant(entry.second.meaning);
            return !state.empty() && state != kCellStates.front() && state != kCellStates.back();
        };
        if (std::ranges::any_of(usesOfStates(game, path, false), closes)) return game.set(Role::State, path);
    }
}

bool isClosed(const Guesser& game, const DataNode& cell) {
    return std::ranges::any_of(std::array{Role::State, Role::Wood, Role::Ice, Role::Lock}, [&](Role role) {
        return isSetOn(cell, game.pathOf(role)) &&
               stateMeant(game.meaningOf(cell, game.pathOf(role), cell.at(game.pathOf(role))->text)) !=
                   kCellStates.front();
    });
}

/// A strength is a count that only closed cells have. One that closes cells by itself is no strength.
void findStrength(Guesser& game) {
    const DataNodes& cells = game.nodes(Scope::Holder);
    const auto isOnlyOnClosedCells = [&](const std::string& path) {
        return std::ranges::all_of(
            cells, [&](const DataNode& cell) { return !isSetOn(cell, path) || isClosed(game, cell); });
    };
    if (const std::string named = game.pathOf(Role::Strength); !named.empty()) {
        if (game.isGiven(Role::Strength) || game.profile.has(Role::State) || isOnlyOnClosedCells(named))
            return;
        game.profile.paths.erase(Role::Strength);
        if (!game.profile.has(Role::Lock) && isNamed(named, "(un)?lock(?!cost|price).*"))
            game.set(Role::Lock, named);
        return;
    }
    Guesser::Paths counts = game.freePathsFor(Role::Strength);
    std::erase_if(counts, [&](const std::string& path) {
        return std::ranges::none_of(
                   cells,
                   [&](const DataNode& cell) { return cell.at(path) && cell.at(path)->asInteger() > 1; }) ||
               !isOnlyOnClosedCells(path);
    });
    if (counts.size() == 1) game.set(Role::Strength, counts.front());
}

void nameStates(Guesser& game) {
    const bool areMasks = isMask(game);
    const std::string path = game.pathOf(areMasks ? Role::Cells : Role::State);
    const bool isGrid = !game.profile.has(Role::Row);
    const std::map<std::string, StateUse> uses = usesOfStates(game, path, areMasks);
    const auto isOnOrOff = [](const auto& entry) {
        return entry.first == "1" || entry.first == "true" || entry.first == "false" ||
               (entry.first == "0" && !entry.second.hasTiles && !entry.second.hasStrength);
    };
    const bool isBinary = isGrid && std::ranges::all_of(uses, isOnOrOff);
    const std::string key = plainKeyOf(path).toStdString();
    const bool marksHoles = mentions(key, "holes?|blocked|disabled");
    const bool hasOpen = std::ranges::any_of(
        uses, [](const auto& entry) { return stateMeant(entry.second.meaning) == "open"; });
    for (const auto& [value, use] : uses) {
        std::string state = stateMeant(use.meaning);
        const bool isBare = use.meaning == value;
        // "None" is no cell only where another state is the plain one.
        if (!areMasks && isNamed(use.meaning, "none") && (use.hasTiles || !hasOpen)) state = "open";
        if (uses.size() == 1 && isBare && !areMasks && state.empty()) state = "open";
        if (areMasks && isBare && value.size() <= 1)
            state = value.find_first_of("1xXoO#") == 0      ? "open"
                    : value.find_first_not_of("0.-_ ") == 0 ? ""
                                                            : "absent";
        if (isBinary && (areMasks || uses.size() == 2) &&
            (state.empty() || state == "open" || state == "absent") && (isBare || areMasks))
            state = DataNode::bare(value).isBlank() != marksHoles ? "absent" : "open";
        // In a grid, a lock that nothing opens is a hole.
        if (state == "lock" && !use.hasTiles && !use.hasStrength && isGrid) state = "absent";
        if ((state == "lock" && !game.profile.has(Role::Strength) && !game.profile.has(Role::Lock)) ||
            (state == "wood" && use.hasTiles))
            state.clear();
        game.profile.states[value] = state.empty() ? key + " " + use.meaning : state;
    }
}

/// The colors of the tiles on the boards and of those that are dealt, as they are stored.
std::set<std::string> tileColorsIn(Guesser& game) {
    Profile plain = game.profile;
    plain.paths.erase(Role::Goals);
    std::set<std::string> keys;
    for (const DataNode& fields : game.levels()) {
        try {
            const sw::Level level = plain.game().readBoard(plain, fields);
            keys.insert(infoOf(level).palette.names().begin(), infoOf(level).palette.names().end());
        } catch (const FormatError&) {
            continue;
        }
    }
    return keys;
}

std::map<std::string, int> goalValuesIn(Guesser& game) {
    std::map<std::string, int> counts;
    for (const DataNode& goal : game.nodes(Scope::Goal)) {
        const DataNode* value = game.profile.find(goal, Role::GoalColor);
        if (goal.isScalar() ? !goal.key.empty() : value && value->isScalar())
            ++counts[value ? keyOfValue(*value) : goal.key];
    }
    return counts;
}

}  // namespace

void guessStates(Guesser& game) {
    findState(game);
    if (game.profile.has(Role::Strength)) game.findByName(Role::Lock, "(is)?locked");
    game.findByName(Role::Lock, "unlock(at|score|count|tiles)|lock(at|score|count|value)");
    findStrength(game);
    nameStates(game);
}

void guessGoalKinds(Guesser& game) {
    const std::map<std::string, int> values = goalValuesIn(game);
    if (values.empty() || game.profile.has(Role::Palette)) return;
    const auto field = game.declarationOf(Scope::Goal, game.pathOf(Role::GoalColor));
    const Profile::Names members = field ? game.scripts().membersOf(field->type) : Profile::Names();
    const std::set<std::string> tiles = tileColorsIn(game);
    const auto isAColor = [](const std::string& name) {
        return QColor(QString::fromStdString(name)).isValid();
    };
    const bool isOfColors =
        members.empty() ? std::ranges::all_of(values,
                                              [&](const auto& entry) {
                                                  return entry.first == "-1" || tiles.contains(entry.first);
                                              })
                        : members == game.enumNames && std::ranges::any_of(members, [&](const auto& entry) {
                              return isAColor(entry.second) || tiles.contains(entry.first);
                          });
    if (isOfColors) return;
    for (const auto& [value, count] : values) {
        const std::string name = members.contains(value) ? members.at(value) : value;
        const std::string kind = value == "-1" ? kAnyColor : goalKindNamed(name);
        if (kind.empty() && members.empty() && (isAColor(name) || tiles.contains(value))) continue;
        game.profile.goalKinds[value] = !kind.empty() ? kind
                                        : isAColor(name)
                                            ? QString::fromStdString(name).toLower().toStdString()
                                            : kUnknownGoal + name;
    }
    // An enum of goals does not name the tiles.
    if (members == game.enumNames && !game.profile.has(Role::Items)) game.enumNames.clear();
}

std::vector<OpenField> unknownValuesIn(Guesser& game) {
    std::vector<OpenField> fields;
    const bool areMasks = isMask(game);
    for (const auto& [value, use] :
         usesOfStates(game, game.pathOf(areMasks ? Role::Cells : Role::State), areMasks)) {
        const auto name = game.profile.states.find(value);
        if (name == game.profile.states.end() || std::ranges::count(kCellStates, name->second) > 0) continue;
        QStringList meanings{kMechanic};
        if (use.hasStrength) meanings << "lock";
        // One cell with tiles left on it must not rule out what fits the others.
        if (use.hasBareCells) meanings << "ad" << "wood" << "absent";
        if (use.hasTiles) meanings << "ice";
        meanings << kIgnored;
        fields.push_back({QString::fromStdString("state:" + value),
                          QString("%1 on %2 %3")
                              .arg(QString::fromStdString(name->second))
                              .arg(use.cells)
                              .arg(use.cells == 1 ? "cell" : "cells"),
                          meanings});
    }
    for (const auto& [value, count] : goalValuesIn(game)) {
        const auto name = game.profile.goalKinds.find(value);
        if (name == game.profile.goalKinds.end() || !name->second.starts_with(kUnknownGoal)) continue;
        fields.push_back({QString::fromStdString("goal:" + value),
                          QString("%1, %2 times").arg(QString::fromStdString(name->second)).arg(count),
                          {kMechanic, "color", kAnyColor, "wood", "ice", "grass", kIgnored}});
    }
    return fields;
}

std::vector<Role> rolesFor(Guesser& game, Scope scope, const std::string& path) {
    bool isFlag = true;
    bool isOnStacks = false;
    bool isOffOnStacks = false;
    for (const DataNode& node : game.nodes(scope)) {
        const DataNode* value = node.at(path);
        if (value && !hasShape(*value, RoleInfo::Shape::Number)) return {};
        isFlag &= !value || value->asInteger() <= 1;
        if (scope == Scope::Holder && holdsTiles(game.profile, node))
            (isSetOn(node, path) ? isOnStacks : isOffOnStacks) = true;
    }
    using enum Role;
    if (scope == Scope::Entry && !isFlag)
        return game.profile.has(Goals) ? std::vector{MoveLimit, ClearAt, TimeLimit}
                                       : std::vector{Goal, MoveLimit, ClearAt, TimeLimit};
    if (scope != Scope::Holder) return {};
    if (!isFlag) return {Lock, isOnStacks ? Ice : Wood};
    if (!isOnStacks)
        return isOffOnStacks ? std::vector{Absent, Ad, Wood} : std::vector{Absent, Present, Ad, Wood};
    return isOffOnStacks ? std::vector{Ice} : std::vector{Present, Ice};
}

}  // namespace sw::hex
