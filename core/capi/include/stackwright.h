/* Stackwright's rules, for a game to run. MIT license.
 *
 * Later versions only add functions and constants. No function throws, and a null game is refused. A game may
 * be used from any thread, but from one at a time. Listing, playing and undoing moves allocate nothing.
 *
 * A function that fills an array takes its capacity, and returns how many entries there are in all. */
#ifndef STACKWRIGHT_H
#define STACKWRIGHT_H

#include <stdint.h>

#define SW_VERSION 1

#if defined(STACKWRIGHT_STATIC)
#define SW_API
#elif defined(_WIN32) && defined(STACKWRIGHT_BUILDING)
#define SW_API __declspec(dllexport)
#elif defined(_WIN32)
#define SW_API __declspec(dllimport)
#else
#define SW_API __attribute__((visibility("default")))
#endif

#ifdef __cplusplus
extern "C" {
#endif

/* NOLINTBEGIN(modernize-use-using, readability-identifier-naming): this is C. */

typedef struct sw_game sw_game;

enum { SW_SORT = 0, SW_HEX = 1 };
enum { SW_PLAYING = 0, SW_WON = 1, SW_LOST = 2 };
enum { SW_HINT_CLASSIC = 0, SW_HINT_GUIDED = 1 };
enum { SW_OPEN = 0, SW_WOOD = 1, SW_ICE = 2, SW_LOCK = 3, SW_AD = 4, SW_GONE = 5 };
/* Results. Those above 0 are the rules' reasons for refusing a move; sw_describe puts any into words. */
enum { SW_OK = 0, SW_BAD_ARGUMENT = -1, SW_NO_MOVE = -2, SW_TOO_MANY_MOVES = -3, SW_FAILED = -4 };
enum {
    SW_RECEIVES_ONLY = 16 /* receiveOnly */,
    SW_GIVES_ONLY = 17 /* giveOnly */,
    SW_RUN_DOES_NOT_FIT = 18,
    SW_SEALED = 19
};
enum {
    SW_CONTAINER = 0,
    SW_HAMMER = 1,
    SW_REFRESH = 2,
    SW_CELL = 3,
    SW_SHUFFLE = 4,
    SW_UNBLOCK = 5,
    SW_SWAP = 6
};
enum { SW_MOST_MOVES = 100000, SW_NO_COLOR = -1 };

/* A place is a container, or a hex cell by its index in cell order. Sort: from one place to another. Hex:
 * from a tray slot to a place. All count from 0. */
typedef struct sw_move {
    int32_t from;
    int32_t to;
} sw_move;

enum {
    SW_TRANSFER = 0, /* `count` pieces of `color` went from `place` to `to` */
    SW_CLEAR = 1,    /* `count` tiles cleared, or a complete container's items flew away */
    SW_CRACK = 2,    /* wood or ice lost a layer, and has `count` left */
    SW_OPENED = 3,   /* a closed cell or a locked container opened */
    SW_REVEAL = 4,   /* `count` items turned face up */
    SW_LEAVE = 5,    /* the container left the board */
    SW_BLAST = 6,    /* the blast of cell `to` removed the stack of `count` tiles on `place` */
    SW_MOW = 7,      /* grass lost a layer, and has `count` left */
    SW_UNLOCK = 8,   /* one of a container's locks opened, and another still shuts it */
    SW_COLLECT = 9,  /* the key on item `to` was collected */
    SW_DEFUSE = 10,  /* the bomb on item `to` was defused */
    SW_EXPLODE = 11  /* the bomb on item `to` went off */
};

typedef struct sw_event {
    int32_t type;
    int32_t place;
    int32_t to;
    int32_t color;
    int32_t count;
    int32_t chain; /* the index of its step in a hex cascade */
} sw_event;

typedef struct sw_place {
    int32_t q; /* these two are for a cell */
    int32_t r;
    int32_t capacity; /* 0 for a cell */
    int32_t height;
    int32_t state;      /* SW_OPEN and the like */
    int32_t strength;   /* the layers left, or the count that opens its lock */
    int32_t only;       /* the one color that it takes, or SW_NO_COLOR */
    uint32_t face_down; /* a bit for each item, from the bottom */
} sw_place;

/* One entry of what a mechanic keeps on a place. */
typedef struct sw_mark {
    int32_t item; /* from the bottom; -1 unless it lies on an item */
    int32_t
        value; /* a bomb's moves left, the container that a "lockBy" names, or else the property's value */
    const char* name; /* of a key or its lock, else empty; it lives as long as the game */
} sw_mark;

/* The SW_VERSION of the library. */
SW_API int32_t sw_version(void);
SW_API const char* sw_describe(int32_t result);

/* Starts a game of the level in `json`, UTF-8 that ends in a zero. Returns null if it cannot be read or
 * played, and then puts the place and the cause into `error`, which may be null. */
SW_API sw_game* sw_load(const char* json, char* error, int32_t error_capacity);
SW_API void sw_free(sw_game* game);

SW_API int32_t sw_kind(const sw_game* game);
SW_API int32_t sw_status(const sw_game* game);
SW_API int32_t sw_moves_made(const sw_game* game);
/* Tiles cleared, or completions that have flown away. */
SW_API int32_t sw_cleared(const sw_game* game);

/* Colors are numbered for each level. The name lives as long as the game; null past the last color. */
SW_API const char* sw_color_name(const sw_game* game, int32_t color);

SW_API int32_t sw_place_count(const sw_game* game);
SW_API int32_t sw_get_place(const sw_game* game, int32_t place, sw_place* out);
/* What a mechanic keeps on a place now, by its key in a level's file, such as "lock". 0 means that it is not
 * set. A flag gives 1, a color its number plus 1, and a list of items a bit for each, from the bottom, and
 * any other list its length. */
SW_API int32_t sw_get_property(const sw_game* game, int32_t place, const char* key, int32_t* out);
SW_API int32_t sw_get_marks(const sw_game* game, int32_t place, const char* key, sw_mark* marks,
                            int32_t capacity);
/* The colors in a place or in a tray slot, from the bottom, face down or not. */
SW_API int32_t sw_get_pieces(const sw_game* game, int32_t place, int32_t* colors, int32_t capacity);
SW_API int32_t sw_tray_size(const sw_game* game);
SW_API int32_t sw_get_tray(const sw_game* game, int32_t slot, int32_t* colors, int32_t capacity);

SW_API int32_t sw_list_moves(sw_game* game, sw_move* moves, int32_t capacity);
/* A move that is refused changes nothing. */
SW_API int32_t sw_play(sw_game* game, sw_move move);
/* What the last move or booster did; nothing after an undo. */
SW_API int32_t sw_get_events(const sw_game* game, sw_event* events, int32_t capacity);
/* Takes back the last move or booster. */
SW_API int32_t sw_undo(sw_game* game);
/* The places where a booster would work now; just 0 for one that needs none. */
SW_API int32_t sw_list_targets(const sw_game* game, int32_t booster, int32_t* places, int32_t capacity);
/* `other` is the second cell for SW_SWAP, may be the item of a bomb for SW_UNBLOCK, and is -1 otherwise.
 * Paying is up to the caller. SW_SHUFFLE draws from the seed of the last sw_deal. */
SW_API int32_t sw_boost(sw_game* game, int32_t booster, int32_t target, int32_t other);
/* From what a player can see. For hex, both kinds give the placement that moves most tiles. */
SW_API int32_t sw_hint(const sw_game* game, int32_t kind, sw_move* out);
/* The level's stored solution, which holds for the deal of the level's own seed. */
SW_API int32_t sw_get_solution(const sw_game* game, sw_move* moves, int32_t capacity);

/* The level's timer in seconds; 0 for none. */
SW_API int32_t sw_time_limit(const sw_game* game);
/* How long the attempt has run, by the caller's clock. Past the timer the game is lost, and neither an undo
 * nor a booster brings it back. A time before the last one changes nothing. */
SW_API int32_t sw_set_time(sw_game* game, int32_t milliseconds);
/* Starts again, with the clock at 0. A level that deals each attempt anew gets the deal of `seed`; any other
 * keeps its deal. */
SW_API int32_t sw_deal(sw_game* game, uint64_t seed);

/* NOLINTEND(modernize-use-using, readability-identifier-naming) */

#ifdef __cplusplus
}
#endif

#endif
