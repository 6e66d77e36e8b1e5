#include <numeric>

#include "games/hex/exchange/rule_evidence.h"
#include "games/hex/rules/field.h"

namespace sw::hex {

namespace {

/// Placements to try in looking for the closest rules. Past them, only rules that explain all are looked for.
constexpr std::int64_t kMostPlacements = 1'500'000;
constexpr int kTallestClearTried = 64;
constexpr int kTestsOfShortRankings = 2;
constexpr int kPoses = 12;

/// One recorded placement, with the board before it.
struct RecordedPlacement {
    const RecordedGame* game = nullptr;
    const RecordedStep* step = nullptr;
    int number = 0;
    Level before;
    std::vector<std::vector<Run>> after;
    /// By clear rule: the tallest run that was left, though it would have cleared at that height.
    std::array<int, 2> tallestLeft{};
    /// The fewest tiles that went of any color that lost some. Below 1 if no rules can play this.
    int fewestGone = kMaxCount;

    bool couldClearAt(int tiles, ClearRule clears) const {
        return tiles <= fewestGone && tiles > tallestLeft.at(static_cast<std::size_t>(clears));
    }
    bool endsAs(const Field& field) const {
        for (int cell = 0; cell < std::ssize(after); ++cell) {
            if (!std::ranges::equal(field.stack(cell), after[cell])) return false;
        }
        return true;
    }
};

/// Returns the tiles that went.
int countTiles(RecordedPlacement& placement) {
    const RecordedStep& step = *placement.step;
    std::array<int, kMaxColors> gone{};
    bool hasBlast = false;
    for (const ColorId color : step.placed) ++gone.at(color);
    for (auto stack = step.board.begin(); const Cell& cell : placement.before.cells) {
        for (const ColorId color : cell.stack) ++gone.at(color);
        for (const ColorId color : *stack) --gone.at(color);
        const std::vector<Run>& runs = placement.after.emplace_back(runsOf(*stack++));
        hasBlast |= cell.values.contains("blast");
        for (std::size_t rule = 0;
             cell.blocker == Blocker::None && !runs.empty() && rule < (runs.size() > 1 ? 1 : 2); ++rule)
            placement.tallestLeft.at(rule) = std::max(placement.tallestLeft.at(rule), runs.back().count);
    }
    for (const int count : gone) {
        if (count < 0 || (count > 0 && !hasBlast))
            placement.fewestGone = std::min(placement.fewestGone, count);
    }
    if (!placement.before.cells[step.ends.to].stack.empty()) placement.fewestGone = 0;
    return std::reduce(gone.begin(), gone.end());
}

bool hasObstacles(const Level& level) {
    return std::ranges::any_of(
        level.cells, [](const Cell& cell) { return cell.blocker != Blocker::None || !cell.values.empty(); });
}

/// A board's line has only stacks, so the obstacles wear as they do under the level's rules.
void wearObstacles(Level& level, const RecordedStep& step, int gone) {
    Field field(level);
    field.place(step.ends.to, runsOf(step.placed));
    for (int index = 0; Cell& cell : level.cells) {
        cell.strength = cell.blocker == Blocker::Lock ? cell.strength - gone : field.strength(index);
        if (cell.strength <= 0 && cell.blocker != Blocker::Ad) cell.blocker = Blocker::None;
        if (!field.ground(index++).blasts) cell.values.erase("blast");
    }
}

std::vector<RecordedPlacement> placementsIn(const Recording& games, const Rules& rules) {
    std::vector<RecordedPlacement> placements;
    for (const RecordedGame& game : games) {
        const auto& start = std::get<Level>(game.start);
        Level level{.rules = rules, .cells = start.cells, .flatTop = start.flatTop};
        for (int number = 0; const RecordedStep& step : game.steps) {
            if (step.kind == RecordedStep::Kind::Played) {
                level.cells[step.ends.to].blocker = Blocker::None;
                level.queue = {step.placed};
                RecordedPlacement& placement =
                    placements.emplace_back(RecordedPlacement{&game, &step, ++number, level});
                const int gone = countTiles(placement);
                if (placement.fewestGone > 0 && hasObstacles(level)) wearObstacles(level, step, gone);
            }
            for (auto stack = step.board.begin(); Cell& cell : level.cells) {
                // A closed cell's stack never changes.
                if (cell.stack != *stack) cell.blocker = Blocker::None;
                cell.stack = *stack++;
            }
        }
    }
    return placements;
}

/// Tries each rule only until it has missed more placements than the best so far.
class RuleSearch {
public:
    RuleSearch(const Recording& games, const Rules& wear, std::int64_t effort)
        : placements_(placementsIn(games, wear)), effort_(effort), fewestMisses_(moves()) {
        const std::vector<Clearing> clearings = rankClearings();
        for (const auto& [fewest, most] :
             {std::pair(0, kTestsOfShortRankings), {kTestsOfShortRankings + 1, Ranking::kMost}}) {
            for (const Clearing& clearing : clearings) {
                if (clearing.misses <= allowedMisses()) tryAll(mergingsOf(clearing.rules, fewest, most));
            }
        }
        std::ranges::stable_sort(best_, std::greater(), chanceOf);
    }

