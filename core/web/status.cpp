// The page's side of this JSON is `Status` in web/game.ts.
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
    const std::optional<Allowance>& allowance = play_->allowance();
    std::vector<std::string> helps;
    const auto add = [&](std::string_view name, Reward reward, std::optional<int> left) {
        helps.push_back(
            json::ObjectWriter()
                .text("name", name)
                .number("left", left)
                .flag("costsAd", left == 0 && allowance->canBuy(reward))
                .flag("isUsable", game_.ending != TesterGame::Ending::Won && play_->canUse(reward))
                .flag("isAimed", aim_ && Reward(*aim_) == reward)
                .onOneLine());
    };
    for (const auto& [name, aid] : {std::pair("undo", Aid::Undo), {"hint", Aid::Hint}})
        add(name, aid, allowance ? std::optional(allowance->left(aid)) : std::nullopt);
    for (int number = 0; const std::string_view name : kBoosterNames) {
        if (const Booster booster{number++}; play_->offers(booster)) add(name, booster, 0);
    }
    return json::inlineList(helps);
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
    const bool isWon = game_.ending == TesterGame::Ending::Won;
    const TesterNote* note = journal_.noteOn(index_);
    json::ObjectWriter keys;
    keys.number("level", index_)
        .number("moves", game_.moves)
        .number("moveLimit", infoOf(level_).moveLimit)
        .number("stars", starsFor(level, game_.moves + (isWon ? 0 : 1)))
        .number("threeStarMoves", level.stars ? std::optional(level.stars->three) : std::nullopt)
        .text("ending", kEndingNames.at(static_cast<std::size_t>(game_.ending)))
        .text("whyLost", whyLost(*play_))
        .flag("isAtRest", screen_.time() >= screen_.clip().duration())
        .flag("drags", play_->board().traySize() > 0)
        .flag("awaitsSecondPlace", aim_ && aimedAt_)
        .raw("goal", goalStatus())
        .raw("helps", helpStatus())
        .raw("lessons", json::inlineList(json::each(lessons_, json::quote)))
        .text("notice", std::exchange(notice_, {}))
        .number("rating", note ? note->rating : 0)
        .text("note", note ? note->text : "")
        .text("tester", journal_.tester().name)
        .number("games", journal_.tester().games.size())
        .number("revision", journal_.tester().revision);
    if (hint_) {
        const auto [from, to] = screen_.gestureFor(play_->board().endsOf(*hint_));
        keys.raw("hint", json::inlineList({writePoint(from), writePoint(to)}));
    }
    return keys.onOneLine();
}

}  // namespace sw::web
