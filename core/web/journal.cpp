#include "web/journal.h"

#include <algorithm>

#include "play/replay.h"

namespace sw::web {

Journal::Journal(const SharedPack& pack, Tester tester) : pack_(pack), tester_(std::move(tester)) {
    for (int level = 0; level < std::ssize(pack.levels); ++level)
        byFingerprint_.emplace(pack.levels[level].version.fingerprint, level);
    levels_.reserve(tester_.games.size());
    for (const TesterGame& game : tester_.games) levels_.push_back(levelOf(game.level));
}

int Journal::levelOf(const LevelVersion& version) const {
    int found = -1;
    for (auto [each, end] = byFingerprint_.equal_range(version.fingerprint); each != end; ++each) {
        const LevelVersion& own = pack_.levels[each->second].version;
        if (own.file == version.file) return each->second;
        // Two ids tell a level from its copy.
        if (found < 0 && (own.id == version.id || own.id.empty() || version.id.empty())) found = each->second;
    }
    return found;
}

Tester Journal::results() const {
    Tester results = tester_;
    std::erase_if(results.games, [](const TesterGame& game) { return !isAttempt(game); });
    return results;
}

void Journal::keep(int level, const TesterGame& game) {
    std::vector<TesterGame>& games = tester_.games;
    if (!games.empty() && games.back() == game) return;
    for (auto index = std::ssize(games) - 1; index >= 0; --index) {
        const bool isReplaced =
            games[index].seed == game.seed || (levels_[index] == level && !isAttempt(games[index]));
        if (!isReplaced && (index > 0 || std::ssize(games) < Tester::kMostGames)) continue;
        games.erase(games.begin() + index);
        levels_.erase(levels_.begin() + index);
    }
    games.push_back(game);
    levels_.push_back(level);
    ++tester_.revision;
}

void Journal::keepNote(int level, int rating, std::string text) {
    std::erase_if(tester_.notes, [&](const TesterNote& each) { return levelOf(each.level) == level; });
    if (std::ssize(tester_.notes) == Tester::kMostGames) tester_.notes.erase(tester_.notes.begin());
    tester_.notes.push_back({pack_.levels[level].version, rating, std::move(text)});
    ++tester_.revision;
}

void Journal::setName(std::string name) {
    tester_.name = std::move(name);
    ++tester_.revision;
}

const TesterNote* Journal::noteOn(int level) const {
    const auto note = std::ranges::find_if(
        tester_.notes, [&](const TesterNote& each) { return levelOf(each.level) == level; });
    return note == tester_.notes.end() ? nullptr : &*note;
}

int Journal::endOfFamily(int level) const {
    int end = level + 1;
    while (end < std::ssize(pack_.levels) && pack_.levels[end].isVariant()) ++end;
    return end;
}

std::vector<Journal::Entry> Journal::gamesOfFamily(int level) const {
    const int end = endOfFamily(level);
    std::vector<Entry> entries;
    for (std::size_t index = 0; index < levels_.size(); ++index) {
        if (levels_[index] >= level && levels_[index] < end)
            entries.push_back({levels_[index], &tester_.games[index]});
    }
    return entries;
}

std::optional<Journal::Entry> Journal::latest(std::optional<int> level) const {
    for (auto index = std::ssize(levels_) - 1; index >= 0; --index) {
        if (levels_[index] >= level.value_or(0) && (!level || levels_[index] < endOfFamily(*level)))
            return Entry{levels_[index], &tester_.games[index]};
    }
    return std::nullopt;
}

int Journal::variantFor(int level) const {
    int losses = 0;
    for (const Entry& entry : gamesOfFamily(level)) {
        if (entry.game->ending != TesterGame::Ending::Unfinished && isAttempt(*entry.game))
            losses = entry.game->ending == TesterGame::Ending::Won ? 0 : losses + 1;
    }
    const int end = endOfFamily(level);
    int chosen = level;
    while (chosen + 1 < end && pack_.levels[chosen + 1].afterLosses <= losses) ++chosen;
    return pack_.levels[chosen].isPooled ? level + losses % (chosen - level + 1) : chosen;
}

int Journal::starsOn(int level) const {
    int stars = 0;
    for (const Entry& entry : gamesOfFamily(level)) {
        if (entry.game->ending == TesterGame::Ending::Won)
            stars = std::max(stars, starsFor(pack_.levels[entry.level], entry.game->moves));
    }
    return stars;
}

std::vector<int> Journal::levelsPlayed(std::uint64_t exceptSeed) const {
    std::vector<int> played;
    for (std::size_t index = 0; index < levels_.size(); ++index) {
        const TesterGame& game = tester_.games[index];
        if (levels_[index] >= 0 && game.seed != exceptSeed && isAttempt(game))
            played.push_back(levels_[index]);
    }
    return played;
}

bool Journal::hasUsed(Booster booster) const {
    return std::ranges::any_of(tester_.games, [booster](const TesterGame& game) {
        return std::ranges::any_of(game.actions, [booster](const Action& action) {
            return action.kind == Action::Kind::UseBooster && action.booster == booster;
        });
    });
}

}  // namespace sw::web
