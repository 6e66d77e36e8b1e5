#include "window/theme/theme_page.h"

#include <QDropEvent>
#include <QKeyEvent>
#include <QPainter>
#include <QScrollArea>
#include <QSplitter>
#include <QVBoxLayout>
#include <QWheelEvent>

#include "support/paint/look.h"
#include "support/paint/pieces.h"
#include "support/paint/thumbnail.h"
#include "theme/scene_colors.h"
#include "window/context/pack_context.h"
#include "window/preview/theme_screen.h"
#include "window/theme/color_editor.h"
#include "window/theme/theme_context.h"
#include "window/theme/theme_dialogs.h"
#include "window/widgets/controls.h"
#include "window/widgets/drawn_widget.h"
#include "window/widgets/vision_effect.h"

namespace sw {
namespace {

using PreviewSide = ThemePreview::Side;

/// The level as the canvas draws it, in one side's theme.
class FlatBoard : public DrawnWidget {
    Q_DECLARE_TR_FUNCTIONS(sw::FlatBoard)

public:
    FlatBoard(ThemePreview& show, PreviewSide side) : show_(show), side_(side) {
        setAccessibleName(side == PreviewSide::Own ? tr("Theme on the canvas") : tr("Rival on the canvas"));
        const auto follow = [this] {
            showAs(*this, show_.context().vision());
            refresh();
        };
        connect(&show, &ThemePreview::lookChanged, this, follow);
        follow();
    }

protected:
    void draw(Frame& frame) override {
        const std::shared_ptr<const Theme>& theme = show_.themeOn(side_);
        frame.painter.fillRect(rect(), look::kPanel);
        if (!theme || !show_.context().level()) return;
        drawInScene(frame.painter, rect(), *show_.context().level(), *theme);
        look::drawText(frame.painter, QRectF(rect()).adjusted(9, 5, 0, 0),
                       QString::fromStdString(theme->name),
                       look::inkOn(look::colorOf(surroundingsOf(*theme)[1])), look::font(12, QFont::DemiBold),
                       Qt::AlignTop);
    }

private:
    ThemePreview& show_;
    PreviewSide side_;
};

QToolButton* menuButton(QAction* action) {
    QToolButton* button = raisedButton(action);
    button->setPopupMode(QToolButton::InstantPopup);
    return button;
}

constexpr int kLeastWidth = 92;

/// The current level and its neighbors in the pack's theme. A click or the wheel chooses another.
class LevelStrip : public DrawnWidget {
    Q_DECLARE_TR_FUNCTIONS(sw::LevelStrip)

public:
    explicit LevelStrip(PackContext& pack) : pack_(pack) {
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

protected:
    void arrange() override {
        const int places = std::max(1, width() / kLeastWidth);
        first_ = std::clamp(pack_.current().value_or(0) - places / 2, 0, std::max(0, pack_.size() - places));
    }

    void draw(Frame& frame) override {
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
                           QString::number(level + 1), isCurrent ? look::kText : look::kMuted,
                           look::font(11));
        }
    }

