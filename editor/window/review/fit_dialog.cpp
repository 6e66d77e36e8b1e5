#include <QListWidget>

#include "author/tuning.h"
#include "pack/analysis/retention.h"
#include "support/paint/look.h"
#include "support/threads/parallel.h"
#include "window/review/curve_dialog.h"
#include "window/review/review_dialogs.h"
#include "window/widgets/controls.h"
#include "window/widgets/property_editor.h"

namespace sw {
namespace {

constexpr double kSecondsForALevel = 8;
constexpr int kFirstProposals = 5;

/// Proposes edits to a chapter's levels, each with a tick, ranked by the players that they would keep.
class ProposalDialog : public CurveDialog {
    Q_DECLARE_TR_FUNCTIONS(sw::ProposalDialog)

public:
    enum class Aim { KeepPlayers, FitTheCurve };

    ProposalDialog(QWidget& parent, ReviewContext& context, Aim aim)
        : CurveDialog(parent, aim == Aim::KeepPlayers ? tr("Fix the Five Worst") : tr("Tune to Fit"),
                      tr("Apply the Ticked")),
          context_(context),
          aim_(aim),
          review_(context.review()),
          chapter_(context.chapter()),
          start_(knownCurveOf(context)) {
        list_->setAccessibleName(tr("Proposals"));
        list_->setFixedHeight(150);
        list_->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
        addPart(list_);
        auto* form = new PropertyEditor([this](PropertyList& properties) { describe(properties); });
        addPart(form);
        connect(form, &PropertyEditor::answered, this,
                [this] { std::exchange(hasOnlyTicked_, false) ? list() : start(); });
        connect(list_, &QListWidget::itemChanged, this, [this](QListWidgetItem* item) {
            proposals_[list_->row(item)].tick = item->checkState() == Qt::Checked;
            report();
        });
        start();
    }

    void apply() const {
        std::vector<int> levels;
        std::vector<Level> tuned;
        for (int rank = 0; rank < std::ssize(proposals_); ++rank) {
            if (!isTicked(rank)) continue;
            levels.push_back(proposals_[rank].row);
            tuned.push_back(proposals_[rank].tuned->level);
        }
        context_.pack().pack().editLevels(
            levels, {aim_ == Aim::KeepPlayers ? tr("Fix the worst levels") : tr("Tune to fit"),
                     [tuned](Level& level, int place) { level = tuned[place]; },
                     [](Level& level, const Level& before) { level = before; }});
    }

private:
    /// A row, and the win rate that its players should have.
    using Goal = std::pair<int, double>;

    struct Proposal {
        int row = 0;
        /// Nothing if no edit brings it closer.
        std::optional<Tuned> tuned;
        /// What players are expected to win after it, and the share of the starters that this keeps.
        double winRate = 0;
        double kept = 0;
        /// Nothing until the producer has decided.
        std::optional<bool> tick;
    };

    void describe(PropertyList& properties) {
        if (aim_ == Aim::KeepPlayers) {
            properties.count({tr("Levels")}, count_, 1, 50);
            properties.percent({tr("Easier by"), tr("Points of the win rate")}, easierBy_);
            return;
        }
        properties.choice(
            {tr("In")}, isForChosen_,
            {tr("The whole chapter"), tr("The %1").arg(look::counted(std::ssize(context_.pack().selection()),
                                                                     look::Unit::ChosenLevel))});
        properties.percent(
            {tr("Off by more than"), tr("Levels that are closer to their target stay as they are")}, slack_);
        properties.flag({tr("Add move limits"), tr("Where no other edit makes a level hard enough")},
                        mayAddALimit_);
        hasOnlyTicked_ |=
            properties.flag({tr("Tick all"), tr("Otherwise the first five are ticked")}, ticksAll_);
    }

