#pragma once

#include <memory>

#include <QImage>
#include <QString>
#include <QStringList>

#include "support/files/pack_listing.h"
#include "theme/asset_slots.h"

namespace sw {

/// PNG or JPEG, as ARGB32. Throws FileError, naming the path.
QImage decodeImage(QByteArray bytes, const QString& path);
/// A PNG or JPEG file, whole. Throws FileError.
Asset loadImage(const QString& path);
/// A TrueType or OpenType file. Throws FileError.
Asset loadFont(const QString& path);
Asset loadAsset(AssetKind kind, const QString& path);

/// Valid for as long as the contents are.
QImage imageOf(const Asset::Contents& contents);

/// Reads the images, models and font anew. One that cannot be read keeps its error, and the theme does
/// without it.
void loadAssets(Theme& theme, const QString& themePath);
QStringList assetPathsOf(const Theme& theme, const QString& themePath);
/// So that the theme can move to another folder.
void makeAssetPathsAbsolute(Theme& theme, const QString& themePath);

/// Throws FileError.
Theme loadTheme(const QString& path);

/// Assets with an absolute path outside the pack's folder are copied beside the theme. Returns the theme as
/// it was written. Throws FileError.
Theme saveTheme(const QString& path, Theme theme, const QString& packFolder);

/// The theme in which a pack is shown.
struct PackTheme {
    std::shared_ptr<const Theme> theme = std::make_shared<const Theme>(defaultTheme());
    /// Why the built-in theme stands in for the one that the pack names.
    QString error;
};

PackTheme loadOrStandIn(const QString& path);
PackTheme loadThemeOf(const PackListing& listing);

/// Those that come with the studio.
QStringList builtInThemePaths();
/// Null if there is none. Its assets are not loaded.
const Theme* builtInThemeNamed(const std::string& name);
/// Whether they differ only in where their assets lie.
bool isTheSameButForFolders(Theme one, Theme other);

/// A glTF model. Its bytes take in the buffers and textures that lie beside it, so that it can be copied as
/// one file. Throws FileError.
Asset loadModel(const QString& path);

}  // namespace sw
