#include "mapping/profile_guess.h"

#include <set>

#include <QRegularExpression>
#include <QSet>

#include "format/format_error.h"
#include "mapping/hex/mapped_hex.h"
#include "mapping/mapped_items.h"

namespace sw {

namespace {

using Kind = DataNode::Kind;
using Shape = RoleInfo::Shape;

constexpr const char* kItemNames =
    ".*(item|ball|bird|colou?r|liquid|water|layer|content|tile|stack|piece|hex|slot).*";
constexpr const char* kNoContainers = ".*(solution|moves|steps|hint|palette|reward|position).*";
constexpr const char* kMechanics =
    ".*(bomb|frozen|ice|chain|curtain|mystery|hidden|lock(?!ed(level|by))|obstacle|portal|rope|stone|cage|"
    "sleep|egg)(?<!price|unlock|block|choice|dice).*";

/// Whether the path's last key, in lower case and without underscores, matches.
bool isNamed(const QString& path, const char* pattern) {
    static thread_local std::map<const char*, QRegularExpression> compiled;
    const auto entry = compiled.try_emplace(pattern, QRegularExpression::anchoredPattern(pattern)).first;
    return path.section('.', -1).toLower().remove('_').contains(entry->second);
}

void forEachPath(const DataNode& from, const QString& prefix,
                 const std::function<void(const QString&, const DataNode&)>& visit) {
    for (const DataNode& member :
         from.kind == Kind::Map ? std::span(from.children) : std::span<const DataNode>()) {
        if (member.key.starts_with("m_") || member.key.find('.') != std::string::npos) continue;
        visit(prefix + QString::fromStdString(member.key), member);
        forEachPath(member, prefix + QString::fromStdString(member.key) + ".", visit);
    }
}

bool isPackedList(const DataNode& field) {
    return field.kind == Kind::Bare && field.spelling.indent >= 0 && looksPacked(field.text);
}

bool isItemList(const DataNode& field) {
    const auto isItem = [](const DataNode& item) {
        return item.kind != Kind::List && std::ranges::none_of(item.children, [](const DataNode& part) {
                   return part.kind == Kind::List || isPackedList(part);
               });
    };
    return isPackedList(field) || (field.kind == Kind::List && std::ranges::all_of(field.children, isItem));
}

bool isHolderList(const DataNode& field) {
    const auto holdsItems = [](const DataNode& holder) {
        return holder.kind == Kind::Map ? std::ranges::any_of(holder.children, isItemList)
                                        : holder.kind == Kind::List && isItemList(holder);
    };
    return field.kind == Kind::List && std::ranges::any_of(field.children, holdsItems);
}

/// In the order in which they first come.
QStringList pathsWhere(const DataNodes& fields, const std::function<bool(const DataNode&)>& holds) {
    QStringList paths;
    QSet<QString> found;
    const auto consider = [&](const QString& path, const DataNode& field) {
        if (!found.contains(path) && holds(field)) found << paths.emplace_back(path);
    };
    for (const DataNode* from : fields) {
        if (!from->isScalar()) consider(".", *from);
        forEachPath(*from, {}, consider);
    }
    return paths;
}

/// The first that is named so, or else the first.
QString preferring(const QStringList& paths, const char* pattern) {
    const auto named =
        std::ranges::find_if(paths, [pattern](const QString& path) { return isNamed(path, pattern); });
    return named == paths.end() ? paths.value(0) : *named;
}

class Guesser {
public:
    Guesser(const DataNodes& roots, QStringList& notes) : roots_(roots), notes_(notes) {}

    std::optional<Profile> run() {
        const auto isLevelList = [](const DataNode& list) {
            const auto isLevel = [](const DataNode& level) {
                return !pathsWhere({&level}, isHolderList).empty();
            };
            const auto isNumbered = [](const DataNode& level) {
                return isNamed(QString::fromStdString(level.key), "(level|lvl|stage)?[ -]?\\d+");
            };
            return (list.kind == Kind::List || std::ranges::all_of(list.children, isNumbered)) &&
                   std::ranges::any_of(list.children, isLevel);
        };
        set(Role::Levels, preferring(pathsWhere(roots_, isLevelList), ".*levels.*"));
        if (!findCells() && !findContainers()) return std::nullopt;
        // On a board that starts empty, only the queue shows where tiles are.
        findByName(*std::ranges::find(roles(), Role::Queue, &RoleInfo::role));
        QStringList lists = pathsWhere(scope(Scope::Holder), isItemList);
        lists.removeIf([](const QString& path) { return path == "." || isNamed(path, "hidden.*"); });
        set(Role::Items, preferring(lists, kItemNames));
        for (const RoleInfo& info : roles()) findByName(info);
        if (const QStringList parts = pathsWhere(scope(Scope::Item), &DataNode::isScalar);
            !profile_.has(Role::Color) && !parts.contains("r") && !parts.contains("rgba"))
            set(Role::Color, parts.value(0));
        guessPadding();
        profile_.isHex ? guessCells() : guessContainers();
        findMechanics();
        return profile_;
    }

private:
    DataNodes scope(Scope which) const { return fieldsOfScope(profile_, roots_, which); }

