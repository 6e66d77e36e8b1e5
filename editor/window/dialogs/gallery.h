#pragma once

#include <QListWidget>

namespace sw {

inline constexpr QSize kGalleryPicture{132, 100};

/// For pictures of levels, each with a caption.
QListWidget* newGallery(const QString& name);

}  // namespace sw
