// The overloads by which each game is searched and played by bots.
#pragma once

#include "games/hex/search/bots.h"
#include "games/hex/search/solver.h"
#include "games/hex/search/tile_bound.h"
#include "games/sort/search/bots.h"
#include "games/sort/search/counts.h"
#include "games/sort/search/position_graph.h"
#include "games/sort/search/solver.h"
