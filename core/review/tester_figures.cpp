#include "review/tester_figures.h"

#include <algorithm>
#include <cmath>
#include <fmt/format.h>

#include "base/limits.h"
#include "json/format_error.h"

namespace sw {
namespace {

/// The games come tester by tester, each one's in the order of play.
PlayerRecord totalsOf(const std::vector<LevelTesters::Game>& games) {
    PlayerRecord sum;
    const Tester* last = nullptr;
    for (const auto& [name, game, by] : games) {
        if (game->ending == TesterGame::Ending::Unfinished) continue;
        const bool isWon = game->ending == TesterGame::Ending::Won;
        const bool isFirst = std::exchange(last, by) != by;
        addUp(sum, {.attempts = 1,
                    .wins = isWon,
                    .moves = isWon ? std::optional<double>(game->moves) : std::nullopt,
                    .players = isFirst,
                    .firstWins = isFirst && isWon});
    }
    return sum;
}

}  // namespace

std::map<std::string, LevelTesters> LevelTesters::byLevel(const Testers& testers) {
    std::map<std::string, LevelTesters> levels;
    for (int number = 1; const Tester& tester : testers.all()) {
        const std::string name = tester.name.empty() ? fmt::format("Tester {}", number) : tester.name;
        for (const TesterGame& game : tester.games)
            levels[game.level.file].games_.push_back({name, &game, &tester});
        for (const TesterNote& note : tester.notes) levels[note.level.file].notes_.emplace_back(name, &note);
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

std::optional<PlayerRecord> LevelTesters::recordOf(const std::string& fingerprint) const {
    PlayerRecord record = totalsOf(gamesOf(fingerprint));
    const bool isCurrent = record.attempts > 0;
    if (!isCurrent) record = totalsOf(games_);
    record.fingerprint = isCurrent ? fingerprint : "another";
    return record.attempts > 0 ? std::optional(record) : std::nullopt;
}

std::vector<std::string> LevelTesters::notesOf(const std::string& fingerprint) const {
    std::vector<std::string> sentences;
    for (const auto& [tester, note] : notes_) {
        if (note->rating == 0 && note->text.empty()) continue;
        std::string& sentence = sentences.emplace_back(tester);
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
        if (part.moves && part.wins > 0)
            sum.moves = std::lerp(sum.moves.value_or(*part.moves), *part.moves,
                                  1.0 * part.wins / (sum.wins + part.wins));
        sum.attempts += part.attempts;
        sum.wins += part.wins;
        for (const auto count : {&PlayerRecord::players, &PlayerRecord::firstWins})
            sum.*count =
                sum.*count && part.*count ? std::optional(*(sum.*count) + *(part.*count)) : std::nullopt;
    }
}

}  // namespace sw
