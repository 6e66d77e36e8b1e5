#pragma once

#include <QByteArray>
#include <QCryptographicHash>
#include <QString>

#include "level/identity.h"
#include "level/level.h"

namespace sw {

/// A hash of the sources that results depend on. The build writes it.
const char* engineVersion();

/// Results on disk, apart from any pack, keyed by all that they depend on. Any thread may use it. What cannot
/// be read or written, or has been damaged, is only worked out again.
class ResultCache {
public:
    /// In the user's cache folder.
    ResultCache();

    /// The same for levels that differ only in what people have written about them, such as names or stars.
    static QByteArray keyOf(Level level);

    /// Exactly what was stored under the key, or else empty.
    QByteArray find(const QByteArray& key) const;
    void store(const QByteArray& key, const QByteArray& bytes) const;
    /// Removes entries that were made long ago.
    void prune() const;

private:
    QString pathFor(const QByteArray& key) const;

    QString folder_;
};

/// The same for levels that differ only in order or coloring.
inline QByteArray formDigestOf(const Level& level) {
    return QCryptographicHash::hash(QByteArray::fromStdString(canonicalFormOf(level)),
                                    QCryptographicHash::Sha1);
}

}  // namespace sw
