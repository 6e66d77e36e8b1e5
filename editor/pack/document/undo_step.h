#pragma once

#include <functional>
#include <memory>
#include <ranges>
#include <string>
#include <vector>

#include <QUndoStack>

namespace sw {

/// A command that knows when it was last done or undone, so that Undo can choose between several stacks.
class UndoStep : public QUndoCommand {
public:
    enum class Way { Back, Forth };

    /// The levels that a step of the pack's history is about, by file.
    struct Reach {
        std::vector<std::string> changed;
        std::vector<std::string> added;
        std::vector<std::string> removed;
    };

    explicit UndoStep(const QString& action, Reach reach = {})
        : QUndoCommand(action), reach_(std::move(reach)), made_(tick()) {}

    void redo() final;
    void undo() final;
    const Reach& reach() const { return reach_; }
    /// When it was first done.
    quint64 made() const { return made_; }
    /// A time later than that of any step so far.
    static quint64 tick();

    /// Of stacks that hold only such steps, the one whose next step to undo, or redo, is the latest. Null
    /// stacks are passed over.
    static QUndoStack* latestOf(const std::vector<QUndoStack*>& stacks, Way way);
    /// Null if there is none.
    static const UndoStep* nextIn(const QUndoStack& stack, Way way);

protected:
    virtual void apply() = 0;
    /// For a step that swaps two values, the same again.
    virtual void revert() { apply(); }
    void touch() { touched_ = tick(); }

private:
    Reach reach_;
    quint64 made_;
    quint64 touched_ = 0;
};

/// Several steps as one.
class StepGroup : public UndoStep {
public:
    StepGroup(const QString& action, std::vector<std::unique_ptr<UndoStep>> steps, Reach reach)
        : UndoStep(action, std::move(reach)), steps_(std::move(steps)) {}

private:
    void apply() override {
        for (const std::unique_ptr<UndoStep>& step : steps_) step->redo();
    }
    void revert() override {
        for (const std::unique_ptr<UndoStep>& step : steps_ | std::views::reverse) step->undo();
    }

    std::vector<std::unique_ptr<UndoStep>> steps_;
};

/// Edits in a row that have the same one are undone together.
enum class Stroke : int { None };
Stroke newStroke();

/// A step that trades a document's value for the one that it holds.
class SwapStep : public UndoStep {
public:
    SwapStep(const QString& action, Stroke stroke, std::function<void()> swap, Reach reach = {})
        : UndoStep(action, std::move(reach)), stroke_(stroke), swap_(std::move(swap)) {}

    int id() const override { return stroke_ == Stroke::None ? -1 : static_cast<int>(stroke_); }
    bool mergeWith(const QUndoCommand* later) override;

private:
    void apply() override { swap_(); }

    Stroke stroke_;
    std::function<void()> swap_;
};

}  // namespace sw
