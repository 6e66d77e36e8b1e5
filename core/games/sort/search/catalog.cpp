#include "games/sort/search/catalog.h"

#include <utility>

#include "games/sort/rules/mechanics/bombs.h"
#include "games/sort/rules/mechanics/color_lock.h"
#include "games/sort/rules/mechanics/give_only.h"
#include "games/sort/rules/mechanics/key_lock.h"
#include "games/sort/rules/mechanics/neighbor_lock.h"
#include "games/sort/rules/mechanics/receive_only.h"

namespace sw::sort {

Catalog::Kind Catalog::kindOf(const Board& board, int container, bool isAwaited) {
    const Pile& pile = board.piles()[container];
    const bool isPlain = board.values().empty();
    return {pile.capacity, pile.only, isPlain || board.valueAt(container, kReceiveOnly.property.key) == 0,
            isPlain || board.valueAt(container, kGiveOnly.property.key) == 0,
            std::uint64_t{isAwaited} << container};
}

int Catalog::numberOf(const Kind& kind) const {
    const auto isSame = [&](const Kind& each) {
        return each.isAlike(kind) && each.awaitedAs == kind.awaitedAs;
    };
    return static_cast<int>(std::ranges::find_if(kinds_, isSame) - kinds_.begin());
}

Catalog::Tags Catalog::tagsOn(const Board& board, int container, int first, int count) {
    Tags tags;
    for (const std::string_view key : {kKeys.property.key, kBombs.property.key}) {
        board.forEachCovered(container, key, [&](const Entry& entry) {
            if (entry.at >= first && entry.at < first + count)
                tags.push_back({entry.at, entry.number, entry.name});
        });
    }
    return tags;
}

Catalog::Locks Catalog::locksOn(const Board& board, int container) const {
    Locks locks{board.piles()[container].lock};
    if (board.values().empty()) return locks;
    if (const int color = board.valueAt(container, kColorLock.property.key); color != 0)
        locks.color = 1U << colorOfValue(color);
    if (board.valueAt(container, kKeyLock.property.key) != 0)
        locks.key = bitOfKey(board.entriesAt(container, kKeyLock).front().name);
    if (board.valueAt(container, kNeighborLock.property.key) == 0) return locks;
    for (const Entry& other : board.entriesAt(container, kNeighborLock))
        locks.containers |= std::uint64_t{1} << other.at;
    return locks;
}

std::uint64_t Catalog::bitOfKey(const std::string& name) const {
    const auto found = std::ranges::find(keyNames_, name);
    return found == keyNames_.end() ? 0 : std::uint64_t{1} << (found - keyNames_.begin());
}

ContentId Catalog::contentOn(ContentId base, int tags, int color, int length) const {
    int first = groupStarts_[color + 1];
    while (contents_[first].underTopRun != base || loads_[first].tags != tags) ++first;
    return static_cast<ContentId>(first + length - 1);
}

Catalog::Shut Catalog::encodePile(const Board& board, int container, bool isAwaited) const {
    Shut pile{locksOn(board, container),
              static_cast<ContentId>(numberOf(kindOf(board, container, isAwaited)))};
    board.piles()[container].forEachRun([&](int first, ColorId color, int length) {
        pile.opened = contentOn(pile.opened, pile.tags, color, length);
        if (!board.values().empty()) pile.tags = tagIds_.at(tagsOn(board, container, first, length));
    });
    return pile;
}

std::vector<ContentId> Catalog::encode(const Board& board) const {
    const std::uint64_t awaited = awaitsContainers_ ? board.awaited() : 0;
    std::vector<ContentId> lanes;
    lanes.reserve(laneCount_);
    for (int index = 0; index < board.size(); ++index)
        lanes.push_back(
            board.piles()[index].gone ? gone_ : idOf(encodePile(board, index, (awaited >> index & 1) != 0)));
    if (countsFlown_)
        lanes.push_back(counting(std::ranges::any_of(board.piles(), &Pile::lock) ? board.cleared() : 0));
    return lanes;
}

void Catalog::pour(std::span<ContentId> lanes, int from, int to, int count) const {
    const Content& source = contents_[lanes[from]];
    lanes[to] = afterTaking(lanes[to], source.group - 1, count);
    lanes[from] = afterGiving(lanes[from], count);
    // Nothing flies and no lock opens unless a container has just become complete, or a key uncovered.
    if (!isPlain() && (contents_[lanes[to]].isComplete() || source.coversAKey)) settle(lanes);
}

void Catalog::settle(std::span<ContentId> lanes) const {
    int flown = countsFlown_ ? lanes.back() - counting(0) : 0;
    bool isCounted = false;
    for (bool opened = true; std::exchange(opened, false);) {
        Locks met{.completions = flown, .key = ~std::uint64_t{0}};
        for (ContentId& id : lanes) {
            met.key &= ~loads_[id].keys;
            const Content& content = contents_[id];
            if (!content.isComplete()) continue;
            ++met.completions;
            met.color |= 1U << content.bottom;
            met.containers |= kinds_[content.kind].awaitedAs;
            if (rules_.keepsCompleted()) continue;
            ++flown;
            id = rules_.completed == CompletedRule::Leaves ? gone_ : content.kind;
        }
        isCounted = false;
        for (ContentId& id : lanes) {
            if (!isShut(id)) continue;
            Shut shut = shut_[id - firstShut_];
            Locks& locks = shut.locks;
            locks = {locks.completions > met.completions ? locks.completions : 0, locks.color & ~met.color,
                     (locks.containers & met.containers) == 0 ? locks.containers : 0, locks.key & ~met.key};
            if (locks != shut_[id - firstShut_].locks) id = idOf(shut);
            opened |= !isShut(id);
            isCounted |= locks.completions > 0;
        }
    }
    if (countsFlown_) lanes.back() = counting(isCounted ? flown : 0);
    if (awaitsContainers_) forgetWhatNoLockAwaits(lanes);
}

void Catalog::forgetWhatNoLockAwaits(std::span<ContentId> lanes) const {
    std::uint64_t awaited = 0;
    for (const ContentId id : lanes) awaited |= isShut(id) ? shut_[id - firstShut_].locks.containers : 0;
    for (ContentId& id : lanes) {
        if (id < gone_ && (kinds_[contents_[id].kind].awaitedAs & awaited) == 0) id = loads_[id].unawaited;
    }
}

}  // namespace sw::sort
