#include "games/sort/author/compose.h"

#include "games/sort/author/arrange.h"
#include "games/sort/author/shuffled.h"

namespace sw::sort {
namespace {

/// Free room: so many empty containers, and maybe a short one.
struct Room {
    int spares = 2;
    /// Its share of the capacity; 0 for none.
    double shortOne = 0;
    /// What it adds to the log odds of a win. Like the figures below, it is fitted to the player model's
    /// games, and only says where a search starts.
    double ease = 0;
};

constexpr std::array<Room, 7> kRooms{
    {{1, 0, -4.5}, {1, 0.5, -1.3}, {1, 0.75, -0.8}, {2, 0, 0}, {2, 0.25, 2}, {2, 0.5, 2.5}, {3, 0, 3.2}}};
/// With more items than this and more room than two spares, a shortest win takes seconds to prove.
constexpr int kMostItemsWithMuchRoom = 32;

bool asksFor(const Brief& brief, std::string_view key) {
    return std::ranges::count(brief.mechanics, key) > 0;
}

void hideItems(Level& level, const Brief& brief, Random& random) {
    // Either the lower items of all containers, or all but the top of some.
    const bool isByDepth = !brief.teaches && random.below(2) == 0;
    const int depth = brief.growth > 0.5 ? kMaxCapacity : brief.capacity / 2;
    for (int index = random.below(2); Container& container : level.containers) {
        const int covered = std::max(0, static_cast<int>(container.items.size()) - 1);
        if (covered > 0 && (isByDepth || index++ % 2 == 0))
            container.hidden = (1U << (isByDepth ? std::min(depth, covered) : covered)) - 1;
    }
}

/// False if there is no room for them.
bool addAskedMechanics(Level& level, const Brief& brief, Random& random) {
    const int colors = level.info.palette.size();
    const int most = brief.teaches || brief.mechanics.size() > 1 ? 1 : std::clamp((colors - 1) / 3 + 1, 1, 3);
    std::vector<Container*> empty;
    std::vector<Container*> filled;
    for (Container& container : level.containers)
        (container.items.empty() ? empty : filled).push_back(&container);
    random.shuffle(filled);
    MechanicCounts scattered;
    for (const std::string_view key : brief.mechanics) {
        const int count = random.between((most + 1) / 2, most);
        if (key == "hidden") {
            hideItems(level, brief, random);
        } else if (key == "lock") {
            for (int lock = 1; lock <= count && lock < std::ssize(filled); ++lock) filled[lock]->lock = lock;
        } else if (key == "only") {
            if (empty.empty()) return false;
            std::ranges::max(empty, {}, &Container::capacity)->only =
                static_cast<ColorId>(random.below(colors));
        } else {
            scattered.emplace(key, key == "receiveOnly" || key == "giveOnly" ? 1 : count);
        }
    }
    return scatter(level, scattered, random);
}

class Composer {
public:
    Composer(const Level& like, const Brief& brief, Random& random, const Budget& budget)
        : like_(like), brief_(brief), random_(random), budget_(budget), colors_(brief.colors) {}

    std::optional<Composed> run() {
        constexpr int kMostLayouts = 8;
        // Swaps make up for so much, in log odds.
        constexpr double kReach = 1.2;
        for (int layouts = 1; layouts <= kMostLayouts && budget_.exceededBy() == Limit::None; ++layouts) {
            const std::optional<Trial> start = bestShuffleOf(brief_.layout ? ownLayout() : newLayout());
            if (start && (std::abs(start->ease) < kReach || layouts == kMostLayouts || brief_.layout))
                return climb(*start);
            surprise_ += start ? std::clamp(start->ease, -2.0, 2.0) : -1;
            if (layouts % 3 == 0)
                colors_ = std::clamp(colors_ + (surprise_ > 0 ? 1 : -1), brief_.colorRange.least,
                                     brief_.colorRange.most);
        }
        return std::nullopt;
    }

private:
    struct Trial {
        Level level;
        double ease = 0;
        double miss = 0;
        double cost = 0;
    };

    Room chooseRoom() {
        // Where a complete container is sealed or leaves, a short one would strand its color.
        const bool mayBeShort =
            brief_.hasExtras && like_.rules.completed == CompletedRule::Stays && brief_.capacity > 2;
        const int items = colors_ * brief_.capacity;
        const double ease = 6.6 - 0.83 * items / 4 - 0.7 * static_cast<double>(brief_.mechanics.size()) +
                            surprise_ - logOddsOf(softened(brief_.winRate, 100));
        Room best;
        double least = HUGE_VAL;
        for (const Room& room : kRooms) {
            const double cost =
                std::abs(ease + room.ease) + 1.2 * random_.share() + (room.shortOne > 0 ? 0.4 : 0);
            if ((room.shortOne > 0 && !mayBeShort) || (room.ease > 0 && items > kMostItemsWithMuchRoom))
                continue;
            if (cost < least) std::tie(least, best) = std::pair(cost, room);
        }
        return best;
    }

