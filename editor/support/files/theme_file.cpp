#include "support/files/theme_file.h"

#include <QBuffer>
#include <QImageReader>
#include <QtEndian>

#include "support/files/text_file.h"
#include "theme/theme_format.h"

namespace sw {

namespace {

QString pathOf(const Asset& asset, const QString& themePath) {
    return QDir::cleanPath(QFileInfo(themePath).dir().absoluteFilePath(QString::fromStdString(asset.file)));
}

/// A name in the folder that is free, or holds these bytes already.
QString placeFor(const Asset& asset, const QDir& folder) {
    const QFileInfo source(QString::fromStdString(asset.file));
    for (int number = 1;; ++number) {
        QString path = folder.filePath(source.completeBaseName() +
                                       (number > 1 ? QString("-%1.").arg(number) : ".") + source.suffix());
        if (!QFileInfo::exists(path) || fileHolds(path, asset.contents->bytes)) return path;
    }
}

}  // namespace

QImage decodeImage(QByteArray bytes, const QString& path) {
    const bool isJpeg = bytes.startsWith("\xFF\xD8");
    if (!isJpeg && !bytes.startsWith("\x89PNG")) throw FileError(path, "is not a PNG or JPEG image");
    // The JPEG decoder fills in whatever is missing after the last scan's start.
    if (isJpeg ? bytes.lastIndexOf("\xFF\xD9") <= bytes.lastIndexOf("\xFF\xDA")
               : !bytes.contains("IEND\xAE\x42\x60\x82"))
        throw FileError(path, "the image ends too early; was it cut off?");
    QBuffer buffer(&bytes);
    QImageReader reader(&buffer);
    if (const QSize size = reader.size(); size.width() > kMaxImageSide || size.height() > kMaxImageSide)
        throw FileError(path, QString("%1 × %2 pixels are over the limit of %3 a side")
                                  .arg(size.width())
                                  .arg(size.height())
                                  .arg(kMaxImageSide));
    QImage image = reader.read().convertToFormat(QImage::Format_ARGB32);
    if (image.isNull()) throw FileError(path, "the image is damaged");
    return image;
}

Asset loadImage(const QString& path) {
    Asset::Contents contents{readTextFile(path)};
    const QImage image =
        decodeImage(QByteArray::fromRawData(contents.bytes.data(), std::ssize(contents.bytes)), path);
    const auto* pixels = reinterpret_cast<const std::uint32_t*>(image.constBits());
    contents.pixels.assign(pixels, pixels + image.width() * image.height());
    contents.width = image.width();
    contents.height = image.height();
    return {QFileInfo(path).absoluteFilePath().toStdString(),
            std::make_shared<const Asset::Contents>(std::move(contents))};
}

Asset loadFont(const QString& path) {
    constexpr std::size_t kHeader = 12;
    constexpr std::size_t kRecord = 16;
    std::string bytes = readTextFile(path);
    const std::string_view tag = std::string_view(bytes).substr(0, 4);
    if (bytes.size() < kHeader || (tag != std::string_view("\0\1\0\0", 4) && tag != "OTTO" && tag != "true"))
        throw FileError(path, "is not a TrueType or OpenType font");
    for (std::size_t table = 0; table < qFromBigEndian<quint16>(&bytes[4]); ++table) {
        const std::size_t at = kHeader + table * kRecord;
        if (at + kRecord > bytes.size() ||
            std::size_t{qFromBigEndian<quint32>(&bytes[at + 8])} + qFromBigEndian<quint32>(&bytes[at + 12]) >
                bytes.size())
            throw FileError(path, "the font ends too early; was it cut off?");
    }
    return {QFileInfo(path).absoluteFilePath().toStdString(),
            std::make_shared<const Asset::Contents>(Asset::Contents{std::move(bytes)})};
}

Asset loadAsset(AssetKind kind, const QString& path) {
    if (kind == AssetKind::ImageOrModel)
        kind = QFileInfo(path).suffix().startsWith("gl", Qt::CaseInsensitive) ? AssetKind::Model
                                                                              : AssetKind::Image;
    return std::array{loadImage, loadFont, loadModel}.at(static_cast<std::size_t>(kind))(path);
}

QImage imageOf(const Asset::Contents& contents) {
    return {reinterpret_cast<const uchar*>(contents.pixels.data()), contents.width, contents.height,
            QImage::Format_ARGB32};
}

void loadAssets(Theme& theme, const QString& themePath) {
    for (const AssetSlot& slot : assetSlotsOf(theme)) {
        Asset& asset = slot.in(theme);
        asset.contents.reset();
        asset.error.clear();
        try {
            if (!asset.file.empty()) asset.contents = loadAsset(slot.kind, pathOf(asset, themePath)).contents;
        } catch (const FileError& error) {
            asset.error = error.what();
        }
    }
    theme.bindSprites();
}

QStringList assetPathsOf(const Theme& theme, const QString& themePath) {
    QStringList paths;
    for (const AssetSlot& slot : assetSlotsOf(theme)) {
        const Asset& asset = slot.in(theme);
        if (!asset.file.empty()) paths << pathOf(asset, themePath);
        if (!asset.contents) continue;
        for (const std::string& companion : asset.contents->model.companions)
            paths << QString::fromStdString(companion);
    }
    return paths;
}

void makeAssetPathsAbsolute(Theme& theme, const QString& themePath) {
    for (const AssetSlot& slot : assetSlotsOf(theme)) {
        if (Asset& asset = slot.in(theme); !asset.file.empty())
            asset.file = pathOf(asset, themePath).toStdString();
    }
}

Theme loadTheme(const QString& path) {
    Theme theme = readFileWith(readTheme, path);
    loadAssets(theme, path);
    return theme;
}

Theme saveTheme(const QString& path, Theme theme, const QString& packFolder) {
    const QDir folder = QFileInfo(path).absoluteDir();
    for (const AssetSlot& slot : assetSlotsOf(theme)) {
        Asset& asset = slot.in(theme);
        QString file = QString::fromStdString(asset.file);
        if (!QDir::isAbsolutePath(file)) continue;
        if (!file.startsWith(QDir(packFolder).absolutePath() + "/")) {
            if (!asset.contents) continue;
            file = placeFor(asset, folder);
            writeTextFile(file, asset.contents->bytes);
        }
        asset.file = folder.relativeFilePath(file).toStdString();
    }
    writeTextFile(path, writeTheme(theme));
    return theme;
}

PackTheme loadOrStandIn(const QString& path) {
    try {
        return {std::make_shared<const Theme>(loadTheme(path))};
    } catch (const FileError& error) {
        return {.error = error.what()};
    }
}

PackTheme loadThemeOf(const PackListing& listing) {
    return listing.manifest.theme.empty() ? PackTheme()
                                          : loadOrStandIn(listing.pathOf(listing.manifest.theme));
}

QStringList builtInThemePaths() {
    QStringList paths;
    for (const QFileInfo& file : QDir(":/themes").entryInfoList({"*.json"})) paths << file.filePath();
    return paths;
}

bool isTheSameButForFolders(Theme one, Theme other) {
    for (Theme* theme : {&one, &other}) {
        for (const AssetSlot& slot : assetSlotsOf(*theme))
            slot.in(*theme).file =
                QFileInfo(QString::fromStdString(slot.in(*theme).file)).fileName().toStdString();
    }
    return writeTheme(one) == writeTheme(other);
}

const Theme* builtInThemeNamed(const std::string& name) {
    static const std::vector<Theme> themes = [] {
        std::vector<Theme> all{defaultTheme()};
        all.reserve(1 + builtInThemePaths().size());
        for (const QString& path : builtInThemePaths()) all.push_back(readFileWith(readTheme, path));
        return all;
    }();
    const auto found = std::ranges::find(themes, name, &Theme::name);
    return found == themes.end() ? nullptr : &*found;
}

}  // namespace sw
