#pragma once

// Each game's part of an import: the same overloads in both, for `std::visit` over a level or a profile's
// rules.
#include "import/hex/hex_import.h"
#include "import/sort/sort_import.h"
