#include <deque>
#include <set>

#include "analysis/solve.h"
#include "author/brush.h"
#include "author/part_edits.h"
#include "base/edit_error.h"
#include "games/sort/rules/mechanic.h"
#include "games/sort/search/position_graph.h"
#include "json/format_error.h"
#include "level/clipboard.h"
#include "level/identity.h"
#include "level/level_format.h"
#include "motion/scene_builder.h"
#include "play/scene.h"
#include "support/notation.h"
#include "support/property.h"
#include "support/suite.h"

using namespace sw;
using namespace sw::test;

namespace {

/// A level with no other mechanics, of a game that has this one.
Level plainLevelFor(Tool tool, Dice& dice) {
    sort::Level containers = format1SortLevel(dice);
    for (sort::Container& container : containers.containers)
        container = {container.capacity, container.items};
    hex::Level cells = format1HexLevel(dice, 5);
    for (hex::Cell& cell : cells.cells) cell = {cell.at, cell.stack};
    // These two need something to refer to.
    if (tool == toolFor("lockKey")) containers.containers[0].values["keys"] = {{.name = "gold"}};
    for (hex::Cell& cell : cells.cells) {
        if (tool == toolFor("needs") && cell.at != cells.cells[0].at) close(cell, hex::Blocker::Ice, 1);
    }
    dropLooseLinks(containers);
    return suits(tool, containers) && (!suits(tool, cells) || dice.oneIn(2)) ? Level(containers) : cells;
}

/// Whether the click set anything.
bool clickSomewhere(Tool tool, Level& level, Dice& dice) {
    Parts parts = partsWithColor(level, 0);
    std::ranges::copy(everythingIn(level), std::back_inserter(parts));
    const Part part = dice.pick(parts);
    const std::size_t before = marksOf(level).size();
    try {
        Brush(tool, "blue", level, part).apply(level, part);
    } catch (const EditError&) {
        return false;
    }
    return marksOf(level).size() > before;
}

/// Breadth first, with no idea of which positions are alike.
std::optional<int> shortestWinOf(const sort::Board& start) {
    std::set<std::string> seen;
    std::vector<sort::Move> moves;
    for (std::deque waiting{start}; !waiting.empty(); waiting.pop_front()) {
        const sort::Board& board = waiting.front();
        if (board.status() == Status::Won) return board.movesMade();
        std::string state = lettersOf(board) + std::to_string(board.cleared());
        for (const Mark& mark : marksOn(board))
            state += std::string(mark.property->key) + std::to_string(mark.place) + ":" +
                     std::to_string(mark.value) + ":" + std::to_string(mark.item);
        if (!seen.insert(state).second) continue;
        board.listMoves(moves);
        for (const sort::Move move : moves) waiting.emplace_back(board).play(move);
    }
    return std::nullopt;
}

std::size_t instancesIn(const Level& level) {
    motion::SceneBuilder scene(256, 0);
    scene.compose(clipOf(Board(level)), 0, {}, {.hasEffects = false});
    std::size_t count = scene.instancesOf(motion::Props).size();
    for (int layer = motion::Cards; layer < motion::kFirstOwnPiece; ++layer)
        count += scene.instancesOf(layer).size();
    return count;
}

void forEachMechanic(
    int cases,
    const std::function<void(const Property&, const Level& plain, const Level& marked)>& property) {
    for (const Property* each : allProperties()) {
        int tried = 0;
        forAll(cases, [&](Dice& dice) {
            const Level plain = plainLevelFor(toolFor(each->key), dice);
            Level marked = plain;
            if (!clickSomewhere(toolFor(each->key), marked, dice)) return;
            about(marked);
            property(*each, plain, marked);
            ++tried;
        });
        QVERIFY2(tried > cases / 4, std::string(each->key).c_str());
    }
}

}  // namespace

class MechanicsTest : public QObject {
    Q_OBJECT

private slots:
    void eachIsPaintedSavedCopiedAndPartOfTheFingerprint() {
        forEachMechanic(60, [](const Property& property, const Level& plain, const Level& marked) {
            const std::string text = writeLevel(marked);
            SW_CLAIM(text.find("\"format\": " + std::to_string(property.format)) != std::string::npos);
            const Level read = readLevel(text);
            SW_CLAIM(std::ranges::count(marksOf(read), property.key,
                                        [](const Mark& mark) { return mark.property->key; }) > 0 &&
                     writeLevel(read) == text);
            SW_CLAIM(fingerprintOf(read) == fingerprintOf(marked) &&
                     fingerprintOf(marked) != fingerprintOf(plain));
            SW_CLAIM(canonicalFormOf(marked) != canonicalFormOf(plain));
            if (const auto* own = std::get_if<sort::Level>(&marked)) {
                const ClipboardData pasted = readClipboard(
                    writeClipboard({.palette = own->info.palette, .containers = own->containers}));
                SW_CLAIM(marksOf(sort::Level{.containers = pasted.containers}).size() ==
                         marksOf(marked).size());
            }
        });
    }

    void eachWithAMarkerShowsInTheScene() {
        forEachMechanic(30, [](const Property& property, const Level& plain, const Level& marked) {
            const Board board(marked);
            const bool shows = property.marker != Property::Marker::None &&
                               board.marks().size() > Board(plain).marks().size();
            SW_CLAIM(!shows || board.cleared() > 0 || instancesIn(marked) > instancesIn(plain));
        });
    }

    void solversHonorEach() {
        forEachMechanic(200, [](const Property& /*property*/, const Level& /*plain*/, const Level& marked) {
            const SolveResult result = solve(marked, {.effort = 200});
            SW_CLAIM(!result.hasWin() || winsWith(marked, result.solution));
            const auto* own = std::get_if<sort::Level>(&marked);
            if (!own || own->containers.size() > 5) return;
            const sort::Board start(*own, MoveLimit::Ignore);
            const std::optional<int> shortest = shortestWinOf(start);
            const SolveResult proof = solve(marked);
            SW_CLAIM(proof.isProven() && proof.moves() == shortest);
            SW_CLAIM(sort::PositionGraph(start, {}).distanceOf(start) == shortest);
        });
    }

    void aFormat1FileKeepsTheKeysOfFormat2AsItsOwn() {
        const std::string rest =
            R"(, "kind": "sort", "containers": [{"capacity": 2, "giveOnly": 7, "own_giveOnly": 8}]})";
        const Level level = readLevel(R"({"format": 1)" + rest);
        QCOMPARE(reservedKeysIn(level), (std::map<std::string, int>{{"giveOnly", 2}}));
        QVERIFY(writeLevel(level).find(R"("giveOnly": 7)") != std::string::npos);
        QVERIFY(
            writeLevel(withOwnKeysRenamed(level, 2)).find(R"("own_giveOnly": 8, "own_own_giveOnly": 7)") !=
            std::string::npos);
        // In format 2 it is a flag.
        QVERIFY_THROWS_EXCEPTION(FormatError, readLevel(R"({"format": 2)" + rest));
    }
};

SW_SUITE(MechanicsTest);
#include "mechanics_test.moc"
