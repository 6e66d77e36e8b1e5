#include "players/analytics/player_data.h"
#include "target.h"

void sw::fuzz::run(std::string_view input) {
    const QString path = scratchPath("export.csv");
    overwrite(path, input);
    for (const auto& entry : readFigures({guessColumns(path)}))
        require(entry.record.wins >= 0 && entry.record.wins <= entry.record.attempts,
                "wins are among the attempts");
}
