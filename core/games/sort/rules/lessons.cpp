#include "games/sort/rules/stage.h"

namespace sw::sort {
namespace {

Lesson lessonOn(MoveRule rule) {
    if (rule == MoveRule::Run) return {"Matching pieces on top move together, as many as fit."};
    if (rule == MoveRule::WholeRun)
        return {"Matching pieces on top move together, and only if all of them fit."};
    return {"Pieces move one at a time.", true};
}

Lesson lessonOn(CompletedRule rule) {
    if (rule == CompletedRule::Empties) return {"A complete container empties, and can be used again."};
    if (rule == CompletedRule::Leaves) return {"A complete container leaves the board."};
    if (rule == CompletedRule::Seals) return {"A complete container is sealed."};
    return {"A complete container stays, and you may still take from it.", true};
}

}  // namespace

Lessons lessonsOf(const Level& level) {
    return {{"Tap a container, then another. Pieces go onto their own color, or into an empty one."},
            {level.rules.win == WinRule::Full ? "Win by filling each container that you use with one color."
                                              : "Win by leaving no container with mixed colors."},
            lessonOn(level.rules.move),
            lessonOn(level.rules.completed)};
}

}  // namespace sw::sort