    RulesFound found() const {
        RulesFound found{{best_.begin(), best_.end()}, moves(), moves() - fewestMisses_};
        for (const RecordedPlacement& placement : placements_) {
            if (found.explainsAll() || found.firstMiss) break;
            found.firstMiss = missAt(placement);
        }
        return found;
    }

private:
    struct Clearing {
        Rules rules;
        /// What the counts of tiles rule out, however they merge.
        int misses = 0;
    };
    struct Replay {
        const RecordedPlacement* placement = nullptr;
        std::shared_ptr<Layout> layout;
        Field start;
        int misses = 0;
    };

    int moves() const { return static_cast<int>(placements_.size()); }
    int allowedMisses() const { return effort_ > 0 || best_.empty() ? fewestMisses_ : 0; }

    std::vector<Clearing> rankClearings() const {
        int tallest = Rules().clearAt;
        for (const RecordedPlacement& placement : placements_)
            tallest = std::max({tallest, placement.tallestLeft[0] + 2,
                                placement.fewestGone == kMaxCount ? 0 : placement.fewestGone});
        std::vector<Clearing> all;
        for (int tiles = 1; tiles <= std::min(tallest, kTallestClearTried); ++tiles) {
            for (const ClearRule clears : {ClearRule::TopRun, ClearRule::PureStack}) {
                const auto misses = std::ranges::count_if(placements_, [&](const RecordedPlacement& each) {
                    return !each.couldClearAt(tiles, clears);
                });
                all.push_back({{.clearAt = tiles, .clears = clears}, static_cast<int>(misses)});
            }
        }
        std::ranges::stable_sort(
            all, {}, [](const Clearing& each) { return std::pair(each.misses, -chanceOf(each.rules)); });
        return all;
    }

    /// They all clear alike.
    void tryAll(const std::vector<Rules>& candidates) {
        const Rules& like = candidates.front();
        std::vector<Replay> replays;
        int certainMisses = 0;
        for (RecordedPlacement& placement : placements_) {
            if (!placement.couldClearAt(like.clearAt, like.clears)) {
                ++certainMisses;
                continue;
            }
            placement.before.rules = like;
            const auto layout = std::make_shared<Layout>(placement.before);
            Replay replay{&placement, layout, Field(placement.before, layout)};
            // A stack that only sits there does so under every merge rule.
            if (Field field = replay.start;
                field.place(placement.step->ends.to, layout->queue[0]).steps > 0) {
                replays.push_back(std::move(replay));
            } else {
                certainMisses += !placement.endsAs(field);
            }
        }
        std::vector<Replay*> order;
        std::ranges::transform(replays, std::back_inserter(order), [](Replay& each) { return &each; });
        for (std::size_t tried = 0; const Rules& rules : candidates) {
            // A wrong rule fails soonest where others have.
            constexpr std::size_t kTriesBetweenSorts = 16;
            if (++tried % kTriesBetweenSorts == 2)
                std::ranges::stable_sort(order, std::greater(), &Replay::misses);
            tryOne(rules, order, certainMisses);
        }
    }

    void tryOne(const Rules& rules, const std::vector<Replay*>& replays, int misses) {
        const int allowed = allowedMisses();
        for (auto next = replays.begin(); next != replays.end() && misses <= allowed; ++next) {
            Replay& replay = **next;
            replay.layout->rules = rules;
            field_ = replay.start;
            field_->place(replay.placement->step->ends.to, replay.layout->queue[0]);
            const bool isMissed = !replay.placement->endsAs(*field_);
            misses += isMissed;
            replay.misses += isMissed;
            --effort_;
        }
        if (misses > allowed) return;
        if (misses < fewestMisses_) best_.clear();
        fewestMisses_ = misses;
        best_.push_back(rules);
    }

