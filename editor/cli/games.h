#pragma once

// Each game's part of the commands: the same overloads in both, for `std::visit` over a level.
#include "cli/hex/answers.h"
#include "cli/sort/answers.h"
