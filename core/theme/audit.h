#pragma once

#include <tuple>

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
    /// In place of an index. The sky and the ground are the background's upper and lower part.
    enum Surrounding { Board = -1, Sky = -2, Ground = -3, Panel = -4, Text = -5 };

    int first = 0;

    int second = 0;
    Vision vision = Vision::Normal;
    double distance = 0;
    Grade grade = Grade::Pass;
};

/// What one level shows.
struct LevelColors {
    std::vector<std::string> names;
    /// Whether its pieces stand on the board's cells.
    bool hasBoard = false;

    friend bool operator<(const LevelColors& one, const LevelColors& other) {
        return std::tie(one.names, one.hasBoard) < std::tie(other.names, other.hasBoard);
    }
};

/// Which of a theme's colors a player sees together.
class Meetings {
public:
    Meetings() = default;
    /// Without a level that has any of the theme's colors, all colors meet.
    Meetings(const Theme& theme, const std::vector<LevelColors>& levels);

    /// Either may be a surrounding. Every color in use meets the background.
    bool has(int first, int second) const {
        if (sets_.empty() || first < 0) return true;
        return second == ColorPair::Board ? isOnTheBoard_[first] : sets_[first][second < 0 ? first : second];
    }

    friend bool operator==(const Meetings&, const Meetings&) = default;

private:
    std::vector<std::vector<bool>> sets_;
    std::vector<bool> isOnTheBoard_;
};

/// A piece is shaded and casts a shadow, so against the background only a near match counts.
Grade gradeAgainst(int other, double distance, Vision vision, const Checks& checks);

struct Audit {
    /// Without `hasBoard`, the colors are only held against each other.
    explicit Audit(const Theme& theme, bool hasBoard = true, const Meetings& meetings = {});

    /// Each pair that meets and does not pass, once, under the vision that it does worst in; the worst first.
    std::vector<ColorPair> weak;
    /// Of two colors, by vision.
    std::array<std::optional<ColorPair>, kVisions.size()> closest;

    int count(Grade grade) const;
};

/// Such as "board" for a surrounding.
std::string_view nameIn(const Theme& theme, int index);
/// Whether the level shows the pair.
bool occursIn(const ColorPair& pair, const Theme& theme, const LevelColors& level);

}  // namespace sw
