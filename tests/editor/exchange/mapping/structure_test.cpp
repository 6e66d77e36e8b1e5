#include "../import/imported.h"
#include "analysis/solve.h"
#include "json/common_keys.h"
#include "level/level_format.h"
#include "support/property.h"
#include "support/suite.h"

using namespace sw;
using namespace sw::test;

namespace {

using Tubes = std::vector<QStringList>;
/// Writes one level's fields, with the capital letters from W to Z for its keys.
using LevelWriter = QString (*)(const Tubes& tubes, int capacity, Random& random);

QString joined(const Tubes& tubes, const QString& inner, const QString& outer, const QString& form = "%1") {
    QStringList parts;
    for (const QStringList& tube : tubes) parts << form.arg(tube.join(inner));
    return parts.join(outer);
}

QString inOneText(const Tubes& tubes, int capacity, Random& /*random*/) {
    return QString("'W': %1, 'X': '%2'").arg(capacity).arg(joined(tubes, "", "|"));
}

QString underNumberedKeys(const Tubes& tubes, int /*capacity*/, Random& /*random*/) {
    QStringList members;
    for (const QStringList& tube : tubes)
        members << QString("'X%1': [%2]").arg(members.size() + 1).arg(tube.join(", "));
    return members.join(", ");
}

QString inOnePaddedList(const Tubes& tubes, int capacity, Random& /*random*/) {
    QStringList all;
    for (const QStringList& tube : tubes) all << tube << QStringList(capacity - tube.size(), "0");
    return "'X': [" + all.join(", ") + "]";
}

QString withNestedCapacity(const Tubes& tubes, int capacity, Random& /*random*/) {
    return "'X': [" +
           joined(tubes, ", ", ", ", QString("{'Y': [%1], 'Z': {'W': ") + QString::number(capacity) + "}}") +
           "]";
}

QString withCapacitiesBeside(const Tubes& tubes, int capacity, Random& /*random*/) {
    return "'W': [" + QStringList(std::ssize(tubes), QString::number(capacity)).join(", ") + "], 'X': [" +
           joined(tubes, ", ", ", ", "[%1]") + "]";
}

QString asShuffledRecords(const Tubes& tubes, int /*capacity*/, Random& random) {
    std::vector<QString> records;
    for (int tube = 0; tube < std::ssize(tubes); ++tube) {
        for (int place = 0; place < tubes[tube].size(); ++place)
            records.push_back(
                QString("{'Y': %1, 'Z': %2, 'W': %3}").arg(place + 1).arg(tubes[tube][place]).arg(tube + 1));
    }
    random.shuffle(records);
    return QString("'W': %1, 'X': [%2]")
        .arg(tubes.size())
        .arg(QStringList(records.begin(), records.end()).join(", "));
}

/// Such as "4:ABAB|4:", with the colors named as they come.
QString patternOfTubes(const Level& level) {
    std::map<ColorId, QChar> letters;
    QString text;
    for (const sort::Container& container : std::get<sort::Level>(level).containers) {
        text += QString("|%1:").arg(container.capacity);
        for (const ColorId color : container.items)
            text += letters.try_emplace(color, QChar('A' + static_cast<int>(letters.size()))).first->second;
    }
    return text;
}

QByteArray cubeCells(const std::function<QByteArray(int index)>& more) {
    QByteArrayList cells;
    for (const hex::Coord at : hex::hexagon(1))
        cells << QString("{'a': %1, 'b': %2, 'c': %3, ").arg(at.q).arg(at.r).arg(-at.q - at.r).toUtf8() +
                     more(static_cast<int>(cells.size())) + "}";
    return quoting("'spots': [" + cells.join(", ") + "]");
}

}  // namespace

