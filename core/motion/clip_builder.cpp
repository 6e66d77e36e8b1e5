// Turns a move's events into flights and cues, one after another in time.

#include <algorithm>
#include <utility>

#include "motion/clip.h"
#include "motion/particles.h"

namespace sw::motion {
namespace {

constexpr float kAppearing = 0.16F;
constexpr float kBoosterSeconds = 0.5F;
constexpr float kBirdHeading = 0.7F;

}  // namespace

class Clip::Builder {
public:
    Builder(Clip& clip, const Timings& timings)
        : clip_(clip), stage_(clip.stage_), timings_(timings), piles_(stage_.size()) {}

    void build(const std::optional<Outcome>& outcome) {
        for (int pile = 0; pile < stage_.size(); ++pile) {
            std::uint32_t faceDown = stage_.piles[pile].place.faceDown;
            for (const ColorId color : stage_.piles[pile].place.pieces) {
                piles_[pile].push_back({color, (faceDown & 1) != 0});
                faceDown >>= 1;
            }
        }
        setOut();
        clip_.markChanges_.resize(stage_.marks.size());
        if (!outcome) return;
        clip_.goal_ = outcome->goal;
        if (outcome->carried) carry(outcome->carried->from, outcome->carried->to);
        for (const Event& event : outcome->events) {
            using enum Event::Type;
            if (event.type != Blast) now_ = std::max(now_, busyUntil_);
            if (event.type == Transfer) transfer(event.place, event.to, event.count, event.chain);
            if (event.type == Reveal) turnUp(event.place);
            // A completion sounds like a cascade's second step.
            if (event.type == Clear) vanish(event.place, event.count, outcome->carried ? event.chain : 1);
            if (event.type == Blast) vanish(event.place, event.count, event.chain, true);
            if (event.type == Open || event.type == Unlock || event.type == Collect || event.type == Defuse ||
                event.type == Mow)
                cue({Cue::Kind::Open, now_, event.chain, event.place});
            if (event.type == Explode) explode(event);
            changeMarks(event, outcome->marks);
        }
        now_ = std::max(now_, busyUntil_);
        // A booster moves nothing, and still takes its moment on a timeline.
        if (clip_.stops_.empty()) stopAt(kBoosterSeconds);
        countDown(outcome->marks);
        for (int pile = stage_.firstSource; const Stack& stack : outcome->tray) {
            if (piles_[pile].empty()) deal(pile, stack);
            ++pile;
        }
        finish(outcome->wins);
    }

private:
    struct Tile {
        ColorId color = kNoColor;
        bool isFaceDown = false;
        int slot = 0;
    };

    int heightOf(int pile) const { return static_cast<int>(piles_[pile].size()); }

    TilePose resting(int pile, int place) const {
        const Tile& tile = piles_[pile][place];
        const float heading = stage_.piece != Piece::Bird     ? 0
                              : stage_.piles[pile].step.x > 0 ? kBirdHeading
                                                              : -kBirdHeading;
        return {
            stage_.placeOf(pile, place), tile.isFaceDown ? kNoColor : tile.color, pile, place, heading, 0, 1};
    }

    void setOut() {
        int highest = 0;
        for (int pile = 0; pile < stage_.size(); ++pile) highest = std::max(highest, heightOf(pile));
        for (int place = highest - 1; place >= 0; --place) {
            for (int pile = stage_.size() - 1; pile >= 0; --pile) {
                if (place >= heightOf(pile)) continue;
                piles_[pile][place].slot = slots_.take();
                clip_.start_.push_back(resting(pile, place));
            }
        }
    }

    /// Returns when it ends.
    float fly(Flight::Path path, int slot, Vec3 from, const TilePose& to, float start, float duration) {
        clip_.flights_.push_back({path, slot, start, start + duration, from, to});
        clip_.duration_ = std::max(clip_.duration_, start + duration);
        return start + duration;
    }

    void cue(const Cue& cue) {
        clip_.cues_.push_back(cue);
        clip_.duration_ =
            std::max(clip_.duration_,
                     cue.time + (cue.kind == Cue::Kind::Open ? kOpeningSeconds : lifeOfBurst(cue.kind)));
    }

    void stopAt(float time) {
        clip_.stops_.push_back(time);
        now_ = time + timings_.betweenSteps;
    }

