#pragma once

#include <QHash>
#include <QStringList>
#include <QTimer>

#include "support/threads/job_slot.h"

namespace sw {

/// Notices files that are written, replaced or removed. It looks in the background every second or so,
/// because the system's own notices run out on large packs and do not reach network shares.
class FileWatch : public QObject {
    Q_OBJECT

public:
    FileWatch();

    void setPaths(QStringList paths) { paths_ = std::move(paths); }
    /// For a file that may be written now, and be gone again by the next look.
    void forget(const QString& path);

signals:
    /// They may hold what they held before.
    void touched(const QStringList& paths);

private:
    /// The size, and the times of the last change to the contents and to the entry.
    using Stamp = std::array<qint64, 3>;

    void look();

    QStringList paths_;
    QHash<QString, Stamp> stamps_;
    QTimer timer_;
    JobSlot job_{Lane::Visible};
};

}  // namespace sw