    void set(Role role, const QString& path) {
        if (!path.isEmpty()) profile_.paths[role] = path.toStdString();
    }

    bool isMapped(const QString& path, Scope which) const {
        return std::ranges::any_of(roles(), [&](const RoleInfo& info) {
            return info.scope == which && profile_.has(info.role) &&
                   (path + ".").startsWith(QString::fromStdString(profile_.paths.at(info.role)) + ".");
        });
    }

    bool findCells() {
        const auto hasPlaces = [](const DataNode& list) {
            const QStringList keys = list.kind == Kind::List && !list.children.empty()
                                         ? pathsWhere({&list.children.front()}, &DataNode::isScalar)
                                         : QStringList();
            const auto has = [&](const char* pattern) {
                return std::ranges::any_of(keys, [&](const QString& key) { return isNamed(key, pattern); });
            };
            return has("q") || (isNamed(QString::fromStdString(list.key), ".*(cell|grid|hex|tile|board).*") &&
                                has("row(index)?|(grid|pos)?y") && has("col(umn)?(index)?|(grid|pos)?x"));
        };
        set(Role::Cells, pathsWhere(scope(Scope::Entry), hasPlaces).value(0));
        return profile_.isHex = profile_.has(Role::Cells);
    }

    bool findContainers() {
        QStringList lists = pathsWhere(scope(Scope::Entry), isHolderList);
        lists.removeIf([](const QString& path) { return isNamed(path, kNoContainers); });
        constexpr const char* kRows = ".*(row|top|bottom|upper|lower|left|right|first|second|\\d).*";
        if (lists.size() > 1 && isNamed(lists[0], kRows) && isNamed(lists[1], kRows))
            set(Role::MoreContainers, lists[1]);
        set(Role::Containers,
            profile_.has(Role::MoreContainers)
                ? lists[0]
                : preferring(lists, ".*(tube|bottle|branch|container|flask|vial|stack|bolt).*"));
        for (const QString& path : lists) {
            if (!isMapped(path, Scope::Entry))
                notes_ << "Left out the list “" + path + "”, which could be containers too.";
        }
        return !lists.empty();
    }

    void findByName(const RoleInfo& info) {
        if (!info.suits(profile_.isHex) || *info.usualNames == 0 || profile_.has(info.role)) return;
        for (const QString& path : pathsFor(info, scope(info.scope))) {
            if (isNamed(path, info.usualNames) && !isMapped(path, info.scope)) return set(info.role, path);
        }
    }

    /// Each holder's values as they are stored, with no palette between.
    std::vector<QStringList> storedLists() {
        Profile plain = profile_;
        plain.paths.erase(Role::Palette);
        std::vector<QStringList> lists;
        for (const DataNode* holder : scope(Scope::Holder)) {
            const DataNode* items = itemsIn(plain, *holder);
            profile_.isPacked |= items && isPackedList(*items);
            try {
                QStringList values;
                for (const DataNode& item : items ? elementsOf(*items) : std::vector<DataNode>())
                    values << QString::fromStdString(keyOfItem(plain, *holder, item));
                lists.push_back(values);
            } catch (const FormatError&) {
                // It is reported when its level is read.
                continue;
            }
        }
        return lists;
    }

    void guessPadding() {
        static const QRegularExpression noItem("^(-1|empty|none|null|-|_|\\.)$",
                                               QRegularExpression::CaseInsensitiveOption);
        const std::vector<QStringList> lists = storedLists();
        QString empty;
        for (const QStringList& list : lists) empty = list.filter(noItem).value(0, empty);
        const QString candidate = empty.isEmpty() ? "0" : empty;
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
                          alone + leading + trailing > 0;
        if (empty.isEmpty() && alone + leading + trailing + inside > 0)
            notes_ << (pads ? "Assumed that 0 is an empty place, since it only pads lists."
                            : "Assumed that 0 is a color, since it does not only pad lists.");
        if (!empty.isEmpty() || pads) profile_.empty = candidate.toStdString();
        profile_.isPadded = profile_.empty && !hasEmptyLists;
        profile_.isTopFirst = profile_.empty && leading > trailing;
        if (profile_.empty && leading + trailing > 0) {
            notes_ << QString("Lists run %1 first, as their padding shows.")
                          .arg(profile_.isTopFirst ? "top" : "bottom");
        } else {
            profile_.isOrderAssumed = true;
        }
    }

