#include <QListWidget>

#include "author/tuning.h"
#include "support/paint/look.h"
#include "support/threads/parallel.h"
#include "window/review/curve_dialog.h"
#include "window/review/review_dialogs.h"
#include "window/widgets/controls.h"
#include "window/widgets/property_editor.h"

namespace sw {
namespace {

constexpr double kSecondsForALevel = 8;

/// Tunes the levels that are off the chapter's curve.
class CurveFitter : public CurveDialog {
    Q_DECLARE_TR_FUNCTIONS(sw::CurveFitter)

public:
    CurveFitter(QWidget& parent, ReviewContext& context)
        : CurveDialog(parent, tr("Tune to Fit"), tr("Apply the Edits")),
          context_(context),
          review_(context.chapter()),
          start_(plainCurveOf(context)) {
        edits_->setAccessibleName(tr("Edits"));
        edits_->setSelectionMode(QListView::NoSelection);
        edits_->setFixedHeight(120);
        addPart(edits_);
        auto* form = new PropertyEditor([this](PropertyList& properties) {
            properties.choice({tr("In")}, isForChosen_,
                              {tr("The whole chapter"),
                               tr("The %1").arg(look::counted(std::ssize(context_.pack().selection()),
                                                              look::Unit::ChosenLevel))});
            properties.percent(
                {tr("Off by more than"), tr("Levels that are closer to their target stay as they are")},
                slack_);
            properties.flag({tr("Add move limits"), tr("Where no other edit makes a level hard enough")},
                            order_.mayAddAMoveLimit);
        });
        addPart(form);
        connect(form, &PropertyEditor::answered, this, &CurveFitter::start);
        start();
    }

    void apply() const {
        const auto replace = [tuned = tuned_](Level& level, int place) { level = tuned[place]; };
        context_.pack().pack().editLevels(
            levels_, {tr("Tune to fit"), replace, [](Level& level, const Level& before) { level = before; }});
    }

private:
    struct Request {
        int place = 0;
        double target = 0;
        std::shared_ptr<const Level> level;
        TuneOrder order;
    };

    void start() {
        picture_ = start_;
        funnelSteps_ = review_.funnelSteps;
        levels_.clear();
        tuned_.clear();
        edits_->clear();
        std::vector<Request> requests;
        const std::vector<int> chosen = context_.pack().selection();
        for (const int level : review_.levels) {
            const ReviewRow& row = context_.review().rows[level];
            if (!row.winRate || row.summary->isPinned ||
                std::abs(*row.winRate - *row.targetWinRate) <= slack_ ||
                (isForChosen_ && !std::ranges::binary_search(chosen, level)))
                continue;
            order_.audience = audienceAt(context_.pack().pack().manifest(), row.slot);
            if (auto open = context_.pack().peekAt(level))
                requests.push_back({row.slot.place, *row.targetWinRate, std::move(open), order_});
        }
        left_ = static_cast<int>(requests.size());
        report();
        const auto work = [this, requests](const Job& job) {
            const auto tune = [&](int index) {
                const Request& request = requests[index];
                return [&, place = request.place,
                        found = tuneTo(request.target, 1, *request.level, request.order,
                                       job.budget().within(kSecondsForALevel))] {
                    job.post([this, place, found] { take(place, found); });
                };
            };
            forEachInOrder(static_cast<int>(requests.size()), tune);
        };
        job_.start(work, [this](const QString& cause) {
            preview(picture_, tr("The levels could not be tuned: %1.").arg(cause));
        });
    }

    void take(int place, const std::vector<Tuned>& found) {
        --left_;
        const ReviewRow& row = context_.review().rows[review_.levels[place]];
        const double before = 1 - *start_.bars[place].difficulty / 100;
        const double target = 1 - review_.targets[place] / 100;
        if (found.empty() || found.front().edits.empty() ||
            std::abs(found.front().winRate - target) >= std::abs(before - target)) {
            edits_->addItem(tr("%1: no edit was found that brings it closer").arg(row.title()));
            return report();
        }
        const Tuned& best = found.front();
        QStringList words;
        for (const std::string& edit : best.edits) words << QString::fromStdString(edit);
        edits_->addItem(row.title() +
                        QString(": %1% → %2%. ").arg(qRound(100 * before)).arg(qRound(100 * best.winRate)) +
                        words.join("; "));
        picture_.bars[place] = {100 - 100 * best.winRate, CurvePicture::Mark::New};
        funnelSteps_[place].winRate = best.winRate;
        levels_.push_back(row.index);
        tuned_.push_back(best.level);
        report();
    }

    void report() {
        setReady(left_ == 0 && !levels_.empty());
        const QString retention = compareRetention(review_, funnelSteps_, picture_);
        preview(picture_, left_ > 0
                              ? tr("Tuning, with %1 to go…").arg(look::counted(left_, look::Unit::Level))
                              : tr("Editing %1 takes them from %2 to %3 points off their target, on average. "
                                   "%4 Layouts and pinned levels stay as they are.")
                                    .arg(look::counted(std::ssize(levels_), look::Unit::Level),
                                         missOf(start_), missOf(picture_), retention));
    }

    ReviewContext& context_;
    ChapterReview review_;
    CurvePicture start_;
    QListWidget* edits_ = new QListWidget;
    bool isForChosen_ = false;
    double slack_ = 0.08;
    TuneOrder order_{.mayAddAMoveLimit = false};
    CurvePicture picture_;
    std::vector<FunnelStep> funnelSteps_;
    int left_ = 0;
    /// One entry each for a level that changes.
    std::vector<int> levels_;
    std::vector<Level> tuned_;
    JobSlot job_{Lane::Visible};
};

}  // namespace

void askToTuneToFit(QWidget& parent, ReviewContext& context) {
    if (!context.chapterSettings().curve) {
        askPlainly(parent, QObject::tr("Tuning needs a target curve. Set one under “Target…”."),
                   QMessageBox::Ok);
        return;
    }
    CurveFitter dialog(parent, context);
    if (dialog.exec() == QDialog::Accepted) dialog.apply();
}

}  // namespace sw
