#include "games/hex/rules/form.h"

#include <algorithm>
#include <cmath>

#include "games/hex/rules/mechanic.h"

namespace sw::hex {

namespace {

void appendFormat2(Form& form, const Level& level) {
    const Rules& rules = level.rules;
    const Goal& goal = level.goal;
    form.insert(form.end(), {static_cast<int>(rules.clears), static_cast<int>(rules.cascade), goal.points});
    for (const int cells : goal.freed) form.push_back(goal.obstacles ? 0 : cells);
    for (const Tier& tier : level.spawn ? std::span(level.spawn->tiers) : std::span<const Tier>())
        form.push_back(static_cast<int>(tier.draw));
    if (rules.merge != MergeRule::Ranked) return;
    for (const ReceiverTest test : rules.receiver.tests()) form.push_back(static_cast<int>(test));
}

}  // namespace

Form formAsItLies(const Level& level) {
    const Rules& rules = level.rules;
    Form form{static_cast<int>(rules.merge),
              rules.clearAt,
              static_cast<int>(rules.clearTiming),
              rules.traySize,
              static_cast<int>(rules.refill),
              std::ssize(level.cells),
              std::ssize(level.queue),
              level.goal.tiles,
              level.goal.obstacles,
              std::ssize(level.goal.colors)};
    Stack seen;
    const auto numberOf = [&](ColorId color) {
        const auto number = std::ranges::find(seen, color) - seen.begin();
        if (number == std::ssize(seen)) seen.push_back(color);
        return number;
    };
    const auto addColors = [&](const Stack& colors) {
        form.push_back(std::ssize(colors));
        for (const ColorId color : colors) form.push_back(numberOf(color));
    };
    for (const Cell& cell : level.cells) {
        const Coord at = cell.at - level.cells.front().at;
        form.insert(form.end(), {at.q, at.r, static_cast<int>(cell.blocker), cell.strength});
        addColors(cell.stack);
        appendValues(form, cell, numberOf);
    }
    std::ranges::for_each(level.queue, addColors);
    if (const auto& spawn = level.spawn) {
        form.insert(form.end(),
                    {std::ssize(spawn->tiers), std::llround(spawn->fairBelow * 1000), spawn->perAttempt,
                     spawn->perAttempt ? 0 : static_cast<std::int64_t>(spawn->seed)});
        for (const Tier& tier : spawn->tiers) {
            form.insert(form.end(), {tier.from, tier.minHeight, tier.maxHeight, tier.maxColors});
            addColors(tier.colors);
            for (std::size_t color = 0; color < tier.colors.size(); ++color)
                form.push_back(std::llround(1000 * (tier.weights.empty() ? 1 : tier.weights[color])));
        }
    }
    std::vector<std::pair<std::ptrdiff_t, int>> needs;
    needs.reserve(level.goal.colors.size());
    for (const auto& [color, tiles] : level.goal.colors)
        needs.emplace_back(std::ranges::find(seen, color) - seen.begin(), tiles);
    std::ranges::sort(needs);
    for (const auto& [color, tiles] : needs) form.insert(form.end(), {color, tiles});
    if (needsFormat2(level)) appendFormat2(form, level);
    return form;
}

Form formOf(Level level) {
    Form least = formAsItLies(level);
    for (int pose = 1; pose < 12; ++pose) {
        for (Cell& cell : level.cells) cell.at = pose == 6 ? mirrored(cell.at) : turned(cell.at);
        std::ranges::sort(level.cells, {}, &Cell::at);
        least = std::min(least, formAsItLies(level));
    }
    return least;
}

}  // namespace sw::hex
