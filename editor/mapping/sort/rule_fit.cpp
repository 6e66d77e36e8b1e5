#include "mapping/sort/rule_fit.h"

#include <QStringList>

#include "format/rule_names.h"
#include "rules/sort/presets.h"
#include "search/solve.h"

namespace sw {

namespace {

constexpr int kMostLevels = 120;
constexpr std::uint64_t kEffort = 100'000;

}  // namespace

QString RuleFit::name() const {
    const auto* preset = std::ranges::find(kRulePresets, rules, &RulePreset::rules);
    return QString::fromUtf8(spell(rules.move)) + "/" + QString::fromUtf8(spell(rules.win)) +
           (preset != kRulePresets.end() ? " (the " + QString::fromUtf8(preset->name) + " preset)"
            : rules == sort::Rules()     ? " (the default)"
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
    return parts.join(", ");
}

RuleFit fitOf(const sort::Rules& rules, const std::vector<Level>& levels, const Budget& budget) {
    RuleFit fit{rules};
    Budget bounded = budget;
    bounded.effort = kEffort;
    for (const Level& each : levels) {
        const LevelInfo& info = infoOf(each);
        const int par = info.origin ? info.origin->par.value_or(0) : 0;
        if (!std::holds_alternative<sort::Level>(each) || (par == 0 && !info.solution) ||
            whyUnsearchable(each) || std::max(fit.pars, fit.solutions) == kMostLevels)
            continue;
        Level level = each;
        std::get<sort::Level>(level).rules = rules;
        fit.solutions += info.solution.has_value();
        fit.solutionsThatWin += info.solution && winsWith(level, *info.solution);
        if (par == 0) continue;
        const SolveResult result = solve(level, bounded);
        ++fit.pars;
        fit.parsAtTheOptimum += result.status == SolveStatus::Optimal && result.moves() == par;
        fit.parsOutOfReach += result.status == SolveStatus::Unsolvable || par < result.lowerBound;
    }
    return fit;
}

RuleFit bestFit(const std::vector<Level>& levels, std::optional<sort::MoveRule> move,
                std::optional<sort::WinRule> win, const Budget& budget) {
    using enum sort::MoveRule;
    using enum sort::WinRule;
    const sort::Rules plain{move.value_or(Single), win.value_or(Uniform)};
    RuleFit best = fitOf(plain, levels, budget);
    // Among equals the first stays, and a preset is likelier than other rules.
    for (const sort::Rules rules : {sort::Rules{Run, Full},
                                    {Single, Full},
                                    {Run, Uniform},
                                    {Run, Full, sort::CompletedRule::Empties}}) {
        if (rules.move != move.value_or(rules.move) || rules.win != win.value_or(rules.win) || rules == plain)
            continue;
        if (const RuleFit fit = fitOf(rules, levels, budget); fit.score() > best.score()) best = fit;
    }
    return best;
}

}  // namespace sw
