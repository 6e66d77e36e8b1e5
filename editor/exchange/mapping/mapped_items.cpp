#include "exchange/mapping/mapped_items.h"

#include <QString>

#include "exchange/mapping/packed_numbers.h"
#include "json/format_error.h"
#include "theme/oklab.h"

namespace sw {

NamedStack NamedStack::of(const Stack& stack, const Palette& palette, std::uint32_t hidden) {
    NamedStack named{.places = static_cast<int>(stack.size())};
    for (const ColorId color : stack) {
        named.names.push_back(color == kNoColor ? kUnknownItem : palette.name(color));
        named.faceDown.push_back((hidden & 1) != 0);
        hidden >>= 1;
    }
    return named;
}

Stack NamedStack::stackIn(Palette& palette, const DataNode& place) const {
    if (names.size() > kMaxStackTiles)
        place.fail("more pieces than the limit of " + std::to_string(kMaxStackTiles));
    Stack stack;
    for (const std::string& name : names) {
        if (name.empty()) place.fail("expected a color");
        const std::optional<ColorId> color = name == kUnknownItem ? kNoColor : palette.intern(name);
        if (!color) place.fail("more colors than the limit of " + std::to_string(kMaxColors));
        stack.push_back(*color);
    }
    return stack;
}

const DataNode* itemsIn(const Profile& profile, const DataNode& holder) {
    if (holder.kind != DataNode::Kind::Map) return &holder;
    if (const DataNode* list =
            holder.at(kBareItems) ? holder.at(kBareItems) : profile.find(holder, Role::Items))
        return list;
    // A queue lists the very stacks that a cell has under a key.
    const std::string path = profile.has(Role::Items) ? profile.paths.at(Role::Items) : "";
    return profile.has(Role::Queue) ? holder.at(path.substr(path.find('.') + 1)) : nullptr;
}

const DataNode& colorFieldOf(const Profile& profile, const DataNode& item) {
    return item.kind == DataNode::Kind::Map && !item.isReference() && profile.has(Role::Color)
               ? profile.require(item, Role::Color)
               : item;
}

std::string keyOfValue(const DataNode& value) {
    if (value.kind == DataNode::Kind::Bare && value.asInteger()) return std::to_string(*value.asInteger());
    if (value.isScalar())
        return value.text.starts_with('#') && parseHex(value.text)
                   ? hexOf(*parseHex(value.text))
                   : QByteArray::fromStdString(value.text).trimmed().toStdString();
    if (value.isReference())
        return value.isBlank()
                   ? ""
                   : (value.at("guid") ? value.at("guid")->text : "") + ":" + value.children[0].text;
    if (const DataNode* bits = value.at("rgba")) {
        const Rgb backward = Rgb::of(QByteArray::fromStdString(bits->text).toUInt());
        return hexOf({backward.blue, backward.green, backward.red});
    }
    const bool isInBytes =
        std::ranges::any_of(value.children, [](const DataNode& channel) { return channel.asInteger() > 1; });
    const auto share = [&](const char* name) {
        if (!value.at(name))
            value.fail(
                "expected a number, a name or a color; for items that are objects, say which field has the "
                "color");
        return value.at(name)->asNumber().value_or(0) / (isInBytes ? 255 : 1);
    };
    return hexOf(fromShares(share("r"), share("g"), share("b")));
}

std::string keyOfColor(const Profile& profile, const DataNode& level, const DataNode& value) {
    std::string key = keyOfValue(value);
    const DataNode* palette = profile.find(level, Role::Palette);
    if (!palette || !value.asInteger() || isPadding(profile, key)) return key;
    const DataNodes colors = profile.elementsOf(*palette);
    const int index = *value.asInteger() - firstColorOf(profile);
    if (index < 0 || index >= std::ssize(colors)) value.fail("the level's palette has no color " + key);
    return keyOfValue(colors[index]);
}

std::string nameOfKey(const Profile& profile, const std::string& key) {
    const auto name = profile.colors.find(key);
    return name == profile.colors.end() || name->second.empty() ? key : name->second;
}

bool isPadding(const Profile& profile, const std::string& key) {
    return key.empty() ||
           (profile.empty && QString::fromStdString(key).compare(QString::fromStdString(*profile.empty),
                                                                 Qt::CaseInsensitive) == 0);
}

int firstColorOf(const Profile& profile) {
    return profile.empty == "0";
}

NamedStack readNamedStack(const Profile& profile, const DataNode& level, const DataNode* list) {
    DataNodes items = list ? profile.elementsOf(*list) : DataNodes();
    if (profile.isTopFirst) std::ranges::reverse(items);
    NamedStack named;
    bool hasGap = false;
    for (const DataNode& item : items) {
        const std::string key = keyOfColor(profile, level, colorFieldOf(profile, item));
        const int length = profile.count(item, Role::RunLength, kMaxStackTiles, 1);
        named.places += length;
        if (isPadding(profile, key)) {
            hasGap = !named.names.empty();
            continue;
        }
        if (hasGap)
            list->fail("an empty place lies between two items; is " + profile.empty.value_or("null") +
                       " a color in this game?");
        if (named.names.size() > kMaxStackTiles) break;
        named.names.insert(named.names.end(), length, nameOfKey(profile, key));
        named.faceDown.resize(named.names.size(),
                              key == kUnknownItem || profile.count(item, Role::FaceDown, 1) > 0);
    }
    return named;
}

bool usesMechanic(const Profile& profile, const DataNode& from, const std::string& path) {
    const DataNode* value = from.at(path);
    if (!value || (profile.unusedAt.contains(path) && profile.unusedAt.at(path) == value->text)) return false;
    if (!value->isBlank()) return true;
    // A list of one 0 names the first container or place. Flags that are all off come in longer lists.
    const std::size_t digits = profile.widths.contains(value->key) ? 2 * profile.widths.at(value->key) : 8;
    return value->kind == DataNode::Kind::List ? value->children.size() == 1 && value->children[0].text == "0"
                                               : looksPacked(*value) && value->text.size() == digits;
}

void noteUnsupported(const Profile& profile, const DataNode& from, LevelInfo& info, ExtraKeys& extra) {
    const DataNode* items = itemsIn(profile, from);
    for (const std::string& path : profile.unsupported) {
        const auto uses = [&](const DataNode& each) { return usesMechanic(profile, each, path); };
        if (!uses(from) && !(items && std::ranges::any_of(items->children, uses))) continue;
        addUnsupported(info, path);
        // As text, since a YAML value need not be JSON.
        extra["game:" + path] = DataNode::quoted((uses(from) ? from.at(path) : items)->contents()).contents();
    }
}

void addUnsupported(LevelInfo& info, const std::string& name) {
    if (std::ranges::count(info.unsupported, name) == 0) info.unsupported.push_back(name);
}

DataNodes tierNodesOf(const Profile& profile, const DataNode& fields) {
    const DataNode* tiers = profile.find(fields, Role::Tiers);
    if (!tiers)
        return profile.constants.contains(Role::TierColors) ? DataNodes{DataNode::map()} : DataNodes();
    return tiers->kind == DataNode::Kind::Map && !tiers->isReference() ? DataNodes{*tiers}
           : tiers->kind == DataNode::Kind::List                       ? tiers->children
                                                                       : DataNodes();
}

}  // namespace sw