    void guessContainers() {
        static const QRegularExpression step(R"(^(\D*)\d+(\D+)\d+(\W*?[,;| ]\s*)?)");
        for (const DataNode* level : scope(Scope::Entry)) {
            const DataNode* solution = profile_.find(*level, Role::Solution);
            if (const auto match = step.match(solution ? QString::fromStdString(solution->text) : "");
                match.hasCaptured(3)) {
                profile_.solutionStep =
                    (match.captured(1) + "{from}" + match.captured(2) + "{to}").toStdString();
                profile_.solutionSeparator = match.captured(3).toStdString();
            }
        }
        const auto isEmpty = [this](const QStringList& list) {
            return list.count(QString::fromStdString(profile_.empty.value_or(""))) == list.size();
        };
        const std::vector<QStringList> lists = storedLists();
        const auto countsOnlyTheListed = [this](const DataNode* level) {
            const DataNode* count = profile_.find(*level, Role::ContainerCount);
            const DataNode* list = profile_.find(*level, Role::Containers);
            return count && list && count->asInteger() == std::ssize(list->children);
        };
        const bool haveRoom =
            std::ranges::adjacent_find(lists, std::not_equal_to(), &QStringList::size) != lists.end();
        if (haveRoom && std::ranges::any_of(scope(Scope::Entry), countsOnlyTheListed)) return;
        if ((profile_.has(Role::EmptyCount) || profile_.has(Role::ContainerCount)) &&
            std::ranges::none_of(lists, isEmpty)) {
            profile_.listsEmpty = false;
            notes_ << "No empty container is listed, so they are added by the level's count.";
        }
    }

    void guessCells() {
        const auto named = [this](Role role, const char* pattern) {
            return profile_.has(role) && isNamed(QString::fromStdString(profile_.paths.at(role)), pattern);
        };
        if (named(Role::Column, "q")) profile_.offset = Offset::Axial;
        if (profile_.offset != Offset::Axial)
            notes_ << "Assumed pointy-top cells with every odd row pushed right (odd-r). Check the board's "
                      "shape.";
        constexpr std::array<const char*, kCellStates.size()> kNames{
            "0|open|normal|empty|default|free|active|",
            "wood.*|crate|box|block",
            "ice.*|frozen",
            "lock.*",
            "ads?|ad[a-z]*|video|reward.*",
            "absent|disabled|hole|void|inactive|hidden"};
        for (const DataNode* cell : scope(Scope::Holder)) {
            const DataNode* state = profile_.find(*cell, Role::State);
            if (!state) continue;
            const auto* name = std::ranges::find_if(kNames, [&](const char* pattern) {
                return isNamed(QString::fromStdString(state->text), pattern);
            });
            profile_.states[state->text] = name == kNames.end()
                                               ? state->key + " " + state->text
                                               : std::string(kCellStates.at(name - kNames.begin()));
        }
    }

    void findMechanics() {
        for (const Scope which : {Scope::Entry, Scope::Holder, Scope::Item}) {
            const DataNodes fields = scope(which);
            for (const QString& path : pathsWhere(fields, [](const DataNode& field) {
                     return field.kind != Kind::Map && !field.isBlank();
                 })) {
                // A level has many fields that are no mechanics, such as rewards; a container has few.
                const bool isMechanic =
                    which == Scope::Entry
                        ? isNamed(path, kMechanics) && !isNamed(path, ".*(boost|reward|unlock).*")
                        : !isNamed(path,
                                   ".*(id|index|name|pos|position|offset|rotation|scale|prefab|count|side|"
                                   "row|version)|[xyzwrgba]|rgba|guid|type|isreserved");
                if (isMechanic && path != "." && !isMapped(path, which))
                    profile_.unsupported.push_back(path.toStdString());
            }
        }
    }

    const DataNodes& roots_;
    QStringList& notes_;
    Profile profile_;
};

}  // namespace

DataNodes fieldsOfScope(const Profile& profile, const DataNodes& roots, Scope scope) {
    if (scope == Scope::File || (scope == Scope::Entry && !profile.has(Role::Levels))) return roots;
    DataNodes found;
    for (const DataNode* outer : fieldsOfScope(profile, roots,
                                               scope == Scope::Entry  ? Scope::File
                                               : scope == Scope::Item ? Scope::Holder
                                                                      : Scope::Entry)) {
        const auto add = [&](const DataNode* list) {
            for (const DataNode& element : list && (list->kind == Kind::List || scope == Scope::Entry)
                                               ? std::span(list->children)
                                               : std::span<const DataNode>())
                found.push_back(&element);
        };
        if (scope == Scope::Item) add(itemsIn(profile, *outer));
        for (const auto& [role, leadsTo] : {std::pair(Role::Levels, Scope::Entry),
                                            {Role::Containers, Scope::Holder},
                                            {Role::MoreContainers, Scope::Holder},
                                            {Role::Cells, Scope::Holder},
                                            {Role::Queue, Scope::Holder},
                                            {Role::Tiers, Scope::Tier}}) {
            if (leadsTo == scope) add(profile.find(*outer, role));
        }
    }
    return found;
}

QStringList pathsFor(const RoleInfo& info, const DataNodes& fields) {
    return pathsWhere(fields, [&](const DataNode& field) {
        switch (info.shape) {
            case Shape::Number: return field.asInteger() && !isPackedList(field);
            case Shape::Scalar: return field.isScalar();
            case Shape::List: return field.kind == Kind::List || isPackedList(field);
            case Shape::Any: break;
        }
        return !field.key.empty();
    });
}

std::optional<Profile> guessProfile(const DataNodes& roots, QStringList& notes) {
    return Guesser(roots, notes).run();
}

}  // namespace sw
