#pragma once

#include <string>
#include <vector>

namespace sw {

/// One of a level's rules, in a player's words.
struct Lesson {
    std::string text;
    /// Players expect it, so they need to be told only after a level in which it did not hold.
    bool isUsual = false;
};

using Lessons = std::vector<Lesson>;

}  // namespace sw
