#include "games/sort/exchange/rule_fit.h"

#include <QStringList>

#include "analysis/solve.h"
#include "games/sort/rules/presets.h"
#include "level/board.h"

namespace sw::sort {

namespace {

constexpr int kMostWithFigures = 120;
constexpr std::size_t kMostWithout = 20;
constexpr std::uint64_t kEffort = 100'000;

}  // namespace

std::tuple<bool, bool, int, int> RuleFit::score() const {
    // One in ten may be broken under any rules.
    return {wonAtTheStart == 0, 2 * unsolvable <= searched, solutionsThatWin + parsAtTheOptimum,
            -10 * unsolvable / (searched + 1)};
}

QString RuleFit::name() const {
    const auto preset = std::ranges::find(kRulePresets, rules, &RulePreset::rules);
    constexpr std::array kMoves{"a single item moves", "a run of one color moves", "only a whole run moves"};
    return kMoves.at(static_cast<std::size_t>(rules.move)) +
           QString(rules.win == WinRule::Full ? " and only full containers win"
                                              : " and uniform containers win") +
           (preset != kRulePresets.end() ? " (the " + QString::fromUtf8(preset->name) + " preset)"
            : rules == Rules()           ? " (the default)"
                                         : "");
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
    if (unsolvable > 0) parts << QString("%1 of %2 levels tried cannot be won").arg(unsolvable).arg(searched);
    return parts.join(", ");
}

RuleFit fitOf(const Rules& rules, const std::vector<Level>& levels, const Budget& budget, double seconds) {
    RuleFit fit{rules};
    Budget bounded = budget;
    bounded.effort = kEffort;
    const std::size_t stride = levels.size() / kMostWithout + 1;
    for (std::size_t index = 0; index < levels.size(); ++index) {
        sw::Level level = levels[index];
        std::get<Level>(level).rules = rules;
        const LevelInfo& info = infoOf(level);
        if (whyUnsearchable(level)) continue;
        fit.wonAtTheStart += info.palette.size() > 0 && sw::Board(level).status() == Status::Won;
        const bool takesFigures = std::max(fit.pars, fit.solutions) < kMostWithFigures;
        const int par = takesFigures && info.origin ? info.origin->par.value_or(0) : 0;
        if (takesFigures && info.solution) {
            ++fit.solutions;
            fit.solutionsThatWin += winsWith(level, *info.solution);
        }
        if (par == 0 && index % stride != 0) continue;
        const SolveResult result = solve(level, bounded.within(seconds));
        ++fit.searched;
        fit.unsolvable += result.status == SolveStatus::Unsolvable;
        if (par == 0) continue;
        ++fit.pars;
        fit.parsAtTheOptimum += result.status == SolveStatus::Optimal && result.moves() == par;
        fit.parsOutOfReach += result.status == SolveStatus::Unsolvable || par < result.lowerBound;
    }
    return fit;
}

}  // namespace sw::sort
