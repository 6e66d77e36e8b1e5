#include "producer/curve_dialogs.h"

#include <QLabel>
#include <QPainter>

#include "document/new_level.h"
#include "jobs/games.h"
#include "jobs/gap_filling.h"
#include "report/review_table.h"
#include "widgets/controls.h"
#include "widgets/drawn_widget.h"
#include "widgets/form_dialog.h"
#include "widgets/property_editor.h"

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
TargetCurve targetOf(const ReviewContext& context, int levels) {
    TargetCurve curve = context.pack().pack().manifest().curve.value_or(TargetCurve());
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
RuleSet rulesIn(const ReviewContext& context, std::size_t game) {
    for (const ReviewRow& row : context.review().rows) {
        const auto level = row.facts->game == game ? context.pack().peekAt(row.number - 1) : nullptr;
        if (level) return std::visit([](const auto& kind) { return RuleSet(kind.rules); }, *level);
    }
    return kUsualRules.at(game);
}

class GapFiller : public CurveDialog {
public:
    GapFiller(QWidget& parent, ReviewContext& context)
        : CurveDialog(parent, "Fill the Gaps", "Add the Levels"),
          context_(context),
          review_(context.review()) {
        auto* form = new PropertyEditor([this](PropertyList& properties) {
            properties.count({"Levels to add"}, count_, 1,
                             std::max(1, kMaxPackLevels - static_cast<int>(review_.rows.size())));
            properties.choice({"Kind", "They take the rules of the pack's first level of that kind"}, game_,
                              {"Sort", "Hex, fixed queue"});
        });
        addPart(form);
        connect(form, &PropertyEditor::answered, this, &GapFiller::start);
        start();
    }

    void apply() const {
        std::vector<std::pair<int, Level>> placed;
        for (std::size_t gap = 0; gap < made_.size(); ++gap)
            infoOf(placed.emplace_back(gaps_[gap], made_[gap]).second).id = newLevelId();
        PackManifest manifest = context_.pack().pack().manifest();
        manifest.curve = targetOf(context_, levelsAfter());
        context_.pack().pack().insertAt("Fill the gaps", std::move(manifest), std::move(placed));
    }

private:
    int levelsAfter() const { return static_cast<int>(review_.rows.size()) + count_; }

    void start() {
        picture_ = plainCurveOf(review_);
        picture_.targets = targetsOf(targetOf(context_, levelsAfter()), levelsAfter());
        gaps_ = gapsToFill(review_.scores, review_.pinned, picture_.targets);
        std::vector<double> targets;
        for (const int gap : gaps_) {
            picture_.bars.insert(picture_.bars.begin() + gap, {.mark = CurvePicture::Mark::New});
            targets.push_back(picture_.targets[gap]);
        }
        made_.clear();
        report();
        const auto work = [this, targets, rules = rulesIn(context_, game_),
                           taken = context_.pack().analyzer().forms(),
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

    ReviewContext& context_;
    PackReview review_;
    int count_ = kUsualGaps;
    std::size_t game_ = review_.rows.empty() ? 0 : review_.rows.front().facts->game;
    CurvePicture picture_;
    std::vector<int> gaps_;
    std::vector<Level> made_;
    JobSlot job_{Lane::Visible};
};

}  // namespace

void askForTarget(QWidget& parent, ReviewContext& context) {
    using Shape = TargetCurve::Shape;
    // An empty pack still shows the shape.
    const int usualLevels = context.pack().size() > 0 ? context.pack().size() : 5 * kUsualGaps;
    TargetCurve curve = targetOf(context, usualLevels);
    if (curve.levels == 0) curve.levels = usualLevels;
    bool hasTarget = true;
    CurveDialog dialog(parent, "Target Curve", "Apply");
    const auto show = [&] {
        CurvePicture picture = plainCurveOf(context.review());
        if (picture.bars.empty() || (hasTarget && curve.shape != Shape::Drawn))
            picture.bars.resize(std::max<std::size_t>(picture.bars.size(), curve.levels));
        picture.targets =
            hasTarget ? targetsOf(curve, static_cast<int>(picture.bars.size())) : std::vector<double>();
        dialog.preview(picture,
                       hasTarget && context.pack().size() > 0
                           ? "The pack is " + missOf(picture) + " points off this target, on average."
                           : "");
    };
    auto* form = new PropertyEditor([&](PropertyList& properties) {
        QStringList shapes{"None", "Ramp", "Sawtooth"};
        if (!curve.points.empty()) shapes << "As drawn";
        if (int chosen = hasTarget ? static_cast<int>(curve.shape) + 1 : 0;
            properties.choice({"Shape"}, chosen, shapes)) {
            hasTarget = chosen > 0;
            if (hasTarget) curve.shape = static_cast<Shape>(chosen - 1);
        }
        if (!hasTarget || curve.shape == Shape::Drawn) return;
        properties.count({"From", "The first level's score"}, curve.from, 0, 100);
        properties.count({"To", "The score that it reaches in the end"}, curve.to, 0, 100);
        properties.count({"Over levels", "It gets there within this many levels, however many the pack has"},
                         curve.levels, 1, kMaxPackLevels);
        if (curve.shape != Shape::Sawtooth) return;
        properties.count({"Levels in a tooth"}, curve.period, 2, kMaxPackLevels);
        properties.count({"Drop", "The points by which it falls after each tooth"}, curve.drop, 0, 100);
    });
    dialog.addPart(form);
    QObject::connect(form, &PropertyEditor::answered, &dialog, show);
    QObject::connect(&context, &ReviewContext::changed, &dialog, show);
    show();
    if (dialog.exec() != QDialog::Accepted) return;
    if (curve.shape != Shape::Drawn) curve.points.clear();
    if (curve.shape == Shape::Drawn) curve.levels = 0;
    context.editPack("Change the target", [&](PackManifest& manifest) {
        manifest.curve = hasTarget ? std::optional(curve) : std::nullopt;
    });
}

void askToReorder(QWidget& parent, ReviewContext& context) {
    CurvePicture before = plainCurveOf(context.review());
    const TargetCurve curve = targetOf(context, context.pack().size());
    before.targets = targetsOf(curve, context.pack().size());
    const std::vector<int> order =
        orderToFit(context.review().scores, context.review().pinned, before.targets);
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
    context.editPack("Reorder to fit", [&](PackManifest& manifest) {
        const std::vector<std::string> files = manifest.levels;
        for (std::size_t place = 0; place < order.size(); ++place)
            manifest.levels[place] = files[order[place]];
        manifest.curve = curve;
    });
}

void askToFillGaps(QWidget& parent, ReviewContext& context) {
    GapFiller dialog(parent, context);
    if (dialog.exec() == QDialog::Accepted) dialog.apply();
}

}  // namespace sw
