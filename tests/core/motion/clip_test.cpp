#include "motion/particles.h"
#include "play/scene.h"
#include "support/notation.h"
#include "support/property.h"
#include "support/suite.h"

using namespace sw;
using namespace sw::test;

namespace {

std::vector<motion::TilePose> posesAt(const motion::Clip& clip, float time) {
    motion::TilePool pool;
    clip.pose(time, pool);
    std::vector<motion::TilePose> poses;
    std::ranges::copy_if(pool.poses(), std::back_inserter(poses), &motion::TilePose::isShown);
    return poses;
}

auto pictureAt(const motion::Clip& clip, float time) {
    std::vector<std::tuple<int, int, float, float, float, ColorId>> tiles;
    for (const motion::TilePose& pose : posesAt(clip, time))
        tiles.emplace_back(pose.pile, pose.place, pose.at.x, pose.at.y, pose.at.z, pose.color);
    std::ranges::sort(tiles);
    return tiles;
}

/// Two greens go east, three reds west, and ten clear.
motion::Clip cascade() {
    return clipOf(Board(hexRow("BBBBBBB/-/CC", "ABBBCC", 10)), hex::Move{0, {1, 0}});
}

}  // namespace

class ClipTest : public QObject {
    Q_OBJECT

private slots:
    void aClipRunsFromOneBoardToTheNext() {
        forAll(1500, [](Dice& dice) {
            const Level level = dice.oneIn(2) ? Level(anySortLevel(dice)) : Level(anyHexLevel(dice, 19));
            about(level);
            const Feel feel{.skin = static_cast<Skin>(dice.below(4))};
            Board board(level);
            playAtRandom(board, dice, dice.below(6));
            Line moves;
            board.listMoves(moves);
            if (moves.empty()) return;
            const Move move = dice.pick(moves);
            const motion::Clip clip = clipOf(board, move, feel);
            SW_CLAIM(posesAt(clip, 0).size() == posesAt(clipOf(board, std::nullopt, feel), 0).size());
            SW_CLAIM(std::ranges::is_sorted(clip.cues(), {}, &motion::Cue::time) &&
                     std::ranges::is_sorted(clip.stops()));
            board.play(move);
            SW_CLAIM(pictureAt(clip, clip.duration()) == pictureAt(clipOf(board, std::nullopt, feel), 0));
            SW_CLAIM(motion::ParticlePool(99).pose(clip, clip.duration()).empty());
        });
    }

    void tilesFlyABezierArcWithAFlipEach32MillisecondsAfterTheLast() {
        const motion::Clip clip = cascade();
        std::vector<motion::Flight> flips;
        std::ranges::copy_if(clip.flights(), std::back_inserter(flips), [](const motion::Flight& flight) {
            return flight.path == motion::Flight::Path::Flip;
        });
        QCOMPARE(flips.size(), 5);
        QVERIFY(std::abs(flips[1].start - flips[0].start - 0.032F) < 1e-5);
        motion::TilePool pool;
        clip.pose((flips[0].start + flips[0].end) / 2, pool);
        const motion::TilePose pose = pool.poses()[flips[0].slot];
        QVERIFY(std::abs(pose.at.x - (flips[0].from.x + flips[0].landed.at.x) / 2) < 1e-4 &&
                pose.at.y > flips[0].from.y + 0.5F);
        QVERIFY(std::abs(pose.flip - 1.5708F) < 1e-3);
        QCOMPARE(pool.inFlight(), 2);
    }

    void cuesTellTheCascadeWithItsChainIndices() {
        using enum motion::Cue::Kind;
        const motion::Clip clip = cascade();
        std::vector<std::pair<motion::Cue::Kind, int>> told;
        for (const motion::Cue& cue : clip.cues()) told.emplace_back(cue.kind, cue.chain);
        QCOMPARE(told, (decltype(told){{Place, 0}, {Transfer, 0}, {Transfer, 1}, {Clear, 2}, {Win, 0}}));
        QCOMPARE(clip.stops().size(), 4);
        QCOMPARE(clip.tilesClearedBy(clip.stops()[2]), 0);
        QCOMPARE(clip.tilesClearedBy(clip.duration()), 10);
    }

    void dealtTilesTakeTheSlotsOfClearedOnes() {
        const motion::Clip clip =
            clipOf(Board(hexRow("AA/-", "AA/BBB", 99, {.clearAt = 4, .traySize = 1})), hex::Move{0, {1, 0}});
        QCOMPARE(clip.peakTiles(), 4);
        QCOMPARE(posesAt(clip, clip.duration()).size(), 3);
    }

    void aBoardOverThePoolStillShowsEveryTile() {
        motion::TilePool pool(100);
        clipOf(Board(crowdedLevel()), std::nullopt).pose(0, pool);
        QCOMPARE(pool.inUse(), 256);
        QCOMPARE(hex::Board(crowdedLevel()).play({0, {0, 0}}).steps, 5);
    }

    void particlesKeepToTheirBudget() {
        const motion::Clip clip = cascade();
        const float bursting = clip.cues()[3].time + 0.1F;
        QCOMPARE(motion::ParticlePool(500).pose(clip, bursting).size(), 50);
        QCOMPARE(motion::ParticlePool(12).pose(clip, bursting).size(), 12);
        QVERIFY(motion::ParticlePool(500).pose(clip, clip.cues()[3].time - 0.1F).empty());
    }
};

SW_SUITE(ClipTest);
#include "clip_test.moc"
