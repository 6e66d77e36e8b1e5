#include <QProgressBar>
#include <QPushButton>
#include <QScreen>
#include <QScrollArea>

#include "pack/document/level_names.h"
#include "pack/document/new_level.h"
#include "window/review/chapter_form.h"
#include "window/review/curve_dialog.h"
#include "window/review/review_dialogs.h"
#include "window/widgets/controls.h"
#include "window/widgets/drawn_widget.h"
#include "window/widgets/level_gallery.h"
#include "window/widgets/property_editor.h"

namespace sw {
namespace {

/// Whether a level that was made for one would do for the other.
bool askTheSame(const Brief& first, const Brief& second) {
    const auto wishes = [](const Brief& each) {
        return std::tie(each.winRate, each.colors, each.colorRange.least, each.colorRange.most, each.capacity,
                        each.mechanics, each.teaches, each.hasExtras, each.dealsAnew, each.audience);
    };
    return wishes(first) == wishes(second);
}

struct CurveStrip : DrawnWidget {
    CurveStrip() { setFixedHeight(124); }
    void draw(Frame& frame) override { drawCurves(frame.painter, rect(), picture); }

    CurvePicture picture;
};

/// A chapter's form beside the gallery of what it gives.
class ChapterMaker : public QDialog {
    Q_DECLARE_TR_FUNCTIONS(sw::ChapterMaker)

public:
    ChapterMaker(QWidget& parent, ReviewContext& context, bool isNew)
        : QDialog(&parent), context_(context), isNew_(isNew), form_(context, isNew) {
        setWindowTitle(isNew ? tr("New Chapter") : tr("Fill the Gaps"));
        resize(QSize(1340, 860).boundedTo(screen()->availableSize() * 0.95));
        auto* rows = new PropertyEditor([this](PropertyList& properties) { form_.describe(properties); });
        rows->layout()->setAlignment(Qt::AlignTop);
        rows->layout()->setContentsMargins(0, 0, 6, 0);
        auto* scroll = new QScrollArea;
        scroll->setWidget(rows);
        scroll->setWidgetResizable(true);
        scroll->setFrameShape(QFrame::NoFrame);
        scroll->setFocusPolicy(Qt::NoFocus);
        scroll->setFixedWidth(290);
        gallery_->letLock();
        remark_->setObjectName("remark");
        progress_->setFormat(tr("%v of %m"));
        auto* cancel = new QPushButton(tr("Cancel"));
        cancel->setAutoDefault(false);
        add_->setText(isNew ? tr("Add the Chapter") : tr("Add the Levels"));

        auto* foot = new QHBoxLayout;
        foot->addWidget(run_);
        foot->addWidget(progress_, 1);
        foot->addWidget(remark_, 2);
        foot->addWidget(cancel);
        foot->addWidget(add_);
        auto* right = new QVBoxLayout;
        right->addWidget(curve_);
        right->addWidget(gallery_, 1);
        right->addLayout(foot);
        auto* all = new QHBoxLayout(this);
        all->setSpacing(12);
        all->addWidget(scroll);
        all->addLayout(right, 1);

        replan();
        connect(rows, &PropertyEditor::answered, this, &ChapterMaker::replan);
        connect(run_, &QPushButton::clicked, this, [this] { isRunning_ ? stop() : start(); });
        connect(gallery_->selectionModel(), &QItemSelectionModel::selectionChanged, this,
                &ChapterMaker::report);
        connect(cancel, &QPushButton::clicked, this, &QDialog::reject);
        connect(add_, &QPushButton::clicked, this, &QDialog::accept);
        run_->setDefault(true);
    }

    void apply() const {
        PackContext& pack = context_.pack();
        std::vector<Level> levels;
        levels.reserve(plan_.indices.size());
        for (const Brief& brief : briefs()) levels.push_back(made_.at(brief.place).level.level);
        std::vector<std::pair<int, Level>> placed;
        for (Level& level : named(std::move(levels), pack.names())) {
            infoOf(level).id = newLevelId();
            placed.emplace_back(plan_.indices[placed.size()], std::move(level));
        }
        if (const std::optional<Skin> skin = form_.skin())
            pack.context().editTheme(tr("Change the skin"), [&](Theme& theme) { theme.feel.skin = *skin; });
        // The theme may just have got a file, and the pack may have been changed on disk meanwhile.
        FillPlan now = planFill(context_.packToFill(), orderForNow(), seed_);
        for (std::size_t index = 0; index < placed.size(); ++index) placed[index].first = now.indices[index];
        pack.pack().insertAt(isNew_ ? tr("Add a chapter") : tr("Fill the gaps"), std::move(now.manifest),
                             std::move(placed), [&](PackManifest& manifest, const std::string& file) {
                                 manifest.chapters[now.chapterIndex].levels.insert(file);
                             });
        const std::vector<Chapter>& chapters = pack.pack().manifest().chapters;
        if (briefs().empty())
            context_.showChapter(static_cast<int>(
                std::ranges::find(chapters, order_.chapter.name, &Chapter::name) - chapters.begin()));
    }

private:
    struct Made {
        AimedLevel level;
        Brief brief;
        int serial = 0;
    };