    std::vector<Goal> goals() const {
        constexpr double kEasiest = 0.97;
        std::vector<Goal> goals;
        const std::vector<int> chosen = context_.pack().selection();
        for (const int level : chapter_.levels) {
            const ReviewRow& row = review_.rows[level];
            if (aim_ == Aim::KeepPlayers) {
                if (couldBeEasier(row))
                    goals.emplace_back(level, std::min(kEasiest, *row.knownWinRate() + easierBy_));
            } else if (row.winRate && !row.summary->isPinned &&
                       std::abs(*row.knownWinRate() - *row.targetWinRate) > slack_ &&
                       (!isForChosen_ || std::ranges::binary_search(chosen, level))) {
                goals.emplace_back(level, *row.targetWinRate);
            }
        }
        std::map<int, double> kept;
        for (const auto& [level, rate] : goals)
            kept[level] = startersKept(review_, review_.rows[level], rate);
        std::ranges::stable_sort(goals, std::greater(), [&](const Goal& goal) { return kept[goal.first]; });
        if (aim_ == Aim::KeepPlayers) goals.resize(std::min<std::size_t>(goals.size(), count_));
        return goals;
    }

    void start() {
        struct Request {
            Goal goal;
            /// The model's win rate at which players have the goal's.
            double target = 0;
            std::shared_ptr<const Level> level;
            TuneOrder order;
        };
        std::vector<Request> requests;
        for (const Goal& goal : goals()) {
            const ReviewRow& row = review_.rows[goal.first];
            if (auto open = context_.pack().peekAt(goal.first))
                requests.push_back(
                    {goal,
                     shiftedLike(*row.winRate, *row.knownWinRate(), goal.second),
                     std::move(open),
                     {.audience = audienceAt(context_.pack().pack().manifest(), row.slot, row.summary->feel),
                      .mayAddAMoveLimit = mayAddALimit_}});
        }
        proposals_.clear();
        left_ = static_cast<int>(requests.size());
        list();
        const auto work = [this, requests](const Job& job) {
            const auto tune = [&](int index) {
                const Request& request = requests[index];
                return [&, goal = request.goal,
                        found = tuneTo(request.target, 1, *request.level, request.order,
                                       job.budget().within(kSecondsForALevel))] {
                    job.post([this, goal, found] { take(goal, found); });
                };
            };
            forEachInOrder(static_cast<int>(requests.size()), tune);
        };
        job_.start(work, [this](const QString& cause) {
            preview(start_, tr("The levels could not be tuned: %1.").arg(cause));
        });
    }

    void take(const Goal& goal, const std::vector<Tuned>& found) {
        --left_;
        const ReviewRow& row = review_.rows[goal.first];
        const double before = *row.knownWinRate();
        Proposal proposal{goal.first};
        if (!found.empty() && !found.front().edits.empty()) {
            proposal.winRate = shiftedLike(before, *row.winRate, found.front().winRate);
            proposal.kept = startersKept(review_, row, proposal.winRate);
            if (std::abs(proposal.winRate - goal.second) < std::abs(before - goal.second))
                proposal.tuned = found.front();
        }
        proposals_.push_back(std::move(proposal));
        std::ranges::stable_sort(proposals_, std::greater(), [](const Proposal& each) {
            return std::pair(each.tuned.has_value(), each.kept);
        });
        list();
    }

    bool isTicked(int rank) const {
        const Proposal& proposal = proposals_[rank];
        const bool isAmongTheFirst = ticksAll_ || aim_ == Aim::KeepPlayers || rank < kFirstProposals;
        return proposal.tuned &&
               proposal.tick.value_or(isAmongTheFirst && !review_.rows[proposal.row].summary->isPinned);
    }

