#include "document/pack_document.h"

#include <algorithm>

#include <QFileInfo>

#include "files/level_file.h"
#include "files/text_file.h"
#include "rules/limits.h"

namespace sw {

PackDocument::PackDocument() = default;

PackDocument::PackDocument(const QString& path)
    : listing_(listPack(path)), levels_(listing_.manifest.levels.size()) {
    if (listing_.form != PackListing::Form::SingleLevel) return;
    // In a pack a broken level is one entry among many; alone, it leaves nothing to open.
    if (!level(0).level()) throw FileError(level(0).error());
}

PackDocument::~PackDocument() {
    // A dying undo stack reports that it is clean, which nobody may hear of any more.
    blockSignals(true);
}

QString PackDocument::name() const {
    if (!listing_.manifest.name.empty()) return QString::fromStdString(listing_.manifest.name);
    if (listing_.folder.isEmpty()) return "Untitled pack";
    if (listing_.form == PackListing::Form::SingleLevel)
        return QString::fromStdString(listing_.manifest.levels.front());
    return QDir(QDir(listing_.folder).absolutePath()).dirName();
}

LevelDocument& PackDocument::level(int index) {
    if (!levels_[index])
        adopt(index, std::make_unique<LevelDocument>(listing_.pathOf(listing_.manifest.levels[index])));
    return *levels_[index];
}

void PackDocument::adopt(int index, std::unique_ptr<LevelDocument> document) {
    const auto announce = [this, index] { emit levelChanged(index); };
    connect(document.get(), &LevelDocument::changed, this, announce);
    connect(&document->undoStack(), &QUndoStack::cleanChanged, this, announce);
    levels_[index] = std::move(document);
}

bool PackDocument::isModified() const {
    return hasNewManifest_ ||
           std::ranges::any_of(levels_, [](const auto& level) { return level && level->isModified(); });
}

bool PackDocument::hasFolder() const {
    return !listing_.folder.isEmpty() && listing_.folder != kSamplePackPath;
}

std::string PackDocument::unusedFileName() const {
    const QString pattern = listing_.form == PackListing::Form::Pack ? "levels/%1.json" : "%1.json";
    for (int number = size() + 1;; ++number) {
        std::string name = pattern.arg(number, 3, 10, QChar('0')).toStdString();
        const bool isOnDisk = hasFolder() && QFileInfo::exists(listing_.pathOf(name));
        if (!isOnDisk && std::ranges::count(listing_.manifest.levels, name) == 0) return name;
    }
}

void PackDocument::setHintKind(HintKind kind) {
    if (kind == hintKind()) return;
    listing_.manifest.hint = kind;
    hasNewManifest_ |= listing_.form == PackListing::Form::Pack;
    emit hintKindChanged();
}

bool PackDocument::add(Level level) {
    const int index = size();
    if (index == kMaxPackLevels) return false;
    emit aboutToAdd(index);
    listing_.manifest.levels.push_back(unusedFileName());
    levels_.emplace_back();
    adopt(index, std::make_unique<LevelDocument>(listing_.pathOf(listing_.manifest.levels.back()),
                                                 std::move(level)));
    hasNewManifest_ = true;
    emit added(index);
    return true;
}

void PackDocument::save() {
    for (const auto& level : levels_) {
        if (level && level->isModified()) level->save();
    }
    if (hasNewManifest_ && listing_.form == PackListing::Form::Pack)
        writeTextFile(listing_.manifestPath(), writeManifest(listing_.manifest));
    hasNewManifest_ = false;
    emit saved();
}

void PackDocument::saveInto(const QString& folder) {
    PackListing copy{PackListing::Form::Pack, folder, listing_.manifest};
    std::vector<std::string> carried = copy.manifest.levels;
    if (!copy.manifest.theme.empty()) carried.push_back(copy.manifest.theme);
    carried.emplace_back(kManifestName);
    for (const std::string& name : carried) {
        const QString path = copy.pathOf(name);
        if (QFileInfo::exists(path)) throw FileError(path, "is there already; choose an empty folder");
        if (QDir(folder).relativeFilePath(QFileInfo(path).absoluteFilePath()).startsWith("../")) {
            throw FileError(path, "would lie outside the chosen folder");
        }
    }
    // What has not been edited is copied as it is, so that even a broken level comes along.
    const auto carry = [&](const std::string& name) {
        if (QFileInfo::exists(listing_.pathOf(name)))
            writeTextFile(copy.pathOf(name), readTextFile(listing_.pathOf(name)));
    };
    for (int index = 0; index < size(); ++index) {
        if (levels_[index] && levels_[index]->isModified()) {
            saveLevel(copy.pathOf(carried[index]), *levels_[index]->level());
        } else {
            carry(carried[index]);
        }
    }
    if (!copy.manifest.theme.empty()) carry(copy.manifest.theme);
    writeTextFile(copy.manifestPath(), writeManifest(copy.manifest));

    listing_ = std::move(copy);
    hasNewManifest_ = false;
    for (int index = 0; index < size(); ++index) {
        if (levels_[index]) levels_[index]->markSavedAt(listing_.pathOf(carried[index]));
    }
    emit saved();
}

}  // namespace sw
