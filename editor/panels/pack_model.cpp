#include "panels/pack_model.h"

#include <QGuiApplication>

#include "paint/look.h"
#include "paint/thumbnail.h"

namespace sw {
namespace {

QString summaryOf(const LevelDocument& document) {
    if (!document.level()) return "Cannot be opened";
    if (const auto* level = std::get_if<hex::Level>(document.level().get())) {
        return "Hex · " + look::counted(std::ssize(level->cells), "cell");
    }
    return "Sort · " +
           look::counted(std::ssize(std::get<sort::Level>(*document.level()).containers), "container");
}

}  // namespace

void PackModel::setPack(PackDocument* pack) {
    beginResetModel();
    if (pack_) disconnect(pack_, nullptr, this, nullptr);
    pack_ = pack;
    thumbnails_.clear();
    connect(pack, &PackDocument::aboutToAdd, this, [this](int row) { beginInsertRows({}, row, row); });
    connect(pack, &PackDocument::added, this, &PackModel::endInsertRows);
    connect(pack, &PackDocument::levelChanged, this, [this](int row) {
        thumbnails_.remove(row);
        emit dataChanged(index(row), index(row));
    });
    endResetModel();
}

int PackModel::rowCount(const QModelIndex& parent) const {
    return pack_ && !parent.isValid() ? pack_->size() : 0;
}

QVariant PackModel::data(const QModelIndex& index, int role) const {
    if (!index.isValid()) return {};
    const auto document = [&]() -> const LevelDocument& { return pack_->level(index.row()); };
    switch (role) {
        case Qt::DisplayRole: return document().name();
        case Qt::DecorationRole: return thumbnailAt(index.row());
        case Qt::ToolTipRole:
            return look::plainTip(document().level() ? document().name() + "\n" + document().path()
                                                     : document().error());
        case kSummaryRole: return summaryOf(document());
        case kModifiedRole: return document().isModified();
        default: return {};
    }
}

QImage PackModel::thumbnailAt(int row) const {
    const std::shared_ptr<const Level>& level = pack_->level(row).level();
    if (!level) return {};
    if (!thumbnails_.contains(row)) {
        thumbnails_.insert(row, new QImage(thumbnailOf(*level, defaultTheme(), kThumbnailSize,
                                                       qGuiApp->devicePixelRatio())));
    }
    return *thumbnails_[row];
}

}  // namespace sw
