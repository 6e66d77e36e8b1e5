#include "exchange/mapping/export_plan.h"

#include <QUuid>

#include "exchange/mapping/game_project.h"
#include "support/files/text_file.h"

namespace sw {

namespace {

/// Built only once the game defines that symbol, so that it breaks no build which does without it.
constexpr const char* kSourcePlugIn = R"(PluginImporter:
  externalObjects: {}
  serializedVersion: 2
  defineConstraints:
  - STACKWRIGHT_RULES
  platformData:
  - first:
      Any:
    second:
      enabled: 1
      settings: {}
  - first:
      iPhone: iOS
    second:
      enabled: 1
      settings:
        CompileFlags: -std=c++20
)";

/// For any other kind of file, Unity adds its importer's settings and keeps the GUID.
std::string importerFor(const QString& file) {
    const QString suffix = QFileInfo(file).suffix();
    const std::string block =
        suffix == "asset"    ? "NativeFormatImporter:\n  externalObjects: {}\n  mainObjectFileID: 11400000\n"
        : suffix == "cpp"    ? kSourcePlugIn
        : suffix == "prefab" ? "PrefabImporter:\n  externalObjects: {}\n"
        // Without a shape, Unity takes a texture for a cubemap.
        : suffix == "png" || suffix == "jpg" ? "TextureImporter:\n  externalObjects: {}\n  "
                                               "serializedVersion: 11\n  textureType: 0\n  textureShape: 1\n"
                                               "  nPOTScale: 0\n  alphaUsage: 1\n  alphaIsTransparency: 1\n"
        : suffix.isEmpty()                   ? "folderAsset: yes\nDefaultImporter:\n  externalObjects: {}\n"
                                             : "";
    return block.empty() ? "" : block + "  userData: \n  assetBundleName: \n  assetBundleVariant: \n";
}

}  // namespace

std::string newGuid() {
    return QUuid::createUuid().toString(QUuid::Id128).toStdString();
}

std::string metaFor(const QString& file, const std::string& guid) {
    return "fileFormatVersion: 2\nguid: " + guid + "\n" + importerFor(file);
}

void ExportPlan::block(const QString& refusal) {
    refusals << refusal;
    isBlocked = true;
}

void ExportPlan::write(const QString& file, std::optional<std::string> bytes, QStringList details) {
    if (bytes ? fileHolds(pathOf(file), *bytes) : !QFileInfo::exists(pathOf(file))) return;
    if (belongsToPack(file))
        throw FileError(
            pathOf(file),
            "this is one of the pack's own files, and an export would overwrite it; choose another folder");
    changes.push_back({{file, std::move(bytes), digestOfFile(pathOf(file))}, std::move(details)});
}

std::string ExportPlan::guidOf(const QString& file, std::string guid) {
    const QString path = pathOf(file + ".meta");
    const std::string present = QFileInfo::exists(path) ? readTextFile(path) : "";
    if (QFileInfo::exists(path)) {
        guid = guidIn(present);
        if (guid.empty())
            throw FileError(path, "it has no guid; mend it, since a new one would break references");
    }
    if (guid.empty()) guid = newGuid();
    if (present.empty() || present + importerFor(file) == metaFor(file, guid))
        write(file + ".meta", metaFor(file, guid));
    return guid;
}

void ExportPlan::carryOut() const {
    std::vector<FileChange> files(changes.begin(), changes.end());
    // A running Unity would give a file a GUID of its own if it came before its .meta, or went after it.
    std::ranges::stable_sort(files, {}, [](const FileChange& change) {
        return change.file.endsWith(".meta") ? (change.bytes ? 0 : 2) : 1;
    });
    changeAllOrNone(folder, files);
}

}  // namespace sw
