#include "theme/audit.h"

#include <algorithm>

#include "theme/scene_colors.h"

namespace sw {

namespace {

/// By WCAG's contrast ratio, since thin letters need a difference in lightness.
Grade gradeOfText(const Scene& scene) {
    const double text = simulate(scene.text, Vision::Gray)[0] + 0.05;
    const double panel = simulate(scene.panel, Vision::Gray)[0] + 0.05;
    const double ratio = std::max(text / panel, panel / text);
    return ratio < 3 ? Grade::Error : ratio < 4.5 ? Grade::Warning : Grade::Pass;
}

}  // namespace

Sightings::Sightings(Rgb color) {
    std::ranges::transform(kVisions, seen_.begin(),
                           [color](Vision vision) { return toOklab(simulate(color, vision)); });
}

double distanceToAvoid(Grade grade, Vision vision, const Checks& checks) {
    if (vision == Vision::Gray && !checks.judgesGray) return 0;
    return grade == Grade::Error
               ? checks.error
               : std::max(checks.error, vision == Vision::Normal ? checks.normal : checks.impaired);
}

Grade gradeOf(double distance, Vision vision, const Checks& checks) {
    if (distance < distanceToAvoid(Grade::Error, vision, checks)) return Grade::Error;
    return distance < distanceToAvoid(Grade::Warning, vision, checks) ? Grade::Warning : Grade::Pass;
}

Grade gradeAgainst(int other, double distance, Vision vision, const Checks& checks) {
    const Grade grade = gradeOf(distance, vision, checks);
    if (other >= ColorPair::Board) return grade;
    return grade != Grade::Error ? Grade::Pass : vision == Vision::Normal ? grade : Grade::Warning;
}

Meetings::Meetings(const Theme& theme, const std::vector<LevelColors>& levels)
    : isOnTheBoard_(theme.colors.size()) {
    for (const auto& [names, hasBoard] : levels) {
        std::vector<std::ptrdiff_t> shown;
        for (const std::string& name : names) {
            if (const ThemeColor* color = theme.find(name)) shown.push_back(color - theme.colors.data());
        }
        for (const std::ptrdiff_t first : shown) {
            if (sets_.empty()) sets_.assign(theme.colors.size(), std::vector<bool>(theme.colors.size()));
            for (const std::ptrdiff_t second : shown) sets_[first][second] = true;
            if (hasBoard) isOnTheBoard_[first] = true;
        }
    }
}

Audit::Audit(const Theme& theme, bool hasBoard, const Meetings& meetings) {
    std::vector<Sightings> seen;
    seen.reserve(theme.colors.size());
    for (const ThemeColor& entry : theme.colors) seen.emplace_back(entry.color);
    const auto isWorse = [](const ColorPair& one, const ColorPair& other) {
        return std::tuple(other.grade, one.distance) < std::tuple(one.grade, other.distance);
    };
    const auto compare = [&](int first, int second, const Sightings& other) {
        std::optional<ColorPair> worst;
        for (const Vision vision : kVisions) {
            const double apart = seen[first].distanceTo(other, vision);
            const ColorPair pair{first, second, vision, apart,
                                 gradeAgainst(second, apart, vision, theme.checks)};
            if (!worst || isWorse(pair, *worst)) worst = pair;
            std::optional<ColorPair>& least = closest.at(static_cast<std::size_t>(vision));
            if (second >= 0 && (!least || apart < least->distance)) least = pair;
        }
        if (worst->grade != Grade::Pass && meetings.has(first, second)) weak.push_back(*worst);
    };
    const std::array<Rgb, 3> around = surroundingsOf(theme);
    for (int first = 0; first < std::ssize(seen); ++first) {
        for (int second = first + 1; second < std::ssize(seen); ++second)
            compare(first, second, seen[second]);
        for (int index = 0; hasBoard && index < std::ssize(around); ++index)
            compare(first, -1 - index, Sightings(around.at(index)));
    }
    if (const Grade grade = gradeOfText(theme.scene); hasBoard && grade != Grade::Pass)
        weak.push_back({ColorPair::Text, ColorPair::Panel, Vision::Normal,
                        distance(toOklab(theme.scene.text), toOklab(theme.scene.panel)), grade});
    std::ranges::stable_sort(weak, isWorse);
}

int Audit::count(Grade grade) const {
    return static_cast<int>(std::ranges::count(weak, grade, &ColorPair::grade));
}

std::string_view nameIn(const Theme& theme, int index) {
    constexpr std::array<std::string_view, 5> kSurroundings{"board", "upper background", "lower background",
                                                            "HUD panel", "HUD text"};
    return index < 0 ? kSurroundings.at(-1 - index) : theme.colors[index].name;
}

bool occursIn(const ColorPair& pair, const Theme& theme, const LevelColors& level) {
    const auto shows = [&](int index) {
        if (index == ColorPair::Board) return level.hasBoard;
        return index < 0 || std::ranges::count(level.names, theme.colors[index].name) > 0;
    };
    return shows(pair.first) && shows(pair.second);
}

}  // namespace sw
