#include "games/sort/search/bots.h"

#include <algorithm>

#include <queue>

#include "games/sort/rules/hints.h"

namespace sw::sort {
namespace {

class RandomBot : public Bot {
public:
    std::optional<Move> choose(const Board& board, Random& random) override {
        board.listMoves(moves_);
        return random.pick(moves_);
    }

private:
    std::vector<Move> moves_;
};

/// A bot that knows when it has seen a board before.
class RememberingBot : public Bot {
public:
    void restart() override { seen_.clear(); }

protected:
    SeenBoards& seen() { return seen_; }

private:
    SeenBoards seen_;
};

/// The classic hint depends on the order of the containers, so only the very same board is a repeat.
class HintBot : public Bot {
public:
    void restart() override { boards_.clear(); }

    std::optional<Move> choose(const Board& board, Random& /*random*/) override {
        if (std::ranges::count(boards_, board.piles()) > 0) return std::nullopt;
        boards_.push_back(board.piles());
        return classicHint(board);
    }

private:
    std::vector<std::vector<Pile>> boards_;
};

class GuidedBot : public RememberingBot {
public:
    std::optional<Move> choose(const Board& board, Random& /*random*/) override {
        seen().add(board);
        return guidedHint(board, seen());
    }
};

/// Takes a move that looks good, judging roughly, and now and then any move at all. When every move
/// leads back to a board that it has seen, it fiddles for a while before it gives up.
class CasualBot : public RememberingBot {
public:
    std::optional<Move> choose(const Board& board, Random& random) override {
        repeats_ = seen().add(board) ? 0 : repeats_ + 1;
        board.listMoves(moves_);
        const bool isCareless = random.below(100) < kCarelessPercent;
        std::optional<std::pair<int, Move>> best;
        Board after = board;
        for (const Move move : moves_) {
            after = board;
            after.play(move);
            if (seen().contains(after)) continue;
            const int looks =
                (isCareless ? 0 : disorderOf(after) * kPrecision) + random.below(kBlur * kPrecision);
            if (!best || looks < best->first) best = {looks, move};
        }
        if (best) return best->second;
        return repeats_ < kPatience ? std::optional(random.pick(moves_)) : std::nullopt;
    }

private:
    static constexpr int kCarelessPercent = 8;
    static constexpr int kBlur = 3;
    static constexpr int kPrecision = 16;
    static constexpr int kPatience = 10;

    std::vector<Move> moves_;
    int repeats_ = 0;
};

/// Thinks through some promising lines, and follows the best until it ends or an item turns up.
class SkilledBot : public RememberingBot {
public:
    void restart() override {
        RememberingBot::restart();
        plan_.clear();
    }

    std::optional<Move> choose(const Board& board, Random& random) override {
        seen().add(board);
        if (plan_.empty() || board.piles() != expected_) think(board, random);
        if (plan_.empty()) return std::nullopt;
        const Move move = plan_.back();
        plan_.pop_back();
        Board after = board;
        after.play(move);
        expected_ = after.piles();
        return move;
    }

private:
    static constexpr int kBoardsConsidered = 60;
    /// It plays only the start of a long line, so that it keeps looking ahead of where it stands.
    static constexpr std::size_t kMovesFollowed = 5;
    static constexpr int kPerMove = 2;

    struct Thought {
        Board board;
        std::size_t parent = 0;
        Move move;
    };

    /// Keeps the last plan's boards as storage.
    void note(Move move, std::size_t parent, const Board& board, std::size_t& count) {
        if (count == thoughts_.size()) thoughts_.push_back({board});
        Thought& thought = thoughts_[count++];
        thought.board = board;
        thought.parent = parent;
        thought.move = move;
    }

    void think(const Board& start, Random& random) {
        std::size_t count = 0;
        note({}, 0, start, count);
        using Ranked = std::tuple<int, std::uint64_t, std::size_t>;
        std::priority_queue<Ranked, std::vector<Ranked>, std::greater<>> open;
        open.emplace(0, 0, 0);
        imagined_.clear();
        Board after = start;
        std::size_t best = 0;
        for (int considered = 0; considered < kBoardsConsidered && !open.empty(); ++considered) {
            const std::size_t parent = std::get<2>(open.top());
            if (thoughts_[parent].board.status() == Status::Won) break;
            open.pop();
            if (best == 0) best = parent;
            thoughts_[parent].board.listMoves(moves_);
            for (const Move move : moves_) {
                after = thoughts_[parent].board;
                after.play(move);
                if (!imagined_.add(after) || seen().contains(after)) continue;
                open.emplace(disorderOf(after) + kPerMove * after.movesMade(), random.next(), count);
                note(move, parent, after, count);
            }
        }
        // Lines that ran out are known to fail, so the best one that is still open is the plan.
        if (!open.empty()) best = std::get<2>(open.top());
        plan_.clear();
        for (std::size_t at = best; at != 0; at = thoughts_[at].parent) plan_.push_back(thoughts_[at].move);
        if (thoughts_[best].board.status() != Status::Won && plan_.size() > kMovesFollowed) {
            plan_.erase(plan_.begin(), plan_.end() - kMovesFollowed);
        }
    }

    std::vector<Thought> thoughts_;
    SeenBoards imagined_;
    std::vector<Move> moves_;
    /// The next move comes last.
    std::vector<Move> plan_;
    std::vector<Pile> expected_;
};

}  // namespace

std::unique_ptr<Bot> makeBot(BotKind kind, const Board& /*start*/) {
    switch (kind) {
        case BotKind::Hint: return std::make_unique<HintBot>();
        case BotKind::Guided: return std::make_unique<GuidedBot>();
        case BotKind::Casual: return std::make_unique<CasualBot>();
        case BotKind::Skilled: return std::make_unique<SkilledBot>();
        case BotKind::Player: return newPlayerModel();
        case BotKind::Random: break;
    }
    return std::make_unique<RandomBot>();
}

}  // namespace sw::sort
