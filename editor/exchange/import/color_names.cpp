#include "exchange/import/color_names.h"

#include <QColor>
#include <QRegularExpression>

#include "exchange/mapping/field_names.h"
#include "exchange/mapping/game_mapping.h"
#include "exchange/unity/project_scripts.h"
#include "json/format_error.h"
#include "support/files/file_error.h"
#include "theme/matching.h"

namespace sw {

namespace {

std::set<std::string> keysIn(Profile profile, const std::vector<const DataNode*>& levels) {
    profile.colors.clear();
    std::set<std::string> keys;
    for (const DataNode* fields : levels) {
        try {
            const Level level = profile.game().readBoard(profile, *fields);
            keys.insert(infoOf(level).palette.names().begin(), infoOf(level).palette.names().end());
        } catch (const FormatError&) {
            continue;
        }
    }
    return keys;
}

/// "red" for `Mat_Red.mat`: the theme's color that the name has, or else all of it.
std::string nameOfAsset(const QString& file) {
    static const QRegularExpression gap("[^A-Za-z]+|(?<=[a-z])(?=[A-Z])");
    const QString name = QFileInfo(file).completeBaseName();
    for (const QString& word : name.split(gap)) {
        if (word.toLower() == "purple" || defaultTheme().find(word.toLower().toStdString()))
            return word.toLower().toStdString();
    }
    return name.toLower().toStdString();
}

double distanceBetween(Rgb first, Rgb second) {
    return distance(toOklab(first), toOklab(second));
}

class Namer {
public:
    explicit Namer(Profile::Names& names) : names_(names) {}

    bool give(const std::string& key, const std::string& name) {
        const bool isTaken =
            std::ranges::any_of(names_, [&](const auto& entry) { return entry.second == name; });
        if (!isTaken && !name.empty()) names_.try_emplace(key, name);
        return names_.contains(key);
    }

    void giveAny(const std::string& key) {
        for (const ThemeColor& entry : defaultTheme().colors) give(key, entry.name);
        for (std::size_t number = names_.size() + 1; !give(key, "color" + std::to_string(number));) ++number;
    }

    /// The nearest of the theme's and the web's named colors that is still free.
    void giveNearest(const Swatch& swatch) {
        std::multimap<double, std::string> byDistance;
        for (const ThemeColor& entry : defaultTheme().colors)
            byDistance.emplace(distanceBetween(swatch.color, entry.color), entry.name);
        for (const QString& name : QColor::colorNames()) {
            if (const QColor color(name); color.alpha() > 0 && !name.contains("grey"))
                byDistance.emplace(distanceBetween(swatch.color, Rgb::of(color.rgb())), name.toStdString());
        }
        for (const auto& [gap, name] : byDistance) give(swatch.name, name);
    }

private:
    Profile::Names& names_;
};

}  // namespace

void nameColors(Guess& guess, const std::vector<const DataNode*>& levels, const GameProject& project) {
    Profile& profile = guess.profile;
    Namer namer(profile.colors);
    const std::set<std::string> keys = keysIn(profile, levels);
    const auto isNumber = [](const std::string& key) { return DataNode::bare(key).asInteger().has_value(); };
    // All of the enum, so that the pack may use a color that no level has yet.
    for (const auto& [value, member] : profile.has(Role::Palette) || !std::ranges::all_of(keys, isNumber)
                                           ? Profile::Names()
                                           : guess.enumNames) {
        if (!isPadding(profile, value) && value != "-1" &&
            !isNamed(member, "none|null|empty|count|max|random"))
            namer.give(value, QString::fromStdString(member).toLower().toStdString());
    }
    const Profile::Names ourEnum = std::ranges::any_of(keys, isNumber) && guess.enumNames.empty()
                                       ? ProjectScripts(project).colorNames()
                                       : Profile::Names();
    const std::vector<ThemeColor>& themeColors = defaultTheme().colors;
    std::vector<Swatch> swatches;
    std::vector<std::string> assets;
    QStringList letters;
    for (const std::string& key : keys) {
        if (isNumber(key)) {
            const int index = *DataNode::bare(key).asInteger() - firstColorOf(profile);
            namer.give(key, ourEnum.contains(key)                           ? ourEnum.at(key)
                            : index >= 0 && index < std::ssize(themeColors) ? themeColors[index].name
                                                                            : "color" + key);
        } else if (key.starts_with('#') && parseHex(key)) {
            swatches.push_back({key, *parseHex(key)});
        } else if (key.find(':') != std::string::npos) {
            if (!namer.give(key, nameOfAsset(project.fileOfGuid(key.substr(0, key.find(':'))))))
                assets.push_back(key);
        } else if (key.size() == 1) {
            letters << QString::fromStdString(key);
        } else {
            // Spellings that differ only in case are one color.
            profile.colors.try_emplace(key, QString::fromStdString(key).simplified().toLower().toStdString());
        }
    }
    for (int index = 0; const QString& name : themeNamesFor(letters))
        namer.give(letters[index++].toStdString(), name.toStdString());
    // A match by hue alone would call a dark gray "white" once "gray" is taken.
    constexpr double kFarthestNamesake = 0.2;
    for (int index = 0; const std::optional<int> swatch : matchSwatches(themeColors, swatches)) {
        if (swatch && distanceBetween(swatches[*swatch].color, themeColors[index].color) < kFarthestNamesake)
            namer.give(swatches[*swatch].name, themeColors[index].name);
        ++index;
    }
    for (const Swatch& swatch : swatches) namer.giveNearest(swatch);
    for (const std::string& key : assets) namer.giveAny(key);
    for (const std::string& key : keys) profile.colors.try_emplace(key, key);
}

QStringList themeNamesFor(const QStringList& codes) {
    QStringList free;
    for (const ThemeColor& entry : defaultTheme().colors) free << QString::fromStdString(entry.name);
    QStringList names(codes.size());
    for (int index = 0; index < codes.size(); ++index) {
        const auto like = std::ranges::find_if(
            free, [&](const QString& name) { return name.startsWith(codes[index], Qt::CaseInsensitive); });
        if (like != free.end()) names[index] = free.takeAt(like - free.begin());
    }
    for (int index = 0; index < codes.size(); ++index) {
        if (names[index].isEmpty()) names[index] = free.empty() ? "color" + codes[index] : free.takeFirst();
    }
    return names;
}

}  // namespace sw
