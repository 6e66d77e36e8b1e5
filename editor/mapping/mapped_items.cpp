#include "mapping/mapped_items.h"

#include <algorithm>

#include <QString>

#include "color/oklab.h"
#include "mapping/json_nodes.h"
#include "rules/limits.h"

namespace sw {

namespace {

constexpr std::array kChannels{"r", "g", "b"};

bool isInBytes(const DataNode& color) {
    return std::ranges::any_of(color.children,
                               [](const DataNode& channel) { return channel.asInteger() > 1; });
}

/// "#rrggbb" for a color, whether its channels run to 1 or to 255.
std::string keyOfValue(const DataNode& value) {
    if (value.kind == DataNode::Kind::Bare && value.asInteger()) return std::to_string(*value.asInteger());
    if (value.isScalar())
        return value.text.starts_with('#') && parseHex(value.text)
                   ? hexOf(*parseHex(value.text))
                   : QByteArray::fromStdString(value.text).trimmed().toStdString();
    if (const DataNode* bits = value.at("rgba")) {
        const Rgb backward = Rgb::of(QByteArray::fromStdString(bits->text).toUInt());
        return hexOf({backward.blue, backward.green, backward.red});
    }
    const auto share = [&](const char* name) {
        if (!value.at(name))
            value.fail(
                "expected a number, a name or a color; for items that are objects, say which field has the "
                "color");
        return QByteArray::fromStdString(value.at(name)->text).toDouble() / (isInBytes(value) ? 255 : 1);
    };
    return hexOf(fromShares(share("r"), share("g"), share("b")));
}

/// The key in the form that `model` has.
DataNode valueLike(DataNode model, const std::string& key) {
    const std::optional<Rgb> color = parseHex(key);
    if (model.kind != DataNode::Kind::Map || !color)
        return model.kind != DataNode::Kind::Text && DataNode::bare(key).asInteger() ? DataNode::bare(key)
                                                                                     : DataNode::quoted(key);
    if (DataNode* bits = model.at("rgba"))
        bits->set(DataNode::number(0xFF000000LL | color->blue << 16 | color->green << 8 | color->red));
    const double scale = isInBytes(model) ? 1 : 255;
    for (std::size_t index = 0; index < kChannels.size(); ++index) {
        if (DataNode* channel = model.at(kChannels.at(index)))
            channel->set(DataNode::bare(
                QString::number(std::array{color->red, color->green, color->blue}.at(index) / scale, 'g', 8)
                    .toStdString()));
    }
    return model;
}

bool isPadding(const Profile& profile, const std::string& key) {
    return key.empty() ||
           (profile.empty && QString::fromStdString(key).compare(QString::fromStdString(*profile.empty),
                                                                 Qt::CaseInsensitive) == 0);
}

/// Where 0 is no item, a palette's first color is 1.
int firstIndexOf(const Profile& profile) {
    return profile.empty == "0";
}

}  // namespace

Pile Pile::of(const Stack& stack, const Palette& palette, std::uint32_t hidden) {
    Pile pile{.places = static_cast<int>(stack.size())};
    for (const ColorId color : stack) {
        pile.names.push_back(color == kNoColor ? kUnknownItem : palette.name(color));
        pile.faceDown.push_back((hidden & 1) != 0);
        hidden >>= 1;
    }
    return pile;
}

Stack Pile::stackIn(Palette& palette, const DataNode& place) const {
    if (names.size() > kMaxStackTiles)
        place.fail("more pieces than the limit of " + std::to_string(kMaxStackTiles));
    Stack stack;
    for (const std::string& name : names) {
        const std::optional<ColorId> color = name == kUnknownItem ? kNoColor : palette.intern(name);
        if (!color) place.fail("more colors than the limit of " + std::to_string(kMaxColors));
        stack.push_back(*color);
    }
    return stack;
}

const DataNode* itemsIn(const Profile& profile, const DataNode& holder) {
    return holder.kind == DataNode::Kind::Map ? profile.find(holder, Role::Items) : &holder;
}

std::string keyOfItem(const Profile& profile, const DataNode& level, const DataNode& item) {
    const DataNode& value = item.kind == DataNode::Kind::Map && profile.has(Role::Color)
                                ? profile.require(item, Role::Color)
                                : item;
    std::string key = keyOfValue(value);
    const DataNode* palette = profile.find(level, Role::Palette);
    if (!palette || !value.asInteger() || isPadding(profile, key)) return key;
    const std::vector<DataNode> colors = elementsOf(*palette);
    const int index = *value.asInteger() - firstIndexOf(profile);
    if (index < 0 || index >= std::ssize(colors)) value.fail("the level's palette has no color " + key);
    return keyOfValue(colors[index]);
}

std::string nameOfKey(const Profile& profile, const std::string& key) {
    const auto name = profile.colors.find(key);
    return name == profile.colors.end() || name->second.empty() ? key : name->second;
}

Pile readPile(const Profile& profile, const DataNode& level, const DataNode* list) {
    std::vector<DataNode> items = list ? elementsOf(*list) : std::vector<DataNode>();
    if (profile.isTopFirst) std::ranges::reverse(items);
    Pile pile{.places = static_cast<int>(items.size())};
    bool hasGap = false;
    for (const DataNode& item : items) {
        const std::string key = keyOfItem(profile, level, item);
        if (isPadding(profile, key)) {
            hasGap = !pile.names.empty();
            continue;
        }
        if (hasGap)
            list->fail("an empty place lies between two items; is " + profile.empty.value_or("null") +
                       " a color in this game?");
        pile.names.push_back(nameOfKey(profile, key));
        pile.faceDown.push_back(key == kUnknownItem || profile.count(item, Role::FaceDown, 1) > 0);
    }
    return pile;
}

ItemWriter::ItemWriter(const Profile& profile, DataNode& level, const std::vector<DataNode>& holders)
    : profile_(profile), level_(level) {
    for (const DataNode& holder : holders) {
        const DataNode* items = itemsIn(profile, holder);
        if (items && !items->children.empty() && model_.kind == DataNode::Kind::Null)
            model_ = items->children.front();
    }
}

DataNode ItemWriter::valueOf(const std::string& name) {
    const auto named =
        std::ranges::find(profile_.colors, name, [](const auto& entry) { return entry.second; });
    const auto isCode = [](const std::string& key) {
        return DataNode::bare(key).asInteger() || key.starts_with('#');
    };
    const bool storesCodes =
        profile_.isPacked || (!profile_.colors.empty() && isCode(profile_.colors.begin()->first));
    if (named == profile_.colors.end() && storesCodes && !isCode(name))
        throw Unholdable("the profile has no value for the color \"" + name + "\"");
    const std::string key = named == profile_.colors.end() ? name : named->first;
    DataNode* palette = profile_.find(level_, Role::Palette);
    if (!palette)
        return valueLike(model_.kind == DataNode::Kind::Map && profile_.has(Role::Color)
                             ? profile_.require(model_, Role::Color)
                             : model_,
                         key);
    std::vector<DataNode> colors = elementsOf(*palette);
    const auto index = std::ranges::find(colors, key, keyOfValue) - colors.begin();
    if (index == std::ssize(colors)) {
        colors.push_back(valueLike(colors.empty() ? DataNode() : colors.front(), key));
        writeList(*palette, std::move(colors));
    }
    return DataNode::number(index + firstIndexOf(profile_));
}

DataNode ItemWriter::itemOf(const DataNode& value, bool isFaceDown) const {
    if (model_.kind != DataNode::Kind::Map || !profile_.has(Role::Color)) return value;
    DataNode item = model_;
    profile_.find(item, Role::Color)->set(value);
    profile_.setCount(item, Role::FaceDown, isFaceDown);
    return item;
}

void ItemWriter::writePile(DataNode* list, const Pile& pile) {
    if (!list && pile.names.empty()) return;
    if (!list) throw Unholdable("the game's file has no list to put a stack into");
    std::vector<DataNode> items;
    items.reserve(pile.places);
    for (std::size_t place = 0; place < pile.names.size(); ++place)
        items.push_back(itemOf(valueOf(pile.names[place]), pile.faceDown[place]));
    if (profile_.isPadded && profile_.empty && pile.places > std::ssize(items))
        items.resize(pile.places, itemOf(valueLike({}, *profile_.empty), false));
    if (profile_.isTopFirst) std::ranges::reverse(items);
    writeList(*list, std::move(items));
}

void ItemWriter::writeList(DataNode& list, std::vector<DataNode> elements) const {
    if (list.isScalar() && (profile_.isPacked || !list.text.empty()))
        return list.set({.kind = list.kind == DataNode::Kind::Text ? list.kind : DataNode::Kind::Bare,
                         .text = packed(elements)});
    // Unity writes only an empty list in brackets.
    if (list.children.empty()) list.spelling.isFlow = false;
    list.setChildren(std::move(elements));
}

void noteUnsupported(const Profile& profile, const DataNode& from, LevelInfo& info, ExtraKeys& extra) {
    const DataNode* items = itemsIn(profile, from);
    for (const std::string& path : profile.unsupported) {
        const auto uses = [&](const DataNode& each) { return each.at(path) && !each.at(path)->isBlank(); };
        if (!uses(from) && !(items && std::ranges::any_of(items->children, uses))) continue;
        if (std::ranges::count(info.unsupported, path) == 0) info.unsupported.push_back(path);
        // As text, since a YAML value need not be JSON.
        extra["game:" + path] = DataNode::quoted((uses(from) ? from.at(path) : items)->contents()).contents();
    }
}

}  // namespace sw
