// The page's side of this JSON is `Status` and `Lesson` in core/web/page/game.ts.
#include <algorithm>

#include "json/writer.h"
#include "level/tester_keys.h"
#include "play/replay.h"
#include "web/playable.h"

namespace sw::web {
namespace {

std::string writePoint(motion::Vec2 point) {
    return json::ObjectWriter()
        .number("x", std::lround(point.x))
        .number("y", std::lround(point.y))
        .onOneLine();
}

std::optional<int> stacksLeft(const Board& board) {
    return board.visit([](const auto& game) { return stacksLeftOn(game); });
}

std::string_view whyLost(const PlaySession& play) {
    const Board& board = play.board();
    if (board.status() != Status::Lost) return "";
    if (play.isOutOfTime()) return "Time is up";
    if (hasExploded(board.marks())) return "A bomb went off";
    if (play.movesLeft() <= 0) return "Out of moves";
    if (stacksLeft(board) == 0) return "Out of stacks";
    return board.facts().hasTray ? "The board is full" : "No move is left";
}

/// The rule that lost the game, where the title does not say it all.
std::string_view lessonOfLoss(const Board& board) {
    if (board.status() != Status::Lost) return "";
    for (const Mark& mark : board.marks()) {
        if (hasExploded({mark})) return mark.property->lesson;
    }
    return "";
}

}  // namespace

std::string Playable::lessons() const {
    std::vector<Briefing::Line> lines = briefing_.lines;
    for (const HelpButton& button : play_.buttons()) {
        if (const auto* booster = std::get_if<Booster>(&button.reward))
            lines.push_back({std::string(lessonOn(*booster))});
    }
    return json::inlineList(json::each(lines, [](const Briefing::Line& line) {
        return json::ObjectWriter()
            .text("text", line.text)
            .flag("isNews", line.isNews)
            .flag("hasChanged", line.hasChanged)
            .onOneLine();
    }));
}

std::string Playable::prompt() const {
    if (isOver()) return {};
    if (!play_.isAiming()) return play_.prompt();
    const Booster booster =
        std::get<Booster>(std::ranges::max(play_.buttons(), {}, &HelpButton::isAimed).reward);
    return (journal_.hasUsed(booster) ? "" : std::string(lessonOn(booster)) + " ") + play_.prompt();
}

std::string Playable::helpStatus() const {
    return json::inlineList(json::each(play_.buttons(), [this](const HelpButton& button) {
        return json::ObjectWriter()
            .text("name", nameOf(button.reward))
            .number("left", button.left)
            .flag("costsAd", button.costsAd)
            .flag("isUsable", button.isUsable && !isOver())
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
        .number("parent", parentOf(index_))
        .number("moves", game_.moves)
        .number("stacksLeft", stacksLeft(board))
        .number("moveLimit", infoOf(level_).moveLimit)
        .number("stars", starsFor(level, game_.moves + (isWon ? 0 : 1)))
        .number("threeStarMoves", level.stars ? std::optional(level.stars->three) : std::nullopt)
        .text("ending", kEndingNames.at(static_cast<std::size_t>(game_.ending)))
        .text("whyLost", whyLost(play_.session()))
        .text("lessonOfLoss", lessonOfLoss(board))
        .flag("isAtRest", screen_.time() >= screen_.clip().duration())
        .flag("drags", board.facts().hasTray)
        .text("prompt", prompt())
        .raw("goal", goalStatus())
        .raw("helps", helpStatus())
        .text("notice", std::exchange(notice_, {}))
        .number("rating", note ? note->rating : 0)
        .text("note", note ? note->text : "")
        .text("tester", journal_.tester().name)
        .flag("hasPlayed", std::ranges::any_of(journal_.tester().games, isAttempt))
        .number("revision", journal_.tester().revision);
    if (const std::optional<double> left = play_.session().secondsLeft())
        keys.number("secondsLeft", static_cast<int>(std::ceil(*left)));
    if (const std::optional<Move> hint = play_.hint(); hint && !isOver()) {
        const auto [from, to] = screen_.gestureFor(board.endsOf(*hint));
        keys.raw("hint", json::inlineList({writePoint(from), writePoint(to)}));
    }
    return keys.onOneLine();
}

}  // namespace sw::web
