#pragma once

#include <QHash>
#include <QJsonArray>
#include <QJsonObject>

#include "level/level.h"
#include "theme/theme.h"

namespace sw {

/// The binary parts of a shared page, each stored once. The page's side of it is core/web/page/assets.ts.
class PageAssets {
public:
    /// Returns where it lies, as [offset, size].
    QJsonArray add(const QByteArray& bytes);
    /// Deflated, with the index in front.
    QByteArray packed(const QJsonObject& index) const;

private:
    QByteArray bytes_;
    QHash<QByteArray, qsizetype> offsets_;
};

/// The shaders, the common textures, and the colors and type around the board.
QJsonObject artOf(const Theme& theme, PageAssets& assets);
/// The meshes, materials and colors of one level.
QJsonObject artOf(const Level& level, const Theme& theme, PageAssets& assets);

}  // namespace sw
