#pragma once

// The packed form of a sort board.
//
// An item only ever lands on its own color or in an empty container, so a container can only hold a
// part of what it started with, topped up with one color, or a single color. Those few contents are
// numbered once. A position is then the sorted list of its containers' numbers: an exact key that
// ignores the order of interchangeable containers. The numbers are chosen to do more work:
//  - they are grouped by top color, so containers that can trade items are neighbors in a position;
//  - contents that differ only in the length of the top run are consecutive, so a move is a sum.
// A key or a bomb is covered exactly while it lies under the top run, so it is part of the content as well.

#include <algorithm>
#include <array>
#include <cstdint>
#include <limits>
#include <map>
#include <span>
#include <string>
#include <vector>

#include "games/sort/rules/board.h"

namespace sw::sort {

/// What the packed form can stand for.
inline constexpr std::array<std::string_view, 19> kPackable{
    "single",    "run",    "wholeRun", "uniform", "full",   "stays",       "empties",
    "leaves",    "seals",  "only",     "lock",    "hidden", "receiveOnly", "giveOnly",
    "lockColor", "lockBy", "lockKey",  "keys",    "bombs"};

bool isPackable(const Board& board);

using ContentId = std::uint16_t;

/// One lane for each container, and one for the count of completions while locks wait for it.
inline constexpr int kMaxLanes = kMaxContainers + 1;

struct Content {
    /// Sorts after every color: a shut or departed container, or the counting lane.
    static constexpr std::uint8_t kInert = kMaxColors + 1;

    /// 0 when empty, else the top color plus 1, or kInert.
    std::uint8_t group = kInert;
    std::uint8_t topRun = 0;
    std::uint8_t room = 0;
    /// Which capacity and restrictions it has; see Catalog::kinds.
    std::uint8_t kind = 0;
    /// What is left when the whole top run is gone.
    ContentId underTopRun = 0;
    /// False when the container is reserved for another color than its top, or only gives.
    bool takesItsTop = false;
    bool isUniform = true;

    std::uint8_t height = 0;
    std::uint8_t runs = 0;
    ColorId bottom = kNoColor;
    std::uint8_t bottomRun = 0;
    /// Items of the bottom's color that lie above another color.
    std::uint8_t bottomColorAbove = 0;
    bool countsAsWon = true;
    bool gives = true;
    /// Whether lifting its top run collects a key that a lock waits for.
    bool coversAKey = false;

    bool isComplete() const { return group != kInert && room == 0 && isUniform; }
};

/// Items going from one container to another, each named by what it holds.
struct Pour {
    ContentId from;
    ContentId to;
    int count;
};

/// What in a position keeps a search from its shortcuts. Each holds back all that the one before does.
enum class Restraint : std::uint8_t {
    None,
    KeysOrBombs,  ///< a lock waits for keys, or a bomb is live
    Completions,  ///< a lock waits for a completion, or complete containers fly away
};

/// Counted in moves from the catalog's start.
struct Fuse {
    static constexpr int kNever = std::numeric_limits<int>::max();

    /// When the first bomb goes off.
    int due = kNever;
    /// With more moves made, some bomb cannot be reached in time.
    int latest = kNever;

    void join(Fuse other) { *this = {std::min(due, other.due), std::min(latest, other.latest)}; }
};

/// Every content that can arise from one starting board.
class Catalog {
public:
    struct Kind {
        int capacity = 0;
        ColorId only = kNoColor;
        bool gives = true;
        bool takes = true;
        /// The bit of its one container, while a lock waits for that.
        std::uint64_t awaitedAs = 0;
        /// For each color that it takes, the content that holds one such item alone; else 0.
        std::array<ContentId, kMaxColors> holdingOne{};

        bool isAlike(const Kind& other) const {
            return capacity == other.capacity && only == other.only && gives == other.gives &&
                   takes == other.takes;
        }
    };

    explicit Catalog(const Board& start);

    const Content& operator[](ContentId id) const { return contents_[id]; }
    int size() const { return static_cast<int>(contents_.size()); }
    int laneCount() const { return laneCount_; }
    const Rules& rules() const { return rules_; }
    /// The empty container of kind N is content N.
    const std::vector<Kind>& kinds() const { return kinds_; }
    int itemsOf(int color) const { return itemsOf_[color]; }
    int mostOfAColor() const { return std::ranges::max(itemsOf_); }
    /// Whether a move changes its two containers and nothing else.
    bool isPlain() const { return isPlain_; }
    bool hasBombs() const { return hasBombs_; }

