#include "window/app/undo_guide.h"

#include "support/paint/look.h"

namespace sw {

UndoGuide::UndoGuide(PackContext& pack, Workspaces& workspaces)
    : pack_(pack), workspaces_(workspaces), pages_{{0, &workspaces.page()}} {
    connect(&workspaces, &Workspaces::switched, this,
            [this] { pages_[UndoStep::tick()] = &workspaces_.page(); });
}

UndoGuide::Choice UndoGuide::choose(Way way) const {
    if (pack_.context().isInPlay()) return {};
    PackDocument& pack = pack_.pack();
    LevelDocument* document = pack_.context().document();
    QUndoStack* own = document ? &document->undoStack() : nullptr;
    QUndoStack* stack = UndoStep::latestOf(
        {own, &pack.undoStack(), pack.theme() ? &pack.theme()->undoStack() : nullptr}, way);
    if (!stack) return {};
    Choice choice{stack, UndoStep::nextIn(*stack, way)};
    if (stack == own && pack_.current()) choice.levels = {*pack_.current()};
    if (stack != &pack.undoStack()) return choice;

    const UndoStep::Reach& reach = choice.step->reach();
    const std::vector<std::string>& leaving = way == Way::Back ? reach.added : reach.removed;
    choice.takesThemOut = !leaving.empty();
    choice.levels = pack.indicesOf(choice.takesThemOut ? leaving : reach.changed);
    if (!choice.takesThemOut && choice.levels.size() != 1) return choice;
    // Later work on its one level, or on a level that would go with it, comes first.
    for (const int level : std::vector(choice.levels)) {
        LevelDocument* other = pack.openedLevel(level);
        if (other && UndoStep::latestOf({choice.stack, &other->undoStack()}, way) != choice.stack)
            choice = {&other->undoStack(), UndoStep::nextIn(other->undoStack(), way), {level}};
    }
    return choice;
}

bool UndoGuide::show(const Choice& choice) {
    QWidget* page = std::prev(pages_.upper_bound(choice.step->made()))->second;
    const bool isElsewhere = page != &workspaces_.page();
    workspaces_.showPage(*page);
    if (choice.levels.empty()) return isElsewhere;
    const std::optional<int> current = pack_.current();
    const bool isOpen = current && std::ranges::count(choice.levels, *current) > 0;
    const bool areChosen = isOpen && std::ranges::includes(pack_.selection(), choice.levels);
    // Even if they are chosen, since the welcome page may cover them.
    pack_.choose(isOpen ? *current : choice.levels.front(), areChosen ? pack_.selection() : choice.levels);
    return isElsewhere || !areChosen;
}

QString UndoGuide::nameOf(const std::vector<int>& levels) const {
    if (levels.size() > 1) return look::counted(std::ssize(levels), look::Unit::Level);
    return tr("level %1, “%2”").arg(QString::number(levels.front() + 1), pack_.nameOf(levels.front()));
}

void UndoGuide::go(Way way) {
    const Choice choice = choose(way);
    if (!choice.step) return;
    const bool hasMoved = show(choice);
    // Leaving a field hands in what was typed there, which is a step too.
    if (hasMoved && choose(way).step != choice.step) return;
    const QString action = "“" + choice.step->text() + "”";
    const QString levels = choice.levels.empty() ? QString() : nameOf(choice.levels);
    const bool isBack = way == Way::Back;
    if (hasMoved && choice.takesThemOut) {
        emit pack_.noted(tr("%1 %2 takes this out of the pack: %3. Choose %4 again to go on.")
                             .arg(isBack ? tr("Undoing") : tr("Redoing"), action, levels,
                                  isBack ? tr("Undo") : tr("Redo")));
        return;
    }
    LevelDocument* open = pack_.context().document();
    const bool speaksForItself = !hasMoved && open && choice.stack == &open->undoStack();
    isBack ? choice.stack->undo() : choice.stack->redo();
    if (!speaksForItself)
        emit pack_.noted((isBack ? tr("Undid ") : tr("Redid ")) + action +
                         (levels.isEmpty() ? "" : ": " + levels) + ".");
}

}  // namespace sw
