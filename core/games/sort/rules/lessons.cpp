#include "games/sort/rules/lessons.h"

namespace sw::sort {

std::vector<std::string> lessonsOf(const Level& level) {
    const Rules& rules = level.rules;
    std::vector<std::string> lessons{
        "Tap a container, then another. Pieces go onto their own color, or into an empty one.",
        rules.win == WinRule::Full ? "Win by filling each container that you use with one color."
                                   : "Win by leaving no container with mixed colors."};
    if (rules.move == MoveRule::Run)
        lessons.emplace_back("Matching pieces on top move together, as many as fit.");
    if (rules.move == MoveRule::WholeRun)
        lessons.emplace_back("Matching pieces on top move together, and only if all of them fit.");
    if (rules.completed == CompletedRule::Empties)
        lessons.emplace_back("A complete container empties, and can be used again.");
    if (rules.completed == CompletedRule::Leaves)
        lessons.emplace_back("A complete container leaves the board.");
    if (rules.completed == CompletedRule::Seals) lessons.emplace_back("A complete container is sealed.");
    return lessons;
}

}  // namespace sw::sort
