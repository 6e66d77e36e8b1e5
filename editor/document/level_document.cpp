#include "document/level_document.h"

#include <QCryptographicHash>
#include <QFileInfo>

#include "document/undo_step.h"
#include "files/level_file.h"
#include "files/text_file.h"
#include "format/level_format.h"
#include "review/duplicates.h"
#include "rules/board.h"

namespace sw {
namespace {

QByteArray digestOf(std::string_view text) {
    return QCryptographicHash::hash(QByteArrayView(text), QCryptographicHash::Sha1);
}

QByteArray digestOfFile(const QString& path) {
    try {
        return digestOf(readTextFile(path));
    } catch (const FileError&) {
        return {};
    }
}

}  // namespace

class LevelDocument::Swap : public UndoStep {
public:
    Swap(const QString& action, LevelDocument& document, Contents contents, Stroke stroke = Stroke::None)
        : UndoStep(action), document_(document), other_(std::move(contents)), stroke_(stroke) {}

    int id() const override { return stroke_ == Stroke::None ? -1 : static_cast<int>(stroke_); }
    bool mergeWith(const QUndoCommand* /*later*/) override {
        touch();
        return true;
    }

private:
    void apply() override {
        std::swap(document_.contents_, other_);
        emit document_.changed();
    }

    LevelDocument& document_;
    Contents other_;
    Stroke stroke_;
};

LevelDocument::Stroke LevelDocument::newStroke() {
    static int strokes = 0;
    return static_cast<Stroke>(++strokes);
}

LevelDocument::LevelDocument(QString path) : path_(std::move(path)), contents_(read()) {}

LevelDocument::LevelDocument(QString path, Level level)
    : path_(std::move(path)), contents_{std::make_shared<const Level>(std::move(level))} {
    undoStack_.resetClean();
}

LevelDocument::Contents LevelDocument::read() {
    digest_.clear();
    const auto parse = [this](std::string_view text) {
        digest_ = digestOf(text);
        return readLevel(text);
    };
    try {
        return {std::make_shared<const Level>(readFileWith(parse, path_))};
    } catch (const FileError& error) {
        return {nullptr, error.what()};
    }
}

QString LevelDocument::name() const {
    return level() ? displayNameOf(*level(), path_) : fileNameOf(path_);
}

void LevelDocument::editGameplay(const QString& action, Level level, Stroke stroke) {
    dropUnusedColors(level);
    const Level& before = *contents_.level;
    if (writeLevel(level) == writeLevel(before)) return;
    LevelInfo& info = infoOf(level);
    // A hex board that is turned or mirrored looks the same, but merges in another order.
    const bool playsTheSame = info.optimalMoves && std::holds_alternative<sort::Level>(level) &&
                              canonicalFormOf(level) == canonicalFormOf(before);
    if (!playsTheSame) info.optimalMoves.reset();
    if (info.solution && !winsWith(level, *info.solution)) info.solution.reset();
    undoStack_.push(new Swap(action, *this, {std::make_shared<const Level>(std::move(level))}, stroke));
}

void LevelDocument::editDetails(const QString& action, Level level, Stroke stroke) {
    if (contents_.level && writeLevel(level) == writeLevel(*contents_.level)) return;
    undoStack_.push(new Swap(action, *this, {std::make_shared<const Level>(std::move(level))}, stroke));
}

bool LevelDocument::hasChangedOnDisk() const {
    return digestOfFile(path_) != digest_;
}

void LevelDocument::reload() {
    undoStack_.push(new Swap("Reload from disk", *this, read()));
    undoStack_.setClean();
}

void LevelDocument::overrideDisk() {
    digest_ = digestOfFile(path_);
    undoStack_.resetClean();
}

void LevelDocument::save() {
    requireReadableOrAbsent(path_, loadLevel);
    saveLevel(path_, *level());
    digest_ = digestOf(writeLevel(*level()));
    undoStack_.setClean();
}

void LevelDocument::markSavedAt(const QString& path) {
    path_ = path;
    digest_ = digestOfFile(path_);
    undoStack_.setClean();
}

}  // namespace sw
