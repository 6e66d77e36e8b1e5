#pragma once

#include <cstdio>
#include <cstdlib>
#include <stdexcept>
#include <string>

namespace sw {

/// Text that cannot be read. `what()` gives the place, then the cause; the caller adds the file.
class FormatError : public std::runtime_error {
public:
    FormatError(const std::string& place, const std::string& cause)
        : std::runtime_error(place.empty() ? cause : place + ": " + cause) {}
};

/// A player that is built without exceptions embeds only levels that the studio has read, so there it aborts.
[[noreturn]] inline void failFormat(const std::string& place, const std::string& cause) {
#if defined(__cpp_exceptions) || defined(_CPPUNWIND)
    throw FormatError(place, cause);
#else
    std::fputs(FormatError(place, cause).what(), stderr);
    std::abort();
#endif
}

}  // namespace sw
