#include "games/hex/exchange/hex_import.h"

#include "exchange/mapping/mapped_level.h"
#include "games/hex/exchange/grid_choice.h"
#include "json/format_error.h"

namespace sw::hex {
namespace {

void takeSizeAsRadius(Profile& profile) {
    if (!profile.has(Role::Width)) return;
    profile.map(Role::Radius, profile.paths.at(Role::Width));
    for (const Role role : {Role::Width, Role::Height}) profile.paths.erase(role);
    profile.offset = Offset::Axial;
    profile.open.erase(kGridQuestion);
}

void askAboutShape(Guess& guess, const DataNode& level) {
    ImportQuestion question{{kShapeQuestion,
                             "The files list no cells. What does a level's size give?",
                             {{"A rectangle of that width and height", {"--shape", "rectangle"}},
                              {"A hexagon, with the width as its radius", {"--shape", "hexagon"}}}}};
    Profile hexagon = guess.profile;
    takeSizeAsRadius(hexagon);
    try {
        question.pictures = {readMappedLevel(guess.profile, level), readMappedLevel(hexagon, level)};
        guess.questions.push_back(std::move(question));
    } catch (const FormatError&) {
        // No board has such a radius.
        guess.profile.open.erase(kShapeQuestion);
    }
}

/// A count that is the same in all levels is the game's rule, unless someone has said that it is another.
void settleCount(Guess& guess, Role role, int& rule, const std::vector<const DataNode*>& levels,
                 bool isAnswered) {
    std::set<std::optional<int>> values;
    for (const DataNode* level : levels) {
        if (const DataNode* field = guess.profile.find(*level, role)) values.insert(field->asInteger());
    }
    const int most = role == Role::TraySize ? kMaxTraySize : kMaxCount;
    if (values.size() != 1 || *values.begin() == rule || *values.begin() < 1 || *values.begin() > most)
        return;
    if (!isAnswered && !guess.hasRules) rule = **values.begin();
    if (!isAnswered || !guess.profile.has(role)) return;
    guess.notes << "Not read, since the answer says otherwise: " +
                       QString::fromStdString(guess.profile.paths.at(role)) + ".";
    guess.profile.paths.erase(role);
}

}  // namespace

void prepareReading(Rules /*rules*/, Guess& guess, const ImportOptions& options) {
    Profile& profile = guess.profile;
    profile.open.erase(kSparesQuestion);
    if (options.isHexagon) profile.open.erase(kShapeQuestion);
    if (options.isHexagon == true && !profile.has(Role::Cells)) takeSizeAsRadius(profile);
    if (!options.grid && !options.isColumnByColumn) return;
    if (options.grid) {
        profile.paths.erase(Role::Layout);
        profile.layouts.clear();
    }
    GridChoice{options.grid.value_or(profile.offset),
               options.isColumnByColumn.value_or(profile.isColumnByColumn)}
        .applyTo(profile);
    if (options.grid || profile.has(Role::Layout)) profile.open.erase(kGridQuestion);
}

void settleReading(Rules /*rules*/, Guess& guess, const std::vector<const DataNode*>& levels,
                   const ImportOptions& /*options*/, const Budget& /*budget*/) {
    Profile& profile = guess.profile;
    if (profile.open.contains(kShapeQuestion)) askAboutShape(guess, *levels.front());
    if (profile.open.contains(kGridQuestion)) settleGrid(guess, levels);
    auto& rules = std::get<Rules>(profile.rules);
    for (const auto& [role, rule] :
         {std::pair(Role::ClearAt, &rules.clearAt), {Role::TraySize, &rules.traySize}})
        settleCount(guess, role, *rule, levels,
                    guess.rulesObject.find("\"" + std::string(infoOf(role).key) + "\"") != std::string::npos);
}

}  // namespace sw::hex
