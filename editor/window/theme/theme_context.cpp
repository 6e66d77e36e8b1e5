#include "window/theme/theme_context.h"

#include <set>

#include "support/paint/look.h"

namespace sw {
namespace {

LevelColors colorsOf(const LevelSummary& summary) {
    return {summary.colors, summary.hasCells};
}

}  // namespace

ThemeContext::ThemeContext(PackContext& pack) : pack_(pack) {
    connect(&pack, &PackContext::themeChanged, this, &ThemeContext::changed);
    connect(&levelContext(), &LevelContext::lookChanged, this, [this] {
        audit_.reset();
        choose(choice_);
    });
    levelsChanged_.setSingleShot(true);
    levelsChanged_.setInterval(200);
    connect(&pack.analyzer(), &PackAnalyzer::changed, &levelsChanged_, qOverload<>(&QTimer::start));
    connect(&levelsChanged_, &QTimer::timeout, this, [this] {
        if (!audit_ || meetings() == meetings_) return;
        audit_.reset();
        emit changed();
    });
}

const Audit& ThemeContext::audit() {
    if (!audit_) {
        meetings_ = meetings();
        audit_.emplace(theme(), true, meetings_);
    }
    return *audit_;
}

std::vector<LevelColors> ThemeContext::colorsByLevel() const {
    // Levels mostly share their colors.
    std::set<LevelColors> distinct;
    for (const int level : pack_.allLevels()) distinct.insert(colorsOf(pack_.analyzer().summaryAt(level)));
    return {distinct.begin(), distinct.end()};
}

void ThemeContext::choose(const Choice& choice) {
    choice_ = choice;
    choice_.colorIndex =
        std::max(0, std::min(choice.colorIndex, static_cast<int>(theme().colors.size()) - 1));
    if (theme().colors.empty() && !choice_.inScene) choice_.inScene = kSceneColors.data();
    emit changed();
}

Rgb ThemeContext::colorOf(const Choice& choice) const {
    if (choice.inScene) return choice.inScene->in(theme());
    const ThemeColor& chosen = theme().colors[choice.colorIndex];
    return choice.isHighlight ? chosen.highlightColor() : chosen.color;
}

void ThemeContext::setColor(Rgb color, Stroke stroke) const {
    levelContext().editTheme(
        tr("Change a color"),
        [&](Theme& theme) {
            if (choice_.inScene) {
                choice_.inScene->set(theme.scene, color);
            } else {
                ThemeColor& chosen = theme.colors[choice_.colorIndex];
                (choice_.isHighlight ? chosen.highlight.emplace() : chosen.color) = color;
            }
        },
        stroke);
}

std::vector<int> ThemeContext::levelsWith(const ColorPair& pair) const {
    std::vector<int> levels = pack_.allLevels();
    std::erase_if(levels, [&](int level) {
        return !occursIn(pair, theme(), colorsOf(pack_.analyzer().summaryAt(level)));
    });
    return levels;
}

std::vector<std::string> ThemeContext::lackedNames() const {
    std::set<std::string> names;
    for (const LevelColors& level : colorsByLevel()) {
        for (const std::string& name : level.names) {
            if (!theme().find(name)) names.insert(name);
        }
    }
    return {names.begin(), names.end()};
}

QString namesOf(const ColorPair& pair, const Theme& theme) {
    return QString::fromUtf8(nameIn(theme, pair.first)) +
           (pair.second < 0 ? QObject::tr(" and the ") : QObject::tr(" and ")) +
           QString::fromUtf8(nameIn(theme, pair.second));
}

QColor inkFor(Grade grade) {
    return std::array{look::kRaised, look::kAccent, look::kFatal}.at(static_cast<std::size_t>(grade));
}

}  // namespace sw
