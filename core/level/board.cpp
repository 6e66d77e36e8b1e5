#include "level/board.h"

namespace sw {

Board::Board(const Level& level, MoveLimit limit, std::optional<std::uint64_t> dealSeed)
    : game_(
          std::visit([&](const auto& kind) -> GameBoard { return startOf(kind, limit, dealSeed); }, level)) {}

std::optional<Refusal> Board::check(const Move& move) const {
    return std::visit(
        [&]<Game Kind>(const Kind& game) -> std::optional<Refusal> {
            const auto* own = std::get_if<typename Kind::Move>(&move);
            return own ? game.check(*own) : Refusal::OtherGame;
        },
        game_);
}

void Board::play(const Move& move, Events* events) {
    std::visit([&]<Game Kind>(Kind& game) { game.play(std::get<typename Kind::Move>(move), events); }, game_);
}

void Board::listMoves(std::vector<Move>& moves) const {
    std::visit(
        [&]<Game Kind>(const Kind& game) {
            std::vector<typename Kind::Move> own;
            game.listMoves(own);
            moves.assign(own.begin(), own.end());
        },
        game_);
}

bool Board::suits(Booster booster) const {
    return visit([&](const auto& game) { return game.suits(booster); });
}

std::vector<int> Board::targetsOf(Booster booster) const {
    if (status() == Status::Won) return {};
    return visit([&](const auto& game) { return game.targetsOf(booster); });
}

std::vector<int> Board::othersFor(Booster booster, int target) const {
    return visit([&](const auto& game) { return game.othersFor(booster, target); });
}

bool Board::allows(const Boost& boost) const {
    if (std::ranges::count(targetsOf(boost.booster), boost.target) == 0) return false;
    return boost.other ? std::ranges::count(othersFor(boost.booster, boost.target), *boost.other) > 0
                       : boost.booster != Booster::Swap;
}

void Board::boost(const Boost& boost, Events* events) {
    std::visit([&](auto& game) { game.boost(boost, events); }, game_);
}

Board Board::withoutMoveLimit() const {
    Board free = *this;
    std::visit([](auto& game) { game.liftMoveLimit(); }, free.game_);
    return free;
}

void Board::forfeit() {
    std::visit([](auto& game) { game.forfeit(); }, game_);
}

Status Board::status() const {
    return std::visit([](const auto& game) { return game.status(); }, game_);
}

int Board::movesMade() const {
    return std::visit([](const auto& game) { return game.movesMade(); }, game_);
}

int Board::cleared() const {
    return visit([](const auto& game) { return game.cleared(); });
}

Progress Board::progress() const {
    return visit([](const auto& game) { return game.progress(); });
}

GameFacts Board::facts() const {
    return visit([](const auto& game) { return game.facts(); });
}

int Board::places() const {
    return visit([](const auto& game) { return game.places(); });
}

int Board::traySize() const {
    return visit([](const auto& game) { return game.traySize(); });
}

Place Board::place(int index) const {
    return visit([&](const auto& game) { return game.place(index); });
}

Move Board::moveBetween(MoveEnds ends) const {
    return visit([&](const auto& game) { return Move(game.moveBetween(ends)); });
}

Marks Board::marks() const {
    return visit([](const auto& game) { return marksOn(game); });
}

std::string Board::key() const {
    return visit([](const auto& game) { return game.key(); });
}

Features Board::features() const {
    return visit([](const auto& game) { return game.features(); });
}

MoveEnds Board::endsOf(const Move& move) const {
    return visit(
        [&]<Game Kind>(const Kind& game) { return game.endsOf(std::get<typename Kind::Move>(move)); });
}

bool Board::repeats(const Board& earlier) const {
    return visit([&]<Game Kind>(const Kind& game) { return game.repeats(*earlier.as<Kind>()); });
}

std::optional<Refusal> playLine(Board& board, const Line& line) {
    for (const Move& move : line) {
        if (const auto refusal = board.check(move)) return refusal;
        board.play(move);
    }
    return std::nullopt;
}

bool winsWith(const Level& level, const Line& line) {
    if (whyUnplayable(level)) return false;
    Board board(level, MoveLimit::Ignore);
    return !playLine(board, line) && board.status() == Status::Won;
}

}  // namespace sw
