#include "exchange/import/recorded_levels.h"
#include "level/level_format.h"
#include "target.h"

void sw::fuzz::run(std::string_view input) {
    Recording games = readRecording("play.jsonl", input);
    // Recordings of both kinds are refused before the search.
    std::erase_if(games, [kind = games.front().start.index()](const RecordedGame& game) {
        return game.start.index() != kind;
    });
    const RulesFound found = readBack([&] { return findRules(games); });
    for (const ImportedLevel& imported : levelsRecordedIn(found.games, found.rules()))
        readBack([&] { return readLevel(writeLevel(imported.level)); });
}
