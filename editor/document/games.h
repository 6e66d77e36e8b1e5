#pragma once

// What documents do differently for each game, as overloads for std::visit.
#include "document/hex/game.h"
#include "document/sort/game.h"
