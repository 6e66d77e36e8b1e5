#include "import/game_import.h"

#include <set>

#include "color/matching.h"
#include "format/format_error.h"
#include "mapping/mapped_level.h"
#include "mapping/profile_guess.h"
#include "mapping/sort/rule_fit.h"
#include "review/duplicates.h"
#include "rules/board.h"
#include "unity/unity_fields.h"

namespace sw {

namespace {

/// Where the game stores its solutions in a way that can be read at all, so many are legal under some rules.
int winningSolutionsIn(const std::vector<Level>& levels) {
    return static_cast<int>(std::ranges::count_if(levels, [](Level level) {
        auto* board = std::get_if<sort::Level>(&level);
        if (!board || !board->info.solution) return false;
        return std::ranges::any_of(std::array<sort::Rules, 4>{{{},
                                                               {sort::MoveRule::Run},
                                                               {.win = sort::WinRule::Full},
                                                               {sort::MoveRule::Run, sort::WinRule::Full}}},
                                   [&](sort::Rules rules) {
                                       board->rules = rules;
                                       return winsWith(level, *board->info.solution);
                                   });
    }));
}

}  // namespace

GameImport::GameImport(const ImportSources& sources, const ImportOptions& options, const Budget& budget,
                       QStringList& notes)
    : sources_(sources), profile_(options.profile) {
    DataNodes roots;
    for (const ImportSource& source : sources.files) {
        if (source.game && !isOurLevel(source.game->root) && !exportedLevelIn(source.game->root))
            roots.push_back(&source.game->root);
    }
    if (roots.empty()) profile_.reset();
    if (!profile_) profile_ = guessProfile(roots, notes);
    if (!profile_) return;
    profile_->isTopFirst = options.isTopFirst.value_or(profile_->isTopFirst);
    profile_->capacity = options.capacity.value_or(profile_->capacity);
    profile_->isOrderAssumed &= !options.isTopFirst;
    if (!options.profile) settleOrder(notes);
    nameColors();
    if (profile_->isHex) {
        notes << (options.profile ? "The levels have the profile's rules."
                                  : "The levels have the default hex rules, since the files do not tell.");
        return;
    }
    if (!profile_->has(Role::Capacity) && !profile_->has(Role::LevelCapacity) && profile_->capacity == 0)
        notes << "No field gives the capacity, so assumed that of each level's longest list.";
    settleRules(options, budget, notes);
}

bool GameImport::isALevel(const DataNode& root) const {
    if (!profile_) return false;
    const Role outermost = profile_->has(Role::Levels) ? Role::Levels
                           : profile_->isHex           ? Role::Cells
                                                       : Role::Containers;
    if (profile_->find(root, outermost)) return true;
    // An asset that was cut off still has the levels' script.
    const DataNode* script = root.at("m_Script.guid");
    return script && std::ranges::any_of(sources_.files, [&](const ImportSource& other) {
               const DataNode* own = other.game ? other.game->root.at("m_Script.guid") : nullptr;
               return own && own->text == script->text && profile_->find(other.game->root, outermost);
           });
}

std::vector<std::pair<Level, std::optional<int>>> GameImport::read(const ImportSource& source) const {
    std::vector<std::pair<Level, std::optional<int>>> levels;
    if (!isALevel(source.game->root) && source.isFound) return levels;
    if (!profile_)
        throw FormatError("",
                          "no list of containers or cells was found in it; a profile can say where they are");
    for (const DataNode* fields : levelsIn(*profile_, source.game->root)) {
        const DataNode* number = profile_->find(*fields, Role::Number);
        Level& level = levels
                           .emplace_back(readMappedLevel(*profile_, *fields),
                                         number ? number->asInteger() : std::nullopt)
                           .first;
        Origin& origin = *infoOf(level).origin;
        origin.file = source.file.toStdString();
        origin.entry = static_cast<int>(levels.size()) - 1;
    }
    return levels;
}

std::vector<Level> GameImport::readAll() const {
    std::vector<Level> levels;
    for (const ImportSource& source : sources_.files) {
        try {
            for (auto& [level, number] :
                 source.game && !isOurLevel(source.game->root) ? read(source) : decltype(read(source))())
                levels.push_back(std::move(level));
        } catch (const FormatError&) {
            continue;
        }
    }
    return levels;
}

void GameImport::settleOrder(QStringList& notes) {
    const Profile guessed = *profile_;
    std::pair best(0, guessed);
    for (int reading = 0; guessed.has(Role::Solution) && reading < (guessed.isOrderAssumed ? 4 : 2);
         ++reading) {
        profile_->firstContainer = reading % 2;
        profile_->isTopFirst = guessed.isTopFirst != (reading >= 2);
        if (const int wins = winningSolutionsIn(readAll()); wins > best.first) best = {wins, *profile_};
    }
    profile_ = best.second;
    if (!guessed.isOrderAssumed) return;
    notes << (best.first > 0 ? QString("Lists run %1 first, as the stored solutions show.")
                                   .arg(profile_->isTopFirst ? "top" : "bottom")
                             : "Assumed that lists run bottom first.");
}

void GameImport::nameColors() {
    std::map<std::string, std::string> given = std::exchange(profile_->colors, {});
    std::set<std::string> keys;
    for (const Level& level : readAll())
        keys.insert(infoOf(level).palette.names().begin(), infoOf(level).palette.names().end());
    std::vector<Pigment> free = defaultTheme().pigments;
    std::vector<Swatch> swatches;
    const auto give = [&](const std::string& key, const std::string& wanted) {
        const auto isTaken = [&](const std::string& name) {
            return std::ranges::any_of(given, [&](const auto& entry) { return entry.second == name; });
        };
        if (!given.contains(key)) given[key] = !isTaken(wanted) ? wanted : key;
    };
    const int first = profile_->empty == "0";
    QStringList letters;
    for (const std::string& key : keys) {
        if (const std::optional<int> value = DataNode::bare(key).asInteger()) {
            const int index = *value - first;
            give(key, sources_.enumNames.contains(key)         ? sources_.enumNames.at(key)
                      : index >= 0 && index < std::ssize(free) ? free[index].name
                                                               : "color" + key);
        } else if (key.starts_with('#') && parseHex(key)) {
            swatches.push_back({key, *parseHex(key)});
        } else if (key.size() == 1) {
            letters << QString::fromStdString(key);
        } else {
            give(key, QString::fromStdString(key).simplified().toLower().toStdString());
        }
    }
    for (int index = 0; const QString& name : themeNamesFor(letters))
        give(letters[index++].toStdString(), name.toStdString());
    for (int index = 0; const std::optional<int> swatch : matchByHue(free, swatches)) {
        if (swatch) give(swatches[*swatch].name, free[index].name);
        ++index;
    }
    for (const Swatch& swatch : swatches) give(swatch.name, "color" + swatch.name.substr(1));
    profile_->colors = std::move(given);
}

void GameImport::settleRules(const ImportOptions& options, const Budget& budget, QStringList& notes) {
    const std::vector<Level> levels = readAll();
    sort::Rules& rules = profile_->sortRules;
    const RuleFit best = bestFit(levels, std::nullopt, std::nullopt, budget);
    if (options.profile)
        rules = {options.move.value_or(rules.move), options.win.value_or(rules.win), rules.completed};
    const RuleFit given = options.profile               ? fitOf(rules, levels, budget)
                          : options.move || options.win ? bestFit(levels, options.move, options.win, budget)
                                                        : best;
    rules = given.rules;
    const QString why = options.move || options.win ? "as you asked"
                        : options.profile           ? "as the profile says"
                        : best.score() > 0          ? "which fit the files best"
                                                    : "since no stored par or solution tells";
    notes << "Rules: " + given.name() + ", " + why +
                 (given.evidence().isEmpty() ? "." : ": " + given.evidence() + ".");
    if (best.score() > given.score()) notes << best.name() + " fits better: " + best.evidence() + ".";
    if (best.score() == given.score() && rules != sort::Rules() && best.score() > 0) {
        const RuleFit plain = fitOf({}, levels, budget);
        notes << "Under " + plain.name() + ", " + plain.evidence() + ".";
    }
}

}  // namespace sw
