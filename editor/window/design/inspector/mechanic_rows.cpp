#include "window/design/inspector/mechanic_rows.h"

#include "base/edit_error.h"
#include "window/widgets/form_dialog.h"

namespace sw {

bool chooseColor(PropertyList& properties, const Caption& caption, ColorId& color, const QString& none,
                 LevelInfo& info, const std::vector<ThemeColor>& swatches) {
    QStringList names{none};
    QList<QIcon> icons{{}};
    int chosen = 0;
    for (const ThemeColor& swatch : swatches) {
        if (color != kNoColor && swatch.name == info.palette.name(color))
            chosen = static_cast<int>(names.size());
        names << QString::fromStdString(swatch.name);
        icons << swatchOf(swatch);
    }
    if (!properties.choice(caption, chosen, names, icons)) return false;
    color = chosen == 0 ? kNoColor : colorNamed(info, swatches[chosen - 1].name);
    return true;
}

QString labelOf(const LevelInfo& info, ColorId color) {
    constexpr int kMostLetters = 12;
    const QString name = QString::fromStdString(info.palette.name(color));
    return name.size() > kMostLetters ? name.left(kMostLetters - 1) + "…" : name;
}

}  // namespace sw
