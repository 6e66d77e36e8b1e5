#include "exchange/mapping/mapped_level.h"

#include <set>

#include "exchange/mapping/field_names.h"
#include "games/list_exchange.h"
#include "level/board.h"

namespace sw {

namespace {

/// Games give a level without a timer one that never runs out.
std::optional<int> timerIn(const Profile& profile, const DataNode& fields) {
    const int seconds = profile.count(fields, Role::TimeLimit, kMaxCount);
    return seconds > 0 && seconds <= kMaxSeconds ? std::optional(seconds) : std::nullopt;
}

void writeFigures(const Profile& profile, DataNode& fields, const LevelInfo& info, const Figures& figures,
                  bool isNewBoard) {
    if (DataNode* title = profile.fieldToWrite(fields, Role::Title);
        title && title->text != figures.name && !figures.isNameMadeUp)
        title->set(DataNode::quoted(figures.name));
    profile.setCount(fields, Role::MoveLimit, info.moveLimit.value_or(0));
    if (timerIn(profile, fields) != info.timeLimit)
        profile.setCount(fields, Role::TimeLimit, info.timeLimit.value_or(0));
    if (isNewBoard) profile.setCount(fields, Role::ColorCount, info.palette.size());
    if (awaitsAnswers(info)) return;
    const SolveResult& result = figures.solved.result;
    const std::optional<StarThresholds>& stars = figures.solved.stars;
    if (stars && (isNewBoard || info.stars.three)) profile.setCount(fields, Role::ThreeStars, stars->three);
    if (stars && (isNewBoard || info.stars.two)) profile.setCount(fields, Role::TwoStars, stars->two);
    // A game without a field for three stars gives them for its par.
    if (info.stars.three && !profile.has(Role::ThreeStars)) {
        profile.setCount(fields, Role::Par, *info.stars.three);
    } else if (isNewBoard) {
        profile.setCount(
            fields, Role::Par,
            figures.solved.baseline ? figures.solved.baseline->moves : result.moves().value_or(0));
    }
}

}  // namespace

Level readMappedLevel(const Profile& profile, const DataNode& fields) {
    Level level = profile.game().readBoard(profile, fields);
    LevelInfo& info = infoOf(level);
    const auto figure = [&](Role role) {
        const int value = profile.count(fields, role, kMaxCount);
        return value > 0 ? std::optional(value) : std::nullopt;
    };
    if (const DataNode* title = profile.find(fields, Role::Title)) info.name = title->text;
    info.moveLimit = figure(Role::MoveLimit);
    info.timeLimit = timerIn(profile, fields);
    info.stars = {figure(Role::ThreeStars), figure(Role::TwoStars)};
    info.origin.emplace().par = figure(Role::Par);
    info.origin->assumed =
        std::visit([&](auto& board) { return assumeWhatIsMissing(profile, board); }, level);
    if (fields.kind == DataNode::Kind::Map) noteUnsupported(profile, fields, info, info.extra);
    for (const std::string_view key : kQuestionKeys) {
        const bool marks = key == kFieldsQuestion ? !info.unsupported.empty() : key != kSequenceQuestion;
        if (marks && profile.open.contains(std::string(key))) info.origin->assumed.emplace_back(key);
    }
    return level;
}

void writeMappedLevel(const Profile& profile, DataNode& fields, const Level& level, const Figures& figures,
                      const Examples& game, bool isNew) {
    if (profile.rules.index() != level.index())
        throw CannotStore("the profile is for the other kind of level");
    const Level stored = readMappedLevel(profile, fields);
    const LevelChanges changes = boardChangesBetween(stored, level);
    Examples examples = profile.game().examplesIn(profile, fields);
    examples.add(game);

    const auto write = [&]<class Kind>(const Kind& board) {
        const Kind& before = std::get<Kind>(stored);
        const bool isAnother = isNew || isNewBoard(profile, board, before, changes);
        if (isAnother || !changes.empty()) writeBoard(profile, fields, board, before, examples);
        writeFigures(profile, fields, board.info, figures, isAnother);
        if (const SolveResult& result = figures.solved.result; isAnother && result.hasWin())
            writeMappedSolution(profile, fields, board, result.solution, examples);
    };
    // A new level must not keep the figures of its model.
    for (const Role role : {Role::Par, Role::ThreeStars, Role::TwoStars}) {
        if (isNew && awaitsAnswers(infoOf(level))) profile.setCount(fields, role, 0);
    }
    std::visit(write, level);
    DataNode* solution = isNew ? profile.fieldToWrite(fields, Role::Solution) : nullptr;
    if (solution && hasStaleSolution(profile, fields, readMappedLevel(profile, fields)))
        solution->set({.kind = solution->kind});
}

void keepWhatTheGameLacks(Level& taken, const Level& ours) {
    std::visit(
        [&]<class Kind>(Kind& board) {
            if (const Kind* own = std::get_if<Kind>(&ours)) keepWhatIsLeftToThePack(board, *own);
        },
        taken);
}

Losses lossesBetween(const Level& wanted, const Level& stored) {
    Losses losses;
    if (infoOf(wanted).moveLimit != infoOf(stored).moveLimit)
        losses.refusals.emplace_back("the game has no field for its move limit");
    if (infoOf(wanted).timeLimit != infoOf(stored).timeLimit)
        losses.refusals.emplace_back("the game has no field for its timer");
    if (!std::ranges::is_permutation(infoOf(wanted).unsupported, infoOf(stored).unsupported))
        losses.refusals.emplace_back("its unsupported mechanics are not those in the game's file");

    std::set<std::string> said;
    for (const LevelChange& change : boardChangesBetween(stored, wanted)) {
        if (!said.insert(change.topic).second) continue;
        if (std::visit([&](const auto& board) { return isLeftToTheGame(board, change); }, stored)) {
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
