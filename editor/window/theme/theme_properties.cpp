
#include <QFileInfo>
#include <QFontDatabase>
#include <QTimer>

#include "window/theme/theme_dialogs.h"
#include "window/widgets/property_editor.h"

namespace sw {

namespace {

/// Its file, and which of its materials the palette tints. `wanted` becomes the slot if a file is to be
/// chosen.
void describeAsset(PropertyList& properties, Theme& theme, const AssetSlot& slot,
                   std::optional<AssetSlot>& wanted) {
    Asset& asset = slot.in(theme);
    QStringList choices{QObject::tr("None"), QObject::tr("Choose a file…")};
    if (!asset.file.empty()) choices << QFileInfo(QString::fromStdString(asset.file)).fileName();
    if (int chosen = choices.size() > 2 ? 2 : 0;
        properties.choice({QObject::tr(slot.label), QObject::tr("You can also drop a file on this page")},
                          chosen, choices)) {
        if (chosen == 0) asset = {};
        if (chosen == 0 && slot.member == &Theme::atlas) theme.sprites.clear();
        if (chosen == 1) wanted = slot;
    }
    if (!slot.isInTheScene()) return;
    std::vector<std::string> tinted = slot.tintedOf(asset);
    for (const std::string& material : asset.materialNames()) {
        const QString name = QString::fromStdString(material);
        const QString shown = name.size() > 12 ? name.left(11) + "…" : name;
        bool isTinted = std::ranges::count(tinted, material) > 0;
        if (!properties.flag(
                {QObject::tr("Tint “%1”").arg(shown),
                 QObject::tr("“%1” takes the palette's color. Without this it keeps its own.").arg(name)},
                isTinted))
            continue;
        isTinted ? tinted.push_back(material) : void(std::erase(tinted, material));
        asset.tinted = tinted;
    }
}

void describeThemeColor(PropertyList& properties, Theme& theme, int index, std::optional<AssetSlot>& wanted) {
    ThemeColor& color = theme.colors[index];
    if (std::string name = color.name;
        properties.text({QObject::tr("Name"), QObject::tr("As levels spell it; no two may be the same")},
                        name) &&
        !name.empty() && !theme.find(name))
        color.name = name;
    QStringList symbols;
    for (const std::string_view name : kSymbolNames) symbols << QString::fromUtf8(name);
    properties.choice({QObject::tr("Symbol"), QObject::tr("Tells pieces apart without their color")},
                      color.symbol, symbols);
    if (!theme.sprites.empty()) {
        QStringList labels{QObject::tr("By its name")};
        for (const auto& [label, box] : theme.sprites) labels << QString::fromStdString(label);
        if (auto chosen = std::max<qsizetype>(0, labels.indexOf(QString::fromStdString(color.label)));
            properties.choice({QObject::tr("Sprite"), QObject::tr("Its label in the atlas")}, chosen, labels))
            color.label = chosen == 0 ? "" : labels[chosen].toStdString();
    }
    describeAsset(properties, theme, AssetSlot::ofColor(index), wanted);
    properties.flag({QObject::tr("Locked"), QObject::tr("Fixes and imports leave it as it is")},
                    color.isLocked);
    if (color.highlight && properties.button({QObject::tr("Highlight")}, QObject::tr("Follow the color")))
        color.highlight.reset();
    if (properties.button({QObject::tr("Color")}, QObject::tr("Remove")))
        theme.colors.erase(theme.colors.begin() + index);
}

void describeTheme(PropertyList& properties, Theme& theme, std::optional<AssetSlot>& wanted) {
    properties.heading({QObject::tr("Theme")});
    properties.text({QObject::tr("Title")}, theme.name);
    properties.choice({QObject::tr("Skin"), QObject::tr("Of sort levels in 3D")}, theme.feel.skin,
                      QStringList(kSkinTitles.begin(), kSkinTitles.end()));
    for (const AssetSlot& slot : commonAssetSlots()) {
        if (!slot.mark) describeAsset(properties, theme, slot, wanted);
    }
    QStringList families = QFontDatabase::families();
    if (!families.contains(QString::fromStdString(theme.fontFamily)))
        families << QString::fromStdString(theme.fontFamily);
    if (auto chosen = families.indexOf(QString::fromStdString(theme.fontFamily));
        theme.font.file.empty() && properties.choice({QObject::tr("HUD font")}, chosen, families))
        theme.fontFamily = families[chosen].toStdString();

    properties.heading({QObject::tr("Timings")});
    for (const TimingSetting& setting : kTimingSettings) {
        if (double value = setting.millisecondsIn(theme.feel.timings); properties.number(
                {QObject::tr(setting.label)}, value,
                {1.0 * setting.leastMilliseconds, 1.0 * setting.mostMilliseconds, 0, QObject::tr(" ms")}))
            setting.set(theme.feel.timings, qRound(value));
    }
    properties.heading({QObject::tr("Distances that are reported")});
    properties.number({QObject::tr("Error under")}, theme.checks.error, {0, 1, 3});
    properties.number(
        {QObject::tr("Impaired under"), QObject::tr("A warning with a deficiency, or in glare")},
        theme.checks.impaired, {0, 1, 3});
    properties.number({QObject::tr("Normal under"), QObject::tr("A warning with normal vision")},
                      theme.checks.normal, {0, 1, 3});
    properties.flag({QObject::tr("Judge grayscale"), QObject::tr("Few sets of more than eight colors pass")},
                    theme.checks.judgesGray);
    properties.fold({QObject::tr("Marks of mechanics")});
    for (const AssetSlot& slot : commonAssetSlots()) {
        if (slot.mark) describeAsset(properties, theme, slot, wanted);
    }
}

}  // namespace

QWidget* newThemeForm(QWidget& page, ThemeContext& context) {
    const auto describe = [&context](PropertyList& properties, Theme& theme) {
        std::optional<AssetSlot> wanted;
        if (!context.choice().inScene && !theme.colors.empty())
            describeThemeColor(properties, theme, context.choice().colorIndex, wanted);
        describeTheme(properties, theme, wanted);
        return wanted;
    };
    const auto show = [&context, describe](PropertyList& properties) {
        Theme theme = context.theme();
        describe(properties, theme);
    };
    const auto answer = [&page, &context, describe](const Caption& caption, PropertyList& properties) {
        std::optional<AssetSlot> wanted;
        context.levelContext().editTheme(QObject::tr("Change %1").arg(caption.label.toLower()),
                                         [&](Theme& theme) { wanted = describe(properties, theme); });
        if (wanted)
            QTimer::singleShot(0, &context,
                               [&page, &context, wanted] { askForAsset(page, context, *wanted); });
    };
    auto* form = new PropertyEditor(show, answer);
    QObject::connect(&context, &ThemeContext::changed, form, &PropertyEditor::refresh);
    return form;
}

}  // namespace sw
