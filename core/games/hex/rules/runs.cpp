#include "games/hex/rules/runs.h"

namespace sw::hex {

std::vector<Run> runsOf(const Stack& stack) {
    std::vector<Run> runs;
    for (const ColorId color : stack) {
        if (runs.empty() || runs.back().color != color) runs.push_back({color, 0});
        ++runs.back().count;
    }
    return runs;
}

Stack tilesOf(Runs runs) {
    Stack stack;
    for (const Run run : runs) stack.insert(stack.end(), run.count, run.color);
    return stack;
}

int heightOf(Runs runs) {
    int height = 0;
    for (const Run run : runs) height += run.count;
    return height;
}

}  // namespace sw::hex
