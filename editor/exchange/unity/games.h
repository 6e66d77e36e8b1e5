#pragma once

// Each game's part of our assets: the same overloads in both, for `std::visit` over a level.
#include "games/hex/exchange/hex_asset.h"
#include "games/sort/exchange/sort_asset.h"
