#include "exchange/unity/asset_values.h"

#include <set>

#include "exchange/mapping/mapped_items.h"
#include "exchange/mapping/packed_numbers.h"

namespace sw {

DataNode assetFlag(bool value) {
    return DataNode::bare(value ? "true" : "false");
}

DataNode assetDecimal(double value) {
    return DataNode::bare(QString::number(value, 'g', 8).toStdString());
}

DataNode assetNumbers(const std::vector<int>& values) {
    DataNode list = DataNode::list();
    for (const int value : values) list.add({}, DataNode::number(value));
    list.isPacked = true;
    return list;
}

DataNode assetColor(Rgb color) {
    DataNode fields = DataNode::map()
                          .add("r", assetDecimal(color.red / 255.0))
                          .add("g", assetDecimal(color.green / 255.0))
                          .add("b", assetDecimal(color.blue / 255.0))
                          .add("a", DataNode::number(1));
    fields.spelling.isFlow = true;
    return fields;
}

AssetColors::AssetColors(const Palette& palette, ColorEnum& colors) {
    for (const std::string& name : palette.names()) values_.push_back(colors.valueFor(name));
}

DataNode AssetColors::list(const Stack& colors) const {
    std::vector<int> values;
    for (const ColorId color : colors) values.push_back(color == kNoColor ? -1 : values_[color]);
    return assetNumbers(values);
}

int AssetReader::count(const DataNode& from, const char* key, int highest, int lowest) {
    return from.at(key) ? from.at(key)->integer(lowest, highest) : 0;
}

DataNodes AssetReader::list(const DataNode& from, const char* key) {
    return from.at(key) ? elementsOf(*from.at(key)) : DataNodes();
}

ColorId AssetReader::color(const DataNode& value) {
    const std::string key = std::to_string(value.integer(-1, kMaxCount));
    return NamedStack{{key == "-1"            ? kUnknownItem
                       : names_.contains(key) ? names_.at(key)
                                              : "color" + key}}
        .stackIn(palette_, value)
        .front();
}

Stack AssetReader::stack(const DataNode& from, const char* key) {
    Stack colors;
    for (const DataNode& value : list(from, key)) colors.push_back(color(value));
    return colors;
}

Entries AssetReader::entries(const DataNode& from, const Property& property) {
    using enum Property::Type;
    const std::string key(property.key);
    if (property.type == Name)
        return from.at(key) && !from.at(key)->text.empty() ? Entries{{.name = from.at(key)->text}}
                                                           : Entries();
    if (!property.isList()) {
        const Stack colors = property.type == Color ? stack(from, key.c_str()) : Stack();
        if (colors.size() > 1) from.at(key)->fail("expected one color at most");
        const int value = property.type != Color ? count(from, key.c_str(), property.most)
                          : colors.empty()       ? 0
                                                 : valueOfColor(colors.front());
        return value == 0 ? Entries() : Entries{{.number = value}};
    }
    std::set<Entry> entries;
    for (const DataNode& element : list(from, key.c_str())) {
        Entry entry{property.listsItems() ? count(element, "at", kMaxCapacity - 1)
                                          : element.integer(0, kMaxContainers - 1)};
        if (property.type == CountedItems) entry.number = count(element, "moves", property.most, 1);
        if (property.type == NamedItems && element.at("name")) entry.name = element.at("name")->text;
        if (property.listsItems() && entry.number == 0 && entry.name.empty())
            element.fail("a key needs a name, and a bomb its moves");
        entries.insert(std::move(entry));
    }
    return {entries.begin(), entries.end()};
}

DataNode assetValue(std::span<const Entry> entries, const Property& property, const AssetColors& colors) {
    using enum Property::Type;
    if (property.type == Flag) return assetFlag(true);
    if (property.type == Count) return DataNode::number(entries.front().number);
    if (property.type == Color) return colors.list({colorOfValue(entries.front().number)});
    if (property.type == Name) return DataNode::quoted(entries.front().name);
    DataNode list = DataNode::list();
    list.isPacked = !property.listsItems();
    for (const Entry& entry : entries) {
        const DataNode at = DataNode::number(entry.at);
        list.add({}, property.type == Containers ? at
                     : property.type == NamedItems
                         ? DataNode::map().add("at", at).add("name", DataNode::quoted(entry.name))
                         : DataNode::map().add("at", at).add("moves", DataNode::number(entry.number)));
    }
    return list;
}

}  // namespace sw
