#include "theme/audit.h"

#include <algorithm>

namespace sw {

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

Audit::Audit(const Theme& theme, bool hasBoard) {
    std::vector<Sightings> seen;
    seen.reserve(theme.colors.size());
    for (const ThemeColor& entry : theme.colors) seen.emplace_back(entry.color);
    const auto isWorse = [](const ColorPair& one, const ColorPair& other) {
        return std::pair(other.grade, one.distance) < std::pair(one.grade, other.distance);
    };
    const auto compare = [&](int first, int second, const Sightings& other) {
        std::optional<ColorPair> worst;
        for (const Vision vision : kVisions) {
            const double apart = seen[first].distanceTo(other, vision);
            const ColorPair pair{first, second, vision, apart, gradeOf(apart, vision, theme.checks)};
            if (!worst || isWorse(pair, *worst)) worst = pair;
            std::optional<ColorPair>& least = closest.at(static_cast<std::size_t>(vision));
            if (second != ColorPair::kBoard && (!least || apart < least->distance)) least = pair;
        }
        if (worst->grade != Grade::Pass) weak.push_back(*worst);
    };
    const Sightings board(theme.scene.cell);
    for (int first = 0; first < std::ssize(seen); ++first) {
        for (int second = first + 1; second < std::ssize(seen); ++second)
            compare(first, second, seen[second]);
        if (hasBoard) compare(first, ColorPair::kBoard, board);
    }
    std::ranges::stable_sort(weak, isWorse);
}

int Audit::count(Grade grade) const {
    return static_cast<int>(std::ranges::count(weak, grade, &ColorPair::grade));
}

std::string_view nameIn(const Theme& theme, int index) {
    return index == ColorPair::kBoard ? std::string_view("board") : theme.colors[index].name;
}

bool occursIn(const ColorPair& pair, const Theme& theme, const std::vector<std::string>& colors) {
    const auto shows = [&](int index) {
        return index == ColorPair::kBoard || std::ranges::count(colors, theme.colors[index].name) > 0;
    };
    return shows(pair.first) && shows(pair.second);
}

}  // namespace sw
