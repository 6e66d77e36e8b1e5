#pragma once

#include <memory>

#include <QLockFile>
#include <QPointer>
#include <QThreadPool>
#include <QTimer>

#include "pack/document/pack_document.h"

namespace sw {

/// Unsaved work that a studio left behind when it did not end properly. While this object lives, no other
/// studio is offered it.
class RecoveredWork {
public:
    /// The latest first.
    static std::vector<RecoveredWork> find();

    const QString& path() const { return path_; }
    /// The pack's name and the time of the copy.
    QString description() const;
    /// Empty for a pack that was never saved.
    QString packPath() const;
    /// The pack with the work put back, or a new pack of the work if that cannot be opened. Throws FileError.
    std::unique_ptr<PackDocument> restore() const;
    void discard();

private:
    QString path_;
    std::unique_ptr<QLockFile> lock_;
};

/// Keeps a copy of a pack's unsaved work in the user's data folder, never more than a second or so old.
class Recovery : public QObject {
    Q_OBJECT

public:
    Recovery();
    /// Removes the copy: the work has been saved or given up.
    ~Recovery() override;

    void follow(PackDocument& pack);
    /// Returns once the copy is on disk; false if it could not be written.
    bool copyNow();

signals:
    /// Why there is no copy; empty once there is one again, or none is needed. It comes from another thread.
    void failureChanged(const QString& failure);

private:
    void copy();
    void noteFailure(const QString& failure);

    QPointer<PackDocument> pack_;
    QString path_;
    QLockFile lock_;
    QTimer delay_;
    /// The writer's, while that runs.
    QString failure_;
    /// One thread, so that copies land in their order.
    QThreadPool writer_;
};

}  // namespace sw
