#pragma once

#include <QImage>

#include "level/level.h"
#include "theme/theme.h"

namespace sw {

inline constexpr QSize kPhonePicture{132, 220};
/// With the words under it.
inline constexpr QSize kPhoneCard{kPhonePicture.width(), kPhonePicture.height() + 38};

/// What stands under a level's picture in a gallery.
struct CardWords {
    /// Such as "12", or "12b".
    QString label;
    std::optional<double> winRate;
    std::optional<double> target;
    /// Such as its tag and its mechanics.
    QString detail;
    bool isWarning = false;
};

/// The level as a player first sees it, in the size of `kPhonePicture`.
QImage phonePictureOf(const Level& level, const Theme& theme, double pixelRatio);

/// Without a picture, a blank phone stands in for it.
void drawPhoneCard(QPainter& painter, QPointF corner, const QImage& picture, const CardWords& words);

}  // namespace sw
