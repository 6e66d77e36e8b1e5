// All that a game provides to the core. A game is a namespace with these types and functions, which shared
// code reaches through `std::visit`. The lists beside this file hold each game to its three parts.
#pragma once

#include <functional>
#include <memory>

#include "base/form.h"
#include "base/game.h"
#include "base/lesson.h"
#include "base/level_info.h"
#include "base/marks.h"
#include "base/pack.h"
#include "base/part.h"
#include "base/random.h"
#include "json/property_keys.h"
#include "motion/touch_input.h"

namespace sw {

// The rules, which ship in a studio's game, must not need the headers of search and authoring.
enum class BotKind;
class Playtester;
struct Brief;
struct Budget;
struct ClipboardData;
struct Efforts;
struct Pins;
struct PlaytestPlan;
struct SolveResult;
struct Tally;

template <class Result, class Wanted>
concept Gives = std::convertible_to<Result, Wanted>;

/// In games/NAME/rules: a level as it is authored, and its file.
template <class Level>
concept GameLevelType =
    requires(Level level, const Level seen, Part part, json::Object file, json::ObjectWriter written,
             const json::Value& value, std::function<void(ColorId&)> rename) {
        // What levels of both games have, such as the name, the palette and the move limit.
        { level.info } -> Gives<LevelInfo&>;
        // Its rule options, which a pack can change for many levels at once.
        level.rules = seen.rules;
        // The containers or cells, on which mechanics keep their values.
        { holdersOf(level) } -> std::ranges::range;
        // The game's mechanics, each with its `Property` and its hooks.
        { mechanicsOf(seen) } -> std::ranges::range;
        // The rule options and mechanics that this level uses, by which a solver knows if it is sound for it.
        { featuresOf(seen) } -> Gives<Features>;
        // Why it cannot be played yet, such as an item without a color.
        { whyUnplayable(seen) } -> Gives<std::optional<std::string>>;
        // Whether each attempt gets a deal of its own.
        { dealsEachAttempt(seen) } -> Gives<bool>;
        // The same level with the deal of that seed.
        { withDealOf(seen, std::uint64_t()) } -> Gives<Level>;
        // Whether a solver sees pieces that a player does not.
        { hidesItems(seen) } -> Gives<bool>;
        // With the room that boosters would add, to tell a level that needs one from one that is broken.
        { withBoosters(seen) } -> Gives<std::optional<Level>>;
        // Its rules in a player's words, for a shared page. The first says how to move.
        { lessonsOf(seen) } -> Gives<Lessons>;

        // Whether a selected part is still there.
        { hasPart(seen, part) } -> Gives<bool>;
        // The parts that a problem with a color points at.
        { partsWithColor(seen, ColorId()) } -> Gives<Parts>;
        // Has `rename` look at, and maybe change, every mention of a color.
        renamePieces(level, rename);
        // After an edit: takes away the marks that have lost what they stood on.
        dropLooseLinks(level);

        // Reads the keys that only this game's files have, in that format.
        readKeys(file, 1, level);
        // Writes them.
        writeKeys(written, seen);
        // Reads a profile's rule options.
        readRules(file, 1, level.rules);
        // Writes them.
        { writeRules(seen.rules) } -> Gives<json::ObjectWriter>;
        // Where a studio's own keys ride, so that they are kept.
        { ownKeysOf(level) } -> Gives<std::vector<OwnKeys>>;
        // Whether release 1 could not read its rules.
        { needsFormat2(seen) } -> Gives<bool>;
        // A move of a stored solution, read and written.
        { writeMove(readMove(value, seen)) } -> Gives<std::string>;

        // Its gameplay as numbers, for the fingerprint, which must never change.
        { formAsItLies(seen) } -> Gives<Form>;
        // The same in a standard order and coloring, to find duplicates.
        { formOf(seen) } -> Gives<Form>;
        // Whether two levels with that form have the same shortest win.
        { formDecidesOptimum(seen) } -> Gives<bool>;
        // Its stacks, to find levels that are nearly alike.
        { stacksOf(seen) } -> Gives<std::vector<Stack>>;
        // Resets what changes only how it is shown, so that the cache still finds it.
        dropLooks(level);
    };

/// In games/NAME/rules: a level in play.
template <class Level, class Board>
concept GameRules = GameLevelType<Level> && requires(const Level level, Board board, const Board seen,
                                                     typename Board::Move move, Line line) {
    // Moves, boosters and `GameFacts`: what search and motion, which know no game, work with.
    requires Game<Board>;
    // The first board, on the level's own deal or on that of a seed.
    { startOf(level, MoveLimit::Apply, std::optional<std::uint64_t>()) } -> Gives<Board>;
    // Lets the game go on past its move limit, for search.
    board.liftMoveLimit();
    // Loses a game that is still on, when its time is up.
    board.forfeit();
    // Whether the game has that booster at all.
    { seen.suits(Booster()) } -> Gives<bool>;
    // Tiles cleared or containers completed, which locks count.
    { seen.cleared() } -> Gives<int>;
    // What the player is shown of the goal.
    { seen.progress() } -> Gives<Progress>;
    // How many more can be put down; nothing if they never run out.
    { stacksLeftOn(seen) } -> Gives<std::optional<int>>;
    // The mechanics' values now, for badges and the C interface.
    { marksOn(seen) } -> Gives<Marks>;
    // Whether a player would take the two for the same board.
    { seen.repeats(seen) } -> Gives<bool>;
    // Room to reserve, so that a move allocates nothing.
    { seen.mostEventsInAMove() } -> Gives<std::size_t>;
    // What a copy takes, for memory limits.
    { seen.bytes() } -> Gives<std::size_t>;
    // Calls `visit(number, least, most)` for each number of a move, for the cache.
    forEachNumber(move, std::function<void(int&, int, int)>());
    // The hint that needs no solver, after those moves.
    { hintAfter(seen, line, HintKind::Guided) } -> Gives<std::optional<typename Board::Move>>;
    // Where everything stands in the 3D scene.
    { stageOf(seen, Skin()) } -> Gives<motion::Stage>;
    // The skin of the familiar game whose rules it has, if any.
    { skinOfPreset(seen) } -> Gives<std::optional<Skin>>;
    // Turns touches into a move.
    { touchInputFor(seen) } -> Gives<std::unique_ptr<motion::TouchInput>>;
};

/// In games/NAME/search: its solver and its bots.
template <class Level, class Board>
concept GameSearch = requires(const Level level, const Board board, const SolveResult& known,
                              const Budget& budget, std::function<void(const SolveResult&)> progress,
                              const PlaytestPlan& plan, const Tally& tally, BotKind bot, Random random) {
    // Improves on what is known, until it is proven or the budget is spent. Each win is replayed on the
    // rules.
    { solve(board, known, budget, progress) } -> Gives<SolveResult>;
    // A quick way to tell of many positions whether a win is left; null if there is only the solver.
    newWinFinder(board)->hasWin(board, budget);
    // The end of a sentence on a full board, which says where those games clogged; empty if they do not.
    { whereItClogs(level, tally) } -> Gives<std::string>;
    // Why it cannot be won, where counting pieces shows that.
    { whyCountsFail(level) } -> Gives<std::optional<std::string>>;
    // The parts to blame for that.
    { misfitsOf(level) } -> Gives<Parts>;
    // How many positions a search may take where results must not depend on the machine.
    { effortsFor(level) } -> Gives<Efforts>;
    // A bot and its next move, from only what a player sees. The player model is one of the kinds.
    { choiceOf(*makeBot(bot, board), board, random) } -> Gives<std::optional<typename Board::Move>>;
    // Plays many runs of one bot without allocating.
    { newPlaytester(level, plan) } -> Gives<std::unique_ptr<Playtester>>;
    // The level with nothing hidden, to measure what luck costs; nothing if it hides nothing.
    { withItemsFaceUp(level) } -> Gives<std::optional<Level>>;
    // The level without its dealer's help; nothing if it has none.
    { withoutFairness(level) } -> Gives<std::optional<Level>>;
};

/// In games/NAME/author: edits, tweaks and generators. An edit may throw EditError.
template <class Level>
concept GameAuthoring =
    requires(Level level, const Level seen, Part part, Parts parts, ClipboardData& clipboard,
             const Pins& pins, const Brief& brief, const Budget& budget, Random random) {
        // What Select All selects.
        { allPartsOf(seen) } -> Gives<Parts>;
        // The brush.
        paintOne(level, part, ColorId());
        // The eraser: what closes the part's place, or else a piece.
        eraseAt(level, part);
        // Delete.
        removeFrom(level, parts);
        // The same for only the top pieces.
        removeTopsOf(level, parts);
        // Ctrl and an arrow key. It gives the parts' new places.
        { nudgeIn(level, parts, Direction()) } -> Gives<Parts>;
        // Copy; false if none of the parts can be copied.
        { copyParts(seen, parts, clipboard) } -> Gives<bool>;
        // Paste, at the selection. It gives the new parts.
        { pasteInto(level, clipboard, parts) } -> Gives<Parts>;
        // The container or cell that a mechanic's tool touches.
        { holderAt(seen, part) } -> Gives<std::optional<int>>;
        // The bit of the item that it touches there.
        { itemBitAt(seen, part) } -> Gives<std::uint32_t>;
        // What one click of it adds to a count.
        { stepOf(seen, mechanicsOf(seen).front()) } -> Gives<int>;
        // Small changes, from which Harder, Easier and Repair choose.
        { tweaksOf(seen, pins, random) } -> std::ranges::range;
        // The colors and mechanics of a chapter whose designer has not said.
        usualChapterOf(seen);
        // One try at a level for a place in a chapter, with this level's rules.
        { compose(seen, brief, random, budget).has_value() } -> Gives<bool>;
        // Other pieces on the same layout, for a pool.
        reshuffle(level, random);
    };

}  // namespace sw
