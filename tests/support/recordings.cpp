#include "support/recordings.h"

#include <fmt/format.h>

#include "json/common_keys.h"
#include "level/board.h"
#include "level/level_format.h"
#include "support/notation.h"

namespace sw::test {

namespace {

std::string recordedBoard(const Board& board, const Palette& palette) {
    std::vector<std::string> stacks;
    stacks.reserve(board.places());
    for (int place = 0; place < board.places(); ++place)
        stacks.push_back(writeStack(board.place(place).pieces, palette));
    return json::inlineList(stacks);
}

std::string recordedStart(const Level& level, std::optional<int> pose) {
    std::string text = writeLevel(level);
    std::erase(text, '\n');
    if (!pose) return text;
    const auto positionOf = [&](const hex::Cell& cell) {
        hex::Coord at = *pose % 2 == 1 ? mirrored(cell.at) : cell.at;
        for (int turn = 0; turn < *pose / 2; ++turn) at = turned(at);
        return fmt::format(R"({{"x": {:.3f}, "z": {:.3f}, "stack": {}}})", centerOf(at).x, centerOf(at).y,
                           writeStack(cell.stack, infoOf(level).palette));
    };
    return R"({"cells": )" + json::inlineList(json::each(std::get<hex::Level>(level).cells, positionOf)) +
           "}";
}

}  // namespace

std::string recordingOf(const Level& level, Random& random, int moves, std::optional<int> pose) {
    constexpr int kLongestGame = 40;
    const Palette& palette = infoOf(level).palette;
    std::string text;
    while (moves > 0) {
        text += fmt::format("{{\"start\": {}, \"level\": \"Level 1\"}}\n", recordedStart(level, pose));
        Board board(level, MoveLimit::Ignore, random.next());
        if (board.status() != Status::Playing) break;
        for (Line legal; moves > 0 && board.movesMade() < kLongestGame && board.status() == Status::Playing;
             --moves) {
            const int from = random.below(board.places());
            if (const sort::Move tried{from, random.below(board.places())};
                !board.facts().hasTray && board.check(tried)) {
                text += fmt::format("{{\"refused\": {}}}\n", writeMove(Move(tried)));
                continue;
            }
            board.listMoves(legal);
            const Move move = random.pick(legal);
            const MoveEnds ends = board.endsOf(move);
            text += board.facts().hasTray
                        ? fmt::format(R"({{"place": {}, "on": {})",
                                      writeStack(board.place(board.places() + ends.from).pieces, palette),
                                      ends.to)
                        : "{\"move\": " + writeMove(move);
            board.play(move);
            text += ", \"board\": " + recordedBoard(board, palette) + "}\n";
        }
        text += board.status() == Status::Won ? "{\"end\": \"won\"}\n" : "{\"end\": \"left\"}\n";
    }
    return text;
}

hex::Level openHexLevel(const hex::Rules& rules) {
    hex::Level level{.info = {.palette = paletteOf(3)}, .rules = rules, .goal = {.tiles = 100'000}};
    for (const hex::Coord at : hex::hexagon(2)) level.cells.push_back({at});
    level.spawn.emplace().tiers = {{.colors = {0, 1, 2}, .minHeight = 2, .maxHeight = 8, .maxColors = 3}};
    return level;
}

}  // namespace sw::test
