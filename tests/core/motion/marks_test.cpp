#include "level/level_format.h"
#include "motion/scene_builder.h"
#include "play/scene.h"
#include "support/notation.h"
#include "support/suite.h"

using namespace sw;
using namespace sw::test;

namespace {

/// Three containers, of which the first has these keys.
Level sortLevelWith(const std::string& keys) {
    return readLevel(
        R"({"format": 2, "kind": "sort", "containers": [{"capacity": 3, "items": ["red", "blue", "green"], )" +
        keys + R"(}, {"capacity": 3, "items": ["red"]}, {"capacity": 3}]})");
}

std::vector<motion::Instance> signsOf(const motion::SceneBuilder& scene, motion::Glyph glyph) {
    std::vector<motion::Instance> signs;
    std::ranges::copy_if(scene.instancesOf(motion::Cards), std::back_inserter(signs),
                         [glyph](const motion::Instance& each) { return each.glyph == glyph; });
    return signs;
}

}  // namespace

class MarksTest : public QObject {
    Q_OBJECT

private slots:
    void aThemeCanReplaceTheMarkOfEachMechanic() {
        for (const Property* property : allProperties())
            QVERIFY2(markKindOf(property->key), property->key.data());
    }

    void oneComboLabelShowsAtATime() {
        // Each clear comes before the last one's burst is over.
        const hex::Level level = hexRow("CCCAAABB/-", "B", 99, {.clearAt = 3});
        const motion::Clip clip =
            clipOf(Board(level), hex::Move{0, {1, 0}}, {{.clearing = 0.05F, .betweenSteps = 0}});
        QVERIFY(std::ranges::count_if(clip.cues(), [](const motion::Cue& cue) {
                    return cue.kind == motion::Cue::Kind::Clear && cue.chain > 0;
                }) > 1);
        motion::SceneBuilder scene(256, 0);
        std::size_t most = 0;
        for (int frame = 0; frame < 200; ++frame) {
            scene.compose(clip, clip.duration() * static_cast<float>(frame) / 200, {});
            most = std::max(most, signsOf(scene, motion::Glyph::Combo).size());
        }
        QCOMPARE(most, 1);
    }

    void aBombAndAKeyRideOnTheirBottle() {
        const Level level =
            sortLevelWith(R"("bombs": [{"at": 0, "moves": 5}], "keys": [{"at": 0, "name": "gold"}])");
        const motion::Clip clip = clipOf(Board(level), sort::Move{0, 2}, {.skin = Skin::Water});
        motion::SceneBuilder scene(256, 0);
        for (const MarkKind kind : {MarkKind::Bomb, MarkKind::Key}) {
            const auto fromItsBottle = [&](float time) {
                scene.compose(clip, time, {});
                const motion::Instance& bottle = scene.instancesOf(motion::Holders)[0];
                return bottle.turn.inverse() *
                       (scene.instancesOf(motion::layerOf(kind))[0].center - bottle.center);
            };
            const motion::Vec3 drift = fromItsBottle(clip.pour()->opens) - fromItsBottle(0);
            // Marks are drawn a little toward the player.
            QVERIFY(std::hypot(drift.x, drift.y, drift.z) < 1);
        }
    }

    void aBadgeStandsClearOfTheShelf() {
        motion::SceneBuilder scene(256, 0);
        scene.compose(clipOf(Board(sortLevelWith(R"("giveOnly": true)"))), 0, {});
        const motion::Instance& shelf = scene.instancesOf(motion::Ground)[0];
        const auto props = scene.instancesOf(motion::Props);
        const auto badge =
            std::ranges::find(props, static_cast<int>(motion::Paint::Gold), &motion::Instance::paint);
        QVERIFY(badge != props.end() && badge->center.z - badge->size.x / 2 > shelf.center.z + shelf.size.z);
    }

    void aContainerThatALockNamesBearsThatNumber() {
        const motion::Clip clip = clipOf(Board(sortLevelWith(R"("lockBy": [2])")));
        motion::SceneBuilder scene(256, 0);
        scene.compose(clip, 0, {});
        const std::vector threes = signsOf(scene, motion::Glyph{static_cast<int>(motion::Glyph::Zero) + 3});
        QCOMPARE(threes.size(), 2);
        QVERIFY(std::abs(threes[0].center.x - clip.stage().piles[0].foot.x) < 0.1F);
        QVERIFY(std::abs(threes[1].center.x - clip.stage().piles[2].foot.x) < 0.1F);
    }

    void aSurfaceTiltsAndSettles() {
        const motion::Clip clip =
            clipOf(Board(sortLevel(4, "BA/A/B")), sort::Move{0, 1}, {.skin = Skin::Water});
        motion::SceneBuilder scene(256, 0);
        const auto steepestAt = [&](float time) {
            scene.compose(clip, time, {});
            float steepest = 0;
            for (const motion::Instance& band : scene.instancesOf(motion::Pieces))
                steepest = std::max(steepest, std::abs(band.slope));
            return steepest;
        };
        QVERIFY(std::max(steepestAt(clip.pour()->closes), steepestAt(clip.pour()->closes + 0.08F)) > 0.1F);
        QVERIFY(steepestAt(0) == 0 && steepestAt(clip.duration()) < 1e-3F);
    }

    void woodAndIceThrowShardsAndLeaveNone() {
        for (const auto& [blocker, paint] :
             {std::pair(hex::Blocker::Wood, motion::Paint::Pine), {hex::Blocker::Ice, motion::Paint::Ice}}) {
            hex::Level level =
                hexRow(blocker == hex::Blocker::Ice ? "B/-/-" : "-/-/-", "AAAA", 99, {.clearAt = 4});
            level.cells[0].blocker = blocker;
            level.cells[0].strength = 1;
            const motion::Clip clip = clipOf(Board(level), hex::Move{0, {1, 0}});
            motion::SceneBuilder scene(256, 0);
            const auto shardsAt = [&, stuff = static_cast<int>(paint)](float time) {
                scene.compose(clip, time, {});
                return std::ranges::count(scene.instancesOf(motion::Props), stuff, &motion::Instance::paint);
            };
            QVERIFY(shardsAt(clip.markChanges().at(0).time + 0.2F) > 5);
            QCOMPARE(shardsAt(clip.duration()), 0);
        }
    }
};

SW_SUITE(MarksTest);
#include "marks_test.moc"
