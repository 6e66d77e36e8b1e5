#include "panels/color_rows.h"

#include "document/edit_error.h"
#include "widgets/form_dialog.h"

namespace sw {

bool chooseColor(Sheet& sheet, const Caption& caption, ColorId& color, const QString& none, LevelInfo& info,
                 const std::vector<Pigment>& swatches) {
    QStringList names{none};
    QList<QIcon> icons{{}};
    int chosen = 0;
    for (const Pigment& pigment : swatches) {
        if (color != kNoColor && pigment.name == info.palette.name(color))
            chosen = static_cast<int>(names.size());
        names << QString::fromStdString(pigment.name);
        icons << swatchOf(pigment);
    }
    if (!sheet.choice(caption, chosen, names, icons)) return false;
    color = chosen == 0 ? kNoColor : colorNamed(info, swatches[chosen - 1].name);
    return true;
}

QString labelOf(const LevelInfo& info, ColorId color) {
    constexpr int kMostLetters = 12;
    const QString name = QString::fromStdString(info.palette.name(color));
    return name.size() > kMostLetters ? name.left(kMostLetters - 1) + "…" : name;
}

}  // namespace sw
