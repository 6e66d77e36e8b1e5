#include "session.h"

#include "hex/rules/board.h"
#include "hex/rules/hints.h"
#include "base/history.h"
#include "sort/rules/hints.h"

namespace sw {
namespace {

int colorOf(ColorId color) {
    return color == kNoColor ? int{SW_NO_COLOR} : color;
}

template <class Board, class Event>
class SessionOn : public Session {
public:
    SessionOn(Board start, std::size_t mostMoves, std::size_t mostEvents) : history_(std::move(start)) {
        history_.reserve(SW_MOST_MOVES);
        legal_.reserve(mostMoves);
        events_.reserve(mostEvents);
    }

    int status() const override { return static_cast<int>(board().status()); }
    int movesMade() const override { return board().movesMade(); }

    void listMoves(Output<sw_move>& moves) override {
        board().listMoves(legal_);
        for (const auto move : legal_) moves.add(translated(move));
    }

    bool undo() override {
        events_.clear();
        return history_.undo();
    }

protected:
    const History<Board>& history() const { return history_; }
    const Board& board() const { return history_.board(); }
    const std::vector<Event>& lastEvents() const { return events_; }

    int make(const Board::Move& move) {
        if (const std::optional<Refusal> refusal = board().check(move)) return 1 + static_cast<int>(*refusal);
        if (movesMade() == SW_MOST_MOVES) return SW_TOO_MANY_MOVES;
        events_.clear();
        history_.play(move, &events_);
        return SW_OK;
    }

private:
    History<Board> history_;
    std::vector<typename Board::Move> legal_;
    std::vector<Event> events_;
};

class SortSession : public SessionOn<sort::Board, sort::Event> {
public:
    /// After a transfer and a reveal, each container can unlock, fly away and leave.
    explicit SortSession(const sort::Level& level)
        : SessionOn(sort::Board(level), level.containers.size() * level.containers.size(),
                    2 + 3 * level.containers.size()) {}

    int cleared() const override { return board().flown(); }
    int places() const override { return board().size(); }
    int slots() const override { return 0; }
    int play(sw_move move) override { return make({move.from, move.to}); }
    sw_move translated(const Move& move) const override {
        return {std::get<sort::Move>(move).from, std::get<sort::Move>(move).to};
    }

    sw_place place(int index) const override {
        const sort::Pile& pile = board().piles()[index];
        return {0,
                0,
                pile.capacity,
                pile.height,
                pile.gone       ? SW_GONE
                : pile.lock > 0 ? SW_LOCK
                                : SW_OPEN,
                pile.lock,
                colorOf(pile.only),
                pile.faceDown};
    }

    void pieces(int index, Output<std::int32_t>& colors) const override {
        for (const ColorId color : board().piles()[index].items()) colors.add(color);
    }

    void events(Output<sw_event>& all) const override {
        constexpr std::array kTypes{SW_TRANSFER, SW_REVEAL, SW_CLEAR, SW_LEAVE, SW_OPENED};
        for (const sort::Event& event : lastEvents())
            all.add({kTypes.at(static_cast<std::size_t>(event.type)), event.container, event.to,
                     colorOf(event.color), event.count, 0});
    }

    std::optional<sw_move> hint(bool isGuided) const override {
        sort::SeenBoards seen;
        sort::Board past = history().start();
        seen.add(past.asSeen());
        for (const sort::Move move : history().moves()) {
            past.play(move);
            seen.add(past.asSeen());
        }
        const std::optional<sort::Move> move =
            isGuided ? guidedHint(board().asSeen(), seen) : classicHint(board());
        return move ? std::optional(translated(*move)) : std::nullopt;
    }
};

class HexSession : public SessionOn<hex::Board, hex::Event> {
public:
    explicit HexSession(const hex::Board& start)
        : SessionOn(start, start.layout().coords.size() * start.tray().size(),
                    hex::mostEventsInATurn(start.layout())) {}

    int cleared() const override { return board().field().cleared(); }
    int places() const override { return board().layout().cellCount(); }
    int slots() const override { return board().tray().size(); }

    int play(sw_move move) override {
        return move.to >= 0 && move.to < places() ? make({move.from, board().layout().coords[move.to]})
                                                  : 1 + static_cast<int>(Refusal::NoSuchCell);
    }

    sw_move translated(const Move& move) const override {
        const auto& [slot, cell] = std::get<hex::Move>(move);
        return {slot, board().layout().indexOf(cell).value_or(-1)};
    }

    sw_place place(int index) const override {
        const hex::Field& field = board().field();
        const hex::Coord at = field.layout().coords[index];
        return {at.q,
                at.r,
                0,
                hex::heightOf(field.stack(index)),
                field.isOpen(index) ? int{SW_OPEN} : static_cast<int>(field.layout().blockers[index]),
                field.strength(index),
                SW_NO_COLOR,
                0};
    }

    void pieces(int index, Output<std::int32_t>& colors) const override {
        for (const hex::Run run :
             index < places() ? board().field().stack(index) : board().tray()[index - places()]) {
            for (int tile = 0; tile < run.count; ++tile) colors.add(run.color);
        }
    }

    void events(Output<sw_event>& all) const override {
        constexpr std::array kTypes{SW_TRANSFER, SW_CLEAR, SW_CRACK, SW_OPENED};
        for (const hex::Event& event : lastEvents())
            all.add({kTypes.at(static_cast<std::size_t>(event.type)), event.cell, event.to,
                     colorOf(event.color), event.count, event.chain});
    }

    std::optional<sw_move> hint(bool /*isGuided*/) const override {
        if (board().status() != Status::Playing) return std::nullopt;
        hex::Field trial = board().field();
        const auto [slot, cell] = hex::busiestPlacement({board().field(), board().tray()}, trial);
        return sw_move{slot, cell};
    }
};

}  // namespace

std::unique_ptr<Session> Session::of(const Level& level, std::optional<std::uint64_t> dealSeed) {
    if (const auto* board = std::get_if<sort::Level>(&level)) return std::make_unique<SortSession>(*board);
    return std::make_unique<HexSession>(hex::Board(std::get<hex::Level>(level), MoveLimit::Apply, dealSeed));
}

}  // namespace sw
