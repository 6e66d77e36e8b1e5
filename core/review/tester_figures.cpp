#include "review/tester_figures.h"

#include <algorithm>
#include <cmath>
#include <fmt/format.h>
#include <utility>

#include "base/limits.h"
#include "json/format_error.h"
#include "play/replay.h"

namespace sw {
namespace {

/// The games come tester by tester, each one's in the order of play.
PlayerRecord totalsOf(const std::vector<LevelTesters::Game>& games) {
    using enum TesterGame::Ending;
    PlayerRecord sum;
    const Tester* last = nullptr;
    for (const auto& [name, game, by] : games) {
        const bool isWon = game->ending == Won;
        const bool isFinished = isWon || game->ending == Lost;
        const bool isFirst = std::exchange(last, by) != by;
        const auto boosters = std::ranges::count(game->actions, Action::Kind::UseBooster, &Action::kind);
        addUp(sum, {.attempts = 1,
                    .wins = isWon,
                    .moves = isWon ? std::optional<double>(game->moves) : std::nullopt,
                    .players = isFirst,
                    .firstWins = isFirst && isWon,
                    .unfinished = !isFinished,
                    .helpedWins = isWon && boosters > 0,
                    .seconds = isFinished && !game->actions.empty()
                                   ? std::optional(game->actions.back().milliseconds / 1000.0)
                                   : std::nullopt,
                    .boosters = static_cast<double>(boosters)});
    }
    return sum;
}

/// A mean over both parts, each by its count.
void blendMean(std::optional<double>& mean, int count, std::optional<double> other, int otherCount) {
    if (other && otherCount > 0)
        mean = std::lerp(mean.value_or(*other), *other, 1.0 * otherCount / (count + otherCount));
}

template <class Number>
void addIfKnown(std::optional<Number>& sum, std::optional<Number> part) {
    sum = sum && part ? std::optional(*sum + *part) : std::nullopt;
}

}  // namespace

std::map<std::string, LevelTesters> LevelTesters::byLevel(const Testers& testers) {
    std::map<std::string, LevelTesters> levels;
    for (int number = 1; const Tester& tester : testers.all()) {
        const std::string unnamed = fmt::format("Tester {}", number);
        const std::string name = tester.name.empty() ? unnamed : tester.name;
        for (const TesterGame& game : tester.games) {
            // Pages of release 2 sent a level that was given up without a move as a game.
            if (isAttempt(game)) levels[game.level.file].games_.push_back({name, &game, &tester});
        }
        for (const TesterNote& note : tester.notes)
            levels[note.level.file].notes_.push_back({name, unnamed, &note});
        ++number;
    }
    return levels;
}

std::vector<LevelTesters::Game> LevelTesters::gamesOf(const std::string& fingerprint) const {
    std::vector<Game> games;
    std::ranges::copy_if(games_, std::back_inserter(games), [&](const Game& each) {
        return each.game->isReplayed && each.game->level.fingerprint == fingerprint;
    });
    return games;
}

PlayerRecord LevelTesters::recordOf(const std::string& fingerprint) const {
    return totalsOf(gamesOf(fingerprint));
}

PlayerRecord LevelTesters::recordOfAllVersions() const {
    return totalsOf(games_);
}

std::vector<std::string> LevelTesters::notesOf(const std::string& fingerprint, Names names) const {
    std::vector<std::string> sentences;
    for (const auto& [name, unnamed, note] : notes_) {
        if (note->rating == 0 && note->text.empty()) continue;
        std::string& sentence = sentences.emplace_back(names == Names::Show ? name : unnamed);
        if (note->level.fingerprint != fingerprint) sentence += " (on another version)";
        if (note->rating > 0) sentence += fmt::format(", {} of {}", note->rating, TesterNote::kBestRating);
        if (!note->text.empty()) sentence.append(": ").append(note->text);
    }
    return sentences;
}

void addUp(PlayerRecord& sum, const PlayerRecord& part) {
    if (sum.attempts == 0) {
        sum = part;
    } else if (part.attempts > 0) {
        if (part.attempts > kMaxCount - sum.attempts)
            throw FormatError("", "a level has more than " + std::to_string(kMaxCount) + " attempts");
        const auto finished = [](const PlayerRecord& each) { return each.wins + each.losses(); };
        blendMean(sum.moves, sum.wins, part.moves, part.wins);
        blendMean(sum.seconds, finished(sum), part.seconds, finished(part));
        sum.attempts += part.attempts;
        sum.wins += part.wins;
        using R = PlayerRecord;
        for (const auto count :
             {&R::players, &R::firstWins, &R::unfinished, &R::left, &R::reached, &R::helpedWins})
            addIfKnown(sum.*count, part.*count);
        for (const auto total : {&R::continues, &R::boosters, &R::ads, &R::revenue})
            addIfKnown(sum.*total, part.*total);
    }
}

}  // namespace sw
