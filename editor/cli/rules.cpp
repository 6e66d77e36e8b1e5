#include <fmt/format.h>

#include "cli/console.h"
#include "cli/values.h"
#include "exchange/mapping/level_changes.h"
#include "exchange/rules/rules_found.h"
#include "json/common_keys.h"
#include "level/board.h"
#include "support/files/text_file.h"

namespace sw::cli {

namespace {

std::vector<Stack> stacksBefore(const Miss& miss) {
    std::vector<Stack> stacks = std::visit([](const auto& level) { return stacksOf(level); }, miss.before);
    stacks.resize(miss.ours.size());
    return stacks;
}

/// A miss has its places in the level's order, which is the recording's wherever that lists cells row by row.
std::string jsonOfMiss(const Miss& miss) {
    const Palette& palette = infoOf(miss.before).palette;
    const auto boardOf = [&](const std::vector<Stack>& stacks) {
        return json::inlineList(
            json::each(stacks, [&](const Stack& stack) { return writeStack(stack, palette); }));
    };
    json::ObjectWriter keys;
    keys.text("file", miss.file.toStdString())
        .number("line", miss.line)
        .text("level", infoOf(miss.before).name);
    keys.number("move", miss.number).text("reason", miss.sentence.toStdString());
    keys.raw("before", boardOf(stacksBefore(miss)))
        .raw("game", boardOf(miss.theirs))
        .raw("ours", boardOf(miss.ours));
    return keys.onOneLine();
}

void printDifferences(const Miss& miss) {
    const Palette& palette = infoOf(miss.before).palette;
    const Board board(miss.before);
    const std::vector<Stack> before = stacksBefore(miss);
    for (const int place : miss.differences()) {
        const auto wordsAt = [&](const std::vector<Stack>& stacks) {
            return printable(place < std::ssize(stacks) ? wordsFor(stacks[place], palette) : "none");
        };
        const std::string name = board.facts().hasTray
                                     ? fmt::format("({}, {})", board.place(place).q, board.place(place).r)
                                     : std::to_string(place + 1);
        fmt::print("\n{} {}\n    before:   {}\n    the game: {}\n    ours:     {}\n", board.facts().placeName,
                   name, wordsAt(before), wordsAt(miss.theirs), wordsAt(miss.ours));
    }
}

}  // namespace

Exit runRules(const Options& options) {
    if (!options.out.empty()) {
        requireFree(QString::fromStdString(options.out));
        writeTextFile(QString::fromStdString(options.out), recorderScript());
        return Exit::Done;
    }
    QStringList paths;
    for (const std::string& path : options.paths) paths << QString::fromStdString(path);
    const RulesFound found = findRules(readRecordings(paths));
    if (found.moves == 0) throw FileError(paths.join(", "), "no move is recorded in it");
    if (options.json) {
        json::ObjectWriter line;
        line.text("file", options.paths.front())
            .text("name", QFileInfo(paths.front()).completeBaseName().toStdString());
        line.raw("rules", jsonOfRules(found.rules()))
            .number("moves", found.moves)
            .number("explained", found.explained);
        line.raw("undecided", jsonOf(found.undecided))
            .raw("firstMiss", found.firstMiss ? jsonOfMiss(*found.firstMiss) : "null");
        fmt::print("{}\n", line.onOneLine());
    } else {
        fmt::print("{}: {}.\n\n{}\n", found.headline().toStdString(),
                   wordsForRules(found.rules()).toStdString(), jsonOfRules(found.rules()));
        if (!found.reservation().isEmpty())
            fmt::print("\n{}\n", printable(found.reservation().toStdString()));
        if (found.firstMiss) printDifferences(*found.firstMiss);
    }
    return found.explainsAll() ? Exit::Done : Exit::CheckFailed;
}

}  // namespace sw::cli
