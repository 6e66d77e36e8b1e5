#include <cmath>
#include <fmt/format.h>

#include "games/hex/author/cell_edits.h"
#include "games/hex/author/part_edits.h"
#include "games/hex/rules/mechanic.h"
#include "games/hex/rules/runs.h"
#include "level/attempt.h"

namespace sw::hex {
namespace {

constexpr std::size_t kMostStacks = 24;
constexpr int kMostTiers = 6;

class TweakLister {
public:
    TweakLister(const Level& level, const Pins& pins, Random& random)
        : level_(level), pins_(pins), random_(random) {}

    Tweaks run() {
        Parts stacks = runOf<Queued>(0, level_.queue.size());
        for (int index = 0; const Cell& cell : level_.cells) {
            if (!cell.stack.empty()) stacks.emplace_back(cell.at);
            addForCell(cell, index++);
        }
        std::erase_if(stacks, [&](const Part& part) { return pins_.hold(part); });
        random_.shuffle(stacks);
        stacks.resize(std::min(stacks.size(), kMostStacks));
        for (const Part& part : stacks) addForStack(part);
        addForQueue(partsOfKind<Queued>(stacks));
        for (int tier = 0;
             level_.spawn && tier < std::min<int>(kMostTiers, static_cast<int>(level_.spawn->tiers.size()));
             ++tier)
            addForTier(tier);
        addGoal("tiles", level_.goal.tiles, [](Goal& goal) -> int& { return goal.tiles; });
        addGoal("points", level_.goal.points, [](Goal& goal) -> int& { return goal.points; });
        for (const auto& [color, tiles] : level_.goal.colors)
            addGoal(nameOf(color) + " tiles", tiles,
                    [own = color](Goal& goal) -> int& { return goal.colors[own]; });
        return std::move(tweaks_);
    }

private:
    std::string nameOf(ColorId color) const { return std::string(level_.info.palette.name(color)); }

    static std::string wordsFor(const Part& part) {
        if (const auto* queued = std::get_if<Queued>(&part))
            return fmt::format("queued stack {}", queued->index + 1);
        return fmt::format("the stack on ({}, {})", std::get<Coord>(part).q, std::get<Coord>(part).r);
    }

    void add(Aspect aspect, Parts parts, std::string words, std::function<void(Level&)> change, int ease = 0,
             std::string dial = {}) {
        if (std::ranges::any_of(parts, [&](const Part& part) { return pins_.hold(part); })) return;
        tweaks_.push_back({aspect, std::move(parts), std::move(words),
                           [own = std::move(change)](sw::Level& level) { own(std::get<Level>(level)); }, ease,
                           std::move(dial)});
    }

    void addForCell(const Cell& cell, int index) {
        const std::string place = fmt::format("({}, {})", cell.at.q, cell.at.r);
        if (cell.blocker != Blocker::None)
            add(
                Aspect::Layout, {cell.at}, "Open the cell " + place,
                [index](Level& level) {
                    close(level.cells[index], Blocker::None, 0);
                    dropLooseLinks(level);
                },
                1);
        for (const Mechanic& mechanic : mechanics()) {
            const int layers = mechanic.property.type == Property::Type::Count && !mechanic.countsTiles
                                   ? valueOn(cell, mechanic)
                                   : 0;
            for (const int changed : {layers - 1, layers + 1}) {
                if (layers == 0 || changed < 1 || changed > mechanic.property.most) continue;
                const std::string dial = fmt::format("the {} on {}", mechanic.property.key, place);
                add(
                    Aspect::Layers, {cell.at},
                    fmt::format("Give {} {} layer{}", dial, changed, changed == 1 ? "" : "s"),
                    [&mechanic, index, changed](Level& level) {
                        setValue(level.cells[index], mechanic, changed);
                    },
                    layers - changed, dial);
            }
        }
    }

    void addForStack(const Part& part) {
        const Stack stack = stackAt(level_, part);
        const std::vector<Run> runs = runsOf(stack);
        const int index = random_.below(static_cast<int>(runs.size()));
        const Run run = runs[index];
        const auto addWith = [&](Run other, std::string words) {
            std::vector<Run> changed = runs;
            changed[index] = other;
            add(Aspect::Pieces, {part}, std::move(words), [part, tiles = tilesOf(changed)](Level& level) {
                const auto* queued = std::get_if<Queued>(&part);
                (queued ? level.queue[queued->index] : cellAt(level, std::get<Coord>(part)).stack) = tiles;
            });
        };
        const auto color = static_cast<ColorId>(random_.below(level_.info.palette.size()));
        if (color != run.color)
            addWith({color, run.count}, fmt::format("Turn {} {} into {} in {}", run.count, nameOf(run.color),
                                                    nameOf(color), wordsFor(part)));
        const int more = random_.between(1, 3);
        if (std::ssize(stack) + more <= kMaxStackTiles)
            addWith({run.color, run.count + more},
                    fmt::format("Add {} {} to {}", more, nameOf(run.color), wordsFor(part)));
        if (const int fewer = std::min(more, run.count - 1); fewer > 0)
            addWith({run.color, run.count - fewer},
                    fmt::format("Take {} {} from {}", fewer, nameOf(run.color), wordsFor(part)));
    }

