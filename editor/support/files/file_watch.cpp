#include "support/files/file_watch.h"

#include <QDateTime>
#include <QFileInfo>

namespace sw {
namespace {

constexpr int kMillisecondsBetweenLooks = 1000;
/// A file this young, or a missing one, may have changed between its reading and the first look at it.
constexpr qint64 kYoungMilliseconds = 5000;

}  // namespace

FileWatch::FileWatch() {
    connect(&timer_, &QTimer::timeout, this, &FileWatch::look);
    timer_.start(kMillisecondsBetweenLooks);
}

void FileWatch::forget(const QString& path) {
    job_.cancel();
    stamps_.remove(path);
}

void FileWatch::look() {
    if (job_.isBusy() || paths_.empty()) return;
    job_.start([this, paths = paths_, before = stamps_](const Job& job) {
        const qint64 now = QDateTime::currentMSecsSinceEpoch();
        QHash<QString, Stamp> stamps;
        QStringList differing;
        for (const QString& path : paths) {
            const QFileInfo file(path);
            const Stamp stamp = file.exists() ? Stamp{file.size(), file.lastModified().toMSecsSinceEpoch(),
                                                      file.metadataChangeTime().toMSecsSinceEpoch()}
                                              : Stamp{-1};
            stamps.insert(path, stamp);
            const auto known = before.find(path);
            if (known != before.end() ? *known != stamp
                                      : !file.exists() || now - stamp[2] < kYoungMilliseconds)
                differing << path;
        }
        job.post([this, stamps, differing] {
            stamps_ = stamps;
            if (!differing.empty()) emit touched(differing);
        });
    });
}

}  // namespace sw
