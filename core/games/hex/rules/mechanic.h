#pragma once

#include <span>
#include <string>

#include "base/problem.h"
#include "games/hex/rules/board.h"

namespace sw::hex {

/// A rule that a designer puts on a cell: its description, and only the hooks that it needs. A hook is called
/// only in levels that use the mechanic.
struct Mechanic {
    Property property;

    /// Only for one that closes its cell; see `blocking`. The rest are stored for the mechanic.
    int (*get)(const Cell&) = nullptr;
    void (*set)(Cell&, int value) = nullptr;
    Blocker blocker = Blocker::None;
    /// For one that play changes, and that does not close its cell.
    int (*inPlay)(const Field&, int cell) = nullptr;

    /// Why a file cannot give it to that cell; empty if it can.
    std::string (*conflictWith)(const Cell&, const Property&) = nullptr;
    /// Mechanics that stand together in the list and share this hook have it called once.
    AfterClear afterClear = nullptr;
    void (*findProblems)(const Level&, Problems&) = nullptr;
    /// Whether a click of its tool adds a clear's worth of tiles, and not 1.
    bool countsTiles = false;
};

/// Makes it a mechanic that keeps its cell closed, as the cell's one blocker.
template <Blocker Kind>
constexpr Mechanic blocking(Mechanic mechanic) {
    mechanic.blocker = Kind;
    mechanic.get = [](const Cell& cell) {
        return cell.blocker != Kind ? 0 : Kind == Blocker::Ad ? 1 : cell.strength;
    };
    mechanic.set = [](Cell& cell, int value) {
        if (value > 0 || cell.blocker == Kind) close(cell, value > 0 ? Kind : Blocker::None, value);
    };
    mechanic.conflictWith = [](const Cell& cell, const Property& property) -> std::string {
        if (cell.blocker != Blocker::None)
            return "a cell cannot have both \"" + std::string(spell(cell.blocker)) + "\" and \"" +
                   std::string(property.key) + "\"";
        return Kind == Blocker::Wood && !cell.stack.empty() ? "a wood cell holds no stack" : "";
    };
    return mechanic;
}

std::span<const Mechanic> mechanics();

/// For code that serves both games.
inline std::span<const Mechanic> mechanicsOf(const Cell& /*cell*/) {
    return mechanics();
}
inline std::span<const Mechanic> mechanicsOf(const Level& /*level*/) {
    return mechanics();
}
inline std::span<const Mechanic> mechanicsOf(const Board& /*board*/) {
    return mechanics();
}

}  // namespace sw::hex
