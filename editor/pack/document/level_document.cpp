#include "pack/document/level_document.h"

#include "level/board.h"
#include "level/identity.h"
#include "level/level_format.h"
#include "support/files/level_file.h"
#include "support/files/text_file.h"

namespace sw {
void LevelDocument::swapIn(const QString& action, Contents contents, Stroke stroke) {
    undoStack_.push(new SwapStep(action, stroke, [this, other = std::move(contents)]() mutable {
        std::swap(contents_, other);
        emit changed();
    }));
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
    dropLooseLinks(level);
    dropUnusedColors(level);
    const Level& before = *contents_.level;
    if (writeLevel(level) == writeLevel(before)) return;
    LevelInfo& info = infoOf(level);
    const bool playsTheSame = info.optimalMoves &&
                              std::visit([](const auto& kind) { return formDecidesOptimum(kind); }, level) &&
                              canonicalFormOf(level) == canonicalFormOf(before);
    if (!playsTheSame) info.optimalMoves.reset();
    if (info.solution && !winsWith(level, *info.solution)) info.solution.reset();
    swapIn(action, {std::make_shared<const Level>(std::move(level))}, stroke);
}

void LevelDocument::editDetails(const QString& action, Level level, Stroke stroke) {
    if (contents_.level && writeLevel(level) == writeLevel(*contents_.level)) return;
    swapIn(action, {std::make_shared<const Level>(std::move(level))}, stroke);
}

bool LevelDocument::hasChangedOnDisk() const {
    return digestOfFile(path_) != digest_;
}

void LevelDocument::reload() {
    swapIn(tr("Reload from disk"), read());
    undoStack_.setClean();
}

void LevelDocument::overrideDisk() {
    digest_ = digestOfFile(path_);
    undoStack_.resetClean();
}

void LevelDocument::restore(const QString& action, Level unsaved, const QByteArray& digestThen) {
    editDetails(action, std::move(unsaved));
    if (isModified()) digest_ = digestThen;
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
