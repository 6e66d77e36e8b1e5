#include "window/review/review_page.h"

#include <QComboBox>
#include <QEvent>
#include <QHeaderView>
#include <QLabel>
#include <QLineEdit>
#include <QPushButton>
#include <QScrollBar>
#include <QSplitter>
#include <QStackedWidget>
#include <QTableView>
#include <QToolButton>
#include <QVBoxLayout>

#include "players/report/conclusion.h"
#include "window/design/levels/pack_dialogs.h"
#include "window/review/curve_chart.h"
#include "window/review/level_card.h"
#include "window/review/review_dialogs.h"
#include "window/review/review_gallery.h"
#include "window/testers/results.h"
#include "window/widgets/analysis_bar.h"
#include "window/widgets/controls.h"

namespace sw {

ReviewPage::ReviewPage(PackContext& pack)
    : context_(pack),
      model_(context_),
      headlines_(new QLabel),
      chapters_(new QComboBox),
      length_(new QLabel),
      spreadStars_(new QPushButton),
      chart_(new CurveChart(context_)),
      table_(new QTableView),
      gallery_(newReviewGallery(context_, model_)),
      card_(new LevelCard(context_)) {
    setAccessibleName(tr("Review page"));
    headlines_->setObjectName("headlines");
    headlines_->setTextFormat(Qt::RichText);
    headlines_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    card_->setFixedWidth(330);
    addCommands();
    chart_->setObjectName("curve");
    setUpTable();

    connect(gallery_, &QListView::activated, this, &ReviewPage::levelOpened);
    gallery_->setContextMenuPolicy(Qt::ActionsContextMenu);
    gallery_->addActions(table_->actions());
    auto* views = new QStackedWidget;
    views->addWidget(table_);
    views->addWidget(gallery_);

    auto* rows = new QSplitter(Qt::Vertical);
    rows->setChildrenCollapsible(false);
    for (const auto& [bar, part] :
         {std::pair<QLayout*, QWidget*>(newCurveBar(), chart_), {newTableBar(), views}}) {
        auto* half = new QWidget;
        auto* column = new QVBoxLayout(half);
        column->setContentsMargins(10, 8, 8, 4);
        column->addLayout(bar);
        column->addWidget(part, 1);
        rows->addWidget(half);
    }
    rows->setSizes({280, 370});
    connect(showsGallery_, &QAction::toggled, this, [=, this](bool shows) {
        emit wanted();
        // The pictures need the room.
        chart_->setVisible(!shows);
        rows->setSizes({shows ? 1 : 280, 370});
        views->setCurrentIndex(shows);
        setFocusProxy(views->currentWidget());
        setFocus();
    });
    auto* columns = new QSplitter;
    columns->setChildrenCollapsible(false);
    columns->addWidget(rows);
    columns->addWidget(card_);
    auto* all = new QHBoxLayout(this);
    all->setContentsMargins({});
    all->addWidget(columns);
    setFocusProxy(table_);

    connect(&context_, &ReviewContext::changed, this, &ReviewPage::follow);
    connect(card_, &LevelCard::starsWanted, this, [this] { askForThresholds(*this, context_); });
}

void ReviewPage::makeAChapter() {
    forChapters_.back()->trigger();
}

ReviewPage::~ReviewPage() {
    // They refer to members, which would otherwise die before them.
    qDeleteAll(findChildren<QWidget*>(Qt::FindDirectChildrenOnly));
}

bool ReviewPage::event(QEvent* event) {
    const bool isShowOrHide = event->type() == QEvent::Show || event->type() == QEvent::Hide;
    if (isShowOrHide && !event->spontaneous()) context_.setShown(event->type() == QEvent::Show);
    return QWidget::event(event);
}

void ReviewPage::addCommands() {
    const auto add = [this](const QString& text, const QString& onButton,
                            void (*ask)(QWidget&, ReviewContext&)) {
        QAction* action = menu_.addAction(text, this, [this, ask] {
            emit wanted();
            ask(*this, context_);
        });
        action->setIconText(onButton);
        return action;
    };
    showsGallery_ = menu_.addAction(tr("Galler&y"));
    showsGallery_->setCheckable(true);
    showsGallery_->setToolTip(tr("Show the levels as a player sees them"));
    menu_.addSeparator();
    menu_.addActions(card_->decisions());
    menu_.addSeparator();
    auto* open = new QAction(tr("Open in Design"), this);
    connect(open, &QAction::triggered, this, &ReviewPage::levelOpened);
    const QList<QAction*> forLevels{
        thresholds_ = add(tr("Star &Thresholds…"), {}, askForThresholds),
        add(tr("&Move Limits…"), {}, askForMoveLimits), add(tr("T&imers…"), {}, askForTimers),
        add(tr("Add Easier Variants…"), {},
            [](QWidget& page, ReviewContext& context) { askForEasierVariants(page, context.pack()); }),
        add(tr("Fill Pools…"), {},
            [](QWidget& page, ReviewContext& context) { askForPools(page, context.pack()); })};
    menu_.addSeparator();
    forChapters_ << add(tr("Chapter and R&ecipe…"), tr("Recipe…"), askAboutChapter)
                 << add(tr("&New Chapter…"), tr("New chapter…"), askForNewChapter);
    add(tr("&Split Off a Chapter…"), {}, askToSplitOffAChapter);
    forCurve_ << add(tr("Target &Curve…"), tr("Target…"), askForTarget);
    fitters_ << add(tr("Reorder to &Fit…"), tr("Reorder to fit…"), askToReorder)
             << add(tr("T&une to Fit…"), tr("Tune to fit…"), askToTuneToFit)
             << add(tr("Fill the &Gaps…"), tr("Fill the gaps…"), askToFillGaps);
    menu_.addSeparator();
    forTable_ << add(tr("Import &Players' Figures…"), tr("Import players…"), askForPlayerData);
    fitters_ << forTable_.emplace_back(
        add(tr("Fix the Five &Worst…"), tr("Fix the five worst…"), askToFixTheWorst));
    add(tr("Forget Testers' Results"), {},
        [](QWidget& /*page*/, ReviewContext& context) { forgetResults(context.pack()); });
    add(tr("Figures and Ca&libration…"), {}, askToCalibrate);
    forTable_ << add(tr("Compare &Versions…"), tr("Compare…"), askToCompare);
    forTable_ << add(tr("Write a &Report…"), tr("Report…"), [](QWidget& page, ReviewContext& context) {
        const QString path = askWhereToSave(page, tr("Write a report"), "review",
                                            {tr("Web page (*.html)"), tr("Spreadsheet (*.csv)")});
        if (!path.isEmpty()) startReport(page, context.pack(), path);
    });
    table_->setContextMenuPolicy(Qt::ActionsContextMenu);
    for (const QList<QAction*>& group : {{open}, card_->decisions(), forLevels + fitters_.mid(1, 1)}) {
        table_->addActions(group);
        table_->addAction(QString())->setSeparator(true);
    }
    for (QAction* action : std::as_const(fitters_)) action->setEnabled(false);
}

QLayout* ReviewPage::newCurveBar() {
    auto* draw = new QAction(tr("Draw"), this);
    draw->setCheckable(true);
    draw->setToolTip(tr("Draw the target on the curve by hand"));
    connect(draw, &QAction::toggled, chart_, &CurveChart::setDrawing);
    connect(draw, &QAction::triggered, this, [this] { showsGallery_->setChecked(false); });
    forCurve_ << draw << fitters_.first(3);
    chapters_->setAccessibleName(tr("Chapter"));
    chapters_->setFixedWidth(150);
    connect(chapters_, &QComboBox::activated, &context_, &ReviewContext::showChapter);

    auto* bar = new QHBoxLayout;
    bar->addWidget(chapters_);
    for (QAction* action : std::as_const(forChapters_)) bar->addWidget(raisedButton(action));
    length_->setObjectName("length");
    setInk(*length_, look::kMuted);
    bar->addWidget(length_);
    bar->addStretch();
    for (QAction* action : std::as_const(forCurve_)) bar->addWidget(raisedButton(action));
    auto* both = new QVBoxLayout;
    auto* top = new QHBoxLayout;
    top->addWidget(headlines_, 1);
    top->addWidget(spreadStars_);
    spreadStars_->setText(tr("Stars say little: fix them"));
    spreadStars_->hide();
    connect(spreadStars_, &QPushButton::clicked, this, [this] {
        context_.setStars(tr("Suggest thresholds"), context_.review().sameStars, [](const ReviewRow& row) {
            return StarOverride{row.suggestedStars()->three, row.suggestedStars()->two, true};
        });
    });
    both->addLayout(top);
    both->addLayout(bar);
    return both;
}

QLayout* ReviewPage::newTableBar() {
    auto* search = new QLineEdit;
    search->setAccessibleName(tr("Search the review"));
    search->setPlaceholderText(tr("Search"));
    search->setClearButtonEnabled(true);
    search->setMaximumWidth(150);
    auto* filter = new QComboBox;
    filter->setAccessibleName(tr("Show"));
    filter->addItems({tr("All levels"), tr("Flagged"), tr("With errors"), tr("Not approved"), tr("Approved"),
                      tr("Changes asked")});
    const auto refilter = [=, this] {
        model_.setFilter(search->text(), static_cast<ReviewModel::Filter>(filter->currentIndex()));
    };
    connect(search, &QLineEdit::textChanged, this, refilter);
    connect(filter, &QComboBox::currentIndexChanged, this, refilter);

    auto* bar = new QHBoxLayout;
    for (QWidget* part : QList<QWidget*>{raisedButton(showsGallery_), search, filter}) bar->addWidget(part);
    bar->addWidget(newAnalysisBar(context_.pack().analyzer()), 1000);
    bar->addStretch(1);
    for (QAction* action : std::as_const(forTable_)) bar->addWidget(raisedButton(action));
    return bar;
}

void ReviewPage::setUpTable() {
    table_->setAccessibleName(tr("Review table"));
    table_->setModel(&model_);
    table_->setSelectionBehavior(QTableView::SelectRows);
    table_->setShowGrid(false);
    table_->setWordWrap(false);
    table_->setTextElideMode(Qt::ElideMiddle);
    table_->setTabKeyNavigation(false);
    table_->setFrameShape(QFrame::NoFrame);
    table_->setAutoScroll(false);
    table_->setHorizontalScrollMode(QTableView::ScrollPerPixel);
    table_->setIconSize({13, 13});
    table_->verticalHeader()->hide();
    table_->verticalHeader()->setDefaultSectionSize(25);
    table_->horizontalHeader()->setHighlightSections(false);
    table_->horizontalHeader()->setSortIndicator(0, Qt::AscendingOrder);
    table_->setSortingEnabled(true);
    fitColumns();

    const auto showCurrent = [this] {
        const int across = table_->horizontalScrollBar()->value();
        table_->scrollTo(table_->currentIndex());
        table_->horizontalScrollBar()->setValue(across);
    };
    new ChoiceLink(context_.pack(), model_, *table_->selectionModel());
    connect(&context_.pack(), &PackContext::choiceChanged, this, showCurrent);
    connect(table_, &QTableView::activated, this, &ReviewPage::levelOpened);
    connect(&model_, &ReviewModel::modelReset, this, &ReviewPage::fitColumns);
}

void ReviewPage::fitColumns() {
    // Not from the contents, which keep changing while the model plays.
    QStringList titles;
    for (int column = 0; column < model_.columnCount(); ++column)
        titles << model_.headerData(column, Qt::Horizontal, Qt::DisplayRole).toString();
    if (std::exchange(fittedColumns_, titles) == titles) return;
    for (int column = 0; const QString& title : std::as_const(titles)) {
        const int forFigure = std::max(48, fontMetrics().horizontalAdvance(title) + 18);
        table_->setColumnWidth(column, std::array{forFigure, 160, 165, 106, 130, 86, 112}.at(
                                           static_cast<std::size_t>(model_.kindOf(column))));
        ++column;
    }
}

void ReviewPage::follow() {
    QStringList parts;
    for (const auto& [figure, caption] : headlinesOf(context_.review()))
        parts << "<b style='font-size:15px'>" + figure + "</b> <span style='color:" + look::kMuted.name() +
                     "'>" + caption + "</span>";
    headlines_->setText(parts.join("&nbsp;&nbsp; "));
    headlines_->setToolTip(look::plainTip(trustIn(context_.review().calibration)));
    QStringList names;
    for (const ChapterReview& chapter : context_.review().chapters) names << chapter.name;
    // Refilling would disturb an open list.
    if (chapters_->property("names") != names) {
        chapters_->setProperty("names", names);
        chapters_->clear();
        chapters_->addItems(names);
    }
    chapters_->setCurrentIndex(context_.chapterIndex());
    chapters_->setVisible(names.size() > 1);
    length_->setText(context_.isComplete() && context_.chapter().minutes > 0 ? lengthOf(context_.chapter())
                                                                             : "");
    length_->setToolTip(
        tr("The time to play this chapter through, %1").arg(paceIn(context_.review().calibration)));
    const auto sameStars = std::ssize(context_.review().sameStars);
    spreadStars_->setVisible(sameStars > 0 && context_.isComplete());
    spreadStars_->setToolTip(
        tr("On %1, nearly all wins get the same stars. This gives three stars to the best "
           "quarter of their wins, and one star to the poorest 30%")
            .arg(look::counted(sameStars, look::Unit::Level)));
    thresholds_->setVisible(context_.review().hasStars);
    for (QAction* action : std::as_const(fitters_)) {
        action->setEnabled(context_.isComplete());
        action->setToolTip(context_.isComplete() ? tr("Shows the result first")
                                                 : tr("Waits until the model has played every level"));
    }
}

}  // namespace sw
