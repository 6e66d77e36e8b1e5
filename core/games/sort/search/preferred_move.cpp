#include "games/sort/search/preferred_move.h"

namespace sw::sort {

PreferredMoveFinder::PreferredMoveFinder(const Catalog& catalog)
    : catalog_(catalog), laneCount_(catalog.laneCount()), gathers_(catalog.rules().win == WinRule::Full) {
    if (catalog.rules().move != MoveRule::Single || !catalog.rules().keepsCompleted() ||
        !catalog.onePileHoldsAColor())
        return;
    tops_.resize(catalog.size());
    roles_.resize(tops_.size() * kMaxColors);
    for (int index = 0; index < catalog.size(); ++index) {
        const auto id = static_cast<ContentId>(index);
        const Content* content = &catalog[id];
        if (content->height == 0 || content->group == Content::kInert) continue;
        const auto roleFor = [&](int color) -> Role& { return roles_[color * tops_.size() + id]; };
        const int top = content->group - 1;
        tops_[id] = std::uint64_t{1} << (top + (content->isUniform ? kPure : 0));
        (content->isUniform ? roleFor(top).pure : roleFor(top).mixed) = id;
        if (!content->isUniform) roleFor(content->bottom).bottomRun = content->bottomRun;
        // Of two runs of one color the lower comes last, and has the more room.
        for (; !content->isUniform; content = &catalog[content->underTopRun])
            roleFor(content->group - 1).parking = content->room;
    }
}

}  // namespace sw::sort
