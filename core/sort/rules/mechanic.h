#pragma once

#include <span>
#include <string>

#include "base/problem.h"
#include "sort/rules/board.h"

namespace sw::sort {

/// A rule that a designer puts on a container: its description, and only the hooks that it needs. A hook is
/// called only in levels that use the mechanic.
struct Mechanic {
    Property property;

    /// Only for one with a field of its own in `Container` and `Pile`. The rest are stored for the mechanic.
    int (*get)(const Container&) = nullptr;
    void (*set)(Container&, int value) = nullptr;
    int (*inPlay)(const Pile&) = nullptr;

    /// Why a file cannot give it to that container; empty if it can.
    std::string (*conflictWith)(const Container&, const Property&) = nullptr;
    /// Asked of moves that the plain rules allow. `values` are the mechanic's own, by container.
    bool (*refuses)(std::span<const int> values, Move move) = nullptr;
    /// Before the first move and after each, until none changes anything. Returns whether it did.
    bool (*settle)(std::span<Pile> piles, int flown, Events* events) = nullptr;
    void (*findProblems)(const Level&, Problems&) = nullptr;
};

std::span<const Mechanic> mechanics();

/// For code that serves both games.
inline std::span<const Mechanic> mechanicsOf(const Container& /*container*/) {
    return mechanics();
}
inline std::span<const Mechanic> mechanicsOf(const Level& /*level*/) {
    return mechanics();
}
inline std::span<const Mechanic> mechanicsOf(const Board& /*board*/) {
    return mechanics();
}

}  // namespace sw::sort