class StructureTest : public QObject {
    Q_OBJECT

private slots:
    void everyFormIsFoundUnderAnyNamesAndTakesAnEditBack() {
        for (const LevelWriter write : {inOneText, underNumberedKeys, inOnePaddedList, withNestedCapacity,
                                        withCapacitiesBeside, asShuffledRecords}) {
            forAll(4, [&](Dice& dice) {
                const Scratch game;
                std::vector<QString> names{"qa", "blorp", "vv", "zim", "hup", "k"};
                dice.shuffle(names);
                std::vector<Level> wanted;
                for (const auto& [colors, capacity] : {std::pair(3, 4), {5, 4}, {4, 5}}) {
                    const sort::Level level = shuffledLevel(dice, colors, capacity, 2);
                    Tubes tubes;
                    for (const sort::Container& container : level.containers)
                        std::ranges::transform(container.items, std::back_inserter(tubes.emplace_back()),
                                               [](ColorId color) { return QString::number(color + 1); });
                    QString text = "{" + write(tubes, capacity, dice) + "}";
                    for (int key = 0; key < 4; ++key) text.replace(QChar('W' + key), names[key]);
                    wanted.emplace_back(level);
                    game.write(QString("%1.json").arg(wanted.size()), quoting(text.toUtf8()));
                }
                const auto readsAs = [&](const std::vector<Level>& levels) {
                    const Import import = importOf(game.path());
                    if (!std::ranges::equal(levelsOf(import), levels, {}, patternOfTubes, patternOfTubes))
                        qInfo() << game.read("1.json");
                    SW_CLAIM(
                        std::ranges::equal(levelsOf(import), levels, {}, patternOfTubes, patternOfTubes));
                    SW_CLAIM(infoOf(import.levels[0].level).unsupported.empty());
                    return import;
                };
                const Import import = readsAs(wanted);
                std::vector<Level> edited = levelsOf(import);
                swapTops(edited[0]);
                std::get<sort::Level>(edited[1]).containers.push_back({4});
                planOf(edited, game.path(), readProfile(writeProfile(*import.profile))).carryOut();
                readsAs(edited);
            });
        }
    }

    void movesThatWinAreTheSolutionWhateverTheirKey() {
        const Scratch game;
        Random random(1);
        QStringList levels;
        for (int count = 0; count < 3; ++count) {
            const sort::Level level = shuffledLevel(random, 4, 4, 2);
            const auto tubeOf = [&](const sort::Container& each) {
                return writeStack(each.items, level.info.palette);
            };
            levels << QString::fromStdString(
                "{\"v\": " + json::inlineList(json::each(level.containers, tubeOf)) +
                ", \"zz\": " + writeLine(solve(Level(level)).solution) + "}");
        }
        game.write("all.json", ("[" + levels.join(", ") + "]").toUtf8());
        const Import import = importLevels(ImportSources::at({game.path()}), {});
        QCOMPARE(import.profile->paths.at(Role::Solution), "zz");
        QVERIFY(!import.profile->open.contains("order") && infoOf(import.levels.at(1).level).solution);
    }

    void aTutorialDoesNotDecideWhereOneListIsCut() {
        const Scratch game;
        game.write("a1.json", quoting("{'x': [0, 0, 1, 1, 0, 0, 1, 1]}"));
        game.write("a2.json", quoting("{'x': [0, 1, 2, 1, 0, 0, 2, 3, 0, 0, 0, 0]}"));
        for (int number = 3; number < 25; ++number)
            game.write(QString("a%1.json").arg(number),
                       quoting("{'x': [1, 2, 1, 2, 2, 1, 2, 1, 0, 0, 0, 0]}"));
        const std::vector<Level> levels = levelsOf(importOf(game.path()));
        QCOMPARE(levels.size(), 24U);
        for (const Level& level : levels) QCOMPARE(std::get<sort::Level>(level).containers[0].capacity, 4);
    }

    void aPackedListBesideTheContainersGivesTheirCapacities() {
        const Scratch game;
        game.write("Stage_1.asset",
                   assetOf("  room: 030000000200000003000000\n  jars:\n  - stuff: 010000000200000001000000\n "
                           " - stuff: 0200000001000000\n  - stuff: \n"));
        QCOMPARE(patternOfTubes(importOf(game.path()).levels.at(0).level), "|3:ABA|2:BA|3:");
    }