    const std::vector<Brief>& briefs() const { return plan_.levels.briefs; }
    bool isLocked(int card) const { return made_.contains(briefs()[card].place) && gallery_->isChosen(card); }

    /// Without what no longer fits, if the list of levels is another than when the dialog opened.
    FillOrder orderForNow() const {
        FillOrder order = order_;
        const PackManifest& manifest = context_.pack().pack().manifest();
        order.layouts.clear();
        if (manifest.levels != form_.pack().manifest.levels) order.gapsIn.reset();
        const auto chapters = static_cast<int>(manifest.chapters.size());
        const bool isAdded = order.chapterIndex == std::ssize(form_.pack().manifest.chapters);
        order.chapterIndex = isAdded ? chapters : std::min(order.chapterIndex, chapters);
        return order;
    }

    /// Keeps the levels that are locked or still what is asked for, unless the rules are others.
    void replan() {
        std::set<int> locked;
        for (int card = 0; card < std::ssize(briefs()); ++card) {
            if (isLocked(card)) locked.insert(briefs()[card].place);
        }
        const auto rulesOf = [](const FillOrder& order) {
            return std::visit([](const auto& kind) { return RuleSet(kind.rules); }, order.like);
        };
        const FillOrder before = std::exchange(order_, form_.order());
        plan_ = planFill(form_.pack(), order_, seed_);
        std::erase_if(made_, [&](const auto& each) {
            const auto brief = std::ranges::find(briefs(), each.first, &Brief::place);
            return brief == briefs().end() || rulesOf(before) != rulesOf(order_) ||
                   (!locked.contains(each.first) &&
                    (before.layouts != order_.layouts || !askTheSame(*brief, each.second.brief)));
        });
        Theme theme = *form_.pack().theme;
        theme.feel.skin = form_.skin().value_or(theme.feel.skin);
        gallery_->setTheme(std::make_shared<const Theme>(std::move(theme)));
        failed_.clear();
        stop();
        const QSignalBlocker quiet(gallery_->selectionModel());
        for (int card = 0; card < std::ssize(briefs()); ++card)
            setLocked(card, locked.contains(briefs()[card].place) && made_.contains(briefs()[card].place));
        report();
    }

    void setLocked(int card, bool isLocked) {
        gallery_->selectionModel()->select(
            gallery_->model()->index(card, 0),
            isLocked ? QItemSelectionModel::Select : QItemSelectionModel::Deselect);
    }

    /// Makes the levels that are missing; if none is, all that are not locked.
    void start() {
        const bool isARoll = made_.size() == briefs().size();
        BriefOrder order = plan_.levels;
        order.seed = seedForRun(seed_, ++rolls_);
        order.briefs.clear();
        for (const auto& [place, made] : made_) order.taken << formDigestOf(made.level.level);
        for (int card = 0; card < std::ssize(briefs()); ++card) {
            if (isLocked(card) || (!isARoll && made_.contains(briefs()[card].place))) continue;
            order.briefs.emplace_back(briefs()[card]).style += Brief::kStyleStride * rolls_;
            made_.erase(briefs()[card].place);
        }
        failed_.clear();
        isRunning_ = true;
        progress_->setRange(0, static_cast<int>(order.briefs.size()));
        progress_->setValue(0);
        showCards();
        const auto work = [this, order](const Job& job) {
            composeLevels(order, job.budget(),
                          [&](const Brief& brief, const std::optional<AimedLevel>& level) {
                              job.post([this, brief, level] { take(brief, level); });
                          });
            job.post([this] { stop(); });
        };
        job_.start(work, [this](const QString& cause) {
            stop();
            remark_->setText(tr("The levels could not be made: %1.").arg(cause));
        });
    }

    void stop() {
        job_.cancel();
        isRunning_ = false;
        showCards();
    }

    void take(const Brief& brief, const std::optional<AimedLevel>& level) {
        // A click on the blank card was no choice of this level.
        setLocked(
            static_cast<int>(std::ranges::find(briefs(), brief.place, &Brief::place) - briefs().begin()),
            false);
        level ? void(made_.insert({brief.place, {*level, brief, ++serials_}}))
              : void(failed_.insert(brief.place));
        progress_->setValue(progress_->value() + 1);
        showCards();
    }