    void wheelEvent(QWheelEvent* event) override {
        if (pack_.current() && event->angleDelta().y() != 0)
            pack_.choose(
                std::clamp(*pack_.current() + (event->angleDelta().y() < 0 ? 1 : -1), 0, pack_.size() - 1));
    }

private:
    PackContext& pack_;
    int first_ = 0;
    /// So that a change of color reads no file.
    std::map<int, std::shared_ptr<const Level>> levels_;
};

constexpr int kColumns = 9;
constexpr int kCell = 31;
constexpr int kChipsInARow = 3;
constexpr int kChipHeight = 22;

/// Every color of the theme; a click takes one in hand.
class SwatchGrid : public DrawnWidget {
    Q_DECLARE_TR_FUNCTIONS(sw::SwatchGrid)

public:
    explicit SwatchGrid(ThemeContext& context) : context_(context) {
        setAccessibleName(tr("Swatches"));
        setFocusPolicy(Qt::StrongFocus);
        const auto follow = [this] {
            setFixedSize(kColumns * kCell, swatchRows() * kCell + 4 * kChipHeight + 6);
            refresh();
        };
        connect(&context, &ThemeContext::changed, this, follow);
        follow();
    }

protected:
    void draw(Frame& frame) override {
        const std::vector<ThemeColor>& colors = context_.theme().colors;
        const auto boxOf = [](int index) {
            return QRectF(QRect(index % kColumns * kCell, index / kColumns * kCell, kCell, kCell));
        };
        for (int index = 0; index < std::ssize(colors); ++index) {
            const QRectF box = boxOf(index);
            const bool isHovered = frame.offer(
                box, QString::fromStdString(colors[index].name + "\n" + hexOf(colors[index].color)),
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
            drawSymbol(frame.painter, Symbol::Plus, box.center(), 6,
                       frame.offer(box, tr("Add a color"), [this] { addThemeColor(); }) ? look::kAccent
                                                                                        : look::kMuted);
        int place = 0;
        if (!colors.empty()) drawChip(frame, place++, tr("Highlight"), {context_.choice().colorIndex, true});
        for (const SceneColor& color : kSceneColors)
            drawChip(frame, place++, color.label, {context_.choice().colorIndex, false, &color});
    }

    void keyPressEvent(QKeyEvent* event) override {
        const int step = event->key() == Qt::Key_Right ? 1 : event->key() == Qt::Key_Left ? -1 : 0;
        if (step == 0) return DrawnWidget::keyPressEvent(event);
        context_.choose({context_.choice().colorIndex + step});
    }

private:
    int swatchRows() const { return static_cast<int>(context_.theme().colors.size()) / kColumns + 1; }

    void drawChip(Frame& frame, int place, const QString& label, const ThemeContext::Choice& choice) {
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

    void addThemeColor() {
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

    ThemeContext& context_;
};

}  // namespace

ThemePage::ThemePage(PackContext& pack)
    : context_(pack), show_(pack.context()), menu_(*this, context_, show_) {
    setAccessibleName(tr("Theme page"));
    setAcceptDrops(true);

    auto* columns = new QSplitter;
    columns->setChildrenCollapsible(false);
    for (QWidget* part : {newColors(), newBoards(), newChecks()}) columns->addWidget(part);
    auto* all = new QHBoxLayout(this);
    all->setContentsMargins({});
    all->addWidget(columns);
    connect(&menu_, &ThemeMenu::pageWanted, this, &ThemePage::wanted);
}

ThemePage::~ThemePage() {
    // They refer to members, which would otherwise die before them.
    qDeleteAll(findChildren<QWidget*>(Qt::FindDirectChildrenOnly));
}

QWidget* ThemePage::newColors() {
    auto* swatches = new SwatchGrid(context_);
    auto* editor = new ColorEditor;
    const auto follow = [this, editor] { editor->setColor(context_.colorOf(context_.choice())); };
    connect(&context_, &ThemeContext::changed, editor, follow);
    connect(editor, &ColorEditor::edited, &context_, &ThemeContext::setColor);
    follow();
    QWidget* form = newThemeForm(*this, context_);
    form->layout()->setContentsMargins(6, 6, 0, 0);
    auto* body = new QWidget;
    auto* column = new QVBoxLayout(body);
    column->setContentsMargins(6, 8, 8, 8);
    for (QWidget* part : QList<QWidget*>{swatches, editor, form}) column->addWidget(part);
    column->addStretch();
    auto* area = new QScrollArea;
    area->setWidget(body);
    area->setWidgetResizable(true);
    area->setFrameShape(QFrame::NoFrame);
    area->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    area->setFixedWidth(304);
    setFocusProxy(swatches);
    return area;
}

QWidget* ThemePage::newBoards() {
    auto* pause = new QAction(tr("Pause"), this);
    pause->setCheckable(true);
    connect(pause, &QAction::toggled, &show_, &ThemePreview::setPaused);
    auto* bar = new QHBoxLayout;
    for (QToolButton* button :
         {menuButton(menu_.switcher()), menuButton(menu_.comparer()), raisedButton(menu_.importer())})
        bar->addWidget(button);
    bar->addStretch();
    bar->addWidget(raisedButton(pause));
    auto* sides = new QHBoxLayout;
    sides_ = sides;
    auto* boards = new QWidget;
    auto* column = new QVBoxLayout(boards);
    column->setContentsMargins(8, 8, 8, 2);
    column->addLayout(bar);
    column->addLayout(sides, 1);
    column->addWidget(new LevelStrip(context_.pack()));
    return boards;
}

void ThemePage::addSide(PreviewSide side) {
    auto* part = new QWidget;
    auto* pair = new QBoxLayout(QBoxLayout::LeftToRight, part);
    pair->setContentsMargins({});
    QWidget* screen = newThemeScreen(show_, side);
    pair->addWidget(screen, 3);
    pair->addWidget(new FlatBoard(show_, side), 2);
    sides_->addWidget(part);
    const auto follow = [this, part, pair, screen, side] {
        const bool compares = show_.themeOn(PreviewSide::Rival) != nullptr;

        pair->setDirection(compares ? QBoxLayout::TopToBottom : QBoxLayout::LeftToRight);
        pair->setStretch(0, compares ? 4 : 2);
        part->setVisible(compares || side == PreviewSide::Own);
        screen->setVisible(show_.playhead().board().has_value());
    };
    connect(&show_, &ThemePreview::lookChanged, part, follow);
    follow();
}

bool ThemePage::event(QEvent* event) {
    if ((event->type() == QEvent::Show || event->type() == QEvent::Hide) && !event->spontaneous()) {
        // Only now, since each 3D scene takes a while to load.
        if (event->type() == QEvent::Show && sides_->isEmpty())
            std::ranges::for_each(std::array{PreviewSide::Own, PreviewSide::Rival},
                                  [this](PreviewSide side) { addSide(side); });
        show_.setShown(event->type() == QEvent::Show);
    }
    return QWidget::event(event);
}

void ThemePage::dragEnterEvent(QDragEnterEvent* event) {
    acceptFiles(*event);
}

void ThemePage::dropEvent(QDropEvent* event) {
    // A dialog must not keep the program that sent the files waiting.
    QTimer::singleShot(0, this, [this, paths = acceptFiles(*event)] {
        for (const QString& path : paths) takeFile(*this, context_, path);
    });
}

}  // namespace sw
