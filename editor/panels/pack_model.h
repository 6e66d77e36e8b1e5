#pragma once

#include <QAbstractListModel>
#include <QCache>
#include <QImage>
#include <QPointer>

#include "document/pack_document.h"

namespace sw {

/// A pack's levels as rows. Only the rows that are asked for are read and drawn.
class PackModel : public QAbstractListModel {
    Q_OBJECT

public:
    static constexpr QSize kThumbnailSize{60, 46};
    static constexpr int kSummaryRole = Qt::UserRole;
    static constexpr int kModifiedRole = Qt::UserRole + 1;

    void setPack(PackDocument* pack);

    int rowCount(const QModelIndex& parent = {}) const override;
    QVariant data(const QModelIndex& index, int role) const override;

private:
    QImage thumbnailAt(int row) const;

    QPointer<PackDocument> pack_;
    mutable QCache<int, QImage> thumbnails_{256};
};

}  // namespace sw
