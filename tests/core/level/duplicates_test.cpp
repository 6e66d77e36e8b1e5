#include <numeric>

#include "analysis/solve.h"
#include "games/sort/author/container_edits.h"
#include "level/identity.h"
#include "support/notation.h"
#include "support/property.h"
#include "support/suite.h"

using namespace sw;
using namespace sw::test;

namespace {

void shuffleColors(Level& level, Random& random) {
    std::vector<ColorId> renamed(infoOf(level).palette.size());
    std::iota(renamed.begin(), renamed.end(), 0);
    random.shuffle(renamed);
    renameColors(level, [&](ColorId& color) { color = color == kNoColor ? color : renamed[color]; });
}

}  // namespace

class DuplicatesTest : public QObject {
    Q_OBJECT

private slots:
    void orderAndColoringDoNotMatter() {
        forAll(1500, [](Dice& dice) {
            const bool isOdd = dice.oneIn(2);
            const int capacity = isOdd ? 0 : dice.between(2, 4);
            const sort::Level level =
                isOdd ? format1SortLevel(dice) : shuffledLevel(dice, dice.sized(2, 14), capacity, 2);
            about(level);
            Level twin = level;
            dice.shuffle(std::get<sort::Level>(twin).containers);
            shuffleColors(twin, dice);
            SW_CLAIM(canonicalFormOf(twin) == canonicalFormOf(level));
        });
    }

    /// Links can make containers differ in ways that the ordering does not see, so a few may be missed.
    void nearlyAllTwinsWithLinksAreFound() {
        int found = 0;
        forAll(1000, [&](Dice& dice) {
            const sort::Level level = format2SortLevel(dice);
            Level twin = level;
            const auto count = static_cast<int>(level.containers.size());
            for (int left = count; left > 0; --left)
                moveContainers(std::get<sort::Level>(twin), {dice.below(count)}, {});
            shuffleColors(twin, dice);
            found += canonicalFormOf(twin) == canonicalFormOf(level);
        });
        QVERIFY2(found >= 980, std::to_string(found).c_str());
    }

    void aHexBoardMayBeTurnedMirroredAndShifted() {
        forAll(500, [](Dice& dice) {
            const hex::Level level = anyHexLevel(dice, 19);
            about(level);
            hex::Level twin = level;
            const bool mirrors = dice.oneIn(2);
            for (hex::Cell& cell : twin.cells)
                cell.at = hex::turned(mirrors ? hex::mirrored(cell.at) : cell.at) + hex::Coord{3, -7};
            std::ranges::sort(twin.cells, {}, &hex::Cell::at);
            Level recolored = twin;
            shuffleColors(recolored, dice);
            SW_CLAIM(canonicalFormOf(recolored) == canonicalFormOf(level));
        });
    }

    void levelsOfOneFormHaveOneOptimum() {
        std::map<std::string, std::optional<int>> optima;
        Random random(1);
        int repeats = 0;
        for (int made = 0; made < 2000; ++made) {
            const Level level = shuffledLevel(random, 3, 3, 1);
            const std::optional<int> moves = solve(level, {}).moves();
            const auto [known, isNew] = optima.try_emplace(canonicalFormOf(level), moves);
            repeats += !isNew;
            QCOMPARE(moves, known->second);
        }
        QVERIFY(repeats > 1000 && optima.size() > 20);
    }

    void rulesAndMarksMatter() {
        const sort::Level plain = sortLevel(2, "AB/BA/-");
        std::vector<sort::Level> others(5, plain);
        others[0].rules.move = sort::MoveRule::Run;
        others[1].containers[2].capacity = 3;
        others[2].containers[2].lock = 1;
        others[3].containers[2].only = 0;
        others[4].containers[0].hidden = 1;
        for (const sort::Level& other : others) QVERIFY(canonicalFormOf(other) != canonicalFormOf(plain));
        QVERIFY(canonicalFormOf(hexRow("A/-/B", "A/B", 10)) != canonicalFormOf(hexRow("A/-/B", "A/A", 10)));
    }
};

SW_SUITE(DuplicatesTest);
#include "duplicates_test.moc"
