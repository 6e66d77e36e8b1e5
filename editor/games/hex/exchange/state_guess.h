#pragma once

#include "exchange/mapping/guess.h"

namespace sw::hex {

/// Finds what closes a cell, and names the states that the game's own words explain.
void guessStates(Guesser& game);
/// The same for goals that are no colors.
void guessGoalKinds(Guesser& game);

/// The states and goals that are still without a meaning.
std::vector<OpenField> unknownValuesIn(Guesser& game);
/// Those that would suit the field's values.
std::vector<Role> rolesFor(Guesser& game, Scope scope, const std::string& path);

}  // namespace sw::hex
