#include "exchange/import/questions.h"

#include "games/list_exchange.h"

namespace sw {

namespace {

std::vector<Stack> stacksIn(const Level& level, bool isUpsideDown) {
    std::vector<Stack> stacks = std::visit([](const auto& kind) { return stacksOf(kind); }, level);
    for (Stack& stack : isUpsideDown ? std::span(stacks) : std::span<Stack>()) std::ranges::reverse(stack);
    return stacks;
}

/// The board's stacks with their colors numbered as they come, since a recording may name them otherwise.
std::string patternOf(const Level& level, bool isUpsideDown) {
    std::vector<Stack> stacks = stacksIn(level, isUpsideDown);
    stacks.resize(std::visit([](const auto& kind) { return holdersOf(kind).size(); }, level));
    std::map<ColorId, char> letters;
    std::string pattern;
    for (const Stack& stack : stacks) {
        for (const ColorId color : stack)
            pattern += letters.try_emplace(color, 'A' + letters.size()).first->second;
        if (!stack.empty()) pattern += ' ';
    }
    return pattern;
}

}  // namespace

std::optional<RulesAnswer> answerOnRules(const RuleSet& known, const ImportOptions& options,
                                         const RulesFound* recorded) {
    for (const RuleSet& rules :
         options.rulesObject.empty() ? std::vector<RuleSet>() : readRuleSets(options.rulesObject)) {
        if (rules.index() == known.index()) return RulesAnswer{rules, options.rulesObject, "as you asked"};
    }
    if (!recorded || recorded->moves == 0 || recorded->rules().index() != known.index()) return std::nullopt;
    return recorded->settles()
               ? RulesAnswer{recorded->rulesOver(known), jsonOfRules(recorded->rules()),
                             "as the recording shows"}
               : RulesAnswer{recorded->rulesOver(known), {}, "which come closest to the recording", false};
}

ImportQuestion rulesQuestion(const RuleSet& likeliest, std::vector<RuleSet> left,
                             const RulesFound* recorded) {
    const bool isOfThisGame = recorded && recorded->rules().index() == likeliest.index();
    ImportQuestion question{
        {kRulesQuestion, isOfThisGame ? "The recording does not settle the rules. Which does your game have?"
                                      : "Which rules does your game have?"}};
    question.rules = likeliest;
    question.rulesLeft = std::move(left);
    if (isOfThisGame && recorded->explainsAll()) question.rulesLeft = recorded->best;
    return question;
}

std::optional<bool> areUpsideDown(const std::vector<Level>& levels, const RulesFound* recorded) {
    if (!recorded) return std::nullopt;
    std::set<std::string> starts;
    for (const RecordedGame& game : recorded->games) starts.insert(patternOf(game.start, false));
    const auto isRecorded = [&](bool isUpsideDown) {
        constexpr std::size_t kShortestTelling = 10;
        return std::ranges::any_of(levels, [&](const Level& level) {
            const std::string pattern = patternOf(level, isUpsideDown);
            return pattern.size() >= kShortestTelling && starts.contains(pattern) &&
                   pattern != patternOf(level, !isUpsideDown);
        });
    };
    return isRecorded(false) == isRecorded(true) ? std::nullopt : std::optional(isRecorded(true));
}

std::optional<ImportQuestion> orderQuestion(const std::vector<Level>& levels, bool isTopFirst) {
    const auto differs = [](const Level& level) { return stacksIn(level, false) != stacksIn(level, true); };
    // One that differs by more than the names of its colors is easier to recognize.
    auto example = std::ranges::find_if(
        levels, [](const Level& level) { return patternOf(level, false) != patternOf(level, true); });
    if (example == levels.end()) example = std::ranges::find_if(levels, differs);
    if (example == levels.end()) return std::nullopt;
    ImportQuestion question{{kOrderQuestion,
                             "Which end of a list in the game's files is the top?",
                             {{"The last item", {"--bottom-first"}}, {"The first item", {"--top-first"}}}},
                            {*example, *example}};
    if (isTopFirst) std::swap(question.choices[0], question.choices[1]);
    std::visit([&](auto& kind) { setStacks(kind, stacksIn(*example, true)); }, question.pictures.back());
    return question;
}

ImportQuestion sequenceQuestion(const QString& place) {
    return {{kSequenceQuestion,
             "The levels' own numbers do not rise in the order of " + place + ". Which does the game go by?",
             {{"Their places there", {"--order-by", "place"}}, {"Their numbers", {"--order-by", "number"}}}}};
}

void arrange(std::vector<ImportQuestion>& questions) {
    const auto rankOf = [](const ImportQuestion& question) {
        return std::ranges::find(kQuestionKeys, question.key.toStdString());
    };
    std::ranges::stable_sort(questions, {}, rankOf);
    const auto repeats = std::ranges::unique(questions, {}, &ImportQuestion::key);
    questions.erase(repeats.begin(), repeats.end());
}

}  // namespace sw
