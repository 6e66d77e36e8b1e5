#include "exchange/mapping/field_names.h"
#include "exchange/mapping/mapped_level.h"
#include "games/sort/exchange/container_guess.h"
#include "games/sort/exchange/rule_evidence.h"
#include "games/sort/exchange/rule_fit.h"
#include "games/sort/exchange/sort_import.h"
#include "json/format_error.h"

namespace sw::sort {

namespace {

/// The searches of one level: twelve rules, in two orders.
constexpr int kMostTries = 24;

class ReadingChooser {
public:
    ReadingChooser(Guess& guess, const std::vector<const DataNode*>& fields, const ImportOptions& options,
                   const Budget& budget)
        : guess_(guess), profile_(guess.profile), fields_(fields), options_(options), budget_(budget) {}

    void run() {
        settleSpares();
        if (!options_.profile) settleCapacity();
        if (!options_.profile) settleFirstContainer();
        const bool areRulesAsked = options_.rules.move && options_.rules.win && !guess_.hasRules;
        if (areRulesAsked) profile_.open.erase(kRulesQuestion);
        if (profile_.open.contains(kOrderQuestion) && !settleOrder(allFits(0), 0)) settleOrder(allFits(), 1);
        guess_.hasRules ? keepRules() : settleRules(areRulesAsked);
    }

private:
    /// As many as it takes to tell.
    std::vector<Level> read(std::size_t most = 400) const {
        std::vector<Level> levels;
        for (std::size_t index = 0; index < fields_.size(); index += fields_.size() / most + 1) {
            try {
                Level& level =
                    levels.emplace_back(std::get<Level>(readMappedLevel(profile_, *fields_[index])));
                if (!profile_.constants.contains(Role::EmptyCount))
                    level.containers.resize(
                        std::min<std::size_t>(kMaxContainers,
                                              level.containers.size() + options_.spares.value_or(0)),
                        {level.containers[0].capacity});
            } catch (const FormatError&) {
                continue;
            }
        }
        return levels;
    }

    /// Kept in the profile, so that an export does not add them to the game's files.
    void settleSpares() {
        const bool isOpen = profile_.open.erase(kSparesQuestion) > 0;
        if (isOpen) profile_.constants.erase(Role::EmptyCount);
        const std::vector<Level> levels = read();
        std::optional<int> spares = options_.spares;
        if (isOpen && !spares && lackSpares(levels)) {
            profile_.open.insert(kSparesQuestion);
            guess_.questions.push_back(sparesQuestion(levels.front()));
            spares = kUsualSpares;
        }
        if (!spares) return;
        const auto listsAnEmptyOne = [&](const Level& level) {
            return std::ranges::count(level.containers, Stack(), &Container::items) >
                   options_.spares.value_or(0);
        };
        const bool areLeftOut =
            profile_.open.contains(kSparesQuestion) ||
            ((!options_.profile || isOpen) && *spares > 0 && !profile_.has(Role::EmptyCount) &&
             std::ranges::none_of(levels, listsAnEmptyOne));
        if (!areLeftOut && !profile_.constants.contains(Role::EmptyCount)) return;
        profile_.constants[Role::EmptyCount] = DataNode::number(*spares);
        profile_.listsEmpty = false;
    }

    /// In one list, a color of two containers looks like one of a taller container. A few odd levels, such as
    /// a tutorial, have no say.
    static int leastUsualCapacityOf(const std::vector<Level>& levels) {
        std::vector<int> capacities;
        capacities.reserve(levels.size());
        for (const Level& level : levels) capacities.push_back(level.containers[0].capacity);
        std::ranges::sort(capacities);
        return capacities[capacities.size() / 10];
    }

    void settleCapacity() {
        if (profile_.has(Role::Capacity) || profile_.has(Role::LevelCapacity) || profile_.capacity > 0)
            return;
        if (profile_.isPadded && !profile_.isOneList)
            return void(
                guess_.notes << "No field gives the capacity, so took the length of the padded lists.");
        const auto capacitiesOf = [](const std::vector<Level>& levels) {
            std::set<int> capacities;
            for (const Level& level : levels) capacities.insert(level.containers[0].capacity);
            return capacities;
        };
        const std::set<int> longest = capacitiesOf(read(kMaxPackLevels));
        profile_.countsGiveCapacity = true;
        const std::vector<Level> levels = read(kMaxPackLevels);
        if (levels.empty()) return;
        const int common = profile_.isOneList ? leastUsualCapacityOf(levels) : *capacitiesOf(levels).rbegin();
        const auto suits = [&](const Level& level) {
            const std::vector<int> counts = colorCountsOf(level);
            return level.containers[0].capacity == common ||
                   std::ranges::all_of(counts, [&](int count) { return count % common == 0; });
        };
        // One list that is cut by its own odd counts would be cut in the wrong places.
        const auto misfits = std::ranges::count_if(levels, std::not_fn(suits));
        if (misfits <= (profile_.isOneList ? std::ssize(levels) / 10 : 0)) profile_.capacity = common;
        profile_.countsGiveCapacity =
            profile_.capacity == 0 && (capacitiesOf(levels) != longest || profile_.isOneList);
        guess_.notes
            << (profile_.capacity > 0
                    ? QString("No field gives the capacity, so took %1, which suits %2 levels.")
                          .arg(common)
                          .arg(misfits > 0 ? "nearly all" : "all")
                    : "No field gives the capacity, and none suits all levels, so each has its own.");
    }

