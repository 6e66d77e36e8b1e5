#include "import/import_sources.h"

#include <QDirIterator>
#include <QRegularExpression>

#include "files/decoding.h"
#include "files/folder_search.h"
#include "files/pack_listing.h"
#include "files/text_file.h"
#include "mapping/json_nodes.h"
#include "rules/limits.h"
#include "unity/color_enum.h"

namespace sw {

bool isOurLevel(const DataNode& root) {
    const std::string kind = root.at("kind") ? root.at("kind")->text : "";
    return (root.at("format") || kind == "sort" || kind == "hex") &&
           (root.at("containers") || root.at("cells"));
}

ImportSource ImportSource::of(QString path, QString file, std::string bytes) {
    ImportSource source{std::move(path), std::move(file), std::move(bytes)};
    try {
        if (source.file.endsWith(".json", Qt::CaseInsensitive)) {
            source.game = readJsonNodes(source.bytes);
        } else if (source.file.endsWith(".asset", Qt::CaseInsensitive) || looksLikeGameFile(source.bytes)) {
            source.game = GameFile::read(source.bytes);
        }
    } catch (const FormatError& error) {
        source.error = FileError(source.path, error.what()).what();
    }
    return source;
}

ImportSources ImportSources::at(const QStringList& paths) {
    ImportSources sources;
    const auto add = [&](const QString& path, const QString& file, bool isFound) {
        try {
            sources.files.emplace_back(ImportSource::of(path, file, readTextFile(path))).isFound = isFound;
        } catch (const FileError& error) {
            sources.files.push_back({.path = path, .error = error.what()});
        }
    };
    for (const QString& given : paths) {
        const QString path = QFileInfo(given).fileName() == kManifestName ? QFileInfo(given).path() : given;
        if (!QFileInfo(path).isDir()) {
            add(path, QFileInfo(path).fileName(), false);
            continue;
        }
        QStringList files = filesUnder(path, {"*.asset", "*.json", "*.txt", "*.csv", "*.tsv"});
        static const QRegularExpression noLevel(
            R"((^|/)(readme|license|stackwright-stars\.json|pack\.json|profile\.json))",
            QRegularExpression::CaseInsensitiveOption);
        files.removeIf([](const QString& file) { return file.contains(noLevel); });
        if (files.empty() || files.size() > kMaxPackLevels) {
            sources.files.push_back(
                {.path = path,
                 .error =
                     FileError(path, files.empty()
                                         ? "this folder has no .asset, .json, .txt or .csv files"
                                         : QString("more files than the limit of %1").arg(kMaxPackLevels))
                         .what()});
            continue;
        }
        for (const QString& file : files) add(QDir(path).filePath(file), file, true);
        for (const QString& script : filesUnder(path, {"ColorType.cs"})) {
            try {
                sources.enumNames =
                    readFileWith([](std::string_view text) { return ColorEnum(textOf(text)).names(); },
                                 QDir(path).filePath(script));
            } catch (const FileError& error) {
                qInfo().noquote() << "Colors are named without" << error.what();
            }
        }
    }
    return sources;
}

bool isOurs(const QString& path) {
    const QFileInfo info(path);
    if (info.isDir()) {
        const QFileInfoList levels = QDir(path).entryInfoList({"*.json"}, QDir::Files);
        return QDir(path).exists(kManifestName) ||
               std::ranges::any_of(levels, [](const QFileInfo& level) { return isOurs(level.filePath()); });
    }
    try {
        if (info.fileName() == kManifestName || !info.exists()) return true;
        if (info.suffix().toLower() != "json") return false;
        const DataNode root = readFileWith(readJsonNodes, path).root;
        // A format number is enough: a newer or damaged level may have no board that this version knows.
        return isOurLevel(root) || (root.at("format") && root.at("format")->kind == DataNode::Kind::Bare);
    } catch (const FileError&) {
        // Opening it says why.
        return true;
    }
}

}  // namespace sw
