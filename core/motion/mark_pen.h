#pragma once

#include "motion/shot.h"

namespace sw::motion {

/// One mark at one moment, and the parts that marks are made of.
struct MarkPen {
    MarkPen(const Shot& frame, const Mark& drawn, const MarkChange& change);

    const Stage::Pile& pile() const { return shot.stage().piles[mark.place]; }
    bool is(MarkKind other) const { return kind == other; }
    bool isTheArtists() const { return kind && shot.view.art.has(*kind); }
    /// It swells, and then shrinks to nothing, as it goes.
    float size() const { return (1 + 2 * gone) * (1 - gone); }
    Vec3 risen(Vec3 at) const { return at + Vec3{0, 2.5F * gone, 0}; }

    /// The artist's art, or else the built-in object, sign or badge, with its number if it has one.
    void addSign(Vec3 at, float radius) const;
    /// On a disc.
    void addTag(Vec3 at, float radius, Paint disc, int number) const;
    /// Thrown out from there while it breaks.
    void addDebris(Vec3 at, Vec3 shard, Paint stuff) const;

    const Shot& shot;
    const Mark& mark;
    std::optional<MarkKind> kind;
    int value = 0;
    /// The color that it names, or else its usual one.
    int paint = 0;
    /// From 0 to 1 as it goes.
    float gone = 0;
    /// The same as it loses a layer, or goes.
    float broken = 0;

private:
    void addBadge(const Instance& face) const;
};

/// Each adds the marks of one place, which are the stage's from `first` up to `last`.
void addContainerMarks(const Shot& shot, std::size_t first, std::size_t last);
void addCellMarks(const Shot& shot, std::size_t first, std::size_t last);

/// Adds the number of each container that a lock names, unless that lock has opened.
void addContainerNumbers(const Shot& shot);

}  // namespace sw::motion
