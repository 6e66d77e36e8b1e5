#include "base/outline.h"

#include "json/format_error.h"
#include "level/pack_format.h"
#include "review/curve.h"
#include "support/property.h"
#include "support/suite.h"

using namespace sw;
using namespace sw::test;

namespace {

std::string labelsIn(const PackManifest& pack) {
    std::string labels;
    for (std::size_t level = 0; const Slot& slot : outlineOf(pack))
        labels.append(pack.levels[level++])
            .append("=")
            .append(slot.label())
            .append("/")
            .append(std::to_string(slot.chapter))
            .append(" ");
    return labels;
}

}  // namespace

class OutlineTest : public QObject {
    Q_OBJECT

private slots:

    void variantsFollowTheirParentAndSideTracksComeLast() {
        PackManifest pack;
        pack.levels = {"v", "d", "a", "b", "w", "c"};
        pack.variants = {{"v", {"a", 5}}, {"w", {"a", 2}}};
        pack.chapters = {{.isSideTrack = true, .levels = {"d"}}, {.levels = {"a"}}, {.levels = {"c"}}};
        tidy(pack);
        QCOMPARE(labelsIn(pack), "a=1/0 w=1b/0 v=1c/0 b=2/0 c=3/1 d=4/2 ");
        std::erase(pack.levels, "a");
        tidy(pack);
        QCOMPARE(labelsIn(pack), "b=1/0 c=2/1 d=3/2 ");
        QVERIFY(pack.variants.empty());
    }

    void poolsAndTallerContainersNeedFormat3() {
        const std::string own =
            R"({"format": 2, "levels": ["a"], "chapters": [{"recipe": {"mostCapacity": "x"}}]})";
        PackManifest pack = readManifest(own);
        QVERIFY(writeManifest(pack).find(R"("format": 2)") != std::string::npos);
        pack.levels = {"a", "easier", "pooled"};
        pack.variants = {{"easier", {"a", 2}}, {"pooled", {"a", 0}}};
        pack.chapters.front().recipe.mostCapacity = 5;
        std::string text = writeManifest(pack);
        const PackManifest again = readManifest(text);
        QCOMPARE(labelsIn(again), "a=1/0 pooled=1b/0 easier=1c/0 ");
        QVERIFY(outlineOf(again)[1].isPooled && !outlineOf(again)[2].isPooled);
        QCOMPARE(again.chapters.front().recipe.mostCapacity, 5);
        QCOMPARE(again.chapters.front().recipe.extra.at("own_mostCapacity"), R"("x")");
        text.at(text.find('3')) = '2';
        QVERIFY_THROWS_EXCEPTION(FormatError, readManifest(text));
    }

    void anyArrangementComesBackFromItsFile() {
        forAll(300, [](Dice& dice) {
            PackManifest pack;
            pack.chapters.resize(dice.between(1, 4));
            for (Chapter& chapter : pack.chapters) {
                chapter.isSideTrack = dice.oneIn(3);
                if (dice.oneIn(2)) chapter.curve = TargetCurve{.from = dice.below(101), .levels = 9};
                if (dice.oneIn(2))
                    chapter.recipe = {
                        dice.below(6), 0, dice.below(9), {{"lock", dice.between(1, 20)}}, dice.oneIn(2)};
            }
            for (int level = dice.sized(0, 12); level > 0; --level) {
                const std::string file = pack.levels.emplace_back(std::to_string(level));
                pack.chapters[dice.below(static_cast<int>(pack.chapters.size()))].levels.insert(file);
                if (dice.oneIn(3))
                    pack.variants[pack.levels.emplace_back(file + "v")] = {file, dice.between(1, 9)};
            }
            if (dice.oneIn(2))
                pack.calibration = {.shift = dice.share(), .gains = {0, dice.share()}, .levels = 9};
            tidy(pack);
            SW_CLAIM(readManifest(writeManifest(pack)) == pack);
        });
    }

    void aFormat1PackWithACurveKeepsItsOwnKeys() {
        const PackManifest pack = readManifest(
            R"({"format": 1, "levels": ["a"], "chapters": 7, "curve": {"from": 20, "measure": "mine"}})");
        const std::string text = writeManifest(pack);
        for (const char* part :
             {R"("format": 2)", R"("own_chapters": 7)", R"("own_measure": "mine")", R"("from": 80)"})
            QVERIFY2(text.find(part) != std::string::npos, part);
    }

    void aLinkToALevelThatIsNotThereIsRefused() {
        for (const std::string keys :
             {R"("variants": [{"level": "v", "of": "x"}])", R"("variants": [{"level": "a", "of": "a"}])",
              R"("chapters": [{}, {"first": "x"}])",
              R"("chapters": [{"recipe": {"mechanicsFrom": {"x": 1}}}])"})
            QVERIFY_THROWS_EXCEPTION(
                FormatError,
                readManifest(std::string(R"({"format": 2, "levels": ["a"], )").append(keys).append("}")));
    }

    void tagsMoveTheirTargets() {
        const Chapter chapter{
            .curve = TargetCurve{.from = 30, .to = 30},
            .recipe = {.mechanicsFrom = {{"lock", 3}}, .hardEvery = 2, .superHardEvery = 4}};
        QCOMPARE(targetsOf(chapter, 4), (std::vector<double>{30, 45, 10, 60}));
    }

    void aCurveOnTheScoreOpensAsWinRates() {
        const auto curveOf = [](int format, const std::string& keys) {
            const PackManifest pack = readManifest(R"({"levels": ["a"], "format": )" +
                                                   std::to_string(format) + R"(, "curve": {)" + keys + "}}");
            SW_CLAIM(readManifest(writeManifest(pack)) == pack);
            return *pack.chapters.at(0).curve;
        };
        const auto wonAt = [&](int score) {
            return 100 - curveOf(1, R"("from": )" + std::to_string(score)).from;
        };
        // The table of the changelog.
        for (int score = 0; const int won : {100, 95, 80, 60, 48, 35, 24, 10, 4, 2, 0})
            QCOMPARE(wonAt(std::exchange(score, score + 10)), won);
        for (int score = 1; score <= 100; ++score) QVERIFY(wonAt(score) <= wonAt(score - 1));

        const TargetCurve teeth = curveOf(2, R"("measure": "score", "shape": "sawtooth", "period": 7)");
        QCOMPARE((std::array{100 - teeth.from, 100 - teeth.to, teeth.drop, teeth.period}),
                 (std::array{wonAt(10), wonAt(70), wonAt(50) - wonAt(70), 7}));
        QCOMPARE(curveOf(2, R"("shape": "drawn", "points": [[1, 25], [9, 60]])").points,
                 (std::map<int, int>{{1, 100 - wonAt(25)}, {9, 100 - wonAt(60)}}));
        QCOMPARE(curveOf(2, R"("measure": "winRate", "from": 25)").from, 75);
    }
};

SW_SUITE(OutlineTest);
#include "outline_test.moc"