    void cubeCoordinatesAreFoundByTheirSumAndAFlagIsAskedAbout() {
        const Scratch game;
        game.write("level1.json", "{\"goal\": 20, " + cubeCells([](int index) -> QByteArray {
                                      return index == 0   ? "'off': 1, 'pile': []"
                                             : index == 3 ? "'off': 0, 'pile': [1, 2]"
                                                          : "'off': 0, 'pile': []";
                                  }) + "}");
        const Import open = importLevels(ImportSources::at({game.path()}), {});
        QCOMPARE(open.profile->offset, Offset::Cube);
        QVERIFY(open.questions.back().fields.at(0).meanings.contains("absent"));
        const Level level = importOf(game.path(), {.fields = {{"off", "absent"}}}).levels.at(0).level;
        QVERIFY(std::get<hex::Level>(level).cells.size() == 6 && infoOf(level).unsupported.empty());
    }

    void aLocksCountBesideWoodIsALock() {
        const Scratch game;
        game.write("level1.json", "{\"goal\": 20, " + cubeCells([](int index) -> QByteArray {
                                      return index == 0   ? "'wood': 2, 'unlockAfter': 0"
                                             : index == 1 ? "'wood': 0, 'unlockAfter': 15"
                                                          : "'wood': 0, 'unlockAfter': 0";
                                  }) + "}");
        const auto level = std::get<hex::Level>(importOf(game.path()).levels.at(0).level);
        QVERIFY(level.cells[0].blocker == hex::Blocker::Wood && level.cells[0].strength == 2);
        QVERIFY(level.cells[1].blocker == hex::Blocker::Lock && level.cells[1].strength == 15);
    }

    void goalsOfAnotherEnumAreNoColors() {
        const Scratch game;
        game.write("Level.cs",
                   QByteArray("enum Hue { None, Red, Blue } enum Task { None, Tiles, Wood, Honey }\n"
                              "class Spot { int a; int b; int c; int wood; Hue[] pile; } class Goal { Task "
                              "type; int amount; }"));
        const QByteArray cells = cubeCells([](int index) -> QByteArray {
            return index < 2 ? "'wood': 1, 'pile': []" : "'wood': 0, 'pile': [1, 2]";
        });
        game.write(
            "level1.json",
            quoting("{'goals': [{'type': 1, 'amount': 30}, {'type': 2, 'amount': 1}], ") + cells + "}");
        game.write("level2.json", quoting("{'goals': [{'type': 3, 'amount': 4}], ") + cells + "}");
        const Import import = importOf(game.path());
        const hex::Goal goal = std::get<hex::Level>(import.levels.at(0).level).goal;
        QVERIFY(goal.tiles == 30 && goal.freed[hex::Wood] == 1 && goal.colors.empty());
        QCOMPARE(infoOf(import.levels.at(1).level).unsupported, std::vector<std::string>{"a goal in Honey"});
        QCOMPARE(readProfile(writeProfile(*import.profile)).goalKinds, import.profile->goalKinds);
    }

    void aListThatOneLevelFillsIsNoBoard() {
        const Scratch game;
        const QByteArray cells = cubeCells([](int /*index*/) { return QByteArray("'pile': []"); });
        for (const int level : {1, 2, 3})
            game.write(QString("level%1.json").arg(level),
                       quoting(QByteArray("{'goal': 20, 'guideCells': [") +
                               (level == 1 ? "{'x': 0, 'y': 0}, {'x': 1, 'y': 0}" : "") + "], ") +
                           cells + "}");
        for (const Level& level : levelsOf(importOf(game.path())))
            QCOMPARE(std::get<hex::Level>(level).cells.size(), 7U);
    }
};

SW_SUITE(StructureTest);
#include "structure_test.moc"
