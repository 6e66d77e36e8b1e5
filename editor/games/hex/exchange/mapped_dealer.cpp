#include "games/hex/exchange/mapped_dealer.h"

#include "exchange/mapping/packed_numbers.h"
#include "games/hex/exchange/mapped_cells.h"

namespace sw::hex {

namespace {

Tier readTier(const Profile& profile, const DataNode& level, const DataNode& fields, Palette& palette) {
    Tier tier{profile.count(fields, Role::TierFrom, kMaxCount)};
    tier.minHeight = std::max(1, profile.count(fields, Role::TierLeast, kMaxStackTiles, tier.minHeight));
    tier.maxHeight =
        std::max(tier.minHeight, profile.count(fields, Role::TierMost, kMaxStackTiles, tier.maxHeight));
    tier.maxColors = std::max(1, profile.count(fields, Role::TierMaxColors, kMaxStackTiles, tier.maxColors));
    tier.draw = DrawRule{profile.count(fields, Role::TierDraw, 1)};
    const DataNode* colors = profile.find(fields, Role::TierColors);
    if (!colors) return tier;
    DataNodes values =
        isColorCount(*colors) ? DataNodes(colors->integer(0, kMaxColors)) : profile.elementsOf(*colors);
    NamedStack named;
    for (DataNode& value : values) {
        if (isColorCount(*colors)) value = DataNode::number(std::ssize(named.names) + firstColorOf(profile));
        named.names.push_back(nameOfKey(
            profile, keyOfColor(profile, level,
                                value.at(profile.has(Role::Color) ? profile.paths.at(Role::Color) : "")
                                    ? colorFieldOf(profile, value)
                                    : value)));
    }
    // A color that is listed twice comes twice as often.
    for (const ColorId color : named.stackIn(palette, *colors)) {
        if (color == kNoColor) colors->fail("a tier needs colors");
        const auto place = std::ranges::find(tier.colors, color) - tier.colors.begin();
        if (place == std::ssize(tier.colors)) tier.colors.push_back(color);
        tier.weights.resize(tier.colors.size());
        ++tier.weights[place];
    }
    if (tier.colors.size() == named.names.size()) tier.weights.clear();
    return tier;
}

/// Each as often as its weight says.
std::vector<std::string> colorNamesOf(const Tier& tier, const Palette& palette) {
    std::vector<std::string> names;
    for (std::size_t color = 0; color < tier.colors.size(); ++color)
        names.insert(names.end(), tier.weights.empty() ? 1 : static_cast<std::size_t>(tier.weights[color]),
                     palette.name(tier.colors[color]));
    return names;
}

void writeQueue(const Profile& profile, DataNode& fields, const Level& level, const Examples& examples) {
    if (!profile.fieldToWrite(fields, Role::Queue)) return;
    DataNodes holders = profile.find(fields, Role::Queue)->children;
    const DataNode model =
        holders.empty()
            ? DataNode::map().add(profile.has(Role::Items) ? profile.paths.at(Role::Items) : "tiles", {})
            : holders.back();
    holders.resize(level.queue.size(), model);
    for (std::size_t index = 0; index < holders.size(); ++index)
        writeStack(profile, fields, holders[index], NamedStack::of(level.queue[index], level.info.palette),
                   examples);
    profile.setElements(*profile.fieldToWrite(fields, Role::Queue), std::move(holders));
}

}  // namespace

bool isColorCount(const DataNode& colors) {
    return colors.kind == DataNode::Kind::Bare && colors.text.size() < 3 && !looksPacked(colors);
}

void readMappedDealer(const Profile& profile, const DataNode& fields, Level& level) {
    if (const DataNode* queue = profile.find(fields, Role::Queue)) {
        if (queue->children.size() > kMaxQueuedStacks)
            queue->fail("more queued stacks than the limit of " + std::to_string(kMaxQueuedStacks));
        for (const DataNode& holder : queue->children) {
            if (level.queue.emplace_back(readStack(profile, fields, holder, level.info.palette)).empty())
                holder.fail("a queued stack needs at least one tile");
        }
    }
    const DataNodes tiers = tierNodesOf(profile, fields);
    if (tiers.empty()) return;
    if (tiers.size() > kMaxTiers)
        tiers.front().fail("more tiers than the limit of " + std::to_string(kMaxTiers));
    std::vector<Tier>& all = level.spawn.emplace().tiers;
    for (const DataNode& entry : tiers) {
        Tier tier = readTier(profile, fields, entry, level.info.palette);
        if (!profile.has(Role::Tiers) || profile.paths.at(Role::Tiers) != ".")
            noteUnsupported(profile, entry, level.info, tier.extra);
        if (all.empty() ? tier.from != 0 : tier.from <= all.back().from)
            entry.fail("tiers must start from 0 cleared tiles, and rise");
        all.push_back(tier);
    }
}

void writeMappedDealer(const Profile& profile, DataNode& fields, const Level& level, const Level& before,
                       const Examples& examples) {
    writeQueue(profile, fields, level, examples);
    DataNode* list = profile.fieldToWrite(fields, Role::Tiers);
    if (!list || list->children.empty() || !before.spawn) return;
    const bool isList = list->kind == DataNode::Kind::List;
    const std::size_t count = level.spawn ? level.spawn->tiers.size() : 0;
    if (isList) {
        DataNodes entries = list->children;
        entries.resize(count, list->children.back());
        profile.setElements(*list, std::move(entries));
    }
    for (std::size_t index = 0; index < (isList ? count : std::min<std::size_t>(count, 1)); ++index) {
        DataNode& entry = isList ? list->children[index] : *list;
        const Tier& tier = level.spawn->tiers[index];
        const Tier& old = before.spawn->tiers[std::min(index, before.spawn->tiers.size() - 1)];
        for (const auto& [role, value] : {std::pair(Role::TierFrom, &Tier::from),
                                          {Role::TierLeast, &Tier::minHeight},
                                          {Role::TierMost, &Tier::maxHeight},
                                          {Role::TierMaxColors, &Tier::maxColors}}) {
            if (tier.*value != old.*value) profile.setCount(entry, role, tier.*value);
        }
        if (tier.draw != old.draw) profile.setCount(entry, Role::TierDraw, tier.draw == DrawRule::Tiles);
        const std::vector<std::string> names = colorNamesOf(tier, level.info.palette);
        DataNode* stored = profile.fieldToWrite(entry, Role::TierColors);
        if (!stored || names == colorNamesOf(old, before.info.palette)) continue;
        DataNodes colors;
        for (const std::string& name : isColorCount(*stored) ? std::vector<std::string>() : names)
            colors.push_back(ItemWriter(profile, fields, examples).valueOf(name));
        isColorCount(*stored) ? stored->setInteger(std::ssize(names))
                              : profile.setElements(*stored, std::move(colors));
    }
}

}  // namespace sw::hex
