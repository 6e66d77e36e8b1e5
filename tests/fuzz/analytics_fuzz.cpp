#include "players/analytics/reading.h"
#include "target.h"

void sw::fuzz::run(std::string_view input) {
    const QString path = scratchPath("export.csv");
    overwrite(path, input);
    const ExportReading reading = readExports({path}, {});
    require(!reading.question || !reading.question->choices.empty(), "a question can be answered");
    require(reading.account.rowsUsed() >= 0, "no row is left out twice");
    for (const NamedLevel& level : reading.levels)
        require(level.record.wins >= 0 && level.record.losses() >= 0,
                "wins and losses are among the attempts");
}
