#include "games/sort/search/bound.h"

namespace sw::sort {

Bound::Bound(const Catalog& catalog) : shares_(catalog.size()), laneCount_(catalog.laneCount()) {
    const bool poursRuns = catalog.rules().movesRuns();
    const bool gathers = catalog.rules().win == WinRule::Full;
    const int smallest = std::ranges::min(catalog.kinds(), {}, &Catalog::Kind::capacity).capacity;
    const auto homesOf = [&](int color) { return catalog.itemsOf(color) / smallest; };

    for (int color = 0; gathers && color < kMaxColors; ++color) {
        if (homesOf(color) > 1) sharedColors_.push_back({color, homesOf(color)});
    }
    for (int id = 0; id < catalog.size(); ++id) {
        const Content& content = catalog[static_cast<ContentId>(id)];
        if (content.height == 0) continue;
        Share& share = shares_[id];
        share.moves = poursRuns ? content.runs : content.height;
        share.bottom = content.bottom;
        share.isAboveAnother = !poursRuns && content.group != content.bottom + 1;
        const std::uint8_t bottomMoves = poursRuns ? 1 : content.bottomRun;
        if (!gathers) {
            share.moves -= bottomMoves;
        } else if (const Catalog::Kind& kind = catalog.kinds()[content.kind];
                   !kind.takes && content.bottomRun < kind.capacity) {
            // It can never be filled, so it is no home.
            continue;
        } else if (homesOf(content.bottom) > 1) {
            share.savedAsOneOfMany = bottomMoves;
        } else {
            // One by one, the color's other items in this container would have to leave and come back.
            const int returning = poursRuns ? 0 : content.bottomColorAbove;
            share.savedAsHome = static_cast<std::uint8_t>(std::max(0, bottomMoves - returning));
        }
    }
}

}  // namespace sw::sort
