#include "games/sort/author/arrange.h"

#include <numeric>

#include "games/sort/author/container_edits.h"
#include "games/sort/rules/board.h"
#include "review/brief.h"

namespace sw::sort {
namespace {

/// On a phone.
constexpr int kWidestRow = 6;

std::vector<std::vector<int>> rowShapesFor(int containers) {
    std::vector<std::vector<int>> shapes;
    if (containers <= 4) shapes.push_back({containers});
    for (int top = 2; top <= kWidestRow; ++top) {
        const int bottom = containers - top;
        if (bottom >= 2 && bottom <= kWidestRow && std::abs(top - bottom) <= 2)
            shapes.push_back({top, bottom});
        for (int middle = 2; middle <= kWidestRow; ++middle) {
            const int last = bottom - middle;
            // A barrel, a waist, or even steps.
            const bool isRegular = last == top ? std::abs(middle - top) <= 2
                                               : last - middle == middle - top && std::abs(middle - top) == 1;
            if (last >= 2 && last <= kWidestRow && isRegular) shapes.push_back({top, middle, last});
        }
    }
    if (shapes.empty()) shapes.push_back(evenRows(containers, (containers + kWidestRow - 1) / kWidestRow));
    return shapes;
}

/// The lowest gets the emptiest container. Both run from -1 to 1, and y downward.
constexpr std::array<double (*)(double x, double y), 9> kSeatRanks{
    [](double x, double y) { return std::abs(x) - 3 * y; },            // bottom, in the middle
    [](double x, double y) { return 3 * y - std::abs(x); },            // top corners
    [](double x, double y) { return std::abs(x) + std::abs(y); },      // center
    [](double x, double y) { return -std::abs(x) - 3 * y; },           // bottom corners
    [](double x, double y) { return std::abs(x) + 3 * y; },            // top, in the middle
    [](double x, double y) { return -std::abs(x + y); },               // opposite corners
    [](double x, double y) { return -x - 3 * y; },                     // last
    [](double x, double y) { return 3 * std::abs(y) - std::abs(x); },  // sides
    [](double x, double y) { return -std::abs(x - y); },               // the other two corners
};
static_assert(kSeatRanks.size() % Brief::kStyleStride == 0);

}  // namespace

void arrange(Level& level, int style, Random& random) {
    const std::vector<int> rows = random.pick(rowShapesFor(static_cast<int>(level.containers.size())));
    const auto spread = [](int index, int count) { return count > 1 ? 2.0 * index / (count - 1) - 1 : 0; };
    std::vector<double> ranks;
    for (int row = 0; row < std::ssize(rows); ++row) {
        for (int column = 0; column < rows[row]; ++column)
            ranks.push_back(kSeatRanks.at(style % kSeatRanks.size())(
                spread(column, rows[row]), spread(row, static_cast<int>(rows.size()))));
    }
    std::vector<int> seats(ranks.size());
    std::iota(seats.begin(), seats.end(), 0);
    std::ranges::stable_sort(seats, {}, [&](int seat) { return std::lround(1000 * ranks[seat]); });
    std::vector<Container> waiting = level.containers;
    std::ranges::stable_sort(
        waiting, {}, [](const Container& each) { return std::pair(each.items.size(), -each.capacity); });
    for (int turn = 0; const int seat : seats) level.containers[seat] = waiting[turn++];
    layOut(level, rows);
}

}  // namespace sw::sort
