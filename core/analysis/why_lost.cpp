#include "analysis/why_lost.h"

#include <fmt/format.h>

#include "games/list_search.h"

namespace sw {

namespace {

using SomeLosses = std::vector<const LostGame*>;

/// The games are a sample, so "most" leaves a margin over a half.
constexpr int kMostPercent = 60;
constexpr int kNearlyAllPercent = 90;

std::string subjectFor(std::size_t part, std::size_t all) {
    const std::size_t percent = 100 * part / all;
    return percent >= kNearlyAllPercent ? "Nearly all losses"
           : percent >= kMostPercent
               ? "Most losses"
               : fmt::format("About {}% of losses", std::max<std::size_t>(5, (percent + 2) / 5 * 5));
}

int medianOf(const SomeLosses& games, auto figure) {
    Histogram values;
    for (const LostGame* game : games) values.add(static_cast<int>(figure(*game)));
    return *values.percentile(50);
}

/// What the deciding moves of most of the games have in common; empty for nothing.
std::string whatDecides(const SomeLosses& games, int spares, Skin skin) {
    constexpr std::array kOne{"tube", "branch", "bottle", "bolt"};
    constexpr std::array kMany{"tubes", "branches", "bottles", "bolts"};
    const char* one = kOne.at(static_cast<std::size_t>(skin));
    using enum LostGame::Spares;
    const std::array<std::pair<bool (*)(const LostGame*), std::string>, 3> causes{{
        {[](const LostGame* game) { return game->ruling.isByTheLimit; },
         "too few moves are left for any win"},
        {[](const LostGame* game) { return game->spares == LastFilled; },
         spares == 2 ? fmt::format("both empty {} are filled", kMany.at(static_cast<std::size_t>(skin)))
                     : fmt::format("the {} empty {} is filled", spares == 1 ? "only" : "last", one)},
        {[](const LostGame* game) { return game->spares != Untouched; },
         fmt::format("the wrong color goes into an empty {}", one)},
    }};
    for (const auto& [holds, cause] : causes) {
        const auto percent = 100 * std::ranges::count_if(games, holds) / std::ssize(games);
        if (percent >= kMostPercent)
            return (percent >= kNearlyAllPercent ? ", when " : ", mostly when ") + cause;
    }
    return {};
}

std::string sentenceOnDecided(SomeLosses decided, const LostGames& lost, Skin skin) {
    const auto moveOf = [](const LostGame* game) { return *game->ruling.decidedAt; };
    std::ranges::sort(decided, {}, moveOf);
    const std::size_t most = (kMostPercent * lost.games.size() + 99) / 100;
    const int by = moveOf(decided[std::min(most, decided.size()) - 1]);
    std::erase_if(decided, [&](const LostGame* game) { return moveOf(game) > by; });
    return fmt::format("{} are decided by {}{}.", subjectFor(decided.size(), lost.games.size()),
                       by == 1 ? "the first move" : fmt::format("move {}", by),
                       whatDecides(decided, lost.sparesAtStart, skin));
}

std::string sentenceOnEnding(const SomeLosses& games, const LostGames& lost, const std::string& where) {
    const std::string subject = subjectFor(games.size(), lost.games.size());
    const int move = medianOf(games, [](const LostGame& game) { return game.run.moves.size(); });
    const int progress = medianOf(games, [](const LostGame& game) { return game.run.progress; });
    const bool hasWinLeft =
        std::ranges::all_of(games, [](const LostGame* game) { return game->ruling.hasWinLeft == true; });
    using enum LostGame::Ending;
    switch (games.front()->ending) {
        case FullBoard:
            return fmt::format("{} come when the board fills, around move {}{}.", subject, move, where);
        case NoStacks:
            return fmt::format("{} come when the stacks run out, about {}% of the way.", subject, progress);
        case OutOfMoves:
            return fmt::format("{} come when the moves run out, about {}% of the way.", subject, progress);
        case OutOfTime:
            return fmt::format("{} come when time runs out, about {}% of the way.", subject, progress);
        case Exploded: return fmt::format("{} come when a bomb goes off, around move {}.", subject, move);
        case NoMove: return fmt::format("{} come when no move is left, around move {}.", subject, move);
        case GaveUp: break;
    }
    return fmt::format("{} come when players give up, around move {}{}.", subject, move,
                       hasWinLeft ? ", with a win still there" : "");
}

}  // namespace

std::string whyLost(const Level& level, const ModelRuns& runs, const LostGames& lost, Skin skin) {
    constexpr std::size_t kFewest = LostGames::kFewestToExplain;
    if (runs.losses.empty()) return fmt::format("None of the {} games was lost.", runs.runs());
    if (runs.losses.size() < kFewest)
        return fmt::format("Only {} of the {} games {} lost, too few to say why.", runs.losses.size(),
                           runs.runs(), runs.losses.size() == 1 ? "was" : "were");
    if (lost.games.size() < kFewest) return {};

    const bool isKnown = lost.decidedAt().total() > 0;
    SomeLosses decided;
    std::map<LostGame::Ending, SomeLosses> others;
    for (const LostGame& game : lost.games) {
        // A bomb says more than the move after which it could not be reached.
        const bool isDecided = isKnown && game.ruling.decidedAt && game.ending != LostGame::Ending::Exploded;
        (isDecided ? decided : others[game.ending]).push_back(&game);
    }
    const auto usual =
        std::ranges::max_element(others, {}, [](const auto& kind) { return kind.second.size(); });
    if (usual == others.end() || decided.size() >= usual->second.size())
        return sentenceOnDecided(decided, lost, skin);
    return sentenceOnEnding(
        usual->second, lost,
        std::visit([&](const auto& kind) { return whereItClogs(kind, runs.total()); }, level));
}

}  // namespace sw
