#include "exchange/import/set_question.h"

#include <numeric>

#include "exchange/mapping/order_guess.h"
#include "level/identity.h"

namespace sw {

namespace {

struct SetFacts {
    std::set<std::string> boards;
    bool isUsed = false;
    bool isTyped = false;
};

std::vector<SetFacts> factsOfSets(std::size_t count, const std::vector<Reading>& readings) {
    const GameProject& project = *readings.front().source->project;
    QStringList files;
    for (const Reading& each : readings) {
        if (!each.levels.empty()) files << each.source->file;
    }
    const std::set<QString> used = project.isInUnity() ? filesInUse(project, files) : std::set<QString>();
    std::vector<SetFacts> facts(count);
    for (const Reading& each : readings) {
        for (const ImportedLevel& imported : each.levels) {
            facts[imported.set].boards.insert(boardPrintOf(imported.level));
            facts[imported.set].isUsed |= used.contains(each.source->file);
            facts[imported.set].isTyped |= each.kind == Reading::Typed;
        }
    }
    return facts;
}

bool repeats(const SetFacts& set, const SetFacts& other) {
    constexpr std::ptrdiff_t kFewestTelling = 3;
    const auto shared = std::ranges::count_if(
        set.boards, [&](const std::string& board) { return other.boards.contains(board); });
    return shared >= kFewestTelling && 2 * shared > std::ssize(set.boards);
}

Question::Choice choiceOfSets(const std::vector<LevelSet>& sets, const std::vector<std::size_t>& taken) {
    Question::Choice choice;
    QStringList names;
    for (const std::size_t set : taken) {
        names << QString("%1 (%2)").arg(sets[set].name).arg(sets[set].levels);
        choice.flags << "--set" << sets[set].name;
    }
    choice.text = names.join(", ");
    return choice;
}

}  // namespace

std::optional<ImportQuestion> questionAboutSets(std::vector<LevelSet>& sets,
                                                const std::vector<Reading>& readings) {
    constexpr std::size_t kMostOfferedAlone = 5;
    std::vector<std::size_t> all(sets.size());
    std::iota(all.begin(), all.end(), 0);
    std::erase_if(all, [&](std::size_t set) { return !sets[set].isTaken; });
    const auto isOfAGame = [](const Reading& each) {
        return each.levels.empty() || (each.source->isFound && (each.kind >= 0 || each.source->isInAGame));
    };
    if (all.size() < 2 || !std::ranges::all_of(readings, isOfAGame)) return std::nullopt;
    const std::vector<SetFacts> facts = factsOfSets(sets.size(), readings);
    std::vector<std::size_t> ranked = all;
    std::ranges::stable_sort(ranked, std::greater(), [&](std::size_t set) {
        return std::tuple(facts[set].isUsed, !facts[set].isTyped, sets[set].levels);
    });
    std::vector<std::size_t> likely;
    for (const std::size_t set : ranked) {
        if (facts[set].isUsed == facts[ranked.front()].isUsed &&
            std::ranges::none_of(likely,
                                 [&](std::size_t other) { return repeats(facts[set], facts[other]); }))
            likely.push_back(set);
    }
    if (likely.size() == all.size()) return std::nullopt;
    std::ranges::sort(likely);
    ImportQuestion question{
        {kSetsQuestion,
         "Some sets of levels repeat others, or nothing in the project uses them. Which does the game play?",
         {choiceOfSets(sets, likely)}}};
    ranked.resize(std::min(ranked.size(), kMostOfferedAlone));
    for (const std::size_t set : ranked) {
        if (likely != std::vector{set}) question.choices.push_back(choiceOfSets(sets, {set}));
    }
    question.choices.push_back({"All of them", choiceOfSets(sets, all).flags});
    for (const std::size_t set : all) sets[set].isTaken = std::ranges::binary_search(likely, set);
    return question;
}

}  // namespace sw
