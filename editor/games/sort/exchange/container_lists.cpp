#include "games/sort/exchange/container_lists.h"

#include <set>

#include "exchange/mapping/counters.h"
#include "exchange/mapping/field_names.h"
#include "exchange/mapping/mapped_items.h"
#include "json/writer.h"

namespace sw::sort {

namespace {

using Kind = DataNode::Kind;

std::vector<std::string> parallelPathsOf(const Profile& profile) {
    std::vector<std::string> paths;
    for (const auto& [role, path] : profile.paths) {
        if (path.ends_with("[]")) paths.push_back(path);
    }
    return paths;
}

std::string_view listPathOf(std::string_view parallel) {
    return parallel.substr(0, parallel.size() - 2);
}

/// From a record for each item, which names its container.
DataNodes gather(const Profile& profile, const DataNode& list) {
    std::map<std::pair<int, int>, const DataNode*> records;
    for (const DataNode& record : list.children) {
        const int first = profile.firstContainer;
        const int container =
            profile.require(record, Role::InContainer).integer(first, first + kMaxContainers - 1) - first;
        const DataNode* place = profile.find(record, Role::InPlace);
        if (!records
                 .try_emplace(
                     {container, place ? place->integer(0, kMaxCapacity) : static_cast<int>(records.size())},
                     &record)
                 .second)
            record.fail("two items have this place");
    }
    DataNodes holders;
    for (const auto& [place, record] : records) {
        holders.resize(place.first + 1, {.kind = Kind::List, .line = record->line});
        if (profile.has(Role::InPlace) &&
            place.second != profile.firstPlace + std::ssize(holders.back().children))
            record->fail("the place before this item's is empty");
        holders.back().children.push_back(*record);
    }
    return holders;
}

/// A record that was copied for a new item gets an id that is free.
void renumber(DataNodes& records, const DataNodes& before) {
    for (const std::string& path : pathsWhere(
             before, [](const DataNode& value) { return value.asInteger() && isNamed(value.key, "u?id"); })) {
        const auto idOf = [&](const DataNode& record) {
            return record.at(path) ? record.at(path)->asInteger().value_or(0) : 0;
        };
        std::set<int> taken;
        for (const DataNode& record : before) taken.insert(idOf(record));
        if (taken.size() < before.size()) continue;
        int next = *taken.begin();
        taken.clear();
        std::vector<DataNode*> copies;
        for (DataNode& record : records) {
            if (!taken.insert(idOf(record)).second && record.at(path)) copies.push_back(record.at(path));
        }
        for (DataNode* id : copies) {
            while (!taken.insert(next).second) ++next;
            id->setInteger(next);
        }
    }
}

DataNodes scatter(const Profile& profile, DataNodes holders, const DataNodes& before) {
    DataNodes records;
    for (int container = 0; container < std::ssize(holders); ++container) {
        for (int place = profile.firstPlace; DataNode& record : holders[container].children) {
            profile.setCount(record, Role::InContainer, container + profile.firstContainer);
            profile.setCount(record, Role::InPlace, place++);
            records.push_back(std::move(record));
        }
    }
    // Those that stay keep their order in the file.
    const auto placeOf = [&](const DataNode& record) {
        return std::pair(profile.count(record, Role::InContainer, kMaxCount),
                         profile.count(record, Role::InPlace, kMaxCount));
    };
    if (profile.has(Role::InPlace))
        std::ranges::stable_sort(records, {}, [&](const DataNode& record) {
            return std::ranges::find(before, placeOf(record), placeOf);
        });
    if (!before.empty()) renumber(records, before);
    return records;
}

/// As many as most colors have items. Padding is the value that has another count.
int capacityByColors(const DataNodes& items) {
    std::map<std::string, int> counts;
    for (const DataNode& item : items) ++counts[item.contents()];
    std::map<int, int> colors;
    for (const auto& [color, count] : counts)
        colors[count] += DataNode::bare(color).isBlank() || color == "-1" ? 1 : 2;
    const auto usual = std::ranges::max_element(colors, {}, [](const auto& entry) { return entry.second; });
    return usual == colors.end() || usual->first > kMaxCapacity ? 0 : usual->first;
}

DataNodes split(const Profile& profile, const DataNode& text) {
    DataNodes holders;
    for (const QString& part :
         QString::fromStdString(text.text).split(QString::fromStdString(profile.containerSeparator)))
        holders.emplace_back(DataNode::quoted(part.trimmed().toStdString())).line = text.line;
    return holders;
}

/// The members that are containers, by their numbers.
template <class Node>
std::vector<Node*> numberedIn(const Profile& profile, Node& object) {
    std::multimap<int, Node*> byNumber;
    for (Node& member : object.children) {
        if (const std::optional<int> number = numberInKey(profile.containerKeys, member.key))
            byNumber.emplace(*number, &member);
    }
    std::vector<Node*> members;
    members.reserve(byNumber.size());
    for (const auto& [number, member] : byNumber) members.push_back(member);
    return members;
}

void storeUnderKeys(const Profile& profile, DataNode& object, const DataNodes& holders) {
    const std::vector<DataNode*> members = numberedIn(profile, object);
    QStringList keys;
    for (const DataNode* member : members) keys << QString::fromStdString(member->key);
    const DataNode last = *members.back();
    const auto end = members.back() - object.children.data() + 1;
    DataNodes added;
    for (std::size_t index = 0; const QString& key : continued(keys, holders.size())) {
        DataNode& member = index < members.size() ? *members[index] : added.emplace_back(last);
        member.set(holders[index++]);
        if (member.key == key.toStdString()) continue;
        // JSON has a member's key in what leads it, and YAML in its source.
        member.spelling.lead = QString::fromStdString(member.spelling.lead)
                                   .replace(QString::fromStdString(json::quote(member.key)),
                                            QString::fromStdString(json::quote(key.toStdString())))
                                   .toStdString();
        member.spelling.contents.clear();
        member.key = key.toStdString();
    }
    object.children.insert(object.children.begin() + end, added.begin(), added.end());
    const QStringList dropped = keys.mid(std::ssize(holders));
    std::erase_if(object.children, [&](const DataNode& member) {
        return dropped.contains(QString::fromStdString(member.key));
    });
}

DataNodes cut(const Profile& profile, const DataNode& level, const DataNode& list) {
    const DataNodes items = profile.elementsOf(list);
    const int capacity = profile.count(
        level, Role::LevelCapacity, kMaxCapacity,
        profile.capacity == 0 && profile.countsGiveCapacity ? capacityByColors(items) : profile.capacity);
    if (capacity == 0 || items.size() % capacity != 0)
        list.fail(std::to_string(items.size()) + " items do not fill containers of " +
                  std::to_string(capacity));
    DataNodes holders(items.size() / capacity, {.kind = Kind::List, .line = list.line});
    for (std::size_t index = 0; index < items.size(); ++index)
        holders[index / capacity].children.push_back(items[index]);
    return holders;
}

DataNodes holdersInRow(const Profile& profile, const DataNode& level, const DataNode& list) {
    if (profile.isOneList) return cut(profile, level, list);
    if (!profile.containerSeparator.empty() && list.isScalar()) return split(profile, list);
    if (!profile.containerKeys.empty()) {
        DataNodes holders;
        for (const DataNode* member : numberedIn(profile, list)) holders.push_back(*member);
        return holders;
    }
    if (list.kind != Kind::List) list.fail("expected a list of containers; was the file cut off?");
    return profile.has(Role::InContainer) ? gather(profile, list) : list.children;
}

}  // namespace

Holders holdersOf(const Profile& profile, const DataNode& level) {
    Holders holders;
    for (const Role row : {Role::Containers, Role::MoreContainers}) {
        if (!profile.has(row)) continue;
        const DataNode& list = profile.require(level, row);
        const DataNodes more = holdersInRow(profile, level, list);
        if (holders.all.size() + more.size() > kMaxContainers)
            list.fail("more containers than the limit of " + std::to_string(kMaxContainers));
        holders.all.insert(holders.all.end(), more.begin(), more.end());
        if (row == Role::Containers) holders.firstRow = more.size();
    }
    for (const std::string& path : parallelPathsOf(profile)) {
        const DataNode* list = level.at(listPathOf(path));
        const DataNodes values = list ? profile.elementsOf(*list) : DataNodes();
        if (!values.empty() && values.size() != holders.all.size())
            list->fail("it has " + std::to_string(values.size()) + " entries for " +
                       std::to_string(holders.all.size()) + " containers");
        for (std::size_t index = 0; index < values.size(); ++index) {
            DataNode& holder = holders.all[index];
            if (holder.kind != Kind::Map)
                holder = DataNode{.kind = Kind::Map, .line = holder.line}.add(kBareItems, holder);
            holder.add(path, values[index]);
        }
    }
    return holders;
}

void storeHolders(const Profile& profile, DataNode& level, Holders holders) {
    const auto take = [](DataNode& holder, const std::string& key) {
        DataNode value = *holder.at(key);
        std::erase_if(holder.children, [&](const DataNode& member) { return member.key == key; });
        value.key.clear();
        return value;
    };
    for (const std::string& path : parallelPathsOf(profile)) {
        DataNodes values;
        for (DataNode& holder : holders.all) {
            if (holder.at(path)) values.push_back(take(holder, path));
        }
        if (!values.empty()) profile.setElements(*level.at(listPathOf(path)), std::move(values));
    }
    for (DataNode& holder : holders.all) {
        if (holder.at(kBareItems)) holder = take(holder, kBareItems);
    }
    if (DataNode* more = profile.fieldToWrite(level, Role::MoreContainers)) {
        profile.setElements(
            *more, {holders.all.begin() + static_cast<std::ptrdiff_t>(holders.firstRow), holders.all.end()});
        holders.all.resize(holders.firstRow);
    }
    DataNode& list = *profile.fieldToWrite(level, Role::Containers);
    if (!profile.containerKeys.empty()) return storeUnderKeys(profile, list, holders.all);
    if (!profile.containerSeparator.empty()) {
        QStringList parts;
        for (const DataNode& holder : holders.all) parts << QString::fromStdString(holder.text);
        list.text = parts.join(QString::fromStdString(profile.containerSeparator)).toStdString();
        return;
    }
    if (profile.has(Role::InContainer) || profile.isOneList)
        holders.all =
            scatter(profile, std::move(holders.all), profile.isOneList ? DataNodes() : list.children);
    profile.setElements(list, std::move(holders.all));
}

}  // namespace sw::sort
