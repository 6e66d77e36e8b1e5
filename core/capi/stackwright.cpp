#include <algorithm>
#include <cstdio>
#include <stackwright.h>
#include <stdexcept>

#include "level/level_format.h"
#include "play/play_session.h"

// NOLINTBEGIN(readability-identifier-naming): the names are C's.

struct sw_game {
    sw::Level level;
    sw::PlaySession play{level};
    /// Keeps the names that are handed out.
    sw::Marks marks = sw::marksOf(level);
};

namespace {

using sw::Board;

/// The one way from C into the rules.
template <class Work>
std::int32_t with(const sw_game* game, Work work) noexcept {
    try {
        return game ? static_cast<std::int32_t>(work(game->play.board())) : int{SW_BAD_ARGUMENT};
    } catch (...) {
        return SW_FAILED;
    }
}

/// `fill(board, add)` adds the entries. Those that do not fit the caller's array are only counted.
template <class Entry, class Fill>
std::int32_t filling(const sw_game* game, Entry* entries, int capacity, Fill fill) noexcept {
    return with(game, [&](const Board& board) {
        int count = 0;
        fill(board, [&](const Entry& entry) {
            if (entries && count < capacity) entries[count] = entry;
            ++count;
        });
        return count;
    });
}

std::int32_t piecesAt(const sw_game* game, int index, std::int32_t* colors, int capacity) {
    return filling(game, colors, capacity, [index](const Board& board, auto add) {
        std::ranges::for_each(board.place(index).pieces, add);
    });
}

bool isBelow(int index, int count) {
    return index >= 0 && index < count;
}

int numberOf(sw::ColorId color) {
    return color == sw::kNoColor ? int{SW_NO_COLOR} : color;
}

sw_move translated(const Board& board, const sw::Move& move) {
    const auto [from, to] = board.endsOf(move);
    return {from, to};
}

}  // namespace

int32_t sw_version() {
    return SW_VERSION;
}

const char* sw_describe(int32_t result) {
    constexpr std::array kOwn{"done", "an argument is null or out of range", "there is no such move",
                              "the game has reached the most moves that are kept", "out of memory"};
    if (result <= 0 && result >= SW_FAILED) return kOwn[-result];
    try {
        const sw::Refusal refusal{result};
        const char* words = refusal == sw::Refusal::OtherGame ? nullptr : sw::describe(refusal);
        return words ? words : "unknown result";
    } catch (...) {
        return kOwn[-SW_FAILED];
    }
}

sw_game* sw_load(const char* json, char* error, int32_t error_capacity) {
    try {
        sw::Level level = sw::readLevel(json ? json : "");
        if (const auto reason = sw::whyUnsearchable(level)) throw std::runtime_error(*reason);
        auto game = std::make_unique<sw_game>(std::move(level));
        game->play.reserve(SW_MOST_MOVES);
        return game.release();
    } catch (const std::exception& failure) {
        if (error && error_capacity > 0) std::snprintf(error, error_capacity, "%s", failure.what());
        return nullptr;
    }
}

void sw_free(sw_game* game) {
    delete game;
}

int32_t sw_kind(const sw_game* game) {
    return game ? static_cast<int>(game->level.index()) : int{SW_BAD_ARGUMENT};
}

int32_t sw_status(const sw_game* game) {
    return with(game, std::mem_fn(&Board::status));
}

int32_t sw_moves_made(const sw_game* game) {
    return with(game, std::mem_fn(&Board::movesMade));
}

int32_t sw_cleared(const sw_game* game) {
    return with(game, std::mem_fn(&Board::cleared));
}

int32_t sw_place_count(const sw_game* game) {
    return with(game, std::mem_fn(&Board::places));
}

int32_t sw_tray_size(const sw_game* game) {
    return with(game, std::mem_fn(&Board::traySize));
}

const char* sw_color_name(const sw_game* game, int32_t color) {
    return game && isBelow(color, sw::infoOf(game->level).palette.size())
               ? sw::infoOf(game->level).palette.names()[color].c_str()
               : nullptr;
}

int32_t sw_get_place(const sw_game* game, int32_t place, sw_place* out) {
    if (!out || !isBelow(place, sw_place_count(game))) return SW_BAD_ARGUMENT;
    return with(game, [&](const Board& board) {
        const sw::Place now = board.place(place);
        *out = {now.q,
                now.r,
                now.capacity,
                static_cast<int>(now.pieces.size()),
                static_cast<int>(now.state),
                now.strength,
                numberOf(now.only),
                now.faceDown};
        return SW_OK;
    });
}

int32_t sw_get_property(const sw_game* game, int32_t place, const char* key, int32_t* out) {
    if (!key || !out || !isBelow(place, sw_place_count(game))) return SW_BAD_ARGUMENT;
    return with(game, [&](const Board& board) -> int {
        if (std::ranges::count(sw::allProperties(), key, &sw::Property::key) == 0) return SW_BAD_ARGUMENT;
        *out = 0;
        for (const sw::Mark& mark : board.marks()) {
            if (mark.place != place || mark.property->key != key) continue;
            *out = mark.item >= 0 ? *out | 1 << mark.item : mark.property->isList() ? *out + 1 : mark.value;
        }
        return SW_OK;
    });
}

