#include "support/notation.h"

#include <algorithm>
#include <array>
#include <ranges>

namespace sw::test {
namespace {

std::vector<Stack> stacksOf(std::string_view text) {
    std::vector<Stack> stacks;
    for (const auto part : std::views::split(text, '/'))
        stacks.push_back(stackOf({part.begin(), part.end()}));
    return stacks;
}

int colorsIn(std::string_view letters) {
    return letters.empty() ? 0 : std::max(0, std::ranges::max(letters) - 'A' + 1);
}

}  // namespace

Palette paletteOf(int colors) {
    constexpr std::array kNames{"blue", "red", "green", "amber", "violet", "orange", "pink", "cyan"};
    Palette palette;
    for (int color = 0; color < colors; ++color)
        palette.intern(color < std::ssize(kNames) ? kNames[color] : "color " + std::to_string(color));
    return palette;
}

Stack stackOf(std::string_view letters) {
    Stack stack;
    for (const char letter : letters) {
        if (letter != '-') stack.push_back(static_cast<ColorId>(letter - 'A'));
    }
    return stack;
}

sort::Level sortLevel(int capacity, std::string_view containers, sort::Rules rules) {
    sort::Level level{.info = {.palette = paletteOf(colorsIn(containers))}, .rules = rules};
    for (const Stack& items : stacksOf(containers)) level.containers.push_back({capacity, items});
    return level;
}

std::string lettersOf(const sort::Board& board) {
    std::string text;
    for (const sort::Pile& pile : board.piles()) {
        if (!text.empty()) text += '/';
        if (pile.height == 0) text += pile.gone ? 'x' : '-';
        for (const ColorId color : pile.items()) text += static_cast<char>('A' + color);
    }
    return text;
}

hex::Level hexRow(std::string_view cells, std::string_view queue, int goalTiles, hex::Rules rules) {
    hex::Level level{.info = {.palette = paletteOf(std::max(colorsIn(cells), colorsIn(queue)))},
                     .rules = rules,
                     .goal = {.tiles = goalTiles},
                     .queue = stacksOf(queue)};
    for (const Stack& stack : stacksOf(cells))
        level.cells.push_back({{static_cast<int>(level.cells.size()), 0}, stack});
    return level;
}

hex::Level crowdedLevel() {
    hex::Level level{
        .info = {.palette = paletteOf(7)}, .rules = {.clearAt = 42, .traySize = 1}, .goal = {.tiles = 1000}};
    level.queue = {stackOf("DCCBB" + std::string(40, 'A')), stackOf("D")};
    const std::map<hex::Coord, Stack> matching{
        {{1, 0}, stackOf("AA")}, {{-1, 0}, stackOf("BB")}, {{0, 1}, stackOf("CC")}, {{-1, 1}, stackOf("D")}};

    int tiles = 256 - 45 - 7;
    int cells = 56;
    for (const hex::Coord at : hex::hexagon(4)) {
        hex::Cell& cell = level.cells.emplace_back(hex::Cell{at});
        if (matching.contains(at)) {
            cell.stack = matching.at(at);
        } else if (at != hex::Coord{}) {
            // Three colors, of which no neighbors share one.
            cell.stack = Stack(tiles / cells--, static_cast<ColorId>(4 + (at.q - at.r + 9) % 3));
            tiles -= static_cast<int>(cell.stack.size());
        }
    }
    return level;
}

}  // namespace sw::test
