#pragma once

#include <array>
#include <string_view>

#include "level/level.h"

namespace sw {

/// How each rule's values are spelled in files and on the command line, in the order of the enum.
constexpr std::array<std::string_view, 2> namesOf(sort::MoveRule /*rule*/) {
    return {"single", "run"};
}
constexpr std::array<std::string_view, 2> namesOf(sort::WinRule /*rule*/) {
    return {"uniform", "full"};
}
constexpr std::array<std::string_view, 3> namesOf(sort::CompletedRule /*rule*/) {
    return {"stays", "empties", "leaves"};
}
constexpr std::array<std::string_view, 3> namesOf(hex::MergeRule /*rule*/) {
    return {"flow", "pull", "gather"};
}
constexpr std::array<std::string_view, 2> namesOf(hex::ClearTiming /*rule*/) {
    return {"settled", "eachMerge"};
}
constexpr std::array<std::string_view, 2> namesOf(hex::RefillRule /*rule*/) {
    return {"whenEmpty", "each"};
}
constexpr std::array<std::string_view, 5> namesOf(hex::Blocker /*blocker*/) {
    return {"", "wood", "ice", "lock", "ad"};
}

template <class Rule>
constexpr std::string_view spell(Rule rule) {
    return namesOf(rule)[static_cast<std::size_t>(rule)];
}

}  // namespace sw
