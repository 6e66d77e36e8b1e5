#pragma once

#include <stdexcept>
#include <string>

namespace sw {

/// Text that cannot be read. `what()` gives the place, then the cause; the caller adds the file.
class FormatError : public std::runtime_error {
public:
    FormatError(const std::string& place, const std::string& cause)
        : std::runtime_error(place.empty() ? cause : place + ": " + cause) {}
};

}  // namespace sw
