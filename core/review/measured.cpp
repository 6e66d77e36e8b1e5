#include "review/measured.h"

#include <algorithm>
#include <cmath>
#include <utility>

#include "base/limits.h"
#include "review/chance.h"
#include "review/tester_figures.h"

namespace sw {
namespace {

/// One set's figures of a level, beside those of the first level of its track.
struct Sighting {
    int set = 0;
    const PlayedLevel* level = nullptr;
    const PlayedLevel* first = nullptr;
};

/// For each level of the pack, the newest first.
std::vector<std::vector<Sighting>> sightingsOf(const FigureSets& imports, std::span<const LevelVersion> now) {
    const PlayedLevelIndex finder(now);
    std::vector<std::vector<Sighting>> sightings(now.size());
    for (auto set = static_cast<int>(imports.all().size()); set-- > 0;) {
        const PlayedLevel* first = nullptr;
        for (const PlayedLevel& level : imports.all()[set].levels) {
            if (level.number == 1) first = &level;
            const std::optional<int> index =
                level.record.attempts > 0 ? finder.indexOf(level.version) : std::nullopt;
            if (index)
                sightings[*index].push_back(
                    {set, &level, first && first->track == level.track ? first : nullptr});
        }
    }
    return sightings;
}

/// A share that is added up over sets, each of which may lack it.
struct PooledShare {
    double part = 0;
    double whole = 0;

