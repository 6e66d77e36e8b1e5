#include <cmath>

#include "exchange/palettes/atlas_labels.h"
#include "window/theme/theme_dialogs.h"
#include "window/widgets/controls.h"
#include "window/widgets/form_dialog.h"
#include "window/widgets/property_editor.h"

namespace sw {

namespace {

/// Nothing if the artist cancels.
std::optional<std::map<std::string, Box>> labelsFor(QWidget& parent, const Theme& theme, const Asset& image) {
    if (auto labels = unityLabelsOf(image); !labels.empty()) return labels;
    const int width = image.contents->width;
    const int height = image.contents->height;
    if (const auto& last = theme.atlas.contents; last && last->width == width && last->height == height)
        return theme.sprites;
    const int columnsForSquares =
        qRound(std::sqrt(static_cast<double>(theme.colors.size()) * width / height));
    int columns = std::clamp(columnsForSquares, 1, width);
    int rows = std::max(1, qRound(1.0 * columns * height / width));
    FormDialog dialog(parent, QObject::tr("Cut the Atlas"), QObject::tr("Cut"));
    auto* picture = new QLabel;
    picture->setAlignment(Qt::AlignCenter);
    picture->setPixmap(QPixmap::fromImage(
        imageOf(*image.contents).scaled(320, 240, Qt::KeepAspectRatio, Qt::SmoothTransformation)));
    dialog.addPart(picture);
    dialog.addPart(new PropertyEditor([&](PropertyList& properties) {
        properties.count({QObject::tr("Columns")}, columns, 1, image.contents->width);
        properties.count({QObject::tr("Rows")}, rows, 1, image.contents->height);
        properties.note(
            QObject::tr("The cells are labelled for the theme's colors, in reading order. Each color can "
                        "then take any label."));
    }));
    return dialog.exec() == QDialog::Accepted ? std::optional(gridLabels(theme, image, columns, rows))
                                              : std::nullopt;
}

void takeAsset(QWidget& parent, ThemeContext& context, const AssetSlot& slot, const QString& path) {
    reportingFailure(parent, QObject::tr("The file cannot be used."), [&] {
        const Asset asset = loadAsset(slot.kind, path);
        const auto labels = slot.member == &Theme::atlas ? labelsFor(parent, context.theme(), asset)
                                                         : context.theme().sprites;
        if (!labels) return;
        context.levelContext().editTheme(QObject::tr("Use %1").arg(QFileInfo(path).fileName()),
                                         [&](Theme& theme) {
                                             slot.in(theme) = asset;
                                             theme.sprites = *labels;
                                         });
    });
}

/// As a list of all uses for a file names it.
QString useOf(const AssetSlot& slot, const Theme& theme) {
    if (slot.color)
        return QObject::tr("Model of %1 pieces").arg(QString::fromStdString(theme.colors[*slot.color].name));
    return slot.mark ? QObject::tr("Mark: %1").arg(QObject::tr(slot.label)) : QObject::tr(slot.label);
}

}  // namespace

void askForAsset(QWidget& parent, ThemeContext& context, const AssetSlot& slot) {
    const std::array filters{QObject::tr("Images (*.png *.jpg *.jpeg)"), QObject::tr("Fonts (*.ttf *.otf)"),
                             QObject::tr("glTF models (*.glb *.gltf)"),
                             QObject::tr("Images and glTF models (*.png *.jpg *.jpeg *.glb *.gltf)")};
    const QString path =
        askForFile(parent, QObject::tr("Choose a file"), filters.at(static_cast<std::size_t>(slot.kind)));
    if (!path.isEmpty()) takeAsset(parent, context, slot, path);
}

void takeFile(QWidget& parent, ThemeContext& context, const QString& path) {
    using enum AssetKind;
    static const std::map<QString, AssetKind> kinds{{"png", Image}, {"jpg", Image}, {"jpeg", Image},
                                                    {"ttf", Font},  {"otf", Font},  {"glb", Model},
                                                    {"gltf", Model}};
    const QString suffix = QFileInfo(path).suffix().toLower();
    if (suffix == "json") return useTheme(parent, context, path);
    if (!kinds.contains(suffix)) return importPalette(parent, context, path);
    const AssetKind kind = kinds.at(suffix);
    std::vector<AssetSlot> uses = assetSlotsOf(context.theme());
    std::erase_if(uses, [kind](const AssetSlot& slot) {
        return slot.kind != kind && (slot.kind != ImageOrModel || kind == Font);
    });
    // The colors come before the many marks.
    std::ranges::stable_partition(uses, [](const AssetSlot& slot) { return !slot.mark; });
    QStringList names;
    for (const AssetSlot& slot : uses) names << useOf(slot, context.theme());
    if (kind == Image) names << QObject::tr("Palette");
    // A file that is named for a color or a key, such as red.glb or shelf.png, is most likely meant for that.
    const auto named = std::ranges::find_if(uses, [&](const AssetSlot& slot) {
        const QString name = QString::fromUtf8(
            slot.color ? std::string_view(context.theme().colors[*slot.color].name) : slot.key);
        return QFileInfo(path).baseName().compare(name, Qt::CaseInsensitive) == 0;
    });
    std::ptrdiff_t use = named == uses.end() ? 0 : named - uses.begin();
    if (names.size() > 1) {
        FormDialog dialog(parent, QFileInfo(path).fileName(), QObject::tr("Use"));
        dialog.addPart(new PropertyEditor(
            [&](PropertyList& properties) { properties.choice({QObject::tr("Use as")}, use, names); }));
        if (dialog.exec() != QDialog::Accepted) return;
    }
    use == std::ssize(uses) ? importPalette(parent, context, path)
                            : takeAsset(parent, context, uses[use], path);
}

void useTheme(QWidget& parent, ThemeContext& context, const QString& path) {
    reportingFailure(parent, QObject::tr("The theme cannot be used."), [&] {
        PackDocument& pack = context.pack().pack();
        Theme theme = loadTheme(path);
        if (pack.canSaveInPlace() && path.startsWith(pack.listing().folder + "/"))
            return pack.switchTheme(QDir(pack.listing().folder).relativeFilePath(path).toStdString());
        for (const auto& [file, own] : pack.themeFiles()) {
            if (path.startsWith(":") && isTheSameButForFolders(own, theme)) return pack.switchTheme(file);
        }
        makeAssetPathsAbsolute(theme, path);
        pack.addTheme(QObject::tr("Switch the theme"), std::move(theme));
    });
}

}  // namespace sw
