#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

namespace sw::json {

enum class Kind : std::uint8_t { Null, Boolean, Number, String, Array, Object };

/// Parsed JSON as one flat list of nodes in file order. Unlike a general-purpose tree it keeps each
/// value's line and each number's spelling, and it refuses duplicate keys and deep nesting.
struct Document {
    /// A piece of `pool`.
    struct Text {
        std::uint32_t begin = 0;
        std::uint32_t size = 0;
    };
    struct Node {
        Kind kind = Kind::Null;
        std::uint32_t line = 0;
        std::uint32_t parent = 0;
        /// The first node after this one's descendants.
        std::uint32_t end = 0;
        Text key;
        double number = 0;
        /// A string's characters, or the spelling of any other scalar.
        Text text;
    };

    std::string_view view(Text text) const { return std::string_view(pool).substr(text.begin, text.size); }

    std::vector<Node> nodes;
    std::string pool;
};

/// Throws FormatError.
Document parse(std::string_view text);

/// The text as a JSON string.
std::string quote(std::string_view text);

}  // namespace sw::json
