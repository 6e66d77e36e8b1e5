// The overloads by which parts of each game's levels are edited.
#pragma once

#include "games/hex/author/part_edits.h"
#include "games/hex/author/tweaks.h"
#include "games/sort/author/list_edits.h"
#include "games/sort/author/part_edits.h"
#include "games/sort/author/tweaks.h"
