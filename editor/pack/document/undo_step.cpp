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

void UndoStep::touch() {
    touched_ = tick();
}

QUndoStack* UndoStep::latestToUndo(std::span<QUndoStack* const> stacks) {
    return latest(stacks, -1);
}

QUndoStack* UndoStep::latestToRedo(std::span<QUndoStack* const> stacks) {
    return latest(stacks, 0);
}

QUndoStack* UndoStep::latest(std::span<QUndoStack* const> stacks, int offset) {
    QUndoStack* chosen = nullptr;
    quint64 when = 0;
    for (QUndoStack* stack : stacks) {
        const auto* step =
            stack ? static_cast<const UndoStep*>(stack->command(stack->index() + offset)) : nullptr;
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
