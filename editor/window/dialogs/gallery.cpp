#include "window/dialogs/gallery.h"

namespace sw {

QListWidget* newGallery(const QString& name) {
    auto* gallery = new QListWidget;
    gallery->setObjectName("gallery");
    gallery->setAccessibleName(name);
    gallery->setViewMode(QListView::IconMode);
    gallery->setMovement(QListView::Static);
    gallery->setResizeMode(QListView::Adjust);
    gallery->setSelectionMode(QListView::MultiSelection);
    gallery->setUniformItemSizes(true);
    gallery->setIconSize(kGalleryPicture);
    gallery->setSpacing(4);
    gallery->setTextElideMode(Qt::ElideMiddle);
    gallery->setFrameShape(QFrame::NoFrame);
    return gallery;
}

}  // namespace sw
