#include "json/property_keys.h"

#include <fmt/format.h>

#include "base/limits.h"

namespace sw {
namespace {

int readPlace(const json::Value& value, int itemCount) {
    const int place = value.integer(0, kMaxCount);
    if (place >= itemCount) value.fail(fmt::format("there is no item at place {}, counted from 0", place));
    return place;
}

std::uint32_t readPlaces(const json::Value& list, int itemCount) {
    std::uint32_t places = 0;
    for (const json::Value& value : list.elements(kMaxCapacity, "places")) {
        const int place = readPlace(value, itemCount);
        if (places >> place & 1) value.fail(fmt::format("place {} is given twice", place));
        places |= 1U << place;
    }
    return places;
}

std::string readKeyName(const json::Value& value) {
    if (value.string().empty()) value.fail("a key needs a name");
    return std::string(value.string());
}

Entry readEntry(const json::Value& value, const Property& property, int itemCount) {
    if (!property.listsItems()) return {value.integer(0, kMaxContainers - 1)};
    json::Object keys(value);
    Entry entry{readPlace(keys.require("at"), itemCount)};
    if (property.type == Property::Type::NamedItems) {
        entry.name = readKeyName(keys.require("name"));
    } else {
        entry.number = keys.require("moves").integer(1, property.most);
    }
    entry.extra = keys.rest();
    return entry;
}

}  // namespace

int readProperty(const json::Value& value, const Property& property, int items, Palette& palette) {
    switch (property.type) {
        case Property::Type::Flag: return value.boolean();
        case Property::Type::Color: return valueOfColor(readColor(value, palette));
        case Property::Type::Items: return static_cast<int>(readPlaces(value, items));
        default: break;
    }
    return value.integer(0, property.most);
}

Entries readEntries(const json::Value& value, const Property& property, int items) {
    if (property.type == Property::Type::Name) return {{.name = readKeyName(value)}};
    Entries entries;
    for (const json::Value& element : value.elements(kMaxContainers * kMaxCapacity, "entries")) {
        Entry entry = readEntry(element, property, items);
        if (std::ranges::count(entries, entry) > 0) element.fail("this entry is given twice");
        entries.push_back(std::move(entry));
    }
    if (entries.empty() && !property.listsItems()) value.fail("it must name at least one container");
    return entries;
}

std::string writeEntries(std::span<const Entry> entries, const Property& property) {
    if (property.type == Property::Type::Name) return json::quote(entries.front().name);
    return json::inlineList(json::each(entries, [&](const Entry& entry) {
        if (!property.listsItems()) return std::to_string(entry.at);
        json::ObjectWriter keys;
        keys.number("at", entry.at);
        property.type == Property::Type::NamedItems ? keys.text("name", entry.name)
                                                    : keys.number("moves", entry.number);
        return keys.extra(entry.extra).onOneLine();
    }));
}

std::string writeProperty(int value, const Property& property, const Palette& palette) {
    switch (property.type) {
        case Property::Type::Flag: return "true";
        case Property::Type::Color: return writeColor(colorOfValue(value), palette);
        case Property::Type::Count: return std::to_string(value);
        default: break;
    }
    std::vector<std::string> places;
    for (int place = 0; place < kMaxCapacity; ++place) {
        if (static_cast<std::uint32_t>(value) >> place & 1) places.push_back(std::to_string(place));
    }
    return json::inlineList(places);
}

}  // namespace sw
