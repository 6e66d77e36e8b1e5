// The games' parts of the window.
#include "contract.h"
#include "games/hex/window/editor.h"
#include "games/sort/window/editor.h"

namespace sw {

static_assert(GameWindow<SortEditor> && GameWindow<HexEditor>);

GameEditors gameEditors() {
    static const SortEditor sortEditor;
    static const HexEditor hexEditor;
    static const std::array<const GameEditor*, std::variant_size_v<Level>> all{&sortEditor, &hexEditor};
    return all;
}

}  // namespace sw
