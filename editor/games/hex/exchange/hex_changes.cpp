#include <set>

#include <QString>

#include "games/hex/exchange/mapped_hex.h"
#include "games/hex/rules/keys.h"
#include "games/hex/rules/mechanic.h"

namespace sw::hex {

namespace {

std::string goalOf(const Level& level) {
    std::set<std::string> needs;
    for (const auto& [color, count] : level.goal.colors)
        needs.insert(level.info.palette.name(color) + " " + std::to_string(count));
    std::string text = level.goal.tiles > 0 ? std::to_string(level.goal.tiles) + " tiles" : "";
    if (level.goal.points > 0) needs.insert(std::to_string(level.goal.points) + " points");
    // As a game may store them: a count of each.
    const ObstacleCounts freed = level.goal.obstacles ? obstaclesIn(level) : level.goal.freed;
    for (const Obstacle obstacle : {Wood, Ice, Grass}) {
        if (freed[obstacle] > 0)
            needs.insert(fmt::format("{} freed of {}", freed[obstacle], kObstacleNames[obstacle]));
    }
    for (const std::string& need : needs) text += (text.empty() ? "" : ", ") + need;
    return text;
}

std::string blockerOf(const Cell& cell) {
    return cell.blocker == Blocker::None
               ? "open"
               : std::string(spell(cell.blocker)) + " " + std::to_string(cell.strength);
}

void addCellChanges(LevelChanges& changes, const Level& before, const Level& after) {
    std::map<Coord, std::array<const Cell*, 2>> cells;
    for (const Cell& cell : before.cells) cells[cell.at][0] = &cell;
    for (const Cell& cell : after.cells) cells[cell.at][1] = &cell;
    const Cell blank;
    for (const auto& [at, versions] : cells) {
        const auto [old, now] = versions;
        const std::string name = "cell (" + std::to_string(at.q) + ", " + std::to_string(at.r) + "):";
        changes.add("board's shape", name, old ? "present" : "absent", now ? "present" : "absent");
        if (!now) continue;
        changes.add("closed cells", name, blockerOf(old ? *old : blank), blockerOf(*now));
        changes.addValues(name, old ? *old : blank, before.info.palette, *now, after.info.palette);
        changes.add("stacks", name, wordsFor(old ? old->stack : Stack(), before.info.palette),
                    wordsFor(now->stack, after.info.palette));
    }
}

void addTierChanges(LevelChanges& changes, const Level& before, const Level& after) {
    const auto countOf = [](const Level& level) { return level.spawn ? level.spawn->tiers.size() : 0; };
    changes.add(kAssumedDealer, "tiers", std::to_string(countOf(before)), std::to_string(countOf(after)));
    for (std::size_t index = 0; index < std::min(countOf(before), countOf(after)); ++index) {
        const auto colorsIn = [&](const Level& level) {
            const Tier& tier = level.spawn->tiers[index];
            if (tier.weights.size() != tier.colors.size()) return wordsFor(tier.colors, level.info.palette);
            std::string text;
            for (std::size_t color = 0; color < tier.colors.size(); ++color)
                text += (color > 0 ? ", " : "") + wordsFor({tier.colors[color]}, level.info.palette) + " ×" +
                        QString::number(tier.weights[color]).toStdString();
            return text;
        };
        const auto numbersIn = [&](const Level& level) {
            const Tier& tier = level.spawn->tiers[index];
            return QString("from %1, %2 to %3 tiles in up to %4 colors")
                .arg(tier.from)
                .arg(tier.minHeight)
                .arg(tier.maxHeight)
                .arg(tier.maxColors)
                .toStdString();
        };
        const std::string name = "tier " + std::to_string(index + 1) + ":";
        changes.add(kAssumedColors, name, colorsIn(before), colorsIn(after));
        changes.add(kAssumedDealer, name, numbersIn(before), numbersIn(after));
        changes.add(kAssumedDealer, name + " draws", std::string(spell(before.spawn->tiers[index].draw)),
                    std::string(spell(after.spawn->tiers[index].draw)));
    }
    if (!before.spawn || !after.spawn) return;
    const auto settingsOf = [](const Spawn& spawn) {
        return QString("seed %1, %2, mercy deal below %3")
            .arg(spawn.seed)
            .arg(spawn.perAttempt ? "new each attempt" : "the same for all")
            .arg(spawn.fairBelow)
            .toStdString();
    };
    changes.add(kDealSettings, "deal:", settingsOf(*before.spawn), settingsOf(*after.spawn));
}

}  // namespace

void addChanges(LevelChanges& changes, const Level& before, const Level& after) {
    changes.add("rules", "rules", writeRules(before.rules).onOneLine(), writeRules(after.rules).onOneLine());
    changes.add(kAssumedGoal, "goal", goalOf(before), goalOf(after));
    addCellChanges(changes, before, after);
    const auto stackIn = [](const Level& level, std::size_t index) {
        return index < level.queue.size() ? wordsFor(level.queue[index], level.info.palette) : "none";
    };
    for (std::size_t index = 0; index < std::max(before.queue.size(), after.queue.size()); ++index)
        changes.add("queue", "queued stack " + std::to_string(index + 1) + ":", stackIn(before, index),
                    stackIn(after, index));
    addTierChanges(changes, before, after);
}

}  // namespace sw::hex
