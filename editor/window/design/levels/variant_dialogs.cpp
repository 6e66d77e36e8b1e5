#include <QProgressBar>

#include "author/variants.h"
#include "pack/analysis/pack_review.h"
#include "support/threads/parallel.h"
#include "window/design/levels/pack_dialogs.h"
#include "window/widgets/controls.h"
#include "window/widgets/form_dialog.h"
#include "window/widgets/level_gallery.h"
#include "window/widgets/property_editor.h"

namespace sw {
namespace {

struct VariantWish {
    bool isPool = false;
    bool isForAll = false;
    /// Of all levels, only those under this win rate are taken.
    double under = 0.5;
    /// For easier variants.
    double relief = 0.25;
    int afterLosses = Variant().afterLosses;
    /// For a pool, with the level itself.
    int boards = 5;
};

struct VariantTask {
    int level = 0;
    LevelSource source;
    Audience audience;
    /// If it is known already.
    std::optional<double> winRate;
    /// Of the kind that is asked for.
    int present = 0;
};

struct VariantYield {
    std::vector<AimedLevel> made;
    double target = 0;
    /// Why there are fewer than were asked for.
    QString shortfall;
};

VariantYield variantsFor(const VariantTask& task, const VariantWish& wish, const QSet<QByteArray>& taken,
                         const Budget& budget) {
    constexpr double kEasiest = 0.97;
    constexpr double kSecondsForEach = 15;
    const Level level = task.source.load();
    if (whyUnsearchable(level)) return {.shortfall = QObject::tr("it cannot be simulated")};
    const double now = task.winRate
                           ? *task.winRate
                           : task.audience.winRateOf(modelRunsOf(level, budget, task.audience.pace()));
    if (wish.isForAll && now >= wish.under) return {};
    if (wish.isPool) {
        const int lacking = wish.boards - 1 - task.present;
        if (dealsEachAttempt(level)) return {.shortfall = QObject::tr("it deals each attempt anew already")};
        if (lacking <= 0) return {.shortfall = QObject::tr("its pool is full")};
        VariantYield pool{
            poolFor(level, now, lacking, task.audience, budget.within(kSecondsForEach * lacking),
                    [&](const Level& board) { return !taken.contains(formDigestOf(board)); }),
            now};
        if (std::ssize(pool.made) < lacking)
            pool.shortfall = QObject::tr("too few other boards have its win rate");
        return pool;
    }
    if (task.present > 0) return {.shortfall = QObject::tr("it has a variant already")};
    if (now >= kEasiest) return {.shortfall = QObject::tr("it is nearly always won")};
    const double target = std::min(kEasiest, now + wish.relief);
    const std::optional<AimedLevel> easier =
        easierVersionOf(level, now, target, task.audience, budget.within(kSecondsForEach));
    return easier ? VariantYield{{*easier}, target}
                  : VariantYield{.shortfall = QObject::tr("no edit was found that makes it easier")};
}

/// Makes easier variants, or pools, for many levels at once.
class VariantMaker : public FormDialog {
    Q_DECLARE_TR_FUNCTIONS(sw::VariantMaker)

public:
    VariantMaker(QWidget& parent, PackContext& pack, bool isPool)
        : FormDialog(parent, isPool ? tr("Fill Pools") : tr("Add Easier Variants"), tr("Add")),
          pack_(pack),
          wish_{isPool} {
        for (const int level : pack.selection()) chosen_.insert(pack.slotOf(level).parent.value_or(level));
        auto* form = new PropertyEditor([this](PropertyList& properties) { describe(properties); });
        form->setMaximumWidth(380);
        gallery_->setTheme(pack.theme().theme);
        gallery_->setSelectionMode(QListView::NoSelection);
        gallery_->setMinimumSize(5 * (kPhoneCard.width() + 16), kPhoneCard.height() * 3 / 2);
        remark_->setObjectName("remark");
        remark_->setMinimumHeight(38);
        progress_->setFormat(tr("%v of %m"));
        for (QWidget* part : QList<QWidget*>{form, gallery_, progress_, remark_}) addPart(part);
        connect(form, &PropertyEditor::answered, this, &VariantMaker::start);
        start();
    }

    void apply() const {
        std::vector<std::pair<int, Level>> variants;
        for (const Found& each : found_) {
            // The pack may have been changed on disk meanwhile.
            const std::optional<int> parent = pack_.pack().indexOf(each.parent);
            if (parent && !pack_.slotOf(*parent).parent) variants.emplace_back(*parent, *each.level);
        }
        pack_.addVariants(wish_.isPool ? tr("Fill pools") : tr("Add easier variants"), std::move(variants),
                          wish_.isPool ? 0 : wish_.afterLosses);
    }

private:
    struct Found {
        std::string parent;
        std::shared_ptr<const Level> level;
        CardWords words;
    };

