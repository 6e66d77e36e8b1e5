// The page's side of this JSON is `Status` in core/web/page/game.ts.
#include <algorithm>

#include "json/writer.h"
#include "level/tester_keys.h"
#include "web/playable.h"

namespace sw::web {
namespace {

std::string writePoint(motion::Vec2 point) {
    return json::ObjectWriter()
        .number("x", std::lround(point.x))
        .number("y", std::lround(point.y))
        .onOneLine();
}

std::string_view whyLost(const PlaySession& play) {
    if (play.board().status() != Status::Lost) return "";
    if (hasExploded(play.board().marks())) return "A bomb went off";
    return play.movesLeft() > 0 ? "No move is left" : "Out of moves";
}

}  // namespace

std::string Playable::helpStatus() const {
    return json::inlineList(json::each(play_.buttons(), [this](const HelpButton& button) {
        return json::ObjectWriter()
            .text("name", nameOf(button.reward))
            .number("left", button.left)
            .flag("costsAd", button.costsAd)
            .flag("isUsable", button.isUsable && game_.ending != TesterGame::Ending::Won)
            .flag("isAimed", button.isAimed)
            .flag("isSuggested", button.isSuggested)
            .onOneLine();
    }));
}

std::string Playable::goalStatus() const {
    motion::GoalParts parts;
    screen_.clip().countGoal(screen_.time(), parts);
    if (const Progress progress = screen_.progress(); progress.needed > 0)
        parts.push_back({"tiles", kNoColor, std::min(progress.done, progress.needed), progress.needed});
    return json::inlineList(json::each(parts, [](const motion::GoalPart& part) {
        return json::ObjectWriter()
            .text("label", part.label)
            .number("color", part.color == kNoColor ? std::nullopt : std::optional<int>(part.color))
            .number("done", part.done)
            .number("needed", part.needed)
            .onOneLine();
    }));
}

std::string Playable::takeStatus() {
    const SharedLevel& level = pack_.levels[index_];
    const Board& board = play_.session().board();
    const bool isWon = game_.ending == TesterGame::Ending::Won;
    const TesterNote* note = journal_.noteOn(index_);
    json::ObjectWriter keys;
    keys.number("level", index_)
        .number("moves", game_.moves)
        .number("moveLimit", infoOf(level_).moveLimit)
        .number("stars", starsFor(level, game_.moves + (isWon ? 0 : 1)))
        .number("threeStarMoves", level.stars ? std::optional(level.stars->three) : std::nullopt)
        .text("ending", kEndingNames.at(static_cast<std::size_t>(game_.ending)))
        .text("whyLost", whyLost(play_.session()))
        .flag("isAtRest", screen_.time() >= screen_.clip().duration())
        .flag("drags", board.facts().hasTray)
        .text("prompt", play_.prompt())
        .raw("goal", goalStatus())
        .raw("helps", helpStatus())
        .raw("lessons", json::inlineList(json::each(lessons_, json::quote)))
        .text("notice", std::exchange(notice_, {}))
        .number("rating", note ? note->rating : 0)
        .text("note", note ? note->text : "")
        .text("tester", journal_.tester().name)
        .number("games", journal_.tester().games.size())
        .number("revision", journal_.tester().revision);
    if (const std::optional<Move> hint = play_.hint()) {
        const auto [from, to] = screen_.gestureFor(board.endsOf(*hint));
        keys.raw("hint", json::inlineList({writePoint(from), writePoint(to)}));
    }
    return keys.onOneLine();
}

}  // namespace sw::web
