#include "exchange/mapping/item_writer.h"

#include <QString>

#include "exchange/mapping/game_file.h"
#include "theme/oklab.h"

namespace sw {

namespace {

using Kind = DataNode::Kind;

bool isCode(const std::string& key) {
    return DataNode::bare(key).asInteger() || key.starts_with('#') || key.find(':') != std::string::npos;
}

DataNode channelsLike(DataNode model, Rgb color) {
    if (DataNode* bits = model.at("rgba"))
        bits->set(DataNode::number(0xFF000000LL | color.blue << 16 | color.green << 8 | color.red));
    const bool isInBytes =
        std::ranges::any_of(model.children, [](const DataNode& channel) { return channel.asInteger() > 1; });
    for (const auto& [key, value] : {std::pair("r", color.red), {"g", color.green}, {"b", color.blue}}) {
        if (DataNode* channel = model.at(key))
            channel->set(
                DataNode::bare(QString::number(value / (isInBytes ? 1.0 : 255), 'g', 8).toStdString()));
    }
    return model;
}

/// A key that the game has nowhere yet, in the form that `model` has.
DataNode valueLike(DataNode model, const std::string& key) {
    const QString text = QString::fromStdString(key);
    const QString like = QString::fromStdString(model.text);
    if (model.isReference()) {
        model.children[0].text = key.empty() ? "0" : text.section(':', 1).toStdString();
        if (DataNode* guid = model.at("guid")) guid->text = text.section(':', 0, 0).toStdString();
        if (key.empty()) model.children.resize(1);
        return model;
    }
    if (model.kind == Kind::Map && parseHex(key)) return channelsLike(model, *parseHex(key));
    if (const std::optional<int> number = DataNode::bare(key).asInteger();
        number && (model.kind != Kind::Text || model.asInteger())) {
        if (!model.asInteger()) return DataNode::bare(key);
        model.setInteger(*number);
        return model;
    }
    if (key.empty()) return {};
    const bool isInCapitals = like != like.toLower() && like == like.toUpper();
    const bool startsWithOne = !like.isEmpty() && like[0].isUpper();
    return DataNode::quoted((isInCapitals    ? text.toUpper()
                             : startsWithOne ? text[0].toUpper() + text.mid(1)
                                             : text)
                                .toStdString());
}

}  // namespace

void Examples::learnColor(const DataNode& value) {
    const std::string key = keyOfValue(value);
    colors.try_emplace(key, value).first->second.spelling.trail.clear();
    if (!color && !key.empty()) color = colors.at(key);
}

void Examples::learnHolder(const Profile& profile, const DataNode& holder, bool isPlain) {
    const auto usesNothing = [&](const DataNode& node) {
        return std::ranges::none_of(
            profile.unsupported, [&](const std::string& path) { return usesMechanic(profile, node, path); });
    };
    const DataNode* list = itemsIn(profile, holder);
    bool isEmpty = true;
    for (const DataNode& each : list ? profile.elementsOf(*list) : DataNodes()) {
        const DataNode& value = colorFieldOf(profile, each);
        if (isPadding(profile, keyOfValue(value))) {
            colors.try_emplace(profile.empty.value_or(""), value).first->second.spelling.trail.clear();
            continue;
        }
        learnColor(value);
        isEmpty = false;
        if (!item && usesNothing(each)) item = each;
    }
    std::optional<DataNode>& model = isEmpty ? emptyHolder : fullHolder;
    if (!model && isPlain && usesNothing(holder)) model = holder;
}

void Examples::add(const Examples& others) {
    colors.insert(others.colors.begin(), others.colors.end());
    for (const auto part : {&Examples::color, &Examples::item, &Examples::fullHolder, &Examples::emptyHolder,
                            &Examples::goal, &Examples::step}) {
        if (!(this->*part)) this->*part = others.*part;
    }
}

DataNode ItemWriter::spelled(const std::string& key) const {
    return examples_.colors.contains(key) ? examples_.colors.at(key)
                                          : valueLike(examples_.color.value_or(DataNode()), key);
}

DataNode ItemWriter::valueOf(const std::string& name) {
    // Several spellings may have one name; one that the game uses comes first.
    std::optional<std::string> named;
    for (const auto& [key, each] : profile_.colors) {
        if (each == name &&
            (!named || (examples_.colors.contains(key) && !examples_.colors.contains(*named))))
            named = key;
    }
    const bool storesCodes =
        profile_.isPacked || (!profile_.colors.empty() && isCode(profile_.colors.begin()->first));
    if (!named && (storesCodes ? !isCode(name) : profile_.separator == "" && name.size() > 1))
        throw CannotStore("the profile has no value for the color \"" + name + "\"");
    const std::string key = named.value_or(name);
    const DataNode* palette = profile_.find(level_, Role::Palette);
    if (!palette) return spelled(key);

    DataNodes colors = profile_.elementsOf(*palette);
    const auto index = std::ranges::find(colors, key, keyOfValue) - colors.begin();
    const bool isIndexed = !examples_.color || examples_.color->asInteger();
    if (DataNode* field = profile_.fieldToWrite(level_, Role::Palette);
        field && index == std::ssize(colors)) {
        colors.push_back(isIndexed ? valueLike(colors.empty() ? DataNode() : colors.front(), key)
                                   : spelled(key));
        profile_.setElements(*field, std::move(colors));
    }
    return spelled(isIndexed ? std::to_string(index + firstColorOf(profile_)) : key);
}

DataNode ItemWriter::itemOf(const DataNode* old, const DataNode& value, bool isFaceDown, int length) const {
    if (!profile_.has(Role::Color)) return value;
    // An item keeps what else the game says of its place.
    const bool wasObject = old && old->kind == Kind::Map;
    DataNode item = wasObject ? *old : examples_.item.value_or(DataNode());
    DataNode* color = profile_.fieldToWrite(item, Role::Color);
    if (!color || (value.kind == Kind::Null && !wasObject && examples_.colors.contains(""))) return value;
    color->set(value);
    profile_.setCount(item, Role::FaceDown, isFaceDown);
    profile_.setCount(item, Role::RunLength, length);
    return item;
}

bool ItemWriter::addOrDropList(DataNode& holder, bool isEmpty) const {
    const std::optional<DataNode>& model = isEmpty ? examples_.emptyHolder : examples_.fullHolder;
    const auto hasList = [&](const DataNode& node) {
        const DataNode* list = itemsIn(profile_, node);
        return list && (list->kind != Kind::Null || profile_.isPacked);
    };
    if (holder.kind != Kind::Map || !profile_.has(Role::Items) || hasList(holder) != isEmpty)
        return isEmpty && !hasList(holder);
    if (!model || hasList(*model) == isEmpty) return false;
    const std::string& path = profile_.paths.at(Role::Items);
    // The outermost key that the one without a list leaves out, or has as null.
    const DataNode& without = isEmpty ? *model : holder;
    std::string outer;
    for (std::size_t end = 0;
         outer != path && (outer.empty() || (without.at(outer) && without.at(outer)->kind == Kind::Map));) {
        end = path.find('.', end + 1);
        outer = path.substr(0, end);
    }
    const DataNode* wanted = model->at(outer);
    if (DataNode* own = holder.at(outer); own && wanted) {
        own->set(*wanted);
        own->spelling.tail = wanted->spelling.tail;
    } else if (wanted) {
        const std::size_t dot = outer.rfind('.');
        holder.at(dot == std::string::npos ? "." : outer.substr(0, dot))->children.push_back(*wanted);
    }
    return isEmpty && wanted;
}

void ItemWriter::writeItems(DataNode& holder, const NamedStack& named) {
    if (addOrDropList(holder, named.names.empty())) return;
    auto* list = const_cast<DataNode*>(itemsIn(profile_, holder));
    if (!list) throw CannotStore("the game's file has no list to put a stack into");
    DataNodes old = profile_.elementsOf(*list);
    if (profile_.isTopFirst) std::ranges::reverse(old);
    DataNodes items;
    const auto add = [&](const DataNode& value, bool isFaceDown, std::size_t length) {
        items.push_back(itemOf(items.size() < old.size() ? &old[items.size()] : nullptr, value, isFaceDown,
                               static_cast<int>(length)));
    };
    for (std::size_t place = 0, end = 1; place < named.names.size(); place = end++) {
        while (profile_.has(Role::RunLength) && end < named.names.size() &&
               named.names[end] == named.names[place] && named.faceDown[end] == named.faceDown[place])
            ++end;
        add(valueOf(named.names[place]), named.faceDown[place], end - place);
    }
    for (auto place = std::ssize(named.names); profile_.isPadded && profile_.empty && place < named.places;
         ++place)
        add(spelled(*profile_.empty), false, 1);
    if (profile_.isTopFirst) std::ranges::reverse(items);
    profile_.setElements(*list, std::move(items));
}

}  // namespace sw
