#include "motion/clip.h"

#include "support/notation.h"
#include "support/property.h"
#include "support/suite.h"

using namespace sw;
using namespace sw::test;

namespace {

std::vector<motion::TilePose> posesAt(const motion::Clip& clip, float time) {
    std::vector<motion::TilePose> poses;
    clip.poseTiles(time, poses);
    return poses;
}

auto pictureAt(const motion::Clip& clip, float time) {
    std::vector<std::tuple<float, float, float, ColorId>> tiles;
    for (const motion::TilePose& pose : posesAt(clip, time))
        tiles.emplace_back(pose.at.x, pose.at.y, pose.at.z, pose.color);
    std::ranges::sort(tiles);
    return tiles;
}

}  // namespace

class ClipTest : public QObject {
    Q_OBJECT

private slots:
    void aClipRunsFromOneBoardToTheNext() {
        forAll(1000, [](Dice& dice) {
            const Level level = dice.oneIn(3) ? Level(anySortLevel(dice)) : Level(anyHexLevel(dice, 19));
            about(level);
            Board board(level);
            playAtRandom(board, dice, dice.below(6));
            Line moves;
            board.listMoves(moves);
            if (moves.empty()) return;
            const Move move = dice.pick(moves);
            const motion::Clip clip(board, move);
            SW_CLAIM(posesAt(clip, 0).size() == posesAt(motion::Clip(board, std::nullopt), 0).size());
            board.play(move);
            SW_CLAIM(pictureAt(clip, clip.duration()) == pictureAt(motion::Clip(board, std::nullopt), 0));
        });
    }

    void aTileArcsAndFlipsHalfWayRound() {
        const motion::Clip clip(Board(sortLevel(2, "A/A", {.win = sort::WinRule::Full})), sort::Move{0, 1});
        const motion::TilePose flying =
            std::ranges::max(posesAt(clip, motion::Timings().flight / 2), {}, &motion::TilePose::flip);
        QVERIFY(std::abs(flying.at.x) < 1e-4 && flying.at.y > clip.stage().placeOf(1, 1).y + 0.5F);
        QVERIFY(std::abs(flying.flip - 1.5708F) < 1e-3);
    }
};

SW_SUITE(ClipTest);
#include "clip_test.moc"
