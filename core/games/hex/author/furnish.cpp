#include "games/hex/author/furnish.h"

#include "games/hex/author/cell_edits.h"
#include "games/hex/rules/mechanic.h"

namespace sw::hex {
namespace {

bool needsAnObstacle(const Mechanic& mechanic) {
    return mechanic.property.type == Property::Type::Color;
}

bool closesItsCell(const Mechanic& mechanic) {
    return mechanic.blocker != Blocker::None || needsAnObstacle(mechanic);
}

/// Of the board's cells, for each mechanic.
double shareForEach(const Brief& brief) {
    const double all = brief.teaches ? 0.15 : 0.13 + 0.06 * brief.growth + 0.14 * (1 - brief.winRate);
    return all / std::sqrt(std::max(1.0, static_cast<double>(brief.mechanics.size())));
}

class Furnisher {
public:
    Furnisher(Level& level, const Shape& shape, const Brief& brief, Random& random)
        : level_(level),
          shape_(shape),
          brief_(brief),
          random_(random),
          model_(brief.layout ? &std::get<Level>(*brief.layout) : nullptr) {}

    void add(const Mechanic& mechanic) {
        using enum Pattern;
        // What only opens with time stands out of the way, and what takes clears to remove in the thick of
        // it.
        const bool waits = mechanic.blocker == Blocker::Lock || mechanic.blocker == Blocker::Ad;
        const Pattern pattern = waits ? random_.pick<Pattern>({Rim, Sides, Top, Bottom})
                                      : random_.pick<Pattern>({Middle, Belt, Spine, Circle, Cross, Sides});
        // Grass takes a clear on its very cell, while one beside them cracks several obstacles.
        const bool isGrass = mechanic.property.marker == Property::Marker::Grass;
        const int wanted = std::max(2, cellsFor(shareForEach(brief_) * (isGrass ? 0.7 : 1)));
        const int mostLayers = brief_.teaches || isGrass ? 1 : 2 + (brief_.growth > 0.6);
        int placed = 0;
        for (const Shape& pair :
             pairsFor(pattern, [&](const Cell& cell) { return valueOn(cell, mechanic); })) {
            if (placed >= (mechanic.blocker == Blocker::Ad ? 2 : wanted) || !isBare(pair)) continue;
            const std::vector<Cell> before = level_.cells;
            const int layers = random_.between(1, mostLayers);
            const Stack frozen = newStack();
            for (const Coord at : pair) put(mechanic, cellAt(level_, at), layers, frozen, placed);
            if (std::ranges::all_of(level_.cells, [&](const Cell& cell) { return isInReach(cell); })) {
                placed += static_cast<int>(pair.size());
            } else {
                level_.cells = before;
            }
        }
    }

    void addStacks() {
        using enum Pattern;
        const Pattern pattern = random_.pick<Pattern>({Middle, Spine, Circle, Cross, Rim, Sides, Top});
        const auto isStacked = [](const Cell& cell) {
            return !cell.stack.empty() && cell.blocker == Blocker::None;
        };
        int left = model_ ? static_cast<int>(std::ranges::count_if(model_->cells, isStacked))
                          : std::max(2, cellsFor(0.27 - closedShareFor(brief_) / 2));
        for (const Shape& pair : pairsFor(pattern, isStacked)) {
            if (left <= 0 || !isBare(pair)) continue;
            Stack stack = newStack();
            for (const Coord at : pair) {
                // Like tops side by side would look as if they had forgotten to merge.
                for (int tries = 0; tries < kMaxColors && hasNeighborTopped(at, stack.back()); ++tries)
                    stack = newStack();
                cellAt(level_, at).stack = stack;
                --left;
            }
        }
    }

private:
    int cellsFor(double share) const {
        return static_cast<int>(std::lround(share * static_cast<double>(shape_.size())));
    }

