// All that a game provides to the studio, on top of core/games/contract.h: a part for each of its folders
// here. The lists beside this file hold each game to them. No part needs the headers of another.
#pragma once

#include <QStringList>

#include "level/level.h"

class QPainter;
class QRectF;

namespace sw {

class AssetColors;
class AssetReader;
class GameEditor;
class LevelChanges;
struct DataNode;
struct FilmFrame;
struct Guess;
struct ImportOptions;
struct LevelChange;
struct Profile;
struct Tally;
struct Theme;

namespace cli {
struct Answer;
struct Task;
}  // namespace cli

/// In games/NAME/paint.
template <class Level>
concept GamePainting = requires(const Level level, QPainter& painter, const QRectF& area, const Theme& theme,
                                const FilmFrame& film) {
    // The whole level, flat, for thumbnails and reports; with `true`, as it stands in the theme's scene.
    drawBoard(painter, area, level, theme, true);
    // The same as a player first sees it on an upright screen, with its goal and its tray.
    drawScreen(painter, area, level, theme);
    // A few moves as a short film, from the side: how many steps it has, and its picture at one moment.
    { stepsOfFilm(level, film) } -> Gives<int>;
    drawFilm(painter, area, level, theme, film);
};

/// In games/NAME/exchange, beside a `GameMapping`, which finds and reads a board before there is a level to
/// visit.
template <class Level, class Examples>
concept GameExchange =
    requires(Level level, const Level seen, const Profile& profile, DataNode& fields, Guess& guess,
             const std::vector<const DataNode*>& found, const ImportOptions& options, const Budget& budget,
             const Examples& examples, LevelChanges& changes, const LevelChange& change,
             const AssetColors& colors, AssetReader& reader, Line line) {
        // Takes the import's options that must hold before any level is read.
        prepareReading(seen.rules, guess, options);
        // Decides what only all levels together can tell, such as the rules.
        settleReading(seen.rules, guess, found, options, budget);
        // Makes up what a studio's files do not give, such as a dealer, and names it.
        { assumeWhatIsMissing(profile, level) } -> Gives<std::vector<std::string>>;
        // Throws if that many empty containers cannot be added.
        requireRoomForSpares(seen, 0);
        // Adds those and overrides the rules, and gives warnings about the result.
        { applyOptions(level, options, 0) } -> Gives<QStringList>;
        // A sentence for each color with too few or too many pieces.
        { countWarnings(seen) } -> Gives<QStringList>;

        // Says in words what differs between two versions of a level.
        addChanges(changes, seen, seen);
        // Whether the studio's game does without what changed, so that an export loses nothing.
        { isLeftToTheGame(seen, change) } -> Gives<bool>;
        // Whether the par, the stars and the solution in its file were for another board.
        { isNewBoard(profile, seen, seen, changes) } -> Gives<bool>;
        // Rewrites what differs in a studio's own fields.
        writeBoard(profile, fields, seen, seen, examples);
        // The same for a stored solution, if its files can hold one.
        writeMappedSolution(profile, fields, seen, line, examples);

        // The C# class of our own Unity asset.
        { assetClassOf(seen) } -> Gives<const char*>;
        // Writes that asset's fields.
        addAssetFields(fields, seen, colors);
        // Reads them back.
        readAssetFields(fields, level, reader);
    };

/// In games/NAME/exchange too: finding a studio's rules, from recorded play or by asking.
template <class Level, class Recording>
concept GameRuleEvidence =
    requires(Level level, const Level seen, const DataNode& start, const Recording& games,
             const std::vector<Stack>& stacks, const std::vector<RuleSet>& rules, Line line) {
        // Reads the level of a recording's `start` line, which has our `format` and `kind`.
        readRecordedStart(seen.rules, start);
        // Tries its rules on each recorded move.
        explainPlay(seen.rules, games);
        // Gives its containers or cells these stacks.
        setStacks(level, stacks);
        // Makes a recorded board a level that can be played, and names what it made up.
        { completeRecordedLevel(level, games.front()) } -> Gives<std::vector<std::string>>;

        // A rough guess at how common such rules are, which only puts the likelier first.
        { chanceOf(seen.rules) } -> Gives<double>;
        // Whether two differ only in details, which need not be known for the question of the rules to be
        // answered.
        { isAlike(seen.rules, seen.rules) } -> Gives<bool>;
        // The first, with the second's numbers that no picture asks for.
        withCountsOf(seen.rules, seen.rules);
        // Every key that a recording can show.
        { spelledOut(seen.rules) } -> Gives<json::ObjectWriter>;
        // The same in a designer's words.
        { wordsFor(seen.rules) } -> Gives<QString>;

        // The rules among which pictures choose: those given, or else all.
        { rulesToAsk(seen.rules, rules) } -> Gives<std::vector<RuleSet>>;
        // Small boards that tell them apart, in numbered batches with the simplest first. None after the
        // last.
        trialsFor(seen.rules, 0);
        // How one of those ends under each of the rules.
        trialEnds(seen, line, rules);
        // The same in words, under its own rules.
        { captionOfTrial(seen, line) } -> Gives<QString>;
    };

/// In games/NAME/cli.
template <class Level>
concept GameCommands =
    requires(const Level level, const cli::Task& task, cli::Answer& answer, const Tally& tally, Line line) {
        // All of the command `analyze`.
        analyze(level, task, answer);
        // What `replay` says of the board after those moves.
        addReplay(level, line, answer);
        // The figures that `playtest` gives for this game only.
        addPlaytestFigures(level, tally, answer);
        // For the table that `import` prints.
        { containerCountOf(level) } -> Gives<std::optional<int>>;
    };

/// In games/NAME/window: its canvas, inspector rows, Board menu, generator form and charts. They keep state,
/// so this part is an interface, whose entries are in game_editor.h.
template <class Editor>
concept GameWindow = std::derived_from<Editor, GameEditor> && std::default_initializable<Editor>;

}  // namespace sw
