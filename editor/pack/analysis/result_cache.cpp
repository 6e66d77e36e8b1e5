#include "pack/analysis/result_cache.h"

#include <QDateTime>
#include <QDirIterator>
#include <QStandardPaths>

#include "base/limits.h"
#include "level/level_format.h"
#include "support/files/text_file.h"

namespace sw {

namespace {

constexpr int kDaysKept = 90;
constexpr qsizetype kSealBytes = 20;

/// It covers the key too, so that one entry cannot pass for another.
QByteArray sealOf(const QByteArray& key, const QByteArray& bytes) {
    return digestOf((key + bytes).toStdString());
}

}  // namespace

ResultCache::ResultCache()
    : folder_(QStandardPaths::writableLocation(QStandardPaths::GenericCacheLocation) +
              "/Stackwright/results") {}

QByteArray ResultCache::keyOf(Level level) {
    LevelInfo& info = infoOf(level);
    const bool isAssumed = info.origin && !info.origin->assumed.empty();
    info = {.palette = info.palette,
            .moveLimit = info.moveLimit,
            .timeLimit = info.timeLimit,
            .unsupported = info.unsupported,
            .solution = info.solution};
    std::visit([](auto& kind) { dropLooks(kind); }, level);
    std::string text = engineVersion() + writeLevel(level) + (isAssumed ? "assumed" : "");
    // The colors' numbers break ties in a search, and the level's text does not show them.
    for (const std::string& color : info.palette.names()) text.append(color).push_back('\0');
    return digestOf(text).toHex();
}

QString ResultCache::pathFor(const QByteArray& key) const {
    return folder_ + "/" + digestOf(key.toStdString()).toHex();
}

QByteArray ResultCache::find(const QByteArray& key) const {
    QFile file(pathFor(key));
    if (file.size() <= kSealBytes || std::cmp_greater(file.size(), kMaxFileBytes) ||
        !file.open(QFile::ReadOnly))
        return {};
    const QByteArray seal = file.read(kSealBytes);
    const QByteArray bytes = file.readAll();
    return seal == sealOf(key, bytes) ? bytes : QByteArray();
}

void ResultCache::store(const QByteArray& key, const QByteArray& bytes) const {
    // A write that is cut short fails its seal, so this need not wait for the disk.
    QFile file(pathFor(key));
    file.remove();
    if (QDir().mkpath(folder_) && file.open(QFile::NewOnly)) file.write(sealOf(key, bytes) + bytes);
}

void ResultCache::prune() const {
    const QDateTime oldest = QDateTime::currentDateTime().addDays(-kDaysKept);
    for (QDirIterator entries(folder_, QDir::Files); entries.hasNext();) {
        if (const QFileInfo entry = entries.nextFileInfo(); entry.lastModified() < oldest)
            QFile::remove(entry.filePath());
    }
}

}  // namespace sw
