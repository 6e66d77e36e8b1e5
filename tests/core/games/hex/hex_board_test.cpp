#include "games/hex/rules/board.h"
#include "play/play_session.h"
#include "support/notation.h"
#include "support/property.h"
#include "support/suite.h"

using namespace sw;
using namespace sw::test;

namespace {

std::vector<Stack> stacksOn(const hex::Board& board) {
    std::vector<Stack> stacks(board.layout().cellCount());
    for (int cell = 0; cell < std::ssize(stacks); ++cell)
        stacks[cell] = hex::tilesOf(board.field().stack(cell));
    for (int slot = 0; slot < board.tray().size(); ++slot) stacks.push_back(hex::tilesOf(board.tray()[slot]));
    return stacks;
}

std::array<int, kMaxColors> tilesOnAndCleared(const hex::Field& field) {
    std::array<int, kMaxColors> counts{};
    for (ColorId color = 0; color < kMaxColors; ++color) counts[color] = field.cleared(color);
    for (int cell = 0; cell < field.layout().cellCount(); ++cell) {
        for (const hex::Run run : field.stack(cell)) counts[run.color] += run.count;
    }
    return counts;
}

int runsOn(const hex::Field& field) {
    int runs = 0;
    for (int cell = 0; cell < field.layout().cellCount(); ++cell)
        runs += static_cast<int>(field.stack(cell).size());
    return runs;
}

}  // namespace

class HexBoardTest : public QObject {
    Q_OBJECT

    using enum Event::Type;

private slots:
    void flowSendsEachRunToItsNeighbor() {
        hex::Board board(hexRow("BBBBBBB/-/CC", "ABBBCC", 10));
        Events events;
        QCOMPARE(board.play({0, {1, 0}}, &events).steps, 3);
        QCOMPARE(events,
                 (Events{{Transfer, 1, 2, 2, 2, 0}, {Transfer, 1, 0, 1, 3, 1}, {Clear, 0, 0, 1, 10, 2}}));
        QCOMPARE(board.status(), Status::Won);
    }

    void pullDrawsNeighborsAndGatherTheWholeGroup() {
        for (const auto& [merge, tiles] : {std::pair(hex::MergeRule::Pull, 2), {hex::MergeRule::Gather, 3}}) {
            hex::Board board(hexRow("-/A/A", "A/B", 9, {.merge = merge}));
            QCOMPARE(board.play({0, {0, 0}}).steps, 1);
            QCOMPARE(hex::heightOf(board.field().stack(0)), tiles);
        }
    }

    void aClearCracksIceAndOpensLocks() {
        hex::Level level = hexRow("B/-/-/-", "AAA/B", 9, {.clearAt = 3});
        level.cells[0].blocker = hex::Blocker::Ice;
        level.cells[0].strength = 2;
        level.cells[2].blocker = hex::Blocker::Wood;
        level.cells[2].strength = 1;
        level.cells[3].blocker = hex::Blocker::Lock;
        level.cells[3].strength = 3;
        hex::Board board(level);
        QCOMPARE(board.check({0, {2, 0}}), Refusal::CellClosed);
        QCOMPARE(board.check({2, {1, 0}}), Refusal::SlotEmpty);
        QCOMPARE(board.check({0, {1, 1}}), Refusal::NoSuchCell);
        board.play({0, {1, 0}});
        QCOMPARE(board.field().strength(0), 1);
        QCOMPARE(board.field().freeCells().size(), 3);
    }

    void aGameIsLostWithoutCellsOrStacks() {
        for (const hex::Level& level : {hexRow("-", "A/A", 5), hexRow("-/-", "A", 5)}) {
            hex::Board board(level);
            board.play({0, {0, 0}});
            QCOMPARE(board.status(), Status::Lost);
        }
    }

    void tilesAreConservedCascadesEndAndUndoRestoresTheDeal() {
        forAll(3000, [](Dice& dice) {
            const hex::Level level = anyHexLevel(dice, 19);
            about(level);
            PlaySession play(level);
            const hex::Board& board = *play.board().as<hex::Board>();
            std::vector<hex::Move> legal;
            while (board.status() == Status::Playing && play.moves().size() < 25) {
                const hex::Board before = board;
                before.listMoves(legal);
                const hex::Move move = dice.pick(legal);
                SW_CLAIM(!play.play(move));
                const Events& events = play.events();
                const hex::Board after = board;

                std::array expected = tilesOnAndCleared(before.field());
                for (const hex::Run run : before.tray()[move.slot]) expected[run.color] += run.count;
                SW_CLAIM(tilesOnAndCleared(after.field()) == expected);
                // Each transfer and each clear takes exactly one run away, which is why a cascade ends.
                const auto removals = std::ranges::count_if(
                    events, [](const Event& event) { return event.type == Transfer || event.type == Clear; });
                const auto runsLeft =
                    runsOn(before.field()) + std::ssize(before.tray()[move.slot]) - removals;
                SW_CLAIM(std::ranges::count(events, Blast, &Event::type) > 0
                             ? runsOn(after.field()) < runsLeft
                             : runsOn(after.field()) == runsLeft);
                SW_CLAIM(events.empty() || before.field().mayCascade(*before.layout().indexOf(move.cell),
                                                                     before.tray()[move.slot]));

                const int cell = dice.below(after.layout().cellCount());
                SW_CLAIM(after.field().freeNeighbors(cell) ==
                         std::ranges::count_if(after.layout().neighbors[cell], [&](int neighbor) {
                             return after.field().freeCells().contains(neighbor);
                         }));

                if (!dice.oneIn(4)) continue;
                SW_CLAIM(play.undo() && stacksOn(board) == stacksOn(before));
                SW_CLAIM(board.dealer().randomState() == before.dealer().randomState());
                SW_CLAIM(!play.play(move) && stacksOn(board) == stacksOn(after));
            }
        });
    }
};

SW_SUITE(HexBoardTest);
#include "hex_board_test.moc"
