#include <algorithm>
#include <array>

#include "analysis/solve.h"
#include "cli/command.h"
#include "cli/console.h"
#include "cli/values.h"
#include "players/report/junit.h"
#include "support/files/level_file.h"
#include "support/files/text_file.h"
#include "support/threads/parallel.h"

namespace sw::cli {
namespace {

struct Finished {
    QString name;
    Answer answer;
};

Finished work(const Input& input, const Command& command, const Options& options, const Budget& budget) {
    Finished finished{fileNameOf(input.path)};
    Answer& answer = finished.answer;
    const auto introduce = [&] {
        if (answer.json.empty())
            answer.json.text("file", input.path.toStdString()).text("name", finished.name.toStdString());
    };
    std::string error = input.error;
    try {
        if (error.empty()) {
            Level level = loadLevel(input.path);
            options.rules.applyTo(level);
            finished.name = displayNameOf(level, input.path);
            introduce();
            addAssumed(answer.json, infoOf(level));
            if (const auto assumed = whatIsAssumed(infoOf(level)))
                answer.notes.push_back("assumed: its " + *assumed);
            Task task{input, std::move(level), options, budget.within(options.timeLimit)};
            command.run(task, answer);
            if (!answer.complaint.empty())
                answer.complaint = input.path.toStdString() + ": " + answer.complaint;
            return finished;
        }
    } catch (const FileError& failure) {
        error = failure.what();
    }
    introduce();
    answer.exit = Exit::BadInput;
    answer.json.text("error", error);
    answer.complaint = error;
    return finished;
}

Exit graver(Exit first, Exit second) {
    constexpr std::array kByGravity{Exit::Done, Exit::LimitReached, Exit::CheckFailed, Exit::BadInput};
    return std::ranges::find(kByGravity, first) < std::ranges::find(kByGravity, second) ? second : first;
}

}  // namespace

Exit runBatch(const Options& options) {
    const Command command = options.command();
    std::vector<Input> inputs;
    withThreads(options.jobs, [&] { inputs = listInputs(options); });
    const int count = static_cast<int>(inputs.size());
    const Budget budget{.memoryBytes = options.memoryForEachOf(inputs.size())};
    qsizetype fileWidth = 0;
    for (const Input& input : inputs) fileWidth = std::max(fileWidth, input.path.size());

    Console console(command.columns, options.json, static_cast<int>(fileWidth), count);
    Exit exit = Exit::Done;
    std::vector<CheckedLevel> checked;
    const auto deliver = [&](const Input& input, const Finished& finished) {
        const Answer& answer = finished.answer;
        console.print(input.path.toStdString(), finished.name.toStdString(), answer);
        exit = graver(exit, answer.exit);
        if (!options.junit.empty())
            checked.push_back(
                {input.path, finished.name, answer.problems, QString::fromStdString(answer.complaint)});
    };
    withThreads(options.jobs, [&] {
        forEachInOrder(count, [&](int index) {
            return [&, index, finished = work(inputs[index], command, options, budget)] {
                deliver(inputs[index], finished);
            };
        });
    });
    try {
        if (!options.junit.empty())
            writeTextFile(QString::fromStdString(options.junit), junitReport(checked));
    } catch (const FileError& error) {
        console.complain(error.what());
        return Exit::BadInput;
    }
    return exit;
}

}  // namespace sw::cli
