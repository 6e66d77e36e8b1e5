#include "games/hex/rules/board.h"
#include "games/hex/rules/fairness.h"
#include "support/notation.h"
#include "support/property.h"
#include "support/suite.h"

using namespace sw;
using namespace sw::test;

namespace {

hex::Level dealtLevel(std::uint64_t seed, hex::Tier tier) {
    hex::Level level = hexRow("-/-/-", "", 1000);
    level.info.palette = paletteOf(4);
    level.spawn = {.seed = seed, .tiers = {std::move(tier)}};
    return level;
}

bool cascadesTwice(hex::Runs stack, const hex::Field& field) {
    bool found = false;
    field.freeCells().forEach(
        [&](int cell) { found |= !stack.empty() && hex::Field(field).place(cell, stack).steps >= 2; });
    return found;
}

/// Tries every stack that the tier could deal and that starts with `stack`.
bool anyStackCascadesTwice(const hex::DealTier& tier, const hex::Field& field, Stack& stack) {
    const std::vector<hex::Run> runs = hex::runsOf(stack);
    if (std::ssize(runs) > tier.maxRuns) return false;
    if (std::ssize(stack) >= tier.minHeight && cascadesTwice(runs, field)) return true;
    return std::ssize(stack) < tier.maxHeight && std::ranges::any_of(
                                                     tier.colors,
                                                     [&](ColorId color) {
                                                         stack.push_back(color);
                                                         const bool found =
                                                             anyStackCascadesTwice(tier, field, stack);
                                                         stack.pop_back();
                                                         return found;
                                                     });
}

bool allows(const hex::DealTier& tier, hex::Runs stack) {
    return hex::heightOf(stack) >= tier.minHeight && hex::heightOf(stack) <= tier.maxHeight &&
           std::ssize(stack) <= tier.maxRuns && std::ranges::all_of(stack, [&](hex::Run run) {
               return std::ranges::count(tier.colors, run.color) == 1;
           });
}

}  // namespace

class DealerTest : public QObject {
    Q_OBJECT

private slots:
    void theGeneratorIsSplitMix64() {
        Random random(1234567);
        for (const std::uint64_t expected :
             {6457827717110365317U, 3203168211198807973U, 9817491932198370423U})
            QCOMPARE(random.next(), expected);
    }

    // The vectors of docs/dealing.md. Stored solutions depend on them.
    void aSeedDealsTheSameStacksForever() {
        const auto dealt = [](const hex::Level& level) {
            const hex::Board board(level);
            return std::vector{hex::tilesOf(board.tray()[0]), hex::tilesOf(board.tray()[1]),
                               hex::tilesOf(board.tray()[2])};
        };
        QCOMPARE(dealt(dealtLevel(1, {.colors = {0, 1, 2}})),
                 (std::vector{stackOf("CCAA"), stackOf("BBCCC"), stackOf("BBAA")}));
        QCOMPARE(dealt(dealtLevel(42, {.colors = {0, 1, 2, 3},
                                       .weights = {1, 0.5, 3, 2},
                                       .minHeight = 3,
                                       .maxHeight = 8,
                                       .maxColors = 3})),
                 (std::vector{stackOf("CCCCCCC"), stackOf("DDDDD"), stackOf("CCAC")}));
        QCOMPARE(dealt(dealtLevel(1, {.colors = {0, 1, 2}, .draw = hex::DrawRule::Tiles})),
                 (std::vector{stackOf("CCBB"), stackOf("CBACB"), stackOf("BBBAB")}));
    }

    void weightsBiasTheColors() {
        const hex::Level level = dealtLevel(1, {.colors = {0, 1, 2}, .weights = {3, 1, 0}, .maxColors = 1});
        std::array<int, 3> counts{};
        for (std::uint64_t seed = 0; seed < 4000; ++seed)
            ++counts[hex::Board(level, MoveLimit::Apply, seed).tray()[0].back().color];
        QVERIFY(std::abs(counts[0] - 3000) < 110);
        QCOMPARE(counts[2], 0);
    }

    void theWindowOpensBelowItsShareInThousandths() {
        hex::Level level = dealtLevel(1, {.colors = {0}});
        level.cells = hexRow("A/B/A/-", "", 1).cells;
        level.spawn->fairBelow = 0.25;
        QVERIFY(!hex::isInFairnessWindow(hex::Field(level)));
        level.spawn->fairBelow = 0.251;
        QVERIFY(hex::isInFairnessWindow(hex::Field(level)));
    }

    void aDealIsUnfairOnlyWhenNoAllowedStackWouldDo() {
        int fair = 0;
        int unfair = 0;
        forAll(4000, [&](Dice& dice) {
            hex::Level level = anyHexLevel(dice, 9);
            if (!level.spawn) return;
            level.queue.clear();
            level.goal.tiles = 1000;
            about(level);
            hex::Board board(level);
            for (hex::Dealer last(level.spawn->seed);
                 board.status() == Status::Playing && board.movesMade() < 20; playAtRandom(board, dice, 1)) {
                const hex::Dealer before = std::exchange(last, board.dealer());
                if (last.randomState() == before.randomState()) continue;
                const hex::DealTier& tier = hex::currentTier(board.field());
                bool offers = false;
                for (int slot = 0; slot < board.tray().size(); ++slot) {
                    offers |= cascadesTwice(board.tray()[slot], board.field());
                    SW_CLAIM(level.rules.refill == hex::RefillRule::Each || allows(tier, board.tray()[slot]));
                }
                const bool isUnfair = last.unfairDeals() > before.unfairDeals();
                SW_CLAIM(isUnfair == (hex::isInFairnessWindow(board.field()) && !offers));
                Stack stack;
                SW_CLAIM(!isUnfair || !anyStackCascadesTwice(tier, board.field(), stack));
                fair += hex::isInFairnessWindow(board.field()) && offers;
                unfair += isUnfair;
            }
        });
        qInfo() << fair << "fair and" << unfair << "unfair deals in the window";
        QVERIFY(fair > 500 && unfair > 500);
    }
};

SW_SUITE(DealerTest);
#include "dealer_test.moc"
