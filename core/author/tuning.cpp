#include "author/tuning.h"

#include <cmath>

#include "author/draft.h"
#include "games/list_author.h"
#include "level/identity.h"
#include "review/stars.h"

namespace sw {
namespace {

/// So many drafts get so many runs, and the best of them go on to the next heat.
struct Heat {
    std::size_t drafts = 0;
    int runs = 0;
};

/// Well inside the tolerance, so that another 2,000 runs are too.
constexpr double kAim = 0.02;
constexpr int kMostEdits = 16;
/// Twice what a point of a middling win rate counts, since few edits move the progress and many the rate.
constexpr double kLogOddsForProgress = 8;
constexpr int kMostIdleRounds = 3;
constexpr int kMostClimbs = 14;
constexpr int kPartsOfAConfirmation = 8;

double missOfProgress(std::optional<double> progress, std::optional<double> wanted) {
    return wanted ? std::abs(progress.value_or(*wanted) - *wanted) : 0;
}

class Tuner {
public:
    Tuner(const Level& level, const TuneOrder& order, std::uint64_t playSeed, Budget budget)
        : order_(order),
          budget_(std::move(budget)),
          random_(order.seed),
          start_(level, order.audience, playSeed) {
        start_.playUpTo(kModelRuns, budget_.share(6));
    }

    std::vector<Tuned> tune(double target, int count) {
        target_ = target;
        wanted_ = count;
        const Budget whole = budget_;
        // The rest is for confirming what it has when that time is up.
        const Budget search =
            whole.within(0.8 * std::chrono::duration<double>(whole.deadline - Budget::Clock::now()).count());
        const bool mayLimit = order_.mayAddAMoveLimit && !order_.pins.aspects.contains(Aspect::Goal) &&
                              target < start_.winRate();
        Draft closest = start_;
        for (int climbs = 0; climbs < (mayLimit && hits() == 0 ? kMostClimbs : 2 * count + 2) &&
                             hits() < count && search.exceededBy() == Limit::None;
             ++climbs) {
            addsALimit_ = mayLimit && climbs > 0 && (addsALimit_ || hits() == 0);
            budget_ = mayLimit && climbs == 0 ? search.share(2) : search;
            const Draft end = climb(hits() == 0 ? climbs / 3 : 0);
            if (missOf(end) < missOf(closest)) closest = end;
        }
        budget_ = whole;
        if (hits() == 0) confirm(closest);
        std::ranges::stable_sort(found_, {}, [&](const Tuned& each) {
            const double miss = missOf(each);
            return std::pair(miss <= kAim ? each.edits.size() : SIZE_MAX, miss);
        });
        const auto reached = std::ranges::count_if(
            found_, [&](const Tuned& each) { return missOf(each) <= kTuningTolerance; });
        found_.resize(std::min<std::size_t>(
            {found_.size(), std::max<std::size_t>(1, reached), static_cast<std::size_t>(count)}));
        return std::move(found_);
    }

    std::vector<Tuned> steps(Step step) {
        constexpr double kStep = 0.1;
        constexpr double kLeastChange = 0.01;
        const double now = start_.winRate();
        const double sign = step == Step::Harder ? -1 : 1;
        repairs_ = step == Step::Repair;
        target_ = repairs_ ? 0.5 : std::clamp(now + sign * kStep, now / 2, (1 + now) / 2);
        std::vector<Draft> drafts = race(start_, {{160, 60}, {32, 250}, {12, kModelRuns}});
        for (const Tweak& tweak : repairs_ ? tweaksFor(start_) : Tweaks()) {
            const auto isIt = [&](const Draft& draft) { return draft.tweaks().front().words == tweak.words; };
            if (tweak.aspect == Aspect::Layout && drafts.size() < 16 && std::ranges::none_of(drafts, isIt))
                drafts.push_back(start_.after(tweak));
        }
        std::vector<std::optional<Tuned>> finished(drafts.size());
        forEach(drafts.size(), [&](int index) {
            Draft& draft = drafts[index];
            draft.playUpTo(kModelRuns, budget_);
            if (repairs_ || sign * (draft.winRate() - now) >= kLeastChange)
                finished[index] = draft.finished(draft.play(), budget_);
        });
        for (std::optional<Tuned>& each : finished) {
            if (each) found_.push_back(std::move(*each));
        }
        return std::move(found_);
    }

private:
    double missOf(const Tuned& tuned) const { return tuned.missOf(target_, order_.lossProgress); }
    double missOf(const Draft& draft) const {
        return std::max(std::abs(draft.winRate() - target_),
                        missOfProgress(draft.lossProgress(), order_.lossProgress));
    }
    /// What a climb goes by.
    double distanceOf(const Draft& draft, const Draft& from) const {
        return draft.missOf(target_, from) +
               kLogOddsForProgress * missOfProgress(draft.lossProgress(), order_.lossProgress);
    }

    int hits() const {
        return static_cast<int>(
            std::ranges::count_if(found_, [&](const Tuned& each) { return missOf(each) <= kAim; }));
    }

    void forEach(std::size_t count, const std::function<void(int)>& work) const {
        if (order_.forEach) return order_.forEach(static_cast<int>(count), work);
        for (int index = 0; std::cmp_less(index, count); ++index) work(index);
    }

