#pragma once

#include <algorithm>
#include <array>
#include <map>
#include <span>

#include "mapping/data_node.h"
#include "rules/level.h"
#include "rules/limits.h"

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
};

/// What a role's path starts from. An entry is a level; a holder is a container, a cell or a queued stack.
enum class Scope { File, Entry, Holder, Item, Tier };

struct RoleInfo {
    enum class Games { Both, Sort, Hex };
    enum class Shape { Number, Scalar, List, Any };

    Role role;
    std::string_view key;
    const char* label;
    Scope scope;
    Games games;
    Shape shape;
    /// A pattern for the names that games give it, in lower case and without underscores.
    const char* usualNames;

    bool suits(bool isHex) const { return games == Games::Both || isHex == (games == Games::Hex); }
};

std::span<const RoleInfo> roles();

/// How a game's rows and columns lie: every odd or even row is pushed right (pointy tops), or every such
/// column is pushed down (flat tops).
enum class Offset { OddRows, EvenRows, OddColumns, EvenColumns, Axial };
inline constexpr std::array<std::string_view, 5> kOffsetNames{"odd-r", "even-r", "odd-q", "even-q", "axial"};

/// How one game stores its levels. docs/unity.md describes each key.
struct Profile {
    bool isHex = false;
    std::map<Role, std::string> paths;
    bool isPacked = false;
    bool isTopFirst = false;
    /// In a guess: nothing in the lists showed it.
    bool isOrderAssumed = false;
    /// The value that is no item.
    std::optional<std::string> empty;
    bool isPadded = false;
    /// False if the empty containers are only counted.
    bool listsEmpty = true;
    /// Where no field has it; 0 for the longest list.
    int capacity = 0;
    /// By the value that the game stores.
    std::map<std::string, std::string> colors;
    std::map<std::string, std::string> states;
    Offset offset = Offset::OddRows;
    std::string solutionStep = "{from}-{to}";
    std::string solutionSeparator = ",";
    int firstContainer = 0;
    /// DataNodes that, unless blank, stand for a mechanic that we lack.
    std::vector<std::string> unsupported;
    /// The file that a new level is cloned from; the last level's if empty.
    std::string templateFile;
    sort::Rules sortRules;
    hex::Rules hexRules;
    ExtraKeys extra;

    bool has(Role role) const { return paths.contains(role); }
    /// Null if the role is not mapped, or the field is absent.
    const DataNode* find(const DataNode& from, Role role) const {
        return has(role) ? from.at(paths.at(role)) : nullptr;
    }
    DataNode* find(DataNode& from, Role role) const { return has(role) ? from.at(paths.at(role)) : nullptr; }
    /// These two throw FormatError.
    const DataNode& require(const DataNode& from, Role role) const;
    int count(const DataNode& from, Role role, int highest, int otherwise = 0) const;
    /// Does nothing where there is no such field.
    void setCount(DataNode& from, Role role, long long value) const;
};

/// Throws FormatError.
Profile readProfile(std::string_view text);
std::string writeProfile(const Profile& profile);

/// As `pack.json` holds it.
std::string inlineTextOf(const Profile& profile);

}  // namespace sw
