#pragma once

#include <span>
#include <string>

#include "base/problem.h"
#include "games/sort/rules/board.h"

namespace sw::sort {

/// What one round of settling found, before any lock opened.
struct Completions {
    /// A bit for each open container that was complete, and for each of their colors.
    std::uint64_t containers = 0;
    std::uint32_t colors = 0;
    /// Those, and the ones that flew away earlier.
    int done = 0;
};

/// A rule that a designer puts on a container: its description, and only the hooks that it needs. A hook is
/// called only in levels that use the mechanic.
struct Mechanic {
    Property property;

    /// Only for one with a field of its own in `Container` and `Pile`. The rest are stored for the mechanic.
    int (*get)(const Container&) = nullptr;
    void (*set)(Container&, int value) = nullptr;
    int (*inPlay)(const Pile&) = nullptr;
    /// Only for a lock with a field of its own.
    int Pile::* lockField = nullptr;

    /// Why a file cannot give it to that container; empty if it can.
    std::string (*conflictWith)(const Container&, const Property&) = nullptr;
    /// Asked of moves that the plain rules allow. `values` are the mechanic's own, by container.
    bool (*refuses)(std::span<const int> values, Move move) = nullptr;
    /// Makes it a lock, which shuts its container until this holds once.
    bool (*opens)(const Board&, int container, int value, const Completions&) = nullptr;
    /// For a list of items: each leaves it with this event once it is in the top run of an open container.
    std::optional<Event::Type> whenUncovered;
    /// The item by which play is lost, unless it is won.
    std::optional<int> (*loses)(const Board&, int container) = nullptr;
    /// What it adds to `disorderOf`, by which hints and bots choose.
    int (*disorder)(const Board&, int container) = nullptr;
    /// Why no order of moves can win; empty unless that is certain.
    std::string (*whyHopeless)(const Level&) = nullptr;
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
