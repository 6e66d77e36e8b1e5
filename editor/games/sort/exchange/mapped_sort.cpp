#include "games/sort/exchange/mapped_sort.h"

#include "exchange/mapping/mapped_values.h"
#include "exchange/mapping/packed_numbers.h"
#include "games/sort/exchange/container_lists.h"
#include "games/sort/rules/links.h"
#include "games/sort/rules/mechanic.h"

namespace sw::sort {

namespace {

/// The bits of the face-down places that a holder gives apart from its items.
std::uint32_t readHidden(const Profile& profile, const DataNode& holder, int items) {
    std::uint32_t hidden = 0;
    if (const DataNode* list = profile.find(holder, Role::Hidden)) {
        for (const DataNode& place : profile.elementsOf(*list)) {
            const int index = place.integer(0, items - 1);
            hidden |= 1U << (profile.isTopFirst ? items - 1 - index : index);
        }
    }
    const DataNode* list = profile.find(holder, Role::HiddenFlags);
    DataNodes flags = list ? profile.elementsOf(*list) : DataNodes();
    if (profile.isTopFirst) std::ranges::reverse(flags);
    const int lowest = profile.count(holder, Role::HiddenCount, kMaxCapacity);
    for (int place = 0; place < items; ++place) {
        if (place < lowest || (place < std::ssize(flags) && flags[place].integer(0, 1) == 1))
            hidden |= 1U << place;
    }
    return hidden;
}

Container readContainer(const Profile& profile, const DataNode& level, const DataNode& holder,
                        LevelInfo& info, int& longest) {
    if (holder.kind == DataNode::Kind::Map && !itemsIn(profile, holder) &&
        (profile.isPacked || !profile.has(Role::Items)))
        profile.require(holder, Role::Items);
    const NamedStack named = readNamedStack(profile, level, itemsIn(profile, holder));
    if (named.places > kMaxCapacity)
        holder.fail("more items than the limit of " + std::to_string(kMaxCapacity));
    longest = std::max(longest, named.places);
    Container container{profile.count(holder, Role::Capacity, kMaxCapacity),
                        named.stackIn(info.palette, holder)};
    if (container.capacity == 0) container.capacity = profile.count(level, Role::LevelCapacity, kMaxCapacity);
    if (container.capacity == 0)
        container.capacity = profile.capacity > 0                    ? profile.capacity
                             : profile.isPadded || profile.isOneList ? named.places
                                                                     : 0;
    if (container.capacity > 0 && std::ssize(container.items) > container.capacity)
        holder.fail(std::to_string(container.items.size()) + " items do not fit a capacity of " +
                    std::to_string(container.capacity));
    container.hidden = readHidden(profile, holder, static_cast<int>(container.items.size()));
    for (std::size_t place = 0; place < named.faceDown.size(); ++place)
        container.hidden |= static_cast<std::uint32_t>(named.faceDown[place]) << place;
    container.lock = profile.count(holder, Role::Lock, kMaxCount);
    if (const DataNode* only = profile.find(holder, Role::Only);
        only && only->text != "-1" && !isPadding(profile, keyOfValue(*only)))
        container.only = NamedStack{{nameOfKey(profile, keyOfColor(profile, level, *only))}}
                             .stackIn(info.palette, *only)
                             .front();
    readMappedValues({profile, level, static_cast<int>(container.items.size())}, holder, container,
                     info.palette);
    noteUnsupported(profile, holder, info, container.extra);
    return container;
}

/// In a level whose containers all start part-filled, only the colors' counts show the capacity.
int capacityByCounts(const Level& level, int longest) {
    std::map<ColorId, int> counts;
    for (const Container& container : level.containers) {
        for (const ColorId color : container.items) ++counts[color];
    }
    const int first = counts.empty() ? 0 : counts.begin()->second;
    const bool areEven =
        std::ranges::all_of(counts, [&](const auto& entry) { return entry.second == first; });
    return areEven && first % longest != 0 ? std::clamp(first, longest, kMaxCapacity) : longest;
}

NamedStack namedStackOf(const Container& container, const Palette& palette) {
    NamedStack named = NamedStack::of(container.items, palette, container.hidden);
    named.places = container.capacity;
    return named;
}

std::string reservedNameOf(const Container& container, const Palette& palette) {
    return container.only == kNoColor ? "" : palette.name(container.only);
}

void writeHidden(const Profile& profile, DataNode& holder, const Container& container, bool isJsonFlag) {
    const auto items = static_cast<int>(container.items.size());
    DataNodes places;
    DataNodes flags;
    for (int place = 0; place < (profile.isPadded ? container.capacity : items); ++place) {
        const bool isHidden = container.hidden >> place & 1;
        if (isHidden) places.push_back(DataNode::number(profile.isTopFirst ? items - 1 - place : place));
        flags.emplace_back(DataNode::bare(isJsonFlag ? "false" : "0")).setInteger(isHidden);
    }
    if (profile.isTopFirst) std::ranges::reverse(flags);
    profile.setCount(holder, Role::HiddenCount, std::ssize(places));
    if (DataNode* list = profile.fieldToWrite(holder, Role::Hidden))
        profile.setElements(*list, std::move(places));
    if (DataNode* list = profile.fieldToWrite(holder, Role::HiddenFlags))
        profile.setElements(*list, std::move(flags));
}

void writeCounts(const Profile& profile, DataNode& fields, const Level& level, const Level& before,
                 long long listed) {
    const auto [least, most] = std::ranges::minmax(level.containers, {}, &Container::capacity);
    if (least.capacity == most.capacity) profile.setCount(fields, Role::LevelCapacity, most.capacity);
    // Some games count only the containers that they list.
    const bool countsSpares =
        profile.count(fields, Role::ContainerCount, kMaxContainers) == std::ssize(before.containers);
    profile.setCount(fields, Role::ContainerCount, countsSpares ? std::ssize(level.containers) : listed);
    profile.setCount(fields, Role::EmptyCount,
                     profile.listsEmpty ? std::ranges::count(level.containers, Stack(), &Container::items)
                                        : std::ssize(level.containers) - listed);
}

sw::Level readBoard(const Profile& profile, const DataNode& fields) {
    Level read{.rules = std::get<Rules>(profile.rules)};
    const Holders holders = holdersOf(profile, fields);
    int longest = 1;
    for (const DataNode& holder : holders.all) {
        const bool startsRow = read.containers.size() == holders.firstRow;
        read.containers.emplace_back(readContainer(profile, fields, holder, read.info, longest)).startsRow =
            startsRow;
    }
    if (read.containers.empty()) fields.fail("the level has no containers");
    if (std::ranges::none_of(holders.all, [&](const DataNode& holder) { return itemsIn(profile, holder); }))
        profile.require(holders.all.front(), Role::Items);
    const auto listed = static_cast<int>(read.containers.size());
    const int counted = profile.count(fields, Role::ContainerCount, kMaxContainers, listed);
    if (profile.listsEmpty && counted > listed)
        profile.find(fields, Role::ContainerCount)
            ->fail("it counts " + std::to_string(counted) + " containers, and the level lists " +
                   std::to_string(listed) + "; was the file cut off?");
    if (!profile.listsEmpty) {
        const int spares =
            profile.count(fields, Role::EmptyCount, kMaxContainers - listed, std::max(0, counted - listed));
        read.containers.resize(listed + spares, {read.containers.back().capacity});
    }
    if (const std::string cause = whyLinksFail(read); !cause.empty()) fields.fail(cause);
    if (profile.countsGiveCapacity) longest = capacityByCounts(read, longest);
    longest = std::max(longest, std::ranges::max(read.containers, {}, &Container::capacity).capacity);
    for (Container& container : read.containers) {
        if (container.capacity == 0) container.capacity = longest;
    }
    read.info.solution = readMappedSolution(profile, fields);
    return read;
}

Examples examplesIn(const Profile& profile, const DataNode& fields) {
    Examples examples;
    for (const DataNode& holder : holdersOf(profile, fields).all) examples.learnHolder(profile, holder, true);
    const DataNode* solution = profile.find(fields, Role::Solution);
    if (solution && !solution->children.empty()) examples.step = solution->children.front();
    if (solution && profile.isPacked && looksPacked(*solution)) examples.step = DataNode::number(0);
    return examples;
}

const char* whyNoContainers(const Profile& profile) {
    return profile.has(Role::Containers) ? nullptr : R"(say where the "containers" are)";
}

DataNodes containersIn(const Profile& profile, const DataNode& fields) {
    return holdersOf(profile, fields).all;
}

}  // namespace

constinit const GameMapping kMapping{
    .name = "sort",
    .defaultRules = Rules(),
    .board = Role::Containers,
    .whyNoBoard = whyNoContainers,
    .guessFields = guessFields,
    .unknownValuesIn = [](Guesser& /*game*/) { return std::vector<OpenField>(); },
    .rolesFor = rolesFor,
    .holdersIn = containersIn,
    .examplesIn = examplesIn,
    .readBoard = readBoard,
};

bool isNewBoard(const Profile& profile, const Level& level, const Level& before,
                const LevelChanges& changes) {
    return std::ranges::any_of(changes, [](const LevelChange& change) { return change.topic != "rules"; }) ||
           (profile.has(Role::MoreContainers) &&
            !std::ranges::equal(level.containers, before.containers, {}, &Container::startsRow,
                                &Container::startsRow));
}

void writeBoard(const Profile& profile, DataNode& fields, const Level& level, const Level& before,
                const Examples& examples) {
    Holders holders = holdersOf(profile, fields);
    ItemWriter writer(profile, fields, examples);
    const std::size_t kept = holders.all.size();
    std::size_t listed = level.containers.size();
    while (!profile.listsEmpty && listed > 1 && level.containers[listed - 1].items.empty() &&
           level.containers[listed - 1].values.empty())
        --listed;
    const DataNode& last = holders.all.back();
    const bool isLastPlain = before.containers[kept - 1].extra.empty();
    holders.all.resize(
        listed,
        DataNode(isLastPlain ? last : examples.emptyHolder.value_or(examples.fullHolder.value_or(last))));
    const bool hasJsonFlags = std::ranges::any_of(holders.all, [&](const DataNode& holder) {
        const DataNode* flags = profile.find(holder, Role::HiddenFlags);
        return flags && !flags->children.empty() && flags->children[0].text.size() > 1;
    });
    for (std::size_t index = 0; index < listed; ++index) {
        DataNode& holder = holders.all[index];
        const Container& container = level.containers[index];
        const Container* old = index < kept ? &before.containers[index] : nullptr;
        const NamedStack named = namedStackOf(container, level.info.palette);
        if (!old || !named.holdsTheSameAs(namedStackOf(*old, before.info.palette)) ||
            named.places != old->capacity) {
            writer.writeItems(holder, named);
            writeHidden(profile, holder, container, hasJsonFlags);
        }
        if (!old || old->capacity != container.capacity)
            profile.setCount(holder, Role::Capacity, container.capacity);
        profile.setCount(holder, Role::Lock, container.lock);
        writeMappedValues({profile, fields, static_cast<int>(container.items.size())}, holder, container,
                          level.info.palette, writer);
        const std::string reserved = reservedNameOf(container, level.info.palette);
        if (DataNode* only = profile.fieldToWrite(holder, Role::Only);
            only && (!old || reserved != reservedNameOf(*old, before.info.palette)))
            only->set(!reserved.empty()                    ? writer.valueOf(reserved)
                      : only->kind == DataNode::Kind::Text ? DataNode::quoted("")
                                                           : DataNode::bare(profile.empty.value_or("-1")));
    }
    const auto start = std::find_if(level.containers.begin() + 1, level.containers.end(),
                                    std::mem_fn(&Container::startsRow));
    if (start != level.containers.end())
        holders.firstRow = static_cast<std::size_t>(start - level.containers.begin());
    holders.firstRow = std::min(holders.firstRow, listed);
    storeHolders(profile, fields, std::move(holders));
    writeCounts(profile, fields, level, before, static_cast<long long>(listed));
}

}  // namespace sw::sort
