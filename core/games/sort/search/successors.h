#pragma once

#include <algorithm>
#include <array>
#include <bit>
#include <span>

#include "games/sort/search/position.h"

namespace sw::sort {

/// The moves of packed positions. docs/solver.md proves the shortcuts that `forEachStep` takes.
template <class Packed>
class Successors {
public:
    explicit Successors(const Catalog& catalog)
        : catalog_(catalog),
          laneCount_(catalog.laneCount()),
          poursRuns_(catalog.rules().movesRuns()),
          splitsRuns_(catalog.rules().move != MoveRule::WholeRun) {
        liftsWholeRuns_ =
            !poursRuns_ && catalog.mostOfAColor() + std::ssize(catalog.kinds()) <= kMostToSpread;
        onePileHoldsAColor_ = catalog.onePileHoldsAColor();
        completesByWholeRuns_ = liftsWholeRuns_ && catalog.rules().keepsCompleted() &&
                                catalog.mostOfAColor() <=
                                    std::ranges::min(catalog.kinds(), {}, &Catalog::Kind::capacity).capacity;
    }

    /// Calls `visit(next, pour, ways)` for each legal move. `ways` counts the pairs of containers
    /// that make the same move, since they hold the same.
    template <class Visit>
    void forEachMove(const Packed& position, Visit visit) const {
        forEachMoveOf(position, poursRuns_, visit);
    }

    /// Calls `visit(next, moves, pours)` for enough steps that some shortest win is made of them.
    template <class Visit>
    void forEachStep(const Packed& position, Visit visit) const {
        const Restraint restraint = liftsWholeRuns_ ? catalog_.restraintIn(position) : Restraint::Completions;
        if (restraint == Restraint::Completions && !completesByWholeRuns_) {
            forEachMove(position, [&](const Packed& next, const Pour& pour, int) {
                visit(next, 1, std::span(&pour, 1));
            });
            return;
        }
        forEachSource(position, [&](int from, const Group& group) {
            Spread spread;
            listTargets(position, from, group, onePileHoldsAColor_ && restraint == Restraint::None, spread);
            const Content& source = catalog_[position.lanes[from]];
            if (spread.room < source.topRun) return;
            spread.opensLocks =
                restraint == Restraint::Completions || (source.coversAKey && restraint != Restraint::None);
            spreadRun(position.replaced(position.lanes[from], source.underTopRun), spread, 0,
                      position.lanes[from], source.topRun, visit);
        });
    }

    /// For a pour that lets nothing fly away and opens no lock.
    Packed after(const Packed& position, const Pour& pour) const {
        return position.replaced(pour.from, catalog_.afterGiving(pour.from, pour.count))
            .replaced(pour.to, catalog_.afterTaking(pour.to, catalog_[pour.from].group - 1, pour.count));
    }

    /// Calls `visit(next, moves, pours)` for each move of the run rule, as the moves that make it here.
    /// With single moves these may miss every win.
    template <class Visit>
    void forEachPour(const Packed& position, Visit visit) const {
        forEachMoveOf(position, true, [&](const Packed& next, const Pour& pour, int) {
            visit(next, poursRuns_ ? 1 : pour.count, std::span(&pour, 1));
        });
    }

private:
    /// Past this, the ways to spread one run over its targets can be too many to list.
    static constexpr int kMostToSpread = 20;

    /// The lanes that share a top color. Empty containers take the lanes before `empties`.
    struct Group {
        int empties;
        int begin;
        int end;
        int color;
    };

    struct Spread {
        std::array<ContentId, kMaxLanes> targets;
        std::array<Pour, kMostToSpread> pours;
        int targetCount = 0;
        int pourCount = 0;
        int room = 0;
        int color;
        int run;
        bool opensLocks;
    };

    template <class Visit>
    void forEachMoveOf(const Packed& position, bool poursRuns, Visit visit) const {
        forEachSource(position, [&](int from, const Group& group) {
            const Content& source = catalog_[position.lanes[from]];
            const int sources = copiesAt(position, from);
            forEachTarget(position, from, group, [&](int to) {
                const ContentId target = position.lanes[to];
                if (to > 0 && position.lanes[to - 1] == target && to - 1 != from) return;
                if (!splitsRuns_ && catalog_[target].room < source.topRun) return;
                const Pour pour{position.lanes[from], target,
                                poursRuns ? std::min(source.topRun, catalog_[target].room) : 1};
                visit(catalog_.isPlain() ? after(position, pour) : afterMove(position, pour), pour,
                      sources * copiesAt(position, to));
            });
        });
    }

    int copiesAt(const Packed& position, int lane) const {
        int end = lane + 1;
        while (end < laneCount_ && position.lanes[end] == position.lanes[lane]) ++end;
        return end - lane;
    }

