// Nothing here stands between the player and a piece: locks go over the mouth, their bars and drapes beside
// the container, and badges on the shelf. Only a key or a bomb touches its item, at the side.

#include "motion/mark_pen.h"

namespace sw::motion {
namespace {

bool shutsItsContainer(const Mark& mark) {
    using enum Property::Marker;
    const Property::Marker marker = mark.property->marker;
    return marker == Padlock || marker == Curtain || marker == Plaster || marker == Keyhole;
}

bool hasABadge(const Shot& shot, const Mark& mark) {
    return mark.item < 0 &&
           (mark.property->marker == Property::Marker::Badge ||
            (markKindOf(mark.property->key) == MarkKind::Reserved && shot.view.art.has(MarkKind::Reserved)));
}

bool isNamedBy(const Mark& lock, int pile) {
    return lock.property->type == Property::Type::Containers && lock.value == pile;
}

bool isOnABranch(const Stage::Pile& pile) {
    return pile.step.x != 0;
}

/// From the foot to the mouth.
float lengthOfContainer(const Shot& shot, const Stage::Pile& pile) {
    const float filled = std::hypot(pile.step.x, pile.step.y) * static_cast<float>(pile.room);
    return shot.stage().piece == Piece::Liquid ? kBottleHeight * filled : filled + 0.5F;
}

struct Spot {
    Vec3 at;
    float radius = 0;
};

/// Several share the room of one.
Spot spotOfLock(const Shot& shot, int place, int index, int count) {
    const Stage::Pile& pile = shot.stage().piles[place];
    const bool liesDown = isOnABranch(pile);
    const int across = count <= 2 ? count : static_cast<int>(std::ceil(std::sqrt(static_cast<float>(count))));
    const int deep = (count + across - 1) / across;
    const float radius = std::min(1.35F / static_cast<float>(across), 0.95F / static_cast<float>(deep));
    const int row = index / across;
    const float aside = centered(index % across, std::min(across, count - row * across), 2 * radius);
    const float onward = lengthOfContainer(shot, pile) + radius * static_cast<float>(1 + 2 * row);
    return {shot.footOf(place) + (liesDown ? Vec3{std::copysign(onward - 0.3F, pile.step.x), aside, 0.3F}
                                           : Vec3{aside, onward + 0.15F, 0}),
            radius};
}

/// On the shelf's edge or on the trunk. The container's number comes last.
Spot spotOfBadge(const Shot& shot, int place, int index) {
    const Stage& stage = shot.stage();
    const auto count = static_cast<int>(
        std::ranges::count_if(
            stage.marks, [&](const Mark& mark) { return mark.place == place && hasABadge(shot, mark); }) +
        std::ranges::any_of(stage.marks, [&](const Mark& mark) { return isNamedBy(mark, place); }));
    const Stage::Pile& pile = stage.piles[place];
    const float radius = std::min(0.6F, 1.35F / static_cast<float>(count));
    const float aside = centered(index < 0 ? count - 1 : index, count, 2.1F * radius);
    return {
        shot.footOf(place) + (isOnABranch(pile) ? Vec3{-std::copysign(0.75F, pile.step.x), 0.2F - aside, 0.7F}
                                                : Vec3{aside, -0.62F, 1.95F}),
        radius};
}

Spot spotOnItem(const MarkPen& pen) {
    const Stage& stage = pen.shot.stage();
    // A bomb is the wider, and so takes the side toward the middle of the screen.
    const float up = pen.is(MarkKind::Bomb) ? 1 : -1;
    const float side = pen.pile().foot.x < 0 ? up : -up;
    const float reach = stage.piece == Piece::Ball ? 1.05F : 1.25F;
    const Vec3 offset =
        isOnABranch(pen.pile()) ? Vec3{0.35F * side, -1.25F, 0.6F} : Vec3{reach * side, 0.2F * up, 0.9F};
    return {carriedBy(pen.shot, pen.mark.place, stage.placeOf(pen.mark.place, pen.mark.item) + offset),
            pen.is(MarkKind::Bomb) ? 0.62F : 0.68F};
}

/// A rod from the foot to the mouth, on each side; it draws back toward the mouth as the lock opens.
void addRods(const MarkPen& pen, float aside, float behind, float radius, int paint, float shade) {
    const Stage::Pile& pile = pen.pile();
    const float whole = lengthOfContainer(pen.shot, pile);
    const float length = (whole + 0.4F) * (1 - eased(1.5F * pen.gone));
    const Rotation along = tilted(isOnABranch(pile) ? -std::copysign(90.0F, pile.step.x) : 0);
    for (const float side : {-1.0F, 1.0F}) {
        if (length > 0.01F)
            pen.shot.add(Props, {pen.shot.footOf(pen.mark.place) +
                                     along * Vec3{side * aside, whole - length / 2, -behind},
                                 {radius, length, radius},
                                 paint,
                                 along,
                                 shade});
    }
}

/// What shows from afar that the container is shut. Each further lock stands behind the last.
void addEnclosure(const MarkPen& pen, int before) {
    const Stage::Pile& pile = pen.pile();
    const bool isOfIron = pen.is(MarkKind::Lock) || pen.is(MarkKind::Keyhole);
    const int paint = isOfIron ? static_cast<int>(Paint::Steel) : pen.paint;
    const float behind = 0.5F + 0.3F * static_cast<float>(before);
    const float aside = isOnABranch(pile) ? 1.4F : 1.26F;
    addRods(pen, aside, behind, isOfIron ? 0.09F : 0.15F, paint, isOfIron ? -0.25F : 0);
    if (pen.is(MarkKind::Curtain)) addRods(pen, aside - 0.2F, behind + 0.5F, 0.16F, paint, -0.3F);
    if (before > 0) return;
    const Rotation along = tilted(isOnABranch(pile) ? -std::copysign(90.0F, pile.step.x) : 0);
    const Vec3 mouth = pen.shot.footOf(pen.mark.place) + along.y * lengthOfContainer(pen.shot, pile);
    pen.shot.add(Props, {pen.risen(mouth + Vec3{0, 0, -0.2F}),
                         Vec3{aside + 0.1F, 0.26F, 0.9F} * (1 - pen.gone), paint, along, -0.15F});
}

}  // namespace

void addContainerMarks(const Shot& shot, std::size_t first, std::size_t last) {
    const std::span<const Mark> marks = std::span(shot.stage().marks).subspan(first, last - first);
    const auto lockCount = static_cast<int>(std::ranges::count_if(marks, shutsItsContainer));
    int locks = 0;
    int badges = 0;
    for (std::size_t index = first; const Mark& mark : marks) {
        const MarkPen pen(shot, mark, shot.clip.markChanges()[index++]);
        const bool isLock = shutsItsContainer(mark);
        if (!isLock && mark.item < 0 && !hasABadge(shot, mark)) continue;
        const auto [at, radius] = isLock           ? spotOfLock(shot, mark.place, locks++, lockCount)
                                  : mark.item >= 0 ? spotOnItem(pen)
                                                   : spotOfBadge(shot, mark.place, badges++);
        if (pen.gone >= 1) continue;
        if (isLock && !pen.isTheArtists()) addEnclosure(pen, locks - 1);
        if (pen.is(MarkKind::Plaster) && !pen.isTheArtists())
            pen.addDebris(at, {0.24F, 0.3F, 0.2F}, Paint::Brick);
        pen.addSign(at, radius);
    }
}

void addContainerNumbers(const Shot& shot) {
    const Marks& marks = shot.stage().marks;
    for (int pile = 0; pile < shot.stage().size(); ++pile) {
        for (std::size_t index = 0; index < marks.size() && shot.clip.shows(pile, shot.time); ++index) {
            const MarkChange& change = shot.clip.markChanges()[index];
            if (!isNamedBy(marks[index], pile) || (shot.time >= change.time && !change.value)) continue;
            const auto [at, radius] = spotOfBadge(shot, pile, -1);
            MarkPen(shot, marks[index], {}).addTag(at, radius, Paint::White, pile + 1);
            break;
        }
    }
}

}  // namespace sw::motion
