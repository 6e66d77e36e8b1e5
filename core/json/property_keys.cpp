#include "json/property_keys.h"

#include <fmt/format.h>

#include "base/limits.h"

namespace sw {
namespace {

std::uint32_t readPlaces(const json::Value& list, int itemCount) {
    std::uint32_t places = 0;
    for (const json::Value& value : list.elements(kMaxCapacity, "places")) {
        const int place = value.integer(0, kMaxCount);
        if (place >= itemCount)
            value.fail(fmt::format("there is no item at place {}, counted from 0", place));
        if (places >> place & 1) value.fail(fmt::format("place {} is given twice", place));
        places |= 1U << place;
    }
    return places;
}

}  // namespace

int readProperty(const json::Value& value, const Property& property, int items, Palette& palette) {
    switch (property.type) {
        case Property::Type::Flag: return value.boolean();
        case Property::Type::Color: return valueOfColor(readColor(value, palette));
        case Property::Type::Items: return static_cast<int>(readPlaces(value, items));
        case Property::Type::Count: break;
    }
    return value.integer(0, property.most);
}

std::string writeProperty(int value, const Property& property, const Palette& palette) {
    switch (property.type) {
        case Property::Type::Flag: return "true";
        case Property::Type::Color: return writeColor(colorOfValue(value), palette);
        case Property::Type::Count: return std::to_string(value);
        case Property::Type::Items: break;
    }
    std::vector<std::string> places;
    for (int place = 0; place < kMaxCapacity; ++place) {
        if (static_cast<std::uint32_t>(value) >> place & 1) places.push_back(std::to_string(place));
    }
    return json::inlineList(places);
}

}  // namespace sw
