#pragma once

#include <QVariant>

#include "pack/analysis/pack_review.h"

namespace sw {

/// A row of the review for programs: each value is a number, text, or null.
std::vector<std::pair<QString, QVariant>> fieldsOf(const ReviewRow& row);
/// Those of them about what players did, which `calibrate` gives too. `arms` is a map.
std::vector<std::pair<QString, QVariant>> measuredFieldsOf(const ReviewRow& row);
std::string csvReport(const PackReview& review);

}  // namespace sw
