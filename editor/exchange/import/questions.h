#pragma once

#include "exchange/import/import_options.h"
#include "exchange/mapping/open_questions.h"
#include "exchange/rules/rules_found.h"

namespace sw {

/// What the user's word or a recording says of one game's rules.
struct RulesAnswer {
    RuleSet rules;
    /// The keys that it speaks of, as JSON.
    std::string object;
    /// A clause, such as "as you asked".
    QString why;
    /// Otherwise it only gives the likeliest.
    bool settles = true;
};

/// `known` gives the game, and what a recording cannot tell. `recorded` may be null.
std::optional<RulesAnswer> answerOnRules(const RuleSet& known, const ImportOptions& options,
                                         const RulesFound* recorded);
ImportQuestion rulesQuestion(const RuleSet& likeliest, std::vector<RuleSet> left, const RulesFound* recorded);

/// Whether the recording's first boards are those of the levels turned upside down; nothing if it does not
/// tell.
std::optional<bool> areUpsideDown(const std::vector<Level>& levels, const RulesFound* recorded);
/// `isTopFirst` says how the levels were read. Nothing if they are the same either way.
std::optional<ImportQuestion> orderQuestion(const std::vector<Level>& levels, bool isTopFirst);

/// `place` says where the game's files have an order, such as "Level_#.json".
ImportQuestion sequenceQuestion(const QString& place);

/// Keeps one of each, in the order in which they are asked.
void arrange(std::vector<ImportQuestion>& questions);

}  // namespace sw
