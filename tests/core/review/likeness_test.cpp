#include "review/likeness.h"

#include "level/level.h"
#include "support/notation.h"
#include "support/property.h"
#include "support/suite.h"

using namespace sw;
using namespace sw::test;

namespace {

bool areTwins(const Level& first, const Level& second, int secondFamily = 2) {
    const Likeness one(first);
    const Likeness other(second);
    return nearDuplicatesAmong({&one, &other}, {1, secondFamily}).back().has_value();
}

}  // namespace

class LikenessTest : public QObject {
    Q_OBJECT

private slots:

    void aCopyOneSwapAwayIsFoundInAnyOrderAndColoring() {
        int missed = 0;
        forAll(300, [&](Dice& dice) {
            const int colors = dice.between(4, 14);
            const sort::Level level = shuffledLevel(dice, colors, 4, 2);
            sort::Level copy = level;
            const auto anyItem = [&]() -> ColorId& {
                return copy.containers[dice.below(colors)].items[dice.below(4)];
            };
            ColorId& first = anyItem();
            std::swap(first, anyItem());
            renamePieces(copy, [&](ColorId& color) {
                color = color == kNoColor ? color : static_cast<ColorId>((color + 1) % colors);
            });
            dice.shuffle(copy.containers);
            about(level);
            missed += !areTwins(level, copy);
            SW_CLAIM(!areTwins(level, copy, 1));
            SW_CLAIM(colors < 6 || !areTwins(level, shuffledLevel(dice, colors, 4, 2)));
        });
        QVERIFY(missed <= 3);
    }

    void aHexLevelIsKnownByItsStacks() {
        const Level level = hexRow("AAB/-/BC", "ABB/CCA/BBBC/AC", 10);
        QVERIFY(areTwins(level, hexRow("AAB/-/BC", "ABC/CCA/BBBC/AB", 10)));
        QVERIFY(!areTwins(level, hexRow("AAB/-/BC", "CCCCC/A/BABABA/AC", 10)));
    }
};

SW_SUITE(LikenessTest);
#include "likeness_test.moc"
