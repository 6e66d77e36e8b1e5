#include "pack/document/pack_document.h"

#include <algorithm>
#include <unordered_set>

#include <QFileInfo>
#include <QRandomGenerator>

#include "base/limits.h"
#include "base/outline.h"
#include "pack/document/pack_merge.h"
#include "support/files/level_file.h"
#include "support/files/manifest_file.h"
#include "support/files/text_file.h"
#include "theme/theme_format.h"

namespace sw {
namespace {

std::vector<std::string> without(std::vector<std::string> files, const std::vector<std::string>& others) {
    const std::unordered_set<std::string_view> unwanted(others.begin(), others.end());
    std::erase_if(files, [&](const std::string& file) { return unwanted.contains(file); });
    return files;
}

}  // namespace

PackDocument::PackDocument() = default;

PackDocument::PackDocument(const QString& path) : path_(QFileInfo(path).absoluteFilePath()) {
    relist([this] { listing_ = listPack(path_); });
    onDisk_ = manifest();
    if (listing_.form != PackListing::Form::SingleLevel) {
        path_ = listing_.folder;
    } else if (!level(0).level()) {
        // In a pack a broken level is one entry among many; alone, it leaves nothing to open.
        throw FileError(level(0).error());
    }
}

PackDocument::~PackDocument() {
    // A dying undo stack reports that it is clean, which nobody may hear of any more.
    for (const auto& [file, document] : documents_) document->undoStack().blockSignals(true);
    for (const auto& [file, document] : themes_) document->undoStack().blockSignals(true);
    undoStack_.blockSignals(true);
}

std::unique_ptr<PackDocument> PackDocument::withLostManifest(const QString& folder) {
    auto pack = std::make_unique<PackDocument>();
    pack->path_ = pack->listing_.folder = folder;
    pack->checkForLostManifest();
    return pack;
}

QString PackDocument::name() const {
    if (!manifest().name.empty()) return QString::fromStdString(manifest().name);
    return path_.isEmpty() ? tr("Untitled pack") : QDir(path_).dirName();
}

std::optional<int> PackDocument::indexOf(const std::string& file) const {
    const auto found = indices_.find(file);
    return found == indices_.end() ? std::nullopt : std::optional(found->second);
}

std::vector<int> PackDocument::indicesOf(const std::vector<std::string>& files) const {
    std::vector<int> indices;
    for (const std::string& file : files) {
        if (const std::optional<int> index = indexOf(file)) indices.push_back(*index);
    }
    std::ranges::sort(indices);
    return indices;
}

LevelDocument& PackDocument::level(int index) {
    LevelDocument* opened = openedLevel(index);
    return opened ? *opened : adopt(fileOf(index), std::make_unique<LevelDocument>(pathOf(index)));
}

LevelDocument* PackDocument::openedLevel(int index) const {
    const auto found = documents_.find(fileOf(index));
    return found == documents_.end() ? nullptr : found->second.get();
}

LevelDocument& PackDocument::adopt(const std::string& file, std::unique_ptr<LevelDocument> document) {
    const auto announce = [this, file] {
        if (const std::optional<int> index = indexOf(file)) emit levelChanged(*index);
    };
    connect(document.get(), &LevelDocument::changed, this, announce);
    connect(&document->undoStack(), &QUndoStack::cleanChanged, this, announce);
    return *(documents_[file] = std::move(document));
}

void PackDocument::adopt(const std::string& file, std::unique_ptr<ThemeDocument> document) {
    connect(document.get(), &ThemeDocument::changed, this, &PackDocument::themeChanged);
    connect(&document->undoStack(), &QUndoStack::cleanChanged, this, &PackDocument::themeChanged);
    themes_[file] = std::move(document);
}

ThemeDocument* PackDocument::theme() const {
    const auto found = themes_.find(manifest().theme);
    return found == themes_.end() ? nullptr : found->second.get();
}

void PackDocument::relist(const std::function<void()>& change) {
    emit aboutToRelist();
    change();
    if (const std::string& file = manifest().theme; !file.empty() && !themes_.contains(file))
        adopt(file, std::make_unique<ThemeDocument>(listing_.pathOf(file)));
    indices_.clear();
    for (int index = 0; index < size(); ++index) indices_[fileOf(index)] = index;
    emit relisted();
}

bool PackDocument::hasNewManifest() const {
    return hasLostManifest_ || manifest() != onDisk_;
}

std::vector<int> PackDocument::modifiedLevels() const {
    std::vector<int> modified;
    for (const auto& [file, document] : documents_) {
        if (document->isModified() && indices_.contains(file)) modified.push_back(indices_.at(file));
    }
    std::ranges::sort(modified);
    return modified;
}

bool PackDocument::canSaveInPlace() const {
    return !path_.isEmpty() && !path_.startsWith(kSamplePackPath) &&
           (listing_.form != PackListing::Form::SingleLevel || !hasNewManifest());
}

void PackDocument::edit(const QString& action, PackManifest manifest, std::vector<std::string> moved) {
    tidy(manifest);
    if (manifest != listing_.manifest)
        undoStack_.push(stepTo(action, std::move(manifest), std::move(moved)).release());
}

void PackDocument::editWithLevels(const QString& action, PackManifest manifest,
                                  std::map<std::string, Level> levels, std::function<void()> alsoSwap) {
    std::vector<std::string> changed;
    std::vector<LevelDocument*> documents;
    std::vector<Level> versions;
    for (auto& [file, version] : levels) {
        // One that has left the pack may still be open, for undo.
        if (!indexOf(file) && !documents_.contains(file)) {
            adopt(file, std::make_unique<LevelDocument>(listing_.pathOf(file), std::move(version)));
            continue;
        }
        changed.push_back(file);
        documents.push_back(indexOf(file) ? &level(*indexOf(file)) : documents_.at(file).get());
        versions.push_back(std::move(version));
    }
    tidy(manifest);
    std::vector<std::unique_ptr<UndoStep>> steps;
    steps.push_back(stepTo(action, std::move(manifest), std::move(changed)));
    UndoStep::Reach reach = steps.front()->reach();
    // A level that has been edited since keeps that edit.
    BulkChange change{action, [versions](Level& old, int index) { old = versions[index]; },
                      [](Level&, const Level&) {}, false};
    steps.push_back(std::make_unique<BulkEdit>(std::move(change), documents, reach));
    steps.push_back(std::make_unique<SwapStep>(action, Stroke::None, std::move(alsoSwap)));
    undoStack_.push(new StepGroup(action, std::move(steps), std::move(reach)));
}

std::unique_ptr<UndoStep> PackDocument::stepTo(const QString& action, PackManifest manifest,
                                               std::vector<std::string> moved) {
    UndoStep::Reach reach{std::move(moved), without(manifest.levels, listing_.manifest.levels),
                          without(listing_.manifest.levels, manifest.levels)};
    return std::make_unique<SwapStep>(
        action, Stroke::None,
        [this, from = listing_.manifest, to = std::move(manifest)]() mutable {
            PackManifest& now = listing_.manifest;
            const auto later = [](const Conflict&) { return Side::Theirs; };
            relist([&] { now = now == from ? to : mergePacks({from, to, now}, later); });
            std::swap(from, to);
        },
        std::move(reach));
}

void PackDocument::receive(Testers testers) {
    if (testers != manifest().testers) relist([&] { listing_.manifest.testers = std::move(testers); });
}

std::string PackDocument::unusedFileFor(const Level& level) const {
    // Random, so that two people who each add a level do not collide in version control.
    const QString pattern = listing_.form == PackListing::Form::Folder ? "%1-%2.json" : "levels/%1-%2.json";
    for (;;) {
        std::string file = pattern.arg(QString::fromUtf8(kKindNames.at(level.index())))
                               .arg(QRandomGenerator::global()->generate(), 8, 16, QChar('0'))
                               .toStdString();
        if (!documents_.contains(file) && !indexOf(file) && !QFileInfo::exists(listing_.pathOf(file)))
            return file;
    }
}

bool PackDocument::insert(const QString& action, int before, std::vector<Level> levels) {
    std::vector<std::pair<int, Level>> placed;
    placed.reserve(levels.size());
    for (Level& level : levels) placed.emplace_back(before++, std::move(level));
    return insertAt(action, manifest(), std::move(placed));
}

bool PackDocument::insertAt(const QString& action, PackManifest manifest,
                            std::vector<std::pair<int, Level>> levels, const Placer& place) {
    if (manifest.levels.size() + levels.size() > kMaxPackLevels) return false;
    for (auto& [index, level] : levels) {
        const std::string& file =
            *manifest.levels.insert(manifest.levels.begin() + index, unusedFileFor(level));
        adopt(file, std::make_unique<LevelDocument>(listing_.pathOf(file), std::move(level)));
        if (place) place(manifest, file);
    }
    edit(action, std::move(manifest));
    return true;
}

PackManifest PackDocument::withLevelsTakenOut(const std::vector<int>& indices) const {
    PackManifest changed = manifest();
    for (const int index : indices) changed.levels[index].clear();
    return changed;
}

void PackDocument::remove(const std::vector<int>& indices) {
    PackManifest changed = withLevelsTakenOut(indices);
    std::erase(changed.levels, "");
    edit(indices.size() == 1 ? tr("Delete level") : tr("Delete levels"), std::move(changed));
}

void PackDocument::move(const std::vector<int>& indices, int before) {
    PackManifest changed = withLevelsTakenOut(indices);
    std::vector<std::string> files;
    std::ranges::transform(indices, std::back_inserter(files), [this](int index) { return fileOf(index); });
    changed.levels.insert(changed.levels.begin() + before, files.begin(), files.end());
    std::erase(changed.levels, "");
    // Levels that are dropped among another chapter's join it.
    const auto first =
        files.empty() ? changed.levels.end() : std::ranges::find(changed.levels, files.front());
    for (Chapter& chapter : changed.chapters) {
        const auto has = [&](auto level) {
            return level != changed.levels.end() && chapter.levels.contains(*level);
        };
        if (has(first + std::ssize(files)) || (first != changed.levels.begin() && has(first - 1))) continue;
        for (const std::string& file : files) chapter.levels.erase(file);
    }
    edit(tr("Reorder levels"), std::move(changed), std::move(files));
}

void PackDocument::editLevels(const std::vector<int>& indices, BulkChange change) {
    std::vector<LevelDocument*> documents;
    std::ranges::transform(indices, std::back_inserter(documents),
                           [this](int index) { return &level(index); });
    UndoStep::Reach reach;
    for (const int index : indices) reach.changed.push_back(fileOf(index));
    if (!documents.empty()) undoStack_.push(new BulkEdit(std::move(change), documents, std::move(reach)));
}

void PackDocument::restore(const std::optional<UnsavedManifest>& manifest,
                           const std::map<std::string, Unsaved<Level>>& levels) {
    const QString action = tr("Restore unsaved work");
    PackManifest restored = manifest ? manifest->value : listing_.manifest;
    isBehindDisk_ = manifest && !manifest->base && restored != onDisk_;
    if (manifest && manifest->base) onDisk_ = *manifest->base;
    const std::set<std::string> listed(restored.levels.begin(), restored.levels.end());
    for (const auto& [file, unsaved] : levels) {
        if (!documents_.contains(file)) adopt(file, std::make_unique<LevelDocument>(listing_.pathOf(file)));
        documents_[file]->restore(action, unsaved.value, unsaved.digestThen);
        if (!listed.contains(file)) restored.levels.push_back(file);
    }
    edit(action, std::move(restored));
}

std::optional<PackManifest> PackDocument::agreedManifest() const {
    return isBehindDisk_ ? std::nullopt : std::optional(onDisk_);
}

PackListing PackDocument::listingToSave() const {
    PackListing listing = listing_;
    noteDeletions(listing, onDisk_);
    return listing;
}

bool PackDocument::checkForLostManifest() {
    const bool isLost = canSaveInPlace() && listing_.form == PackListing::Form::Pack &&
                        !QFileInfo::exists(listing_.manifestPath());
    if (isLost != hasLostManifest_) relist([&] { hasLostManifest_ = isLost; });
    return isLost;
}

std::optional<PackListing> PackDocument::listingChangedOnDisk() const {
    if (!canSaveInPlace() || listing_.form == PackListing::Form::SingleLevel) return std::nullopt;
    // Without its pack.json, the folder would pass for a pack of other levels.
    PackListing now = listPack(listing_.form == PackListing::Form::Pack ? listing_.manifestPath() : path_);
    return !isBehindDisk_ && now.manifest == onDisk_ && now.form == listing_.form
               ? std::nullopt
               : std::optional(std::move(now));
}

void PackDocument::takeMerged(const PackListing& onDisk, PackManifest merged) {
    const std::vector<std::string> leaving = without(manifest().levels, merged.levels);
    onDisk_ = onDisk.manifest;
    isBehindDisk_ = false;
    relist([&] { listing_ = {onDisk.form, listing_.folder, std::move(merged), onDisk.playersErrors}; });
    for (const std::string& file : leaving) {
        if (documents_.contains(file) && documents_[file]->isModified()) documents_[file]->reload();
    }
}

void PackDocument::save() {
    // One file that cannot be saved does not keep the others from it.
    std::optional<std::string> failure;
    const auto attempt = [&](const std::function<void()>& write) {
        try {
            write();
        } catch (const FileError& error) {
            failure = failure.value_or(error.what());
        }
    };
    for (const int index : modifiedLevels()) attempt([&] { level(index).save(); });
    for (const auto& theme : modifiedThemes()) attempt([&] { theme.second->save(listing_.folder); });
    if (failure) throw FileError(QString::fromStdString(*failure));
    if (checkForLostManifest() || hasNewManifest()) {
        requireReadableOrAbsent(listing_.manifestPath(), listPack);
        PackManifest written = listingToSave().manifest;
        saveManifest(listing_.manifestPath(), written);
        removeForgottenPlayers(listing_, onDisk_);
        listing_.form = PackListing::Form::Pack;
        listing_.manifest.deleted = written.deleted;
        onDisk_ = std::move(written);
        isBehindDisk_ = hasLostManifest_ = false;
    }
    emit saved();
}

void PackDocument::saveInto(const QString& folder) {
    PackListing copy{PackListing::Form::Pack, QFileInfo(folder).absoluteFilePath(), manifest()};
    if (std::string& out = copy.manifest.exporting.folder; !out.empty())
        out = QDir(copy.folder).relativeFilePath(listing_.pathOf(out)).toStdString();
    copy.manifest.deleted.clear();
    std::vector<std::string> carried = manifest().levels;
    std::map<std::string, ThemeDocument*> themes = modifiedThemes();
    if (theme()) themes[manifest().theme] = theme();
    for (const auto& [file, document] : themes) carried.push_back(file);
    requireFree(copy.manifestPath());
    for (const std::string& file : carried) {
        requireFree(copy.pathOf(file));
        if (QDir(copy.folder).relativeFilePath(copy.pathOf(file)).startsWith("../"))
            throw FileError(copy.pathOf(file), tr("would lie outside the chosen folder"));
    }
    for (const std::string& file : carried) {
        const auto opened = documents_.find(file);
        if (themes.contains(file) && themes[file]->contents().error.isEmpty()) {
            saveTheme(copy.pathOf(file), themes[file]->portable(), copy.folder);
        } else if (opened != documents_.end() && opened->second->isModified()) {
            saveLevel(copy.pathOf(file), *opened->second->level());
        } else if (QFileInfo::exists(listing_.pathOf(file))) {
            // Copied as it is, so that even a broken level comes along.
            writeTextFile(copy.pathOf(file), readTextFile(listing_.pathOf(file)));
        }
    }
    saveManifest(copy.manifestPath(), copy.manifest);
    // Undo may bring back a theme that was not copied, which must then be written.
    for (const auto& [file, document] : std::exchange(themes_, {})) {
        if (!themes.contains(file) && document->contents().error.isEmpty())
            adopt(file, std::make_unique<ThemeDocument>(copy.pathOf(file), document->portable()));
        document->undoStack().blockSignals(true);
    }

    relist([&] { listing_ = copy; });
    path_ = copy.folder;
    onDisk_ = manifest();
    isBehindDisk_ = hasLostManifest_ = false;
    for (const auto& [file, document] : documents_) {
        document->markSavedAt(listing_.pathOf(file));
        // It was not copied, and must be written if undo brings it back.
        if (!indexOf(file)) document->overrideDisk();
    }
    emit saved();
}

}  // namespace sw
