#pragma once

#include <QVariant>

#include "jobs/pack_review.h"
#include "paint/curve_picture.h"

namespace sw {

/// A column of the review, as people read it.
struct ReviewColumn {
    struct Cell {
        QString text;
        /// What it sorts by, if not by its text.
        std::optional<double> number;
    };
    enum class Kind { Figure, Name, Flags, Status };

    QString title;
    QString tip;
    std::function<Cell(const ReviewRow&)> cellOf;
    Kind kind = Kind::Figure;
};

/// Win rates are those of `bot`.
std::vector<ReviewColumn> reviewColumns(const PackReview& review, BotKind bot);
QString titleOf(BotKind bot);
CurvePicture curveOf(const PackReview& review);

/// Such as "12" and "flagged".
struct Headline {
    QString figure;
    QString caption;
};
std::vector<Headline> headlinesOf(const PackReview& review);

/// The same for programs: each value is a number, text, or null.
std::vector<std::pair<QString, QVariant>> fieldsOf(const ReviewRow& row);
std::string csvReport(const PackReview& review);

}  // namespace sw