    /// Whether the stored solutions count containers from 0 or from 1.
    void settleFirstContainer() {
        if (profile_.has(Role::InContainer) || !profile_.has(Role::Solution)) return;
        const auto winsFrom = [&](int first) {
            profile_.firstContainer = first;
            int most = 0;
            for (int side = 0; side < 2; ++side, profile_.isTopFirst = !profile_.isTopFirst) {
                for (const RuleFit& fit : allFits(0)) most = std::max(most, fit.solutionsThatWin);
            }
            return most;
        };
        const int fromZero = winsFrom(0);
        profile_.firstContainer = winsFrom(1) > fromZero;
    }

    /// The game's words only put the likelier first.
    std::vector<Rules> candidates() const {
        const bool isBirds = mentions(guess_.words, "birds?|branch(es)?|flock");
        const bool movesRuns =
            isBirds || (mentions(guess_.words,
                                 "water|liquids?|pour|bottles?|glass(es)?|vials?|nuts?|bolts?|segments?") &&
                        !mentions(guess_.words, "balls?"));
        const bool fliesOff =
            mentions(guess_.words, "birds?|flock") && !(options_.rules.move && options_.rules.win);
        std::vector<Rules> all = allRules();
        if (guess_.hasRules && !profile_.open.contains(kOrderQuestion))
            std::erase_if(all, [](const Rules& rules) { return rules.completed != CompletedRule::Stays; });
        std::ranges::stable_sort(all, {}, [&](const Rules& rules) {
            return std::tuple(rules.completed != (fliesOff ? CompletedRule::Empties : CompletedRule::Stays),
                              rules.move == MoveRule::WholeRun, rules.win != WinRule::Full,
                              rules.movesRuns() != movesRuns);
        });
        return all;
    }

    /// The best first. Without a share of the time, no par is checked.
    const std::vector<RuleFit>& allFits(double share = 1) {
        const auto [known, isNew] = fits_.try_emplace({profile_.isTopFirst, profile_.firstContainer, share});
        if (isNew) {
            known->second =
                fitsOf(candidates(), votersAmong(read()), budget_, share * options_.seconds / kMostTries);
            std::ranges::stable_sort(known->second, std::greater(), &RuleFit::score);
        }
        return known->second;
    }

    bool settleOrder(const std::vector<RuleFit>& asRead, double share) {
        profile_.isTopFirst = !profile_.isTopFirst;
        const RuleFit& reversed = allFits(share).front();
        if (reversed.score() <= asRead.front().score()) profile_.isTopFirst = !profile_.isTopFirst;
        if (reversed.replaysWorseThan(asRead.front()) == asRead.front().replaysWorseThan(reversed))
            return false;
        profile_.open.erase(kOrderQuestion);
        guess_.notes << QString("Lists run %1 first, as the %2 show.")
                            .arg(profile_.isTopFirst ? "top" : "bottom",
                                 share == 0 ? "stored solutions" : "pars");
        return true;
    }

    void say(const RuleFit& given, const QString& why) {
        const auto evidenceOf = [](const RuleFit& fit) {
            return fit.evidence().isEmpty() ? "." : ": " + fit.evidence() + ".";
        };
        profile_.rules = given.rules;
        guess_.notes << "Rules: " + wordsFor(given.rules) + ", " + why + evidenceOf(given);
        if (const RuleFit& best = allFits().front();
            given.replaysWorseThan(best) || given.wonAtTheStart > best.wonAtTheStart)
            guess_.notes << "The files fit better if " + wordsFor(best.rules) + evidenceOf(best);
    }

    void keepRules() {
        const Rules wanted = options_.rules.over(std::get<Rules>(profile_.rules));
        say(fitsOf({wanted}, votersAmong(read()), budget_, options_.seconds / kMostTries).front(),
            options_.rules.any() ? "as you asked" : guess_.whyRules);
        guess_.whyRules.clear();
    }

    void settleRules(bool areAsked) {
        std::vector<RuleFit> fits = allFits();
        std::erase_if(fits, [&](const RuleFit& fit) { return options_.rules.over(fit.rules) != fit.rules; });
        const RuleFit best = fits.front();
        std::erase_if(fits, [&](const RuleFit& fit) {
            return fit.replaysWorseThan(best) || (fit.wonAtTheStart > 0 && best.wonAtTheStart == 0);
        });
        const auto stays = [](const RuleFit& fit) { return fit.rules.completed == CompletedRule::Stays; };
        // A solution seldom tells what becomes of a sorted container. That it stays needs no evidence.
        const bool isShown =
            (stays(best) || std::ranges::none_of(fits, stays)) &&
            std::ranges::all_of(fits, [&](const RuleFit& fit) { return isAlike(fit.rules, best.rules); });
        if (isShown) profile_.open.erase(kRulesQuestion);
        for (const RuleFit& fit : fits) guess_.rulesLeft.emplace_back(fit.rules);
        say(best, areAsked                                 ? "as you asked"
                  : isShown                                ? "as the files show"
                  : profile_.open.contains(kRulesQuestion) ? "assumed for now"
                                                           : "as is usual");
    }

    Guess& guess_;
    Profile& profile_;
    const std::vector<const DataNode*>& fields_;
    const ImportOptions& options_;
    const Budget& budget_;
    /// By the order, the first container's number and the share of the time.
    std::map<std::tuple<bool, int, double>, std::vector<RuleFit>> fits_;
};

}  // namespace

void settleReading(Rules /*rules*/, Guess& guess, const std::vector<const DataNode*>& levels,
                   const ImportOptions& options, const Budget& budget) {
    ReadingChooser(guess, levels, options, budget).run();
}

}  // namespace sw::sort
