#include "review/likeness.h"

#include <unordered_map>

#include "base/random.h"
#include "review/level_contents.h"

namespace sw {
namespace {

/// Smaller levels are all near each other. Of a long queue, the start tells enough.
constexpr std::size_t kLeastStacks = 4;
constexpr std::size_t kMostStacks = 64;
constexpr std::size_t kStacksPrinted = 14;
constexpr std::size_t kPrints = 20;
constexpr std::size_t kLatestCompared = 40;
constexpr int kPlacesInASwap = 2;

/// The same for any order and coloring of the stacks. `group` is in rising order.
std::uint64_t printOf(const std::vector<Stack>& stacks, std::vector<std::size_t> group) {
    std::uint64_t least = ~std::uint64_t{0};
    do {
        std::array<std::uint8_t, kNoColor + 1> numbers{};
        std::uint8_t colors = 0;
        std::uint64_t hash = 0;
        for (const std::size_t stack : group) {
            for (const ColorId color : stacks[stack])
                hash = hash * 0x100000001B3 +
                       (numbers.at(color) > 0 ? numbers.at(color) : numbers.at(color) = ++colors);
            hash *= 0x100000001B3;
        }
        least = std::min(least, hash);
    } while (std::ranges::next_permutation(group).found);
    return Random(least).next();
}

/// Pairs the stacks of two levels off, and their colors with them.
class Pairing {
public:
    Pairing(const std::vector<Stack>& first, const std::vector<Stack>& second)
        : first_(first), second_(second) {}

    bool goesOnFrom(std::size_t stack, int misses) {
        if (stack == first_.size()) return true;
        for (std::size_t other = 0; other < second_.size(); ++other) {
            const std::uint64_t bit = std::uint64_t{1} << other;
            if ((taken_ & bit) != 0) continue;
            taken_ |= bit;
            if (matchesFrom(stack, second_[other], 0, misses)) return true;
            taken_ &= ~bit;
        }
        return false;
    }

private:
    bool matchesFrom(std::size_t stack, const Stack& other, std::size_t place, int misses) {
        if (misses > kPlacesInASwap || --effort_ < 0) return false;
        const Stack& own = first_[stack];
        if (place == own.size() || place == other.size()) {
            misses += static_cast<int>(std::abs(std::ssize(own) - std::ssize(other)));
            return misses <= kPlacesInASwap && goesOnFrom(stack + 1, misses);
        }
        int& partner = partners_.at(own[place]);
        bool& isTaken = hasPartner_.at(other[place]);
        if (partner == other[place] + 1) return matchesFrom(stack, other, place + 1, misses);
        if (partner == 0 && !isTaken) {
            partner = other[place] + 1;
            isTaken = true;
            if (matchesFrom(stack, other, place + 1, misses)) return true;
            partner = 0;
            isTaken = false;
        }
        return matchesFrom(stack, other, place + 1, misses + 1);
    }

    const std::vector<Stack>& first_;
    const std::vector<Stack>& second_;
    /// Each color's number in the other level, plus one.
    std::array<int, kNoColor + 1> partners_{};
    std::array<bool, kNoColor + 1> hasPartner_{};
    std::uint64_t taken_ = 0;
    int effort_ = 200'000;
};

}  // namespace

Likeness::Likeness(const Level& level)
    : stacks_(std::visit([](const auto& kind) { return stacksOf(kind); }, level)) {
    std::erase(stacks_, Stack());
    if (stacks_.size() < kLeastStacks) return;
    stacks_.resize(std::min(stacks_.size(), kMostStacks));
    // A swap changes two stacks, and a group of the others is the same in both levels.
    const std::size_t count = std::min(stacks_.size(), kStacksPrinted);
    for (std::size_t last = 0; last < count; ++last) {
        for (std::size_t middle = 0; middle < last; ++middle) {
            if (count == kLeastStacks) prints_.push_back(printOf(stacks_, {middle, last}));
            for (std::size_t first = 0; count > kLeastStacks && first < middle; ++first)
                prints_.push_back(printOf(stacks_, {first, middle, last}));
        }
    }
    std::ranges::sort(prints_);
    prints_.erase(std::unique(prints_.begin(), prints_.end()), prints_.end());
    prints_.resize(std::min(prints_.size(), kPrints));
    prints_.shrink_to_fit();
    // The same pieces under other mechanics are another puzzle.
    std::uint64_t family = stacks_.size() + (level.index() << 8);
    for (const std::string_view key : contentsOf(level).mechanics)
        family += std::hash<std::string_view>()(key);
    for (std::uint64_t& print : prints_) print += family;
}

bool Likeness::isNear(const Likeness& other) const {
    return stacks_.size() == other.stacks_.size() && Pairing(stacks_, other.stacks_).goesOnFrom(0, 0);
}

std::vector<std::optional<int>> nearDuplicatesAmong(const std::vector<const Likeness*>& levels,
                                                    const std::vector<int>& families) {
    std::vector<std::optional<int>> twins(levels.size());
    std::unordered_map<std::uint64_t, std::vector<int>> byPrint;
    for (int level = 0; level < std::ssize(levels); ++level) {
        std::map<int, int> shared;
        for (const std::uint64_t print : levels[level]->prints()) {
            std::vector<int>& earlier = byPrint[print];
            for (const int other : std::span(earlier).last(std::min(earlier.size(), kLatestCompared)))
                ++shared[other];
            earlier.push_back(level);
        }
        // In a large level, a print or two in common is chance.
        const int needed = levels[level]->prints().size() == kPrints ? 2 : 1;
        for (const auto& [other, prints] : shared) {
            if (!twins[level] && prints >= needed && families[other] != families[level] &&
                levels[level]->isNear(*levels[other]))
                twins[level] = other;
        }
    }
    return twins;
}

}  // namespace sw
