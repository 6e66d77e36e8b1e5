// The overloads by which each game is searched and played by bots.
#pragma once

#include "hex/search/bots.h"
#include "hex/search/solver.h"
#include "hex/search/tile_bound.h"
#include "sort/search/bots.h"
#include "sort/search/counts.h"
#include "sort/search/position_graph.h"
#include "sort/search/solver.h"
