#include "base/limits.h"
#include "motion/shot.h"

namespace sw::motion {
namespace {

constexpr float kGlassRadius = 1.13F;
constexpr float kGlassBottom = 0.4F;

/// What a bottle holds at this moment, from the bottom up, in places.
struct Contents {
    struct Band {
        ColorId color = kNoColor;
        float amount = 0;
    };

    Contents(const Shot& shot, int pile) {
        for (const TilePose& pose : shot.poses) {
            if (pose.pile == pile && pose.isShown()) bands.at(pose.place) = {pose.color, 1};
        }
        for (const Flight& flight : shot.clip.flights()) {
            if (flight.path == Flight::Path::Vanish && flight.landed.pile == pile &&
                shot.time >= flight.start && shot.time < flight.end)
                bands.at(flight.landed.place) = {flight.landed.color,
                                                 (flight.end - shot.time) / (flight.end - flight.start)};
        }
        const std::optional<Pour>& pour = shot.clip.pour();
        if (pour && shot.time >= pour->opens && shot.time < pour->closes &&
            (pile == pour->from || pile == pour->to)) {
            const float run = (shot.time - pour->opens) / (pour->closes - pour->opens);
            float left = static_cast<float>(pour->count) * (pile == pour->to ? run : 1 - run);
            for (Band& band : bands) {
                if (band.amount > 0) continue;
                band = {pour->color, std::min(1.0F, left)};
                left -= band.amount;
            }
        }
        for (const Band& band : bands) total += band.amount;
    }

    bool isFullOfOneColor(int room) const {
        return bands[0].color != kNoColor && std::ranges::count_if(bands, [&](const Band& band) {
                                                 return band.amount == 1 && band.color == bands[0].color;
                                             }) == room;
    }

