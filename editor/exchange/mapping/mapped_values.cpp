#include "exchange/mapping/mapped_values.h"

#include "exchange/mapping/field_names.h"
#include "exchange/mapping/mapped_items.h"
#include "exchange/mapping/packed_numbers.h"
#include "json/format_error.h"

namespace sw {
namespace {

using Type = Property::Type;

std::optional<Role> roleFor(const Property& property) {
    const auto found = std::ranges::find(roles(), property.key, &RoleInfo::key);
    return found == roles().end() ? std::nullopt : std::optional(found->role);
}

/// A record's place, and its name or moves: by their names, or else in that order.
std::array<std::size_t, 2> partsOfRecord(const DataNode& record) {
    if (record.children.size() != 2) record.fail("expected an item's place, and its key or its moves");
    const bool isPlaceSecond =
        isNamed(record.children[1].key, "at|place|index|slot|pos(ition)?|layer|item[a-z]*");
    return {isPlaceSecond ? 1U : 0U, isPlaceSecond ? 0U : 1U};
}

bool saysNone(const DataNode& field) {
    return field.kind == DataNode::Kind::Null ||
           (field.isScalar() && (field.text.empty() || field.text == "-1"));
}

DataNode noneLike(const DataNode& field, const Profile& profile) {
    return field.kind == DataNode::Kind::Text ? DataNode::quoted("")
                                              : DataNode::bare(profile.empty.value_or("-1"));
}

DataNode nameLike(const DataNode& field, const std::string& name) {
    return field.asInteger() && DataNode::bare(name).asInteger() ? DataNode::bare(name)
                                                                 : DataNode::quoted(name);
}

}  // namespace

Entries MappedHolder::read(const DataNode& node, const Property& property, Palette& palette) const {
    const std::optional<Role> role = roleFor(property);
    const DataNode* field = role && node.kind == DataNode::Kind::Map ? profile.find(node, *role) : nullptr;
    if (!field || saysNone(*field)) return {};
    if (property.type == Type::Name) return {{.name = field->text}};
    if (property.type == Type::Color) {
        if (isPadding(profile, keyOfValue(*field))) return {};
        const Stack color =
            NamedStack{{nameOfKey(profile, keyOfColor(profile, fields, *field))}}.stackIn(palette, *field);
        return color.front() == kNoColor ? Entries() : Entries{{.number = valueOfColor(color.front())}};
    }
    if (!property.isList()) {
        const int count = field->integer(0, property.most);
        return count == 0 ? Entries() : Entries{{.number = count}};
    }
    Entries entries;
    const int first = profile.firstContainer;
    for (const DataNode& element :
         field->isScalar() && !looksPacked(*field) ? DataNodes{*field} : profile.elementsOf(*field)) {
        if (property.type == Type::Containers) {
            entries.push_back({element.integer(first, first + kMaxContainers - 1) - first});
            continue;
        }
        const auto [place, other] = partsOfRecord(element);
        const int index = element.children[place].integer(0, items - 1);
        Entry& entry = entries.emplace_back(Entry{profile.isTopFirst ? items - 1 - index : index});
        if (property.type == Type::CountedItems) {
            entry.number = element.children[other].integer(1, property.most);
        } else if (entry.name = element.children[other].text; entry.name.empty()) {
            element.fail("a key needs a name");
        }
    }
    std::ranges::sort(entries, std::less());
    entries.erase(std::unique(entries.begin(), entries.end()), entries.end());
    return entries;
}

void MappedHolder::write(DataNode& node, const Property& property, std::span<const Entry> entries,
                         const Palette& palette, ItemWriter& writer) const {
    const std::optional<Role> role = roleFor(property);
    DataNode* field = role && node.kind == DataNode::Kind::Map ? profile.fieldToWrite(node, *role) : nullptr;
    if (!field) return;
    try {
        Palette scratch = palette;
        if (std::ranges::equal(read(node, property, scratch), entries)) return;
    } catch (const FormatError&) {
        // Such as a place that the container no longer has: it is rewritten.
        if (!property.listsItems()) throw;
    }
    const bool isOneValue = field->isScalar() && !looksPacked(*field) &&
                            field->kind != DataNode::Kind::Null && !field->text.empty();
    if (property.type == Type::Flag || property.type == Type::Count)
        return field->setInteger(entries.empty() ? 0 : entries.front().number);
    if (entries.empty() && (!property.isList() || property.type == Type::Name || isOneValue))
        return field->set(noneLike(*field, profile));
    if (property.type == Type::Color)
        return field->set(writer.valueOf(palette.name(colorOfValue(entries.front().number))));
    if (property.type == Type::Name) return field->set(nameLike(*field, entries.front().name));
    if (isOneValue) return field->setInteger(entries.front().at + profile.firstContainer);
    // Without a record to go by, the game's names for its parts are not known.
    if (property.listsItems() && field->children.empty()) return;
    DataNodes elements;
    for (const Entry& entry : entries) {
        if (property.type == Type::Containers) {
            elements.push_back(DataNode::number(entry.at + profile.firstContainer));
            continue;
        }
        DataNode& record = elements.emplace_back(field->children.front());
        const auto [place, other] = partsOfRecord(record);
        record.children[place].setInteger(profile.isTopFirst ? items - 1 - entry.at : entry.at);
        entry.name.empty() ? record.children[other].setInteger(entry.number)
                           : record.children[other].set(nameLike(record.children[other], entry.name));
    }
    profile.setElements(*field, std::move(elements));
}

}  // namespace sw
