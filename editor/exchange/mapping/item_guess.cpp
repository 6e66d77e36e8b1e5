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

/// Without a name to go by: the first field that neither is the same on all items nor tells them all apart.
void findColor(Guesser& game) {
    const Guesser::Paths parts = game.freePathsFor(Role::Color);
    if (std::ranges::count(parts, "r") + std::ranges::count(parts, "rgba") > 0 || parts.empty()) return;
    const auto repeats = [&](const std::string& path) {
        std::map<std::string, int> counts;
        for (const DataNode& item : game.nodes(Scope::Item))
            ++counts[item.at(path) ? item.at(path)->contents() : ""];
        return counts.size() > 1 && counts.size() <= kMaxColors &&
               std::ranges::count_if(
                   counts, [&](const auto& entry) { return entry.second > std::ssize(game.levels()); }) > 0;
    };
    game.findByName(Role::Color);
    const auto likely = std::ranges::find_if(parts, repeats);
    if (likely != parts.end() && !repeats(game.pathOf(Role::Color)) &&
        !mentions(game.pathOf(Role::Color), "colou?r"))
        game.set(Role::Color, *likely);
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
    // One list in fifty may be a slip, and must not decide how the rest are read.
    const auto slips = std::ssize(lists) / 50;
    // A 0 that is a color lies anywhere, and its game writes an empty container as an empty list.
    const bool hasEmptyLists = std::ranges::count_if(lists, &QStringList::isEmpty) > slips;
    const bool pads = inside + std::min(leading, trailing) <= slips && !hasEmptyLists &&
                      alone + leading + trailing > slips && !game.enumNames.contains("0");
    if (!empty && alone + leading + trailing + inside > 0 && !game.enumNames.contains("0"))
        game.notes << (pads ? "0 is an empty place, since it only pads lists."
                            : "0 is a color, since it does not only pad lists.");
    Profile& profile = game.profile;
    if (empty || pads) profile.empty = candidate.toStdString();
    profile.isPadded = profile.empty && !hasEmptyLists;
    constexpr int kClearMajority = 4;
    const bool isShown =
        profile.empty && std::max(leading, trailing) > kClearMajority * std::min(leading, trailing);
    profile.isTopFirst =
        isShown ? leading > trailing : isNamed(game.pathOf(Role::Items), ".*top(tobottom|down|first).*");
    if (!isShown) return;
    profile.open.erase(kOrderQuestion);
    game.notes
        << QString("Lists run %1 first, as their padding shows.").arg(profile.isTopFirst ? "top" : "bottom");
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

}  // namespace sw