    std::vector<Shape> pairsFor(Pattern pattern, const auto& isInModel) const {
        std::vector<Shape> pairs = pairsIn(shape_, pattern, level_.flatTop);
        if (!model_) return pairs;
        std::vector<Shape> own;
        for (const Cell& cell : model_->cells) {
            if (isInModel(cell)) own.push_back({cell.at});
        }
        pairs.insert(pairs.begin(), own.begin(), own.end());
        return pairs;
    }

    bool isBare(const Shape& cells) const {
        return std::ranges::all_of(cells, [&](Coord at) {
            const Cell& cell = cellAt(level_, at);
            return cell.blocker == Blocker::None && cell.values.empty() && cell.stack.empty();
        });
    }

    int neighborsThat(Coord at, const auto& holds) const {
        return static_cast<int>(std::ranges::count_if(kDirections, [&](Coord step) {
            return std::ranges::binary_search(shape_, at + step) && holds(cellAt(level_, at + step));
        }));
    }

    bool hasNeighborTopped(Coord at, ColorId color) const {
        return neighborsThat(at, [&](const Cell& cell) {
                   return !cell.stack.empty() && cell.stack.back() == color;
               }) > 0;
    }

    /// An open cell needs another to merge with, and what takes a clear needs room for one.
    bool isInReach(const Cell& cell) const {
        const int open =
            neighborsThat(cell.at, [](const Cell& other) { return other.blocker == Blocker::None; });
        const bool takesAClear =
            cell.blocker == Blocker::Wood || cell.blocker == Blocker::Ice || !cell.values.empty();
        const int all = neighborsThat(cell.at, [](const Cell& /*other*/) { return true; });
        return takesAClear ? open >= 2 : cell.blocker != Blocker::None || open >= std::min(1, all);
    }

    Stack newStack() {
        const int colors = earlyColorsOf(level_.info.palette.size());
        const int longest = std::max(1, level_.rules.clearAt * 4 / 10);
        const int top = random_.below(colors);
        Stack stack;
        if (!brief_.teaches && random_.below(2) == 0) {
            const int height = random_.between(1, longest);
            stack.assign(height, static_cast<ColorId>((top + random_.between(1, colors - 1)) % colors));
        }
        stack.insert(stack.end(), random_.between(std::min(2, longest), longest), static_cast<ColorId>(top));
        return stack;
    }

    void put(const Mechanic& mechanic, Cell& cell, int layers, const Stack& frozen, int earlier) const {
        if (needsAnObstacle(mechanic)) {
            close(cell, Blocker::Wood, 1);
            return setValue(cell, mechanic, valueOfColor(frozen.back()));
        }
        if (mechanic.blocker == Blocker::Ice) cell.stack = frozen;
        // Locks open in turn, from halfway on.
        const int clearAt = level_.rules.clearAt;
        const int opensAt =
            clearAt * std::max(1, level_.goal.tiles * std::min(5 + earlier, 8) / 10 / clearAt);
        setValue(cell, mechanic,
                 mechanic.countsTiles                              ? opensAt
                 : mechanic.property.type == Property::Type::Count ? layers
                                                                   : 1);
    }

    Level& level_;
    const Shape& shape_;
    const Brief& brief_;
    Random& random_;
    const Level* model_;
};

bool asksFor(const Brief& brief, const Mechanic& mechanic) {
    return std::ranges::count(brief.mechanics, mechanic.property.key) > 0;
}

}  // namespace

double closedShareFor(const Brief& brief) {
    const auto closing = std::ranges::count_if(
        mechanics(), [&](const Mechanic& each) { return asksFor(brief, each) && closesItsCell(each); });
    return std::min(0.5, shareForEach(brief) * static_cast<double>(closing));
}

void furnish(Level& level, const Shape& shape, const Brief& brief, Random& random) {
    level.cells.clear();
    for (const Coord at : shape) level.cells.push_back({at});
    Furnisher furnisher(level, shape, brief, random);
    for (const Mechanic& mechanic : mechanics()) {
        if (asksFor(brief, mechanic)) furnisher.add(mechanic);
    }
    furnisher.addStacks();
    level.goal.obstacles = obstaclesIn(level) != ObstacleCounts();
}

}  // namespace sw::hex
