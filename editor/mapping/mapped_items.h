#pragma once

#include <stdexcept>

#include "mapping/profile.h"

namespace sw {

/// Something in a level that the game's files have no way to say. `what()` is a clause.
class Unholdable : public std::runtime_error {
public:
    using std::runtime_error::runtime_error;
};

/// A list of items or tiles, from the bottom.
struct Pile {
    std::vector<std::string> names;
    /// By place.
    std::vector<bool> faceDown;
    /// With the padding.
    int places = 0;

    static Pile of(const Stack& stack, const Palette& palette, std::uint32_t hidden = 0);
    /// Throws FormatError.
    Stack stackIn(Palette& palette, const DataNode& place) const;
    bool holdsTheSameAs(const Pile& other) const {
        return names == other.names && faceDown == other.faceDown;
    }
};

/// The name of an item whose color is still to be given.
inline constexpr const char* kUnknownItem = "?";

/// A holder's list of items, which may be the holder itself. Null if it has none.
const DataNode* itemsIn(const Profile& profile, const DataNode& holder);

/// What the game stores for an item, as a key of the profile's colors. `level` may have a palette that it
/// indexes. Throws FormatError.
std::string keyOfItem(const Profile& profile, const DataNode& level, const DataNode& item);
std::string nameOfKey(const Profile& profile, const std::string& key);

/// Throws FormatError.
Pile readPile(const Profile& profile, const DataNode& level, const DataNode* list);

/// Writes colors into one level's fields.
class ItemWriter {
public:
    /// `holders` give it an item to model new ones on.
    ItemWriter(const Profile& profile, DataNode& level, const std::vector<DataNode>& holders);

    /// These throw Unholdable.
    void writePile(DataNode* list, const Pile& pile);
    DataNode valueOf(const std::string& name);
    void writeList(DataNode& list, std::vector<DataNode> elements) const;

private:
    DataNode itemOf(const DataNode& value, bool isFaceDown) const;

    const Profile& profile_;
    DataNode& level_;
    DataNode model_;
};

/// Adds those of the profile's unsupported fields that `from`, or an item in it, uses. With `extra` it keeps
/// their values there.
void noteUnsupported(const Profile& profile, const DataNode& from, LevelInfo& info, ExtraKeys& extra);

}  // namespace sw
