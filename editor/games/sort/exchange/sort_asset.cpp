#include "games/sort/exchange/sort_asset.h"

#include <algorithm>

#include "base/limits.h"
#include "games/sort/rules/links.h"
#include "games/sort/rules/mechanic.h"

namespace sw::sort {

void addAssetFields(DataNode& fields, const Level& level, const AssetColors& colors) {
    DataNode branches = DataNode::list();
    for (const Container& container : level.containers) {
        DataNode branch = DataNode::map()
                              .add("capacity", DataNode::number(container.capacity))
                              .add("initialItems", colors.list(container.items));
        // Unity leaves a missing field at its default, so a plain branch stays as games know it.
        if (container.lock > 0) branch.add("lockCount", DataNode::number(container.lock));
        if (container.only != kNoColor)
            branch.add("isReserved", assetFlag(true)).add("reservedColor", colors.one(container.only));
        std::vector<int> hidden;
        for (int place = 0; place < kMaxCapacity; ++place) {
            if (container.hidden >> place & 1) hidden.push_back(place);
        }
        if (!hidden.empty()) branch.add("hiddenPlaces", assetNumbers(hidden));
        if (container.startsRow) branch.add("startsRow", assetFlag(true));
        addValues(branch, container, colors);
        branches.add({}, std::move(branch));
    }
    fields.add("branchCount", DataNode::number(std::ssize(level.containers)))
        .add("colorCount", colors.count());
    fields
        .add("emptyBranchCount",
             DataNode::number(std::ranges::count(level.containers, Stack(), &Container::items)))
        .add("branches", std::move(branches));
    fields.add("moveRule", assetMember(level.rules.move))
        .add("winRule", assetMember(level.rules.win))
        .add("completedRule", assetMember(level.rules.completed));
}

void readAssetFields(const DataNode& fields, Level& level, AssetReader& read) {
    const DataNodes branches = AssetReader::list(fields, "branches");
    level.containers.resize(branches.size());
    for (std::size_t index = 0; index < branches.size(); ++index) {
        const DataNode& branch = branches[index];
        Container& container = level.containers[index];
        container.capacity = AssetReader::count(branch, "capacity", kMaxCapacity, 1);
        container.items = read.stack(branch, "initialItems");
        if (std::ssize(container.items) > container.capacity)
            branch.fail(std::to_string(container.items.size()) + " items do not fit a capacity of " +
                        std::to_string(container.capacity));
        container.lock = AssetReader::count(branch, "lockCount", kMaxCount);
        const DataNode* reserved =
            AssetReader::count(branch, "isReserved", 1) == 1 ? branch.at("reservedColor") : nullptr;
        container.only = reserved ? read.color(*reserved) : kNoColor;
        container.hidden = 0;
        for (const DataNode& place : AssetReader::list(branch, "hiddenPlaces"))
            container.hidden |= 1U << place.integer(0, static_cast<int>(container.items.size()) - 1);
        container.startsRow = AssetReader::count(branch, "startsRow", 1) == 1;
        readValues(branch, container, read);
    }
    if (const std::string cause = whyLinksFail(level); !cause.empty()) fields.fail(cause);
    // A game's own class of this name has no rules, and Unity drops the fields that a class lacks.
    if (fields.at("moveRule"))
        level.rules = {AssetReader::member(fields, "moveRule", MoveRule::WholeRun),
                       AssetReader::member(fields, "winRule", WinRule::Full),
                       AssetReader::member(fields, "completedRule", CompletedRule::Seals)};
}

}  // namespace sw::sort
