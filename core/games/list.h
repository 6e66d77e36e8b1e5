// The overloads that make up each game's rules, reached through std::visit.
#pragma once

#include "games/hex/rules/form.h"
#include "games/hex/rules/hints.h"
#include "games/hex/rules/keys.h"
#include "games/hex/rules/lessons.h"
#include "games/hex/rules/mechanic.h"
#include "games/hex/rules/stage.h"
#include "games/sort/rules/form.h"
#include "games/sort/rules/hints.h"
#include "games/sort/rules/keys.h"
#include "games/sort/rules/lessons.h"
#include "games/sort/rules/mechanic.h"
#include "games/sort/rules/stage.h"
