#pragma once

#include <QByteArray>
#include <QCryptographicHash>

#include "level/identity.h"

namespace sw {

/// The same for levels that differ only in order or coloring.
inline QByteArray formDigestOf(const Level& level) {
    return QCryptographicHash::hash(QByteArray::fromStdString(canonicalFormOf(level)),
                                    QCryptographicHash::Sha1);
}

}  // namespace sw
