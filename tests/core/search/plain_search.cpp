#include "plain_search.h"

#include <algorithm>
#include <map>
#include <string>

#include "games/sort/rules/mechanic.h"

namespace sw::test {
namespace {

std::string keyOf(const sort::Board& board) {
    std::vector<std::string> piles;
    bool isAnyShut = false;
    bool hasABomb = false;
    const Marks marks = marksOn(board);
    for (int index = 0; index < board.size(); ++index) {
        const sort::Pile& pile = board.piles()[index];
        if (pile.gone) continue;
        piles.push_back({static_cast<char>(pile.capacity), static_cast<char>(pile.only),
                         static_cast<char>(pile.lock), static_cast<char>(pile.height)});
        piles.back().append(pile.items().begin(), pile.items().end());
        for (const Mark& mark : marks) {
            const std::string_view key = mark.property->key;
            if (key == "lockBy" && mark.value == index && !piles.back().ends_with('#'))
                piles.back().append({static_cast<char>(index), '#'});
        }
        for (const Mark& mark : marks) {
            if (mark.place != index || mark.property->key == "hidden") continue;
            piles.back()
                .append(mark.property->key)
                .append(mark.name)
                .append({static_cast<char>(mark.value), static_cast<char>(mark.item)});
            hasABomb |= mark.property->key == "bombs";
        }
        piles.back() += '|';
        isAnyShut |= pile.lock > 0;
    }
    std::ranges::sort(piles);
    std::string key{static_cast<char>(isAnyShut ? board.cleared() : 0),
                    static_cast<char>(hasABomb ? board.movesMade() : 0)};
    for (const std::string& pile : piles) key += pile;
    return key;
}

}  // namespace

PlainAnalysis analyzePlainly(const sort::Level& level) {
    PlainAnalysis analysis{{sort::Board(level, MoveLimit::Ignore)}};
    std::map<std::string, int> ids{{keyOf(analysis.boards[0]), 0}};
    std::vector<sort::Move> moves;
    for (std::size_t id = 0; id < analysis.boards.size(); ++id) {
        analysis.distances.push_back(analysis.boards[id].status() == Status::Won ? std::optional(0)
                                                                                 : std::nullopt);
        analysis.successors.emplace_back();
        analysis.boards[id].listMoves(moves);
        for (const sort::Move move : moves) {
            sort::Board next = analysis.boards[id];
            next.play(move);
            const auto [entry, isNew] = ids.try_emplace(keyOf(next), static_cast<int>(ids.size()));
            if (isNew) analysis.boards.push_back(std::move(next));
            analysis.successors[id].push_back(entry->second);
        }
    }
    for (int distance = 0; std::ranges::count(analysis.distances, std::optional(distance)) > 0; ++distance) {
        for (std::size_t id = 0; id < analysis.boards.size(); ++id) {
            const auto isThatNear = [&](int next) { return analysis.distances[next] == distance; };
            if (!analysis.distances[id] && std::ranges::any_of(analysis.successors[id], isThatNear))
                analysis.distances[id] = distance + 1;
        }
    }
    return analysis;
}

double plainRandomWinRate(const PlainAnalysis& analysis) {
    const std::size_t size = analysis.boards.size();
    std::vector rows(size, std::vector<double>(size + 1));
    for (std::size_t id = 0; id < size; ++id) {
        rows[id][id] = 1;
        rows[id][size] = analysis.distances[id] == 0;
        if (!analysis.distances[id]) continue;
        for (const int next : analysis.successors[id])
            rows[id][next] -= 1.0 / static_cast<double>(analysis.successors[id].size());
    }
    for (std::size_t pivot = size - 1; pivot > 0; --pivot) {
        for (std::size_t row = 0; row < pivot; ++row) {
            const double factor = rows[row][pivot] / rows[pivot][pivot];
            for (std::size_t column = 0; factor != 0 && column <= size; ++column)
                rows[row][column] -= factor * rows[pivot][column];
        }
    }
    return rows[0][size] / rows[0][0];
}

std::optional<int> shortestWinWithin(const hex::Board& board, int moves) {
    if (board.status() == Status::Won) return 0;
    std::vector<hex::Move> legal;
    board.listMoves(legal);
    std::optional<int> shortest;
    for (const hex::Move move : legal) {
        if (moves == 0) break;
        hex::Board next = board;
        next.play(move);
        const std::optional<int> rest = shortestWinWithin(next, moves - 1);
        if (!rest) continue;
        shortest = *rest + 1;
        moves = *rest;
    }
    return shortest;
}

}  // namespace sw::test
