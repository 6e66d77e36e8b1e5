#include "producer/curve_dialogs.h"

#include <QLabel>
#include <QPainter>

#include "analysis/gap_filling.h"
#include "document/new_level.h"
#include "report/review_table.h"
#include "widgets/controls.h"
#include "widgets/drawn_widget.h"
#include "widgets/form_dialog.h"
#include "widgets/sheet_form.h"

namespace sw {

namespace {

constexpr int kUsualGaps = 10;

/// A dialog over a picture of the curve as it would be.
class CurveDialog : public FormDialog {
public:
    CurveDialog(QWidget& parent, const QString& title, const QString& verb)
        : FormDialog(parent, title, verb) {
        remark_->setObjectName("remark");
        addPart(chart_);
        addPart(remark_);
    }

    void preview(CurvePicture picture, const QString& remark) {
        chart_->picture = std::move(picture);
        chart_->refresh();
        remark_->setText(remark);
    }

private:
    struct Chart : DrawnWidget {
        Chart() { setMinimumSize(720, 210); }
        void draw(Frame& frame) override {
            drawCurve(frame.painter, CurveLayout(rect(), static_cast<int>(picture.bars.size())), picture);
        }
        CurvePicture picture;
    };

    Chart* chart_ = new Chart;
    QLabel* remark_ = plainLabel();
};

QString missOf(const CurvePicture& picture) {
    Scores scores;
    std::ranges::transform(picture.bars, std::back_inserter(scores), &CurvePicture::Bar::score);
    return QString::number(meanMiss(scores, picture.targets).value_or(0), 'f', 1);
}

/// One that has no length yet is laid over that many levels.
TargetCurve targetOf(const ReviewBench& bench, int levels) {
    TargetCurve curve = bench.pack().pack().manifest().curve.value_or(TargetCurve());
    if (curve.levels == 0 && curve.shape != TargetCurve::Shape::Drawn) curve.levels = levels;
    return curve;
}

/// Without flags, which a change of order would outdate.
CurvePicture plainCurveOf(const PackReview& review) {
    CurvePicture picture = curveOf(review);
    for (CurvePicture::Bar& bar : picture.bars) bar = {bar.score, CurvePicture::Mark::Plain, bar.isPinned};
    return picture;
}

/// Those of the first level of that kind, or the usual ones.
RuleSet rulesIn(const ReviewBench& bench, bool isHex) {
    for (const ReviewRow& row : bench.review().rows) {
        const auto level = row.facts->isHex == isHex ? bench.pack().peekAt(row.number - 1) : nullptr;
        if (level) return std::visit([](const auto& kind) { return RuleSet(kind.rules); }, *level);
    }
    return isHex ? RuleSet(hex::Rules()) : sort::Rules{sort::MoveRule::Single, sort::WinRule::Full};
}

class GapFiller : public CurveDialog {
public:
    GapFiller(QWidget& parent, ReviewBench& bench)
        : CurveDialog(parent, "Fill the Gaps", "Add the Levels"), bench_(bench), review_(bench.review()) {
        auto* form = new SheetForm([this](Sheet& sheet) {
            sheet.count({"Levels to add"}, count_, 1,
                        std::max(1, kMaxPackLevels - static_cast<int>(review_.rows.size())));
            sheet.choice({"Kind", "They take the rules of the pack's first level of that kind"}, isHex_,
                         {"Sort", "Hex, fixed queue"});
        });
        addPart(form);
        connect(form, &SheetForm::answered, this, &GapFiller::start);
        start();
    }

    void apply() const {
        std::vector<std::pair<int, Level>> placed;
        for (std::size_t gap = 0; gap < made_.size(); ++gap)
            infoOf(placed.emplace_back(gaps_[gap], made_[gap]).second).id = newLevelId();
        PackManifest manifest = bench_.pack().pack().manifest();
        manifest.curve = targetOf(bench_, levelsAfter());
        bench_.pack().pack().insertAt("Fill the gaps", std::move(manifest), std::move(placed));
    }

private:
    int levelsAfter() const { return static_cast<int>(review_.rows.size()) + count_; }

    void start() {
        picture_ = plainCurveOf(review_);
        picture_.targets = targetsOf(targetOf(bench_, levelsAfter()), levelsAfter());
        gaps_ = gapsToFill(review_.scores, review_.pinned, picture_.targets);
        std::vector<double> targets;
        for (const int gap : gaps_) {
            picture_.bars.insert(picture_.bars.begin() + gap, {.mark = CurvePicture::Mark::New});
            targets.push_back(picture_.targets[gap]);
        }
        made_.clear();
        report();
        const auto work = [this, targets, rules = rulesIn(bench_, isHex_),
                           taken = bench_.pack().survey().forms(),
                           seed = review_.rows.size()](const Job& job) {
            fillGaps(targets, rules, seed, taken, job.budget(), [&](const ScoredLevel& made) {
                job.post([this, made] {
                    picture_.bars[gaps_[made_.size()]].score = made.score;
                    made_.push_back(made.level);
                    report();
                });
            });
            job.post([this] {
                if (made_.size() < gaps_.size())
                    preview(picture_,
                            QString("No new level could be made for place %1 under the pack's rules.")
                                .arg(gaps_[made_.size()] + 1));
            });
        };
        job_.start(work, [this](const QString& cause) {
            preview(picture_, "The levels could not be made: " + cause + ".");
        });
    }

