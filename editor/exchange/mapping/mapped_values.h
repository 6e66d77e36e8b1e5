#pragma once

#include "base/property.h"
#include "exchange/mapping/item_writer.h"
#include "exchange/mapping/profile.h"

namespace sw {

/// The mechanics with no field of their own, in a game's container or cell. Each has the role with its key.
struct MappedHolder {
    const Profile& profile;
    /// The level's.
    const DataNode& fields;
    int items = 0;

    /// Throws FormatError.
    Entries read(const DataNode& node, const Property& property, Palette& palette) const;
    void write(DataNode& node, const Property& property, std::span<const Entry> entries,
               const Palette& palette, ItemWriter& writer) const;
};

template <class Holder>
void readMappedValues(const MappedHolder& mapped, const DataNode& node, Holder& holder, Palette& palette) {
    for (const auto& mechanic : mechanicsOf(holder)) {
        Entries entries = mechanic.get ? Entries() : mapped.read(node, mechanic.property, palette);
        // A field that does not apply there is a leftover, as games have many.
        if (entries.empty() ||
            (mechanic.conflictWith && !mechanic.conflictWith(holder, mechanic.property).empty()))
            continue;
        if (holder.values.contains(mechanic.property.excludes))
            node.fail("it cannot be both " + std::string(mechanic.property.excludes) + " and " +
                      std::string(mechanic.property.key));
        setEntries(holder.values, mechanic.property.key, std::move(entries));
    }
}

/// Leaves the fields alone that read as they should.
template <class Holder>
void writeMappedValues(const MappedHolder& mapped, DataNode& node, const Holder& holder,
                       const Palette& palette, ItemWriter& writer) {
    for (const auto& mechanic : mechanicsOf(holder)) {
        if (!mechanic.get)
            mapped.write(node, mechanic.property, entriesIn(holder.values, mechanic.property.key), palette,
                         writer);
    }
}

}  // namespace sw