    void describe(PropertyList& properties) {
        properties.choice({tr("For")}, wish_.isForAll,
                          {tr("The %1").arg(look::counted(std::ssize(chosen_), look::Unit::ChosenLevel)),
                           tr("All levels under a win rate")});
        if (wish_.isForAll) properties.percent({tr("Won less than")}, wish_.under);
        if (wish_.isPool) {
            properties.count(
                {tr("Boards"), tr("With the level itself. They take turns, with the next after each loss")},
                wish_.boards, 2, 20);
            return;
        }
        properties.percent(
            {tr("Easier by"), tr("At 25%, a level that is won 40% of the time gets a variant at 65%")},
            wish_.relief);
        properties.count({tr("After losses"), tr("A player who has lost so often gets the variant")},
                         wish_.afterLosses, 1, Variant::kMostLosses);
    }

    std::vector<VariantTask> tasks() const {
        const PackReview review(pack_.pack().manifest(), pack_.currentSummaries(), Twins(pack_.size()));
        std::vector<VariantTask> all;
        for (const ReviewRow& row : review.rows) {
            if (row.slot.parent || !row.summary->error.isEmpty() ||
                (!wish_.isForAll && !chosen_.contains(row.index)) ||
                (wish_.isForAll && row.winRate >= wish_.under))
                continue;
            const auto present =
                std::ranges::count(pack_.variantsOf(row.index), wish_.isPool,
                                   [this](int level) { return pack_.slotOf(level).isPooled; });
            all.push_back({row.index, pack_.sourceOf(row.index),
                           audienceAt(pack_.pack().manifest(), row.slot, pack_.theme().theme->feel),
                           row.winRate, static_cast<int>(present)});
        }
        return all;
    }

    void start() {
        const std::vector<VariantTask> all = tasks();
        found_.clear();
        shortfalls_.clear();
        gallery_->redraw();
        left_ = static_cast<int>(all.size());
        progress_->setRange(0, std::max(1, left_));
        report();
        const auto work = [this, all, wish = wish_, taken = pack_.analyzer().forms(),
                           files = pack_.pack().manifest().levels](const Job& job) {
            forEachInOrder(static_cast<int>(all.size()), [&](int index) {
                const bool isStopped = job.budget().stop.stop_requested();
                return [&, file = files[all[index].level],
                        result =
                            isStopped ? VariantYield() : variantsFor(all[index], wish, taken, job.budget())] {
                    job.post([this, file, result] { take(file, result); });
                };
            });
        };
        job_.start(work,
                   [this](const QString& cause) { remark_->setText(tr("It stopped: %1.").arg(cause)); });
    }

    void take(const std::string& parent, const VariantYield& result) {
        --left_;
        if (const std::optional<int> level = pack_.pack().indexOf(parent)) {
            const QString number = QString::number(pack_.slotOf(*level).number);
            for (const AimedLevel& made : result.made)
                found_.push_back({parent,
                                  std::make_shared<const Level>(made.level),
                                  {number, made.winRate, result.target, pack_.nameOf(*level)}});
            if (!result.shortfall.isEmpty()) shortfalls_[result.shortfall] << number;
        }
        report();
    }

    void report() {
        constexpr int kMostNamed = 12;
        gallery_->setCount(static_cast<int>(found_.size()));
        progress_->setValue(progress_->maximum() - left_);
        progress_->setVisible(left_ > 0);
        setReady(left_ == 0 && !found_.empty());
        QStringList sentences;
        if (left_ == 0)
            sentences << (found_.empty() ? tr("There is nothing to add.")
                                         : tr("%L1 to add.").arg(found_.size()));
        for (const auto& [reason, levels] : shortfalls_)
            sentences << tr("Level %1: %2.")
                             .arg(levels.mid(0, kMostNamed).join(", ") +
                                      (levels.size() > kMostNamed ? "…" : ""),
                                  reason);
        remark_->setText(sentences.join(' '));
    }

    PackContext& pack_;
    VariantWish wish_;
    std::set<int> chosen_;
    std::vector<Found> found_;
    /// The levels' numbers, by reason.
    std::map<QString, QStringList> shortfalls_;
    int left_ = 0;
    LevelGallery* gallery_ = new LevelGallery(tr("New variants"), [this](int card) {
        return card >= std::ssize(found_)
                   ? LevelGallery::Card()
                   : LevelGallery::Card{found_[card].words, QString::number(card),
                                        [level = found_[card].level] { return level; }};
    });
    QProgressBar* progress_ = new QProgressBar;
    QLabel* remark_ = plainLabel();
    JobSlot job_{Lane::Visible};
};

void makeVariants(QWidget& parent, PackContext& pack, bool isPool) {
    VariantMaker dialog(parent, pack, isPool);
    if (dialog.exec() == QDialog::Accepted) dialog.apply();
}

}  // namespace

void askForEasierVariants(QWidget& parent, PackContext& pack) {
    makeVariants(parent, pack, false);
}

void askForPools(QWidget& parent, PackContext& pack) {
    makeVariants(parent, pack, true);
}

}  // namespace sw
