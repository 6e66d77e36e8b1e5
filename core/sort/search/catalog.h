#pragma once

// The packed form of a sort board.
//
// An item only ever lands on its own color or in an empty container, so a container can only hold a
// part of what it started with, topped up with one color, or a single color. Those few contents are
// numbered once. A position is then the sorted list of its containers' numbers: an exact key that
// ignores the order of interchangeable containers. The numbers are chosen to do more work:
//  - they are grouped by top color, so containers that can trade items are neighbors in a position;
//  - contents that differ only in the length of the top run are consecutive, so a move is a sum.

#include <algorithm>
#include <array>
#include <cstdint>
#include <span>
#include <vector>

#include "sort/rules/board.h"

namespace sw::sort {

/// What the packed form can stand for.
inline constexpr std::array<std::string_view, 10> kPackable{"single",  "run",    "uniform", "full", "stays",
                                                            "empties", "leaves", "only",    "lock", "hidden"};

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
    /// Which capacity and reservation it has; see Catalog::kinds.
    std::uint8_t kind = 0;
    /// What is left when the whole top run is gone.
    ContentId underTopRun = 0;
    /// False when the container is reserved for another color than its top.
    bool takesItsTop = false;
    bool isUniform = true;

    std::uint8_t height = 0;
    std::uint8_t runs = 0;
    ColorId bottom = kNoColor;
    std::uint8_t bottomRun = 0;
    /// Items of the bottom's color that lie above another color.
    std::uint8_t bottomColorAbove = 0;
    bool countsAsWon = true;

    bool isComplete() const { return group != kInert && room == 0 && isUniform; }
};

/// Items going from one container to another, each named by what it holds.
struct Pour {
    ContentId from;
    ContentId to;
    int count;
};

/// Every content that can arise from one starting board.
class Catalog {
public:
    struct Kind {
        int capacity = 0;
        ColorId only = kNoColor;
        /// For each color that it takes, the content that holds one such item alone; else 0.
        std::array<ContentId, kMaxColors> holdingOne{};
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
    bool isPlain() const { return shut_.empty() && rules_.completed == CompletedRule::Stays; }

    /// Whether all containers are alike, and one of them has room for every item of any color.
    bool onePileHoldsAColor() const {
        return kinds_.size() == 1 && kinds_[0].only == kNoColor && mostOfAColor() <= kinds_[0].capacity;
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

    template <class Packed>
    bool isWon(const Packed& position) const {
        return std::all_of(position.lanes.begin(), position.lanes.begin() + laneCount_,
                           [&](ContentId id) { return contents_[id].countsAsWon; });
    }

private:
    class Builder;

    struct Shut {
        int lock = 0;
        ContentId opened = 0;
        friend bool operator==(Shut, Shut) = default;
    };

    ContentId encodeOpen(const Pile& pile) const;
    int kindOf(const Pile& pile) const;
    void settle(std::span<ContentId> lanes) const;
    bool isShut(ContentId id) const { return id >= firstShut_ && id < gone_; }
    ContentId counting(int flown) const { return static_cast<ContentId>(gone_ + 1 + flown); }

    Rules rules_;
    std::vector<Content> contents_;
    std::vector<Kind> kinds_;
    std::vector<Shut> shut_;
    std::array<int, kMaxColors> itemsOf_{};
    /// Where each group starts in `contents_`.
    std::array<ContentId, Content::kInert + 1> groupStarts_{};
    ContentId firstShut_ = 0;
    ContentId gone_ = 0;
    int laneCount_ = 0;
    bool countsFlown_ = false;
};

}  // namespace sw::sort
