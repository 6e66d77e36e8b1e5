#include "pack/document/bulk_edit.h"

namespace sw {

BulkEdit::BulkEdit(BulkChange change, const std::vector<LevelDocument*>& documents, Reach reach)
    : UndoStep(change.action, std::move(reach)), change_(std::move(change)) {
    for (LevelDocument* document : documents) targets_.push_back({document});
}

void BulkEdit::edit(LevelDocument& document, const QString& action, Level level) const {
    (document.*(change_.isGameplay ? &LevelDocument::editGameplay : &LevelDocument::editDetails))(
        action, std::move(level), Stroke::None);
}

void BulkEdit::apply() {
    for (int index = 0; index < std::ssize(targets_); ++index) {
        auto& [document, before, after] = targets_[index];
        before = document->level();
        if (before) {
            Level level = *before;
            change_.apply(level, index);
            edit(*document, change_.action, std::move(level));
        }
        after = document->level();
    }
}

void BulkEdit::revert() {
    for (const auto& [document, before, after] : targets_) {
        const std::shared_ptr<const Level> now = document->level();
        if (before == after || now == before || !now || now->index() != before->index()) continue;
        if (now == after) {
            document->undoStack().undo();
            continue;
        }
        Level level = *now;
        change_.takeBack(level, *before);
        edit(*document, QObject::tr("Take back: %1").arg(change_.action), std::move(level));
    }
}

}  // namespace sw
