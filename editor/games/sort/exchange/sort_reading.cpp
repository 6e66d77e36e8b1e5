#include "exchange/mapping/field_names.h"
#include "exchange/mapping/mapped_level.h"
#include "games/sort/exchange/rule_fit.h"
#include "games/sort/exchange/sort_import.h"
#include "json/format_error.h"
#include "level/board.h"

namespace sw::sort {

namespace {

using enum MoveRule;
using enum WinRule;

/// The searches of one level: seven rules, in two orders.
constexpr int kMostTries = 14;

class ReadingChooser {
public:
    ReadingChooser(Guess& guess, const std::vector<const DataNode*>& fields, const ImportOptions& options,
                   const Budget& budget)
        : guess_(guess), profile_(guess.profile), fields_(fields), options_(options), budget_(budget) {}

    void run() {
        settleSpares();
        if (options_.profile) return keepRules();
        settleCapacity();
        settleFirstContainer();
        std::vector<RuleFit> fits = allFits();
        if (guess_.isOrderAssumed) settleOrder(fits);
        settleRules(fits);
    }

private:
    std::vector<Level> read() const {
        std::vector<Level> levels;
        for (const DataNode* fields : fields_) {
            try {
                Level& level = levels.emplace_back(std::get<Level>(readMappedLevel(profile_, *fields)));
                if (!profile_.constants.contains(Role::EmptyCount))
                    level.containers.resize(
                        std::min<std::size_t>(kMaxContainers, level.containers.size() + options_.spares),
                        {level.containers[0].capacity});
            } catch (const FormatError&) {
                continue;
            }
        }
        return levels;
    }

    /// Kept in the profile, so that an export does not add them to the game's files.
    void settleSpares() {
        if (options_.spares == 0) return;
        const auto listsAnEmptyOne = [&](const Level& level) {
            return std::ranges::count(level.containers, Stack(), &Container::items) > options_.spares;
        };
        const bool areLeftOut = !options_.profile && !profile_.has(Role::EmptyCount) &&
                                std::ranges::none_of(read(), listsAnEmptyOne);
        if (!areLeftOut && !profile_.constants.contains(Role::EmptyCount)) return;
        profile_.constants[Role::EmptyCount] = DataNode::number(options_.spares);
        profile_.listsEmpty = false;
    }

    void settleCapacity() {
        if (profile_.has(Role::Capacity) || profile_.has(Role::LevelCapacity) || profile_.capacity > 0)
            return;
        if (profile_.isPadded)
            return void(
                guess_.notes << "No field gives the capacity, so took the length of the padded lists.");
        const auto capacitiesOf = [](const std::vector<Level>& levels) {
            std::set<int> capacities;
            for (const Level& level : levels) capacities.insert(level.containers[0].capacity);
            return capacities;
        };
        const std::set<int> longest = capacitiesOf(read());
        profile_.countsGiveCapacity = true;
        const std::vector<Level> levels = read();
        if (levels.empty()) return;
        const int greatest = *capacitiesOf(levels).rbegin();
        const auto suits = [&](const Level& level) {
            std::vector<int> counts(kNoColor + 1);
            for (const Container& container : level.containers) {
                for (const ColorId color : container.items) ++counts[color];
            }
            return level.containers[0].capacity == greatest ||
                   std::ranges::all_of(counts, [&](int count) { return count % greatest == 0; });
        };
        if (std::ranges::all_of(levels, suits)) profile_.capacity = greatest;
        profile_.countsGiveCapacity = profile_.capacity == 0 && capacitiesOf(levels) != longest;
        guess_.notes
            << (profile_.capacity > 0
                    ? QString("No field gives the capacity, so assumed %1, which suits all levels.")
                          .arg(greatest)
                    : "No field gives the capacity, and none suits all levels, so each has its own.");
    }

    /// Whether the stored solutions count containers from 0 or from 1.
    void settleFirstContainer() {
        if (profile_.has(Role::InContainer)) return;
        bool hasZero = false;
        bool hasSolution = false;
        for (const Level& level : read()) {
            for (const sw::Move& move : level.info.solution.value_or(Line())) {
                hasSolution = true;
                hasZero |= std::get<Move>(move).from == 0 || std::get<Move>(move).to == 0;
            }
        }
        if (!hasSolution || hasZero) return;
        const auto wins = [&] {
            int most = 0;
            for (int side = 0; side < 2; ++side, profile_.isTopFirst = !profile_.isTopFirst) {
                for (const RuleFit& fit : allFits(0)) most = std::max(most, fit.solutionsThatWin);
            }
            return most;
        };
        const int fromZero = wins();
        profile_.firstContainer = 1;
        profile_.firstContainer = wins() > fromZero;
    }

