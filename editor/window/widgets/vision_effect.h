#pragma once

#include <QString>

#include "theme/vision.h"

class QImage;
class QWidget;

namespace sw {

QString titleOf(Vision vision);

void simulate(QImage& image, Vision vision);

/// Has the widget painted as that vision sees it.
void showAs(QWidget& widget, Vision vision);

}  // namespace sw
