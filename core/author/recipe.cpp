#include "author/recipe.h"

#include <fmt/format.h>

#include "base/limits.h"

namespace sw {

std::optional<std::string> whyImpossible(const Recipe& recipe) {
    const int colors = std::visit([](const auto& kind) { return kind.colors; }, recipe);
    if (colors < 2 || colors > kMaxColors) return fmt::format("a puzzle has from 2 to {} colors", kMaxColors);
    return std::visit([](const auto& kind) { return objectionTo(kind); }, recipe);
}

void aimAtAudience(Recipe& recipe, const Audience& audience) {
    std::visit(
        [&](auto& kind) {
            if constexpr (requires { kind.audience; }) kind.audience = audience;
        },
        recipe);
}

Attempt attempt(const Recipe& recipe, std::uint64_t seed, const Budget& budget) {
    Random random(seed);
    return std::visit([&](const auto& kind) { return attemptAt(kind, random, budget); }, recipe);
}

}  // namespace sw
