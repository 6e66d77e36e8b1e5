#pragma once

#include "players/share/shared_page.h"
#include "window/context/pack_context.h"

class QWidget;

namespace sw {

/// Which of a pack's levels are shared. It holds through edits and reordering.
struct ShareScope {
    enum class Kind { WholePack, OneChapter, OneLevel };

    Kind kind = Kind::WholePack;
    /// The level, or one of the chapter.
    std::string file;

    ShareRequest requestFor(PackContext& pack) const;
};

/// Writes a page, or serves one.
void askToShare(QWidget& window, PackContext& pack);

}  // namespace sw
