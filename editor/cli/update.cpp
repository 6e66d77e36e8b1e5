#include <fmt/format.h>

#include "cli/console.h"
#include "cli/sync_request.h"
#include "exchange/import/pack_answers.h"
#include "exchange/mapping/profile_format.h"
#include "support/files/folder_search.h"
#include "support/files/level_file.h"
#include "support/files/manifest_file.h"
#include "support/files/text_file.h"

namespace sw::cli {

namespace {

/// `game` may be a project's root, with the folder that the pack knows somewhere in it.
void findGame(SyncRequest& request, const QFileInfo& game) {
    request.folder = QDir::cleanPath(game.isDir() ? game.absoluteFilePath() : game.absolutePath());
    const SyncRecord* known = nullptr;
    for (const SyncRecord& record : request.records) {
        if (!(record.folder + "/").startsWith(request.folder + "/") || !QFileInfo::exists(record.folder))
            continue;
        if (!known || record.folder.size() < known->folder.size()) known = &record;
    }
    if (known) request.folder = known->folder;
    const QString kept = request.pack.pathOf("profile.json");
    const std::string& inPack = request.pack.manifest.exporting.profile;
    if (!request.profile && (!known || known->form == "profile")) {
        if (QFileInfo::exists(kept))
            request.profile = newestVersionOf(readFileWith(readProfile, kept), request.pack.manifest);
        if (!request.profile && !inPack.empty())
            request.profile = readFileWith([&](std::string_view) { return readProfile(inPack); },
                                           request.pack.manifestPath());
    }
    if (request.profile) return;
    const QStringList lists = filesUnder(request.folder, {"LevelPack.asset", "LevelPack.json"},
                                         [](const QFileInfo&) { return false; });
    if (!known && lists.size() == 1)
        request.folder = QFileInfo(QDir(request.folder).filePath(lists.front())).path();
    const bool isJson = known ? known->form == "json" : QDir(request.folder).exists("LevelPack.json");
    request.target = isJson ? ExportTarget::Json : ExportTarget::Unity;
}

/// In this order, a pack that is cut short only has changes left to get.
void write(const PackListing& pack, const PackUpdate& update) {
    const bool hasNewList = update.manifest != pack.manifest;
    if (hasNewList && pack.form == PackListing::Form::SingleLevel)
        throw FileError(pack.pathOf(pack.manifest.levels.front()),
                        "the game has added or deleted levels, which only a pack can follow");
    for (const auto& [file, level] : update.levels) {
        requireReadableOrAbsent(pack.pathOf(file), loadLevel);
        saveLevel(pack.pathOf(file), level);
    }
    PackListing now{pack.form, pack.folder, update.manifest};
    noteDeletions(now, pack.manifest);
    if (hasNewList) saveManifest(pack.manifestPath(), now.manifest);
    saveRecord(pack, update.record);
}

}  // namespace

Exit runUpdate(const Options& options) {
    const QFileInfo game(QString::fromStdString(options.paths.front()));
    if (options.paths.size() > 1 || !game.exists())
        throw FileError(game.filePath(), "--update takes one folder of a game, which must be there");
    SyncRequest request = syncRequestFor(QString::fromStdString(options.pack), options);
    findGame(request, game);
    const PackUpdate update = planUpdate(request, {.memoryBytes = options.memory()});
    if (!options.exporting.isDryRun) write(request.pack, update);

    for (const PackUpdate::Change& change :
         options.json ? std::span(update.changes) : std::span<const PackUpdate::Change>())
        fmt::print("{}\n",
                   json::ObjectWriter()
                       .text("file", request.pack.pathOf(change.file).toStdString())
                       .text("name", change.name.toStdString())
                       .text("change", PackUpdate::Change::kNames.at(static_cast<std::size_t>(change.kind)))
                       .flag("written", !options.exporting.isDryRun)
                       .onOneLine());
    for (const QString& sentence : options.json ? QStringList() : update.sentences)
        fmt::print("{}\n", sentence.toStdString());
    if (!options.json)
        fmt::print("Changes {}: {}\n", options.exporting.isDryRun ? "that would be taken" : "taken",
                   update.changes.size());
    Console console({}, options.json, 0, 0);
    for (const QString& error : update.errors) console.complain(error.toStdString());
    bool hasConflict = false;
    for (const SyncConflict& conflict : update.conflicts) {
        if (!conflict.choice) console.complain(conflict.text.toStdString());
        hasConflict |= !conflict.choice;
    }
    if (hasConflict) console.complain(std::string("these are left as the pack has them; ") + kHowToSettle);
    return !update.errors.empty() ? Exit::BadInput : hasConflict ? Exit::CheckFailed : Exit::Done;
}

}  // namespace sw::cli
