#include <fmt/format.h>

#include "cli/command.h"
#include "cli/console.h"
#include "cli/values.h"
#include "pack/analysis/generation.h"
#include "support/files/file_error.h"
#include "support/files/level_file.h"
#include "support/files/new_pack.h"
#include "support/threads/parallel.h"

namespace sw::cli {
namespace {

Answer attemptAnswer(const Attempt& made, const QString& path) {
    Answer answer;
    answer.json.text("file", path.toStdString())
        .text("name", fileNameOf(path).toStdString())
        .raw("moves", jsonOf(made.moves))
        .raw("optimalMoves", jsonOf(infoOf(*made.level).optimalMoves))
        .raw("winRate", jsonOf(made.winRate));
    answer.cells = {cellOf(made.moves), infoOf(*made.level).optimalMoves ? "yes" : "no",
                    made.winRate ? percent(*made.winRate) : "-"};
    return answer;
}

}  // namespace

Exit runGenerate(const Options& options) {
    const QString folder = QString::fromStdString(options.out);
    const int count = options.count;
    Console console({{"moves", 5}, {"optimal", 7}, {"win rate", 8}}, options.json,
                    static_cast<int>(folder.size()) + 16, count);
    try {
        GeneratorOrder order{options.recipe(), count, options.seed.value_or(1), options.timeLimit};
        order.lossProgress = options.lossProgress;
        aimAtAudience(order.recipe, order.audience = {.bot = options.bot});
        if (const auto reason = whyImpossible(order.recipe)) {
            console.complain("no such level can be made: " + *reason);
            return Exit::BadInput;
        }
        requireNoPackIn(folder);
        std::vector<Attempt> made;
        std::vector<Level> levels;
        std::optional<std::string> shortfall;
        withThreads(options.jobs, [&] {
            shortfall = generateLevels(order, {.memoryBytes = options.memory()}, [&](const Attempt& attempt) {
                levels.push_back(*made.emplace_back(attempt).level);
                console.advance();
            });
        });
        const QStringList paths = levels.empty() ? QStringList() : writeNewPack(folder, levels);
        for (int index = 0; index < paths.size(); ++index)
            console.print(paths[index].toStdString(), fileNameOf(paths[index]).toStdString(),
                          attemptAnswer(made[index], paths[index]));
        if (shortfall) console.complain(*shortfall);
        return shortfall ? Exit::LimitReached : Exit::Done;
    } catch (const FileError& error) {
        console.complain(error.what());
        return Exit::BadInput;
    }
}

}  // namespace sw::cli