int32_t sw_get_marks(const sw_game* game, int32_t place, const char* key, sw_mark* marks, int32_t capacity) {
    int32_t value = 0;
    if (const int32_t result = sw_get_property(game, place, key, &value); result != SW_OK) return result;
    return filling(game, marks, capacity, [&](const Board& board, auto add) {
        for (const sw::Mark& mark : board.marks()) {
            if (mark.place == place && mark.property->key == key)
                add({mark.item, mark.value,
                     std::ranges::find(game->marks, mark.name, &sw::Mark::name)->name.c_str()});
        }
    });
}

int32_t sw_get_pieces(const sw_game* game, int32_t place, int32_t* colors, int32_t capacity) {
    if (!isBelow(place, sw_place_count(game))) return SW_BAD_ARGUMENT;
    return piecesAt(game, place, colors, capacity);
}

int32_t sw_get_tray(const sw_game* game, int32_t slot, int32_t* colors, int32_t capacity) {
    if (!isBelow(slot, sw_tray_size(game))) return SW_BAD_ARGUMENT;
    return piecesAt(game, sw_place_count(game) + slot, colors, capacity);
}

int32_t sw_list_moves(sw_game* game, sw_move* moves, int32_t capacity) {
    return filling(game, moves, capacity, [](const Board& either, auto add) {
        either.visit([&](const auto& board) {
            for (int from = 0; from < (board.facts().hasTray ? board.traySize() : board.places()); ++from) {
                for (int to = 0; to < board.places(); ++to) {
                    if (!board.check(board.moveBetween({from, to}))) add({from, to});
                }
            }
        });
    });
}

int32_t sw_play(sw_game* game, sw_move move) {
    return with(game, [&](const Board& board) -> int {
        // As released, a cell that does not exist is refused before anything else.
        if (board.facts().hasTray && !isBelow(move.to, board.places()))
            return static_cast<int>(sw::Refusal::NoSuchCell);
        const sw::Move own = board.moveBetween({move.from, move.to});
        if (board.movesMade() == SW_MOST_MOVES && !board.check(own)) return SW_TOO_MANY_MOVES;
        const std::optional<sw::Refusal> refusal = game->play.play(own);
        return refusal ? static_cast<int>(*refusal) : SW_OK;
    });
}

int32_t sw_get_events(const sw_game* game, sw_event* events, int32_t capacity) {
    return filling(game, events, capacity, [game](const Board& /*board*/, auto add) {
        for (const sw::Event& event : game->play.events())
            add({static_cast<int>(event.type), event.place, event.to, numberOf(event.color), event.count,
                 event.chain});
    });
}

int32_t sw_undo(sw_game* game) {
    return with(game,
                [game](const Board& /*board*/) -> int { return game->play.undo() ? SW_OK : SW_NO_MOVE; });
}

int32_t sw_list_targets(const sw_game* game, int32_t booster, int32_t* places, int32_t capacity) {
    if (!isBelow(booster, sw::kBoosterNames.size())) return SW_BAD_ARGUMENT;
    return filling(game, places, capacity, [booster](const Board& board, auto add) {
        std::ranges::for_each(board.targetsOf(sw::Booster{booster}), add);
    });
}

int32_t sw_boost(sw_game* game, int32_t booster, int32_t target, int32_t other) {
    if (!isBelow(booster, sw::kBoosterNames.size())) return SW_BAD_ARGUMENT;
    return with(game, [&](const Board& board) -> int {
        const sw::Boost boost{sw::Booster{booster}, target, other < 0 ? std::nullopt : std::optional(other)};
        if (game->play.movesLeft() <= 0 || game->play.isOutOfTime() || !board.allows(boost))
            return SW_NO_MOVE;
        game->play.boost(boost);
        return SW_OK;
    });
}

int32_t sw_hint(const sw_game* game, int32_t kind, sw_move* out) {
    if (!out || (kind != SW_HINT_CLASSIC && kind != SW_HINT_GUIDED)) return SW_BAD_ARGUMENT;
    return with(game, [&](const Board& board) -> int {
        const std::optional<sw::Move> move =
            game->play.hint(kind == SW_HINT_GUIDED ? sw::HintKind::Guided : sw::HintKind::Classic);
        if (move) *out = translated(board, *move);
        return move ? SW_OK : SW_NO_MOVE;
    });
}

int32_t sw_get_solution(const sw_game* game, sw_move* moves, int32_t capacity) {
    return filling(game, moves, capacity, [game](const Board& board, auto add) {
        for (const sw::Move& move : sw::infoOf(game->level).solution.value_or(sw::Line()))
            add(translated(board, move));
    });
}

int32_t sw_time_limit(const sw_game* game) {
    return game ? sw::infoOf(game->level).timeLimit.value_or(0) : int{SW_BAD_ARGUMENT};
}

int32_t sw_set_time(sw_game* game, int32_t milliseconds) {
    if (milliseconds < 0) return SW_BAD_ARGUMENT;
    return with(game, [&](const Board& /*board*/) {
        game->play.setSeconds(milliseconds / 1000.0);
        return SW_OK;
    });
}

int32_t sw_deal(sw_game* game, uint64_t seed) {
    return with(game, [&](const Board& /*board*/) {
        game->play.begin(game->level, seed);
        return SW_OK;
    });
}

// NOLINTEND(readability-identifier-naming)
