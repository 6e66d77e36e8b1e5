#include "mapping/sort/mapped_sort.h"

#include <QRegularExpression>

#include "mapping/mapped_items.h"
#include "rules/limits.h"

namespace sw {

namespace {

using sort::Container;

Container readContainer(const Profile& profile, const DataNode& level, const DataNode& holder,
                        LevelInfo& info, int& longest) {
    if (holder.kind == DataNode::Kind::Map) profile.require(holder, Role::Items);
    const Pile pile = readPile(profile, level, itemsIn(profile, holder));
    if (pile.places > kMaxCapacity)
        holder.fail("more items than the limit of " + std::to_string(kMaxCapacity));
    longest = std::max(longest, pile.places);
    Container container{profile.count(holder, Role::Capacity, kMaxCapacity),
                        pile.stackIn(info.palette, holder)};
    if (container.capacity == 0) container.capacity = profile.count(level, Role::LevelCapacity, kMaxCapacity);
    if (container.capacity == 0)
        container.capacity = profile.capacity > 0 ? profile.capacity : profile.isPadded ? pile.places : 0;
    if (container.capacity > 0 && std::ssize(container.items) > container.capacity)
        holder.fail(std::to_string(container.items.size()) + " items do not fit a capacity of " +
                    std::to_string(container.capacity));
    for (std::size_t place = 0; place < pile.faceDown.size(); ++place)
        container.hidden |= static_cast<std::uint32_t>(pile.faceDown[place]) << place;
    if (const DataNode* hidden = profile.find(holder, Role::Hidden)) {
        const int last = static_cast<int>(container.items.size()) - 1;
        for (const DataNode& place : elementsOf(*hidden))
            container.hidden |=
                1U << (profile.isTopFirst ? last - place.integer(0, last) : place.integer(0, last));
    }
    container.lock = profile.count(holder, Role::Lock, kMaxCount);
    if (const DataNode* only = profile.find(holder, Role::Only);
        only && !only->text.empty() && only->text != "-1" && only->text != profile.empty)
        container.only =
            Pile{{nameOfKey(profile, keyOfItem(profile, level, *only))}}.stackIn(info.palette, *only).front();
    noteUnsupported(profile, holder, info, container.extra);
    return container;
}

std::optional<Line> readSolution(const Profile& profile, const DataNode& level) {
    static const QRegularExpression digits(R"(\d+)");
    const DataNode* stored = profile.find(level, Role::Solution);
    if (!stored) return std::nullopt;
    std::vector<int> numbers;
    if (stored->isScalar() && !(profile.isPacked && looksPacked(stored->text))) {
        for (const QRegularExpressionMatch& match : digits.globalMatch(QString::fromStdString(stored->text)))
            numbers.push_back(match.captured().toInt());
    } else {
        for (const DataNode& step : elementsOf(*stored)) {
            const std::span<const DataNode> ends =
                step.isScalar()
                    ? std::span(&step, 1)
                    : std::span(step.children).first(std::min<std::size_t>(2, step.children.size()));
            for (const DataNode& end : ends) numbers.push_back(end.asInteger().value_or(-1));
        }
    }
    Line line;
    for (std::size_t at = 0; at + 1 < numbers.size(); at += 2)
        line.emplace_back(
            sort::Move{numbers[at] - profile.firstContainer, numbers[at + 1] - profile.firstContainer});
    return line.empty() ? std::nullopt : std::optional(line);
}

Pile pileOf(const Container& container, const Palette& palette) {
    Pile pile = Pile::of(container.items, palette, container.hidden);
    pile.places = container.capacity;
    return pile;
}

void writeMarks(const Profile& profile, ItemWriter& writer, DataNode& holder, const Container& container,
                const Palette& palette) {
    profile.setCount(holder, Role::Capacity, container.capacity);
    profile.setCount(holder, Role::Lock, container.lock);
    if (DataNode* only = profile.find(holder, Role::Only))
        only->set(container.only != kNoColor           ? writer.valueOf(palette.name(container.only))
                  : only->kind == DataNode::Kind::Text ? DataNode::quoted("")
                                                       : DataNode::bare(profile.empty.value_or("-1")));
    DataNode* list = profile.find(holder, Role::Hidden);
    std::vector<DataNode> places;
    for (int place = 0; list && place < std::ssize(container.items); ++place) {
        if (container.hidden >> place & 1)
            places.push_back(
                DataNode::number(profile.isTopFirst ? std::ssize(container.items) - 1 - place : place));
    }
    if (list) writer.writeList(*list, std::move(places));
}

}  // namespace

sort::Level readMappedSort(const Profile& profile, const DataNode& level) {
    sort::Level read{.rules = profile.sortRules};
    int longest = 1;
    for (const Role row : {Role::Containers, Role::MoreContainers}) {
        if (!profile.has(row)) continue;
        const DataNode& list = profile.require(level, row);
        if (list.kind != DataNode::Kind::List)
            list.fail("expected a list of containers; was the file cut off?");
        if (read.containers.size() + list.children.size() > kMaxContainers)
            list.fail("more containers than the limit of " + std::to_string(kMaxContainers));
        for (const DataNode& holder : list.children) {
            Container& container =
                read.containers.emplace_back(readContainer(profile, level, holder, read.info, longest));
            container.startsRow = row == Role::MoreContainers && &holder == list.children.data();
        }
    }
    if (read.containers.empty()) level.fail("the level has no containers");
    const auto listed = static_cast<int>(read.containers.size());
    const int counted = profile.count(level, Role::ContainerCount, kMaxContainers, listed);
    if (profile.listsEmpty && counted > listed)
        profile.find(level, Role::ContainerCount)
            ->fail("it counts " + std::to_string(counted) + " containers, and the level lists " +
                   std::to_string(listed) + "; was the file cut off?");
    if (!profile.listsEmpty) {
        const int spares =
            profile.count(level, Role::EmptyCount, kMaxContainers - listed, std::max(0, counted - listed));
        read.containers.resize(listed + spares, {read.containers.back().capacity});
    }
    for (Container& container : read.containers) {
        if (container.capacity == 0) container.capacity = longest;
    }
    read.info.solution = readSolution(profile, level);
    return read;
}

void writeMappedSort(const Profile& profile, DataNode& fields, const sort::Level& level,
                     const sort::Level& before) {
    const auto isEmpty = [](const Container& container) { return container.items.empty(); };
    std::vector<DataNode> holders = profile.require(fields, Role::Containers).children;
    auto firstRow = std::ssize(holders);
    if (const DataNode* more = profile.find(fields, Role::MoreContainers))
        holders.insert(holders.end(), more->children.begin(), more->children.end());
    ItemWriter writer(profile, fields, holders);
    const std::size_t kept = holders.size();
    std::size_t listed = level.containers.size();
    while (!profile.listsEmpty && listed > 1 && isEmpty(level.containers[listed - 1])) --listed;
    holders.resize(listed, DataNode(holders.back()));
    for (std::size_t index = 0; index < listed; ++index) {
        const Container& container = level.containers[index];
        const Pile pile = pileOf(container, level.info.palette);
        if (index >= kept || !pile.holdsTheSameAs(pileOf(before.containers[index], before.info.palette)) ||
            pile.places != before.containers[index].capacity)
            writer.writePile(const_cast<DataNode*>(itemsIn(profile, holders[index])), pile);
        writeMarks(profile, writer, holders[index], container, level.info.palette);
    }
    if (DataNode* more = profile.find(fields, Role::MoreContainers)) {
        const auto start = std::find_if(level.containers.begin() + 1, level.containers.end(),
                                        std::mem_fn(&Container::startsRow));
        firstRow = std::min(std::ssize(holders),
                            start == level.containers.end() ? firstRow : start - level.containers.begin());
        writer.writeList(*more, {holders.begin() + firstRow, holders.end()});
        holders.resize(firstRow);
    }
    writer.writeList(*profile.find(fields, Role::Containers), std::move(holders));
    profile.setCount(fields, Role::LevelCapacity, level.containers.front().capacity);
    // Some games count only the containers that they list.
    const bool countsSpares =
        profile.count(fields, Role::ContainerCount, kMaxContainers) == std::ssize(before.containers);
    profile.setCount(fields, Role::ContainerCount,
                     static_cast<long long>(countsSpares ? level.containers.size() : listed));
    profile.setCount(fields, Role::EmptyCount,
                     profile.listsEmpty ? std::ranges::count_if(level.containers, isEmpty)
                                        : std::ssize(level.containers) - static_cast<long long>(listed));
}

void writeMappedSolution(const Profile& profile, DataNode& fields, const Line& solution) {
    DataNode* stored = profile.find(fields, Role::Solution);
    if (!stored) return;
    const DataNode model =
        stored->children.empty() ? DataNode::map().add("from", {}).add("to", {}) : stored->children.front();
    QStringList words;
    std::vector<DataNode> numbers;
    std::vector<DataNode> steps;
    for (const Move& move : solution) {
        const auto [from, to] = std::get<sort::Move>(move);
        const std::array ends{DataNode::number(from + profile.firstContainer),
                              DataNode::number(to + profile.firstContainer)};
        words << QString::fromStdString(profile.solutionStep)
                     .replace("{from}", ends[0].text.c_str())
                     .replace("{to}", ends[1].text.c_str());
        numbers.insert(numbers.end(), ends.begin(), ends.end());
        DataNode& step = steps.emplace_back(model);
        for (std::size_t end = 0; end < std::min(ends.size(), step.children.size()); ++end)
            step.children[end].set(ends.at(end));
    }
    if (!stored->isScalar()) return stored->setChildren(model.isScalar() ? numbers : steps);
    if (profile.isPacked && !stored->text.empty() && looksPacked(stored->text))
        return stored->set(DataNode::bare(packed(numbers)));
    static const QRegularExpression safe(R"(\A[a-z][\w,;>-]*\z)");
    const QString text = words.join(QString::fromStdString(profile.solutionSeparator));
    stored->set({.kind = stored->spelling.indent >= 0 && (text.isEmpty() || text.contains(safe))
                             ? DataNode::Kind::Bare
                             : DataNode::Kind::Text,
                 .text = text.toStdString()});
}

}  // namespace sw