    QString wordsOn(const Proposal& proposal) const {
        const ReviewRow& row = review_.rows[proposal.row];
        const QString title = row.title() + (row.summary->isPinned ? tr(" (pinned)") : "");
        if (!proposal.tuned) return tr("%1: no edit was found that brings it closer").arg(title);
        QStringList edits;
        for (const std::string& edit : proposal.tuned->edits) edits << QString::fromStdString(edit);
        const QString kept =
            QString::number(std::abs(1000 * proposal.kept), 'f', std::abs(proposal.kept) < 0.01 ? 1 : 0);
        return (proposal.kept >= 0 ? tr("%1: keeps %2 of 1,000 starters. ")
                                   : tr("%1: loses %2 of 1,000 starters. "))
                   .arg(title, kept) +
               (row.measuredWinRate() ? tr("Players win %1% → about %2%. ") : tr("Win rate %1% → %2%. "))
                   .arg(qRound(100 * *row.knownWinRate()))
                   .arg(qRound(100 * proposal.winRate)) +
               edits.join("; ");
    }

    void list() {
        const QSignalBlocker quiet(list_);
        list_->clear();
        for (int rank = 0; rank < std::ssize(proposals_); ++rank) {
            auto* item = new QListWidgetItem(wordsOn(proposals_[rank]), list_);
            item->setToolTip(look::plainTip(item->text()));
            item->setFlags(proposals_[rank].tuned ? item->flags() | Qt::ItemIsUserCheckable
                                                  : Qt::NoItemFlags);
            if (proposals_[rank].tuned) item->setCheckState(isTicked(rank) ? Qt::Checked : Qt::Unchecked);
        }
        report();
    }

    void report() {
        CurvePicture picture = start_;
        std::vector<FunnelStep> funnelSteps = chapter_.funnelSteps;
        int ticked = 0;
        for (int rank = 0; rank < std::ssize(proposals_); ++rank) {
            if (!isTicked(rank)) continue;
            const int place = review_.rows[proposals_[rank].row].slot.place;
            picture.bars[place] = {100 - 100 * proposals_[rank].winRate, CurvePicture::Mark::New};
            funnelSteps[place].winRate = proposals_[rank].winRate;
            ++ticked;
        }
        setReady(left_ == 0 && ticked > 0);
        QStringList words{tr("Ticked: %1.").arg(look::counted(ticked, look::Unit::Level)),
                          compareRetention(chapter_, funnelSteps, picture)};
        if (aim_ == Aim::FitTheCurve)
            words << tr("The chapter goes from %1 to %2 points off its target, on average.")
                         .arg(missOf(start_), missOf(picture));
        words << tr("These are the model's estimates. Layouts stay as they are.");
        preview(picture, left_ > 0 ? tr("Tuning, with %1 to go…").arg(look::counted(left_, look::Unit::Level))
                         : !proposals_.empty() ? words.join(' ')
                         : aim_ == Aim::KeepPlayers
                             ? tr("No level of this chapter is hard enough to lose players by that.")
                             : tr("No level is that far off its target."));
    }

    ReviewContext& context_;
    Aim aim_;
    /// As they were when the dialog opened.
    PackReview review_;
    ChapterReview chapter_;
    CurvePicture start_;
    QListWidget* list_ = new QListWidget;
    int count_ = kFirstProposals;
    double easierBy_ = kEasierBy;
    bool isForChosen_ = false;
    double slack_ = 0.08;
    bool mayAddALimit_ = false;
    bool ticksAll_ = false;
    /// The last answer needs no new search.
    bool hasOnlyTicked_ = false;
    int left_ = 0;
    /// In the list's order.
    std::vector<Proposal> proposals_;
    JobSlot job_{Lane::Visible};
};

}  // namespace

void askToFixTheWorst(QWidget& parent, ReviewContext& context) {
    ProposalDialog dialog(parent, context, ProposalDialog::Aim::KeepPlayers);
    if (dialog.exec() == QDialog::Accepted) dialog.apply();
}

void askToTuneToFit(QWidget& parent, ReviewContext& context) {
    if (!context.chapterSettings().curve) {
        askPlainly(parent, QObject::tr("Tuning needs a target curve. Set one under “Target…”."),
                   QMessageBox::Ok);
        return;
    }
    ProposalDialog dialog(parent, context, ProposalDialog::Aim::FitTheCurve);
    if (dialog.exec() == QDialog::Accepted) dialog.apply();
}

}  // namespace sw
