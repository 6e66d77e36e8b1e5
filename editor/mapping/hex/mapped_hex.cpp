#include "mapping/hex/mapped_hex.h"

#include <set>

#include "mapping/mapped_items.h"
#include "rules/limits.h"

namespace sw {

namespace {

constexpr std::size_t kAbsent = 5;

bool isByColumns(Offset offset) {
    return offset == Offset::OddColumns || offset == Offset::EvenColumns;
}

/// How far a line of cells starts from the axis.
int shiftOf(Offset offset, int line) {
    return offset == Offset::Axial
               ? 0
               : (line + (offset == Offset::EvenRows || offset == Offset::EvenColumns)) >> 1;
}

hex::Coord placeOfCell(const Profile& profile, const DataNode& holder) {
    const auto coordinate = [&](Role role) {
        return profile.require(holder, role).integer(-kMaxCoordinate / 2, kMaxCoordinate / 2);
    };
    return coordOf(profile.offset, coordinate(Role::Row), coordinate(Role::Column));
}

std::string stateOf(const Profile& profile, const DataNode& holder) {
    const DataNode* state = profile.find(holder, Role::State);
    if (!state) return "open";
    const auto name = profile.states.find(state->text);
    return name != profile.states.end() ? name->second
           : state->isBlank()           ? "open"
                                        : state->key + " " + state->text;
}

Stack readStack(const Profile& profile, const DataNode& level, const DataNode& holder, Palette& palette) {
    Stack stack = readPile(profile, level, itemsIn(profile, holder)).stackIn(palette, holder);
    if (std::ranges::count(stack, kNoColor) > 0) holder.fail("a tile needs a color");
    return stack;
}

void readCells(const Profile& profile, const DataNode& level, hex::Level& read) {
    std::set<hex::Coord> seen;
    for (const DataNode& holder : profile.require(level, Role::Cells).children) {
        const std::string state = stateOf(profile, holder);
        const auto known =
            static_cast<std::size_t>(std::ranges::find(kCellStates, state) - kCellStates.begin());
        if (known == kAbsent) continue;
        if (read.cells.size() == kMaxCells)
            holder.fail("more cells than the limit of " + std::to_string(kMaxCells));
        hex::Cell& cell = read.cells.emplace_back(
            hex::Cell{placeOfCell(profile, holder), readStack(profile, level, holder, read.info.palette)});
        if (!seen.insert(cell.at).second) holder.fail("this cell is given twice");
        if (known < kAbsent) cell.closure = static_cast<hex::Closure>(known);
        if (cell.closure != hex::Closure::None)
            cell.strength = cell.closure == hex::Closure::Ad
                                ? 1
                                : std::max(1, profile.count(holder, Role::Strength, kMaxCellStrength));
        if (cell.closure == hex::Closure::Wood && !cell.stack.empty())
            holder.fail("a wood cell holds no stack; is this state ice?");
        if (known > kAbsent) cell.extra["game:state"] = DataNode::quoted(state).contents();
        if (known > kAbsent && std::ranges::count(read.info.unsupported, state) == 0)
            read.info.unsupported.push_back(state);
        noteUnsupported(profile, holder, read.info, cell.extra);
    }
    if (read.cells.empty()) level.fail("the level has no cells");
    std::ranges::sort(read.cells, {}, &hex::Cell::at);
}

/// A number in place of a list stands for the game's first colors.
bool isACount(const DataNode& colors) {
    return colors.kind == DataNode::Kind::Bare && colors.text.size() < 3;
}

hex::Tier readTier(const Profile& profile, const DataNode& level, const DataNode& fields, Palette& palette) {
    hex::Tier tier{profile.count(fields, Role::TierFrom, kMaxCount)};
    const DataNode& colors = profile.require(fields, Role::TierColors);
    Pile pile;
    if (isACount(colors)) {
        for (int color = 0; color < colors.integer(1, kMaxColors); ++color)
            pile.names.push_back(nameOfKey(
                profile, keyOfItem(profile, level, DataNode::number(color + (profile.empty == "0")))));
    } else {
        for (const DataNode& color : elementsOf(colors))
            pile.names.push_back(nameOfKey(profile, keyOfItem(profile, level, color)));
    }
    // A color that is listed twice comes twice as often.
    for (const ColorId color : pile.stackIn(palette, colors)) {
        const auto place = std::ranges::find(tier.colors, color) - tier.colors.begin();
        if (place == std::ssize(tier.colors)) tier.colors.push_back(color);
        tier.weights.resize(tier.colors.size());
        ++tier.weights[place];
    }
    if (tier.colors.empty() || std::ranges::count(tier.colors, kNoColor) > 0)
        colors.fail("a tier needs colors");
    if (tier.colors.size() == pile.names.size()) tier.weights.clear();
    tier.minHeight = std::max(1, profile.count(fields, Role::TierLeast, kMaxStackTiles, tier.minHeight));
    tier.maxHeight =
        std::max(tier.minHeight, profile.count(fields, Role::TierMost, kMaxStackTiles, tier.maxHeight));
    tier.maxColors = std::max(1, profile.count(fields, Role::TierMaxColors, kMaxStackTiles, tier.maxColors));
    return tier;
}

class HexWriter {
public:
    HexWriter(const Profile& profile, DataNode& fields, const hex::Level& level)
        : profile_(profile),
          fields_(fields),
          level_(level),
          writer_(profile, fields, profile.require(fields, Role::Cells).children) {}

