#include "window/context/pack_context.h"

#include <algorithm>
#include <numeric>

#include "base/limits.h"
#include "exchange/mapping/level_changes.h"
#include "pack/analysis/pack_review.h"
#include "pack/document/new_level.h"
#include "support/files/level_file.h"

namespace sw {

PackContext::PackContext(LevelContext& context)
    : context_(context), analyzer_([this](int level) { return sourceOf(level); }) {
    connect(&context, &LevelContext::variantMade, this, &PackContext::addVariant);
    connect(&context, &LevelContext::themeEdited, this,
            [this](const QString& action, const Theme& theme, Stroke stroke) {
                pack_->editTheme(action, theme, stroke);
            });
}

void PackContext::setPack(PackDocument& pack) {
    context_.setDocument(nullptr);
    emit aboutToRelist();
    if (pack_) disconnect(pack_, nullptr, this, nullptr);
    pack_ = &pack;
    current_.clear();
    selection_.clear();
    currentWasAt_ = 0;
    analyzer_.follow({});
    connect(&pack, &PackDocument::themeChanged, this, &PackContext::followTheme);
    connect(&pack, &PackDocument::aboutToRelist, this, &PackContext::aboutToRelist);
    connect(&pack, &PackDocument::relisted, this, &PackContext::followListing);
    connect(&pack, &PackDocument::levelChanged, this, &PackContext::noteChange);
    keepingChoice([this] { followListing(); });
}

void PackContext::followTheme() {
    static const PackTheme builtIn;
    const PackTheme& now = pack_->theme() ? pack_->theme()->contents() : builtIn;
    const bool isAnother = std::exchange(theme_, now).theme != now.theme;
    renewFinder();
    if (isAnother) context_.setTheme(theme_.theme);
    emit themeChanged();
}

void PackContext::renewFinder() {
    SummaryFinder finder = SummaryFinder::forPack(pack_->manifest(), theme_.theme);
    finder.pars = pars_;
    analyzer_.setFinder(std::move(finder));
}

void PackContext::setRecords(std::vector<SyncRecord> records) {
    records_ = std::move(records);
    GamePars pars = parsIn(records_);
    if (pars_ ? pars == *pars_ : pars.empty()) return;
    pars_ = std::make_shared<const GamePars>(std::move(pars));
    renewFinder();
}

void PackContext::followListing() {
    QStringList paths;
    std::vector<int> added;
    for (int index = 0; index < size(); ++index) {
        paths << pack_->pathOf(index);
        if (!keepsChoice_ && !listed_.contains(pack_->fileOf(index))) added.push_back(index);
    }
    listed_ = {pack_->manifest().levels.begin(), pack_->manifest().levels.end()};
    analyzer_.follow(paths, outlineOf(pack_->manifest()));
    context_.followPack(pack_->manifest());
    emit relisted();
    followTheme();
    if (!added.empty()) {
        choose(added.front(), added);
    } else if (current()) {
        choose(*current(), selection());
    } else if (size() > 0) {
        choose(std::min(currentWasAt_, size() - 1));
    } else {
        context_.setDocument(nullptr);
        emit choiceChanged();
    }
}

std::vector<int> PackContext::allLevels() const {
    std::vector<int> levels(size());
    std::iota(levels.begin(), levels.end(), 0);
    return levels;
}

QString PackContext::nameOf(int level) const {
    if (const LevelDocument* document = pack_->openedLevel(level)) return document->name();
    const LevelSummary& summary = analyzer_.summaryAt(level);
    return summary.depth > Depth::Unread ? summary.name : fileNameOf(pack_->pathOf(level));
}

QSet<QString> PackContext::names() const {
    QSet<QString> all;
    for (const int level : allLevels()) all << nameOf(level);
    return all;
}

std::shared_ptr<const Level> PackContext::peekAt(int level) const {
    const LevelDocument* document = pack_->openedLevel(level);
    return document ? document->level() : LevelDocument(pack_->pathOf(level)).level();
}

LevelSource PackContext::sourceOf(int level) const {
    const LevelDocument* document = pack_->openedLevel(level);
    return {pack_->pathOf(level), document && document->isModified() ? document->level() : nullptr};
}

std::vector<LevelSource> PackContext::sources() const {
    std::vector<LevelSource> all;
    std::ranges::transform(allLevels(), std::back_inserter(all),
                           [this](int level) { return sourceOf(level); });
    return all;
}

LevelSummaries PackContext::currentSummaries() const {
    LevelSummaries summaries = analyzer_.summaries();
    for (const int level : allLevels()) {
        if (!analyzer_.isFreshAt(level))
            summaries[level] = std::make_shared<const LevelSummary>(
                analyzer_.finder().summaryOf(sourceOf(level), Depth::Read));
    }
    return summaries;
}

void PackContext::noteChange(int level) {
    analyzer_.refresh(level);
    if (level == current() && slotOf(level).parent) placeCurrent();
    emit levelChanged(level);
}

std::optional<int> PackContext::current() const {
    return pack_ ? pack_->indexOf(current_) : std::nullopt;
}

void PackContext::choose(int current, const std::vector<int>& selection) {
    current_ = pack_->fileOf(current);
    currentWasAt_ = current;
    selection_.clear();
    for (const int index : selection) selection_.push_back(pack_->fileOf(index));
    if (LevelDocument* document = &pack_->level(current); document != context_.document())
        context_.setDocument(document);
    placeCurrent();
    emit choiceChanged();
}

void PackContext::placeCurrent() {
    const PackManifest& manifest = pack_->manifest();
    const Slot& slot = slotOf(*current());
    const Chapter& chapter = manifest.chapters[slot.chapter];
    PlaceInPack placeInPack{
        .audience = audienceAt(manifest, slot), .file = current_, .testers = manifest.testers};
    if (slot.isPooled) {
        placeInPack.aboutVariant =
            tr("In the pool of level %1: its boards take turns, with the next after each loss.")
                .arg(slot.number);
    } else if (slot.parent) {
        const std::shared_ptr<const Level> parent = peekAt(*slot.parent);
        const std::shared_ptr<const Level> variant = peekAt(*current());
        LevelChanges changes = parent && variant ? boardChangesBetween(*parent, *variant) : LevelChanges();
        if (parent && variant) {
            changes.add("move limit", infoOf(*parent).moveLimit, infoOf(*variant).moveLimit);
            changes.add("timer", infoOf(*parent).timeLimit, infoOf(*variant).timeLimit);
        }
        placeInPack.aboutVariant =
            tr("Variant of level %1, from loss %2 on: ")
                .arg(slot.number)
                .arg(manifest.variants.at(current_).afterLosses) +
            (changes.empty() ? tr("the same so far.") : QString::fromStdString(summaryOf(changes)));
    } else if (chapter.curve) {
        const auto levels = static_cast<int>(levelsIn(analyzer_.outline(), slot.chapter).size());
        placeInPack.targetWinRate = 1 - targetsOf(chapter, levels)[slot.place] / 100;
    }
    context_.setPlaceInPack(std::move(placeInPack));
}

std::vector<int> PackContext::variantsOf(int level) const {
    std::vector<int> variants;
    for (int next = level + 1; next < size() && slotOf(next).parent == level; ++next)
        variants.push_back(next);
    return variants;
}

void PackContext::addVariant(Level level) {
    const int parent = slotOf(*current()).parent.value_or(*current());
    const std::vector<int> others = variantsOf(parent);
    const int last =
        others.empty() ? 0 : pack_->manifest().variants.at(pack_->fileOf(others.back())).afterLosses;
    addVariants(tr("Add a variant"), {{parent, std::move(level)}},
                std::min(Variant::kMostLosses, last + Variant().afterLosses));
}

void PackContext::addVariants(const QString& action, std::vector<std::pair<int, Level>> variants,
                              int afterLosses) {
    std::vector<std::string> parents;
    std::map<int, qsizetype> boards;
    for (auto& [index, level] : variants) {
        const auto isPooled = [this](int other) { return slotOf(other).isPooled; };
        qsizetype& board =
            boards.try_emplace(index, 1 + std::ranges::count_if(variantsOf(index), isPooled)).first->second;
        LevelInfo& info = infoOf(level);
        info.id = newLevelId();
        info.name = (afterLosses > 0 ? tr("%1, easier").arg(nameOf(index))
                                     : tr("%1, board %2").arg(nameOf(index), QString::number(++board)))
                        .toStdString();
        info.isPinned = false;
        info.review = {};
        info.origin.reset();
        parents.push_back(pack_->fileOf(std::exchange(index, size() + static_cast<int>(parents.size()))));
    }
    auto parent = parents.begin();
    const auto place = [&](PackManifest& manifest, const std::string& file) {
        manifest.variants[file] = {*parent++, afterLosses};
    };
    if (!pack_->insertAt(action, pack_->manifest(), std::move(variants), place))
        emit noted(tr("A pack holds at most %L1 levels.").arg(kMaxPackLevels));
}

void PackContext::keepingChoice(const std::function<void()>& change) {
    keepsChoice_ = true;
    change();
    keepsChoice_ = false;
}

void PackContext::add(const QString& action, std::vector<Level> levels) {
    for (Level& level : levels) {
        infoOf(level).id = newLevelId();
        infoOf(level).isPinned = false;
    }
    const std::vector<int> chosen = selection();
    if (!pack_->insert(action, chosen.empty() ? size() : chosen.back() + 1, std::move(levels)))
        emit noted(tr("A pack holds at most %L1 levels.").arg(kMaxPackLevels));
}

}  // namespace sw
