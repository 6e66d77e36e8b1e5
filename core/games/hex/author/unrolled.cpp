#include <algorithm>
#include <array>
#include <map>
#include <ranges>

#include "analysis/solve.h"
#include "games/hex/author/recipe.h"
#include "level/board.h"
#include "review/level_figures.h"

namespace sw::hex {
namespace {

constexpr int kMostTries = 3000;
constexpr int kMostRunsOnACell = 3;

struct Grade {
    /// How many turns that work are compared for the most intricate.
    int choices = 0;
    int mostRunsPlaced = 0;
    /// Tiles on the board, for each cell, up to which more are un-cleared.
    double crowding = 0;
    /// Stacks to spare, for each that the solution needs.
    double slack = 0;
};

constexpr std::array<Grade, UnrolledRecipe::kHardest> kGrades{
    {{3, 2, 0.5, 1.2}, {4, 2, 0.7, 0.6}, {5, 3, 0.9, 0.35}, {6, 3, 1.1, 0.17}, {8, 3, 1.3, 0}}};

using Pile = std::vector<Run>;

struct Turn {
    int cell = 0;
    Pile placed;
    /// The cells that differed before it.
    std::map<int, Pile> before;
    int clears = 0;
    int steps = 0;
};

class Unroller {
public:
    Unroller(const UnrolledRecipe& recipe, Random& random)
        : recipe_(recipe),
          grade_(kGrades.at(recipe.difficulty - 1)),
          random_(random),
          blank_(blankLevel()),
          layout_(blank_),
          piles_(recipe.shape.size()) {}

    std::optional<Level> run(const Budget& budget) {
        planClears();
        const double calibration = grade_.crowding * std::min(cellCount(), 40) * recipe_.rules.clearAt / 10;
        const double tilesAtStart = std::min(calibration, recipe_.tiles / 3.0);
        while (!clears_.empty() || tilesOnBoard() > tilesAtStart) {
            if (budget.exceededBy() != Limit::None) return std::nullopt;
            const bool unclears = !clears_.empty() && (turns_.empty() || tilesOnBoard() <= calibration);
            if (takeTurnBack(unclears)) continue;
            if (clears_.empty()) break;
            if (turns_.empty() || !takeTurnBack(!unclears)) return std::nullopt;
        }
        return isPuzzle() ? std::optional(assembled()) : std::nullopt;
    }

private:
    int cellCount() const { return layout_.cellCount(); }

    Level blankLevel() const {
        Level level{.info = {.palette = generatedPalette(recipe_.colors)},
                    .rules = recipe_.rules,
                    .goal = {.tiles = recipe_.tiles}};
        for (const Coord at : recipe_.shape) level.cells.push_back({at});
        return level;
    }

    int tilesOnBoard() const {
        int tiles = 0;
        for (const Pile& pile : piles_) tiles += heightOf(pile);
        return tiles;
    }

    /// Shares the goal out into runs. Colors that get none lie on the finished board.
    void planClears() {
        const int clearAt = recipe_.rules.clearAt;
        const int count = std::clamp((recipe_.tiles + clearAt) * 5 / (clearAt * 6), 1,
                                     std::max(1, recipe_.tiles / clearAt));
        const int tiles = std::max(recipe_.tiles, clearAt);
        const int first = random_.below(recipe_.colors);
        for (int clear = 0; clear < std::max(count, recipe_.colors); ++clear) {
            const auto color = static_cast<ColorId>((first + clear) % recipe_.colors);
            if (clear < count) {
                clears_.push_back({color, (tiles + clear) / count});
            } else if (Pile& pile = piles_[random_.below(cellCount())]; pile.size() < kMostRunsOnACell - 1) {
                pile.push_back({color, random_.between(1, 3)});
            }
        }
        random_.shuffle(clears_);
    }

    int anyNeighborOf(int cell) {
        const int first = random_.below(6);
        for (int side = 0; side < 6; ++side) {
            if (const int neighbor = layout_.neighbors[cell][(first + side) % 6]; neighbor < cellCount())
                return neighbor;
        }
        return cell;
    }

    int anyCellNearTiles() {
        const int first = random_.below(cellCount());
        for (int offset = 0; offset < cellCount(); ++offset) {
            const int cell = (first + offset) % cellCount();
            if (!piles_[cell].empty()) return random_.below(3) == 0 ? cell : anyNeighborOf(cell);
        }
        return first;
    }

