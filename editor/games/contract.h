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
concept GamePainting =
    requires(const Level level, QPainter& painter, const QRectF& area, const Theme& theme) {
        // The whole level, flat, for thumbnails and reports; with `true`, as it stands in the theme's scene.
        drawBoard(painter, area, level, theme, true);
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