    void report() {
        const bool isDone = made_.size() == gaps_.size();
        setReady(isDone);
        preview(picture_, isDone ? "With these levels the pack is " + missOf(picture_) +
                                       " points off its target, on average. The others keep their order."
                                 : QString("Making level %1 of %2…").arg(made_.size() + 1).arg(gaps_.size()));
    }

    ReviewBench& bench_;
    PackReview review_;
    int count_ = kUsualGaps;
    bool isHex_ = !review_.rows.empty() && review_.rows.front().facts->isHex;
    CurvePicture picture_;
    std::vector<int> gaps_;
    std::vector<Level> made_;
    JobSlot job_{Lane::Visible};
};

}  // namespace

void askForTarget(QWidget& parent, ReviewBench& bench) {
    using Shape = TargetCurve::Shape;
    // An empty pack still shows the shape.
    const int usualLevels = bench.pack().size() > 0 ? bench.pack().size() : 5 * kUsualGaps;
    TargetCurve curve = targetOf(bench, usualLevels);
    if (curve.levels == 0) curve.levels = usualLevels;
    bool hasTarget = true;
    CurveDialog dialog(parent, "Target Curve", "Apply");
    const auto show = [&] {
        CurvePicture picture = plainCurveOf(bench.review());
        if (picture.bars.empty() || (hasTarget && curve.shape != Shape::Drawn))
            picture.bars.resize(std::max<std::size_t>(picture.bars.size(), curve.levels));
        picture.targets =
            hasTarget ? targetsOf(curve, static_cast<int>(picture.bars.size())) : std::vector<double>();
        dialog.preview(picture,
                       hasTarget && bench.pack().size() > 0
                           ? "The pack is " + missOf(picture) + " points off this target, on average."
                           : "");
    };
    auto* form = new SheetForm([&](Sheet& sheet) {
        QStringList shapes{"None", "Ramp", "Sawtooth"};
        if (!curve.points.empty()) shapes << "As drawn";
        if (int chosen = hasTarget ? static_cast<int>(curve.shape) + 1 : 0;
            sheet.choice({"Shape"}, chosen, shapes)) {
            hasTarget = chosen > 0;
            if (hasTarget) curve.shape = static_cast<Shape>(chosen - 1);
        }
        if (!hasTarget || curve.shape == Shape::Drawn) return;
        sheet.count({"From", "The first level's score"}, curve.from, 0, 100);
        sheet.count({"To", "The score that it reaches in the end"}, curve.to, 0, 100);
        sheet.count({"Over levels", "It gets there within this many levels, however many the pack has"},
                    curve.levels, 1, kMaxPackLevels);
        if (curve.shape != Shape::Sawtooth) return;
        sheet.count({"Levels in a tooth"}, curve.period, 2, kMaxPackLevels);
        sheet.count({"Drop", "The points by which it falls after each tooth"}, curve.drop, 0, 100);
    });
    dialog.addPart(form);
    QObject::connect(form, &SheetForm::answered, &dialog, show);
    QObject::connect(&bench, &ReviewBench::changed, &dialog, show);
    show();
    if (dialog.exec() != QDialog::Accepted) return;
    if (curve.shape != Shape::Drawn) curve.points.clear();
    if (curve.shape == Shape::Drawn) curve.levels = 0;
    bench.editPack("Change the target", [&](PackManifest& manifest) {
        manifest.curve = hasTarget ? std::optional(curve) : std::nullopt;
    });
}

void askToReorder(QWidget& parent, ReviewBench& bench) {
    CurvePicture before = plainCurveOf(bench.review());
    const TargetCurve curve = targetOf(bench, bench.pack().size());
    before.targets = targetsOf(curve, bench.pack().size());
    const std::vector<int> order = orderToFit(bench.review().scores, bench.review().pinned, before.targets);
    CurvePicture after = before;
    int moved = 0;
    for (int place = 0; place < std::ssize(order); ++place) {
        if (order[place] == place) continue;
        after.bars[place] = {before.bars[order[place]].score, CurvePicture::Mark::New};
        ++moved;
    }
    CurveDialog dialog(parent, "Reorder to Fit", "Reorder");
    dialog.preview(after, "Moving " + look::counted(moved, "level") + " takes the pack from " +
                              missOf(before) + " to " + missOf(after) +
                              " points off its target, on average. Pinned levels, and those with no score, "
                              "stay where they are.");
    dialog.setReady(moved > 0);
    if (dialog.exec() != QDialog::Accepted) return;
    bench.editPack("Reorder to fit", [&](PackManifest& manifest) {
        const std::vector<std::string> files = manifest.levels;
        for (std::size_t place = 0; place < order.size(); ++place)
            manifest.levels[place] = files[order[place]];
        manifest.curve = curve;
    });
}

void askToFillGaps(QWidget& parent, ReviewBench& bench) {
    GapFiller dialog(parent, bench);
    if (dialog.exec() == QDialog::Accepted) dialog.apply();
}

}  // namespace sw
