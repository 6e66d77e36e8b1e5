#include "artist/theme_bench.h"

#include <set>

#include "paint/look.h"

namespace sw {

ThemeBench::ThemeBench(PackBench& pack) : pack_(pack) {
    connect(&pack, &PackBench::themeChanged, this, &ThemeBench::changed);
    connect(&bench(), &Workbench::lookChanged, this, [this] {
        audit_.reset();
        choose(choice_);
    });
}

const Audit& ThemeBench::audit() {
    if (!audit_) audit_.emplace(theme());
    return *audit_;
}

void ThemeBench::choose(const Choice& choice) {
    choice_ = choice;
    choice_.pigment = std::max(0, std::min(choice.pigment, static_cast<int>(theme().pigments.size()) - 1));
    if (theme().pigments.empty() && !choice_.inScene) choice_.inScene = kSceneColors.data();
    emit changed();
}

Rgb ThemeBench::colorOf(const Choice& choice) const {
    if (choice.inScene) return theme().scene.*choice.inScene->color;
    const Pigment& pigment = theme().pigments[choice.pigment];
    return choice.isHighlight ? pigment.highlightColor() : pigment.color;
}

void ThemeBench::setColor(Rgb color, Stroke stroke) const {
    bench().editTheme(
        "Change a color",
        [&](Theme& theme) {
            if (choice_.inScene) {
                theme.scene.*choice_.inScene->color = color;
            } else {
                Pigment& pigment = theme.pigments[choice_.pigment];
                (choice_.isHighlight ? pigment.highlight.emplace() : pigment.color) = color;
            }
        },
        stroke);
}

std::vector<int> ThemeBench::levelsWith(const ColorPair& pair) const {
    std::vector<int> levels = pack_.allLevels();
    std::erase_if(levels,
                  [&](int level) { return !occursIn(pair, theme(), pack_.survey().factsAt(level).colors); });
    return levels;
}

std::vector<std::string> ThemeBench::lackedNames() const {
    std::set<std::string> names;
    for (const int level : pack_.allLevels()) {
        for (const std::string& name : pack_.survey().factsAt(level).colors) {
            if (!theme().find(name)) names.insert(name);
        }
    }
    return {names.begin(), names.end()};
}

QString namesOf(const ColorPair& pair, const Theme& theme) {
    return QString::fromUtf8(nameIn(theme, pair.first)) +
           (pair.second == ColorPair::kBoard ? " and the " : " and ") +
           QString::fromUtf8(nameIn(theme, pair.second));
}

QColor inkFor(Grade grade) {
    return std::array{look::kRaised, look::kAccent, look::kFatal}.at(static_cast<std::size_t>(grade));
}

}  // namespace sw
