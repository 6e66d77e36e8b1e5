#pragma once

// Each game's part of an import: the same overloads in both, for `std::visit` over a level or a profile's
// rules.
#include "games/hex/exchange/hex_import.h"
#include "games/sort/exchange/sort_import.h"
