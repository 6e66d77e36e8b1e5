#pragma once

#include <span>

#include <QUndoStack>

namespace sw {

/// A command that knows when it was last done or undone, so that Undo can choose between several stacks.
class UndoStep : public QUndoCommand {
public:
    using QUndoCommand::QUndoCommand;

    void redo() final;
    void undo() final;

    /// Of stacks that hold only such steps, the one whose next step to undo, or redo, is the latest. Null
    /// stacks are passed over.
    static QUndoStack* latestToUndo(std::span<QUndoStack* const> stacks);
    static QUndoStack* latestToRedo(std::span<QUndoStack* const> stacks);

protected:
    virtual void apply() = 0;
    /// For a step that swaps two values, the same again.
    virtual void revert() { apply(); }
    void touch();

private:
    static QUndoStack* latest(std::span<QUndoStack* const> stacks, int offset);

    quint64 touched_ = 0;
};

}  // namespace sw
