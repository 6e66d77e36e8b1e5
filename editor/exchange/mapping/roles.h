#pragma once

#include <span>
#include <string_view>

namespace sw {

/// Something that a game keeps in a field of its own naming.
enum class Role {
    Levels,
    Containers,
    MoreContainers,
    Cells,
    Items,
    Color,
    FaceDown,
    Capacity,
    LevelCapacity,
    Lock,
    Only,
    Hidden,
    Row,
    Column,
    State,
    Strength,
    Goal,
    Queue,
    Tiers,
    TierFrom,
    TierColors,
    TierLeast,
    TierMost,
    TierMaxColors,
    Palette,
    Title,
    Number,
    Par,
    ThreeStars,
    TwoStars,
    MoveLimit,
    Solution,
    ContainerCount,
    EmptyCount,
    ColorCount,
    // From here on, a profile needs format 2.
    InContainer,
    InPlace,
    RunLength,
    HiddenFlags,
    HiddenCount,
    RowCells,
    Radius,
    Width,
    Height,
    Layout,
    ThirdAxis,
    Present,
    Absent,
    Ice,
    Wood,
    Ad,
    Goals,
    GoalColor,
    GoalCount,
    ClearAt,
    TraySize,
    GoalPoints,
    TierDraw,
    // A mechanic's role has its key.
    ReceiveOnly,
    GiveOnly,
    LockColor,
    LockBy,
    LockKey,
    Keys,
    Bombs,
    Needs,
    Grass,
    Blast,
    // From here on, format 3.
    TimeLimit,
};

/// What a role's path starts from. An entry is a level; a holder is a container, a cell or a queued stack.
enum class Scope { File, Entry, Row, Holder, Item, Tier, Goal };

struct GameMapping;

struct RoleInfo {
    enum class Shape { Number, Scalar, List, Any };

    Role role;
    std::string_view key;
    const char* label;
    Scope scope;
    /// The only game that has it; null if all do.
    const GameMapping* game;
    Shape shape;
    /// Patterns for the names that games give it, as `firstNamed` takes them.
    const char* usualNames;
};

/// In the order of the enum.
std::span<const RoleInfo> roles();
const RoleInfo& infoOf(Role role);

}  // namespace sw
