#include "window/theme/swatch_grid.h"

#include <QKeyEvent>
#include <QPainter>

#include "support/paint/look.h"
#include "support/paint/pieces.h"

namespace sw {

namespace {

constexpr int kColumns = 9;
constexpr int kCell = 31;
constexpr int kChipsInARow = 3;
constexpr int kChipHeight = 22;

}  // namespace

SwatchGrid::SwatchGrid(ThemeContext& context) : context_(context) {
    setAccessibleName(tr("Swatches"));
    setFocusPolicy(Qt::StrongFocus);
    const auto follow = [this] {
        setFixedSize(kColumns * kCell, swatchRows() * kCell + 4 * kChipHeight + 6);
        refresh();
    };
    connect(&context, &ThemeContext::changed, this, follow);
    follow();
}

int SwatchGrid::swatchRows() const {
    return static_cast<int>(context_.theme().colors.size()) / kColumns + 1;
}

void SwatchGrid::draw(Frame& frame) {
    const std::vector<ThemeColor>& colors = context_.theme().colors;
    const auto boxOf = [](int index) {
        return QRectF(QRect(index % kColumns * kCell, index / kColumns * kCell, kCell, kCell));
    };
    for (int index = 0; index < std::ssize(colors); ++index) {
        const QRectF box = boxOf(index);
        const bool isHovered =
            frame.offer(box, QString::fromStdString(colors[index].name + "\n" + hexOf(colors[index].color)),
                        [this, index] { context_.choose({index}); });
        const bool isChosen = !context_.choice().inScene && context_.choice().colorIndex == index;
        frame.painter.setPen(isChosen ? QPen(look::kAccent, 1.5) : QPen(Qt::NoPen));
        frame.painter.setBrush(isChosen || isHovered ? QBrush(look::kRaised) : Qt::NoBrush);
        frame.painter.drawRoundedRect(box.adjusted(1, 1, -1, -1), 7, 7);
        drawBall(frame.painter, box.center(), kCell * 0.39, &colors[index]);
        if (colors[index].isLocked)
            drawPadlock(frame.painter, box.bottomRight() - QPointF(5, 6), 5, look::kText);
    }
    if (const QRectF box = boxOf(static_cast<int>(colors.size())); colors.size() < kMaxThemeColors)
        drawSymbol(
            frame.painter, Symbol::Plus, box.center(), 6,
            frame.offer(box, tr("Add a color"), [this] { addThemeColor(); }) ? look::kAccent : look::kMuted);
    int place = 0;
    if (!colors.empty()) drawChip(frame, place++, tr("Highlight"), {context_.choice().colorIndex, true});
    for (const SceneColor& color : kSceneColors)
        drawChip(frame, place++, color.label, {context_.choice().colorIndex, false, &color});
}

void SwatchGrid::drawChip(Frame& frame, int place, const QString& label, const ThemeContext::Choice& choice) {
    const int pitch = width() / kChipsInARow;
    const QRectF box =
        QRect(place % kChipsInARow * pitch, swatchRows() * kCell + 4 + place / kChipsInARow * kChipHeight,
              pitch, kChipHeight);
    const bool isHovered =
        frame.offer(box, choice.inScene ? label : tr("The highlight on this color's bevel"),
                    [this, choice] { context_.choose(choice); });
    const bool isChosen = context_.choice() == choice;
    frame.painter.setPen(QPen(isChosen ? look::kAccent : look::kOutline, isChosen ? 2 : 1));
    frame.painter.setBrush(look::colorOf(context_.colorOf(choice)));
    frame.painter.drawRoundedRect(QRectF(box.left() + 5, box.top() + 4, 14, 14), 3, 3);
    look::drawText(frame.painter, box.adjusted(24, 0, 0, 0), label,
                   isChosen || isHovered ? look::kText : look::kMuted, look::font(11), Qt::AlignVCenter);
}

void SwatchGrid::addThemeColor() {
    const std::vector<std::string> lacked = context_.lackedNames();
    context_.levelContext().editTheme(tr("Add a color"), [&](Theme& theme) {
        std::string name = lacked.empty() ? "" : lacked.front();
        for (std::size_t number = theme.colors.size() + 1; name.empty() || theme.find(name); ++number)
            name = "color" + std::to_string(number);
        Palette palette;
        palette.intern(name);
        for (const ThemeColor& color : theme.colors) palette.intern(color.name);
        theme.addThemeColor(name, theme.colorsFor(palette).front().color);
    });
    context_.choose({kMaxThemeColors});
}

void SwatchGrid::keyPressEvent(QKeyEvent* event) {
    const int step = event->key() == Qt::Key_Right ? 1 : event->key() == Qt::Key_Left ? -1 : 0;
    if (step == 0) return DrawnWidget::keyPressEvent(event);
    context_.choose({context_.choice().colorIndex + step});
}

}  // namespace sw
