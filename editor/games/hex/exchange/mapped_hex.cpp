#include "games/hex/exchange/mapped_hex.h"

#include "games/hex/exchange/cell_list.h"
#include "games/hex/exchange/mapped_cells.h"
#include "games/hex/exchange/mapped_dealer.h"
#include "games/hex/exchange/mapped_goal.h"
#include "games/hex/exchange/state_guess.h"
#include "theme/theme.h"

namespace sw::hex {

namespace {

constexpr int kAssumedClears = 5;
constexpr int kLeastAssumedColors = 3;

/// Those of the level, with others of the game's where they are too few for a puzzle.
std::vector<ColorId> assumedColors(const Profile& profile, Palette& palette) {
    for (const auto& [key, name] : profile.colors) {
        if (palette.size() < kLeastAssumedColors && name != kAnyColor && !name.empty()) palette.intern(name);
    }
    for (const ThemeColor& entry : defaultTheme().colors) {
        if (palette.size() < kLeastAssumedColors) palette.intern(entry.name);
    }
    // By name, so that an edit that moves tiles leaves the dealer as it is.
    std::vector<std::string> names = palette.names();
    std::ranges::sort(names);
    std::vector<ColorId> colors;
    colors.reserve(names.size());
    for (const std::string& name : names) colors.push_back(*palette.find(name));
    return colors;
}

sw::Level readBoard(const Profile& profile, const DataNode& fields) {
    Level read{.rules = std::get<Rules>(profile.rules)};
    if (const int tiles = profile.count(fields, Role::ClearAt, kMaxCount); tiles > 0)
        read.rules.clearAt = tiles;
    if (const int stacks = profile.count(fields, Role::TraySize, kMaxTraySize); stacks > 0)
        read.rules.traySize = stacks;
    readMappedCells(profile, fields, read);
    readMappedGoal(profile, fields, read);
    readMappedDealer(profile, fields, read);
    return read;
}

Examples examplesIn(const Profile& profile, const DataNode& fields) {
    Examples examples;
    for (const ListedCell& cell : listedCellsOf(profile, fields)) {
        if (!cell.node.isScalar())
            examples.learnHolder(profile, cell.node, stateOf(profile, cell.node) == kCellStates.front());
    }
    const DataNode* queue = profile.find(fields, Role::Queue);
    for (const DataNode& holder : queue ? queue->children : DataNodes())
        examples.learnHolder(profile, holder, false);
    for (const DataNode& tier : tierNodesOf(profile, fields)) {
        const DataNode* colors = profile.find(tier, Role::TierColors);
        for (const DataNode& color :
             colors && !isColorCount(*colors) ? profile.elementsOf(*colors) : DataNodes()) {
            if (color.isScalar() || color.isReference()) examples.learnColor(color);
        }
    }
    if (const DataNode* goals = profile.find(fields, Role::Goals); goals && !goals->children.empty())
        examples.goal = goals->children.front();
    return examples;
}

const char* whyNoCells(const Profile& profile) {
    const auto gives = [&](Role role) { return profile.has(role) || profile.constants.contains(role); };
    return gives(Role::Cells) || gives(Role::Radius) || gives(Role::Width)
               ? nullptr
               : R"(say where the "cells" are, or give a "radius" or a "width")";
}

DataNodes cellsAndQueueIn(const Profile& profile, const DataNode& fields) {
    DataNodes holders;
    for (ListedCell& cell : listedCellsOf(profile, fields)) holders.push_back(std::move(cell.node));
    if (const DataNode* queue = profile.find(fields, Role::Queue))
        std::ranges::copy(queue->children, std::back_inserter(holders));
    return holders;
}

}  // namespace

constinit const GameMapping kMapping{
    .name = "hex",
    .defaultRules = Rules(),
    .board = Role::Cells,
    .whyNoBoard = whyNoCells,
    .guessFields = guessFields,
    .unknownValuesIn = unknownValuesIn,
    .rolesFor = rolesFor,
    .holdersIn = cellsAndQueueIn,
    .examplesIn = examplesIn,
    .readBoard = readBoard,
};

std::vector<std::string> assumeWhatIsMissing(const Profile& profile, Level& level) {
    std::vector<std::string> assumed;
    if (level.goal.isEmpty()) {
        level.goal.tiles = kAssumedClears * std::min(level.rules.clearAt, kMaxCount / kAssumedClears);
        assumed.emplace_back(kAssumedGoal);
    }
    const bool lacksDealer = !level.spawn && level.queue.empty();
    if (lacksDealer) assumed.emplace_back(kAssumedDealer);
    if (lacksDealer && profile.assumesDealer) level.spawn.emplace().tiers.emplace_back();
    for (Tier& tier : level.spawn ? std::span(level.spawn->tiers) : std::span<Tier>()) {
        if (!tier.colors.empty()) continue;
        tier.colors = assumedColors(profile, level.info.palette);
        if (!lacksDealer && std::ranges::count(assumed, kAssumedColors) == 0)
            assumed.emplace_back(kAssumedColors);
    }
    return assumed;
}

bool isLeftToTheGame(const Level& stored, const LevelChange& change) {
    const std::vector<std::string>& assumed = stored.info.origin->assumed;
    return change.topic == kDealSettings || std::ranges::count(assumed, change.topic) > 0 ||
           (change.topic == kAssumedColors && std::ranges::count(assumed, kAssumedDealer) > 0);
}

void keepWhatIsLeftToThePack(Level& taken, const Level& ours) {
    const auto recolor = [&](ColorId color) {
        return taken.info.palette.intern(ours.info.palette.name(color)).value_or(0);
    };
    std::vector<std::string>& assumed = taken.info.origin->assumed;
    const auto keeps = [&](const char* part) {
        if (std::ranges::count(assumed, part) == 0) return false;
        const bool isStillMadeUp =
            ours.info.origin && std::ranges::count(ours.info.origin->assumed, part) > 0;
        if (!isStillMadeUp) std::erase(assumed, part);
        return true;
    };
    if (keeps(kAssumedGoal)) {
        taken.goal = ours.goal;
        taken.goal.colors.clear();
        for (const auto& [color, count] : ours.goal.colors) taken.goal.colors[recolor(color)] = count;
    }
    if (keeps(kAssumedDealer)) {
        taken.queue = ours.queue;
        taken.spawn = ours.spawn;
        for (Stack& stack : taken.queue) std::ranges::transform(stack, stack.begin(), recolor);
        for (Tier& tier : taken.spawn ? std::span(taken.spawn->tiers) : std::span<Tier>())
            std::ranges::transform(tier.colors, tier.colors.begin(), recolor);
    } else if (taken.spawn && ours.spawn) {
        std::vector<Tier> tiers = std::move(taken.spawn->tiers);
        const bool keepsColors = tiers.size() == ours.spawn->tiers.size() && keeps(kAssumedColors);
        for (std::size_t index = 0; keepsColors && index < tiers.size(); ++index) {
            tiers[index].colors = ours.spawn->tiers[index].colors;
            tiers[index].weights = ours.spawn->tiers[index].weights;
            std::ranges::transform(tiers[index].colors, tiers[index].colors.begin(), recolor);
        }
        taken.spawn = ours.spawn;
        taken.spawn->tiers = std::move(tiers);
    }
}

bool isNewBoard(const Profile& /*profile*/, const Level& /*level*/, const Level& /*before*/,
                const LevelChanges& changes) {
    return std::ranges::any_of(changes, [](const LevelChange& change) {
        return change.topic != "rules" && change.topic != kDealSettings;
    });
}

void writeBoard(const Profile& profile, DataNode& fields, const Level& level, const Level& before,
                const Examples& examples) {
    writeMappedCells(profile, fields, level, before, examples);
    writeMappedDealer(profile, fields, level, before, examples);
    writeMappedGoal(profile, fields, level, before, examples);
    if (level.rules.clearAt != before.rules.clearAt)
        profile.setCount(fields, Role::ClearAt, level.rules.clearAt);
    if (level.rules.traySize != before.rules.traySize)
        profile.setCount(fields, Role::TraySize, level.rules.traySize);
}

}  // namespace sw::hex
