// The overloads by which parts of each game's levels are edited.
#pragma once

#include "hex/author/part_edits.h"
#include "hex/author/tweaks.h"
#include "sort/author/list_edits.h"
#include "sort/author/part_edits.h"
#include "sort/author/tweaks.h"
