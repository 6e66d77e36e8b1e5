#include "games/hex/window/merge_example.h"

#include "base/limits.h"
#include "games/hex/paint/film.h"
#include "games/hex/rules/keys.h"

namespace sw {

PropertyList::Example mergeExampleOf(const hex::Rules& rules) {
    hex::Level level{.rules = {.merge = rules.merge,
                               .clearAt = kMaxStackTiles,
                               .receiver = rules.receiver,
                               .cascade = rules.cascade},
                     .cells = {{{0, 0}, {0}}, {{1, 0}, {0, 0}}, {{2, 0}}, {{3, 0}, {1, 1, 1, 0, 0}}},
                     .queue = {{2, 0, 0}}};
    for (const char* name : {"blue", "red", "green"}) level.info.palette.intern(name);
    const Line moves{hex::Move{0, {2, 0}}};
    return {QString::fromStdString(writeRules(level.rules).onOneLine()),
            kSecondsPerFilmStep * (stepsOfFilm(level, {moves}) + 1),
            [=](QPainter& painter, const QRectF& area, double seconds) {
                drawFilm(painter, area, level, defaultTheme(), {moves, seconds / kSecondsPerFilmStep});
            }};
}

}  // namespace sw
