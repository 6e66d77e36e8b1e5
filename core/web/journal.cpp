#include "web/journal.h"

#include <algorithm>
#include <set>

#include "level/level_format.h"

namespace sw::web {

void Journal::keep(const TesterGame& game) {
    std::vector<TesterGame>& games = tester_.games;
    if (!games.empty() && games.back().seed == game.seed) games.pop_back();
    if (std::ssize(games) == Tester::kMostGames) games.erase(games.begin());
    games.push_back(game);
    ++tester_.revision;
}

void Journal::keep(TesterNote note) {
    std::erase_if(tester_.notes, [&](const TesterNote& each) { return each.level == note.level; });
    if (std::ssize(tester_.notes) == Tester::kMostGames) tester_.notes.erase(tester_.notes.begin());
    tester_.notes.push_back(std::move(note));
    ++tester_.revision;
}

void Journal::setName(std::string name) {
    tester_.name = std::move(name);
    ++tester_.revision;
}

const TesterNote* Journal::noteOn(int level) const {
    const auto note = std::ranges::find(tester_.notes, pack_.levels[level].version, &TesterNote::level);
    return note == tester_.notes.end() ? nullptr : &*note;
}

const TesterGame* Journal::unfinished() const {
    const std::vector<TesterGame>& games = tester_.games;
    return !games.empty() && games.back().ending == TesterGame::Ending::Unfinished ? &games.back() : nullptr;
}

int Journal::endOfFamily(int level) const {
    int end = level + 1;
    while (end < std::ssize(pack_.levels) && pack_.levels[end].afterLosses > 0) ++end;
    return end;
}

int Journal::variantFor(int level) const {
    const int end = endOfFamily(level);
    int losses = 0;
    for (const TesterGame& game : tester_.games) {
        if (game.ending != TesterGame::Ending::Unfinished &&
            std::ranges::count(pack_.levels.begin() + level, pack_.levels.begin() + end, game.level,
                               &SharedLevel::version) > 0)
            losses = game.ending == TesterGame::Ending::Won ? 0 : losses + 1;
    }
    int chosen = level;
    while (chosen + 1 < end && pack_.levels[chosen + 1].afterLosses <= losses) ++chosen;
    return chosen;
}

int Journal::starsOn(int level) const {
    int stars = 0;
    for (const int end = endOfFamily(level); level < end; ++level) {
        for (const TesterGame& game : tester_.games) {
            if (game.ending == TesterGame::Ending::Won && game.level == pack_.levels[level].version)
                stars = std::max(stars, starsFor(pack_.levels[level], game.moves));
        }
    }
    return stars;
}

std::vector<std::string> Journal::newAmong(std::vector<std::string> lessons, const TesterGame& game) const {
    std::set<std::string_view> played;
    for (const TesterGame& earlier : tester_.games) {
        if (earlier.seed != game.seed && !earlier.actions.empty()) played.insert(earlier.level.file);
    }
    for (const SharedLevel& level : pack_.levels) {
        if (lessons.empty() || !played.contains(level.version.file)) continue;
        for (const std::string& known : lessonsOf(readLevel(level.text))) std::erase(lessons, known);
    }
    return lessons;
}

}  // namespace sw::web
