#pragma once

#include <algorithm>
#include <cstdint>
#include <span>
#include <vector>

#include "base/palette.h"

namespace sw::hex {

/// Tiles of one color that lie on each other.
struct Run {
    ColorId color = kNoColor;
    int count = 0;

    friend bool operator==(Run, Run) = default;
};

/// A stack as its runs, from bottom to top.
using Runs = std::span<const Run>;

std::vector<Run> runsOf(const Stack& stack);
Stack tilesOf(Runs runs);
int heightOf(Runs runs);

/// Many stacks in one block. A transfer only lengthens or removes a run, so no stack ever has more
/// runs than the level's deepest, and play needs no allocation.
class StackArray {
public:
    StackArray(int stacks, int maxRuns)
        : runs_(static_cast<std::size_t>(stacks) * maxRuns), depths_(stacks), maxRuns_(maxRuns) {}

    Runs operator[](int stack) const { return {&runs_[stack * maxRuns_], depths_[stack]}; }
    int size() const { return static_cast<int>(depths_.size()); }

    Run& top(int stack) { return runs_[stack * maxRuns_ + depths_[stack] - 1]; }
    void push(int stack, Run run) { runs_[stack * maxRuns_ + depths_[stack]++] = run; }
    Run pop(int stack) { return runs_[stack * maxRuns_ + --depths_[stack]]; }
    void clear(int stack) { depths_[stack] = 0; }
    void assign(int stack, Runs runs) {
        clear(stack);
        for (const Run run : runs) push(stack, run);
    }

private:
    std::vector<Run> runs_;
    std::vector<std::uint8_t> depths_;
    int maxRuns_;
};

}  // namespace sw::hex
