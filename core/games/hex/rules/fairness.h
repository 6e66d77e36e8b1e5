#pragma once

#include "games/hex/rules/field.h"

namespace sw::hex {

/// Whether some cells are free, but so few that a deal must offer a cascade.
bool isInFairnessWindow(const Field& field);

/// Whether the stack has a placement whose cascade has at least two steps.
bool offersCascade(Runs stack, const Field& field, Field& scratch);

/// Sees to it that some stack of the tray offers a cascade, replacing the one in `slot` if need be.
/// False when no stack of the tier would do.
bool makeFair(StackArray& tray, int slot, const DealTier& tier, const Field& field, Field& scratch);

}  // namespace sw::hex
