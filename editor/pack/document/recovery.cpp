#include "pack/document/recovery.h"

#include <QDateTime>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QLocale>
#include <QStandardPaths>
#include <QUuid>

#include "json/format_error.h"
#include "level/level_format.h"
#include "review/player_files.h"
#include "support/files/text_file.h"
#include "theme/theme_format.h"

namespace sw {
namespace {

constexpr int kDelayMilliseconds = 700;

QString recoveryFolder() {
    return QStandardPaths::writableLocation(QStandardPaths::AppLocalDataLocation) + "/recovery";
}

/// Not through the level readers: a copy of many levels may be larger than any one file may be.
QJsonObject contentsOf(const QString& path) {
    QFile file(path);
    return file.open(QFile::ReadOnly) ? QJsonDocument::fromJson(file.readAll()).object() : QJsonObject();
}

QByteArray digestIn(const QJsonValue& hex) {
    return QByteArray::fromHex(hex.toString().toLatin1());
}

void addManifest(QJsonObject& copy, const QString& key, const PackManifest& manifest) {
    copy[key] = QString::fromStdString(writeManifest(manifest));
    QJsonObject files;
    for (const auto& [name, text] : writePlayerFiles(manifest))
        files[QString::fromStdString(name)] = QString::fromStdString(text);
    copy[key + "Players"] = files;
}

PackManifest manifestUnder(const QJsonObject& copy, const QString& key) {
    PackManifest manifest = readManifest(copy[key].toString().toStdString());
    const QJsonObject files = copy[key + "Players"].toObject();
    PlayerFileReader reader;
    for (auto file = files.begin(); file != files.end(); ++file)
        reader.read(file.key().toStdString(), file->toString().toStdString());
    reader.addTo(manifest);
    return manifest;
}

/// The pack that the work was done on, else a new one, which takes what it can of the manifest.
std::unique_ptr<PackDocument> packFor(const QString& path, std::optional<UnsavedManifest>& manifest,
                                      const std::map<std::string, Unsaved<Level>>& levels) try {
    return path.isEmpty() ? std::make_unique<PackDocument>() : std::make_unique<PackDocument>(path);
} catch (const FileError& error) {
    if (manifest && QFileInfo(path).isDir()) return PackDocument::withLostManifest(path);
    qInfo().noquote() << "Restoring into a new pack:" << error.what();
    if (manifest) {
        PackManifest& kept = manifest->value;
        std::erase_if(kept.levels, [&](const std::string& file) { return !levels.contains(file); });
        std::erase_if(kept.variants,
                      [&](const auto& variant) { return !levels.contains(variant.second.parent); });
        kept.theme.clear();
        manifest->base = PackManifest();
    }
    return std::make_unique<PackDocument>();
}

}  // namespace

std::vector<RecoveredWork> RecoveredWork::find() {
    std::vector<RecoveredWork> found;
    for (const QFileInfo& file : QDir(recoveryFolder()).entryInfoList({"*.json"}, QDir::Files, QDir::Time)) {
        RecoveredWork recovered;
        recovered.path_ = file.filePath();
        recovered.lock_ = std::make_unique<QLockFile>(recovered.path_ + ".lock");
        // A lock is stale only once its process has gone, however old it is.
        recovered.lock_->setStaleLockTime(0);
        if (recovered.lock_->tryLock()) found.push_back(std::move(recovered));
    }
    return found;
}

QString RecoveredWork::description() const {
    return QObject::tr("“%1”, from %2")
        .arg(contentsOf(path_)["name"].toString(),
             QLocale().toString(QFileInfo(path_).lastModified(), QLocale::ShortFormat));
}

QString RecoveredWork::packPath() const {
    return contentsOf(path_)["path"].toString();
}

std::unique_ptr<PackDocument> RecoveredWork::restore() const try {
    const QJsonObject copy = contentsOf(path_);
    if (!copy["levels"].isObject()) throw FileError(path_, QObject::tr("is not a recovery copy"));
    const auto textIn = [](const QJsonValue& text) { return text.toString().toStdString(); };
    std::optional<UnsavedManifest> manifest;
    if (copy.contains("manifest")) manifest = {manifestUnder(copy, "manifest")};
    if (manifest && copy.contains("manifestBase")) manifest->base = manifestUnder(copy, "manifestBase");
    std::map<std::string, Unsaved<Level>> levels;
    const QJsonObject texts = copy["levels"].toObject();
    for (auto text = texts.begin(); text != texts.end(); ++text)
        levels[text.key().toStdString()] = {readLevel(textIn(*text)),
                                            digestIn(copy["levelDigests"][text.key()])};

    auto pack = packFor(copy["path"].toString(), manifest, levels);
    // Earlier releases kept only a digest of the base, and only the theme that was in use.
    if (manifest && digestIn(copy["manifestDigest"]) == digestOf(writeManifest(pack->manifest())))
        manifest->base = pack->manifest();
    pack->restore(manifest, levels);
    if (copy.contains("theme"))
        pack->restoreTheme(readTheme(textIn(copy["theme"])), digestIn(copy["themeDigest"]));
    const bool hasLostItsFolder = pack->path().isEmpty() && !copy["path"].toString().isEmpty();
    for (const QJsonValue theme : copy["themes"].toArray())
        pack->restoreTheme(readTheme(textIn(theme["text"])), digestIn(theme["digest"]),
                           hasLostItsFolder && !pack->theme() ? "" : textIn(theme["file"]));
    return pack;
} catch (const FormatError& error) {
    throw FileError(path_, error.what());
}

void RecoveredWork::discard() {
    QFile::remove(path_);
    lock_->unlock();
}

Recovery::Recovery()
    : path_(recoveryFolder() + "/" + QUuid::createUuid().toString(QUuid::Id128) + ".json"),
      lock_(path_ + ".lock") {
    writer_.setMaxThreadCount(1);
    delay_.setSingleShot(true);
    connect(&delay_, &QTimer::timeout, this, &Recovery::copy);
}

Recovery::~Recovery() {
    writer_.waitForDone();
    QFile::remove(path_);
}

void Recovery::follow(PackDocument& pack) {
    if (pack_) disconnect(pack_, nullptr, this, nullptr);
    pack_ = &pack;
    const auto copySoon = [this] {
        if (!delay_.isActive()) delay_.start(kDelayMilliseconds);
    };
    connect(&pack, &PackDocument::levelChanged, this, copySoon);
    connect(&pack, &PackDocument::relisted, this, copySoon);
    connect(&pack, &PackDocument::themeChanged, this, copySoon);
    connect(&pack, &PackDocument::saved, this, &Recovery::copy);
    copy();
}

bool Recovery::copyNow() {
    copy();
    writer_.waitForDone();
    return failure_.isEmpty();
}

void Recovery::copy() {
    if (!pack_ || !pack_->isModified()) {
        writer_.start([this] {
            QFile::remove(path_);
            noteFailure({});
        });
        return;
    }
    if (!lock_.isLocked() && QDir().mkpath(recoveryFolder())) lock_.tryLock();
    QJsonObject head{{"path", pack_->path()}, {"name", pack_->name()}};
    const auto hexOf = [](const QByteArray& digest) { return QString::fromLatin1(digest.toHex()); };
    if (pack_->hasNewManifest()) {
        addManifest(head, "manifest", pack_->manifest());
        if (const std::optional<PackManifest> base = pack_->agreedManifest())
            addManifest(head, "manifestBase", *base);
    }
    QJsonArray themes;
    for (const auto& [file, theme] : pack_->modifiedThemes())
        themes << QJsonObject{{"file", QString::fromStdString(file)},
                              {"text", QString::fromStdString(writeTheme(theme->portable()))},
                              {"digest", hexOf(theme->diskDigest())}};
    head["themes"] = themes;
    std::map<std::string, std::shared_ptr<const Level>> levels;
    QJsonObject digests;
    for (const int index : pack_->modifiedLevels()) {
        levels[pack_->fileOf(index)] = pack_->level(index).level();
        digests[QString::fromStdString(pack_->fileOf(index))] = hexOf(pack_->level(index).diskDigest());
    }
    head["levelDigests"] = digests;
    writer_.start([this, head, levels]() mutable {
        QJsonObject texts;
        for (const auto& [file, level] : levels)
            texts[QString::fromStdString(file)] = QString::fromStdString(writeLevel(*level));
        head["levels"] = texts;
        try {
            writeTextFile(path_, QJsonDocument(head).toJson().toStdString());
            noteFailure({});
        } catch (const FileError& error) {
            noteFailure(error.what());
        }
    });
}

void Recovery::noteFailure(const QString& failure) {
    if (std::exchange(failure_, failure) != failure) emit failureChanged(failure);
}

}  // namespace sw
