#include "exchange/mapping/list_edits.h"

#include <ranges>

#include "exchange/mapping/counters.h"
#include "exchange/mapping/field_names.h"
#include "json/writer.h"

namespace sw {

namespace {

void followCount(GameFile& contents, const Address& list, std::size_t before) {
    if (list.steps.empty()) return;
    const auto now = std::ssize(list.in(contents).children);
    for (DataNode& member : list.parent().in(contents).children) {
        if (member.asInteger() == static_cast<int>(before) &&
            isNamed(member.key, "(total|num(berof)?)?(levels?|stages?|puzzles?)?(count|total|num|amount)?"))
            member.setInteger(now);
    }
}

/// Laid out like the member at `like`.
void addMember(DataNode& map, std::size_t like, const std::string& key, const DataNode& value) {
    DataNode member = map.children[like];
    const std::string old = json::quote(member.key);
    // In JSON the key is part of what leads up to the value.
    if (const std::size_t at = member.spelling.lead.find(old); at != std::string::npos)
        member.spelling.lead.replace(at, old.size(), json::quote(key));
    member.key = key;
    member.spelling.contents.clear();
    member.set(value);
    map.children.push_back(std::move(member));
}

}  // namespace

void refillList(GameFile& contents, const Address& list, const std::vector<bool>& isSlot, DataNodes entries) {
    DataNode& node = list.in(contents);
    const auto lastSlot =
        static_cast<std::size_t>(isSlot.rend() - std::find(isSlot.rbegin(), isSlot.rend(), true)) - 1;
    DataNodes children;
    auto next = entries.begin();
    for (std::size_t index = 0; index < isSlot.size(); ++index) {
        if (!isSlot[index]) children.push_back(node.children[index]);
        if (isSlot[index] && next != entries.end()) children.push_back(std::move(*next++));
        if (index == lastSlot) std::move(next, entries.end(), std::back_inserter(children));
    }
    for (DataNode& child : children) child.key.clear();
    node.setChildren(std::move(children));
    followCount(contents, list, isSlot.size());
}

void refillKeys(GameFile& contents, const Address& map, const Steps& members, const DataNodes& values) {
    DataNode& node = map.in(contents);
    QStringList keys;
    for (const std::size_t slot : members) keys << QString::fromStdString(node.children[slot].key);
    keys = continued(keys, values.size());
    for (std::size_t place = 0; place < values.size(); ++place) {
        if (place < members.size()) {
            node.children[members[place]].set(values[place]);
        } else {
            addMember(node, members.back(), keys[static_cast<qsizetype>(place)].toStdString(), values[place]);
        }
    }
    std::erase_if(node.children,
                  [&](const DataNode& member) { return !keys.contains(QString::fromStdString(member.key)); });
    followCount(contents, map, members.size());
}

void refillTable(GameFile& contents, const LevelTable& table, const std::map<int, DataNode>& rows,
                 const std::set<int>& vacated) {
    const std::map<int, Address> places = rowsIn(table, contents);
    const Address& last = places.rbegin()->second;
    DataNode& list = last.parent().in(contents);
    const bool goesByPlace = list.kind == DataNode::Kind::List && !last.in(contents).at(table.number);
    for (auto [number, row] : rows) {
        if (DataNode* field = row.at(table.number)) field->setInteger(number);
        if (places.contains(number)) {
            places.at(number).in(contents).set(row);
        } else if (list.kind == DataNode::Kind::Map) {
            addMember(list, last.steps.back(),
                      Counted::in(QString::fromStdString(last.in(contents).key))->with(number).toStdString(),
                      row);
        } else if (!goesByPlace || number == std::ssize(list.children) + 1) {
            DataNodes longer = list.children;
            longer.push_back(std::move(row));
            list.setChildren(std::move(longer));
        }
    }
    std::set<Address> gone;
    for (const int number : vacated) {
        if (!rows.contains(number) && places.contains(number)) gone.insert(places.at(number));
    }
    for (const Address& row : gone | std::views::reverse) {
        DataNodes& siblings = row.parent().in(contents).children;
        if (!goesByPlace || row.steps.back() + 1 == siblings.size())
            siblings.erase(siblings.begin() + static_cast<std::ptrdiff_t>(row.steps.back()));
    }
}

}  // namespace sw
