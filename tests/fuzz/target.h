#pragma once

#include <stdexcept>
#include <string_view>

#include <QString>

namespace sw::fuzz {

/// Each target defines it. It may refuse the input with a FormatError or a FileError, and with nothing else.
void run(std::string_view input);

/// Ends the run as a crash, unless the claim holds.
void require(bool holds, const char* claim);

/// What `read` gives, which is reading our own output and so may refuse nothing.
template <class Read>
auto readBack(Read read) {
    try {
        return read();
    } catch (const std::runtime_error& refusal) {
        qFatal("What was written cannot be read back: %s", refusal.what());
    }
}

/// Takes the first line off the input.
QString takeLine(std::string_view& input);

/// In a folder that lasts as long as the run.
QString scratchPath(const QString& name);
void overwrite(const QString& path, std::string_view bytes);

}  // namespace sw::fuzz