    /// Takes the best edit again and again, until it has enough or gets no closer. A few edits at random come
    /// first, where climbing from the start has failed.
    Draft climb(int kicks) {
        Draft best = start_;
        for (; kicks > 0; --kicks) {
            if (const Tweaks tweaks = tweaksFor(best); !tweaks.empty())
                best = best.after(random_.pick(tweaks));
            best.playUpTo(kModelRuns / 2, budget_);
        }
        if (missOf(best) < kTuningTolerance) confirm(best);
        for (int rounds = 0, idle = 0; rounds < kMostEdits && idle < kMostIdleRounds && hits() < wanted_ &&
                                       budget_.exceededBy() == Limit::None;
             ++rounds) {
            // Where games are long, fewer edits get a try.
            const auto many = static_cast<std::size_t>(std::clamp(3000 / best.movesPerRun(), 24.0, 96.0));
            const std::vector<Draft> drafts = race(best, {{many, 40}, {many / 5, 200}, {many / 24 + 1, 700}});
            for (const Draft& draft : drafts) {
                if (missOf(draft) < 2 * kAim && hits() < wanted_) confirm(draft);
            }
            const bool gains =
                !drafts.empty() && distanceOf(drafts.front(), best) < distanceOf(best, best) - 0.05;
            idle = gains ? 0 : idle + 1;
            if (gains) best = drafts.front();
            // More edits would only spoil one that has arrived.
            if (hits() > 0 && missOf(best) < 2 * kAim && gains) break;
        }
        return best;
    }

    /// Those that set a figure come first: they are few, and strong.
    Tweaks tweaksFor(const Draft& draft) {
        Tweaks tweaks =
            std::visit([&](const auto& kind) { return tweaksOf(kind, order_.pins, random_); }, draft.level());
        random_.shuffle(tweaks);
        if (const std::optional<Tweak> limit = moveLimitFor(draft)) tweaks.insert(tweaks.begin(), *limit);
        const int wanted = target_ > draft.winRate() ? 1 : -1;
        const bool goesOneWay = missOfProgress(draft.lossProgress(), order_.lossProgress) <= kAim;
        std::erase_if(tweaks, [&](const Tweak& tweak) {
            return (goesOneWay && tweak.ease == -wanted) || order_.pins.aspects.contains(tweak.aspect) ||
                   (tweak.aspect == Aspect::Layout && !repairs_);
        });
        std::ranges::stable_sort(tweaks, std::greater(), [](const Tweak& tweak) {
            return tweak.aspect == Aspect::Goal ? 2 : !tweak.dial.empty() && tweak.aspect != Aspect::Layers;
        });
        return tweaks;
    }

    std::optional<Tweak> moveLimitFor(const Draft& draft) const {
        const std::optional<int> now = infoOf(draft.level()).moveLimit;
        if (!now && !addsALimit_) return std::nullopt;
        const ModelRuns play =
            ModelRunner(draft.level(), order_.audience.planFor(order_.seed, MoveLimit::Ignore))
                .playUpTo(kModelRuns / 2, budget_);
        const std::optional<int> limit = suggestMoveLimit(play, order_.audience, 1, target_);
        if (!limit || limit == now) return std::nullopt;
        return Tweak{Aspect::Goal,
                     {},
                     "Set the move limit to " + std::to_string(*limit),
                     [limit](Level& level) { infoOf(level).moveLimit = limit; },
                     0,
                     "move limit"};
    }

    /// The drafts one edit on that come closest to the target, the best first. None if time runs out at once.
    std::vector<Draft> race(const Draft& from, std::initializer_list<Heat> heats) {
        std::vector<Draft> drafts;
        for (const Tweak& tweak : tweaksFor(from)) {
            if (drafts.size() < heats.begin()->drafts) drafts.push_back(from.after(tweak));
        }
        for (const auto [count, runs] : heats) {
            if (drafts.size() > count)
                drafts.erase(drafts.begin() + static_cast<std::ptrdiff_t>(count), drafts.end());
            forEach(drafts.size(), [&, most = runs](int index) { drafts[index].playUpTo(most, budget_); });
            std::erase_if(drafts,
                          [&](const Draft& draft) { return draft.play().runs() < heats.begin()->runs; });
            std::ranges::stable_sort(drafts, {}, [&](const Draft& draft) { return distanceOf(draft, from); });
        }
        return drafts;
    }

    void confirm(const Draft& draft) {
        const std::string print = fingerprintOf(draft.level());
        if (confirmed_.contains(print)) return;
        std::array<ModelRuns, kPartsOfAConfirmation> parts;
        const std::uint64_t seed = random_.next();
        // Short games are cheap enough for a closer look.
        const int runs = kConfirmingRuns * (draft.movesPerRun() < 60 ? 4 : 1);
        forEach(parts.size(), [&](int part) {
            parts.at(part) = ModelRunner(draft.level(), order_.audience.planFor(seed + part))
                                 .playUpTo(runs / kPartsOfAConfirmation, budget_);
        });
        ModelRuns games{.moveLimit = parts.front().moveLimit};
        for (const ModelRuns& part : parts) games.merge(part);
        if (games.runs() < kConfirmingRuns) return;
        confirmed_.insert(print);
        if (std::optional<Tuned> tuned = draft.finished(games, budget_)) found_.push_back(std::move(*tuned));
    }

    const TuneOrder& order_;
    Budget budget_;
    Random random_;
    Draft start_;
    double target_ = 0;
    int wanted_ = 1;
    bool addsALimit_ = false;
    bool repairs_ = false;
    std::set<std::string> confirmed_;
    std::vector<Tuned> found_;
};

}  // namespace

double Tuned::missOf(double wantedWinRate, std::optional<double> wantedProgress) const {
    return std::max(std::abs(winRate - wantedWinRate), missOfProgress(lossProgress, wantedProgress));
}

std::vector<Tuned> tuneTo(double winRate, int count, const Level& level, const TuneOrder& order,
                          const Budget& budget) {
    return Tuner(level, order, order.seed, budget).tune(winRate, count);
}

std::vector<Tuned> stepsFrom(const Level& level, Step step, const TuneOrder& order, const Budget& budget) {
    return Tuner(level, order, kModelSeed, budget).steps(step);
}

}  // namespace sw
