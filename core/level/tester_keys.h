#pragma once

#include <string>
#include <string_view>

#include "base/testers.h"
#include "json/value.h"

namespace sw {

inline constexpr std::array<std::string_view, 4> kEndingNames{"unfinished", "won", "lost", "gaveUp"};
/// What a results file says that it is.
inline constexpr std::string_view kResultsKind = "stackwright-results";

/// The readers throw FormatError.
Tester readTester(const json::Value& value);
std::string writeTester(const Tester& tester);

/// What a shared page hands over.
Tester readResults(std::string_view text);
std::string writeResults(const Tester& tester);

}  // namespace sw
