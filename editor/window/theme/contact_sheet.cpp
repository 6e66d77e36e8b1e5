#include <QBuffer>
#include <QPainter>

#include "support/files/text_file.h"
#include "support/paint/look.h"
#include "support/paint/thumbnail.h"
#include "window/theme/theme_menu.h"
#include "window/widgets/vision_effect.h"

namespace sw {

void writeContactSheet(const QString& path, const PackContext& pack, const std::vector<int>& levels,
                       const std::vector<Theme>& themes) {
    constexpr QSize kCell{340, 230};
    constexpr QPoint kMargin{170, 48};
    if (levels.size() > kMostLevelsOnASheet)
        throw FileError(path, QObject::tr("a sheet holds at most %1 levels; choose some in the pack's list")
                                  .arg(kMostLevelsOnASheet));
    QImage sheet(kMargin.x() + kCell.width() * static_cast<int>(themes.size()) + 8,
                 kMargin.y() + kCell.height() * static_cast<int>(levels.size()) + 8, QImage::Format_RGB32);
    sheet.fill(look::kCanvas);
    QPainter painter(&sheet);
    painter.setRenderHint(QPainter::Antialiasing);
    for (int column = 0; column < std::ssize(themes); ++column)
        look::drawText(painter, QRect(kMargin.x() + column * kCell.width(), 0, kCell.width(), kMargin.y()),
                       QString::fromStdString(themes[column].name).left(32), look::kText,
                       look::font(18, QFont::DemiBold));
    for (int row = 0; row < std::ssize(levels); ++row) {
        const int top = kMargin.y() + row * kCell.height();
        look::drawText(painter, QRect(14, top, kMargin.x() - 22, kCell.height()),
                       QString::number(levels[row] + 1) + ". " + pack.nameOf(levels[row]).left(100),
                       look::kText, look::font(15), Qt::AlignVCenter | Qt::TextWordWrap);
        const std::shared_ptr<const Level> level = pack.peekAt(levels[row]);
        for (int column = 0; level && column < std::ssize(themes); ++column)
            drawInScene(
                painter,
                QRect(QPoint(kMargin.x() + column * kCell.width(), top), kCell).adjusted(4, 4, -4, -4),
                *level, themes[column]);
    }
    painter.end();
    simulate(sheet, pack.context().vision());
    QBuffer png;
    sheet.save(&png, "png");
    writeTextFile(path, png.data().toStdString());
}

}  // namespace sw
