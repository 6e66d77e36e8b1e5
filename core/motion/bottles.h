#pragma once

#include "motion/shot.h"

namespace sw::motion {

/// Adds a bottle with its liquid, its cork, and its stream while it pours.
void addBottle(const Shot& shot, int pile);

/// Whether it is off its shelf, to pour.
bool isAway(const Shot& shot, int pile);

}  // namespace sw::motion
