#include "motion/clip.h"

#include <algorithm>
#include <cmath>
#include <numbers>
#include <utility>

namespace sw::motion {
namespace {

constexpr float kArcLift = 2.2F;
constexpr float kVanishLift = 0.9F;

float smooth(float progress) {
    return progress * progress * (3 - 2 * progress);
}

}  // namespace

/// Turns a move's events into spans, one after another in time.
class Clip::Builder {
public:
    Builder(Clip& clip, const Timings& timings)
        : clip_(clip), timings_(timings), now_(clip.duration_), piles_(clip.stage_.feet.size()) {}

    void build(sort::Board board, const std::optional<Move>& move) {
        for (int pile = 0; pile < board.size(); ++pile) {
            for (const ColorId color : board.piles()[pile].items()) rest(pile, color, 0);
        }
        if (!move) return;
        sort::Board::Events events;
        board.play(std::get<sort::Move>(*move), &events);
        for (const sort::Event& event : events) {
            using enum sort::Event::Type;
            if (event.type == Transfer) transfer(event.container, event.to, event.count);
            if (event.type == FlyAway) vanish(event.container, event.count);
            if (event.type == Leave || event.type == Unlock) clip_.changeTimes_[event.container] = now_;
        }
    }

    void build(hex::Board board, const std::optional<Move>& move) {
        const int cells = board.layout().cellCount();
        for (int cell = 0; cell < cells; ++cell) {
            for (const ColorId color : hex::tilesOf(board.field().stack(cell))) rest(cell, color, 0);
        }
        deal(board, cells);
        if (!move) return;
        const auto placement = std::get<hex::Move>(*move);
        hex::Events events;
        board.play(placement, &events);
        carry(cells + placement.slot, *board.layout().indexOf(placement.cell));
        for (const hex::Event& event : events) {
            using enum hex::Event::Type;
            if (event.type == Transfer) transfer(event.cell, event.to, event.count);
            if (event.type == Clear) vanish(event.cell, event.count);
            if (event.type == Open) clip_.changeTimes_[event.cell] = now_;
        }
        deal(board, cells);
    }

private:
    void deal(const hex::Board& board, int firstSlotPile) {
        for (int slot = 0; slot < board.tray().size(); ++slot) {
            if (!piles_[firstSlotPile + slot].empty()) continue;
            for (const ColorId color : hex::tilesOf(board.tray()[slot]))
                rest(firstSlotPile + slot, color, now_);
        }
    }

    Vec3 rest(int pile, ColorId color, float since) {
        const Vec3 place = clip_.stage_.placeOf(pile, static_cast<int>(piles_[pile].size()));
        piles_[pile].push_back(clip_.spans_.size());
        clip_.spans_.push_back({Action::Rest, color, place, place, since});
        return place;
    }

    /// Ends a tile's rest, and sets it moving to the top of `pile`, or to nowhere.
    void launch(std::size_t resting, Action action, std::optional<int> pile, float start, float duration) {
        clip_.spans_[resting].end = start;
        const Span rested = clip_.spans_[resting];
        const Vec3 to = pile ? rest(*pile, rested.color, start + duration) : rested.from;
        clip_.spans_.push_back({action, rested.color, rested.from, to, start, start + duration});
    }

    void carry(int from, int to) {
        for (const std::size_t tile : std::exchange(piles_[from], {}))
            launch(tile, Action::Carry, to, now_, timings_.placing);
        now_ += timings_.placing + timings_.betweenSteps;
    }

    void peel(int from, int count, Action action, std::optional<int> to, float duration) {
        for (int tile = 0; tile < count; ++tile) {
            if (tile > 0) now_ += timings_.betweenTiles;
            launch(piles_[from].back(), action, to, now_, duration);
            piles_[from].pop_back();
        }
        now_ += duration + timings_.betweenSteps;
    }

    void transfer(int from, int to, int count) { peel(from, count, Action::Flip, to, timings_.flight); }
    void vanish(int from, int count) { peel(from, count, Action::Vanish, std::nullopt, timings_.clearing); }

    Clip& clip_;
    const Timings& timings_;
    float& now_;
    /// Each pile's resting spans, from the bottom.
    std::vector<std::vector<std::size_t>> piles_;
};

Clip::Clip(const Board& before, const std::optional<Move>& move, const Timings& timings)
    : stage_(before), changeTimes_(stage_.feet.size()) {
    Builder builder(*this, timings);
    if (before.asSort()) {
        builder.build(*before.asSort(), move);
    } else {
        builder.build(*before.asHex(), move);
    }
    // Upper tiles hide lower ones, and a depth test is cheaper than shading.
    std::ranges::stable_sort(spans_, std::greater(), [](const Span& span) { return span.from.y; });
}

void Clip::poseTiles(float time, std::vector<TilePose>& poses) const {
    poses.clear();
    for (const Span& span : spans_) {
        if (time >= span.start && time < span.end)
            poses.push_back(poseOf(span, (time - span.start) / (span.end - span.start)));
    }
}

TilePose Clip::poseOf(const Span& span, float progress) {
    TilePose pose{span.from, span.color};
    if (span.action == Action::Rest) return pose;
    if (span.action == Action::Vanish) {
        pose.at.y += kVanishLift * progress;
        pose.scale = (1 + progress) * (1 - progress * progress);
        return pose;
    }
    // A quadratic Bezier curve whose middle point lies above the higher end.
    const float t = smooth(progress);
    const float middle = std::max(span.from.y, span.to.y) + kArcLift;
    pose.at = {std::lerp(span.from.x, span.to.x, t),
               (1 - t) * (1 - t) * span.from.y + 2 * t * (1 - t) * middle + t * t * span.to.y,
               std::lerp(span.from.z, span.to.z, t)};
    if (span.action == Action::Flip) {
        // A hexagon lands on its own outline only when it turns about one of its axes.
        constexpr float kAxisStep = std::numbers::pi_v<float> / 6;
        pose.heading =
            std::round(std::atan2(span.to.x - span.from.x, span.to.z - span.from.z) / kAxisStep) * kAxisStep;
        pose.flip = std::numbers::pi_v<float> * t;
    }
    return pose;
}

}  // namespace sw::motion
