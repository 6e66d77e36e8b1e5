#include "games/sort/author/container_edits.h"
#include "json/format_error.h"
#include "level/identity.h"
#include "level/level_format.h"
#include "level/pack_format.h"
#include "review/validation.h"
#include "support/notation.h"
#include "support/property.h"
#include "support/suite.h"
#include "theme/theme.h"

using namespace sw;
using namespace sw::test;

namespace {

std::string withDoubleQuotes(std::string text) {
    std::ranges::replace(text, '\'', '"');
    return text;
}

std::string sortText(const std::string& containers) {
    return withDoubleQuotes("{'format': 2, 'kind': 'sort', 'containers': [{" + containers + "}]}");
}

std::string hexText(const std::string& cell, const std::string& goal) {
    return withDoubleQuotes("{'format': 2, 'kind': 'hex', 'queue': [['red']], 'cells': [{'q': 0, 'r': 0, " +
                            cell + "}, {'q': 1, 'r': 0}], 'goal': {" + goal + "}}");
}

std::string whyRefused(const std::string& text) {
    try {
        readLevel(text);
    } catch (const FormatError& error) {
        return error.what();
    }
    return "";
}

std::string problemsIn(const std::string& text) {
    const Level level = readLevel(text);
    std::string messages;
    for (const Problem& problem : findProblems(level, assess(level, {}), defaultTheme()))
        messages += problem.message;
    return messages;
}

}  // namespace

class Format2Test : public QObject {
    Q_OBJECT

private slots:
    void aLevelIsWrittenInTheLowestFormatThatHoldsIt() {
        forAll(500, [](Dice& dice) {
            const Level old = dice.oneIn(2) ? Level(format1SortLevel(dice)) : format1HexLevel(dice, 19);
            SW_CLAIM(formatOf(old) == 1);
            const Level level = dice.oneIn(2) ? Level(format2SortLevel(dice)) : format2HexLevel(dice, 19);
            about(level);
            std::string text = writeLevel(level);
            SW_CLAIM(writeLevel(readLevel(text)) == text &&
                     fingerprintOf(readLevel(text)) == fingerprintOf(level));
            if (formatOf(level) == 1) return;
            // As format 1, it is refused, or else it has keys that are set aside.
            text[text.find('2')] = '1';
            SW_CLAIM(!whyRefused(text).empty() || !reservedKeysIn(readLevel(text)).empty());
        });
    }

    void nonsenseIsRefusedWithItsPlace() {
        const auto container = [](const std::string& keys) {
            return whyRefused(sortText("'capacity': 2, 'items': ['red'], " + keys + "}, {'capacity': 2"));
        };
        const std::vector<std::array<std::string, 2>> cases{
            {container("'lockBy': []"), "/containers/0/lockBy: it must name at least one"},
            {container("'lockBy': [0]"), "/containers/0/lockBy: a container cannot open itself"},
            {container("'lockBy': [2]"), "/containers/0/lockBy: there is no container 2"},
            {container("'lockKey': 'gold'"), "/containers/0/lockKey: no item has a key named"},
            {container("'keys': [{'at': 1, 'name': 'gold'}]"), "/containers/0/keys/0/at: there is no item"},
            {container("'bombs': [{'at': 0, 'moves': 0}]"), "/containers/0/bombs/0/moves"},
            {container("'giveOnly': true, 'receiveOnly': true"), "cannot be set together"},
            {whyRefused(hexText("'needs': 'red'", "'tiles': 1")), "/cells/0/needs: only wood or ice"},
            {whyRefused(hexText("'wood': 1", "'tiles': 1, 'obstacles': {}")),
             "/goal/obstacles: give a count"},
            {whyRefused(hexText("'wood': 1", "'obstacles': {'stone': 1}")), "/goal/obstacles/stone"}};
        for (const auto& [message, part] : cases)
            QVERIFY2(message.find(part) != std::string::npos,
                     qPrintable(QString("%1 | %2").arg(part.c_str(), message.c_str())));
    }

    void validationSaysWhatCannotWork() {
        const std::string rest =
            "}, {'capacity': 3, 'items': ['blue', 'red', 'red']}, {'capacity': 3}, {'capacity': 3";
        const auto first = [&](const std::string& keys) {
            return problemsIn(sortText("'capacity': 3, 'items': ['red', 'blue', 'blue'], " + keys + rest));
        };
        const std::vector<std::array<std::string, 2>> cases{
            {first("'lockKey': 'gold', 'keys': [{'at': 0, 'name': 'gold'}]"),
             "its key lies behind its own lock"},
            {first("'bombs': [{'at': 0, 'moves': 1}]"),
             "goes off after 1 move, and uncovering it takes at least 2"},
            {first("'lockColor': 'blue'"), "too few blue items are in reach"},
            {first("'receiveOnly': true"), "holds several colors, and never gives"},
            {problemsIn(sortText("'capacity': 1, 'lockBy': [1]}, {'capacity': 1, 'lockBy': [0]")),
             "never open themselves"},
            {problemsIn(hexText("'wood': 1, 'needs': 'red'", "'obstacles': true")), "needs 1 clear of red"},
            {problemsIn(hexText("'grass': 1", "'obstacles': {'grass': 2}")), "2 cells freed of grass"}};
        for (const auto& [message, part] : cases)
            QVERIFY2(message.find(part) != std::string::npos,
                     qPrintable(QString("%1 | %2").arg(part.c_str(), message.c_str())));
        QCOMPARE(first("'bombs': [{'at': 0, 'moves': 2}]"), "");
    }

    void aDuplicateIsKnownByItsLinksAndNotByItsKeysNames() {
        sort::Level level = sortLevel(2, "AB/BC/CA/-/AA");
        level.containers[0].values = {{"lockBy", {{1}}}, {"lockKey", {{.name = "gold"}}}};
        level.containers[2].values["keys"] = {{.name = "gold"}};
        sort::Level same = level;
        same.containers[0].values["lockKey"][0].name = same.containers[2].values["keys"][0].name = "jade";
        QCOMPARE(fingerprintOf(same), fingerprintOf(level));
        moveContainers(same, {1}, {4, sort::DropPlace::Side::After});
        QCOMPARE(canonicalFormOf(same), canonicalFormOf(level));
        same.containers[0].values["lockBy"] = {{1}};
        QVERIFY(canonicalFormOf(same) != canonicalFormOf(level));
    }

    void aPackWithALaterBoosterIsFormat2() {
        PackManifest manifest;
        manifest.economy.emplace().boosters = {Booster::Cell};
        QVERIFY(writeManifest(manifest).find("\"format\": 1") != std::string::npos);
        manifest.economy->boosters.insert(Booster::Swap);
        QVERIFY(writeManifest(manifest).find("\"format\": 2") != std::string::npos);
        QCOMPARE(readManifest(writeManifest(manifest)), manifest);
    }
};

SW_SUITE(Format2Test);
#include "format2_test.moc"
