#include "games/hex/exchange/mapped_cells.h"

#include <set>

#include "exchange/mapping/field_names.h"
#include "exchange/mapping/mapped_values.h"
#include "games/hex/exchange/cell_list.h"
#include "games/hex/rules/mechanic.h"

namespace sw::hex {

namespace {

constexpr std::string_view kOpen = kCellStates.front();
constexpr std::string_view kAbsent = kCellStates.back();
constexpr std::array<std::pair<Role, Blocker>, 4> kFlags{{{Role::Wood, Blocker::Wood},
                                                          {Role::Ice, Blocker::Ice},
                                                          {Role::Lock, Blocker::Lock},
                                                          {Role::Ad, Blocker::Ad}}};

std::string_view stateNameOf(Blocker blocker) {
    return kCellStates.at(static_cast<std::size_t>(blocker));
}

int strengthOf(const Profile& profile, const DataNode& holder, Blocker blocker) {
    if (blocker == Blocker::None || blocker == Blocker::Ad) return blocker == Blocker::Ad;
    const int own =
        profile.count(holder, std::ranges::find(kFlags, blocker, &std::pair<Role, Blocker>::second)->first,
                      kMaxCellStrength);
    return own > 1 ? own : std::max(1, profile.count(holder, Role::Strength, kMaxCellStrength));
}

Cell readCell(const Profile& profile, const DataNode& fields, const DataNode& holder, Coord at,
              LevelInfo& info) {
    Cell cell{at, holder.isScalar() ? Stack() : readStack(profile, fields, holder, info.palette)};
    const std::string state = stateOf(profile, holder);
    if (const auto known = std::ranges::find(kCellStates, state); known != kCellStates.end()) {
        cell.blocker = static_cast<Blocker>(known - kCellStates.begin());
    } else {
        cell.extra["game:state"] = DataNode::quoted(state).contents();
        addUnsupported(info, state);
    }
    cell.strength = strengthOf(profile, holder, cell.blocker);
    if (cell.blocker == Blocker::Wood && !cell.stack.empty())
        holder.fail("a wood cell holds no stack; is this state ice?");
    readMappedValues({profile, fields}, holder, cell, info.palette);
    noteUnsupported(profile, holder, info, cell.extra);
    return cell;
}

class CellWriter {
public:
    CellWriter(const Profile& profile, DataNode& fields, const Level& level, const Examples& examples)
        : profile_(profile), fields_(fields), level_(level), examples_(examples) {}

    void run(const Level& before) {
        for (int radius = 0; radius <= kMaxRadius; ++radius) {
            if (shapeOf(level_) == hexagon(radius)) profile_.setCount(fields_, Role::Radius, radius);
        }
        std::vector<ListedCell> cells = listedCellsOf(profile_, fields_);
        std::vector<Coord> places = placesOf(profile_, fields_, cells).cells;
        const std::size_t kept = cells.size();
        if (cellsHaveCoordinates(profile_)) addEntries(cells, places);
        std::vector<ListedCell> written;
        for (std::size_t index = 0; index < cells.size(); ++index) {
            DataNode& holder = cells[index].node;
            const auto cell = std::ranges::find(level_.cells, places[index], &Cell::at);
            const auto old =
                index < kept ? std::ranges::find(before.cells, places[index], &Cell::at) : before.cells.end();
            if (cell != level_.cells.end()) {
                write(holder, *cell, old == before.cells.end() ? nullptr : &*old);
            } else if (!setState(holder, kAbsent) && cellsHaveCoordinates(profile_)) {
                continue;
            }
            written.push_back(std::move(cells[index]));
        }
        storeListedCells(profile_, fields_, written);
    }

private:
    /// For the places at which the level differs from the shape that needs no list.
    void addEntries(std::vector<ListedCell>& cells, std::vector<Coord>& places) const {
        const std::vector<Coord> shape = unlistedShapeOf(profile_, fields_);
        std::set<Coord> needed(shape.begin(), shape.end());
        for (const Cell& cell : level_.cells) {
            const bool isPlain = cell.stack.empty() && cell.blocker == Blocker::None && cell.values.empty();
            if (!isPlain || needed.erase(cell.at) == 0) needed.insert(cell.at);
        }
        for (const Coord place : places) needed.erase(place);
        const std::optional<DataNode>& plain =
            examples_.emptyHolder ? examples_.emptyHolder : examples_.fullHolder;
        if (cells.empty() && !plain) return;
        for (const Coord place : needed) {
            const auto beside = std::ranges::find(places, place.r, &Coord::r);
            const bool isFirstPlain =
                !cells.empty() && std::ranges::none_of(profile_.unsupported, [&](const std::string& path) {
                    return usesMechanic(profile_, cells.front().node, path);
                });
            ListedCell cell{isFirstPlain || !plain ? cells.front().node : *plain,
                            beside == places.end() ? 0 : cells[beside - places.begin()].line};
            setCoordinates(profile_, fields_, cell.node, place);
            cells.push_back(std::move(cell));
            places.push_back(place);
        }
    }

