#include "games/game_editor.h"

namespace sw {

std::size_t gameIndexOf(const LevelContext& context) {
    return context.level() ? context.level()->index() : 0;
}

}  // namespace sw
