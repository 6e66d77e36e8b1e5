#include "author/aimed.h"
#include "pack/analysis/generation.h"
#include "pack/document/level_names.h"
#include "pack/document/new_level.h"
#include "support/paint/look.h"
#include "window/review/curve_dialog.h"
#include "window/review/review_dialogs.h"
#include "window/widgets/property_editor.h"

namespace sw {
namespace {

constexpr int kUsualGaps = 10;

class GapFiller : public CurveDialog {
    Q_DECLARE_TR_FUNCTIONS(sw::GapFiller)

public:
    GapFiller(QWidget& parent, ReviewContext& context)
        : CurveDialog(parent, tr("Fill the Gaps"), tr("Add the Levels")),
          context_(context),
          review_(context.chapter()),
          start_(plainCurveOf(context)) {
        const std::vector<ReviewRow>& rows = context.review().rows;
        if (!rows.empty()) game_ = rows[review_.levels.empty() ? 0 : review_.levels.front()].summary->game;
        const std::optional<TargetCurve>& curve = context.chapterSettings().curve;
        if (const int missing = curve ? curve->levels - static_cast<int>(review_.levels.size()) : 0;
            missing > 0)
            count_ = missing;
        auto* form = new PropertyEditor([this](PropertyList& properties) {
            properties.count({tr("Levels to add")}, count_, 1,
                             std::max(1, kMaxPackLevels - context_.pack().size()));
            properties.choice({tr("Kind"), tr("They take the rules of the first level of that kind")}, game_,
                              {tr("Sort"), tr("Hex, fixed queue")});
        });
        addPart(form);
        connect(form, &PropertyEditor::answered, this, &GapFiller::start);
        start();
    }

    void apply() const {
        PackDocument& pack = context_.pack().pack();
        std::vector<std::pair<int, Level>> placed;
        for (int gap = 0; gap < std::ssize(made_); ++gap) {
            const int next = places_[gap] - gap;
            const int index = next < std::ssize(review_.levels) ? review_.levels[next] : pack.size();
            infoOf(placed.emplace_back(index + gap, made_[gap]).second).id = newLevelId();
        }
        PackManifest manifest = pack.manifest();
        const int chapter = context_.chapterIndex();
        manifest.chapters[chapter].curve = withACurve(context_, levelsAfter()).curve;
        pack.insertAt(tr("Fill the gaps"), std::move(manifest), std::move(placed),
                      [chapter](PackManifest& changed, const std::string& file) {
                          changed.chapters[chapter].levels.insert(file);
                      });
    }

private:
    int levelsAfter() const { return static_cast<int>(review_.levels.size()) + count_; }

    /// Those of the first level of that kind, in the chapter or else in the pack, or the usual ones.
    RuleSet rules() const {
        for (const std::vector<int>& levels : {review_.levels, context_.pack().allLevels()}) {
            for (const int index : levels) {
                const auto level = context_.review().rows[index].summary->game == game_
                                       ? context_.pack().peekAt(index)
                                       : nullptr;
                if (level) return std::visit([](const auto& kind) { return RuleSet(kind.rules); }, *level);
            }
        }
        return kUsualRules.at(game_);
    }

    ChapterRecipe recipeOf(const Chapter& chapter) const {
        const auto contentsOfEach = [&](const std::vector<int>& levels) {
            std::vector<LevelContents> contents(levels.size());
            std::ranges::transform(levels, contents.begin(), [&](int level) {
                return context_.review().rows[level].summary->contents;
            });
            return contents;
        };
        // With the gaps among them, so that a mechanic comes in where it then will.
        std::vector<LevelContents> own = contentsOfEach(review_.levels);
        for (const int place : places_) own.insert(own.begin() + place, LevelContents());
        ChapterRecipe recipe = completedBy(chapter.recipe, own);
        if (recipe.capacity == 0)
            recipe.capacity = completedBy({}, contentsOfEach(context_.pack().allLevels())).capacity;
        return recipe;
    }

    void start() {
        const Chapter chapter = withACurve(context_, levelsAfter());
        picture_ = start_;
        picture_.targets = targetsOf(chapter, levelsAfter());
        // Gaps before a level that teaches would push it off its place.
        std::vector<bool> fixed = review_.pinned;
        for (int place = 0; place < std::ssize(fixed); ++place)
            fixed[place] = fixed[place] || tagAt(chapter.recipe, place) == Tag::Teaching;
        places_ = gapsToFill(review_.difficulties, fixed, picture_.targets);
        Gap gap{.recipe = recipeOf(chapter), .rules = rules()};
        std::vector<Gap> gaps;
        funnelSteps_ = review_.funnelSteps;
        for (const int place : places_) {
            picture_.bars.insert(picture_.bars.begin() + place, {.mark = CurvePicture::Mark::New});
            funnelSteps_.insert(funnelSteps_.begin() + place, FunnelStep());
            gap.place = place;
            gap.difficulty = picture_.targets[place];
            gap.audience = audienceAt(context_.pack().pack().manifest(),
                                      {context_.chapterIndex(), picture_.firstNumber + place});
            gaps.push_back(gap);
        }
        made_.clear();
        report();
        const auto work = [this, gaps, taken = context_.pack().analyzer().forms(),
                           seed = context_.pack().size()](const Job& job) {
            fillGaps(gaps, seed, taken, job.budget(),
                     [&](const AimedLevel& made) { job.post([this, made] { take(made); }); });
            job.post([this] {
                if (made_.size() < places_.size())
                    preview(
                        picture_,
                        tr("No new level could be made for place %1 under the chapter's rules and recipe.")
                            .arg(places_[made_.size()] + 1));
            });
        };
        job_.start(work, [this](const QString& cause) {
            preview(picture_, tr("The levels could not be made: %1.").arg(cause));
        });
    }

    void take(const AimedLevel& made) {
        const int place = places_[made_.size()];
        picture_.bars[place].difficulty = made.difficulty;
        funnelSteps_[place].winRate = 1 - made.difficulty / 100;
        QSet<QString> taken = context_.pack().names();
        for (const Level& level : made_) taken << QString::fromStdString(infoOf(level).name);
        made_.push_back(named({made.level}, taken).front());
        report();
    }

    void report() {
        const bool isDone = made_.size() == places_.size();
        setReady(isDone);
        picture_.reach = isDone ? review_.reachOver(funnelSteps_) : std::vector<double>();
        preview(picture_, isDone ? tr("With these, the levels are %1 points off their target, on average. "
                                      "The others keep their order.")
                                       .arg(missOf(picture_))
                                 : tr("Making level %1 of %2…").arg(made_.size() + 1).arg(places_.size()));
    }

    ReviewContext& context_;
    ChapterReview review_;
    CurvePicture start_;
    int count_ = kUsualGaps;
    std::size_t game_ = 0;
    CurvePicture picture_;
    std::vector<FunnelStep> funnelSteps_;
    std::vector<int> places_;
    std::vector<Level> made_;
    JobSlot job_{Lane::Visible};
};

}  // namespace

void askToFillGaps(QWidget& parent, ReviewContext& context) {
    GapFiller dialog(parent, context);
    if (dialog.exec() == QDialog::Accepted) dialog.apply();
}

}  // namespace sw
