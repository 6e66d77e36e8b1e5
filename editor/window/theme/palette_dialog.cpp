#include <cmath>
#include <set>

#include <QMouseEvent>
#include <QPainter>

#include "exchange/palettes/palette_file.h"
#include "support/paint/pieces.h"
#include "window/theme/theme_dialogs.h"
#include "window/widgets/controls.h"
#include "window/widgets/drawn_widget.h"
#include "window/widgets/form_dialog.h"

namespace sw {

namespace {

constexpr int kWidth = 680;
constexpr int kNamesInARow = 4;
constexpr int kNameHeight = 40;

/// The swatches above, and the names that they go to below.
class ColorMatches : public DrawnWidget {
    Q_DECLARE_TR_FUNCTIONS(sw::Matches)

public:
    ColorMatches(std::vector<ThemeColor> colors, std::vector<Swatch> swatches,
                 const std::set<std::string>& used)
        : colors_(std::move(colors)), swatches_(std::move(swatches)) {
        setAccessibleName(tr("Matches"));
        std::erase_if(colors_, [](const ThemeColor& color) { return color.isLocked; });
        std::set<std::string> seen;
        std::erase_if(swatches_,
                      [&](const Swatch& swatch) { return !seen.insert(hexOf(swatch.color)).second; });
        side_ = swatches_.size() > 160 ? 17 : 34;
        matches_ = matchSwatches(colors_, swatches_, used);
        setFixedSize(kWidth, qRound(nameBox(std::max(0, static_cast<int>(colors_.size()) - 1)).bottom()));
    }

    void applyTo(Theme& theme) const {
        for (ThemeColor& color : theme.colors) {
            const auto name = std::ranges::find(colors_, color.name, &ThemeColor::name) - colors_.begin();
            if (name < std::ssize(colors_) && matches_[name]) color.color = swatches_[*matches_[name]].color;
        }
    }

protected:
    void draw(Frame& frame) override {
        for (int swatch = 0; swatch < std::ssize(swatches_); ++swatch) {
            const QColor color = look::colorOf(swatches_[swatch].color);
            frame.painter.fillRect(swatchBox(swatch).adjusted(1, 1, -1, -1), color);
            if (std::ranges::count(matches_, swatch) > 0)
                drawSymbol(frame.painter, Symbol::Circle, swatchBox(swatch).center(), 4, look::inkOn(color));
            frame.offer(
                swatchBox(swatch),
                tr("Swatch %1\nDrag it onto a name").arg(QString::fromStdString(swatches_[swatch].name)));
        }
        for (int name = 0; name < std::ssize(colors_); ++name) {
            const QRectF box = nameBox(name);
            const bool isHovered =
                frame.offer(box, tr("Name %1\nDrag it to another to swap them, or away to keep its color")
                                     .arg(QString::fromStdString(colors_[name].name)));
            frame.painter.setPen(isHovered && held_ ? QPen(look::kAccent) : QPen(Qt::NoPen));
            frame.painter.setBrush(look::kRaised);
            frame.painter.drawRoundedRect(box.adjusted(2, 2, -2, -2), 6, 6);
            ThemeColor color = colors_[name];
            const QPointF left(box.left(), box.center().y());
            drawBall(frame.painter, left + QPointF(16, 0), 8, &color);
            look::drawText(frame.painter, QRectF(left + QPointF(33, 0), QSizeF(0, 0)),
                           matches_[name] ? "→" : "=", look::kMuted, look::font(12));
            if (matches_[name]) color.color = swatches_[*matches_[name]].color;
            drawBall(frame.painter, left + QPointF(56, 0), 14, &color);
            look::drawText(frame.painter, box.adjusted(78, 0, 0, 0),
                           fontMetrics().elidedText(QString::fromStdString(color.name), Qt::ElideRight, 86),
                           look::kText, font(), Qt::AlignVCenter);
        }
        if (held_ && frame.pointer)
            frame.painter.fillRect(QRectF(*frame.pointer - QPointF(12, 12), QSizeF(24, 24)),
                                   look::colorOf(swatches_[*held_].color));
    }

    void mousePressEvent(QMouseEvent* event) override {
        source_ = nameAt(event->position());
        held_ = source_ ? matches_[*source_] : std::nullopt;
        for (int swatch = 0; swatch < std::ssize(swatches_); ++swatch) {
            if (swatchBox(swatch).contains(event->position())) held_ = swatch;
        }
    }

    void mouseReleaseEvent(QMouseEvent* event) override {
        const std::optional<int> target = nameAt(event->position());
        if (held_ && source_) matches_[*source_] = target ? matches_[*target] : std::nullopt;
        if (held_ && target) {
            // A name that had this swatch gets the one that it displaces.
            if (!source_) std::ranges::replace(matches_, held_, std::optional(matches_[*target]));
            matches_[*target] = held_;
        }
        held_.reset();
        refresh();
    }

private:
    QRectF swatchBox(int swatch) const {
        return QRect(swatch % (kWidth / side_) * side_, swatch / (kWidth / side_) * side_, side_, side_);
    }

    QRectF nameBox(int name) const {
        const int top = qRound(swatchBox(static_cast<int>(swatches_.size()) - 1).bottom()) + 14;
        return QRect(name % kNamesInARow * kWidth / kNamesInARow, top + name / kNamesInARow * kNameHeight,
                     kWidth / kNamesInARow, kNameHeight);
    }

    std::optional<int> nameAt(QPointF point) const {
        for (int name = 0; name < std::ssize(colors_); ++name) {
            if (nameBox(name).contains(point)) return name;
        }
        return std::nullopt;
    }

    std::vector<ThemeColor> colors_;
    std::vector<Swatch> swatches_;
    std::vector<std::optional<int>> matches_;
    int side_ = 0;
    std::optional<int> held_;
    /// The name from which it was taken, if it was.
    std::optional<int> source_;
};

}  // namespace

void importPalette(QWidget& parent, ThemeContext& context, const QString& path) {
    reportingFailure(parent, QObject::tr("The palette cannot be read."), [&] {
        std::set<std::string> used;
        for (const LevelColors& level : context.colorsByLevel())
            used.insert(level.names.begin(), level.names.end());
        auto* matches = new ColorMatches(context.theme().colors, loadPalette(path), used);
        FormDialog dialog(parent, QObject::tr("Import a Palette"), QObject::tr("Import"));
        dialog.addNote(QObject::tr(
            "Each name has its namesake or the nearest hue; those that the pack uses choose first.  "
            "Drag a swatch onto a name to change that. Locked colors stay as they are."));
        dialog.addScrollingPart(matches);
        if (dialog.exec() == QDialog::Accepted)
            context.levelContext().editTheme(QObject::tr("Import a palette"),
                                             [&](Theme& theme) { matches->applyTo(theme); });
    });
}

}  // namespace sw
