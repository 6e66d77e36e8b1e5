#include "mapping/export_plan.h"

#include <QRegularExpression>
#include <QUuid>

#include "files/level_file.h"
#include "files/text_file.h"

namespace sw {

void ExportPlan::write(const QString& file, std::string bytes) {
    if (!fileHolds(folder.filePath(file), bytes))
        changes.push_back({file, std::move(bytes), !folder.exists(file)});
}

std::string ExportPlan::guidOf(const QString& file, std::string guid) {
    static const QRegularExpression line(R"(^guid: *([0-9a-fA-F]{32})\s*$)",
                                         QRegularExpression::MultilineOption);
    if (const QString path = folder.filePath(file + ".meta"); QFileInfo::exists(path)) {
        const QRegularExpressionMatch match = line.match(QString::fromStdString(readTextFile(path)));
        if (!match.hasMatch())
            throw FileError(path, "it has no guid; mend it, since a new one would break references");
        return match.captured(1).toStdString();
    }
    if (guid.empty()) guid = QUuid::createUuid().toString(QUuid::Id128).toStdString();
    const QString suffix = QFileInfo(file).suffix();
    // For any other kind of file, Unity adds its importer's settings and keeps the GUID.
    const std::string importer =
        suffix == "asset"  ? "NativeFormatImporter:\n  externalObjects: {}\n  mainObjectFileID: 11400000\n"
        : suffix.isEmpty() ? "folderAsset: yes\nDefaultImporter:\n  externalObjects: {}\n"
                           : "";
    write(file + ".meta",
          "fileFormatVersion: 2\nguid: " + guid + "\n" + importer +
              (importer.empty() ? "" : "  userData: \n  assetBundleName: \n  assetBundleVariant: \n"));
    return guid;
}

void ExportPlan::carryOut() const {
    // A running Unity would give a file a GUID of its own if it came before its .meta.
    for (const bool isMeta : {true, false}) {
        for (const Change& change : changes) {
            if (change.file.endsWith(".meta") == isMeta)
                writeTextFile(folder.filePath(change.file), change.bytes);
        }
    }
}

QString ExportedLevel::lead() const {
    return QString("Level %1, “%2”: ").arg(QString::number(number), QString::fromStdString(figures.name));
}

}  // namespace sw
