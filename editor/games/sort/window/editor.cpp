#include "games/sort/window/editor.h"

#include <QRandomGenerator>

#include "author/part_edits.h"
#include "games/sort/author/shuffled.h"
#include "games/sort/window/surface.h"
#include "pack/document/new_level.h"
#include "support/paint/look.h"
#include "window/design/canvas/heat_bar.h"

namespace sw {

GameEditor::About SortEditor::about() const {
    return {.name = tr("Sort"),
            .newLevelKeys = QKeySequence("Ctrl+L"),
            .editingHint = tr("Drag a color onto a container, an item to another, or off the board to remove "
                              "it. P plays. Ctrl+K finds anything."),
            .playingHint = tr("Tap a container, then the one to move to.")};
}

Level SortEditor::newLevel() const {
    return sort::Level{.info = newLevelInfo(tr("New sort level").toStdString()),
                       .containers = {{4, {0, 1, 0, 1}}, {4, {1, 0, 1, 0}}, {4}, {4}}};
}

std::unique_ptr<Surface> SortEditor::newSurface(LevelContext& context) const {
    return std::make_unique<SortSurface>(context);
}

QWidget* SortEditor::newHeatLegend(LevelContext& context) const {
    return new HeatLegend(context);
}

std::vector<BoardCommand> SortEditor::commands() const {
    const auto add = [](Level& level, const Parts& /*selected*/) {
        auto& board = std::get<sort::Level>(level);
        sort::insertContainers(board, static_cast<int>(board.containers.size()),
                               {sort::nextContainer(board)});
    };
    const auto shuffle = [](Level& level, const Parts& /*selected*/) {
        Random random(QRandomGenerator::global()->generate64());
        sort::mix(std::get<sort::Level>(level), random);
    };
    const auto forChosen = [](const QString& text, const char* keys, void (*change)(sort::Container&)) {
        const auto changeAll = [change](Level& level, const Parts& selected) {
            for (const int index : containersOf(selected))
                change(std::get<sort::Level>(level).containers[index]);
        };
        return BoardCommand{text, QKeySequence(keys), changeAll, BoardCommand::Selection::Needed};
    };
    using sort::Container;
    return {
        {tr("Add a Container"), Qt::Key_Insert, add},
        forChosen(tr("Raise Capacity"), "]", [](Container& each) { setCapacity(each, each.capacity + 1); }),
        forChosen(tr("Lower Capacity"), "[", [](Container& each) { setCapacity(each, each.capacity - 1); }),
        forChosen(tr("Start or End a Row Here"), "",
                  [](Container& each) { each.startsRow = !each.startsRow; }),
        {tr("Shuffle"), QKeySequence("Ctrl+U"), shuffle}};
}

}  // namespace sw
