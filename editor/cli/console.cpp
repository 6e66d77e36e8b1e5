#include "cli/console.h"

#include <algorithm>
#include <cstdio>
#include <fmt/format.h>
#include <utility>

#include <QRegularExpression>

#include "cli/values.h"

#ifdef _WIN32
#include <io.h>
#else
#include <unistd.h>
#endif

namespace sw::cli {
namespace {

constexpr int kBarWidth = 30;

/// As it is typed in a shell: a flag's value may be a name from the user's files.
QString quotedForShell(QString argument) {
    static const QRegularExpression plain(R"(\A[\w./=,:+-]+\z)");
    return plain.match(argument).hasMatch() ? argument : '\'' + argument.replace('\'', R"('\'')") + '\'';
}

void write(std::FILE* stream, const std::string& text) {
    std::fwrite(text.data(), 1, text.size(), stream);
    std::fflush(stream);
}

}  // namespace

std::string printable(std::string_view text) {
    std::string safe(text);
    std::ranges::replace_if(safe, [](unsigned char byte) { return byte < ' ' || byte == 127; }, ' ');
    return safe;
}

Console::Console(std::vector<Column> columns, bool json, int fileWidth, int levelCount)
    : columns_(std::move(columns)),
      json_(json),
      fileWidth_(std::max(4, fileWidth)),
      levelCount_(levelCount),
      showsProgress_(levelCount > 0 && isatty(fileno(stderr)) != 0) {
    drawProgress();
}

Console::~Console() {
    eraseProgress();
}

void Console::print(const std::string& file, const std::string& name, const Answer& answer) {
    eraseProgress();
    if (json_) {
        write(stdout, answer.json.onOneLine() + "\n");
    } else if (!answer.cells.empty()) {
        if (!std::exchange(hasHeader_, true)) {
            printRow("file",
                     json::each(columns_, [](const Column& column) { return std::string(column.title); }),
                     "name");
        }
        printRow(file, answer.cells, name);
        for (const std::string& note : answer.notes) write(stdout, "    " + printable(note) + "\n");
    }
    printed_ = std::min(printed_ + 1, levelCount_);
    if (!answer.complaint.empty()) complain(answer.complaint);
    drawProgress();
}

void Console::advance() {
    ++printed_;
    drawProgress();
}

void Console::say(const std::string& text) const {
    eraseProgress();
    if (!json_) write(stdout, "\n" + printable(text) + "\n");
}

void Console::complain(const std::string& message) {
    eraseProgress();
    write(stderr, "stackwright-cli: " + printable(message) + "\n");
}

void Console::ask(const Question& question) {
    eraseProgress();
    if (json_) {
        const auto choiceLine = [](const Question::Choice& choice) {
            return json::ObjectWriter()
                .text("text", choice.text.toStdString())
                .raw("flags", jsonOf(choice.flags))
                .onOneLine();
        };
        json::ObjectWriter line;
        line.text("question", question.key.toStdString()).text("text", question.text.toStdString());
        line.raw("choices", json::inlineList(json::each(question.choices, choiceLine)));
        write(stdout, line.onOneLine() + "\n");
        return;
    }
    write(stdout, "\n" + printable(question.text.toStdString()) + "\n");
    for (const Question::Choice& choice : question.choices) {
        QStringList flags;
        for (const QString& flag : choice.flags) flags << quotedForShell(flag);
        write(stdout, "    " + printable((choice.text + ":  " + flags.join(' ')).toStdString()) + "\n");
    }
}

void Console::printRow(std::string_view file, const std::vector<std::string>& cells,
                       std::string_view name) const {
    std::string row = fmt::format("{:<{}}", printable(file), fileWidth_);
    for (std::size_t index = 0; index < cells.size(); ++index)
        row += fmt::format("  {:>{}}", cells[index], columns_[index].width);
    write(stdout, row + "  " + printable(name) + "\n");
}

void Console::drawProgress() const {
    if (!showsProgress_) return;
    const std::string done(static_cast<std::size_t>(printed_) * kBarWidth / levelCount_, '#');
    write(stderr, fmt::format("\r[{:<{}}] {} of {}", done, kBarWidth, printed_, levelCount_));
}

void Console::eraseProgress() const {
    if (showsProgress_) write(stderr, "\r\x1b[K");
}

}  // namespace sw::cli