    std::optional<Miss> missAt(const RecordedPlacement& placement) const {
        const RecordedStep& step = *placement.step;
        Level before = placement.before;
        before.rules = best_.front();
        before.info = infoOf(placement.game->start);
        Field field(before);
        const bool isFree = field.freeCells().contains(step.ends.to);
        if (isFree) field.place(step.ends.to, runsOf(step.placed));
        if (isFree && placement.endsAs(field)) return std::nullopt;
        std::vector<Stack> ours;
        ours.reserve(before.cells.size());
        for (int cell = 0; cell < std::ssize(before.cells); ++cell)
            ours.push_back(tilesOf(field.stack(cell)));
        const Move move{0, before.cells[step.ends.to].at};
        int left = 0;
        for (const Stack& stack : step.board) left += static_cast<int>(stack.size());
        const QString sentence = !isFree ? "The game put a stack on a cell that was not empty."
                                 : left == field.tiles()
                                     ? "The tiles end on other cells."
                                     : QString("The game clears %1 tiles, and these rules clear %2.")
                                           .arg(field.tiles() + field.cleared() - left)
                                           .arg(field.cleared());
        return Miss{placement.game->file, step.line,       placement.number, std::move(before), move,
                    step.board,           std::move(ours), sentence};
    }

    std::vector<RecordedPlacement> placements_;
    std::int64_t effort_;
    int fewestMisses_;
    std::vector<Rules> best_;
    std::optional<Field> field_;
};

RulesFound explainAsTurned(Recording games, std::int64_t effort) {
    constexpr int kMostRounds = 3;
    const bool wears = std::ranges::any_of(
        games, [](const RecordedGame& game) { return hasObstacles(std::get<Level>(game.start)); });
    RulesFound found{{Rules()}};
    // Better rules wear the obstacles better, which may explain more.
    for (int round = 0; round < (wears ? kMostRounds : 1); ++round) {
        const RuleSet wear = found.rules();
        found = RuleSearch(games, std::get<Rules>(wear), wears ? effort / kMostRounds : effort).found();
        if (found.explainsAll() || found.rules() == wear) break;
    }
    found.games = std::move(games);
    return found;
}

RecordedGame inPose(RecordedGame game, int pose) {
    if (!game.hasPositions) return game;
    std::vector<Cell>& cells = std::get<Level>(game.start).cells;
    for (Cell& cell : cells) {
        if (pose % 2 == 1) cell.at = mirrored(cell.at);
        // Half a turn comes first: with a mirroring, it is the board with its z the other way.
        for (int turn = 0; turn < std::array{0, 3, 1, 4, 2, 5}.at(pose / 2); ++turn)
            cell.at = turned(cell.at);
    }
    const std::vector<Coord> listed = shapeOf(std::get<Level>(game.start));
    std::ranges::sort(cells, {}, &Cell::at);
    const auto placeOf = [&](std::size_t index) {
        return static_cast<int>(std::ranges::lower_bound(cells, listed[index], {}, &Cell::at) -
                                cells.begin());
    };
    for (RecordedStep& step : game.steps) {
        std::vector<Stack> board(step.board.size());
        for (std::size_t index = 0; index < board.size(); ++index)
            board[placeOf(index)] = std::move(step.board[index]);
        step.board = std::move(board);
        step.ends.to = placeOf(step.ends.to);
    }
    return game;
}

}  // namespace

RulesFound explainPlay(Rules /*rules*/, Recording games) {
    if (std::ranges::none_of(games, &RecordedGame::hasPositions))
        return explainAsTurned(std::move(games), kMostPlacements);
    // Which neighbor comes first depends on how the board is turned, and positions do not say.
    RulesFound best;
    for (int pose = 0; pose < kPoses && (pose == 0 || !best.explainsAll()); ++pose) {
        Recording posed;
        for (const RecordedGame& game : games) posed.push_back(inPose(game, pose));
        RulesFound found = explainAsTurned(std::move(posed), kMostPlacements / kPoses / 2);
        if (pose == 0 || found.explained > best.explained) best = std::move(found);
    }
    return best;
}

}  // namespace sw::hex
