#pragma once

// Each game's part of the commands: the same overloads in both, for `std::visit` over a level.
#include "games/hex/cli/answers.h"
#include "games/sort/cli/answers.h"
