#include "mapping/mapped_level.h"

#include "format/level_format.h"
#include "mapping/hex/mapped_hex.h"
#include "mapping/mapped_items.h"
#include "mapping/sort/mapped_sort.h"

namespace sw {

namespace {

/// The level's text without what is only said about it.
std::string boardTextOf(Level level, bool withLayout) {
    LevelInfo& info = infoOf(level);
    info = {.palette = info.palette};
    if (auto* board = std::get_if<sort::Level>(&level)) {
        board->rules = {};
        board->rulesExtra.clear();
        for (sort::Container& container : board->containers) {
            container.extra.clear();
            container.startsRow &= withLayout;
        }
    } else {
        auto& field = std::get<hex::Level>(level);
        field.rules = {};
        field.rulesExtra = field.goal.extra = {};
        for (hex::Cell& cell : field.cells) cell.extra.clear();
        if (field.spawn) field.spawn = {.tiers = field.spawn->tiers};
        for (hex::Tier& tier : field.spawn ? std::span(field.spawn->tiers) : std::span<hex::Tier>())
            tier.extra.clear();
    }
    return writeLevel(level);
}

/// What of `wanted` did not come back from the game's fields.
std::optional<std::string> lossBetween(const Level& wanted, const Level& stored) {
    if (infoOf(wanted).moveLimit != infoOf(stored).moveLimit)
        return "the game has no field for its move limit";
    if (!std::ranges::is_permutation(infoOf(wanted).unsupported, infoOf(stored).unsupported))
        return "its unsupported mechanics are not those in the game's file";
    const auto* board = std::get_if<sort::Level>(&wanted);
    if (board ? board->rules != std::get<sort::Level>(stored).rules
              : std::get<hex::Level>(wanted).rules != std::get<hex::Level>(stored).rules)
        return "its rules are not the profile's";
    if (boardTextOf(wanted, false) == boardTextOf(stored, false)) return std::nullopt;
    if (!board) return "the game has no field or value for some of its closed cells, goal, queue or tiers";
    const auto differsIn = [&](auto get) {
        return !std::ranges::equal(board->containers, std::get<sort::Level>(stored).containers, {}, get, get);
    };
    if (board->containers.size() != std::get<sort::Level>(stored).containers.size())
        return "the game has no field for the number of its empty containers";
    if (differsIn(&sort::Container::capacity)) return "the game has no field for its capacities";
    if (differsIn(&sort::Container::lock)) return "the game has no field for its locks";
    return differsIn(&sort::Container::hidden)
               ? "the game has no field for its face-down items"
               : "the game has no field for its reserved containers, or no value for a color";
}

void writeFigures(const Profile& profile, DataNode& fields, const LevelInfo& info, const Figures& figures,
                  bool isNewBoard) {
    if (DataNode* title = profile.find(fields, Role::Title);
        title && title->text != figures.name && !figures.isNameMadeUp)
        title->set(DataNode::quoted(figures.name));
    profile.setCount(fields, Role::MoveLimit, info.moveLimit.value_or(0));
    const std::optional<StarThresholds>& stars = figures.assessment.stars;
    const SolveResult& result = figures.assessment.result;
    if (stars && (isNewBoard || info.stars.three)) profile.setCount(fields, Role::ThreeStars, stars->three);
    if (stars && (isNewBoard || info.stars.two)) profile.setCount(fields, Role::TwoStars, stars->two);
    // A game without a field for three stars gives them for its par.
    if (info.stars.three && !profile.has(Role::ThreeStars)) {
        profile.setCount(fields, Role::Par, *info.stars.three);
    } else if (isNewBoard) {
        profile.setCount(
            fields, Role::Par,
            figures.assessment.yardstick ? figures.assessment.yardstick->moves : result.moves().value_or(0));
    }
    if (!isNewBoard) return;
    profile.setCount(fields, Role::ColorCount, info.palette.size());
    if (!profile.isHex) writeMappedSolution(profile, fields, result.solution);
}

}  // namespace

std::vector<const DataNode*> levelsIn(const Profile& profile, const DataNode& root) {
    if (!profile.has(Role::Levels)) return {&root};
    const DataNode& list = profile.require(root, Role::Levels);
    if (list.children.size() > kMaxPackLevels)
        list.fail("more levels than the limit of " + std::to_string(kMaxPackLevels));
    std::vector<const DataNode*> levels;
    levels.reserve(list.children.size());
    for (const DataNode& level : list.children) levels.push_back(&level);
    return levels;
}

Level readMappedLevel(const Profile& profile, const DataNode& fields) {
    Level level = profile.isHex ? Level(readMappedHex(profile, fields)) : readMappedSort(profile, fields);
    LevelInfo& info = infoOf(level);
    const auto figure = [&](Role role) {
        const int value = profile.count(fields, role, kMaxCount);
        return value > 0 ? std::optional(value) : std::nullopt;
    };
    if (const DataNode* title = profile.find(fields, Role::Title)) info.name = title->text;
    info.moveLimit = figure(Role::MoveLimit);
    info.stars = {figure(Role::ThreeStars), figure(Role::TwoStars)};
    info.origin.emplace().par = figure(Role::Par);
    if (fields.kind == DataNode::Kind::Map) noteUnsupported(profile, fields, info, info.extra);
    return level;
}

std::optional<std::string> writeMappedLevel(const Profile& profile, DataNode& fields, const Level& level,
                                            const Figures& figures) {
    if (profile.isHex != std::holds_alternative<hex::Level>(level))
        throw Unholdable("the profile is for the other kind of level");
    const Level before = readMappedLevel(profile, fields);
    const bool hasRows = profile.has(Role::MoreContainers);
    const bool isNewBoard = boardTextOf(level, hasRows) != boardTextOf(before, hasRows);
    if (isNewBoard && profile.isHex)
        writeMappedHex(profile, fields, std::get<hex::Level>(level), std::get<hex::Level>(before));
    if (isNewBoard && !profile.isHex)
        writeMappedSort(profile, fields, std::get<sort::Level>(level), std::get<sort::Level>(before));
    writeFigures(profile, fields, infoOf(level), figures, isNewBoard);
    return lossBetween(level, readMappedLevel(profile, fields));
}

}  // namespace sw
