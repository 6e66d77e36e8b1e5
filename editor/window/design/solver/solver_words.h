#pragma once

#include <QColor>
#include <QString>

#include "review/stars.h"

namespace sw {

/// What the solver has to say, in plain words.
struct Finding {
    QString headline;
    QColor color;
    QString detail;
};

Finding findingOf(const SolveResult& result, bool isSearching);

/// Where the thresholds come from.
QString basisOf(const StarThresholds& stars);

}  // namespace sw
