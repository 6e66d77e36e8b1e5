#include <QRandomGenerator>

#include "analysis/solve.h"
#include "games/sort/author/shuffled.h"
#include "games/sort/window/editor.h"
#include "window/widgets/form_dialog.h"
#include "window/widgets/property_editor.h"

namespace sw {

std::optional<Level> SortEditor::askForLevel(QWidget& parent, const Level* like,
                                             const Palette& colors) const {
    constexpr int kShuffles = 20;
    Level level = newLevel();
    auto& board = std::get<sort::Level>(level);
    board.rules.win = sort::WinRule::Full;
    int used = 4;
    int spares = 2;
    int capacity = 4;
    if (const auto* last = like ? &std::get<sort::Level>(*like) : nullptr) {
        board.rules = last->rules;
        used = std::clamp(last->info.palette.size(), 2, colors.size());
        capacity = std::max(2, last->containers.front().capacity);
    }
    FormDialog dialog(parent, tr("New Sort Level"), tr("Add"));
    dialog.addPart(new PropertyEditor([&](PropertyList& properties) {
        properties.count({tr("Colors"), tr("Each fills one container")}, used, 2, colors.size());
        properties.count({tr("Spares"), tr("Containers that start empty")}, spares, 0,
                         kMaxContainers - kMaxColors);
        properties.count({tr("Capacity")}, capacity, 2, kMaxCapacity);
        describeRules(properties, level);
    }));
    if (dialog.exec() != QDialog::Accepted) return std::nullopt;

    board.info.palette = colors;
    board.containers.assign(used + spares, {capacity});
    for (int color = 0; color < used; ++color)
        board.containers[color].items.assign(capacity, static_cast<ColorId>(color));
    dropUnusedColors(level);
    Random random(QRandomGenerator::global()->generate64());
    const Budget budget = Budget().within(0.3);
    for (int shuffle = 0; shuffle < kShuffles; ++shuffle) {
        sort::mix(std::get<sort::Level>(level), random);
        if (solve(level, budget).status != SolveStatus::Unsolvable) break;
    }
    return level;
}

}  // namespace sw
