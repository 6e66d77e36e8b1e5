#pragma once

#include "base/palette.h"
#include "base/property.h"
#include "exchange/mapping/data_node.h"
#include "exchange/unity/color_enum.h"
#include "theme/oklab.h"

namespace sw {

// The values of our own assets, as Unity and JsonUtility write them.

DataNode assetFlag(bool value);
DataNode assetDecimal(double value);
DataNode assetNumbers(const std::vector<int>& values);
DataNode assetColor(Rgb color);

template <class Enum>
DataNode assetMember(Enum value) {
    return DataNode::number(static_cast<int>(value));
}

/// A level's colors as members of `ColorType`.
class AssetColors {
public:
    AssetColors(const Palette& palette, ColorEnum& colors);

    DataNode count() const { return DataNode::number(std::ssize(values_)); }
    DataNode one(ColorId color) const { return DataNode::number(values_[color]); }
    DataNode list(const Stack& colors) const;

private:
    std::vector<int> values_;
};

/// Reads them back. A field that is left out has its type's zero, as in Unity. All throw FormatError.
class AssetReader {
public:
    /// `names` are those of `ColorType`, by value.
    AssetReader(Palette& palette, std::map<std::string, std::string> names)
        : palette_(palette), names_(std::move(names)) {}

    static int count(const DataNode& from, const char* key, int highest, int lowest = 0);
    static DataNodes list(const DataNode& from, const char* key);
    ColorId color(const DataNode& value);
    Stack stack(const DataNode& from, const char* key);
    Entries entries(const DataNode& from, const Property& property);

    template <class Enum>
    static Enum member(const DataNode& from, const char* key, Enum last) {
        return static_cast<Enum>(count(from, key, static_cast<int>(last)));
    }

private:
    Palette& palette_;
    std::map<std::string, std::string> names_;
};

/// A mechanic with no field of its own gets one that is named by its key, and only where it is set. A color
/// is a list of one, since an enum has no value for none.
DataNode assetValue(std::span<const Entry> entries, const Property& property, const AssetColors& colors);

template <class Holder>
void addValues(DataNode& entry, const Holder& holder, const AssetColors& colors) {
    for (const auto& mechanic : mechanicsOf(holder)) {
        if (const std::span<const Entry> entries = entriesIn(holder.values, mechanic.property.key);
            !entries.empty())
            entry.add(std::string(mechanic.property.key), assetValue(entries, mechanic.property, colors));
    }
}

template <class Holder>
void readValues(const DataNode& entry, Holder& holder, AssetReader& read) {
    holder.values.clear();
    for (const auto& mechanic : mechanicsOf(holder)) {
        Entries entries = mechanic.get ? Entries() : read.entries(entry, mechanic.property);
        if (entries.empty()) continue;
        if (holder.values.contains(mechanic.property.excludes))
            entry.fail("it cannot be both " + std::string(mechanic.property.excludes) + " and " +
                       std::string(mechanic.property.key));
        if (const std::string conflict =
                mechanic.conflictWith ? mechanic.conflictWith(holder, mechanic.property) : "";
            !conflict.empty())
            entry.fail(conflict);
        setEntries(holder.values, mechanic.property.key, std::move(entries));
    }
}

}  // namespace sw
