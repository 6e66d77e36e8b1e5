#pragma once

#include <algorithm>
#include <span>
#include <string_view>
#include <vector>

namespace sw {

/// The names of what a level uses: its rules' values and its mechanics' keys.
using Features = std::vector<std::string_view>;

/// Whether a shortcut may be taken. Each lists the features that it is sound for, so a new one is in no list.
inline bool covers(std::span<const std::string_view> sound, const Features& used) {
    return std::ranges::all_of(used,
                               [&](std::string_view name) { return std::ranges::count(sound, name) > 0; });
}

/// A rule's value as files and the command line spell it.
template <class Rule>
constexpr std::string_view spell(Rule rule) {
    return namesOf(rule)[static_cast<std::size_t>(rule)];
}

}  // namespace sw
