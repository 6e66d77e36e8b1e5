#include "window/theme/level_strip.h"

#include <QPainter>
#include <QWheelEvent>

#include "support/paint/look.h"
#include "support/paint/thumbnail.h"
#include "window/widgets/vision_effect.h"

namespace sw {

namespace {

constexpr int kLeastWidth = 92;

}  // namespace

LevelStrip::LevelStrip(PackContext& pack) : pack_(pack) {
    setAccessibleName(tr("Level strip"));
    setFixedHeight(88);
    const auto forget = [this] {
        levels_.clear();
        refresh();
    };
    connect(&pack, &PackContext::choiceChanged, this, forget);
    connect(&pack, &PackContext::levelChanged, this, forget);
    connect(&pack.context(), &LevelContext::lookChanged, this, [this] {
        showAs(*this, pack_.context().vision());
        refresh();
    });
}

void LevelStrip::arrange() {
    const int places = std::max(1, width() / kLeastWidth);
    first_ = std::clamp(pack_.current().value_or(0) - places / 2, 0, std::max(0, pack_.size() - places));
}

void LevelStrip::draw(Frame& frame) {
    frame.painter.fillRect(rect(), look::kPanel);
    const int places = std::max(1, width() / kLeastWidth);
    const double pitch = 1.0 * width() / places;
    for (int level = first_; level < std::min(pack_.size(), first_ + places); ++level) {
        const QRectF box((level - first_) * pitch + 2, 2, pitch - 4, height() - 20);
        if (!levels_.contains(level)) levels_[level] = pack_.peekAt(level);
        if (levels_[level]) drawInScene(frame.painter, box, *levels_[level], pack_.context().theme());
        const bool isCurrent = pack_.current() == level;
        frame.offer(box, pack_.nameOf(level), [this, level] { pack_.choose(level); });
        frame.painter.setPen(QPen(look::kAccent, 2));
        frame.painter.setBrush(Qt::NoBrush);
        if (isCurrent) frame.painter.drawRoundedRect(box, 6, 6);
        look::drawText(frame.painter, QRectF(box.left(), box.bottom() + 2, box.width(), 16),
                       QString::number(level + 1), isCurrent ? look::kText : look::kMuted, look::font(11));
    }
}

void LevelStrip::wheelEvent(QWheelEvent* event) {
    if (pack_.current() && event->angleDelta().y() != 0)
        pack_.choose(
            std::clamp(*pack_.current() + (event->angleDelta().y() < 0 ? 1 : -1), 0, pack_.size() - 1));
}

}  // namespace sw
