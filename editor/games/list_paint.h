// The games' flat pictures.
#pragma once

#include "contract.h"
#include "games/hex/paint/film.h"
#include "games/hex/paint/picture.h"
#include "games/sort/paint/film.h"
#include "games/sort/paint/picture.h"

namespace sw {

static_assert(GamePainting<sort::Level> && GamePainting<hex::Level>);

}  // namespace sw
