#pragma once

#include <array>
#include <optional>
#include <string_view>

namespace sw {

/// The marks of mechanics that a theme can replace.
enum class MarkKind {
    Lock,
    Curtain,
    Plaster,
    Keyhole,
    Key,
    Bomb,
    GiveOnly,
    ReceiveOnly,
    FaceDown,
    Reserved,
    Wood,
    Ice,
    Grass,
    Blast,
    Needs,
    Ad,
};

struct MarkKindName {
    /// The mechanic's key in a level.
    std::string_view key;
    const char* label;
    /// Its color tells the player something.
    bool hasColor = false;
};

inline constexpr std::array<MarkKindName, 16> kMarkKinds{{
    {"lock", "Lock"},
    {"lockColor", "Curtain", true},
    {"lockBy", "Opened by"},
    {"lockKey", "Key lock", true},
    {"keys", "Key", true},
    {"bombs", "Bomb"},
    {"giveOnly", "Gives only"},
    {"receiveOnly", "Receives only"},
    {"hidden", "Face down"},
    {"only", "Only color", true},
    {"wood", "Wood"},
    {"ice", "Ice"},
    {"grass", "Grass"},
    {"blast", "Blast"},
    {"needs", "Cracked by", true},
    {"ad", "Ad cell"},
}};

constexpr std::optional<MarkKind> markKindOf(std::string_view key) {
    for (std::size_t index = 0; index < kMarkKinds.size(); ++index) {
        if (kMarkKinds[index].key == key) return static_cast<MarkKind>(index);
    }
    return std::nullopt;
}

}  // namespace sw
