#include "games/hex/rules/lessons.h"

namespace sw::hex {

std::vector<std::string> lessonsOf(const Level& level) {
    std::vector<std::string> lessons{"Drag a stack onto a free cell. Matching tops that touch will merge.",
                                     std::to_string(level.rules.clearAt) +
                                         " matching tiles clear. Reach the goal before the board is full."};
    if (level.rules.clears == ClearRule::PureStack) lessons.emplace_back("Only a stack of one color clears.");
    if (level.goal.points > 0) lessons.emplace_back("Each further clear in one turn scores more points.");
    return lessons;
}

}  // namespace sw::hex
