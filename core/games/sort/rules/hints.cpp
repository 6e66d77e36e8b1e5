#include "games/sort/rules/hints.h"

#include <algorithm>
#include <bit>
#include <cstring>
#include <limits>
#include <utility>

#include "base/random.h"

namespace sw::sort {
namespace {

constexpr int kPerRun = 8;
constexpr int kPerMisplacedItem = 2;
constexpr int kPerMixedContainer = 6;
constexpr int kDeadEnd = 1'000'000;

}  // namespace

std::optional<Move> classicHint(const Board& board) {
    std::optional<Move> firstLegal;
    for (int from = 0; from < board.size(); ++from) {
        for (int to = 0; to < board.size(); ++to) {
            const Move move{from, to};
            if (board.check(move)) continue;
            if (board.piles()[to].height > 0) return move;
            if (!firstLegal) firstLegal = move;
        }
    }
    return firstLegal;
}

int disorderOf(const Board& board) {
    if (board.status() != Status::Playing) return board.status() == Status::Won ? -kDeadEnd : kDeadEnd;
    int disorder = board.disorder();
    for (const Pile& pile : board.piles()) {
        int runs = 0;
        for (int place = 0; place < pile.height; ++place) {
            runs += place == 0 || pile.places[place] != pile.places[place - 1];
            disorder += kPerMisplacedItem * (runs > 1);
        }
        // Squared, so that of two single-color piles the smaller joins the larger.
        disorder +=
            kPerRun * runs + (runs > 1 ? kPerMixedContainer : -pile.height * pile.height / pile.capacity);
    }
    return disorder;
}

std::uint64_t SeenBoards::hashOf(const Board& board) {
    constexpr std::uint64_t kOdd = 0x9E3779B97F4A7C15;
    std::uint64_t sum = 0;
    const std::span<const int> values = board.values();
    const std::size_t count = board.piles().size();
    for (std::size_t index = 0; const Pile& pile : board.piles()) {
        std::uint64_t hash = (static_cast<std::uint64_t>(pile.lock) << 32) + (pile.height << 24) +
                             (pile.capacity << 16) + (pile.only << 8) + pile.gone;
        // The places above the top hold 0.
        for (int place = 0; place < pile.capacity; place += sizeof hash) {
            std::uint64_t items = 0;
            std::memcpy(&items, &pile.places[place], sizeof items);
            hash = std::rotl(hash * kOdd, 31) + items;
        }
        for (std::size_t at = index++; at < values.size(); at += count) hash = hash * kOdd + values[at];
        hash = (hash ^ (hash >> 29)) * kOdd;
        sum += (hash ^ (hash >> 32)) * (hash | 1);
    }
    return sum | 1;
}

std::size_t SeenBoards::slotFor(std::uint64_t hash) const {
    const std::size_t mask = slots_.size() - 1;
    auto slot = static_cast<std::size_t>(hash >> 32) & mask;
    while (slots_[slot] != 0 && slots_[slot] != hash) slot = (slot + 1) & mask;
    return slot;
}

bool SeenBoards::add(const Board& board) {
    const std::uint64_t hash = hashOf(board);
    if (std::exchange(slots_[slotFor(hash)], hash) != 0) return false;
    if (2 * ++count_ < slots_.size()) return true;
    for (const std::uint64_t known : std::exchange(slots_, std::vector<std::uint64_t>(4 * slots_.size()))) {
        if (known != 0) slots_[slotFor(known)] = known;
    }
    return true;
}

void SeenBoards::clear() {
    std::ranges::fill(slots_, 0);
    count_ = 0;
}

std::optional<Move> guidedHint(const Board& board, const SeenBoards& seen) {
    std::vector<Move> moves;
    board.listMoves(moves);
    std::optional<Move> best;
    int least = std::numeric_limits<int>::max();
    Board after = board;
    for (const Move move : moves) {
        after = board;
        after.play(move);
        const int disorder = disorderOf(after);
        if (disorder >= least || seen.contains(after)) continue;
        least = disorder;
        best = move;
    }
    return best;
}

std::optional<Move> hintAfter(Board board, const Line& made, HintKind kind) {
    SeenBoards seen;
    seen.add(board.asSeen());
    for (const sw::Move& move : made) {
        board.play(std::get<Move>(move));
        seen.add(board.asSeen());
    }
    return kind == HintKind::Classic ? classicHint(board) : guidedHint(board.asSeen(), seen);
}

}  // namespace sw::sort
