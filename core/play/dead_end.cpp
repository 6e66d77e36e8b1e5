#include "play/dead_end.h"

#include <algorithm>
#include <map>

namespace sw {

DeadEnd deadEndAt(const Board& board) {
    if (board.status() != Status::Playing)
        return board.status() == Status::Won ? DeadEnd::Unproven : DeadEnd::NoWin;
    constexpr std::size_t kMostBytes = std::size_t{16} << 20;
    const std::size_t most =
        std::min<std::size_t>(3000, kMostBytes / board.visit([](const auto& game) { return game.bytes(); }));

    // Breadth first, so that each position is met with the most moves left.
    std::map<std::string, std::size_t> ids{{board.key(), 0}};
    std::vector<Board> boards{board};
    std::vector<std::vector<std::size_t>> predecessors(1);
    Line moves;
    for (std::size_t id = 0; id < boards.size(); ++id) {
        if (boards[id].status() != Status::Playing) continue;
        boards[id].listMoves(moves);
        for (const Move& move : moves) {
            Board next = boards[id];
            next.play(move);
            if (next.status() == Status::Won || boards.size() > most) return DeadEnd::Unproven;
            const auto [entry, isNew] = ids.try_emplace(next.key(), boards.size());
            if (isNew) boards.push_back(std::move(next));
            predecessors.resize(boards.size());
            predecessors[entry->second].push_back(id);
        }
    }
    std::vector<std::size_t> leadingBack{0};
    for (std::size_t found = 0; found < leadingBack.size(); ++found) {
        for (const std::size_t id : predecessors[leadingBack[found]]) {
            if (std::ranges::count(leadingBack, id) == 0) leadingBack.push_back(id);
        }
    }
    return leadingBack.size() == boards.size() ? DeadEnd::OnlyLoops : DeadEnd::NoWin;
}

}  // namespace sw
