#include "window/design/solver/solver_panel.h"

#include <QListView>
#include <QPainter>
#include <QPlainTextEdit>
#include <QPushButton>
#include <QStringListModel>
#include <QStyledItemDelegate>
#include <QTabWidget>
#include <QVBoxLayout>

#include "exchange/mapping/open_questions.h"
#include "support/paint/look.h"
#include "window/context/level_analysis.h"
#include "window/context/playback.h"
#include "window/design/solver/solver_words.h"
#include "window/design/solver/tweak_list.h"
#include "window/design/solver/why_view.h"
#include "window/design/solver/win_rate_line.h"
#include "window/widgets/controls.h"

namespace sw {
namespace {

constexpr int kMostProblems = 2;

QString titleOf(LineSource source) {
    switch (source) {
        case LineSource::Stored: return QObject::tr("Stored");
        case LineSource::Own: return QObject::tr("Yours");
        case LineSource::Playtest: return QObject::tr("Tester");
        case LineSource::Bot: return QObject::tr("Bot");
        case LineSource::Loss: return QObject::tr("Loss");
        case LineSource::Solver: break;
    }
    return QObject::tr("Solution");
}

class StepChip : public QStyledItemDelegate {
public:
    StepChip(const Playhead& playhead, QListView* list) : QStyledItemDelegate(list), playhead_(playhead) {}

    QSize sizeHint(const QStyleOptionViewItem& /*option*/, const QModelIndex& /*index*/) const override {
        return static_cast<const QListView*>(parent())->gridSize();
    }

    void paint(QPainter* painter, const QStyleOptionViewItem& option,
               const QModelIndex& index) const override {
        const bool isCurrent = option.state.testFlag(QStyle::State_Selected);
        const QRectF box = QRectF(option.rect).adjusted(0, 3, -3, 0);
        painter->save();
        painter->setRenderHint(QPainter::Antialiasing);
        painter->setPen(Qt::NoPen);
        painter->setBrush(isCurrent ? look::kAccent : look::kRaised);
        painter->drawRoundedRect(box, 5, 5);
        const int step = std::min(index.row(), playhead_.length());
        const bool isBooster = step > 0 && std::holds_alternative<Boost>(playhead_.steps()[step - 1]);
        if (step > 0 && !isBooster) {
            look::drawText(*painter, box.translated(6, 0), QString::number(playhead_.movesAmong(step)),
                           isCurrent ? look::kCanvas : look::kMuted, look::font(10), Qt::AlignVCenter);
        }
        look::drawText(*painter, box.translated(isBooster ? 6 : 30, 0), index.data().toString(),
                       isCurrent ? look::kCanvas : look::kText, look::font(12), Qt::AlignVCenter);
        painter->restore();
    }

private:
    const Playhead& playhead_;
};

/// The moves of the playhead's line. Choosing one shows it on the canvas and in the preview.
class SolutionList : public QListView {
    Q_DECLARE_TR_FUNCTIONS(sw::SolutionList)

public:
    explicit SolutionList(LevelContext& context) : context_(context) {
        setAccessibleName(tr("Solution"));
        setModel(&steps_);
        setEditTriggers(NoEditTriggers);
        setFrameShape(QFrame::NoFrame);
        setItemDelegate(new StepChip(context.playhead(), this));
        viewport()->setBackgroundRole(QPalette::Window);
        setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
        setFlow(LeftToRight);
        setWrapping(true);
        setGridSize({101, 24});
        setResizeMode(Adjust);
        connect(selectionModel(), &QItemSelectionModel::currentChanged, this,
                [this](const QModelIndex& current) {
                    Playhead& playhead = context_.playhead();
                    if (!current.isValid() || current.row() == playhead.step()) return;
                    if (current.row() == playhead.step() + 1) {
                        playhead.advance();
                    } else {
                        playhead.seek(current.row());
                    }
                });
        connect(&context, &LevelContext::levelChanged, this, &SolutionList::takeLine);
        connect(&context.playhead(), &Playhead::lineChanged, this, &SolutionList::takeLine);
        connect(&context.playhead(), &Playhead::stepped, this, &SolutionList::followStep);
    }

private:
    void takeLine() {
        QStringList steps;
        if (context_.playhead().length() > 0) steps << tr("Start");
        for (const PlayStep& step : context_.playhead().steps())
            steps << QString::fromStdString(describeStep(step));
        steps_.setStringList(steps);
        followStep();
    }

    void followStep() { setCurrentIndex(steps_.index(context_.playhead().step())); }