    /// The likeliest first: games of water and of birds move runs, and nearly all need full containers.
    std::vector<Rules> candidates() const {
        const bool isBirds = mentions(guess_.words, "birds?|branch(es)?|flock");
        const bool movesRuns =
            isBirds || (mentions(guess_.words,
                                 "water|liquids?|pour|bottles?|glass(es)?|vials?|nuts?|bolts?|segments?") &&
                        !mentions(guess_.words, "balls?"));
        const MoveRule first = movesRuns ? Run : Single;
        const MoveRule second = movesRuns ? Single : Run;
        std::vector<Rules> all{{first, Full}, {second, Full}, {first, Uniform}, {second, Uniform}};
        all.insert(mentions(guess_.words, "birds?|flock") ? all.begin() : all.end(),
                   {Run, Full, CompletedRule::Empties});
        // Too rare to be guessed without the files' word for it, so it is last.
        all.insert(all.end(), {{WholeRun, Full}, {WholeRun, Uniform}});
        return all;
    }

    /// The best first.
    std::vector<RuleFit> allFits(double share = 1) const {
        const std::vector<Level> levels = read();
        std::vector<RuleFit> fits;
        for (const Rules& rules : candidates())
            fits.push_back(fitOf(rules, levels, budget_, share * options_.seconds / kMostTries));
        std::ranges::stable_sort(fits, std::greater(), &RuleFit::score);
        return fits;
    }

    void settleOrder(std::vector<RuleFit>& fits) {
        const bool canTell = fits[0].pars + fits[0].solutions + fits[0].unsolvable > 0;
        profile_.isTopFirst = true;
        std::vector<RuleFit> other = canTell ? allFits() : fits;
        profile_.isTopFirst = other[0].score() > fits[0].score();
        guess_.isOrderAssumed = other[0].score() == fits[0].score();
        if (profile_.isTopFirst) fits = std::move(other);
        if (!guess_.isOrderAssumed)
            guess_.notes << QString("Lists run %1 first, as %2.")
                                .arg(profile_.isTopFirst ? "top" : "bottom",
                                     fits[0].solutionsThatWin > 0   ? "the stored solutions show"
                                     : fits[0].parsAtTheOptimum > 0 ? "the pars show"
                                                                    : "more levels can be won that way");
    }

    void say(const RuleFit& given, const QString& why, const RuleFit& best) {
        profile_.rules = given.rules;
        guess_.notes << "Rules: " + given.name() + ", " + why +
                            (given.evidence().isEmpty() ? "." : ": " + given.evidence() + ".");
        if (best.score() > given.score())
            guess_.notes << "The files fit better if " + best.name() +
                                (best.evidence().isEmpty() ? "." : ": " + best.evidence() + ".");
    }

    void keepRules() {
        const Rules wanted = options_.rules.over(std::get<Rules>(profile_.rules));
        say(fitOf(wanted, read(), budget_, options_.seconds / kMostTries),
            options_.rules.any() ? "as you asked" : "as the profile says", allFits()[0]);
    }

    void settleRules(const std::vector<RuleFit>& fits) {
        const auto isAllowed = [&](const RuleFit& fit) {
            return options_.rules.over(fit.rules) == fit.rules;
        };
        const RuleFit& given = *std::ranges::find_if(fits, isAllowed);
        const bool isTold = given.solutionsThatWin + given.parsAtTheOptimum > 0 ||
                            fits.front().score() != fits.back().score();
        say(given,
            options_.rules.any() ? "as you asked"
            : isTold             ? "which fit the files best"
                                 : "as is usual for such a game",
            fits[0]);
        const RuleFit& plain = *std::ranges::find(fits, Rules(), &RuleFit::rules);
        if (plain.score() < given.score() && !plain.evidence().isEmpty())
            guess_.notes << "If " + plain.name() + ", " + plain.evidence() + ".";
        const auto fitsAsWell = [&](MoveRule move, WinRule win) {
            const RuleFit& other = *std::ranges::find(fits, Rules{move, win}, &RuleFit::rules);
            return isAllowed(other) && other.score() == given.score();
        };
        const auto [move, win, completed] = given.rules;
        if (const MoveRule other = move == Run ? Single : Run; move != WholeRun && fitsAsWell(other, win))
            guess_.doubts.push_back({Doubt::Topic::MoveRule,
                                     move == Run ? "Assumed that a move takes the top run, not one item."
                                                 : "Assumed that a move takes one item, not the top run.",
                                     "--move " + QString::fromUtf8(spell(other))});
        if (const WinRule other = win == Full ? Uniform : Full; fitsAsWell(move, other))
            guess_.doubts.push_back({Doubt::Topic::WinRule,
                                     win == Full ? "Assumed that a win needs full containers."
                                                 : "Assumed that containers need not be full for a win.",
                                     "--win " + QString::fromUtf8(spell(other))});
    }

    Guess& guess_;
    Profile& profile_;
    const std::vector<const DataNode*>& fields_;
    const ImportOptions& options_;
    const Budget& budget_;
};

}  // namespace

void settleReading(Rules /*rules*/, Guess& guess, const std::vector<const DataNode*>& levels,
                   const ImportOptions& options, const Budget& budget) {
    ReadingChooser(guess, levels, options, budget).run();
}

}  // namespace sw::sort
