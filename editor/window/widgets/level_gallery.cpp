#include "window/widgets/level_gallery.h"

#include <QPainter>
#include <QScrollBar>
#include <QStandardItemModel>
#include <QStyledItemDelegate>

#include "review/level_contents.h"
#include "support/paint/look.h"
#include "support/paint/pieces.h"

namespace sw {
namespace {

constexpr int kAroundACard = 5;

}  // namespace

class LevelGallery::Delegate : public QStyledItemDelegate {
public:
    explicit Delegate(LevelGallery& gallery) : QStyledItemDelegate(&gallery), gallery_(gallery) {}

    QSize sizeHint(const QStyleOptionViewItem& /*option*/, const QModelIndex& /*index*/) const override {
        return kPhoneCard.grownBy(QMargins() + kAroundACard);
    }
    void paint(QPainter* painter, const QStyleOptionViewItem& option,
               const QModelIndex& index) const override {
        painter->save();
        gallery_.drawCard(*painter, option, index.row());
        painter->restore();
    }

private:
    LevelGallery& gallery_;
};

LevelGallery::LevelGallery(const QString& name, CardAt cardAt) : cardAt_(std::move(cardAt)) {
    setAccessibleName(name);
    setViewMode(IconMode);
    setMovement(Static);
    setResizeMode(Adjust);
    setUniformItemSizes(true);
    setSelectionMode(ExtendedSelection);
    setEditTriggers(NoEditTriggers);
    setFrameShape(NoFrame);
    setVerticalScrollMode(ScrollPerPixel);
    verticalScrollBar()->setSingleStep(kPhoneCard.height() / 8);
    setItemDelegate(new Delegate(*this));
}

void LevelGallery::setTheme(std::shared_ptr<const Theme> theme) {
    theme_ = std::move(theme);
    redraw();
}

void LevelGallery::setCount(int cards) {
    if (!model()) setModel(new QStandardItemModel(0, 1, this));
    static_cast<QStandardItemModel*>(model())->setRowCount(cards);
    for (int row = 0; row < cards; ++row) {
        const CardWords words = cardAt_(row).words;
        const QString text =
            words.label + ' ' + (words.winRate ? look::winRate(*words.winRate) : "") + '\n' + words.detail;
        model()->setData(model()->index(row, 0), text, Qt::AccessibleTextRole);
        model()->setData(model()->index(row, 0), look::plainTip(words.detail), Qt::ToolTipRole);
    }
    viewport()->update();
}

void LevelGallery::letLock() {
    locks_ = true;
    setSelectionMode(MultiSelection);
    setSelectionRectVisible(false);
}

bool LevelGallery::isChosen(int row) const {
    return selectionModel()->isSelected(model()->index(row, 0));
}

void LevelGallery::redraw() {
    pictures_.clear();
    viewport()->update();
}

void LevelGallery::drawCard(QPainter& painter, const QStyleOptionViewItem& option, int row) {
    const Card card = cardAt_(row);
    if (!card.key.isEmpty() && theme_ && !pictures_.contains(card.key)) {
        const std::shared_ptr<const Level> level = card.level();
        pictures_.insert(card.key,
                         new QImage(level ? phonePictureOf(*level, *theme_, devicePixelRatio()) : QImage()));
    }
    const QImage* picture = pictures_.object(card.key);
    const bool isSelected = option.state.testFlag(QStyle::State_Selected) && (picture || !locks_);
    painter.setRenderHint(QPainter::Antialiasing);
    if (isSelected || option.state.testFlag(QStyle::State_HasFocus)) {
        painter.setPen(isSelected ? look::kAccent : look::kOutline);
        painter.setBrush(isSelected ? QBrush(look::kRaised) : Qt::NoBrush);
        painter.drawRoundedRect(QRectF(option.rect).adjusted(1.5, 1.5, -1.5, -1.5), 13, 13);
    }
    const QPoint corner = option.rect.topLeft() + QPoint(kAroundACard, kAroundACard);
    drawPhoneCard(painter, corner, picture ? *picture : QImage(), card.words);
    if (!locks_ || !isSelected) return;
    const QPointF center = corner + QPointF(kPhonePicture.width() - 14, kPhonePicture.height() - 14);
    painter.setPen(Qt::NoPen);
    painter.setBrush(look::kAccent);
    painter.drawEllipse(center, 11, 11);
    drawPadlock(painter, center, 6.5, look::kCanvas);
}

QString detailOf(const QString& tag, const Features& mechanics) {
    QStringList names;
    for (const std::string_view key : mechanics) names << QString::fromUtf8(mechanicNameOf(key));
    return tag + (tag.isEmpty() || names.empty() ? "" : " · ") + names.join(", ");
}

}  // namespace sw
