#include "window/theme/theme_page.h"

#include <QComboBox>
#include <QDropEvent>
#include <QPainter>
#include <QScrollArea>
#include <QSplitter>
#include <QVBoxLayout>

#include "support/paint/thumbnail.h"
#include "theme/scene_colors.h"
#include "window/preview/theme_screen.h"
#include "window/theme/color_editor.h"
#include "window/theme/distance_matrix.h"
#include "window/theme/finding_list.h"
#include "window/theme/level_strip.h"
#include "window/theme/swatch_grid.h"
#include "window/theme/theme_dialogs.h"
#include "window/widgets/controls.h"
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

QWidget* ThemePage::newChecks() {
    auto* vision = new QComboBox;
    vision->setAccessibleName(tr("See as"));
    for (const Vision each : kVisions) vision->addItem(titleOf(each));
    QLabel* summary = plainLabel();
    summary->setObjectName("audit summary");
    summary->setFont(look::font(13, QFont::DemiBold));
    connect(vision, &QComboBox::activated, this,
            [this](int chosen) { context_.levelContext().setVision(kVisions.at(chosen)); });
    const auto follow = [=, this] {
        vision->setCurrentIndex(static_cast<int>(context_.levelContext().vision()));
        const Audit& audit = context_.audit();
        summary->setText(look::counted(audit.count(Grade::Error), look::Unit::Error) + ", " +
                         look::counted(audit.count(Grade::Warning), look::Unit::Warning));
        menu_.fixer()->setEnabled(std::ranges::any_of(audit.weak, &ColorPair::meets));
    };
    connect(&context_, &ThemeContext::changed, summary, follow);
    follow();
    auto* head = new QHBoxLayout;
    head->addWidget(plainLabel(tr("See as"), look::kMuted));
    head->addWidget(vision, 1);
    auto* middle = new QHBoxLayout;
    middle->addWidget(summary, 1);
    middle->addWidget(raisedButton(menu_.fixer()));
    auto* checks = new QWidget;
    checks->setFixedWidth(350);
    auto* column = new QVBoxLayout(checks);
    column->setContentsMargins(10, 8, 10, 8);
    column->addLayout(head);
    column->addWidget(new DistanceMatrix(context_));
    column->addLayout(middle);
    column->addWidget(new FindingList(context_), 1);
    return checks;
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
