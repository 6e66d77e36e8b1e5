#include "unity/asset_values.h"

#include "mapping/mapped_items.h"
#include "mapping/packed_numbers.h"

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

}  // namespace sw
