#include "theme/separation.h"

#include <algorithm>
#include <cmath>

#include "base/random.h"
#include "theme/scene_colors.h"

namespace sw {

namespace {

constexpr double kMostTurn = 20;
constexpr int kRestarts = 6;
constexpr int kStages = 8;
/// Tries for each color in a stage.
constexpr int kTries = 150;
/// A larger palette gets one round, since its work grows with the square of its size.
constexpr std::size_t kMostRestarted = 32;

/// Lowers the sum of squared shifts plus a rising price on every distance that falls short.
class Search {
public:
    Search(const Theme& theme, Grade grade, bool hasBoard, const Meetings& meetings, std::uint64_t seed)
        : originals_(theme.colors), meetings_(meetings), random_(seed) {
        std::ranges::transform(kVisions, needed_.begin(),
                               [&](Vision vision) { return distanceToAvoid(grade, vision, theme.checks); });
        for (const ThemeColor& entry : originals_) seen_.emplace_back(colors_.emplace_back(entry.color));
        std::ranges::transform(kVisions, neededBehind_.begin(), [&](Vision vision) {
            return gradeAgainst(ColorPair::Sky, 0, vision, theme.checks) >= grade ? theme.checks.error : 0;
        });
        if (!hasBoard) return;
        for (const Rgb color : surroundingsOf(theme)) seen_.emplace_back(color);
    }

    void run(const std::function<bool()>& isOver) {
        for (int stage = 0; stage < kStages; ++stage) {
            price_ = 0.02 * std::pow(3, stage);
            for (int round = 0; round < kTries && !isOver(); ++round) {
                for (int index = 0; index < std::ssize(colors_); ++index) improve(index);
            }
        }
    }

    /// What falls short counts before any shift.
    std::pair<double, double> rank() const {
        std::pair<double, double> sums;
        for (int index = 0; index < std::ssize(colors_); ++index) {
            sums.first += shortfallOf(index, seen_[index]);
            sums.second += shiftOf(index, colors_[index]);
        }
        return sums;
    }

    const std::vector<Rgb>& colors() const { return colors_; }

private:
    double shortfallOf(int index, const Sightings& own) const {
        double sum = 0;
        for (int other = 0; other < std::ssize(seen_); ++other) {
            const auto count = static_cast<int>(colors_.size());
            if (other == index || !meetings_.has(index, other < count ? other : count - 1 - other)) continue;
            const auto& needed = other > count ? neededBehind_ : needed_;
            for (std::size_t vision = 0; vision < kVisions.size(); ++vision)
                sum += std::max(0.0, needed[vision] - own.distanceTo(seen_[other], kVisions[vision]));
        }
        return sum;
    }

    double shiftOf(int index, Rgb color) const {
        return std::pow(distance(toOklab(color), toOklab(originals_[index].color)), 2);
    }

    void improve(int index) {
        const Rgb original = originals_[index].color;
        if (originals_[index].isLocked) return;
        const double cost = shiftOf(index, colors_[index]) + price_ * shortfallOf(index, seen_[index]);
        if (cost == 0) return;
        // Mostly small steps, and now and then a leap past a neighbor.
        const double reach = 0.2 / (1 << random_.below(7));
        const auto step = [&] { return reach * random_.between(-100, 100) / 100; };
        const Oklab from = toOklab(random_.below(8) == 0 ? original : colors_[index]);
        const Rgb tried =
            toRgb(toLinear(Oklab{from.lightness + step(), from.a + step() / 2, from.b + step() / 2}));
        for (const Rgb color : {original, tried}) {
            const Sightings seen(color);
            if (color == colors_[index] || !isRecognizable(color, original) ||
                shiftOf(index, color) + price_ * shortfallOf(index, seen) >= cost)
                continue;
            colors_[index] = color;
            seen_[index] = seen;
            return;
        }
    }

    const std::vector<ThemeColor>& originals_;
    const Meetings& meetings_;
    Random random_;
    std::array<double, kVisions.size()> needed_{};
    /// From the background.
    std::array<double, kVisions.size()> neededBehind_{};
    std::vector<Rgb> colors_;
    /// The surroundings come last.
    std::vector<Sightings> seen_;
    double price_ = 0;
};

}  // namespace

bool isRecognizable(Rgb shifted, Rgb original) {
    const Oklch now = toOklch(shifted);
    const Oklch before = toOklch(original);
    if (before.chroma < kGrayChroma) return now.chroma < kGrayChroma;
    return hueDistance(now, before) <= kMostTurn && now.chroma >= before.chroma / 2;
}

Theme separated(Theme theme, Grade grade, bool hasBoard, const std::function<bool()>& isOver,
                const Meetings& meetings) {
    std::vector<Rgb> best;
    std::pair<double, double> bestRank(HUGE_VAL, HUGE_VAL);
    for (int restart = 0; restart < (theme.colors.size() > kMostRestarted ? 1 : kRestarts); ++restart) {
        Search search(theme, grade, hasBoard, meetings, restart);
        search.run(isOver);
        if (search.rank() >= bestRank) continue;
        bestRank = search.rank();
        best = search.colors();
    }
    for (std::size_t index = 0; index < best.size(); ++index) theme.colors[index].color = best[index];
    return theme;
}

}  // namespace sw
