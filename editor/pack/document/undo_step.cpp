#include "pack/document/undo_step.h"

namespace sw {

void UndoStep::redo() {
    apply();
    touch();
}

void UndoStep::undo() {
    revert();
    touch();
}

quint64 UndoStep::tick() {
    static quint64 clock = 0;
    return ++clock;
}

const UndoStep* UndoStep::nextIn(const QUndoStack& stack, Way way) {
    return static_cast<const UndoStep*>(stack.command(stack.index() - (way == Way::Back ? 1 : 0)));
}

QUndoStack* UndoStep::latestOf(const std::vector<QUndoStack*>& stacks, Way way) {
    QUndoStack* chosen = nullptr;
    quint64 when = 0;
    for (QUndoStack* stack : stacks) {
        const UndoStep* step = stack ? nextIn(*stack, way) : nullptr;
        if (!step || step->touched_ < when) continue;
        chosen = stack;
        when = step->touched_;
    }
    return chosen;
}

Stroke newStroke() {
    static int strokes = 0;
    return static_cast<Stroke>(++strokes);
}

bool SwapStep::mergeWith(const QUndoCommand* /*later*/) {
    touch();
    return true;
}

}  // namespace sw
