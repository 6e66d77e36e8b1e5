#include "support/shared_files.h"

#include "imported.h"
#include "pack/analysis/pack_review.h"
#include "support/files/text_file.h"
#include "support/notation.h"
#include "support/suite.h"

using namespace sw;
using namespace sw::test;

class SharedFilesTest : public QObject {
    Q_OBJECT

private slots:
    void initTestCase() {
        if (!hasSharedFiles()) QSKIP("../shared is absent");
    }

    void theRealGameGetsItsRulesAndItsWrongParsAreFlagged() {
        QCOMPARE(
            wordsOf(importLevels(ImportSources::at({sharedPath("unity/bird-sort")}), {}).levels.at(0).level),
            "4:blue red blue red|4:red blue red blue|4:");
        const Import import = importOf(sharedPath("unity/ball-sort"));
        std::vector<Level> levels = levelsOf(import);
        QCOMPARE(levels.size(), 60);
        QCOMPARE(std::get<sort::Rules>(import.profile->rules),
                 (sort::Rules{sort::MoveRule::Run, sort::WinRule::Full}));
        LevelSummaries summaries;
        for (const Level& level : levels)
            summaries.push_back(std::make_shared<const LevelSummary>(
                SummaryFinder().summaryOf({"", std::make_shared<const Level>(level)}, Depth::Assessed)));
        QStringList wrong;
        for (const ReviewRow& row : PackReview({.levels = std::vector<std::string>(60)}, summaries).rows) {
            if (std::ranges::any_of(row.flags,
                                    [](const Flag& flag) { return flag.label.starts_with("Par"); }))
                wrong << QString("%1 for %2").arg(*row.summary->par).arg(row.best()->moves);
        }
        wrong.sort();
        QCOMPARE(wrong, (QStringList{"12 for 14", "22 for 20", "4 for 3"}));

        QCOMPARE(filesOf(planOf(levels, sharedPath("unity/ball-sort"), import.profile)), QStringList());
        std::get<sort::Level>(levels[30]).containers.push_back({4});
        const ExportPlan plan = planOf(levels, sharedPath("unity/ball-sort"), import.profile);
        QCOMPARE(filesOf(plan), QStringList{"Daily_001.asset"});
        const QList<QByteArray> original =
            QByteArray::fromStdString(readTextFile(sharedPath("unity/ball-sort/Daily_001.asset")))
                .split('\n');
        for (const QString line : QByteArray::fromStdString(*plan.changes[0].bytes).split('\n'))
            QVERIFY2(
                original.contains(line.toUtf8()) ||
                    line.contains(QRegularExpression("^  (TubeCount: 10|EmptyTubeCount: 1|ParMoves: "
                                                     "\\d+|ValidatedSolution: f[0-9tf,]+|- Balls: 0+)$")),
                qPrintable(line));
    }

    void aLevelIsWrittenAsTheReferenceAssetIsAndItsGuidsStay() {
        const Scratch game;
        for (const QString file : {"Level_001.asset", "Level_001.asset.meta"})
            game.write(file, QByteArray::fromStdString(readTextFile(sharedPath("unity/bird-sort/" + file))));
        const QByteArray reference = game.read("Level_001.asset");
        const QByteArray meta = game.read("Level_001.asset.meta");
        planOf({sortLevel(4, "ABAB/BABA/-")}, game.path()).carryOut();
        QVERIFY2(game.read("Level_001.asset").startsWith(reference), game.read("Level_001.asset"));
        QCOMPARE(game.read("Level_001.asset.meta"), meta);
        QCOMPARE(game.read("LevelPack.asset.meta").remove(27, 32), QByteArray(meta).remove(27, 32));
    }

    void theRecordingsGiveTheirRules() {
        const auto rulesOf = [](const char* name) {
            return findRules(readRecordings({sharedPath("recordings/") + name}));
        };
        using namespace hex;
        for (const auto& [name, rules] : std::initializer_list<std::pair<const char*, RuleSet>>{
                 {"hex-pull.jsonl",
                  Rules{.merge = MergeRule::Pull, .clearAt = 8, .cascade = CascadeOrder::DepthFirst}},
                 {"hex-taller.jsonl", Rules{.merge = MergeRule::Ranked,
                                            .clearTiming = ClearTiming::EachMerge,
                                            .receiver = {ReceiverTest::Taller}}},
                 {"sort-whole-run.jsonl", sort::Rules{sort::MoveRule::WholeRun, sort::WinRule::Full}}})
            QVERIFY2(rulesOf(name).settles() && rulesOf(name).rules() == rules, name);
        QCOMPARE(rulesOf("hex-own-rule.jsonl").firstMiss.value().sentence,
                 "The game clears 10 tiles, and these rules clear 11.");
    }

    void theReferenceFilesRead() {
        const Import import = importLevels(ImportSources::at({sharedPath("typed")}), {});
        QVERIFY(import.errorsByPath.empty() && import.questions.empty());
        QStringList shapes;
        for (const ImportedLevel& each : import.levels) {
            QCOMPARE(each.warnings.size(), each.path.contains("no-spares"));
            shapes << QString::number(std::get<sort::Level>(each.level).containers.size()) + "/" +
                          QString::number(infoOf(each.level).palette.size()) + " " +
                          wordsOf(each.level).section('|', 0, 0);
        }
        QCOMPARE(shapes, (QStringList{"12/10 4:orange pink gray lightblue", "5/3 4:lime orange blue blue",
                                      "12/12 4:green cyan red white", "5/3 4:blue orange red blue",
                                      "5/3 4:blue orange red blue", "4/2 3:red blue red",
                                      "4/2 4:amber blue blue amber"}));
    }
};

SW_SUITE(SharedFilesTest);
#include "shared_files_test.moc"