    template <class Packed>
    Restraint restraintIn(const Packed& position) const {
        if (isPlain_ && !hasBombs_) return Restraint::None;
        Restraint most = rules_.keepsCompleted() ? Restraint::None : Restraint::Completions;
        for (int lane = 0; lane < laneCount_; ++lane)
            most = std::max(most, loads_[position.lanes[lane]].restraint);
        return most;
    }

    template <class Packed>
    Fuse fuseIn(const Packed& position) const {
        Fuse fuse;
        for (int lane = 0; lane < laneCount_; ++lane) fuse.join(loads_[position.lanes[lane]].fuse);
        return fuse;
    }

    /// Whether all containers are alike and unrestricted but for their locks, and one has room for every item
    /// of any color.
    bool onePileHoldsAColor() const {
        return mostOfAColor() <= kinds_[0].capacity && std::ranges::all_of(kinds_, [&](const Kind& kind) {
                   return kind.isAlike({kinds_[0].capacity});
               });
    }

    /// The lanes of the start or of a board reached from it, in the order of its containers.
    std::vector<ContentId> encode(const Board& board) const;

    ContentId afterGiving(ContentId id, int count) const {
        return count == contents_[id].topRun ? contents_[id].underTopRun : static_cast<ContentId>(id - count);
    }
    ContentId afterTaking(ContentId id, int color, int count) const {
        return static_cast<ContentId>(contents_[id].group == 0 ? kinds_[id].holdingOne[color] + count - 1
                                                               : id + count);
    }
    /// Moves items between two lanes, then lets complete containers fly and locks open.
    void pour(std::span<ContentId> lanes, int from, int to, int count) const;
    void settle(std::span<ContentId> lanes) const;

    template <class Packed>
    bool isWon(const Packed& position) const {
        return std::all_of(position.lanes.begin(), position.lanes.begin() + laneCount_,
                           [&](ContentId id) { return contents_[id].countsAsWon; });
    }

private:
    class Builder;

    /// The keys and bombs on one run.
    using Tags = Entries;

    /// Each is 0 once it has opened.
    struct Locks {
        int completions = 0;
        std::uint32_t color = 0;
        std::uint64_t containers = 0;
        std::uint64_t key = 0;
        friend auto operator<=>(const Locks&, const Locks&) = default;
    };

    struct Shut {
        Locks locks;
        ContentId opened = 0;
        /// Those of its top run.
        int tags = 0;
        friend auto operator<=>(const Shut&, const Shut&) = default;
    };

    /// What a content has that most searches never look at.
    struct Load {
        std::uint64_t keys = 0;
        Fuse fuse;
        /// Those of the run under the top one.
        int tags = 0;
        /// The same content in a container that no lock waits for.
        ContentId unawaited = 0;
        Restraint restraint = Restraint::None;
    };

    static Kind kindOf(const Board& board, int container, bool isAwaited);
    int numberOf(const Kind& kind) const;
    static Tags tagsOn(const Board& board, int container, int first, int count);
    Locks locksOn(const Board& board, int container) const;
    std::uint64_t bitOfKey(const std::string& name) const;
    ContentId contentOn(ContentId base, int tags, int color, int length) const;
    /// Its locks are all open if the container is.
    Shut encodePile(const Board& board, int container, bool isAwaited) const;
    ContentId idOf(const Shut& shut) const { return shut.locks == Locks() ? shut.opened : shutIds_.at(shut); }
    void forgetWhatNoLockAwaits(std::span<ContentId> lanes) const;
    bool isShut(ContentId id) const { return id >= firstShut_ && id < gone_; }
    ContentId counting(int flown) const { return static_cast<ContentId>(gone_ + 1 + flown); }

    Rules rules_;
    std::vector<Content> contents_;
    std::vector<Kind> kinds_;
    std::vector<Load> loads_;
    std::vector<Shut> shut_;
    std::map<Shut, ContentId> shutIds_;
    std::map<Tags, int> tagIds_{{{}, 0}};
    /// Those that a lock waits for.
    std::vector<std::string> keyNames_;
    std::array<int, kMaxColors> itemsOf_{};
    /// Where each group starts in `contents_`.
    std::array<ContentId, Content::kInert + 1> groupStarts_{};
    ContentId firstShut_ = 0;
    ContentId gone_ = 0;
    int laneCount_ = 0;
    bool countsFlown_ = false;
    bool isPlain_ = true;
    bool hasBombs_ = false;
    bool awaitsContainers_ = false;
};

}  // namespace sw::sort