    void writeCells(const hex::Level& before) {
        std::vector<DataNode> holders = profile_.require(fields_, Role::Cells).children;
        const DataNode model = holders.front();
        std::set<hex::Coord> listed;
        for (const DataNode& holder : holders) listed.insert(placeOfCell(profile_, holder));
        for (const hex::Cell& cell : level_.cells) {
            if (listed.contains(cell.at)) continue;
            const int along = cell.at.q + shiftOf(profile_.offset, cell.at.r);
            DataNode& holder = holders.emplace_back(model);
            profile_.find(holder, Role::Row)
                ->set(DataNode::number(isByColumns(profile_.offset) ? along : cell.at.r));
            profile_.find(holder, Role::Column)
                ->set(DataNode::number(isByColumns(profile_.offset) ? cell.at.r : along));
        }
        std::vector<DataNode> written;
        for (DataNode& holder : holders) {
            const hex::Coord at = placeOfCell(profile_, holder);
            const auto cell = std::ranges::find(level_.cells, at, &hex::Cell::at);
            const auto old = std::ranges::find(before.cells, at, &hex::Cell::at);
            if (cell == level_.cells.end() && !setState(holder, kAbsent)) continue;
            if (cell != level_.cells.end()) writeStack(holder, cell->stack);
            if (cell != level_.cells.end() && (old == before.cells.end() || old->closure != cell->closure ||
                                               old->strength != cell->strength)) {
                setState(holder, static_cast<std::size_t>(cell->closure));
                profile_.setCount(holder, Role::Strength, cell->strength);
            }
            written.push_back(std::move(holder));
        }
        writer_.writeList(*profile_.find(fields_, Role::Cells), std::move(written));
    }

    void writeQueue() {
        DataNode* list = profile_.find(fields_, Role::Queue);
        if (!list) return;
        std::vector<DataNode> holders = list->children;
        const DataNode model =
            holders.empty() ? DataNode::map().add(
                                  profile_.has(Role::Items) ? profile_.paths.at(Role::Items) : "tiles", {})
                            : holders.back();
        holders.resize(level_.queue.size(), model);
        for (std::size_t index = 0; index < holders.size(); ++index)
            writeStack(holders[index], level_.queue[index]);
        writer_.writeList(*list, std::move(holders));
    }

