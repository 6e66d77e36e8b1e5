#include "games/sort/exchange/rule_fit.h"

#include <QStringList>

#include "analysis/solve.h"
#include "games/sort/exchange/sort_import.h"
#include "level/board.h"
#include "level/identity.h"

namespace sw::sort {

namespace {

constexpr std::size_t kMostVoters = 120;
constexpr std::uint64_t kEffort = 100'000;

void countPars(RuleFit& fit, const std::vector<Level>& levels, Budget budget, double seconds) {
    budget.effort = kEffort;
    for (Level level : levels) {
        const int par = level.info.origin ? level.info.origin->par.value_or(0) : 0;
        if (par == 0) continue;
        level.rules = fit.rules;
        level.info.origin.reset();
        const SolveResult result = sw::solve(level, budget.within(seconds));
        ++fit.pars;
        fit.parsAtTheOptimum += result.status == SolveStatus::Optimal && result.moves() == par;
        fit.parsOutOfReach += result.status == SolveStatus::Unsolvable || par < result.lowerBound;
    }
}

}  // namespace

std::tuple<bool, int, int> RuleFit::score() const {
    return {wonAtTheStart == 0, solutionsThatWin + parsAtTheOptimum, -shortOfItems};
}

bool RuleFit::replaysWorseThan(const RuleFit& other) const {
    constexpr int kLeastTelling = 2;
    // Where most do not hold under any rules, they are stale or mean something else.
    return (2 * other.solutionsThatWin > solutions &&
            other.solutionsThatWin - solutionsThatWin >= std::min(solutions, kLeastTelling)) ||
           (2 * other.parsAtTheOptimum > pars && other.parsAtTheOptimum - parsAtTheOptimum >= kLeastTelling);
}

QString RuleFit::evidence() const {
    QStringList parts;
    if (solutions > 0) parts << QString("%1 of %2 stored solutions win").arg(solutionsThatWin).arg(solutions);
    if (pars > 0)
        parts << QString("%1 of %2 pars equal the optimum and %3 cannot be reached")
                     .arg(parsAtTheOptimum)
                     .arg(pars)
                     .arg(parsOutOfReach);
    if (wonAtTheStart > 0)
        parts << QString("%1 won before the first move")
                     .arg(wonAtTheStart == 1 ? "1 level is" : QString("%1 levels are").arg(wonAtTheStart));
    return parts.join(", ");
}

std::vector<Level> votersAmong(std::vector<Level> levels) {
    std::set<std::string> seen;
    std::vector<Level> sound;
    std::vector<Level> drafts;
    for (Level& level : levels) {
        level.info.unsupported.clear();
        if (sound.size() + drafts.size() == kMostVoters) break;
        if (whyUnplayable(level) || level.info.palette.size() == 0 ||
            !seen.insert(boardPrintOf(level)).second)
            continue;
        (countWarnings(level).empty() ? sound : drafts).push_back(std::move(level));
    }
    if (drafts.size() > 2 * sound.size()) std::ranges::move(drafts, std::back_inserter(sound));
    return sound;
}

std::vector<RuleFit> fitsOf(const std::vector<Rules>& candidates, const std::vector<Level>& levels,
                            const Budget& budget, double seconds) {
    std::vector<RuleFit> fits;
    std::vector<RuleFit> searched;
    for (const Rules& rules : candidates) {
        // Of what becomes of a sorted container, only the room that an emptied one gives shortens a win.
        const Rules alike{rules.move, rules.win,
                          rules.completed == CompletedRule::Empties ? rules.completed : CompletedRule::Stays};
        if (std::ranges::count(searched, alike, &RuleFit::rules) == 0) {
            RuleFit& fit = searched.emplace_back(RuleFit{alike});
            if (seconds > 0) countPars(fit, levels, budget, seconds);
        }
        RuleFit& fit = fits.emplace_back(*std::ranges::find(searched, alike, &RuleFit::rules));
        fit.rules = rules;
        for (const Level& each : levels) {
            sw::Level level = each;
            std::get<Level>(level).rules = rules;
            fit.wonAtTheStart += sw::Board(level).status() == Status::Won;
            fit.shortOfItems += sw::whyCountsFail(level).has_value();
            fit.solutions += each.info.solution.has_value();
            fit.solutionsThatWin += each.info.solution && winsWith(level, *each.info.solution);
        }
    }
    return fits;
}

}  // namespace sw::sort