    std::array<Band, kMaxCapacity> bands{};
    float total = 0;
};

float heightOfBottle(const Stage::Pile& pile) {
    return kBottleHeight * pile.step.y * static_cast<float>(pile.room);
}

struct Stance {
    Vec3 foot;
    Rotation turn;
    /// Of the lowest drop that it could hold, and of the surface.
    float floor = 0;
    float surface = 0;
    /// Where the stream starts.
    Vec3 lip;
};

Stance stanceOf(const Shot& shot, int index, float filled) {
    const Stage::Pile& pile = shot.stage().piles[index];
    const Vec3 rest = shot.footOf(index) + (index == shot.hand.held ? shot.hand.offset : Vec3());
    const float depth = filled * pile.step.y;
    if (!isAway(shot, index)) return {rest, {}, rest.y, rest.y + depth};

    const Pour& pour = *shot.clip.pour();
    const Stage::Pile& target = shot.stage().piles[pour.to];
    // It is back early, so that its liquid is seen to settle.
    const float back = std::lerp(pour.closes, pour.end, 0.75F);
    const float there = eased((shot.time - pour.start) / (pour.opens - pour.start)) *
                        eased((back - shot.time) / (back - pour.closes));
    // Its body hangs toward the middle of the screen and the player, clear of the edge and of its neighbors.
    const float side = (std::abs(target.foot.x) > 0.1F ? target.foot.x < 0 : rest.x > 0) ? 1 : -1;
    const float steepest = radiansOf(96 - 28 * filled / static_cast<float>(pile.room));
    const float tilt = steepest * there * there;
    const Rotation turn =
        Rotation::about({0, 1, 0},
                        -side * there * radiansOf(std::max(30.0F, 56 - 8 * std::abs(target.foot.x)))) *
        Rotation::about({0, 0, 1}, side * tilt);
    const float height = heightOfBottle(pile);
    const float neck = kGlassRadius * shot.view.art.mouth;
    const Vec3 toLip{-side * neck, height, 0};
    const Vec3 lip = between(rest + toLip, target.foot + Vec3{0, heightOfBottle(target) + 1.1F, 0}, there) +
                     Vec3{0, 3, 10} * (there * (1 - there));
    const Vec3 foot = lip - turn * toLip;

    const float floor = foot.y + std::min(0.0F, height / kBottleHeight * std::cos(tilt)) - std::sin(tilt);
    // At its steepest the surface has come up to the lip.
    const float toBrim = (height - depth) * std::cos(steepest) - neck * std::sin(steepest) + 0.16F;
    const float surface = foot.y + depth * std::cos(tilt) + toBrim * std::pow(there, 6.0F);
    return {foot, turn, floor, std::lerp(floor, surface, std::min(1.0F, 2.5F * filled)), lip};
}

/// The surface tilts as the bottle sets off and stops, or is poured into, and then settles.
float slopeIn(const Shot& shot, int pile) {
    const std::optional<Pour>& pour = shot.clip.pour();
    if (!pour || (pile != pour->from && pile != pour->to)) return 0;
    const float left =
        std::sqrt(std::clamp((pour->end - shot.time) / (pour->end - pour->closes), 0.0F, 1.0F));
    const float age = shot.time - (pile == pour->to ? pour->opens : pour->start);
    // A bottle that lies on its side keeps its surface at the lip.
    const float upright =
        pile == pour->to ? 1 : eased(6 * std::max(pour->opens - shot.time, shot.time - pour->closes));
    return 0.34F * eased(8 * age) * left * upright * std::sin(19 * age);
}

/// Drops that leap from where the stream lands, one after another.
void addSplash(const Shot& shot, Vec3 pool, ColorId color, float strength) {
    constexpr int kDrops = 9;
    for (int drop = 0; drop < kDrops && shot.view.hasEffects; ++drop) {
        const float leaps = 3.6F * shot.time + static_cast<float>(drop) / kDrops;
        const float age = leaps - std::floor(leaps);
        const float angle = 2.4F * (static_cast<float>(drop) + std::floor(leaps));
        const float height = (2.4F + 0.7F * static_cast<float>(drop % 3)) * age * (1 - age);
        shot.add(Particles,
                 {pool + Vec3{0.75F * age * std::cos(angle), height, 0.75F * age * std::sin(angle)},
                  Vec3{1, 1.3F, 1} * (0.15F * strength * (1 - 0.5F * age)),
                  color,
                  {},
                  0.25F});
    }
}

void addStream(const Shot& shot, Vec3 lip) {
    constexpr float kFall = 0.1F;
    const Pour& pour = *shot.clip.pour();
    if (shot.time <= pour.opens || shot.time >= pour.closes) return;
    const Stage::Pile& target = shot.stage().piles[pour.to];
    const Vec3 pool = target.foot + target.step * Contents(shot, pour.to).total;
    const float flow = std::min(1.0F, (pour.closes - shot.time) / kFall);
    const Vec3 head = between(lip, pool, std::min(1.0F, (shot.time - pour.opens) / kFall));
    const Vec3 tail = between(pool, lip, flow);
    const float radius = (0.3F + 0.02F * std::sin(50 * shot.time)) * (0.4F + 0.6F * flow);
    shot.add(
        Streams,
        {between(head, tail, 0.5F), {radius, std::max(0.01F, tail.y - head.y + 0.3F), radius}, pour.color});
    if (head == pool) addSplash(shot, pool, pour.color, flow * eased((shot.time - pour.opens) / kFall - 1));
}

void addStopper(const Shot& shot, int index, Vec3 mouth, ColorId color) {
    const std::optional<Pour>& pour = shot.clip.pour();
    const float age = pour && pour->to == index ? (shot.time - pour->closes) / (pour->end - pour->closes) : 1;
    const float size = eased(3 * age);
    if (size <= 0) return;
    shot.add(Props,
             prop(mouth + Vec3{0, 0.05F + 1.2F * (1 - eased(1.6F * age)), 0},
                  (kGlassRadius * shot.view.art.mouth + 0.04F) * size, 1.1F * size, Paint::Plank, 0.2F));
    shot.addFlash(mouth, 1 + 1.6F * age, Glyph::Sparkle, color, 4 * age * (1 - age));
}

}  // namespace

bool isAway(const Shot& shot, int pile) {
    const std::optional<Pour>& pour = shot.clip.pour();
    return pour && pour->from == pile && shot.time > pour->start && shot.time < pour->end;
}

Vec3 carriedBy(const Shot& shot, int pile, Vec3 point) {
    const Vec3 offset = point - shot.stage().piles[pile].foot;
    if (shot.stage().piece != Piece::Liquid) return shot.footOf(pile) + offset;
    const Stance stance = stanceOf(shot, pile, Contents(shot, pile).total);
    return stance.foot + stance.turn * offset;
}

void addBottle(const Shot& shot, int pile) {
    const Stage::Pile& own = shot.stage().piles[pile];
    const Contents contents(shot, pile);
    const auto [foot, turn, floor, surface, lip] = stanceOf(shot, pile, contents.total);
    const float height = heightOfBottle(own);
    const float glow = shot.glowOf(pile);
    Instance glass = prop(foot + turn.y * ((height - kGlassBottom) / 2), kGlassRadius, height + kGlassBottom,
                          glow > 0 ? Paint::Gold : Paint::Glass, 0, turn);
    glass.opacity = glow > 0 ? 0 : 0.07F;
    shot.add(Holders, glass);

    // A tilted bottle is narrow at its lowest, so the first bands are deeper.
    const float narrowing = 1 - 0.4F * std::hypot(turn.y.x, turn.y.z);
    const float slope = slopeIn(shot, pile) * std::min(1.0F, contents.total);
    float below = 0;
    float low = floor - 1;
    for (std::size_t place = 0; place < contents.bands.size(); ++place) {
        const auto [color, amount] = contents.bands.at(place);
        if (amount <= 0) continue;
        if (amount > 0.6F && !isAway(shot, pile)) {
            const Vec3 face = foot + Vec3{0, own.step.y * (below + amount / 2), 1};
            if (color == kNoColor) {
                shot.addQuestion(face, 0.55F);
            } else if (shot.view.showsMarks) {
                shot.addSign(face, 0.55F, Glyph{color});
            }
        }
        below += amount;
        const bool isTop = below > contents.total - 1e-4F;
        if (!isTop && color != kNoColor && contents.bands.at(place + 1).color == color) continue;
        const float high = std::lerp(floor, surface, std::pow(below / contents.total, narrowing));
        shot.add(Pieces, {glass.center, glass.size, paintOf(color), turn, 0, 1, {}, low, high, isTop, slope});
        low = high;
        if (isTop) break;
    }
    if (isAway(shot, pile)) return addStream(shot, lip);
    if (contents.isFullOfOneColor(own.room) && own.place.state == Place::State::Open)
        addStopper(shot, pile, foot + Vec3{0, height, 0}, contents.bands[0].color);
}

}  // namespace sw::motion
