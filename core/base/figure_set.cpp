#include "base/figure_set.h"

#include <algorithm>
#include <tuple>
#include <utility>

#include "base/outline.h"

namespace sw {
namespace {

/// `recordOf` gives a level's record, or null.
template <class RecordOf>
void followCohort(FigureSet& set, RecordOf recordOf) {
    bool hasStarters = false;
    for (std::size_t index = 0; index < set.levels.size(); ++index) {
        PlayedLevel& level = set.levels[index];
        PlayerRecord* record = recordOf(level);
        if (level.number == 1) hasStarters = record && record->players;
        if (level.number == 0 || !record || !record->players) continue;
        if (hasStarters) record->reached = record->players;
        const auto next = std::find_if(set.levels.begin() + static_cast<std::ptrdiff_t>(index) + 1,
                                       set.levels.end(), [](const auto& each) { return each.number > 0; });
        const PlayerRecord* after =
            next != set.levels.end() && next->follows(level) ? recordOf(*next) : nullptr;
        if (after && after->players) record->left = std::max(0, *record->players - *after->players);
    }
}

}  // namespace

FigureSets::FigureSets(std::vector<FigureSet> all) {
    std::ranges::sort(all, {},
                      [](const FigureSet& set) { return std::tie(set.date, set.sequence, set.name); });
    all_ = std::make_shared<const std::vector<FigureSet>>(std::move(all));
}

const std::vector<FigureSet>& FigureSets::all() const {
    static const std::vector<FigureSet> none;
    return all_ ? *all_ : none;
}

bool FigureSets::empty() const {
    return all().empty();
}

FigureSets FigureSets::with(FigureSet set) const {
    std::vector<FigureSet> sets = all();
    std::erase_if(sets, [&](const FigureSet& each) { return each.name == set.name; });
    sets.push_back(std::move(set));
    return FigureSets(std::move(sets));
}

bool operator==(const FigureSets& a, const FigureSets& b) {
    return a.all_ == b.all_ || a.all() == b.all();
}

bool countsLikeACohort(const FigureSet& set) {
    // Events get lost, and a few players skip or replay a level.
    constexpr double kSlack = 1.05;
    const PlayerRecord* before = nullptr;
    for (const PlayedLevel& level : set.levels) {
        const PlayerRecord& here = level.record;
        if (level.track > 0 || level.number == 0) continue;
        if (!before && (level.number > 1 || here.attempts == 0)) return false;
        if (here.attempts == 0) continue;
        if (before && here.players.value_or(here.wins) >
                          kSlack * std::min(before->wins, before->players.value_or(before->wins)) + 1)
            return false;
        before = &here;
    }
    return before != nullptr;
}

void takeAsCohort(FigureSet& set) {
    set.isCohort = true;
    followCohort(set, [](PlayedLevel& level) { return &level.record; });
    std::set<std::string> arms;
    for (const PlayedLevel& level : set.levels) {
        for (const auto& arm : level.arms) arms.insert(arm.first);
    }
    for (const std::string& arm : arms)
        followCohort(set, [&](PlayedLevel& level) {
            return level.arms.contains(arm) ? &level.arms.at(arm) : nullptr;
        });
}

std::vector<PlayedLevel> playedLevelsOf(const PackManifest& manifest) {
    std::vector<PlayedLevel> levels;
    int track = 0;
    int number = 0;
    int chapter = -1;
    for (const Slot& slot : outlineOf(manifest)) {
        if (std::exchange(chapter, slot.chapter) != slot.chapter &&
            manifest.chapters[slot.chapter].isSideTrack) {
            ++track;
            number = 0;
        }
        levels.push_back({{manifest.levels[levels.size()]}, track, slot.parent ? 0 : ++number});
    }
    return levels;
}

}  // namespace sw
