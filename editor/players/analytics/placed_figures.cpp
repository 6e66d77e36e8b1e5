#include "players/analytics/placed_figures.h"

#include <numeric>

#include "pack/analysis/pack_review.h"
#include "review/tester_figures.h"

namespace sw {
namespace {

/// How often more come to a level than to the one before. In the true order that is rare.
int risesAlong(const std::vector<int>& order, const std::vector<int>& players) {
    int rises = 0;
    for (std::size_t place = 1; place < order.size(); ++place)
        rises += players[order[place]] > players[order[place - 1]];
    return rises;
}

/// "Level 7" finds the level of that name wherever the pack has moved it, and was the seventh when it was
/// played, unless the counts say otherwise.
void takeOrderOfNames(const ExportReading& reading, PlayedPack& pack, Matches& matches) {
    std::map<int, int> numbers;
    std::vector<int> players(pack.levels.size());
    for (std::size_t index = 0; const Match& match : matches.levels) {
        const PlayerRecord& record = reading.levels[index++].record;
        if (!match.level || pack.levels[*match.level].track > 0 || pack.levels[*match.level].number == 0)
            continue;
        if (!match.namedNumber) return;
        numbers[*match.level] = *match.namedNumber;
        players[*match.level] += record.players.value_or(record.wins);
    }
    std::vector<int> byPlace;
    byPlace.reserve(numbers.size());
    for (const auto& each : numbers) byPlace.push_back(each.first);
    std::vector<int> byName = byPlace;
    std::ranges::sort(byName, {}, [&](int level) { return numbers[level]; });
    const int gain = risesAlong(byPlace, players) - risesAlong(byName, players);
    if (byName == byPlace || gain < 0 || (gain == 0 && pack.isKnown)) return;

    const int shift = numbers[byName.front()] == 0;
    int last = numbers[byName.back()] + shift;
    std::vector<int> order(pack.levels.size());
    std::iota(order.begin(), order.end(), 0);
    for (const int level : order) {
        PlayedLevel& own = pack.levels[level];
        if (own.track == 0 && own.number > 0)
            own.number = numbers.contains(level) ? numbers[level] + shift : ++last;
    }
    std::ranges::stable_sort(order, {}, [&](int level) {
        const PlayedLevel& own = pack.levels[level];
        return std::tuple(own.track, own.number == 0, own.number);
    });
    const std::vector<PlayedLevel> before = pack.levels;
    std::vector<int> places(order.size());
    for (int place = 0; const int level : order) {
        pack.levels[place] = before[level];
        places[level] = place++;
    }
    for (Match& match : matches.levels) {
        if (match.level) match.level = places[*match.level];
    }
}

LevelPlaces placesAmong(const std::vector<PlayedLevel>& levels, const Matches& matches) {
    LevelPlaces places{{}, std::vector(levels.size(), -1), std::vector(levels.size(), -1)};
    places.levels.reserve(matches.levels.size());
    for (const Match& match : matches.levels) places.levels.push_back(match.level.value_or(-1));
    for (int level = 0, before = -1; level < std::ssize(levels); ++level) {
        if (levels[level].number == 0) continue;
        const bool isSameTrack = before >= 0 && levels[before].track == levels[level].track;
        if (isSameTrack && levels[level].follows(levels[before])) places.next[before] = level;
        places.first[level] = levels[level].number == 1 ? level : isSameTrack ? places.first[before] : -1;
        before = level;
    }
    return places;
}

void roundOff(PlayerRecord& record) {
    using R = PlayerRecord;
    for (const auto amount : {&R::moves, &R::seconds, &R::continues, &R::boosters, &R::ads, &R::revenue}) {
        if (record.*amount) record.*amount = std::round(*(record.*amount) * 1e4) / 1e4;
    }
}

/// A sheet that only counts each level's players may follow a cohort, or be a window on a live game.
void settleFunnel(FigureSet& set, const std::string& answer) {
    const auto any = [&](auto holds) {
        return std::ranges::any_of(set.levels, [&](const PlayedLevel& level) { return holds(level); });
    };
    set.isCohort = any([](const PlayedLevel& level) { return level.track == 0 && level.record.reached; });
    const bool followsPlayers =
        set.isCohort || any([](const PlayedLevel& level) { return level.record.left.has_value(); });
    if (!followsPlayers && (answer == "cohort" || (answer.empty() && countsLikeACohort(set))))
        takeAsCohort(set);
    if (answer != "window") return;
    set.isCohort = false;
    for (PlayedLevel& level : set.levels) {
        level.record.reached.reset();
        for (auto& arm : level.arms) arm.second.reached.reset();
    }
}

}  // namespace

PlacedFigures::PlacedFigures(const ExportReading& reading, PlayedPack played, const ImportTarget& target,
                             const PlayersProfile& profile)
    : pack(std::move(played)) {
    const std::vector<LevelVersion> now = versionsOf(target.manifest, target.summaries);
    const PlayedLevelIndex finder(now);
    std::vector<const LevelSummary*> summaries;
    summaries.reserve(pack.levels.size());
    for (PlayedLevel& level : pack.levels) {
        const std::optional<int> index = finder.indexOf(level.version);
        summaries.push_back(index ? target.summaries[*index].get() : nullptr);
        if (index) level.version = {now[*index].file, now[*index].id, level.version.fingerprint};
    }
    matches = matchLevels(reading.levels, pack, summaries, profile);
    takeOrderOfNames(reading, pack, matches);
}

qsizetype PlacedFigures::levelsMet() const {
    return std::ranges::count_if(matches.levels, [](const Match& match) { return match.level.has_value(); });
}

const NamedLevel* PlacedFigures::differenceFrom(const PlacedFigures& other,
                                                const ExportReading& reading) const {
    for (std::size_t index = 0; index < reading.levels.size(); ++index) {
        const std::optional<int> own = matches.levels[index].level;
        const std::optional<int> theirs = other.matches.levels[index].level;
        if (!own || !theirs) continue;
        const PlayedLevel& first = pack.levels[*own];
        const PlayedLevel& second = other.pack.levels[*theirs];
        if (first.version.file != second.version.file || first.number != second.number ||
            !isSameVersion(first.version.fingerprint, second.version.fingerprint))
            return &reading.levels[index];
    }
    return nullptr;
}

FigureSet PlacedFigures::setOf(const ExportReading& reading, const PlayersProfile& profile) const {
    std::vector<LevelTotals> totals = reading.log.totalsFor(placesAmong(pack.levels, matches));
    for (std::size_t index = 0; const NamedLevel& named : reading.levels) {
        const std::optional<int> level = matches.levels[index++].level;
        if (!level) continue;
        addUp(totals[*level].all, named.fromSheets.all);
        for (const auto& [arm, record] : named.fromSheets.arms) addUp(totals[*level].arms[arm], record);
    }
    FigureSet set{.levels = pack.levels, .profile = profile};
    for (std::size_t index = 0; PlayedLevel& level : set.levels) {
        const LevelTotals& own = totals[index++];
        roundOff(level.record = own.all);
        for (const auto& [arm, record] : own.arms) {
            if (reading.arms.size() > 1 && record.attempts > 0)
                roundOff(level.arms[reading.arms[arm - 1].toStdString()] = record);
        }
    }
    if (matches.countsFromZero) set.profile.numbering = "0";
    settleFunnel(set, profile.funnel);
    return set;
}

}  // namespace sw
