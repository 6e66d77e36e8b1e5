#pragma once

#include <QColor>
#include <QLabel>

#include "paint/look.h"

namespace sw {

/// A wrapping label that never takes its text for markup, so it may show a user's words.
QLabel* plainLabel(const QString& text = {}, const QColor& color = look::kText);
void setInk(QWidget& widget, const QColor& color);

}  // namespace sw
