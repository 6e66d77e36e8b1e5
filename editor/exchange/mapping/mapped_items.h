#pragma once

#include "exchange/mapping/profile.h"

namespace sw {

/// Items or tiles by their colors' names, from the bottom.
struct NamedStack {
    std::vector<std::string> names;
    /// By place.
    std::vector<bool> faceDown;
    /// With the padding.
    int places = 0;

    static NamedStack of(const Stack& stack, const Palette& palette, std::uint32_t hidden = 0);
    /// Throws FormatError.
    Stack stackIn(Palette& palette, const DataNode& place) const;
    bool holdsTheSameAs(const NamedStack& other) const {
        return names == other.names && faceDown == other.faceDown;
    }
};

/// The name of an item whose color is still to be given.
inline constexpr const char* kUnknownItem = "?";
/// The name of a goal's color that stands for tiles of any color.
inline constexpr const char* kAnyColor = "any";
/// The key of a holder's items, where the game has the bare list and we have put it into an object.
inline constexpr const char* kBareItems = "@items";

/// A holder's list of items, which may be the holder itself. Null if it has none.
const DataNode* itemsIn(const Profile& profile, const DataNode& holder);
/// The entries of the list of tiers, or the one object that has the dealer's fields.
DataNodes tierNodesOf(const Profile& profile, const DataNode& fields);
/// The item's color field, or else the item. Throws FormatError.
const DataNode& colorFieldOf(const Profile& profile, const DataNode& item);
const DataNode& colorFieldOf(const Profile& profile, const DataNode&& item) = delete;
/// A stored color as a key of the profile's colors: a number, a name, "#rrggbb" or "GUID:ID". Throws
/// FormatError.
std::string keyOfValue(const DataNode& value);
/// The same through the palette that `level` may have.
std::string keyOfColor(const Profile& profile, const DataNode& level, const DataNode& value);
std::string nameOfKey(const Profile& profile, const std::string& key);
bool isPadding(const Profile& profile, const std::string& key);
/// Where 0 is no item, a palette's first color is 1.
int firstColorOf(const Profile& profile);
/// Throws FormatError.
NamedStack readNamedStack(const Profile& profile, const DataNode& level, const DataNode* list);

/// Whether the field at the path asks for its mechanic.
bool usesMechanic(const Profile& profile, const DataNode& from, const std::string& path);
/// Adds those of the profile's unsupported fields that `from`, or an item in it, uses, and keeps their values
/// in `extra`.
void noteUnsupported(const Profile& profile, const DataNode& from, LevelInfo& info, ExtraKeys& extra);
void addUnsupported(LevelInfo& info, const std::string& name);

}  // namespace sw
