#pragma once

#include <functional>
#include <vector>

#include "pack/document/level_document.h"
#include "pack/document/undo_step.h"

namespace sw {

/// One change to many levels.
struct BulkChange {
    QString action;
    /// Also gets the level's place among those that change.
    std::function<void(Level&, int)> apply;
    /// Takes the change out of a level that has been edited since, given that level as it was before.
    std::function<void(Level&, const Level&)> takeBack;
    bool isGameplay = true;
};

/// A step of the pack's history that makes a step in each level's, so neither can undo the other's work.
class BulkEdit : public UndoStep {
public:
    BulkEdit(BulkChange change, const std::vector<LevelDocument*>& documents, Reach reach);

private:
    struct Target {
        LevelDocument* document = nullptr;
        std::shared_ptr<const Level> before;
        std::shared_ptr<const Level> after;
    };

    void apply() override;
    void revert() override;
    void edit(LevelDocument& document, const QString& action, Level level) const;

    BulkChange change_;
    std::vector<Target> targets_;
};

}  // namespace sw
