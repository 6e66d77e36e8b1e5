// The overloads that make up each game's rules, reached through std::visit.
#pragma once

#include "hex/rules/form.h"
#include "hex/rules/hints.h"
#include "hex/rules/keys.h"
#include "hex/rules/lessons.h"
#include "hex/rules/mechanic.h"
#include "hex/rules/stage.h"
#include "sort/rules/form.h"
#include "sort/rules/hints.h"
#include "sort/rules/keys.h"
#include "sort/rules/lessons.h"
#include "sort/rules/mechanic.h"
#include "sort/rules/stage.h"
