#include "app/game_editors.h"

#include "hex/editor.h"
#include "sort/editor.h"

namespace sw {

GameEditors gameEditors() {
    static const SortEditor sortEditor;
    static const HexEditor hexEditor;
    static const std::array<const GameEditor*, std::variant_size_v<Level>> all{&sortEditor, &hexEditor};
    return all;
}

}  // namespace sw
