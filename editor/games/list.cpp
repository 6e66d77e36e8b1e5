#include "games/hex/window/editor.h"
#include "games/sort/window/editor.h"
#include "window/app/game_editors.h"

namespace sw {

GameEditors gameEditors() {
    static const SortEditor sortEditor;
    static const HexEditor hexEditor;
    static const std::array<const GameEditor*, std::variant_size_v<Level>> all{&sortEditor, &hexEditor};
    return all;
}

}  // namespace sw
