#include <fmt/format.h>

#include "cli/console.h"
#include "cli/values.h"
#include "exchange/import/imported_pack.h"
#include "exchange/mapping/profile_format.h"
#include "games/list_cli.h"
#include "support/files/new_pack.h"
#include "support/files/text_file.h"
#include "support/files/theme_file.h"
#include "support/threads/parallel.h"

namespace sw::cli {

namespace {

constexpr const char* kProfileName = "profile.json";
constexpr const char* kThemeName = "themes/imported.json";

Answer importAnswer(const ImportedLevel& imported, const QString& path, const QStringList& common,
                    const QStringList& doubts) {
    Answer answer;
    const LevelInfo& info = infoOf(imported.level);
    const auto containers =
        std::visit([](const auto& level) { return containerCountOf(level); }, imported.level);
    answer.json.text("file", path.toStdString())
        .text("name", info.name)
        .text("source", imported.path.toStdString());
    answer.json.raw("notes", jsonOf(common + imported.notes))
        .raw("warnings", jsonOf(imported.warnings + doubts));
    answer.cells = {cellOf(containers), std::to_string(info.palette.size())};
    for (const QString& note : imported.notes) answer.notes.push_back(note.toStdString());
    if (!imported.warnings.empty())
        answer.complaint = (imported.path + ": " + imported.warnings.join(' ')).toStdString();
    return answer;
}

QStringList writePack(const QString& folder, const Import& import, bool takesLook) {
    std::vector<Level> levels;
    std::vector<std::shared_ptr<const Level>> shared;
    std::vector<std::string> files;
    for (const ImportedLevel& imported : import.levels) {
        shared.push_back(std::make_shared<const Level>(levels.emplace_back(imported.level)));
        files.push_back(numberedLevelFile(levels.size()));
    }
    ImportedPack pack = packOf(import, files, defaultTheme(), takesLook);
    const std::optional<SyncRecord> record = recordOf(import, pack, packEntriesOf(pack.manifest, shared));
    const QDir place(QDir(folder).absolutePath());
    if (pack.theme) requireFree(place.filePath(kThemeName));
    if (pack.profile && !fileHolds(place.filePath(kProfileName), writeProfile(*pack.profile)))
        requireFree(place.filePath(kProfileName));
    if (pack.theme) {
        pack.manifest.theme = kThemeName;
        saveTheme(place.filePath(kThemeName), *pack.theme, folder);
    }
    if (pack.profile) writeTextFile(place.filePath(kProfileName), writeProfile(*pack.profile));
    if (std::string& game = pack.manifest.exporting.folder; !game.empty())
        game = place.relativeFilePath(QString::fromStdString(game)).toStdString();
    const QStringList written = writeNewPack(folder, levels, pack.manifest);
    if (record) saveRecord({.folder = folder}, *record);
    return written;
}

}  // namespace

Exit runImport(const Options& options) {
    if (!options.pack.empty()) return runUpdate(options);
    const QString folder = QString::fromStdString(options.out);
    requireNoPackIn(folder);
    ImportOptions told = options.importing;
    told.rules = options.rules;
    if (!options.profile.empty())
        told.profile = readFileWith(readProfile, QString::fromStdString(options.profile));
    QStringList paths;
    for (const std::string& path : options.paths) paths << QString::fromStdString(path);
    told.seconds = options.timeLimit;

    if (!options.set.empty()) told.sets = {QString::fromStdString(options.set)};
    Import import = importLevels(ImportSources::at(paths), told, {.memoryBytes = options.memory()});
    QStringList sets;
    for (const LevelSet& set : import.sets) sets << QString("%1 (%2)").arg(set.name).arg(set.levels);
    if (!sets.empty() && std::ranges::none_of(import.sets, &LevelSet::isTaken))
        throw FileError(paths.front(),
                        "it has no set \"" + told.sets->front() + "\", but " + sets.join(", "));
    if (sets.size() > 1) import.notes << "Sets: " + sets.join(", ") + ". --set NAME takes one.";
    QStringList doubts;
    for (const Doubt& doubt : import.doubts)
        doubts << doubt.sentence + " For the other reading, give " + doubt.flag + ".";

    Console console({{"containers", 10}, {"colors", 6}}, options.json, static_cast<int>(folder.size()) + 16,
                    static_cast<int>(import.levels.size()));
    const QStringList written =
        import.levels.empty() ? QStringList() : writePack(folder, import, options.profile.empty());
    for (int index = 0; index < written.size(); ++index)
        console.print(written[index].toStdString(), infoOf(import.levels[index].level).name,
                      importAnswer(import.levels[index], written[index], import.notes, doubts));
    for (const auto& [path, error] : import.errorsByPath) {
        if (options.json)
            fmt::print("{}\n", json::ObjectWriter()
                                   .text("file", path.toStdString())
                                   .text("name", QFileInfo(path).completeBaseName().toStdString())
                                   .text("error", error.toStdString())
                                   .onOneLine());
        console.complain(error.toStdString());
    }
    if (written.empty() && import.errorsByPath.empty())
        console.complain(paths.join(", ").toStdString() +
                         ": none of the files holds a level; name a file itself, or give a profile, to have "
                         "it read all the same");
    for (const QString& doubt : written.empty() ? QStringList() : doubts)
        console.complain(doubt.toStdString());
    if (!written.empty() && !options.json) fmt::print("\n{}\n", import.notes.join('\n').toStdString());
    return written.empty() || !import.errorsByPath.empty() ? Exit::BadInput : Exit::Done;
}

}  // namespace sw::cli
