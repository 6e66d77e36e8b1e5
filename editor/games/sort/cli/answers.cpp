#include "games/sort/cli/answers.h"

#include <fmt/format.h>

#include "exchange/mapping/level_changes.h"
#include "games/sort/rules/board.h"
#include "json/common_keys.h"

namespace sw::sort {

using namespace cli;

void addReplay(const Level& level, std::span<const sw::Move> moves, Answer& answer) {
    Board board(level);
    for (const sw::Move& move : moves) board.play(std::get<Move>(move));
    const Palette& palette = level.info.palette;
    std::vector<std::string> containers;
    for (const Pile& pile : board.piles()) {
        const Stack items(pile.items().begin(), pile.items().end());
        json::ObjectWriter container;
        container.raw("items", writeStack(items, palette));
        if (pile.gone) container.flag("gone", true);
        containers.push_back(container.onOneLine());
        answer.notes.push_back(
            fmt::format("{}: {}", containers.size(), pile.gone ? "gone" : wordsFor(items, palette)));
    }
    answer.json.raw("containers", json::inlineList(containers));
}

}  // namespace sw::sort
