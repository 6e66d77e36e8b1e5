#pragma once

#include "pack/analysis/pack_review.h"

namespace sw {

/// How far the predictions can be trusted, in a sentence or two.
QString trustIn(const Calibration& calibration);
/// Why there is no fit.
QString tooLittleData();

/// Whether the pack can ship, how hard it is, and where its players leave.
QString conclusionOf(const PackReview& review);

struct Fix {
    const ReviewRow* row = nullptr;
    QString reason;
};

/// Up to five causes of lost players: levels that nobody can pass, and then by the players whom they cost.
std::vector<Fix> firstToFix(const PackReview& review);

/// What it would do to retention if the level were won more often. Empty if there is little to gain.
QString whatIfEasier(const PackReview& review, const ReviewRow& row);

}  // namespace sw
