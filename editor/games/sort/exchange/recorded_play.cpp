#include <numeric>

#include "games/sort/exchange/rule_evidence.h"
#include "games/sort/rules/mechanic.h"
#include "level/board.h"
#include "level/level_format.h"

namespace sw::sort {

namespace {

std::vector<Stack> stacksOn(const Board& board) {
    std::vector<Stack> stacks;
    stacks.reserve(board.piles().size());
    for (const Pile& pile : board.piles()) stacks.emplace_back(pile.items().begin(), pile.items().end());
    return stacks;
}

/// Plays one recorded game under one set of rules. After a miss it goes on from the game's own board.
class Follower {
public:
    Follower(const RecordedGame& game, const Rules& rules, RulesFound& found)
        : game_(game), found_(found), level_(withRules(game, rules)), board_(level_, MoveLimit::Ignore) {}

    void run() {
        for (const RecordedStep& step : game_.steps) {
            if (step.kind != RecordedStep::Kind::Change) {
                follow(step);
            } else if (step.board != stacksOn(board_)) {
                take(step.board);
            }
        }
    }

private:
    static Level withRules(const RecordedGame& game, const Rules& rules) {
        Level level = std::get<Level>(game.start);
        level.rules = rules;
        return level;
    }

    /// What a board's line does not say stays as we had it: which containers are shut, and which are gone.
    Level levelWith(const std::vector<Stack>& stacks) const {
        Level level = level_;
        setStacks(level, stacks);
        for (int index = 0; index < board_.size(); ++index) {
            Container& container = level.containers[index];
            const Pile& pile = board_.piles()[index];
            for (const Mechanic& mechanic : mechanics()) {
                if (mechanic.whenUncovered || (mechanic.opens && !pile.isShut))
                    setValue(container, mechanic, 0);
            }
            container.hidden = 0;
            container.lock =
                pile.gone && container.items.empty() ? kMaxCount : std::max(0, pile.lock - board_.cleared());
        }
        dropLooseLinks(level);
        return level;
    }

    void take(const std::vector<Stack>& stacks) {
        level_ = levelWith(stacks);
        board_ = Board(level_, MoveLimit::Ignore);
    }

    void follow(const RecordedStep& step) {
        const Move move{step.ends.from, step.ends.to};
        const bool isRefusal = step.kind == RecordedStep::Kind::Refused;
        const std::optional<Refusal> refusal = board_.check(move);
        Board after = board_;
        if (!refusal) after.play(move);
        const bool hasTheirBoard = !isRefusal && stacksOn(after) == step.board;
        const QString sentence = differenceAt(step, refusal, after, hasTheirBoard);
        ++number_;
        ++found_.moves;
        found_.explained += sentence.isEmpty();
        if (!sentence.isEmpty() && !found_.firstMiss)
            found_.firstMiss = {game_.file,
                                step.line,
                                number_,
                                levelWith(stacksOn(board_)),
                                move,
                                isRefusal ? stacksOn(board_) : step.board,
                                stacksOn(after),
                                sentence};
        if (isRefusal) return;
        board_ = std::move(after);
        if (!hasTheirBoard) take(step.board);
    }

    /// Empty if there is none.
    QString differenceAt(const RecordedStep& step, std::optional<Refusal> refusal, const Board& after,
                         bool hasTheirBoard) const {
        if (step.kind == RecordedStep::Kind::Refused)
            return refusal ? "" : "The game refused this move, and these rules allow it.";
        if (refusal)
            return QString("The game made this move, and these rules refuse it: %1.").arg(describe(*refusal));
        if (!hasTheirBoard) return "The move leaves another board.";
        const bool isLast =
            std::none_of(&step + 1, std::to_address(game_.steps.end()),
                         [](const RecordedStep& later) { return later.kind != RecordedStep::Kind::Refused; });
        if (!isLast || !game_.end || (game_.end == Status::Won) == (after.status() == Status::Won)) return "";
        return game_.end == Status::Won ? "The game was won here, and under these rules it is not."
                                        : "The game was lost here, and under these rules it is won.";
    }

    const RecordedGame& game_;
    RulesFound& found_;
    Level level_;
    Board board_;
    int number_ = 0;
};

}  // namespace

RecordedStart readRecordedStart(Rules /*rules*/, const DataNode& start) {
    RecordedStart read{readLevel(start.contents())};
    read.places.resize(std::get<Level>(read.level).containers.size());
    std::iota(read.places.begin(), read.places.end(), 0);
    return read;
}

void setStacks(Level& level, const std::vector<Stack>& stacks) {
    level.containers.resize(std::max(stacks.size(), level.containers.size()),
                            {std::ranges::max(level.containers, {}, &Container::capacity).capacity});
    for (std::size_t index = 0; index < stacks.size(); ++index) {
        Container& container = level.containers[index];
        container.items = stacks[index];
        container.capacity = std::max(container.capacity, static_cast<int>(stacks[index].size()));
    }
}

RulesFound explainPlay(Rules /*rules*/, Recording games) {
    RulesFound best;
    for (const Rules& rules : allRules()) {
        RulesFound found{{rules}};
        for (const RecordedGame& game : games) Follower(game, rules, found).run();
        if (best.best.empty() || found.explained > best.explained) {
            best = std::move(found);
        } else if (found.explained == best.explained) {
            best.best.emplace_back(rules);
        }
    }
    best.games = std::move(games);
    return best;
}

std::vector<std::string> completeRecordedLevel(Level& level, const RecordedGame& game) {
    Line line;
    for (const RecordedStep& step : game.steps) {
        if (step.kind == RecordedStep::Kind::Played) line.emplace_back(Move{step.ends.from, step.ends.to});
    }
    if (!line.empty() && winsWith(level, line)) level.info.solution = line;
    return {};
}

}  // namespace sw::sort
