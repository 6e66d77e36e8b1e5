// The games' solvers and bots.
#pragma once

#include "games/hex/search/bots.h"
#include "games/hex/search/solver.h"
#include "games/hex/search/tile_bound.h"
#include "games/list.h"
#include "games/sort/search/bots.h"
#include "games/sort/search/counts.h"
#include "games/sort/search/position_graph.h"
#include "games/sort/search/solver.h"
#include "games/sort/search/win_finder.h"

namespace sw {

static_assert(GameSearch<sort::Level, sort::Board> && GameSearch<hex::Level, hex::Board>);

}  // namespace sw
