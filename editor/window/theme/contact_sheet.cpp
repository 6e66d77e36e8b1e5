#include <QBuffer>
#include <QPainter>

#include "pack/analysis/pack_review.h"
#include "support/files/text_file.h"
#include "support/paint/look.h"
#include "support/paint/phone_card.h"
#include "window/theme/theme_menu.h"
#include "window/widgets/vision_effect.h"

namespace sw {

void writeContactSheet(const QString& path, const PackContext& pack, const std::vector<int>& levels,
                       const std::vector<Theme>& themes) {
    constexpr int kMostInARow = 10;
    constexpr int kPixelRatio = 2;
    constexpr int kGap = 10;
    constexpr int kTitle = 34;
    if (levels.size() > kMostLevelsOnASheet)
        throw FileError(path, QObject::tr("a sheet holds at most %1 levels; choose some in the pack's list")
                                  .arg(kMostLevelsOnASheet));
    const int looks = std::max(1, static_cast<int>(themes.size()));
    const int cards = static_cast<int>(levels.size()) * looks;
    const int columns = std::clamp(cards, looks, std::max(1, kMostInARow / looks) * looks);
    const QSize cell = kPhoneCard + QSize(kGap, kGap);
    QImage sheet(kPixelRatio * QSize(kGap + columns * cell.width(),
                                     kTitle + (cards + columns - 1) / columns * cell.height()),
                 QImage::Format_RGB32);
    sheet.fill(look::kPanel);
    QPainter painter(&sheet);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.scale(kPixelRatio, kPixelRatio);
    QStringList names;
    for (const Theme& theme : themes) names << QString::fromStdString(theme.name).left(32);
    look::drawText(painter, QRect(kGap, 0, columns * cell.width(), kTitle),
                   pack.pack().name() + " · " + names.join(", "), look::kText,
                   look::font(14, QFont::DemiBold), Qt::AlignLeft | Qt::AlignVCenter);
    const PackReview review(pack.pack().manifest(), pack.currentSummaries(), Twins(pack.size()));
    for (int card = 0; const int index : levels) {
        const std::shared_ptr<const Level> level = pack.peekAt(index);
        const ReviewRow& row = review.rows[index];
        for (const Theme& theme : themes) {
            drawPhoneCard(
                painter,
                QPoint(kGap + card % columns * cell.width(), kTitle + card / columns * cell.height()),
                level ? phonePictureOf(*level, theme, kPixelRatio) : QImage(),
                {row.label(), row.winRate, row.targetWinRate, pack.nameOf(index)});
            ++card;
        }
    }
    painter.end();
    simulate(sheet, pack.context().vision());
    QBuffer png;
    sheet.save(&png, "png");
    writeTextFile(path, png.data().toStdString());
}

}  // namespace sw
