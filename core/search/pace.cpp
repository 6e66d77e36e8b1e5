#include "search/pace.h"

#include <cmath>

#include "base/random.h"

namespace sw {

void Activity::add(const Activity& other) {
    for (const auto count : {&Activity::placements, &Activity::transfers, &Activity::piecesMoved,
                             &Activity::clears, &Activity::piecesCleared, &Activity::thought})
        this->*count += other.*count;
}

double Pace::animationIn(const Activity& activity) const {
    // As in motion/clip_builder.cpp: flights for a transfer's first piece, gaps between its pieces, and
    // clearings for a clear.
    struct Lengths {
        double flights;
        double gaps;
        double clearings;
    };
    constexpr std::array<Lengths, 4> kBySkin{{{1.6, 3, 1}, {1.6, 3, 3}, {4, 0, 1}, {3, 5, 1}}};
    const bool areTiles = activity.placements > 0;
    const Lengths lengths = areTiles ? Lengths{1, 1, 2} : kBySkin.at(static_cast<std::size_t>(feel.skin));
    const Timings& timings = feel.timings;
    const double gap =
        !areTiles && feel.skin == Skin::Water ? timings.flight / 2 : lengths.gaps * timings.betweenTiles;
    const auto times = [](std::int64_t count, double seconds) {
        return static_cast<double>(count) * seconds;
    };
    return times(activity.placements, timings.placing + timings.betweenSteps) +
           times(activity.transfers, lengths.flights * timings.flight + timings.betweenSteps) +
           times(activity.piecesMoved - activity.transfers, gap) +
           times(activity.clears, lengths.clearings * timings.clearing + timings.betweenSteps) +
           times(activity.piecesCleared - activity.clears, timings.betweenTiles);
}

RunClock::RunClock(std::uint64_t seed, std::int64_t run, const Activity& soFar) : activity_(soFar) {
    Random random(~seedForRun(seed, run));
    const double first = random.share();
    slowness_ = 0.4 + 0.6 * (first + random.share());
}

void RunClock::think(std::size_t choices) {
    // Hick's law: the time to choose grows with the log of the choices.
    constexpr double kToReact = 300;
    constexpr double kForEachBit = 350;
    activity_.thought += static_cast<std::int64_t>(
        slowness_ * (kToReact + kForEachBit * std::log2(1.0F + static_cast<float>(choices))));
}

void RunClock::watch(const Events& events, bool isFromATray) {
    activity_.placements += isFromATray;
    for (const Event& event : events) {
        if (event.type == Event::Type::Transfer) {
            ++activity_.transfers;
            activity_.piecesMoved += event.count;
        } else if (event.type == Event::Type::Clear) {
            ++activity_.clears;
            activity_.piecesCleared += event.count;
        }
    }
}

}  // namespace sw