    Pile& change(Turn& turn, int cell) const {
        return turn.before.try_emplace(cell, piles_[cell]).first->second;
    }

    const Pile& pileBefore(const Turn& turn, int cell) const {
        const auto changed = turn.before.find(cell);
        return changed == turn.before.end() ? piles_[cell] : changed->second;
    }

    static bool cover(Pile& pile, Run run) {
        if (!pile.empty() && pile.back().color == run.color) return false;
        pile.push_back(run);
        return true;
    }

    bool unmerge(Turn& turn, int receiver, int giver) {
        Pile& pile = change(turn, receiver);
        if (giver == receiver || pile.empty() || pile.back().count < 2) return false;
        const int count = random_.between(1, std::min(pile.back().count - 1, recipe_.rules.clearAt * 6 / 10));
        pile.back().count -= count;
        return cover(change(turn, giver), {pile.back().color, count});
    }

    /// A guess at the turn before; most guesses are wrong.
    std::optional<Turn> guess(bool unclears) {
        Turn turn{unclears && random_.below(4) == 0 ? random_.below(cellCount()) : anyCellNearTiles()};
        for (int merges = random_.between(unclears, 3); merges > 0; --merges) {
            int receiver = merges > 1 && random_.below(3) == 0 ? anyNeighborOf(turn.cell) : turn.cell;
            int giver = anyNeighborOf(receiver);
            if (random_.below(2) == 0) std::swap(receiver, giver);
            if (unclears && turn.clears < std::ssize(clears_) &&
                (turn.clears == 0 || random_.below(8) == 0)) {
                if (!cover(change(turn, receiver), clears_.rbegin()[turn.clears])) return std::nullopt;
                ++turn.clears;
            }
            if (!unmerge(turn, receiver, giver)) return std::nullopt;
            if (random_.below(3) == 0 && !unmerge(turn, receiver, anyNeighborOf(receiver)))
                return std::nullopt;
        }
        turn.placed = std::exchange(change(turn, turn.cell), {});
        const bool fitsTray = !turn.placed.empty() && std::ssize(turn.placed) <= grade_.mostRunsPlaced &&
                              heightOf(turn.placed) <= recipe_.rules.clearAt * 8 / 10;
        return fitsTray && wasAtRest(turn) ? std::optional(std::move(turn)) : std::nullopt;
    }

    bool wasAtRest(const Turn& turn) const {
        for (const auto& [cell, pile] : turn.before) {
            if (pile.empty()) continue;
            if (pile.size() > kMostRunsOnACell ||
                std::ranges::max(pile, {}, &Run::count).count >= recipe_.rules.clearAt)
                return false;
            for (const int neighbor : layout_.neighbors[cell]) {
                if (neighbor == cellCount()) continue;
                const Pile& other = pileBefore(turn, neighbor);
                if (!other.empty() && other.back().color == pile.back().color) return false;
            }
        }
        return true;
    }

    bool leadsHere(Turn& turn) const {
        Level level = blank_;
        for (int cell = 0; cell < cellCount(); ++cell)
            level.cells[cell].stack = tilesOf(pileBefore(turn, cell));
        level.queue = {tilesOf(turn.placed)};
        Field field(level);
        turn.steps = field.place(turn.cell, turn.placed).steps;
        for (int cell = 0; cell < cellCount(); ++cell) {
            if (!std::ranges::equal(field.stack(cell), piles_[cell])) return false;
        }
        return true;
    }

    bool takeTurnBack(bool unclears) {
        const auto appeal = [](const Turn& turn) {
            return 2 * turn.steps + 3 * std::ssize(turn.placed) + std::min(4, heightOf(turn.placed));
        };
        std::optional<Turn> best;
        for (int tries = 0, found = 0; tries < kMostTries && found < grade_.choices; ++tries) {
            std::optional<Turn> turn = guess(unclears);
            if (!turn || !leadsHere(*turn)) continue;
            ++found;
            if (!best || appeal(*turn) > appeal(*best)) best = std::move(turn);
        }
        if (!best) return false;
        for (const auto& [cell, pile] : best->before) piles_[cell] = pile;
        clears_.resize(clears_.size() - best->clears);
        turns_.push_back(std::move(*best));
        return true;
    }

