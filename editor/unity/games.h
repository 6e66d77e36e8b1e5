#pragma once

// Each game's part of our assets: the same overloads in both, for `std::visit` over a level.
#include "unity/hex/hex_asset.h"
#include "unity/sort/sort_asset.h"
