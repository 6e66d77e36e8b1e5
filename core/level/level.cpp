#include "level/level.h"

#include <algorithm>

namespace sw {

const LevelInfo& infoOf(const Level& level) {
    return std::visit([](const auto& kind) -> const LevelInfo& { return kind.info; }, level);
}

LevelInfo& infoOf(Level& level) {
    return std::visit([](auto& kind) -> LevelInfo& { return kind.info; }, level);
}

std::optional<std::string> whyUnplayable(const Level& level) {
    return std::visit([&](const auto& kind) { return whyUnplayable(kind); }, level);
}

std::optional<std::string> whyUnsearchable(const Level& level) {
    const std::vector<std::string>& unsupported = infoOf(level).unsupported;
    if (unsupported.empty()) return whyUnplayable(level);
    std::string names;
    for (const std::string& name : unsupported) names += (names.empty() ? "" : ", ") + name;
    return "it uses mechanics that cannot be simulated: " + names;
}

bool dealsEachAttempt(const Level& level) {
    return std::visit([&](const auto& kind) { return dealsEachAttempt(kind); }, level);
}

GameFacts factsOf(const Level& level) {
    return level.index() == 0 ? std::variant_alternative_t<0, GameBoard>::facts()
                              : std::variant_alternative_t<1, GameBoard>::facts();
}

bool hidesItems(const Level& level) {
    return std::visit([&](const auto& kind) { return hidesItems(kind); }, level);
}

void renameColors(Level& level, const std::function<void(ColorId&)>& rename) {
    const auto unlessNone = [&](ColorId& color) {
        if (color != kNoColor) rename(color);
    };
    std::visit([&](auto& kind) { renamePieces(kind, unlessNone); }, level);
}

void dropUnusedColors(Level& level) {
    Palette& palette = infoOf(level).palette;
    Palette used;
    renameColors(level, [&](ColorId& color) { color = *used.intern(palette.name(color)); });
    palette = std::move(used);
}

void dropLooseLinks(Level& level) {
    std::visit([](auto& kind) { dropLooseLinks(kind); }, level);
}

Level dealtFor(const Level& level, std::uint64_t seed) {
    return std::visit([&](const auto& kind) { return Level(withDealOf(kind, seed)); }, level);
}

Parts partsWithColor(const Level& level, ColorId color) {
    return std::visit([&](const auto& kind) { return partsWithColor(kind, color); }, level);
}

bool hasPart(const Level& level, const Part& part) {
    return std::visit([&](const auto& kind) { return hasPart(kind, part); }, level);
}

Marks marksOf(const Level& level) {
    return std::visit([&](const auto& kind) { return marksIn(kind); }, level);
}

const std::vector<const Property*>& allProperties() {
    static const std::vector<const Property*> all = [] {
        std::vector<const Property*> properties;
        const auto add = [&](const auto& kind) {
            for (const auto& mechanic : mechanicsOf(kind)) {
                if (std::ranges::count(properties, mechanic.property.key, &Property::key) == 0)
                    properties.push_back(&mechanic.property);
            }
        };
        for (std::size_t kind = 0; kind < kKindNames.size(); ++kind) std::visit(add, emptyLevel(kind));
        return properties;
    }();
    return all;
}

std::vector<const Property*> scatteredProperties(const Level& level) {
    std::vector<const Property*> properties;
    std::visit(
        [&](const auto& kind) {
            for (const auto& mechanic : mechanicsOf(kind)) {
                // A key comes with its lock.
                if (!mechanic.get && mechanic.property.type != Property::Type::NamedItems)
                    properties.push_back(&mechanic.property);
            }
        },
        level);
    return properties;
}

const char* describe(Refusal refusal) {
    if (const char* words = wordsFor(refusal)) return words;
    for (const Property* property : allProperties()) {
        if (property->refusal.words && Refusal{property->refusal.number} == refusal)
            return property->refusal.words;
    }
    return nullptr;
}

}  // namespace sw
