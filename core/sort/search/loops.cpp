#include "sort/search/loops.h"

#include <algorithm>
#include <map>

#include "sort/search/catalog.h"

namespace sw::sort {

bool hasOnlyLoopsLeft(const Board& board) {
    constexpr std::size_t kMostPositions = 1000;
    const Catalog catalog(board);
    std::map<std::vector<ContentId>, std::size_t> ids;
    std::vector<Board> boards;
    std::vector<std::vector<std::size_t>> predecessors;
    const auto idOf = [&](const Board& met) {
        std::vector<ContentId> key = catalog.encode(met);
        std::ranges::sort(key);
        const auto [entry, isNew] = ids.try_emplace(std::move(key), boards.size());
        if (isNew) {
            boards.push_back(met);
            predecessors.emplace_back();
        }
        return entry->second;
    };
    std::vector<Move> moves;
    for (std::size_t id = idOf(board); id < boards.size(); ++id) {
        if (boards[id].status() != Status::Playing || boards.size() > kMostPositions) return false;
        boards[id].listMoves(moves);
        for (const Move move : moves) {
            Board next = boards[id];
            next.play(move);
            const std::size_t nextId = idOf(next);
            predecessors[nextId].push_back(id);
        }
    }
    std::vector<std::size_t> leadingBack{0};
    for (std::size_t found = 0; found < leadingBack.size(); ++found) {
        for (const std::size_t id : predecessors[leadingBack[found]]) {
            if (std::ranges::count(leadingBack, id) == 0) leadingBack.push_back(id);
        }
    }
    return leadingBack.size() == boards.size();
}

}  // namespace sw::sort