    /// Visits the first of each set of equal lanes that might have somewhere to give to. Most have not,
    /// and masks find the rest without a branch for each lane.
    template <class Visit>
    void forEachSource(const Packed& position, Visit visit) const {
        // A lane past the 64th could only be the counting lane, which is inert.
        const int lanes = std::min(laneCount_, 64);
        std::uint64_t lastOfGroup = 0;
        std::uint64_t withRoom = 0;
        for (int lane = lanes - 1, following = -1; lane >= 0; --lane) {
            const Content& content = catalog_[position.lanes[lane]];
            lastOfGroup = lastOfGroup * 2 + (content.group != following);
            withRoom = withRoom * 2 + (content.room > 0);
            following = content.group;
        }
        const std::uint64_t firstOfGroup = lastOfGroup * 2 + 1;
        const int empties = catalog_[position.lanes[0]].group == 0 ? std::countr_zero(lastOfGroup) + 1 : 0;
        for (std::uint64_t left = empties > 0 ? lastOfGroup & (lastOfGroup - 1)
                                              : withRoom & ~(firstOfGroup & lastOfGroup);
             left != 0;) {
            const int lane = std::countr_zero(left);
            const int begin = lane - std::countl_zero(firstOfGroup << (63 - lane));
            const int end = lane + std::countr_zero(lastOfGroup >> lane) + 1;
            const int group = catalog_[position.lanes[lane]].group;
            if (group == Content::kInert) return;
            left &= ~std::uint64_t{1} << (end - 1);
            for (int from = begin; from < end; ++from) {
                if ((from == begin || position.lanes[from] != position.lanes[from - 1]) &&
                    catalog_[position.lanes[from]].gives)
                    visit(from, Group{empties, begin, end, group - 1});
            }
        }
    }

    template <class Visit>
    void forEachTarget(const Packed& position, int from, const Group& group, Visit visit) const {
        for (int to = 0; to < group.empties; ++to) {
            if (catalog_.kinds()[position.lanes[to]].holdingOne[group.color] != 0) visit(to);
        }
        for (int to = group.begin; to < group.end; ++to) {
            const Content& target = catalog_[position.lanes[to]];
            if (to != from && target.room > 0 && target.takesItsTop) visit(to);
        }
    }

    Packed afterMove(const Packed& position, const Pour& pour) const {
        const Packed next = after(position, pour);
        const Content& source = catalog_[pour.from];
        const bool completes =
            catalog_[catalog_.afterTaking(pour.to, source.group - 1, pour.count)].isComplete();
        return completes || (source.coversAKey && pour.count == source.topRun) ? settled(next) : next;
    }

    Packed settled(const Packed& position) const {
        if (catalog_.restraintIn(position) == Restraint::None) return position;
        std::array<ContentId, std::tuple_size_v<decltype(position.lanes)>> lanes;
        std::ranges::copy(position.lanes, lanes.begin());
        const std::span used(lanes.data(), laneCount_);
        catalog_.settle(used);
        return Packed::of(used);
    }

    void listTargets(const Packed& position, int from, const Group& group, bool needsOnePile,
                     Spread& spread) const {
        int usefulEmpties = group.empties;
        if (needsOnePile && usefulEmpties > 0) {
            usefulEmpties = 1;
            for (int lane = group.begin; lane < group.end; ++lane) {
                if (catalog_[position.lanes[lane]].isUniform) usefulEmpties = 0;
            }
        }
        spread.color = group.color;
        spread.run = catalog_[position.lanes[from]].topRun;
        forEachTarget(position, from, {usefulEmpties, group.begin, group.end, group.color}, [&](int to) {
            spread.targets[spread.targetCount++] = position.lanes[to];
            spread.room += catalog_[position.lanes[to]].room;
        });
    }

    /// Every way to put what is left of the run on the targets from `first` on. Of equal targets,
    /// the earlier takes at least as much as the later.
    template <class Visit>
    void spreadRun(const Packed& position, Spread& spread, int first, ContentId source, int left,
                   Visit& visit) const {
        for (int index = first; index < spread.targetCount; ++index) {
            const ContentId target = spread.targets[index];
            int most = std::min<int>(left, catalog_[target].room);
            if (index > 0 && spread.targets[index - 1] == target) {
                if (index > first) continue;
                most = std::min(most, spread.pours[spread.pourCount - 1].count);
            }
            const int least = index + 1 == spread.targetCount ? left : 1;
            for (int count = most; count >= least; --count) {
                Packed next = position.replaced(target, catalog_.afterTaking(target, spread.color, count));
                spread.pours[spread.pourCount++] = {source, target, count};
                if (count == left) {
                    if (spread.opensLocks) next = settled(next);
                    visit(next, spread.run, std::span<const Pour>(spread.pours.data(), spread.pourCount));
                } else {
                    spreadRun(next, spread, index + 1, catalog_.afterGiving(source, count), left - count,
                              visit);
                }
                --spread.pourCount;
            }
        }
    }

    const Catalog& catalog_;
    int laneCount_;
    bool poursRuns_;
    bool splitsRuns_;
    bool liftsWholeRuns_ = false;
    bool onePileHoldsAColor_ = false;
    /// A container is complete only with every item of its color.
    bool completesByWholeRuns_ = false;
};

}  // namespace sw::sort
