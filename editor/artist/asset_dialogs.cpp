#include "artist/asset_dialogs.h"

#include <cmath>

#include <QFileDialog>

#include "artist/palette_dialog.h"
#include "palettes/atlas_labels.h"
#include "widgets/controls.h"
#include "widgets/form_dialog.h"
#include "widgets/property_editor.h"

namespace sw {

namespace {

/// Nothing if the artist cancels.
std::optional<std::map<std::string, Box>> labelsFor(QWidget& parent, const Theme& theme, const Asset& image) {
    if (auto labels = unityLabelsOf(image); !labels.empty()) return labels;
    const auto& [bytes, pixels, width, height] = *image.contents;
    if (const auto& last = theme.atlas.contents; last && last->width == width && last->height == height)
        return theme.sprites;
    const int columnsForSquares =
        qRound(std::sqrt(static_cast<double>(theme.colors.size()) * width / height));
    int columns = std::clamp(columnsForSquares, 1, width);
    int rows = std::max(1, qRound(1.0 * columns * height / width));
    FormDialog dialog(parent, "Cut the Atlas", "Cut");
    auto* picture = new QLabel;
    picture->setAlignment(Qt::AlignCenter);
    picture->setPixmap(QPixmap::fromImage(
        imageOf(*image.contents).scaled(320, 240, Qt::KeepAspectRatio, Qt::SmoothTransformation)));
    dialog.addPart(picture);
    dialog.addPart(new PropertyEditor([&](PropertyList& properties) {
        properties.count({"Columns"}, columns, 1, image.contents->width);
        properties.count({"Rows"}, rows, 1, image.contents->height);
        properties.note(
            "The cells are labelled for the theme's colors, in reading order. Each color can then take any "
            "label.");
    }));
    return dialog.exec() == QDialog::Accepted ? std::optional(gridLabels(theme, image, columns, rows))
                                              : std::nullopt;
}

void takeAsset(QWidget& parent, ThemeContext& context, Asset Theme::* member, const QString& path) {
    reportingFailure(parent, "The file cannot be used.", [&] {
        const Asset asset = member == &Theme::font ? loadFont(path) : loadImage(path);
        const auto labels =
            member == &Theme::atlas ? labelsFor(parent, context.theme(), asset) : context.theme().sprites;
        if (!labels) return;
        context.levelContext().editTheme("Use " + QFileInfo(path).fileName(), [&](Theme& theme) {
            theme.*member = asset;
            theme.sprites = *labels;
        });
    });
}

}  // namespace

void askForAsset(QWidget& parent, ThemeContext& context, Asset Theme::* asset) {
    const QString path = QFileDialog::getOpenFileName(
        &parent, "Choose a file", {},
        asset == &Theme::font ? "Fonts (*.ttf *.otf)" : "Images (*.png *.jpg *.jpeg)");
    if (!path.isEmpty()) takeAsset(parent, context, asset, path);
}

void takeFile(QWidget& parent, ThemeContext& context, const QString& path) {
    const QString suffix = QFileInfo(path).suffix().toLower();
    if (suffix == "json") return useTheme(parent, context, path);
    if (suffix == "ttf" || suffix == "otf") return takeAsset(parent, context, &Theme::font, path);
    if (suffix != "png" && suffix != "jpg" && suffix != "jpeg") return importPalette(parent, context, path);
    const std::optional<int> use = askWhich(parent, "What is “" + QFileInfo(path).fileName() + "”?",
                                            {"A Matcap", "An Atlas", "A Palette"}, "Cancel");
    if (use)
        *use == 2 ? importPalette(parent, context, path)
                  : takeAsset(parent, context, *use == 0 ? &Theme::matcap : &Theme::atlas, path);
}

void useTheme(QWidget& parent, ThemeContext& context, const QString& path) {
    reportingFailure(parent, "The theme cannot be used.", [&] {
        PackDocument& pack = context.pack().pack();
        Theme theme = loadTheme(path);
        if (pack.canSaveInPlace() && path.startsWith(pack.listing().folder + "/")) {
            PackManifest manifest = pack.manifest();
            manifest.theme = QDir(pack.listing().folder).relativeFilePath(path).toStdString();
            return pack.edit("Switch the theme", std::move(manifest));
        }
        makeAssetPathsAbsolute(theme, path);
        pack.addTheme("Switch the theme", std::move(theme));
    });
}

}  // namespace sw