    LevelGallery::Card cardAt(int card) const {
        if (card >= std::ssize(briefs())) return {};
        const Brief& brief = briefs()[card];
        const auto found = made_.find(brief.place);
        const QString tag =
            QString::fromUtf8(kTagNames.at(static_cast<std::size_t>(tagAt(plan_.recipe, brief.place))));
        CardWords words{QString::number(plan_.firstNumber + brief.place),
                        {},
                        brief.winRate,
                        detailOf(tag, brief.mechanics)};
        if (failed_.contains(brief.place))
            std::tie(words.detail, words.isWarning) = std::pair(tr("None was found"), true);
        if (found == made_.end()) return {words};
        const AimedLevel& made = found->second.level;
        words.winRate = made.winRate;
        words.isWarning = !made.idle.empty();
        words.detail = words.isWarning ? detailOf(tr("No effect"), made.idle)
                                       : detailOf(tag, found->second.brief.mechanics);
        return {words, QString::number(found->second.serial),
                [&made] { return std::make_shared<const Level>(made.level); }};
    }

    void showCards() {
        gallery_->setCount(static_cast<int>(briefs().size()));
        CurvePicture& picture = curve_->picture = isNew_ ? CurvePicture() : plainCurveOf(context_);
        ChapterReview review =
            isNew_ ? ChapterReview{.arrival = Funnel(context_.review().calibration)} : context_.chapter();
        picture.bars.resize(plan_.targets.size() - briefs().size());
        review.funnelSteps.resize(picture.bars.size());
        picture.targets = plan_.targets;
        picture.firstNumber = plan_.firstNumber;
        for (const Brief& brief : briefs()) {
            const auto made = made_.find(brief.place);
            const double winRate = made == made_.end() ? brief.winRate : made->second.level.winRate;
            picture.bars.insert(picture.bars.begin() + brief.place,
                                {made == made_.end() ? std::nullopt : std::optional(100 - 100 * winRate),
                                 CurvePicture::Mark::New});
            review.funnelSteps.insert(review.funnelSteps.begin() + brief.place, {winRate});
        }
        picture.reach = review.reachOver(review.funnelSteps);
        curve_->refresh();
        report();
    }

    void report() {
        const bool isWhole = made_.size() == briefs().size();
        int free = 0;
        for (int card = 0; card < std::ssize(briefs()); ++card) free += !isLocked(card);
        run_->setText(isRunning_      ? tr("Stop")
                      : made_.empty() ? tr("Generate")
                      : isWhole       ? tr("Roll %1 Again").arg(free)
                                      : tr("Generate the Rest"));
        run_->setEnabled(isRunning_ || free > 0);
        add_->setEnabled(isWhole && !isRunning_ && (isNew_ || !made_.empty()));
        progress_->setVisible(isRunning_);
        remark_->setText(
            isRunning_ || briefs().empty() ? ""
            : !failed_.empty() ? tr("No level %1 was found under these rules and this recipe. Try again, or "
                                    "allow more colors.")
                                     .arg(plan_.firstNumber + *failed_.begin())
            : isWhole
                ? tr("%1 points off the target, on average. Click the levels that you like to lock them.")
                      .arg(missOf(curve_->picture))
                : tr("Nothing is added until you have seen it."));
    }

    ReviewContext& context_;
    bool isNew_;
    ChapterForm form_;
    std::uint64_t seed_ = form_.pack().summaries.size();
    FillOrder order_;
    FillPlan plan_;
    /// By place in the chapter.
    std::map<int, Made> made_;
    std::set<int> failed_;
    int rolls_ = 0;
    int serials_ = 0;
    bool isRunning_ = false;
    CurveStrip* curve_ = new CurveStrip;
    LevelGallery* gallery_ = new LevelGallery(tr("New levels"), [this](int card) { return cardAt(card); });
    QProgressBar* progress_ = new QProgressBar;
    QLabel* remark_ = plainLabel({}, look::kMuted);
    QPushButton* run_ = new QPushButton;
    QPushButton* add_ = new QPushButton;
    JobSlot job_{Lane::Visible};
};

void makeChapter(QWidget& parent, ReviewContext& context, bool isNew) {
    ChapterMaker dialog(parent, context, isNew);
    if (dialog.exec() == QDialog::Accepted) dialog.apply();
}

}  // namespace

void askForNewChapter(QWidget& parent, ReviewContext& context) {
    makeChapter(parent, context, true);
}

void askToFillGaps(QWidget& parent, ReviewContext& context) {
    makeChapter(parent, context, false);
}

}  // namespace sw
