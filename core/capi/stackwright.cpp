#include <cstdio>
#include <functional>
#include <stackwright.h>
#include <stdexcept>

#include "level/level_format.h"
#include "base/game.h"
#include "session.h"

// NOLINTBEGIN(readability-identifier-naming): the names are C's.

struct sw_game {
    sw::Level level;
    std::unique_ptr<sw::Session> session;
};

namespace {

using sw::Output;
using sw::Session;

/// The one way from C into the rules.
template <class Work>
std::int32_t with(const sw_game* game, Work work) noexcept {
    try {
        return game ? work(*game->session) : int{SW_BAD_ARGUMENT};
    } catch (...) {
        return SW_FAILED;
    }
}

template <class Entry, class Fill>
std::int32_t filling(const sw_game* game, Entry* entries, int capacity, Fill fill) noexcept {
    return with(game, [&](Session& session) {
        Output<Entry> output{entries, capacity};
        std::invoke(fill, session, output);
        return output.count;
    });
}

bool isBelow(int index, int count) {
    return index >= 0 && index < count;
}

}  // namespace

int32_t sw_version() {
    return SW_VERSION;
}

const char* sw_describe(int32_t result) {
    constexpr std::array kOwn{"done", "an argument is null or out of range", "there is no such move",
                              "the game has reached the most moves that are kept", "out of memory"};
    if (result <= 0 && result >= SW_FAILED) return kOwn[-result];
    if (!isBelow(result - (result > 0), static_cast<int>(sw::Refusal::OtherGame))) return "unknown result";
    // These are string literals, and so end in a zero.
    return &sw::describe(static_cast<sw::Refusal>(result - 1)).front();
}

sw_game* sw_load(const char* json, char* error, int32_t error_capacity) {
    try {
        auto game = std::make_unique<sw_game>(sw_game{sw::readLevel(json ? json : "")});
        if (const auto reason = sw::whyUnsearchable(game->level)) throw std::runtime_error(*reason);
        game->session = Session::of(game->level, std::nullopt);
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
    return with(game, std::mem_fn(&Session::status));
}
int32_t sw_moves_made(const sw_game* game) {
    return with(game, std::mem_fn(&Session::movesMade));
}
int32_t sw_cleared(const sw_game* game) {
    return with(game, std::mem_fn(&Session::cleared));
}
int32_t sw_place_count(const sw_game* game) {
    return with(game, std::mem_fn(&Session::places));
}
int32_t sw_tray_size(const sw_game* game) {
    return with(game, std::mem_fn(&Session::slots));
}

const char* sw_color_name(const sw_game* game, int32_t color) {
    return game && isBelow(color, sw::infoOf(game->level).palette.size())
               ? sw::infoOf(game->level).palette.names()[color].c_str()
               : nullptr;
}

int32_t sw_get_place(const sw_game* game, int32_t place, sw_place* out) {
    if (!out || !isBelow(place, sw_place_count(game))) return SW_BAD_ARGUMENT;
    *out = game->session->place(place);
    return SW_OK;
}

int32_t sw_get_pieces(const sw_game* game, int32_t place, int32_t* colors, int32_t capacity) {
    if (!isBelow(place, sw_place_count(game))) return SW_BAD_ARGUMENT;
    return filling(game, colors, capacity,
                   [place](const Session& session, auto& output) { session.pieces(place, output); });
}

int32_t sw_get_tray(const sw_game* game, int32_t slot, int32_t* colors, int32_t capacity) {
    if (!isBelow(slot, sw_tray_size(game))) return SW_BAD_ARGUMENT;
    return filling(game, colors, capacity, [slot](const Session& session, auto& output) {
        session.pieces(session.places() + slot, output);
    });
}

int32_t sw_list_moves(sw_game* game, sw_move* moves, int32_t capacity) {
    return filling(game, moves, capacity, &Session::listMoves);
}

int32_t sw_play(sw_game* game, sw_move move) {
    return with(game, [move](Session& session) { return session.play(move); });
}

int32_t sw_get_events(const sw_game* game, sw_event* events, int32_t capacity) {
    return filling(game, events, capacity, &Session::events);
}

int32_t sw_undo(sw_game* game) {
    return with(game, [](Session& session) -> int { return session.undo() ? SW_OK : SW_NO_MOVE; });
}

int32_t sw_hint(const sw_game* game, int32_t kind, sw_move* out) {
    if (!out || (kind != SW_HINT_CLASSIC && kind != SW_HINT_GUIDED)) return SW_BAD_ARGUMENT;
    return with(game, [&](const Session& session) -> int {
        const std::optional<sw_move> move = session.hint(kind == SW_HINT_GUIDED);
        if (move) *out = *move;
        return move ? SW_OK : SW_NO_MOVE;
    });
}

int32_t sw_get_solution(const sw_game* game, sw_move* moves, int32_t capacity) {
    return filling(game, moves, capacity, [game](const Session& session, auto& output) {
        for (const sw::Move& move : sw::infoOf(game->level).solution.value_or(sw::Line()))
            output.add(session.translated(move));
    });
}

int32_t sw_deal(sw_game* game, uint64_t seed) {
    return with(game, [&](const Session& /*session*/) -> int {
        game->session =
            Session::of(game->level, sw::dealsEachAttempt(game->level) ? std::optional(seed) : std::nullopt);
        return SW_OK;
    });
}

// NOLINTEND(readability-identifier-naming)
