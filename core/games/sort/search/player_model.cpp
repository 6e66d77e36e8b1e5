#include <algorithm>

#include "games/sort/rules/hints.h"
#include "games/sort/search/bots.h"

namespace sw::sort {
namespace {

class PlayerModel : public Bot {
public:
    void restart() override { hasBegun_ = false; }
    void setSkill(double skill) override { skill_ = skill; }

    std::optional<Move> choose(const Board& board, Random& random) override {
        if (!std::exchange(hasBegun_, true)) {
            begin(board, random);
        } else if (repeatsLeft_ > 0 && !board.check(line_[now_].move)) {
            --repeatsLeft_;
            return line_[now_].move;
        } else if (!board.repeats(line_[now_].board)) {
            thinkAnew(board, false);
        }
        if (!thinkAhead(random)) {
            if (isStuck_ || random.share() < 0.4 * (1 - skill_)) return std::nullopt;
            thinkAnew(board, true);
            if (!thinkAhead(random)) return std::nullopt;
        }
        const Step& next = line_[++now_];
        idleSteps_ = next.helps ? 0 : idleSteps_ + 1;
        isStuck_ &= !next.helps;
        repeatsLeft_ = next.times - 1;
        return idleSteps_ > kPatience ? std::nullopt : std::optional(next.move);
    }

private:
    /// Steps in a row that neither uncover nor join anything.
    static constexpr int kPatience = 20;

    struct Option {
        double appeal = 0;
        Move move;
    };

    /// A board in its line of thought, and how that came about.
    struct Step {
        Board board;
        /// Where items move one at a time, it thinks of a run's moves as one step.
        Move move;
        int times = 0;
        bool helps = false;
        /// Since the start of the line.
        int uncovered = 0;
        bool showsAnItem = false;
        bool isWeighed = false;
        /// Those that are still to be tried.
        std::vector<Option> options;
    };

    void begin(const Board& board, Random& random) {
        eye_ = random.next();
        foresight_ = 1 + static_cast<int>(6 * skill_ * skill_ * skill_ + random.share());
        idleSteps_ = 0;
        thinkAnew(board, false);
    }

    /// One who is stuck fiddles: with every move, one item at a time, until something gives.
    void thinkAnew(const Board& board, bool isStuck) {
        isStuck_ = isStuck;
        now_ = last_ = 0;
        repeatsLeft_ = 0;
        if (line_.empty()) line_.push_back({board});
        Step& start = line_.front();
        start.board = board;
        start.board.liftMoveLimit();
        start.uncovered = 0;
        start.showsAnItem = start.isWeighed = false;
        known_.clear();
        known_.add(board);
    }

    /// Lengthens the line, backing out of dead ends. False if no move leads anywhere new.
    bool thinkAhead(Random& random) {
        int effort = isStuck_ ? 2 : static_cast<int>(8 + 80 * skill_ * skill_);
        while (last_ == now_ || (effort > 0 && !isFarEnough())) {
            Step& end = line_[last_];
            if (!end.isWeighed) weigh(end, random);
            if (end.options.empty() && last_ == now_) return false;
            if (end.options.empty()) {
                --last_;
            } else {
                Option& best = *std::ranges::max_element(end.options, {}, &Option::appeal);
                const Move move = std::exchange(best, end.options.back()).move;
                end.options.pop_back();
                effort -= lengthen(move);
            }
        }
        return true;
    }

    bool isFarEnough() const {
        const Step& end = line_[last_];
        return end.board.status() == Status::Won || end.showsAnItem ||
               end.uncovered - line_[now_].uncovered >= foresight_;
    }

    bool lengthen(Move move) {
        if (last_ + 1 == line_.size()) line_.push_back({line_.back().board});
        const Step& end = line_[last_];
        Step& next = line_[last_ + 1];
        const Pile& from = end.board.piles()[move.from];
        const int run = from.topRun();
        const Pile* after = nullptr;
        next.board = end.board;
        next.times = 0;
        do {
            next.board.play(move);
            after = &next.board.piles()[move.from];
            ++next.times;
        } while (!isStuck_ && after->height > from.height - run && !next.board.check(move));
        if (!known_.add(next.board)) return false;
        const bool isWhole = after->height <= from.height - run;
        const bool uncovers = isWhole && run < from.height;
        next.move = move;
        next.helps = uncovers || (isWhole && end.board.piles()[move.to].height > 0);
        next.uncovered = end.uncovered + uncovers;
        next.showsAnItem = after->faceDown != from.faceDown;
        next.isWeighed = false;
        ++last_;
        return true;
    }

    void weigh(Step& step, Random& random) {
        const double oversight = isStuck_ ? 0 : 0.3 * (1 - skill_) * (1 - skill_);
        step.isWeighed = true;
        step.options.clear();
        step.board.listMoves(moves_);
        for (const Move move : moves_) {
            if (random.share() < oversight) continue;
            const Pile& from = step.board.piles()[move.from];
            const Pile& to = step.board.piles()[move.to];
            // The same move looks the same a turn later, or it would get a new chance at every turn.
            const double taste =
                Random(eye_ + (move.from << 24 | move.to << 16 | from.height << 8 | to.height)).share();
            step.options.push_back({(0.5 + 0.5 * skill_) * meritOf(from, to) + taste, move});
        }
    }

    double meritOf(const Pile& from, const Pile& to) const {
        const int run = from.topRun();
        const bool isSorted = run == from.height;
        if (to.height == 0) return isSorted ? -2 : 0.6 - skill_;
        if (run > to.room()) return -1.2;
        return to.isUniform() ? 0.1 : isSorted ? -0.3 : 0;
    }

    double skill_ = 0.5;
    bool hasBegun_ = false;
    bool isStuck_ = false;
    /// Seeds this game's likes and dislikes.
    std::uint64_t eye_ = 0;
    /// How many uncovering moves it sees through.
    int foresight_ = 1;
    int idleSteps_ = 0;
    int repeatsLeft_ = 0;
    /// The game stands at `now_`, and its thought at `last_`. The steps after that are only storage.
    std::vector<Step> line_;
    std::size_t now_ = 0;
    std::size_t last_ = 0;
    /// Played or thought of.
    SeenBoards known_;
    std::vector<Move> moves_;
};

}  // namespace

std::unique_ptr<Bot> newPlayerModel() {
    return std::make_unique<PlayerModel>();
}

}  // namespace sw::sort
