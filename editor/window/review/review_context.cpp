#include "window/review/review_context.h"

#include "level/identity.h"

namespace sw {

ReviewContext::ReviewContext(PackContext& pack) : pack_(pack) {
    connect(&pack, &PackContext::relisted, this, &ReviewContext::follow);
    connect(&pack.analyzer(), &PackAnalyzer::changed, this, &ReviewContext::follow);
    connect(&pack, &PackContext::choiceChanged, this, [this] {
        if (!pack_.current()) return;
        // Every edit of the pack chooses the same level again, which must not end the look at an empty
        // chapter.
        const std::pair now(pack_.pack().fileOf(*pack_.current()), pack_.slotOf(*pack_.current()).chapter);
        if (std::exchange(followed_, now) == now && chapter().levels.empty()) return;
        if (std::exchange(chapter_, now.second) != chapter_) emit changed();
    });
}

const ReviewRow* ReviewContext::currentRow() const {
    const std::optional<int> level = pack_.current();
    return level && *level < std::ssize(review_.rows) ? &review_.rows[*level] : nullptr;
}

bool ReviewContext::isComplete() const {
    return isShown_ && pack_.analyzer().levelsDone() == pack_.size();
}

void ReviewContext::setShown(bool isShown) {
    isShown_ = isShown;
    if (isShown) pack_.analyzer().setDepth(Depth::Measured);
    follow();
}

void ReviewContext::showChapter(int chapter) {
    chapter_ = chapter;
    if (const std::vector<int>& levels = this->chapter().levels; !levels.empty())
        pack_.choose(levels.front());
    emit changed();
}

PackToFill ReviewContext::packToFill() const {
    return {pack_.pack().manifest(), pack_.currentSummaries(),
            [this](int level) { return pack_.peekAt(level); }, pack_.theme().theme};
}

void ReviewContext::setCurve(const QString& action, const std::optional<TargetCurve>& curve) {
    editPack(action, [&](PackManifest& manifest) { manifest.chapters[chapterIndex()].curve = curve; });
}

void ReviewContext::follow() {
    if (!isShown_ && review_.rows.empty() && review_.chapters.size() == 1) return;
    const PackManifest& manifest = pack_.pack().manifest();
    const LevelSummaries summaries = pack_.analyzer().summaries();
    std::vector<std::pair<QByteArray, int>> forms;
    for (const int level : pack_.allLevels())
        forms.emplace_back(summaries[level]->form, pack_.slotOf(level).number);
    if (std::exchange(twinsAreOf_, forms) != forms) twins_ = twinsIn(manifest, summaries);
    review_ = isShown_ ? PackReview(manifest, summaries, twins_) : PackReview();
    emit changed();
}

void ReviewContext::setStars(const QString& action, const std::vector<int>& levels,
                             const std::function<std::optional<StarOverride>(const ReviewRow&)>& starsOf) {
    std::vector<int> changing;
    std::vector<StarOverride> overrides;
    for (const int level : levels) {
        std::optional<StarOverride> stars = starsOf(review_.rows[level]);
        if (!stars) continue;
        changing.push_back(level);
        overrides.push_back(std::move(*stars));
    }
    const auto apply = [overrides](Level& level, int place) {
        StarOverride& stars = infoOf(level).stars;
        stars = {overrides[place].three, overrides[place].two, overrides[place].isFitted, stars.extra};
    };
    pack_.pack().editLevels(
        changing,
        {action, apply, [](Level& level, const Level& before) { infoOf(level).stars = infoOf(before).stars; },
         false});
}

void ReviewContext::setReview(const std::vector<int>& levels, std::optional<Review::Decision> decision,
                              const std::optional<QString>& note) {
    const auto apply = [decision, note](Level& level, int /*place*/) {
        Review& review = infoOf(level).review;
        if (note) review.note = note->toStdString();
        if (!decision) return;
        review.decision = *decision;
        review.fingerprint = decision == Review::Decision::Approved ? fingerprintOf(level) : "";
    };
    const QString action = !decision ? tr("Change note")
                                     : std::array{tr("Reopen"), tr("Approve"), tr("Ask for changes")}.at(
                                           static_cast<std::size_t>(*decision));
    pack_.pack().editLevels(
        levels,
        {action, apply,
         [](Level& level, const Level& before) { infoOf(level).review = infoOf(before).review; }, false});
}

void ReviewContext::setPinned(const std::vector<int>& levels, bool isPinned) {
    pack_.pack().editLevels(
        levels,
        {isPinned ? tr("Pin") : tr("Unpin"),
         [isPinned](Level& level, int /*place*/) { infoOf(level).isPinned = isPinned; },
         [](Level& level, const Level& before) { infoOf(level).isPinned = infoOf(before).isPinned; }, false});
}

void ReviewContext::editPack(const QString& action, const std::function<void(PackManifest&)>& change) {
    PackManifest manifest = pack_.pack().manifest();
    change(manifest);
    pack_.pack().edit(action, std::move(manifest));
}

}  // namespace sw
