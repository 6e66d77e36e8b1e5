#pragma once

#include <QHash>
#include <QJsonArray>
#include <QJsonObject>

#include "level/level.h"
#include "support/paint/scene/layer_form.h"

namespace sw {

/// The binary parts of a shared page, each stored once. The page's side of it is core/web/page/assets.ts.
class PageAssets {
public:
    /// Returns where it lies, as [offset, size].
    QJsonArray add(const QByteArray& bytes);
    /// Returns its place among the `layers`.
    int add(const LayerForm& form);
    const QJsonArray& layers() const { return layers_; }
    /// Deflated, with the index in front.
    QByteArray packed(const QJsonObject& index) const;

private:
    QByteArray bytes_;
    QHash<QByteArray, qsizetype> offsets_;
    std::vector<LayerForm> forms_;
    QJsonArray layers_;
};

/// The layers of all levels so far with their shaders, the common textures, and what is around the board.
QJsonObject artOf(const Theme& theme, PageAssets& assets);
/// The layers and colors of one level.
QJsonObject artOf(const Level& level, const Theme& theme, PageAssets& assets);

}  // namespace sw
