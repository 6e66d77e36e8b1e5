#pragma once

#include <cstdint>

#include "games/hex/rules/field.h"

namespace sw::hex {

/// How good a field looks, from what a player can see of it. Higher is better; only differences
/// between fields of one level mean anything.
std::int64_t evaluate(const Field& field);

/// What a placement that starts no cascade adds to the score, without making it.
std::int64_t evaluateQuietPlacement(const Field& field, int cell, Runs stack);

}  // namespace sw::hex