    void add(std::optional<int> some, std::optional<int> of) {
        if (!some || !of) return;
        part += *some;
        whole += *of;
    }
    std::optional<double> share() const {
        return whole > 0 ? std::optional(std::min(1.0, part / whole)) : std::nullopt;
    }
};

bool hasRoomFor(const PlayerRecord& sum, const PlayerRecord& part) {
    return part.attempts <= kMaxCount - sum.attempts;
}

/// The figures of sets that are about one version of a level, the newest first.
Measured sumOf(std::span<const Sighting> sightings, Counting counting) {
    Measured measured{.set = sightings.front().set};
    PooledShare reach;
    PooledShare lost;
    std::map<std::string, std::pair<PlayerRecord, PooledShare>> arms;
    for (const auto& [set, level, first] : sightings) {
        if (!hasRoomFor(measured.record, level->record)) break;
        addUp(measured.record, level->record);
        addUp(measured.counted, asCounted(level->record, counting));
        lost.add(level->record.left, level->record.players);
        // How many get to a level depends on where it stood.
        const bool isInPlace = first && level->number == sightings.front().level->number;
        if (isInPlace) reach.add(level->record.reached, first->record.reached);
        for (const auto& [name, record] : level->arms) {
            if (hasRoomFor(arms[name].first, record)) addUp(arms[name].first, asCounted(record, counting));
            if (isInPlace && first->arms.contains(name))
                arms[name].second.add(record.reached, first->arms.at(name).reached);
        }
    }
    measured.all = measured.record;
    measured.reach = reach.share();
    measured.lost = lost.share();
    measured.lostOutOf = static_cast<int>(lost.whole);
    for (const auto& [name, arm] : arms) measured.arms.push_back({name, arm.first, arm.second.share()});
    return measured;
}

std::optional<Measured> fromImports(const std::vector<Sighting>& sightings, const std::string& now,
                                    Counting counting) {
    if (sightings.empty()) return std::nullopt;
    const auto printOf = [](const Sighting& each) -> const std::string& {
        return each.level->version.fingerprint;
    };
    const auto current = std::ranges::find_if(
        sightings, [&](const Sighting& each) { return isSameVersion(printOf(each), now); });
    const auto newest = current == sightings.end() ? sightings.begin() : current;
    std::vector<Sighting> same;
    std::copy_if(newest, counting.addsUpSets ? sightings.end() : newest + 1, std::back_inserter(same),
                 [&](const Sighting& each) { return isSameVersion(printOf(each), printOf(*newest)); });
    Measured measured = sumOf(same, counting);
    measured.isOutdated = current == sightings.end();

    const auto earlier = std::find_if(newest, sightings.end(), [&](const Sighting& each) {
        return !isSameVersion(printOf(each), printOf(*newest));
    });
    if (earlier == sightings.end()) return measured;
    const Measured before = sumOf(std::span(&*earlier, 1), counting);
    // The first set of this version has what was forecast before anyone had played it.
    if (before.counted.attempts > 0)
        measured.change = {before.counted.winRate(), before.lost, (earlier - 1)->level->forecast};
    return measured;
}

/// Testers' games add to the imports where both are of the level as it is.
void addTesters(std::optional<Measured>& measured, const LevelTesters& testers, const std::string& now,
                Counting counting) {
    PlayerRecord tested = testers.recordOf(now);
    const bool isCurrent = tested.attempts > 0;
    if (!isCurrent && !measured) tested = testers.recordOfAllVersions();
    if (tested.attempts == 0) return;
    if (measured && !measured->isOutdated) {
        if (!hasRoomFor(measured->all, tested)) return;
        addUp(measured->all, tested);
        addUp(measured->counted, asCounted(tested, counting));
        return;
    }
    if (!measured) measured.emplace();
    // The funnel that was measured has not changed with the level.
    *measured = {.record = tested,
                 .all = tested,
                 .counted = asCounted(tested, counting),
                 .isOutdated = !isCurrent,
                 .reach = measured->reach};
}

void compareArms(std::vector<std::optional<Measured>>& levels) {
    const auto tests =
        std::ranges::count_if(levels, [](const auto& each) { return each && each->arms.size() > 1; });
    for (std::optional<Measured>& level : levels) {
        if (!level || level->arms.size() < 2) continue;
        std::vector<PlayerRecord> records;
        std::ranges::transform(level->arms, std::back_inserter(records), &Measured::Arm::record);
        level->armsDiffer = winRatesDiffer(records, static_cast<int>(tests));
    }
}

void findCliffs(std::vector<std::optional<Measured>>& levels) {
    std::vector<Leaving> known;
    std::vector<Measured*> owners;
    for (std::optional<Measured>& level : levels) {
        if (!level || !level->lost) continue;
        const PlayerRecord& record = level->record;
        const double failures = record.attempts - record.wins;
        known.push_back({*level->lost, level->lostOutOf,
                         failures / std::max(1, record.players.value_or(level->lostOutOf))});
        owners.push_back(&*level);
    }
    for (std::size_t index = 0; const std::optional<double>& explained : cliffsAmong(known))
        owners[index++]->explainedLoss = explained;
}

}  // namespace

PlayedLevelIndex::PlayedLevelIndex(std::span<const LevelVersion> levels) : levels_(levels) {
    for (int index = 0; index < std::ssize(levels); ++index) {
        byFile_.emplace(levels[index].file, index);
        if (levels[index].id.empty()) continue;
        if (const auto [entry, isNew] = byId_.emplace(levels[index].id, index); !isNew) entry->second = -1;
    }
}

std::optional<int> PlayedLevelIndex::indexOf(const LevelVersion& played) const {
    if (const auto found = byFile_.find(played.file); found != byFile_.end()) {
        const std::string& id = levels_[found->second].id;
        if (id.empty() || played.id.empty() || id == played.id) return found->second;
    }
    const auto found = byId_.find(played.id);
    return found == byId_.end() || found->second < 0 ? std::nullopt : std::optional(found->second);
}

bool isSameVersion(const std::string& first, const std::string& second) {
    return first.empty() || second.empty() || first == second;
}

PlayerRecord asCounted(PlayerRecord record, Counting counting) {
    if (counting.leavesOutUnfinished && record.unfinished)
        record.attempts -= std::exchange(*record.unfinished, 0);
    return record;
}

std::vector<std::optional<Measured>> measuredLevels(const PackManifest& manifest,
                                                    std::span<const LevelVersion> now) {
    const std::map<std::string, LevelTesters> testers = LevelTesters::byLevel(manifest.testers);
    std::vector<std::optional<Measured>> levels;
    levels.reserve(now.size());
    for (const std::vector<Sighting>& sightings : sightingsOf(manifest.imports, now)) {
        const LevelVersion& level = now[levels.size()];
        std::optional<Measured>& measured =
            levels.emplace_back(fromImports(sightings, level.fingerprint, manifest.counting));
        if (testers.contains(level.file))
            addTesters(measured, testers.at(level.file), level.fingerprint, manifest.counting);
    }
    compareArms(levels);
    findCliffs(levels);
    return levels;
}

}  // namespace sw
