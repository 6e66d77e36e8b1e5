#include "exchange/import/import_sources.h"

#include <QRegularExpression>

#include "base/limits.h"
#include "exchange/import/typed_blocks.h"
#include "exchange/import/unread_files.h"
#include "exchange/mapping/field_names.h"
#include "exchange/mapping/json_nodes.h"
#include "exchange/unity/exported_level.h"
#include "json/conflict_markers.h"
#include "support/files/decoding.h"
#include "support/files/pack_listing.h"
#include "support/files/text_file.h"

namespace sw {

namespace {

/// A project has thousands of prefabs, and fonts and animations of many megabytes.
bool couldBeALevel(const GameProject& project, const QString& file) {
    constexpr qint64 kMostUnnamedBytes = 300'000;
    static const QRegularExpression noLevel(
        R"((^|/)(readme|license|stackwright-stars\.json|pack\.json|profile\.json|sync/(profile|unity|json)-\w+\.json))",
        QRegularExpression::CaseInsensitiveOption);
    if (file.contains(noLevel)) return false;
    // Whoever gives a folder inside the assets means what is in it.
    return !project.isInUnity() || project.folder().absolutePath().contains("/Assets/") ||
           mentions((project.folder().dirName() + "/" + file).section('/', -3).toStdString(), kLevelWords) ||
           (!file.endsWith(".prefab") && QFileInfo(project.pathOf(file)).size() <= kMostUnnamedBytes);
}

ImportSource sourceAt(const std::shared_ptr<GameProject>& project, const QString& path, const QString& file,
                      bool isFound) {
    ImportSource source{path, file};
    try {
        source = ImportSource::of(path, file, readTextFile(path));
    } catch (const FileError& error) {
        source.error = error.what();
    }
    source.isFound = isFound;
    source.project = project;
    if (source.game) project->substitute(file, source.game);
    if (source.isTheGames()) source.bytes = {};
    return source;
}

/// The list and the palette of our own export point at its levels, and are none themselves.
void dropOurLists(std::vector<ImportSource>& sources) {
    QSet<QString> folders;
    for (const ImportSource& source : sources) {
        if (source.game && isExportedLevel(source.game->root())) folders << QFileInfo(source.path).path();
    }
    std::erase_if(sources, [&](const ImportSource& source) {
        const QFileInfo file(source.path);
        return source.isFound && folders.contains(file.path()) &&
               (file.baseName() == "LevelPack" || file.baseName() == "ColorPalette");
    });
}

void addFolder(ImportSources& sources, const QString& path, const std::stop_token& stop) {
    const auto project = sources.folders.emplace_back(std::make_shared<GameProject>(path));
    QStringList files = project->filesInFolder(gameFilePatterns() + QStringList{"*.csv", "*.tsv"});
    files.removeIf([&](const QString& file) { return !couldBeALevel(*project, file); });
    if (files.size() > kMaxPackLevels)
        return sources.files.push_back(
            {.path = path,
             .error =
                 FileError(path, QString("more files than the limit of %1").arg(kMaxPackLevels)).what()});
    const bool isAGame = project->isInUnity() || hasSourceCode(*project);
    for (const QString& file : files) {
        if (!stop.stop_requested())
            sources.files.emplace_back(sourceAt(project, QDir(path).filePath(file), file, true)).isInAGame =
                isAGame;
    }
}

}  // namespace

ImportSource ImportSource::of(QString path, QString file, std::string bytes) {
    ImportSource source{std::move(path), std::move(file), std::move(bytes)};
    const QString suffix = QFileInfo(source.file).suffix().toLower();
    const auto keep = [&](GameFile contents) {
        source.game = std::make_shared<const GameFile>(std::move(contents));
    };
    try {
        if (const QString why = whyNotRead(suffix); !why.isEmpty()) throw FormatError("", why.toStdString());
        refuseConflictMarkers(source.bytes);
        if (suffix == "asset" || suffix == "prefab" || looksLikeGameFile(source.bytes) ||
            (suffix == "json" && source.bytes.find('\0') != std::string::npos)) {
            keep(GameFile::read(source.bytes));
        } else if (suffix == "json") {
            keep(readJsonNodes(source.bytes));
        } else if (std::string tidy = tidied(textOf(source.bytes)).toStdString(); looksLikeGameFile(tidy)) {
            keep(GameFile::read(source.bytes = std::move(tidy)));
        }
    } catch (const FormatError& error) {
        source.error = FileError(source.path, error.what()).what();
    }
    return source;
}

bool ImportSource::isTheGames() const {
    return game && !isOurLevel(game->root()) && !isExportedLevel(game->root());
}

ImportSources ImportSources::at(const QStringList& paths, const std::stop_token& stop) {
    ImportSources sources;
    std::map<QString, std::shared_ptr<GameProject>> projects;
    QStringList recordings;
    for (const QString& given : paths) {
        const QString path = QFileInfo(given).fileName() == kManifestName ? QFileInfo(given).path() : given;
        if (QFileInfo(path).isDir()) {
            addFolder(sources, path, stop);
        } else if (isRecording(path)) {
            recordings << path;
        } else {
            std::shared_ptr<GameProject>& project = projects[QFileInfo(path).path()];
            if (!project) project = GameProject::around(path);
            sources.files.push_back(sourceAt(project, path, QFileInfo(path).fileName(), false));
        }
    }
    dropOurLists(sources.files);
    try {
        if (!recordings.empty())
            sources.recorded = std::make_shared<const RulesFound>(findRules(readRecordings(recordings)));
    } catch (const FileError& error) {
        sources.files.push_back({.path = recordings.front(), .error = error.what()});
    }
    return sources;
}

bool isOurs(const QString& path) {
    const QFileInfo info(path);
    if (info.isDir()) {
        const QFileInfoList levels = QDir(path).entryInfoList({"*.json"}, QDir::Files);
        // A project's root may have JSON that is not ours and cannot be read.
        return QDir(path).exists(kManifestName) ||
               (!QDir(path).exists("Assets") &&
                std::ranges::any_of(levels, [](const QFileInfo& level) { return isOurs(level.filePath()); }));
    }
    try {
        if (info.fileName() == kManifestName || !info.exists()) return true;
        if (info.suffix().toLower() != "json" || isRecording(path)) return false;
        const DataNode root = readFileWith(readJsonNodes, path).root();
        // A format number is enough: a newer or damaged level may have no board that this version knows.
        return isOurLevel(root) || (root.at("format") && root.at("format")->kind == DataNode::Kind::Bare);
    } catch (const FileError&) {
        // Opening it says why.
        return true;
    }
}

}  // namespace sw
