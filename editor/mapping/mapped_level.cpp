#include "mapping/mapped_level.h"

#include <set>

#include "mapping/hex/hex_changes.h"
#include "mapping/hex/mapped_hex.h"
#include "mapping/sort/mapped_solution.h"
#include "mapping/sort/mapped_sort.h"
#include "level/board.h"

namespace sw {

namespace {

bool hasOtherRows(const Level& first, const Level& second) {
    const auto* one = std::get_if<sort::Level>(&first);
    return one && !std::ranges::equal(one->containers, std::get<sort::Level>(second).containers, {},
                                      &sort::Container::startsRow, &sort::Container::startsRow);
}

void writeFigures(const Profile& profile, DataNode& fields, const LevelInfo& info, const Figures& figures,
                  bool isNewBoard) {
    if (DataNode* title = profile.fieldToWrite(fields, Role::Title);
        title && title->text != figures.name && !figures.isNameMadeUp)
        title->set(DataNode::quoted(figures.name));
    profile.setCount(fields, Role::MoveLimit, info.moveLimit.value_or(0));
    const auto& [result, stars, baseline] = figures.assessment;
    if (stars && (isNewBoard || info.stars.three)) profile.setCount(fields, Role::ThreeStars, stars->three);
    if (stars && (isNewBoard || info.stars.two)) profile.setCount(fields, Role::TwoStars, stars->two);
    // A game without a field for three stars gives them for its par.
    if (info.stars.three && !profile.has(Role::ThreeStars)) {
        profile.setCount(fields, Role::Par, *info.stars.three);
    } else if (isNewBoard) {
        profile.setCount(fields, Role::Par, baseline ? baseline->moves : result.moves().value_or(0));
    }
    if (isNewBoard) profile.setCount(fields, Role::ColorCount, info.palette.size());
}

}  // namespace

Level readMappedBoard(const Profile& profile, const DataNode& fields) {
    return profile.isHex ? Level(readMappedHex(profile, fields)) : readMappedSort(profile, fields);
}

Level readMappedLevel(const Profile& profile, const DataNode& fields) {
    Level level = readMappedBoard(profile, fields);
    LevelInfo& info = infoOf(level);
    const auto figure = [&](Role role) {
        const int value = profile.count(fields, role, kMaxCount);
        return value > 0 ? std::optional(value) : std::nullopt;
    };
    if (const DataNode* title = profile.find(fields, Role::Title)) info.name = title->text;
    info.moveLimit = figure(Role::MoveLimit);
    info.stars = {figure(Role::ThreeStars), figure(Role::TwoStars)};
    info.origin.emplace().par = figure(Role::Par);
    if (auto* board = std::get_if<hex::Level>(&level))
        info.origin->assumed = assumeWhatIsMissing(profile, *board);
    if (fields.kind == DataNode::Kind::Map) noteUnsupported(profile, fields, info, info.extra);
    return level;
}

Examples examplesIn(const Profile& profile, const DataNode& fields) {
    return profile.isHex ? hexExamplesIn(profile, fields) : sortExamplesIn(profile, fields);
}

void writeMappedLevel(const Profile& profile, DataNode& fields, const Level& level, const Figures& figures,
                      const Examples& game) {
    if (profile.isHex != std::holds_alternative<hex::Level>(level))
        throw Unholdable("the profile is for the other kind of level");
    const Level before = readMappedLevel(profile, fields);
    const LevelChanges changes = boardChangesBetween(before, level);
    const bool isNewBoard =
        std::ranges::any_of(changes,
                            [](const LevelChange& change) {
                                return change.topic != "rules" && change.topic != kDealSettings;
                            }) ||
        (profile.has(Role::MoreContainers) && hasOtherRows(level, before));
    Examples examples = examplesIn(profile, fields);
    examples.add(game);
    if (isNewBoard || !changes.empty())
        std::visit(
            [&]<class Kind>(const Kind& board) {
                writeBoard(profile, fields, board, std::get<Kind>(before), examples);
            },
            level);
    writeFigures(profile, fields, infoOf(level), figures, isNewBoard);
    if (const auto* board = std::get_if<sort::Level>(&level);
        board && isNewBoard && figures.assessment.result.hasWin())
        writeMappedSolution(profile, fields, *board, figures.assessment.result.solution, examples);
}

Losses lossesBetween(const Level& wanted, const Level& stored) {
    Losses losses;
    if (infoOf(wanted).moveLimit != infoOf(stored).moveLimit)
        losses.refusals.emplace_back("the game has no field for its move limit");
    if (!std::ranges::is_permutation(infoOf(wanted).unsupported, infoOf(stored).unsupported))
        losses.refusals.emplace_back("its unsupported mechanics are not those in the game's file");
    const std::vector<std::string>& assumed = infoOf(stored).origin->assumed;
    std::set<std::string> said;
    for (const LevelChange& change : boardChangesBetween(stored, wanted)) {
        if (!said.insert(change.topic).second) continue;
        const bool isTheGames =
            change.topic == kDealSettings || std::ranges::count(assumed, change.topic) > 0 ||
            (change.topic == kAssumedColors && std::ranges::count(assumed, kAssumedDealer) > 0);
        if (isTheGames) {
            losses.notes.push_back("the game's files do not hold its " + change.topic +
                                   ", so this stays in the pack: " + change.text());
        } else {
            losses.refusals.push_back(change.topic == "rules"
                                          ? "its rules are not the profile's"
                                          : "the game has no field or value for its " + change.topic + " (" +
                                                change.text() + ")");
        }
    }
    return losses;
}

bool hasStaleSolution(const Profile& profile, const DataNode& fields, const Level& stored) {
    if (const std::optional<Line>& solution = infoOf(stored).solution)
        return whyUnplayable(stored) || !winsWith(stored, *solution);
    const std::string path = profile.has(Role::Solution) ? "" : solutionPathIn({fields});
    return !path.empty() && !fields.at(path)->isBlank();
}

}  // namespace sw
