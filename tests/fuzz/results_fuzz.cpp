// The first line is a level, and the rest is a tester's results, whose games are all replayed on it.

#include "json/value.h"
#include "level/level_format.h"
#include "level/tester_keys.h"
#include "play/replay.h"
#include "target.h"

void sw::fuzz::run(std::string_view input) {
    const Level level = readLevel(takeLine(input).toStdString());
    const Tester tester = readResults(input);
    const std::string written = writeTester(tester);
    const json::Document stored = readBack([&] { return json::parse(written); });
    require(writeTester(readBack([&] { return readTester(json::Value(stored)); })) == written,
            "results that were stored are stored the same way again");
    if (whyUnplayable(level)) return;
    for (const TesterGame& game : tester.games) {
        const Replay replay(level, game);
        require(replay.pauses.size() == replay.steps.size(), "each step has its pause");
    }
}
