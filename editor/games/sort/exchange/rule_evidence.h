#pragma once

#include "exchange/mapping/data_node.h"
#include "exchange/rules/rule_quiz.h"
#include "exchange/rules/rules_found.h"

namespace sw::sort {

// games/contract.h says what each of these is for.

/// Throws FormatError.
RecordedStart readRecordedStart(Rules rules, const DataNode& start);
RulesFound explainPlay(Rules rules, Recording games);
void setStacks(Level& level, const std::vector<Stack>& stacks);
/// Returns the names of what it made up.
std::vector<std::string> completeRecordedLevel(Level& level, const RecordedGame& game);

double chanceOf(const Rules& rules);
bool isAlike(const Rules& first, const Rules& second);
Rules withCountsOf(Rules rules, const Rules& other);
json::ObjectWriter spelledOut(const Rules& rules);
QString wordsFor(const Rules& rules);

std::vector<RuleSet> rulesToAsk(const Rules& like, const std::vector<RuleSet>& among);
std::vector<RuleTrial> trialsFor(const Rules& like, int batch);
/// Empty if the trial does not suit all of the rules.
std::vector<TrialEnd> trialEnds(const Level& board, const Line& moves, const std::vector<RuleSet>& rules);
QString captionOfTrial(const Level& board, const Line& moves);

/// Every combination, the likeliest first.
std::vector<Rules> allRules();

}  // namespace sw::sort
