#pragma once

#include "pack/analysis/pack_review.h"
#include "support/paint/curve_picture.h"

namespace sw {

/// A column of the review, as people read it.
struct ReviewColumn {
    struct Cell {
        QString text;
        /// What it sorts by, if not by its text.
        std::optional<double> number;
    };
    enum class Kind { Figure, Name, Flags, Status, Words, Tag, Rate };

    QString title;
    QString tip;
    std::function<Cell(const ReviewRow&)> cellOf;
    Kind kind = Kind::Figure;

    bool isNumeric() const { return kind == Kind::Figure || kind == Kind::Rate; }
};

std::vector<ReviewColumn> reviewColumns(const PackReview& review);
CurvePicture curveOf(const PackReview& review, const ChapterReview& chapter);

QStringList flagLabelsOf(const ReviewRow& row);
/// Whose pace the minutes are at, such as "at an assumed pace".
QString paceIn(const Calibration& calibration);
QString lengthOf(const ChapterReview& chapter);
QString tagOf(const ReviewRow& row);
QString mechanicsIn(const ReviewRow& row);

/// Such as "12" and "flagged".
struct Headline {
    QString figure;
    QString caption;
};
std::vector<Headline> headlinesOf(const PackReview& review);

}  // namespace sw
