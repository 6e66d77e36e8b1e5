#include "exchange/mapping/item_guess.h"

#include "exchange/mapping/field_names.h"
#include "exchange/mapping/mapped_items.h"
#include "json/format_error.h"

namespace sw {

namespace {

constexpr const char* kItemNames =
    ".*(item|ball|bird|colou?r|liquid|water|layer|content|tile|stack|piece|hex|slot|nut|segment|pile).*";
constexpr const char* kNoItem = "-1|empty|none|null|blank|\\.|";

void findItems(Guesser& game) {
    Guesser::Paths lists = pathsWhere(game.nodes(Scope::Holder), isItemList);
    // On boards that all start empty, Unity's lists are blank.
    if (lists.empty()) {
        lists = pathsWhere(game.nodes(Scope::Holder), [](const DataNode& value) {
            return value.kind == DataNode::Kind::Null && value.spelling.indent >= 0 &&
                   isNamed(value.key, kItemNames);
        });
        game.profile.isPacked |= !lists.empty();
    }
    std::erase_if(lists, [](const std::string& path) {
        return path.starts_with(kBareItems) || path.ends_with("[]") ||
               mentions(path, "hidden|mystery|position|pos|neighbou?rs?|coords?");
    });
    // The queue may have the cells' lists without the key around them.
    std::ranges::stable_sort(lists, std::greater(), [&](const std::string& path) {
        return std::ranges::count(lists, path.substr(path.find('.') + 1)) > 0 &&
               path.find('.') != std::string::npos;
    });
    const std::string named = firstNamed(lists, kItemNames);
    game.set(Role::Items, named.empty() && !lists.empty() ? lists.front() : named);
    for (const DataNode& holder : game.nodes(Scope::Holder)) {
        const DataNode* items = itemsIn(game.profile, holder);
        game.profile.isPacked |= items && items->kind != DataNode::Kind::List && isList(*items);
    }
}

void findColor(Guesser& game) {
    const Guesser::Paths parts = game.freePathsFor(Role::Color);
    if (std::ranges::count(parts, "r") + std::ranges::count(parts, "rgba") > 0 || parts.empty()) return;
    game.findByName(Role::Color);
    if (!game.profile.has(Role::Color)) game.set(Role::Color, parts.front());
    game.findByName(Role::RunLength);
}

/// Each holder's values as they are stored, with no palette between.
std::vector<QStringList> storedLists(Guesser& game) {
    std::vector<QStringList> lists;
    for (const DataNode& holder : game.nodes(Scope::Holder)) {
        // A cell that is one value belongs to a mask, and has no stack.
        const DataNode* items =
            game.profile.allows(Role::Cells) && holder.isScalar() ? nullptr : itemsIn(game.profile, holder);
        try {
            QStringList values;
            for (const DataNode& item : items ? game.profile.elementsOf(*items) : DataNodes())
                values << QString::fromStdString(
                    keyOfValue(item.kind == DataNode::Kind::Null ? item : colorFieldOf(game.profile, item)));
            lists.push_back(values);
        } catch (const FormatError&) {
            // It is reported when its level is read.
            continue;
        }
    }
    return lists;
}

void findPadding(Guesser& game) {
    const std::vector<QStringList> lists = storedLists(game);
    std::optional<QString> empty;
    for (const QStringList& list : lists) {
        for (const QString& value : list) {
            const auto named = game.enumNames.find(value.toStdString());
            if (value == "-1" || value == "." ||
                (!value.contains('.') &&
                 isNamed(named == game.enumNames.end() ? value.toStdString() : named->second, kNoItem)))
                empty = value;
        }
    }
    const QString candidate = empty.value_or("0");
    int leading = 0;
    int trailing = 0;
    int inside = 0;
    int alone = 0;
    for (const QStringList& list : lists) {
        const qsizetype count = list.count(candidate);
        if (count == 0) continue;
        ++(count == list.size()                          ? alone
           : list.first(count).count(candidate) == count ? leading
           : list.last(count).count(candidate) == count  ? trailing
                                                         : inside);
    }
    // A 0 that is a color lies anywhere, and its game writes an empty container as an empty list.
    const bool hasEmptyLists = std::ranges::any_of(lists, &QStringList::isEmpty);
    const bool pads = inside == 0 && (leading == 0 || trailing == 0) && !hasEmptyLists &&
                      alone + leading + trailing > 0 && !game.enumNames.contains("0");
    if (!empty && alone + leading + trailing + inside > 0 && !game.enumNames.contains("0"))
        game.notes << (pads ? "Assumed that 0 is an empty place, since it only pads lists."
                            : "Assumed that 0 is a color, since it does not only pad lists.");
    Profile& profile = game.profile;
    if (empty || pads) profile.empty = candidate.toStdString();
    profile.isPadded = profile.empty && !hasEmptyLists;
    const std::string key = game.pathOf(Role::Items);
    const bool isShown = profile.empty && leading + trailing > 0;
    const bool isSaid = isNamed(key, ".*(bottom(totop|up|first)|top(tobottom|down|first)).*");
    profile.isTopFirst = isShown ? leading > trailing : isNamed(key, ".*top(tobottom|down|first).*");
    game.isOrderAssumed = !isShown && !isSaid;
    if (!game.isOrderAssumed)
        game.notes << QString("Lists run %1 first, as their %2 shows.")
                          .arg(profile.isTopFirst ? "top" : "bottom", isShown ? "padding" : "name");
}

/// A list of the colors in use is no palette that the items index.
void findPalette(Guesser& game) {
    const std::string path = game.pathNamed(Role::Palette);
    const bool holdsNumbers = std::ranges::any_of(game.levels(), [&](const DataNode& level) {
        const DataNode* list = path.empty() ? nullptr : level.at(path);
        return list && (list->isScalar() ? !list->text.empty()
                                         : !list->children.empty() && list->children[0].asInteger());
    });
    if (!holdsNumbers) return game.set(Role::Palette, path);
    Profile plain = game.profile;
    plain.paths.erase(Role::Palette);
    QStringList listed;
    for (const DataNode& level : game.levels()) {
        for (const DataNode& color :
             level.at(path) && isList(*level.at(path)) ? plain.elementsOf(*level.at(path)) : DataNodes())
            listed << QString::fromStdString(color.text);
    }
    for (const QStringList& list : storedLists(game)) {
        const auto isUnlisted = [&](const QString& value) {
            return !listed.contains(value) && !isPadding(plain, value.toStdString());
        };
        if (std::ranges::any_of(list, isUnlisted)) return game.set(Role::Palette, path);
    }
}

constexpr const char* kMechanicWords =
    "bombs?|frozen|freeze|iced?|chain(s|ed)?|curtains?|mystery|hidden|lock(s|ed)?|obstacles?|portals?|ropes?|"
    "stones?|cage[sd]?|sleep(ing)?|"
    "eggs?|pour|reversed?|gravity|fog|wild(card)?s?|rainbow|jokers?|cloth|block(ed|ers?)|clay|sealed|wood(en)"
    "?|crates?|grass|honey|conveyors?";
/// These make even a mechanic's name harmless, as in `iceSprite`.
constexpr const char* kLookWords =
    "skins?|sounds?|sfx|audio|clips?|voice|music|sprites?|icons?|images?|textures?|materials?|mesh|model|"
    "prefabs?|anim(ation)?s?|vfx|fx|effects?|"
    "particles?|style|theme|tint|text|message|comment|notes?|description|tutorial|rewards?|boost(er)?s?|"
    "price|coins?|gold|duration|delay|speed|"
    "angle|camera|background|unlock(s|ed)?|haptics?";
constexpr const char* kLayoutWords =
    "id|uid|guid|index|name|title|label|pos|position|offset|rotation|scale|count|side|row|col|column|version|"
    "[xyzw]|order|shape|left|right|flip(ped)?|facing|empty|neighbou?rs?";
constexpr const char* kNeutral = "-1|none|normal|default|standard|regular|classic|basic|plain|open|empty";

/// The value at which the field is off, if it is a mechanic at all; empty if that is a blank one.
std::optional<std::string> unusedValueOf(Guesser& game, Scope scope, const std::string& path) {
    std::map<std::string, int> counts;
    const DataNode* owner = nullptr;
    for (const DataNode& node : game.nodes(scope)) {
        const DataNode* value = node.at(path);
        if (value) owner = &node;
        ++counts[!value || value->isBlank() ? "" : value->isScalar() ? value->text : value->contents()];
    }
    std::string unused;
    bool namesAMechanic = mentions(plainKeyOf(path).toStdString(), kMechanicWords);
    for (const auto& [value, count] : counts) {
        const std::string meaning = game.meaningOf(*owner, path, value);
        if (value == "-1" || isNamed(meaning, kNeutral)) unused = value;
        // A key that may be missing opens something; one that is always there only identifies.
        namesAMechanic |= value == "-1" && scope != Scope::Entry && mentions(path, "keys?");
        namesAMechanic |=
            mentions(path, "type|kind|mode|state|rules?|mechanics?|variant|modifiers?|features?|special") &&
            mentions(meaning, kMechanicWords);
    }
    // A level has many fields that are no mechanics, such as whether it is open yet; a container has few.
    if (scope == Scope::Entry ? !namesAMechanic || isNamed(path, "(is)?(level)?(locked|hidden)")
                              : !namesAMechanic && (counts.size() < 2 || mentions(path, kLayoutWords)))
        return std::nullopt;
    if (unused.empty() && !namesAMechanic && !counts.contains(""))
        unused = std::ranges::max_element(counts, {}, [](const auto& entry) { return entry.second; })->first;
    return unused;
}

}  // namespace

void guessItems(Guesser& game) {
    findItems(game);
    findColor(game);
    auto field = game.profile.has(Role::Color) ? game.declarationOf(Scope::Item, game.pathOf(Role::Color))
                                               : game.declarationOf(Scope::Holder, game.pathOf(Role::Items));
    if (!field) field = game.declarationOf(Scope::Tier, game.pathOf(Role::TierColors));
    if (!field) field = game.declarationOf(Scope::Goal, game.pathOf(Role::GoalColor));
    if (field) game.enumNames = game.scripts().membersOf(field->type);
    findPadding(game);
    findPalette(game);
}

void guessMechanics(Guesser& game) {
    for (const Scope scope : {Scope::Entry, Scope::Holder, Scope::Item, Scope::Goal}) {
        const auto isValue = [](const DataNode& value) { return value.kind != DataNode::Kind::Map; };
        for (const std::string& path : pathsWhere(game.nodes(scope), isValue)) {
            const bool isChannel = scope == Scope::Item && !game.profile.has(Role::Color);
            if (isChannel || path == kBareItems || game.pathOf(Role::Items).ends_with("." + path) ||
                game.isMapped(path, scope) || mentions(path, kLookWords) ||
                std::ranges::count(game.profile.unsupported, path) > 0)
                continue;
            const std::optional<std::string> unused = unusedValueOf(game, scope, path);
            if (!unused) continue;
            if (!unused->empty()) game.profile.unusedAt[path] = *unused;
            if (std::ranges::any_of(game.nodes(scope), [&](const DataNode& node) {
                    return usesMechanic(game.profile, node, path);
                })) {
                game.profile.unsupported.push_back(path);
            } else {
                game.profile.unusedAt.erase(path);
            }
        }
    }
}

}  // namespace sw
