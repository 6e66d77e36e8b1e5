// The games' parts of the commands.
#pragma once

#include "contract.h"
#include "games/hex/cli/answers.h"
#include "games/sort/cli/answers.h"

namespace sw {

static_assert(GameCommands<sort::Level> && GameCommands<hex::Level>);

}  // namespace sw
