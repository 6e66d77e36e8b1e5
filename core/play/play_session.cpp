#include "play/play_session.h"

#include <algorithm>
#include <map>

#include "base/random.h"

namespace sw {

std::optional<Move> freeHint(const Board& start, const Line& made, HintKind kind) {
    return start.visit([&](const auto& game) -> std::optional<Move> { return hintAfter(game, made, kind); });
}

PlaySession::PlaySession(const Level& level, std::optional<std::uint64_t> dealSeed)
    : start_(level), board_(start_) {
    begin(level, dealSeed);
}

void PlaySession::begin(const Level& level, std::optional<std::uint64_t> dealSeed) {
    start_ = Board(level, MoveLimit::Apply, dealsEachAttempt(level) ? dealSeed : std::nullopt);
    moveLimit_ = infoOf(level).moveLimit.value_or(kMaxCount);
    timeLimit_ = infoOf(level).timeLimit;
    seconds_ = 0;
    earlier_.clear();
    seed_ = dealSeed.value_or(attempts_);
    events_.reserve(start_.visit([](const auto& game) { return game.mostEventsInAMove(); }));
    goBackTo(0);
    if (allowance_) allowance_->refill();
}

void PlaySession::setSeconds(double seconds) {
    if (board_.status() == Status::Won) return;
    seconds_ = std::max(seconds_, seconds);
    if (isOutOfTime()) board_.forfeit();
}

void PlaySession::endAttempt() {
    ++attempts_;
    if (allowance_) allowance_->endAttempt();
}

void PlaySession::setEconomy(const std::optional<Economy>& economy, AdGate& gate) {
    if (!economy) {
        allowance_.reset();
    } else if (!allowance_ || allowance_->economy() != economy) {
        allowance_.emplace(*economy, gate);
    }
}

std::optional<Refusal> PlaySession::play(const Move& move) {
    if (const std::optional<Refusal> refusal = board_.check(move)) return refusal;
    events_.clear();
    board_.play(moves_.emplace_back(move), &events_);
    return std::nullopt;
}

bool PlaySession::undo() {
    if (isOutOfTime() || (moves_.empty() && !isBoosted()) || !payFor(Aid::Undo)) return false;
    if (moves_.empty()) {
        start_ = std::move(earlier_.back().start);
        moves_.assign(earlier_.back().moves.begin(), earlier_.back().moves.end());
        earlier_.pop_back();
    } else {
        moves_.pop_back();
    }
    goBackTo(moves_.size());
    return true;
}

void PlaySession::goBackTo(std::size_t moves) {
    moves_.resize(moves);
    events_.clear();
    board_ = start_;
    for (const Move& move : moves_) board_.play(move);
    if (isOutOfTime()) board_.forfeit();
}

PlaySteps PlaySession::steps() const {
    PlaySteps steps;
    for (const Stretch& stretch : earlier_) {
        steps.insert(steps.end(), stretch.moves.begin(), stretch.moves.end());
        steps.emplace_back(stretch.boost);
    }
    steps.insert(steps.end(), moves_.begin(), moves_.end());
    return steps;
}

void PlaySession::goTo(std::span<const PlayStep> steps) {
    if (isBoosted()) start_ = std::move(earlier_.front().start);
    earlier_.clear();
    const double seconds = std::exchange(seconds_, 0);
    goBackTo(0);
    for (const PlayStep& step : steps) {
        const auto* move = std::get_if<Move>(&step);
        move ? void(play(*move)) : apply(std::get<Boost>(step));
    }
    setSeconds(seconds);
}

bool PlaySession::offers(Booster booster) const {
    return allowance_ && allowance_->economy().boosters.contains(booster) && board_.suits(booster);
}

bool PlaySession::canUse(Reward reward) const {
    if (isOutOfTime()) return false;
    if (const auto* booster = std::get_if<Booster>(&reward))
        return offers(*booster) && movesLeft() > 0 && allowance_->canBuy(reward) &&
               !board_.targetsOf(*booster).empty();
    const Aid aid = std::get<Aid>(reward);
    return (aid == Aid::Undo ? !moves_.empty() || isBoosted() : board_.status() == Status::Playing) &&
           (!allowance_ || allowance_->left(aid) > 0 || allowance_->canBuy(aid));
}

void PlaySession::boost(Boost boost) {
    boost.seed = seedForRun(seed_, earlier_.size() + 1);
    apply(boost);
}

void PlaySession::apply(const Boost& boost) {
    earlier_.push_back({start_, moves_, boost});
    moves_.clear();
    events_.clear();
    board_.boost(boost, &events_);
    start_ = board_;
}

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
