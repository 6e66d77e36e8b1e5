#pragma once

#include <QListView>

#include "window/review/review_model.h"

namespace sw {

/// The table's rows as phone pictures, with the same filter, order and choice.
QListView* newReviewGallery(ReviewContext& context, ReviewModel& model);

}  // namespace sw
