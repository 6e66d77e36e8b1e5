#include "document/level_document.h"

#include "files/file_error.h"
#include "files/level_file.h"
#include "format/level_format.h"
#include "rules/board.h"

namespace sw {

class LevelDocument::Swap : public QUndoCommand {
public:
    Swap(const QString& action, LevelDocument& document, Level level)
        : QUndoCommand(action),
          document_(document),
          other_(std::make_shared<const Level>(std::move(level))) {}

    void redo() override {
        std::swap(document_.level_, other_);
        emit document_.changed();
    }
    void undo() override { redo(); }

private:
    LevelDocument& document_;
    std::shared_ptr<const Level> other_;
};

LevelDocument::LevelDocument(QString path) : path_(std::move(path)) {
    try {
        level_ = std::make_shared<const Level>(loadLevel(path_));
    } catch (const FileError& error) {
        error_ = error.what();
    }
}

LevelDocument::LevelDocument(QString path, Level level)
    : path_(std::move(path)), level_(std::make_shared<const Level>(std::move(level))) {
    undoStack_.resetClean();
}

QString LevelDocument::name() const {
    return level_ ? displayNameOf(*level_, path_) : fileNameOf(path_);
}

void LevelDocument::editGameplay(const QString& action, Level level) {
    dropUnusedColors(level);
    if (writeLevel(level) == writeLevel(*level_)) return;
    LevelInfo& info = infoOf(level);
    info.optimalMoves.reset();
    if (info.solution && !winsWith(level, *info.solution)) info.solution.reset();
    undoStack_.push(new Swap(action, *this, std::move(level)));
}

void LevelDocument::editDetails(const QString& action, Level level) {
    if (writeLevel(level) != writeLevel(*level_)) undoStack_.push(new Swap(action, *this, std::move(level)));
}

void LevelDocument::save() {
    saveLevel(path_, *level_);
    undoStack_.setClean();
}

void LevelDocument::markSavedAt(const QString& path) {
    path_ = path;
    undoStack_.setClean();
}

}  // namespace sw
