#include "document/recovery.h"

#include <QDateTime>
#include <QJsonDocument>
#include <QJsonObject>
#include <QLocale>
#include <QStandardPaths>
#include <QUuid>

#include "files/text_file.h"
#include "json/format_error.h"
#include "level/level_format.h"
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

std::unique_ptr<PackDocument> RecoveredWork::restore() const {
    const QJsonObject copy = contentsOf(path_);
    if (!copy["levels"].isObject()) throw FileError(path_, QObject::tr("is not a recovery copy"));
    const auto digestIn = [](const QJsonValue& hex) {
        return QByteArray::fromHex(hex.toString().toLatin1());
    };
    std::optional<Unsaved<PackManifest>> manifest;
    std::map<std::string, Unsaved<Level>> levels;
    std::optional<Theme> theme;
    try {
        if (copy.contains("theme")) theme = readTheme(copy["theme"].toString().toStdString());
        if (copy.contains("manifest"))
            manifest = {readManifest(copy["manifest"].toString().toStdString()),
                        digestIn(copy["manifestDigest"])};
        const QJsonObject texts = copy["levels"].toObject();
        for (auto text = texts.begin(); text != texts.end(); ++text)
            levels[text.key().toStdString()] = {readLevel(text->toString().toStdString()),
                                                digestIn(copy["levelDigests"][text.key()])};
    } catch (const FormatError& error) {
        throw FileError(path_, error.what());
    }
    const QString path = copy["path"].toString();
    auto pack = std::make_unique<PackDocument>();
    try {
        if (!path.isEmpty()) pack = std::make_unique<PackDocument>(path);
    } catch (const FileError& error) {
        if (manifest && QFileInfo(path).isDir() && !QDir(path).exists(kManifestName)) {
            pack = PackDocument::withLostManifest(path);
        } else {
            qInfo().noquote() << "Restoring into a new pack:" << error.what();
            manifest.reset();
        }
    }
    pack->restore(manifest, levels);
    if (theme) pack->restoreTheme(std::move(*theme), digestIn(copy["themeDigest"]));
    return pack;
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
        head["manifest"] = QString::fromStdString(writeManifest(pack_->manifest()));
        head["manifestDigest"] = hexOf(pack_->diskDigest());
    }
    if (pack_->hasNewTheme()) {
        head["theme"] = QString::fromStdString(writeTheme(pack_->theme()->portable()));
        head["themeDigest"] = hexOf(pack_->theme()->diskDigest());
    }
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
