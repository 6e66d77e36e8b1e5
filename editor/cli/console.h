#pragma once

#include <string>
#include <vector>

#include "cli/command.h"
#include "support/files/question.h"

namespace sw::cli {

/// A name in a file must not be able to move the cursor or start a row of its own.
std::string printable(std::string_view text);

/// Prints answers as they come: a table or JSON lines on standard output, and complaints and a
/// terminal's progress bar on standard error.
class Console {
public:
    Console(std::vector<Column> columns, bool json, int fileWidth, int levelCount);
    Console(const Console&) = delete;
    Console& operator=(const Console&) = delete;
    ~Console();

    void print(const std::string& file, const std::string& name, const Answer& answer);
    /// Counts a level as done that will be printed later.
    void advance();
    /// A paragraph for people; nothing with JSON.
    void say(const std::string& text) const;
    void complain(const std::string& message);
    /// Prints the question with the flags that answer it.
    void ask(const Question& question);

private:
    void printRow(std::string_view file, const std::vector<std::string>& cells, std::string_view name) const;
    void drawProgress() const;
    void eraseProgress() const;

    std::vector<Column> columns_;
    bool json_;
    int fileWidth_;
    int levelCount_;
    int printed_ = 0;
    bool hasHeader_ = false;
    bool showsProgress_;
};

}  // namespace sw::cli
