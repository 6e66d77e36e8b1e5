#include "exchange/rules/rule_quiz.h"

#include <cmath>

#include "games/list_exchange.h"

namespace sw {

namespace {

constexpr std::size_t kMostOutcomes = 3;
/// In bits: a board that tells a little less is the better one if it is easier to follow.
constexpr double kCostOfAStep = 0.02;

double chanceOfRules(const RuleSet& rules) {
    return std::visit([](const auto& own) { return chanceOf(own); }, rules);
}

std::vector<TrialEnd> endsOfTrial(const RuleTrial& trial, const std::vector<RuleSet>& rules) {
    return std::visit([&](const auto& board) { return trialEnds(board, trial.moves, rules); }, trial.board);
}

/// What an answer is expected to tell. Nothing if the trial cannot be asked.
std::optional<double> worthOf(const std::vector<TrialEnd>& ends, const std::vector<double>& chances) {
    std::map<std::size_t, double> shares;
    double total = 0;
    int steps = 0;
    for (std::size_t index = 0; index < ends.size(); ++index) {
        shares[ends[index].look] += chances[index];
        total += chances[index];
        steps = std::max(steps, ends[index].steps);
    }
    if (shares.size() < 2 || shares.size() > kMostOutcomes) return std::nullopt;
    double bits = 0;
    for (const auto& [look, share] : shares) bits -= share / total * std::log2(share / total);
    return bits - kCostOfAStep * steps;
}

/// From the first batch that has any which tells the rules apart.
std::optional<RuleTrial> bestTrial(const std::vector<RuleSet>& rules) {
    std::vector<double> chances;
    std::ranges::transform(rules, std::back_inserter(chances), chanceOfRules);
    std::optional<RuleTrial> best;
    std::optional<double> most;
    for (int batch = 0; !best && rules.size() > 1; ++batch) {
        const auto trials = std::visit([&](const auto& own) { return trialsFor(own, batch); }, rules.front());
        if (trials.empty()) break;
        for (const RuleTrial& trial : trials) {
            if (const std::optional<double> worth = worthOf(endsOfTrial(trial, rules), chances); worth > most)
                std::tie(best, most) = std::pair(trial, worth);
        }
    }
    return best;
}

}  // namespace

RuleQuiz::RuleQuiz(const RuleSet& like, const std::vector<RuleSet>& among)
    : left_(std::visit([&](const auto& own) { return rulesToAsk(own, among); }, like)) {
    std::ranges::stable_sort(left_, std::greater(), chanceOfRules);
    chooseRound();
}

void RuleQuiz::choose(std::size_t outcome) {
    left_ = round_.value().outcomes.at(outcome).rules;
    chooseRound();
}

void RuleQuiz::chooseRound() {
    round_.reset();
    const std::optional<RuleTrial> best = bestTrial(left_);
    if (!best) return;
    Round round{best->moves, best->prompt};
    std::map<std::size_t, std::size_t> places;
    for (auto rules = left_.begin(); const TrialEnd& end : endsOfTrial(*best, left_)) {
        const auto [place, isNew] = places.try_emplace(end.look, round.outcomes.size());
        if (isNew) {
            Outcome& outcome = round.outcomes.emplace_back(Outcome{best->board});
            std::visit(
                [&](auto& board) {
                    board.rules = std::get<decltype(board.rules)>(*rules);
                    outcome.caption = captionOfTrial(board, best->moves);
                },
                outcome.board);
        }
        round.outcomes[place->second].rules.push_back(*rules++);
    }
    round_ = std::move(round);
}

}  // namespace sw
