#include "level/board.h"

namespace sw {
namespace {

using EitherBoard = std::variant<sort::Board, hex::Board>;

EitherBoard startOf(const Level& level, MoveLimit limit, std::optional<std::uint64_t> dealSeed) {
    if (const auto* sortLevel = std::get_if<sort::Level>(&level)) return sort::Board(*sortLevel, limit);
    return hex::Board(std::get<hex::Level>(level), limit, dealSeed);
}

}  // namespace

Board::Board(const Level& level, MoveLimit limit, std::optional<std::uint64_t> dealSeed)
    : game_(startOf(level, limit, dealSeed)) {}

std::optional<Refusal> Board::check(const Move& move) const {
    return std::visit(
        [&]<Game Kind>(const Kind& game) -> std::optional<Refusal> {
            const auto* own = std::get_if<typename Kind::Move>(&move);
            return own ? game.check(*own) : Refusal::OtherGame;
        },
        game_);
}

void Board::play(const Move& move) {
    std::visit([&]<Game Kind>(Kind& game) { game.play(std::get<typename Kind::Move>(move)); }, game_);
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

std::vector<int> Board::targetsOf(Booster booster) const {
    if (status() == Status::Won) return {};
    if (as<hex::Board>()) return as<hex::Board>()->targetsOf(booster);
    return booster == Booster::Container && as<sort::Board>()->size() < kMaxContainers ? std::vector{0}
                                                                                       : std::vector<int>();
}

void Board::boost(Booster booster, int target) {
    as<hex::Board>() ? std::get<hex::Board>(game_).boost(booster, target)
                     : std::get<sort::Board>(game_).addContainer();
}

Board Board::withoutMoveLimit() const {
    Board free = *this;
    std::visit([](auto& game) { game.liftMoveLimit(); }, free.game_);
    return free;
}

Status Board::status() const {
    return std::visit([](const auto& game) { return game.status(); }, game_);
}

int Board::movesMade() const {
    return std::visit([](const auto& game) { return game.movesMade(); }, game_);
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
