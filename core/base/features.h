#pragma once

#include <algorithm>
#include <map>
#include <span>
#include <string>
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

/// For a generator: on how many places to put each mechanic, by its key.
using MechanicCounts = std::map<std::string, int, std::less<>>;

}  // namespace sw
