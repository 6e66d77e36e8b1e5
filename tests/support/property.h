#pragma once

#include <functional>

#include "support/random_levels.h"

namespace sw::test {

/// Tries the property on seeded cases of growing size, and fails the test with the smallest that breaks it.
void forAll(int cases, const std::function<void(Dice&)>& property);

/// Has a failure of the current case show this level.
void about(const Level& level);

[[noreturn]] void breakProperty(const char* claim, int line);

}  // namespace sw::test

#define SW_CLAIM(...) ((__VA_ARGS__) ? void() : sw::test::breakProperty(#__VA_ARGS__, __LINE__))