    void carry(int from, int to) {
        piles_[to] = std::exchange(piles_[from], {});
        for (int place = 0; place < heightOf(to); ++place) {
            fly(Flight::Path::Arc, piles_[to][place].slot, stage_.placeOf(from, place), resting(to, place),
                now_, timings_.placing);
        }
        cue({Cue::Kind::Place, now_ + timings_.placing, 0, to});
        stopAt(now_ + timings_.placing);
    }

    /// Moves the top piece, and returns when it lands.
    float hop(int from, int to, float start) {
        const Vec3 source = stage_.placeOf(from, heightOf(from) - 1);
        const int slot = piles_[to].emplace_back(piles_[from].back()).slot;
        piles_[from].pop_back();
        const TilePose landed = resting(to, heightOf(to) - 1);
        if (stage_.piece == Piece::Liquid)
            return fly(Flight::Path::Slide, slot, source, landed, start, clip_.pour_->closes - start);
        if (stage_.piece == Piece::Tile)
            return fly(Flight::Path::Flip, slot, source, landed, start, timings_.flight);
        if (stage_.piece == Piece::Bird)
            return fly(Flight::Path::Arc, slot, source, landed, start, timings_.flight * 1.6F);
        // Balls and nuts leave and enter by the top.
        const auto overMouthOf = [&](int pile) {
            return TilePose{.at = stage_.placeOf(pile, stage_.piles[pile].room) + Vec3{0, 0.6F, 0},
                            .color = landed.color,
                            .scale = 1};
        };
        const bool spins = stage_.piece == Piece::Nut;
        const Flight::Path along = spins ? Flight::Path::Screw : Flight::Path::Slide;
        const float seconds = timings_.flight * (spins ? 1.1F : 0.4F);
        const float out = fly(along, slot, source, overMouthOf(from), start, seconds);
        const float over =
            fly(Flight::Path::Arc, slot, overMouthOf(from).at, overMouthOf(to), out, timings_.flight * 0.8F);
        return fly(along, slot, overMouthOf(to).at, landed, over, seconds);
    }

    void pour(int from, int to, int count, int chain) {
        const float opens = now_ + 1.3F * timings_.flight;
        const float closes = opens + timings_.flight * (1 + 0.5F * static_cast<float>(count));
        clip_.pour_ = {from,  to,     piles_[from].back().color,      count, now_,
                       opens, closes, closes + 1.2F * timings_.flight};
        for (int part = 0; part < count; ++part) hop(from, to, opens);
        cue({Cue::Kind::Transfer, opens, chain, to});
        stopAt(clip_.pour_->end);
    }

    void transfer(int from, int to, int count, int chain) {
        if (stage_.piece == Piece::Liquid) return pour(from, to, count, chain);
        // The others are too large to follow each other as closely as tiles.
        const float gap = timings_.betweenTiles * (stage_.piece == Piece::Tile  ? 1.0F
                                                   : stage_.piece == Piece::Nut ? 5.0F
                                                                                : 3.0F);
        float landing = hop(from, to, now_);
        cue({Cue::Kind::Transfer, landing, chain, to});
        for (int tile = 1; tile < count; ++tile)
            landing = hop(from, to, now_ + gap * static_cast<float>(tile));
        stopAt(landing);
    }

    void explode(const Event& event) {
        constexpr int kAsManyTiles = 16;
        // On no pile, so that it is not taken for a completion.
        cue({Cue::Kind::Clear, now_, 0, -1, stage_.placeOf(event.place, event.to), event.color,
             kAsManyTiles});
    }

    static const Mark* laterFormOf(const Mark& mark, const Marks& after) {
        const auto found = std::ranges::find_if(after, [&](const Mark& each) {
            return each.property == mark.property && each.place == mark.place && each.item == mark.item &&
                   (mark.property->type != Property::Type::Containers || each.value == mark.value);
        });
        return found == after.end() ? nullptr : &*found;
    }

