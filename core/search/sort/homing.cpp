#include "search/sort/homing.h"

namespace sw::sort {

HomingFinder::HomingFinder(const Catalog& catalog)
    : catalog_(catalog), laneCount_(catalog.laneCount()), gathers_(catalog.rules().win == WinRule::Full) {
    if (catalog.rules().move != MoveRule::Single || !catalog.isPlain() || !catalog.onePileHoldsAColor()) return;
    tops_.resize(catalog.size());
    rivals_.resize(tops_.size() * kMaxColors);
    for (int id = 0; id < catalog.size(); ++id) {
        const Content* content = &catalog[static_cast<ContentId>(id)];
        if (content->height == 0) continue;
        const int slot = content->group - 1 + (content->isUniform ? kPure : 0);
        tops_[id] = {std::uint64_t{1} << slot, slot};
        if (!content->isUniform) rivals_[content->bottom * tops_.size() + id].bottomRun = content->bottomRun;
        // Of two runs of one color the lower comes last, and has the more room.
        for (; !content->isUniform; content = &catalog[content->underTopRun]) {
            rivals_[(content->group - 1) * tops_.size() + id].parking = content->room;
        }
    }
}

}  // namespace sw::sort
