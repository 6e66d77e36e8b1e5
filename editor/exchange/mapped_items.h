#pragma once

#include <stdexcept>

#include "exchange/profile.h"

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
    Stack stackIn(Palette& palette, const Field& place) const;
    bool holdsTheSameAs(const Pile& other) const {
        return names == other.names && faceDown == other.faceDown;
    }
};

/// The name of an item whose color is still to be given.
inline constexpr const char* kUnknownItem = "?";

/// A holder's list of items, which may be the holder itself. Null if it has none.
const Field* itemsIn(const Profile& profile, const Field& holder);

/// What the game stores for an item, as a key of the profile's colors. `level` may have a palette that it
/// indexes. Throws FormatError.
std::string keyOfItem(const Profile& profile, const Field& level, const Field& item);
std::string nameOfKey(const Profile& profile, const std::string& key);

/// Throws FormatError.
Pile readPile(const Profile& profile, const Field& level, const Field* list);

/// Writes colors into one level's fields.
class ItemWriter {
public:
    /// `holders` give it an item to model new ones on.
    ItemWriter(const Profile& profile, Field& level, const std::vector<Field>& holders);

    /// These throw Unholdable.
    void writePile(Field* list, const Pile& pile);
    Field valueOf(const std::string& name);
    void writeList(Field& list, std::vector<Field> elements) const;

private:
    Field itemOf(const Field& value, bool isFaceDown) const;

    const Profile& profile_;
    Field& level_;
    Field model_;
};

/// Adds those of the profile's unsupported fields that `from`, or an item in it, uses. With `extra` it keeps
/// their values there.
void noteUnsupported(const Profile& profile, const Field& from, LevelInfo& info, ExtraKeys& extra);

}  // namespace sw