    /// A mark changes with the last event that may have changed it.
    void changeMarks(const Event& event, const Marks& after) {
        using enum Event::Type;
        if (event.type == Transfer || event.type == Reveal || event.type == Leave) return;
        for (std::size_t index = 0; index < stage_.marks.size(); ++index) {
            const Mark& mark = stage_.marks[index];
            const bool isOnAnItem = event.type == Collect || event.type == Defuse || event.type == Explode;
            if (mark.place != event.place || mark.item != (isOnAnItem ? event.to : -1)) continue;
            const bool isGround = mark.property->marker == Property::Marker::Grass ||
                                  mark.property->type == Property::Type::Flag;
            if (stage_.piece == Piece::Tile && isGround != (event.type == Clear || event.type == Mow))
                continue;
            const Mark* later = event.type == Explode ? nullptr : laterFormOf(mark, after);
            MarkChange& change = clip_.markChanges_[index];
            // A blast is used up by the first clear.
            if (mark.property->type != Property::Type::Flag || change.time == HUGE_VALF)
                change = {now_, later ? std::optional(later->value) : std::nullopt};
            if (change.value != mark.value)
                clip_.duration_ = std::max(clip_.duration_, change.time + kOpeningSeconds);
        }
    }

    void countDown(const Marks& after) {
        for (std::size_t index = 0; index < stage_.marks.size(); ++index) {
            const Mark* later = laterFormOf(stage_.marks[index], after);
            if (!later || clip_.markChanges_[index].time != HUGE_VALF) continue;
            // A bomb counts the move, and a padlock what came of it.
            const bool isPadlock = later->property->marker == Property::Marker::Padlock;
            clip_.markChanges_[index] = {isPadlock ? clip_.stops_.back() : clip_.stops_.front(),
                                         later->value};
        }
    }

    /// With `isAtOnce`, what follows does not wait for it.
    void vanish(int pile, int count, int chain, bool isAtOnce = false) {
        cue({Cue::Kind::Clear, now_, chain, pile, stage_.placeOf(pile, heightOf(pile) - 1 - count / 2),
             piles_[pile].back().color, count});
        const bool fliesOff = stage_.piece == Piece::Bird;
        float end = now_;
        for (int tile = 0; tile < count; ++tile) {
            const TilePose rested = resting(pile, heightOf(pile) - 1);
            const TilePose gone{
                .at = rested.at + (fliesOff ? Vec3{rested.heading * 9, 9, 2} : Vec3{0, 0.9F, 0}),
                .color = rested.color,
                .pile = pile,
                .place = rested.place,
                .heading = rested.heading};
            end = fly(Flight::Path::Vanish, piles_[pile].back().slot, rested.at, gone,
                      now_ + timings_.betweenTiles * static_cast<float>(tile),
                      timings_.clearing * (fliesOff                      ? 3.0F
                                           : stage_.piece == Piece::Tile ? 2.0F
                                                                         : 1.0F));
            slots_.release(piles_[pile].back().slot);
            piles_[pile].pop_back();
        }
        if (!isAtOnce) stopAt(end);
        busyUntil_ = std::max(busyUntil_, end);
    }

    void appear(int pile, int place) {
        fly(Flight::Path::Appear, piles_[pile][place].slot, {}, resting(pile, place), now_, kAppearing);
    }

    void turnUp(int pile) {
        for (int place = heightOf(pile) - 1;
             place >= 0 && piles_[pile][place].color == piles_[pile].back().color; --place) {
            if (std::exchange(piles_[pile][place].isFaceDown, false)) appear(pile, place);
        }
    }

    void deal(int pile, const Stack& stack) {
        for (const ColorId color : stack) {
            piles_[pile].push_back({color, false, slots_.take()});
            appear(pile, heightOf(pile) - 1);
        }
    }

    void finish(bool wins) {
        if (wins) cue({Cue::Kind::Win, now_});
        clip_.start_.resize(slots_.size());
        clip_.duration_ = std::max(clip_.duration_, now_);
        clip_.stops_.back() = clip_.duration_;
    }

    Clip& clip_;
    const Stage& stage_;
    const Timings& timings_;
    std::vector<std::vector<Tile>> piles_;
    SlotRing slots_;
    float now_ = 0;
    float busyUntil_ = 0;
};

Clip::Clip(Stage before, const std::optional<Outcome>& outcome, const Timings& timings)
    : stage_(std::move(before)) {
    Builder(*this, timings).build(outcome);
}

}  // namespace sw::motion