    void addForQueue(const std::vector<Queued>& some) {
        const auto size = static_cast<int>(level_.queue.size());
        for (std::size_t index = 1; index < some.size(); ++index) {
            const auto [first, second] = std::minmax(some[index - 1].index, some[index].index);
            if (level_.queue[first] == level_.queue[second]) continue;
            add(Aspect::Dealer, {Queued{first}, Queued{second}},
                fmt::format("Swap queued stacks {} and {}", first + 1, second + 1),
                [one = first, other = second](Level& level) {
                    std::swap(level.queue[one], level.queue[other]);
                });
        }
        if (level_.spawn) return;
        for (const int count : {1, 2, 3, 6}) {
            if (count < size)
                add(
                    Aspect::Dealer, runOf<Queued>(size - count, count),
                    fmt::format("End the queue after stack {}", size - count),
                    [kept = size - count](Level& level) { level.queue.resize(kept); }, -1, "the queue's end");
            if (count > size || size + count > kMaxQueuedStacks) continue;
            const int first = random_.between(0, size - count);
            add(
                Aspect::Dealer, {},
                count == 1 ? fmt::format("Queue stack {} again at the end", first + 1)
                           : fmt::format("Queue stacks {} to {} again at the end", first + 1, first + count),
                [=](Level& level) {
                    for (int copied = first; copied < first + count; ++copied)
                        level.queue.push_back(level.queue[copied]);
                },
                1);
        }
    }

    void addForTier(int index) {
        const Tier& tier = level_.spawn->tiers[index];
        const auto addWeight = [&](const std::string& color, double weight, int ease) {
            const std::string dial = fmt::format("{} in phase {}", color, index + 1);
            add(
                Aspect::Dealer, {TierAt{index}},
                weight == 0 ? "Deal no " + dial
                            : fmt::format("Deal {} with a weight of {:.3g}", dial, weight),
                [=](Level& level) {
                    setWeight(level.spawn->tiers[index], *level.info.palette.intern(color), weight);
                },
                ease, dial);
        };
        const auto dealt =
            std::ranges::count_if(tier.colors, [&](ColorId color) { return weightOf(tier, color) > 0; });
        const ColorId rarest = std::ranges::min(tier.colors, {}, [&](ColorId color) {
            return weightOf(tier, color) > 0 ? weightOf(tier, color) : HUGE_VAL;
        });
        const ColorId usual =
            std::ranges::max(tier.colors, {}, [&](ColorId color) { return weightOf(tier, color); });
        if (dealt > 2) addWeight(nameOf(rarest), 0, 1);
        for (const double factor : {0.3, 0.6, 1.6})
            addWeight(nameOf(rarest), std::max(kLeastWeight, factor * weightOf(tier, rarest)), 0);
        addWeight(nameOf(usual), std::min(kGreatestWeight, 2 * weightOf(tier, usual)), 1);
        if (const std::optional<std::string> color = colorToAdd(tier)) {
            for (const double factor : {0.3, 1.0})
                addWeight(*color, std::max(kLeastWeight, factor * weightOf(tier, usual)), -1);
        }
        const auto addCount = [&](int Tier::* count, int value, const char* things, int ease) {
            add(
                Aspect::Dealer, {TierAt{index}},
                fmt::format("Deal stacks of up to {} {} in phase {}", value, things, index + 1),
                [=](Level& level) { level.spawn->tiers[index].*count = value; }, ease,
                fmt::format("{} of tier {}", things, index));
        };
        for (const int step : {-1, 1}) {
            if (const int runs = tier.maxColors + step;
                tier.draw == DrawRule::Runs && runs >= 1 && runs <= tier.maxHeight)
                addCount(&Tier::maxColors, runs, "colors", -step);
            if (const int tiles = tier.maxHeight + step; tiles >= tier.minHeight && tiles <= kMaxStackTiles)
                addCount(&Tier::maxHeight, tiles, "tiles", step);
        }
    }

    /// One that the level has, if the tier lacks any.
    std::optional<std::string> colorToAdd(const Tier& tier) const {
        const Palette& palette = level_.info.palette;
        for (int color = 0; color < palette.size(); ++color) {
            if (weightOf(tier, static_cast<ColorId>(color)) == 0) return nameOf(static_cast<ColorId>(color));
        }
        const Palette usual = generatedPalette(kMaxColors);
        const auto unused =
            std::ranges::find_if(usual.names(), [&](const std::string& name) { return !palette.find(name); });
        return palette.size() < kMaxColors ? std::optional(*unused) : std::nullopt;
    }

    void addGoal(const std::string& things, int now, const std::function<int&(Goal&)>& figureOf) {
        std::set<int> counts;
        for (const double factor : {0.3, 0.5, 0.65, 0.8, 0.9, 0.95, 1.05, 1.1, 1.25, 1.5, 2.0})
            counts.insert(static_cast<int>(std::clamp(std::round(now * factor), 1.0, 1.0 * kMaxCount)));
        for (const int count : now > 0 ? counts : std::set<int>()) {
            if (count != now)
                add(
                    Aspect::Goal, {TheGoal{}}, fmt::format("Set the goal to {} {}", count, things),
                    [=](Level& level) { figureOf(level.goal) = count; }, count < now ? 1 : -1, things);
        }
    }

    const Level& level_;
    const Pins& pins_;
    Random& random_;
    Tweaks tweaks_;
};

}  // namespace

Tweaks tweaksOf(const Level& level, const Pins& pins, Random& random) {
    return TweakLister(level, pins, random).run();
}

}  // namespace sw::hex
