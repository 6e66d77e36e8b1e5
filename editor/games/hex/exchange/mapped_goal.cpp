#include "games/hex/exchange/mapped_goal.h"

#include <numeric>

#include "exchange/mapping/field_names.h"
#include "exchange/mapping/unknown_fields.h"
#include "games/hex/exchange/mapped_hex.h"

namespace sw::hex {

namespace {

constexpr const char* kObstacles =
    "wood.*|ice.*|frozen|crates?|box(es)?|obstacles?|grass|stones?|honey|locks?";

/// A color's name, `kAnyColor`, or an obstacle's name. In an object of counts, it is the key.
std::string subjectOf(const Profile& profile, const DataNode& fields, const DataNode& goal) {
    const DataNode* color = profile.find(goal, Role::GoalColor);
    const auto kind = profile.goalKinds.find(color && color->isScalar() ? keyOfValue(*color) : goal.key);
    if (kind != profile.goalKinds.end() && kind->second != "color") return kind->second;
    if (goal.isScalar() ? goal.key.empty() : !color || color->text == "-1") return kAnyColor;
    const std::string key = color ? keyOfColor(profile, fields, *color) : goal.key;
    const std::string name = nameOfKey(profile, key);
    return isPadding(profile, key) || goalKindNamed(name) == kAnyColor ? kAnyColor : name;
}

std::optional<Obstacle> obstacleNamed(const std::string& subject) {
    constexpr std::array kNames{"wood.*|crates?|box(es)?", "ice.*|frozen", "grass"};
    for (const Obstacle obstacle : {Wood, Ice, Grass}) {
        if (isNamed(subject, kNames.at(obstacle))) return obstacle;
    }
    return std::nullopt;
}

DataNode goalValueOf(const Profile& profile, DataNode& fields, const Examples& examples,
                     const std::string& color) {
    for (const auto& [value, kind] : profile.goalKinds) {
        if (kind == color)
            return DataNode::bare(value).asInteger() ? DataNode::bare(value) : DataNode::quoted(value);
    }
    return ItemWriter(profile, fields, examples).valueOf(color);
}

/// Not those of a goal that an import made up.
int ownTilesOf(const Level& level) {
    const bool isMadeUp =
        level.info.origin && std::ranges::count(level.info.origin->assumed, kAssumedGoal) > 0;
    return isMadeUp ? 0 : level.goal.tiles;
}

}  // namespace

std::string goalKindNamed(const std::string& name) {
    if (const std::optional<Obstacle> obstacle = obstacleNamed(name))
        return std::string(kObstacleNames.at(*obstacle));
    return isNamed(name, "any.*|all|none|total|score|points|tiles|hex[a-z]*") ? kAnyColor : "";
}

void readMappedGoal(const Profile& profile, const DataNode& fields, Level& level) {
    Goal& goal = level.goal;
    // A field of the level itself is missing only from a file that was cut off.
    if (profile.has(Role::Goal) && profile.paths.at(Role::Goal).find_first_of(".@") == std::string::npos)
        profile.require(fields, Role::Goal);
    goal.tiles = profile.count(fields, Role::Goal, kMaxCount);
    goal.points = profile.count(fields, Role::GoalPoints, kMaxCount);
    const DataNode* list = profile.find(fields, Role::Goals);
    const ObstacleCounts cells = obstaclesIn(level);
    for (const DataNode& entry : list ? list->children : DataNodes()) {
        const int count =
            (entry.isScalar() ? entry : profile.require(entry, Role::GoalCount)).integer(0, kMaxCount);
        if (count == 0) continue;
        const std::string subject = subjectOf(profile, fields, entry);
        const std::optional<Obstacle> obstacle = obstacleNamed(subject);
        if (subject == kIgnored) continue;
        if (subject.starts_with(kUnknownGoal)) {
            addUnsupported(level.info, subject);
        } else if (subject == kAnyColor) {
            goal.tiles = std::max(goal.tiles, count);
        } else if (!isNamed(subject, kObstacles)) {
            int& need = goal.colors[NamedStack{{subject}}.stackIn(level.info.palette, entry).front()];
            need = std::max(need, count);
        } else if (count == std::reduce(cells.begin(), cells.end()) &&
                   (obstacle ? cells[*obstacle] == count : isNamed(subject, "obstacles?"))) {
            goal.obstacles = true;
        } else if (obstacle && count <= cells[*obstacle]) {
            goal.freed[*obstacle] = count;
        } else {
            addUnsupported(level.info, kUnknownGoal + subject);
        }
        noteUnsupported(profile, entry, level.info, goal.extra);
    }
    if (goal.colors.contains(kNoColor)) list->fail("a goal needs a color");
}

void writeMappedGoal(const Profile& profile, DataNode& fields, const Level& level, const Level& before,
                     const Examples& examples) {
    std::map<std::string, int> needs;
    for (const auto& [color, count] : level.goal.colors) needs[level.info.palette.name(color)] = count;
    // The file has no count of tiles yet, as when a new level is modelled on one with another kind of goal.
    const bool gainsTiles = ownTilesOf(level) > 0 && ownTilesOf(before) == 0;
    if (gainsTiles || level.goal.tiles != before.goal.tiles)
        profile.setCount(fields, Role::Goal, level.goal.tiles);
    if (gainsTiles && !profile.has(Role::Goal)) needs[kAnyColor] = level.goal.tiles;
    if (level.goal.points != before.goal.points)
        profile.setCount(fields, Role::GoalPoints, level.goal.points);
    const DataNode* list = profile.fieldToWrite(fields, Role::Goals);
    if (!list) return;
    DataNodes entries;
    for (DataNode entry : list->children) {
        const std::string subject = subjectOf(profile, fields, entry);
        DataNode* count = entry.isScalar() ? &entry : profile.fieldToWrite(entry, Role::GoalCount);
        const auto need = needs.extract(subject);
        const int wanted = subject == kAnyColor ? level.goal.tiles : need ? need.mapped() : 0;
        const bool isOfTiles =
            !isNamed(subject, kObstacles) && subject != kIgnored && !subject.starts_with(kUnknownGoal);
        if (count && isOfTiles && (need || !count->isBlank())) {
            if (wanted == 0) continue;
            count->setInteger(wanted);
        }
        if (const std::optional<Obstacle> obstacle = obstacleNamed(subject);
            count && obstacle && before.goal.asksFor(*obstacle))
            count->setInteger(level.goal.obstacles ? obstaclesIn(level)[*obstacle]
                                                   : level.goal.freed[*obstacle]);
        entries.push_back(std::move(entry));
    }
    if (list->kind == DataNode::Kind::Map)
        return void(profile.fieldToWrite(fields, Role::Goals)->children = std::move(entries));
    for (const auto& [name, count] : needs) {
        if (!examples.goal || !profile.find(*examples.goal, Role::GoalColor)) break;
        if (name == kAnyColor &&
            std::ranges::count(profile.goalKinds, name, &Profile::Names::value_type::second) == 0)
            continue;
        DataNode& entry = entries.emplace_back(*examples.goal);
        if (DataNode* color = profile.fieldToWrite(entry, Role::GoalColor))
            color->set(goalValueOf(profile, fields, examples, name));
        profile.setCount(entry, Role::GoalCount, count);
    }
    profile.setElements(*profile.fieldToWrite(fields, Role::Goals), std::move(entries));
}

}  // namespace sw::hex