    Level newLayout() {
        const int capacity = brief_.capacity;
        const Room room = chooseRoom();
        Level level{.info = {.palette = brief_.drawColors(colors_, random_)}, .rules = like_.rules};
        level.containers.assign(colors_ + room.spares, {capacity});
        for (int color = 0; color < colors_; ++color)
            level.containers[color].items.assign(capacity, static_cast<ColorId>(color));
        // A spare may start with some of the items: half of one container's, or one each of several.
        const bool needsItsSpares = asksFor(brief_, "only") || asksFor(brief_, "receiveOnly");
        const int spread = room.spares < 2 || needsItsSpares || brief_.teaches ? 0 : random_.below(4);
        for (int item = 0; spread > 1 && item < std::min(colors_, spread == 2 ? capacity / 2 : capacity - 1);
             ++item) {
            Stack& giver = level.containers[spread == 2 ? 0 : item].items;
            level.containers[colors_].items.push_back(giver.back());
            giver.pop_back();
        }
        if (room.shortOne > 0)
            level.containers.push_back(
                {std::clamp(static_cast<int>(room.shortOne * capacity), 1, capacity - 1)});
        arrange(level, brief_.style, random_);
        return level;
    }

    Level ownLayout() const {
        const auto& model = std::get<Level>(*brief_.layout);
        Level level{.info = {.palette = model.info.palette}, .rules = like_.rules};
        for (const Container& each : model.containers)
            level.containers.push_back(
                {.capacity = each.capacity, .items = each.items, .startsRow = each.startsRow});
        return level;
    }

    std::optional<Trial> tryOut(Level level, double mostMiss = 1) const {
        constexpr int kRuns = 200;
        if (losesMarksAtOnce(level)) return std::nullopt;
        ModelRunner runner(level, brief_.audience.planFor(seed_));
        // Most are seen to be far off after a few runs.
        constexpr double kDoubt = 0.08;
        if (brief_.missOf(runner.playUpTo(kRuns / 5, budget_)) > mostMiss + kDoubt) return std::nullopt;
        const ModelRuns& runs = runner.playUpTo(kRuns, budget_);
        if (runs.winRate({}) == 0) return std::nullopt;
        const double miss = brief_.missOf(runs);
        // Of two that are as hard, the better is the one whose losers got further.
        const double unplayed = 1 - brief_.lossProgressOf(runs);
        return Trial{std::move(level), brief_.easeOf(runs), miss,
                     std::max(miss, kCloseToTheBrief) + 0.5 * (1 - brief_.winRate) * unplayed};
    }

    std::optional<Trial> bestShuffleOf(const Level& layout) {
        constexpr int kShuffles = 12;
        std::optional<Trial> best;
        for (int shuffle = 0; shuffle < kShuffles; ++shuffle) {
            Level level = layout;
            if (!mix(level, random_) || !addAskedMechanics(level, brief_, random_)) continue;
            std::optional<Trial> trial = tryOut(std::move(level), best ? best->miss : 1);
            if (trial && (!best || trial->cost < best->cost)) best = std::move(trial);
        }
        return best;
    }

    std::optional<Composed> climb(Trial now) {
        constexpr int kMostRounds = 12;
        constexpr int kSwapsInARound = 20;
        std::optional<Composed> best;
        double least = HUGE_VAL;
        for (int round = 0; round < kMostRounds && least > kCloseToTheBrief; ++round) {
            for (int swap = 0; swap < kSwapsInARound * (round == 0 && brief_.winRate < 0.75 ? 3 : 1);
                 ++swap) {
                Level changed = now.level;
                std::optional<Trial> next =
                    swapTwo(changed, random_) ? tryOut(std::move(changed), now.miss) : std::nullopt;
                if (next && next->cost < now.cost) now = std::move(*next);
            }
            // Runs that a level was picked by flatter it, so each round has others.
            ModelRunner runner(now.level, brief_.audience.planFor(kModelSeed));
            const ModelRuns shown = runner.playUpTo(kModelRuns, budget_);
            if (shown.runs() < kModelRuns) return std::nullopt;
            const double miss =
                std::max(brief_.missOf(shown), brief_.missOf(runner.playUpTo(2 * kModelRuns, budget_)));
            if (miss < least) std::tie(least, best) = std::pair(miss, Composed{now.level, shown});
            seed_ = random_.next();
            now = tryOut(now.level).value_or(now);
        }
        return best;
    }

    const Level& like_;
    const Brief& brief_;
    Random& random_;
    const Budget& budget_;
    int colors_;
    std::uint64_t seed_ = random_.next();
    /// The log odds by which the layouts so far were easier than expected.
    double surprise_ = 0;
};

}  // namespace

std::optional<Composed> compose(const Level& like, const Brief& brief, Random& random, const Budget& budget) {
    return Composer(like, brief, random, budget).run();
}

void reshuffle(Level& level, Random& random) {
    constexpr int kMostShuffles = 50;
    mix(level, random);
    for (int shuffles = 1; shuffles < kMostShuffles && losesMarksAtOnce(level); ++shuffles)
        mix(level, random);
}

}  // namespace sw::sort