    void writeTiers() {
        DataNode* list = profile_.find(fields_, Role::Tiers);
        if (!list || list->children.empty()) return;
        std::vector<DataNode> entries = list->children;
        entries.resize(level_.spawn ? level_.spawn->tiers.size() : 0, list->children.back());
        for (std::size_t index = 0; index < entries.size(); ++index) {
            const hex::Tier& tier = level_.spawn->tiers[index];
            for (const auto& [role, value] : {std::pair(Role::TierFrom, tier.from),
                                              {Role::TierLeast, tier.minHeight},
                                              {Role::TierMost, tier.maxHeight},
                                              {Role::TierMaxColors, tier.maxColors}})
                profile_.setCount(entries[index], role, value);
            std::vector<DataNode> colors;
            for (std::size_t color = 0; color < tier.colors.size(); ++color)
                colors.insert(colors.end(),
                              tier.weights.empty() ? 1 : static_cast<std::size_t>(tier.weights[color]),
                              writer_.valueOf(level_.info.palette.name(tier.colors[color])));
            DataNode& stored = *profile_.find(entries[index], Role::TierColors);
            isACount(stored) ? stored.set(DataNode::number(std::ssize(colors)))
                             : writer_.writeList(stored, std::move(colors));
        }
        writer_.writeList(*list, std::move(entries));
    }

private:
    void writeStack(DataNode& holder, const Stack& stack) {
        auto* list = const_cast<DataNode*>(itemsIn(profile_, holder));
        Pile pile = Pile::of(stack, level_.info.palette);
        const Pile old = readPile(profile_, fields_, list);
        pile.places = std::max(pile.places, old.places);
        if (!pile.holdsTheSameAs(old)) writer_.writePile(list, pile);
    }

    /// False if the game has no value for it.
    bool setState(DataNode& holder, std::size_t state) const {
        DataNode* stored = profile_.find(holder, Role::State);
        const auto named = std::ranges::find(profile_.states, kCellStates.at(state), [](const auto& entry) {
            return std::string_view(entry.second);
        });
        if (!stored || (named == profile_.states.end() && state != 0)) return false;
        if (stateOf(profile_, holder) != kCellStates.at(state))
            stored->text = named != profile_.states.end()         ? named->first
                           : stored->kind == DataNode::Kind::Text ? ""
                                                                  : "0";
        return true;
    }

    const Profile& profile_;
    DataNode& fields_;
    const hex::Level& level_;
    ItemWriter writer_;
};

}  // namespace

hex::Coord coordOf(Offset offset, int row, int column) {
    if (isByColumns(offset)) std::swap(row, column);
    return {column - shiftOf(offset, row), row};
}

hex::Level readMappedHex(const Profile& profile, const DataNode& level) {
    hex::Level read{.rules = profile.hexRules};
    readCells(profile, level, read);
    read.goal.tiles = profile.require(level, Role::Goal).integer(1, kMaxCount);
    if (const DataNode* queue = profile.find(level, Role::Queue)) {
        if (queue->children.size() > kMaxQueuedStacks)
            queue->fail("more queued stacks than the limit of " + std::to_string(kMaxQueuedStacks));
        for (const DataNode& holder : queue->children) {
            if (read.queue.emplace_back(readStack(profile, level, holder, read.info.palette)).empty())
                holder.fail("a queued stack needs at least one tile");
        }
    }
    if (const DataNode* tiers = profile.find(level, Role::Tiers); tiers && !tiers->children.empty()) {
        if (tiers->children.size() > kMaxTiers)
            tiers->fail("more tiers than the limit of " + std::to_string(kMaxTiers));
        std::vector<hex::Tier>& all = read.spawn.emplace().tiers;
        for (const DataNode& fields : tiers->children) {
            const hex::Tier tier = readTier(profile, level, fields, read.info.palette);
            if (all.empty() ? tier.from != 0 : tier.from <= all.back().from)
                fields.fail("tiers must start from 0 cleared tiles, and rise");
            all.push_back(tier);
        }
    }
    return read;
}

void writeMappedHex(const Profile& profile, DataNode& fields, const hex::Level& level,
                    const hex::Level& before) {
    HexWriter writer(profile, fields, level);
    writer.writeCells(before);
    writer.writeQueue();
    writer.writeTiers();
    profile.setCount(fields, Role::Goal, level.goal.tiles);
}

}  // namespace sw