    bool isPuzzle() const {
        const auto mixed =
            std::ranges::count_if(turns_, [](const Turn& turn) { return turn.placed.size() > 1; });
        return turns_.size() > 1 && 3 * mixed >= std::ssize(turns_) &&
               std::ranges::any_of(turns_, [](const Turn& turn) { return turn.steps >= 3; });
    }

    /// Deals the placed stacks into the tray so that the slots' order gives nothing away.
    Level assembled() {
        Level level = blank_;
        for (int cell = 0; cell < cellCount(); ++cell) level.cells[cell].stack = tilesOf(piles_[cell]);
        Line& solution = level.info.solution.emplace();
        std::map<int, std::size_t> queuedBySlot;
        for (const auto& turn : std::views::reverse(turns_)) {
            const bool refills = queuedBySlot.empty() || level.rules.refill == RefillRule::Each;
            for (int slot = 0; refills && slot < level.rules.traySize; ++slot) {
                if (queuedBySlot.try_emplace(slot, level.queue.size()).second) level.queue.emplace_back();
            }
            const auto taken =
                std::next(queuedBySlot.begin(), random_.below(static_cast<int>(queuedBySlot.size())));
            level.queue[taken->second] = tilesOf(turn.placed);
            solution.emplace_back(Move{taken->first, layout_.coords[turn.cell]});
            queuedBySlot.erase(taken);
        }
        const auto withSlack =
            static_cast<std::size_t>(static_cast<double>(turns_.size()) * (1 + grade_.slack));
        level.queue.resize(std::max(level.queue.size(), std::min<std::size_t>(withSlack, kMaxQueuedStacks)));
        for (Stack& stack : level.queue) {
            if (stack.empty()) stack = tilesOf(random_.pick(turns_).placed);
        }
        return level;
    }

    const UnrolledRecipe& recipe_;
    Grade grade_;
    Random& random_;
    Level blank_;
    Layout layout_;
    std::vector<Pile> piles_;
    /// Still to be un-cleared, from the back.
    std::vector<Run> clears_;
    /// The last of the game comes first.
    std::vector<Turn> turns_;
};

/// The cells on which the stored win clears come first, and those that it leaves alone last.
std::vector<Coord> cellsByUse(const Level& level, Random& random) {
    Board board(level);
    Events events;
    std::map<Coord, int> use;
    for (const sw::Move& move : *level.info.solution) {
        if (board.status() != Status::Playing) break;
        board.play(std::get<Move>(move), &events);
        ++use[std::get<Move>(move).cell];
    }
    for (const Event& event : events)
        use[board.layout().coords[event.place]] += event.type == Event::Type::Clear ? kMaxQueuedStacks : 1;
    std::vector<Coord> cells = shapeOf(level);
    random.shuffle(cells);
    std::ranges::stable_sort(cells, std::greater(), [&](Coord at) { return use[at]; });
    return cells;
}

/// Mechanics may change or spoil the win that the level was built around, so it is solved anew.
bool addMechanics(sw::Level& level, const UnrolledRecipe& recipe, Random& random, Budget budget) {
    constexpr std::uint64_t kEffortWithMechanics = 3000;
    const std::vector<Coord> likely = cellsByUse(std::get<Level>(level), random);
    scatter(std::get<Level>(level), recipe, likely, random.next());
    budget.effort = kEffortWithMechanics;
    const SolveResult result = solve(level, budget);
    storeResult(level, result);
    return result.hasWin() && budget.exceededBy() == Limit::None;
}

}  // namespace

Attempt unroll(const UnrolledRecipe& recipe, Random& random, const Budget& budget) {
    std::optional<sw::Level> level = Unroller(recipe, random).run(budget);
    if (!level || std::get<Level>(*level).queue.size() > kMaxQueuedStacks ||
        !winsWith(*level, *infoOf(*level).solution))
        return {};
    if ((!recipe.mechanics.empty() || recipe.countsPoints) && !addMechanics(*level, recipe, random, budget))
        return {};
    dropUnusedColors(*level);
    return {level, static_cast<int>(infoOf(*level).solution->size())};
}

}  // namespace sw::hex
