#include <fmt/format.h>

#include "cli/console.h"
#include "cli/draft_pack.h"
#include "cli/values.h"
#include "exchange/import/imported_pack.h"
#include "exchange/import/remarks.h"
#include "exchange/mapping/profile_format.h"
#include "games/list_cli.h"
#include "support/files/new_pack.h"
#include "support/files/text_file.h"
#include "support/files/theme_file.h"

namespace sw::cli {

namespace {

constexpr const char* kProfileName = "profile.json";
constexpr const char* kThemeName = "themes/imported.json";

Answer importAnswer(const Import& import, const ImportedLevel& imported, const QString& path) {
    Answer answer;
    const LevelInfo& info = infoOf(imported.level);
    const auto containers =
        std::visit([](const auto& level) { return containerCountOf(level); }, imported.level);
    answer.json.text("file", path.toStdString())
        .text("name", info.name)
        .text("source", imported.path.toStdString());
    answer.json.raw("notes", jsonOf(import.notes + imported.notes))
        .raw("warnings", jsonOf(imported.warnings + import.warnings));
    addAssumed(answer.json, info);
    answer.cells = {cellOf(containers), std::to_string(info.palette.size())};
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

ImportSources sourcesOf(const Options& options) {
    QStringList paths;
    for (const std::string& path : options.paths) paths << QString::fromStdString(path);
    for (const std::string& recording : options.recordings) {
        // Reading it says why it is none.
        if (const QString path = QString::fromStdString(recording); !isRecording(path))
            readRecordings({path});
        paths << QString::fromStdString(recording);
    }
    return ImportSources::at(paths);
}

void noteSets(Import& import, const ImportOptions& told, const QString& path) {
    QStringList sets;
    for (const LevelSet& set : import.sets) sets << QString("%1 (%2)").arg(set.name).arg(set.levels);
    for (const QString& name : sets.empty() ? QStringList() : told.sets.value_or(QStringList())) {
        if (std::ranges::none_of(import.sets, [&](const LevelSet& set) { return set.isCalled(name); }))
            throw FileError(path, "it has no set \"" + name + "\", but " + sets.join(", "));
    }
    if (sets.size() > 1) import.notes << "Sets: " + sets.join(", ") + ". --set NAME takes one.";
}

void askOpenQuestions(Console& console, const Import& import, bool isJson) {
    for (ImportQuestion question : import.questions) {
        if (question.key == kRulesQuestion)
            question.text +=
                QString(" Give --recording FILE, or --rules JSON%1. The studio can ask with pictures.")
                    .arg(question.rules.index() == RuleSet().index() ? ", or --move with --win" : "");
        console.ask(question);
    }
    if (!isJson) fmt::print("\n");
    std::fflush(stdout);
    console.complain(
        fmt::format("{} open. The pack has the likeliest reading, and its levels are marked as assumed. "
                    "Run this again with the answers' flags.",
                    import.questions.size() == 1 ? "1 question is"
                                                 : fmt::format("{} questions are", import.questions.size())));
}

}  // namespace

Exit runImport(const Options& options) {
    if (!options.pack.empty()) return runUpdate(options);
    const QString folder = QString::fromStdString(options.out);
    requireRoomForImport(folder);
    ImportOptions told = options.importing;
    told.rules = options.rules;
    if (!options.profile.empty())
        told.profile = readFileWith(readProfile, QString::fromStdString(options.profile));
    told.seconds = options.timeLimit;
    Import import = importLevels(sourcesOf(options), told, {.memoryBytes = options.memory()});
    noteSets(
        import, told,
        QString::fromStdString(options.paths.empty() ? options.recordings.front() : options.paths.front()));
    if (import.recorded)
        import.notes.prepend((import.recorded->headline() + ". " + import.recorded->reservation()).trimmed());

    Console console({{"containers", 10}, {"colors", 6}}, options.json, static_cast<int>(folder.size()) + 16,
                    static_cast<int>(import.levels.size()));
    if (!import.levels.empty()) {
        removeDraftIn(folder);
        const QStringList others = allFilesIn(folder);
        const QStringList written = writePack(folder, import, !told.profile || !told.profile->open.empty());
        if (!import.questions.empty()) markAsDraft(folder, others);
        for (int index = 0; index < written.size(); ++index)
            console.print(written[index].toStdString(), infoOf(import.levels[index].level).name,
                          importAnswer(import, import.levels[index], written[index]));
        if (!options.json) fmt::print("\n");
        for (const QString& note :
             options.json ? QStringList() : import.notes + remarksOn(import, &ImportedLevel::notes))
            fmt::print("{}\n", printable(note.toStdString()));
        std::fflush(stdout);
        for (const QString& warning : remarksOn(import, &ImportedLevel::warnings) + import.warnings)
            console.complain(warning.toStdString());
    }
    if (!import.questions.empty()) askOpenQuestions(console, import, options.json);
    for (const auto& [path, error] : import.errorsByPath) {
        if (options.json)
            fmt::print("{}\n", json::ObjectWriter()
                                   .text("file", path.toStdString())
                                   .text("name", QFileInfo(path).completeBaseName().toStdString())
                                   .text("error", error.toStdString())
                                   .onOneLine());
        console.complain(error.toStdString());
    }
    if (import.levels.empty() && import.errorsByPath.empty())
        console.complain("none of the files holds a level");
    return import.levels.empty() || !import.errorsByPath.empty() ? Exit::BadInput
           : import.questions.empty()                            ? Exit::Done
                                                                 : Exit::LimitReached;
}

}  // namespace sw::cli