    void write(DataNode& holder, const Cell& cell, const Cell* old) {
        if (!holder.isScalar())
            writeStack(profile_, fields_, holder, NamedStack::of(cell.stack, level_.info.palette), examples_);
        if (!old || !old->values.empty() || !cell.values.empty()) {
            ItemWriter writer(profile_, fields_, examples_);
            writeMappedValues({profile_, fields_}, holder, cell, level_.info.palette, writer);
        }
        const bool isBlockerNew = !old || old->blocker != cell.blocker || old->strength != cell.strength;
        if (isBlockerNew) {
            setState(holder, stateNameOf(cell.blocker));
            profile_.setCount(holder, Role::Strength, cell.strength);
            for (const auto& [role, blocker] : kFlags) {
                const bool isOnlyAFlag = profile_.has(role) && isNamed(profile_.paths.at(role), "(is|has).*");
                profile_.setCount(holder, role,
                                  blocker != cell.blocker ? 0
                                  : isOnlyAFlag           ? 1
                                                          : cell.strength);
            }
        }
        // Some games have one state for an open cell with a stack, and another for one without.
        const std::optional<DataNode>& like =
            cell.stack.empty() ? examples_.emptyHolder : examples_.fullHolder;
        DataNode* state = profile_.fieldToWrite(holder, Role::State);
        if (state && like && profile_.find(*like, Role::State) && stateOf(profile_, holder) == kOpen &&
            (isBlockerNew || old->stack.empty() != cell.stack.empty()))
            state->set(*profile_.find(*like, Role::State));
    }

    /// False if the game has no way to say it.
    bool setState(DataNode& holder, std::string_view state) const {
        profile_.setCount(holder, Role::Present, state != kAbsent);
        profile_.setCount(holder, Role::Absent, state == kAbsent);
        DataNode* stored = holder.isScalar() ? &holder : profile_.fieldToWrite(holder, Role::State);
        if (stateOf(profile_, holder) == state || !stored) return stateOf(profile_, holder) == state;
        const auto named = std::ranges::find(
            profile_.states, state, [](const auto& entry) { return std::string_view(entry.second); });
        if (named != profile_.states.end()) {
            stored->text = named->first;
        } else if (holder.isScalar() && (state == kOpen || state == kAbsent)) {
            holder.setInteger(state == kOpen);
        } else if (state == kOpen) {
            stored->text = stored->kind == DataNode::Kind::Text ? "" : "0";
        }
        return stateOf(profile_, holder) == state;
    }

    const Profile& profile_;
    DataNode& fields_;
    const Level& level_;
    const Examples& examples_;
};

}  // namespace

std::string stateOf(const Profile& profile, const DataNode& cell) {
    if (profile.count(cell, Role::Present, kMaxCount, 1) == 0 ||
        profile.count(cell, Role::Absent, kMaxCount) > 0)
        return std::string(kAbsent);
    std::string state(kOpen);
    if (const DataNode* stored = cell.isScalar() ? &cell : profile.find(cell, Role::State)) {
        const auto name = profile.states.find(stored->text);
        if (name != profile.states.end()) {
            state = name->second;
        } else if (cell.isScalar()) {
            state = cell.isBlank() ? kAbsent : cell.asInteger() == 1 ? kOpen : "cell " + cell.text;
        } else if (!stored->isBlank()) {
            state = stored->key + " " + stored->text;
        }
    }
    for (const auto& [role, blocker] : kFlags) {
        if (state == kAbsent || state == stateNameOf(blocker) ||
            profile.count(cell, role, kMaxCellStrength) == 0)
            continue;
        if (state == kOpen) {
            state = stateNameOf(blocker);
        } else {
            state.append(" with ").append(stateNameOf(blocker));
        }
    }
    return state;
}

Stack readStack(const Profile& profile, const DataNode& fields, const DataNode& holder, Palette& palette) {
    Stack stack = readNamedStack(profile, fields, itemsIn(profile, holder)).stackIn(palette, holder);
    if (std::ranges::count(stack, kNoColor) > 0) holder.fail("a tile needs a color");
    return stack;
}

void readMappedCells(const Profile& profile, const DataNode& fields, Level& level) {
    const std::vector<ListedCell> listed = listedCellsOf(profile, fields);
    const GridFit places = placesOf(profile, fields, listed);
    const std::vector<Coord> shape = unlistedShapeOf(profile, fields);
    if (shape.empty()) profile.require(fields, Role::Cells);
    std::map<Coord, Cell> cells;
    for (std::size_t index = 0; index < listed.size(); ++index) {
        const DataNode& holder = listed[index].node;
        const Coord at = places.cells[index];
        if (stateOf(profile, holder) == kAbsent) continue;
        if (!cells.try_emplace(at, readCell(profile, fields, holder, at, level.info)).second)
            holder.fail("this cell is given twice");
    }
    for (const Coord at : shape) {
        if (std::ranges::count(places.cells, at) == 0) cells[at].at = at;
    }
    if (cells.empty()) fields.fail("the level has no cells");
    if (cells.size() > kMaxCells) fields.fail("more cells than the limit of " + std::to_string(kMaxCells));
    for (auto& [at, cell] : cells) level.cells.push_back(std::move(cell));
    level.flatTop = places.flatTop;
}

void writeStack(const Profile& profile, DataNode& fields, DataNode& holder, NamedStack named,
                const Examples& examples) {
    const NamedStack old = readNamedStack(profile, fields, itemsIn(profile, holder));
    named.places = std::max(named.places, old.places);
    if (!named.holdsTheSameAs(old)) ItemWriter(profile, fields, examples).writeItems(holder, named);
}

void writeMappedCells(const Profile& profile, DataNode& fields, const Level& level, const Level& before,
                      const Examples& examples) {
    CellWriter(profile, fields, level, examples).run(before);
}

}  // namespace sw::hex