    LevelContext& context_;
    QStringListModel steps_;
};

/// The testers' wins and notes on the open level. It hides where there are none.
QWidget* newTesterRemarks(LevelContext& context) {
    auto* remarks = new QPlainTextEdit;
    remarks->setAccessibleName(QObject::tr("Testers"));
    remarks->setReadOnly(true);
    remarks->setFont(look::font(12));
    remarks->setFrameShape(QFrame::NoFrame);
    remarks->setFocusPolicy(Qt::TabFocus);
    remarks->hide();
    const auto follow = [remarks, &context] {
        const QStringList& lines = context.playback().testerGames().remarks();
        remarks->setPlainText(lines.join('\n'));
        remarks->setFixedHeight(lines.size() > 1 ? 60 : 28);
        remarks->setVisible(!lines.empty());
    };
    QObject::connect(&context, &LevelContext::levelChanged, remarks, follow);
    QObject::connect(&context, &LevelContext::placeInPackChanged, remarks, follow);
    return remarks;
}

}  // namespace

SolverPanel::SolverPanel(LevelContext& context)
    : context_(context),
      variant_(plainLabel({}, look::kMuted)),
      headline_(plainLabel()),
      detail_(plainLabel({}, look::kMuted)),
      stars_(new QLabel),
      problems_(plainLabel({}, look::kAccent)),
      longer_(new QPushButton(tr("Search longer"))),
      keep_(new QPushButton(tr("Store this solution"))),
      back_(new QPushButton(tr("Show its win"))),
      answer_(new QPushButton(tr("Answer the questions…"))),
      tabs_(new QTabWidget) {
    headline_->setObjectName("headline");
    detail_->setObjectName("detail");
    stars_->setObjectName("stars");
    problems_->setObjectName("problems");
    headline_->setFont(look::font(15, QFont::DemiBold));
    variant_->setObjectName("variant");
    variant_->setMaximumHeight(32);
    variant_->setAlignment(Qt::AlignTop);
    variant_->hide();
    for (QLabel* label : {variant_, detail_, problems_}) label->setFont(look::font(12));
    stars_->setTextFormat(Qt::RichText);
    stars_->setWordWrap(true);
    longer_->setToolTip(tr("Search for up to %1 seconds").arg(LiveSolver::kLongerSeconds));
    keep_->setToolTip(
        tr("Saves these moves in the level's file, where a teammate can replay them without a search"));
    back_->setToolTip(tr("List and replay the solver's moves"));

    tabs_->setDocumentMode(true);
    tabs_->addTab(newWhyView(context), tr("Why"));
    tabs_->addTab(new SolutionList(context), tr("Solution"));
    for (const auto& [title, step] : {std::pair<QString, std::optional<Step>>(tr("Repairs"), Step::Repair),
                                      {tr("Harder"), Step::Harder},
                                      {tr("Easier"), Step::Easier},
                                      {tr("Tune"), std::nullopt}})
        tabs_->addTab(new TweakList(context, title, step), title);

    auto* buttons = new QHBoxLayout;
    buttons->addWidget(answer_);
    buttons->addWidget(keep_);
    buttons->addWidget(longer_);
    buttons->addWidget(back_);
    buttons->addStretch();
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(12, 4, 10, 4);
    column->setSpacing(3);
    column->addWidget(new WinRateLine(context));
    column->addWidget(newWhyLine(context));
    column->addWidget(newTesterRemarks(context));
    for (QLabel* label : {variant_, headline_, detail_, stars_, problems_}) column->addWidget(label);
    column->addLayout(buttons);
    column->addWidget(tabs_, 1);

    connect(answer_, &QPushButton::clicked, this, &SolverPanel::questionsWanted);
    connect(longer_, &QPushButton::clicked, &context.analysis().solver(), &LiveSolver::searchLonger);
    connect(keep_, &QPushButton::clicked, this,
            [this] { context_.document()->editDetails(tr("Store the solution"), *withResultStored()); });
    connect(back_, &QPushButton::clicked, this, [this] { context_.playback().showLine(LineSource::Solver); });
    connect(&context, &LevelContext::placeInPackChanged, this, [this] {
        const QString& about = context_.placeInPack().aboutVariant;
        variant_->setText(about);
        variant_->setToolTip(look::plainTip(about));
        variant_->setVisible(!about.isEmpty());
    });
    connect(&context.playback(), &Playback::changed, this, &SolverPanel::followLine);
    connect(&context, &LevelContext::levelChanged, this, &SolverPanel::follow);
    connect(&context.analysis().solver(), &LiveSolver::changed, this, &SolverPanel::follow);
    follow();
}

void SolverPanel::follow() {
    const LiveSolver& solver = context_.analysis().solver();
    const SolveResult& result = solver.figures().result;
    Finding finding =
        context_.level() ? findingOf(result, solver.isSearching()) : Finding{tr("No level"), look::kMuted};
    if (context_.level() && result.isProven() && dealsEachAttempt(*context_.level()))
        finding.detail += tr(" This holds for the level's own seed.");
    if (context_.level() && result.hasWin() && hidesItems(*context_.level()))
        finding.detail += tr(" This is for a player who sees the face-down items.");
    headline_->setText(finding.headline);
    setInk(*headline_, finding.color);
    detail_->setText(finding.detail);
    showStars(solver.figures().stars);
    showProblems();
    longer_->setVisible(!solver.isSearching() && result.limit == Limit::Time);
    const bool isOpen = context_.level() && awaitsAnswers(infoOf(*context_.level()));
    answer_->setVisible(isOpen);
    keep_->setVisible(!isOpen && !solver.isSearching() && withResultStored());
    followLine();
    // The tabs hold still during a search, which most edits end within a blink.
    if (!solver.isSearching() || result.hasWin()) offerTabs();
}

void SolverPanel::showTab(Tab tab) {
    if (tabs_->isTabVisible(tab)) tabs_->setCurrentIndex(tab);
}

void SolverPanel::offerTabs() {
    const SolveResult& result = context_.analysis().solver().figures().result;
    const bool isPlayable = context_.level() && !whyUnsearchable(*context_.level());
    const bool needsRepair = isPlayable && !result.hasWin();
    const bool mayTune = isPlayable && result.hasWin();
    // A level that cannot be searched leaves only the list of moves, which is then nobody's choice.
    const int chosen = tabs_->isTabVisible(Why) ? tabs_->currentIndex() : Why;
    for (const auto& [tab, isOffered] : {std::pair(Why, mayTune),
                                         {Solution, !needsRepair},
                                         {Repairs, needsRepair},
                                         {Harder, mayTune},
                                         {Easier, mayTune},
                                         {Tune, mayTune}}) {
        // A call that changes nothing makes a hidden QTabBar forget that it has to lay its tabs out.
        if (tabs_->isTabVisible(tab) != isOffered) tabs_->setTabVisible(tab, isOffered);
    }
    tabs_->setCurrentIndex(tabs_->isTabVisible(chosen) ? chosen
                           : needsRepair               ? Repairs
                           : mayTune                   ? Why
                                                       : Solution);
}

void SolverPanel::followLine() {
    const LineSource source = context_.playback().lineSource();
    if (const QString title = titleOf(source); tabs_->tabText(Solution) != title)
        tabs_->setTabText(Solution, title);
    back_->setVisible(source != LineSource::Stored && source != LineSource::Solver && !context_.isInPlay() &&
                      context_.analysis().solver().figures().result.hasWin());
}

void SolverPanel::showStars(const std::optional<StarThresholds>& stars) {
    stars_->setVisible(stars.has_value());
    if (!stars) return;
    stars_->setText(QString("<span style='color:%1'>★★★</span>&nbsp;≤&nbsp;%3 &nbsp; <span "
                            "style='color:%1'>★★</span>&nbsp;≤&nbsp;%4 &nbsp; "
                            "<span style='color:%2; font-size:11px; white-space:nowrap'>%5</span>")
                        .arg(look::kAccent.name(), look::kMuted.name())
                        .arg(stars->three)
                        .arg(stars->two)
                        .arg(basisOf(*stars)));
}

void SolverPanel::showProblems() {
    QStringList lines;
    for (const Problem& problem : context_.analysis().solver().problems()) {
        const bool isInHeadline = problem.code == "unsolvable" || problem.code == "undecided" ||
                                  problem.code == "unsupported" || problem.code == "uncolored-item";
        if (!isInHeadline)
            lines << (problem.severity == Severity::Error ? tr("Error: ") : tr("Warning: ")) +
                         QString::fromStdString(problem.message);
    }
    problems_->setToolTip(look::plainTip(lines.join('\n')));
    if (const qsizetype more = lines.size() - kMostProblems; more > 0) {
        lines.resize(kMostProblems);
        lines.back() += tr(" (and %1 more)").arg(more);
    }
    problems_->setText(lines.join('\n'));
    problems_->setVisible(!lines.empty());
}

std::optional<Level> SolverPanel::withResultStored() const {
    if (!context_.level()) return std::nullopt;
    Level level = *context_.level();
    return storeResult(level, context_.analysis().solver().figures().result) ? std::optional(level)
                                                                             : std::nullopt;
}

}  // namespace sw
