#pragma once

#include "theme/theme.h"
#include "theme/vision.h"

namespace sw {

enum class Grade { Pass, Warning, Error };

/// One color under each kind of vision.
class Sightings {
public:
    explicit Sightings(Rgb color);
    double distanceTo(const Sightings& other, Vision vision) const {
        return distance(seen_[static_cast<std::size_t>(vision)],
                        other.seen_[static_cast<std::size_t>(vision)]);
    }

private:
    std::array<Oklab, kVisions.size()> seen_;
};

/// The least distance that is not graded so badly.
double distanceToAvoid(Grade grade, Vision vision, const Checks& checks);
Grade gradeOf(double distance, Vision vision, const Checks& checks);

/// Two colors by their index, the lower first, as one kind of vision sees them.
struct ColorPair {
    static constexpr int kBoard = -1;

    int first = 0;
    /// May be kBoard.
    int second = 0;
    Vision vision = Vision::Normal;
    double distance = 0;
    Grade grade = Grade::Pass;
};

struct Audit {
    /// Without `hasBoard`, the colors are only held against each other.
    explicit Audit(const Theme& theme, bool hasBoard = true);

    /// Each pair that does not pass, once, under the vision that it does worst in; the worst first.
    std::vector<ColorPair> weak;
    /// Of two colors, by vision.
    std::array<std::optional<ColorPair>, kVisions.size()> closest;

    int count(Grade grade) const;
};

/// "board" for the board.
std::string_view nameIn(const Theme& theme, int index);
/// Whether a level with colors of these names shows the pair.
bool occursIn(const ColorPair& pair, const Theme& theme, const std::vector<std::string>& colors);

}  // namespace sw
