#include "exchange/mapping/level_changes.h"

#include "games/list_exchange.h"

namespace sw {

void LevelChanges::add(const std::string& topic, const std::string& subject, const std::string& before,
                       const std::string& after) {
    if (before != after) push_back({topic, subject, before, after});
}

void LevelChanges::add(const std::string& subject, std::optional<int> before, std::optional<int> after) {
    add(subject, subject, before ? std::to_string(*before) : "none", after ? std::to_string(*after) : "none");
}

LevelChanges boardChangesBetween(const Level& before, const Level& after) {
    LevelChanges changes;
    if (before.index() != after.index()) {
        changes.add("kind", "the game", "one kind", "the other");
    } else {
        std::visit([&]<class Kind>(const Kind& old) { addChanges(changes, old, std::get<Kind>(after)); },
                   before);
    }
    return changes;
}

LevelChanges changesBetween(const Level& before, const Level& after) {
    const LevelInfo& old = infoOf(before);
    const LevelInfo& now = infoOf(after);
    const auto parOf = [](const LevelInfo& info) { return info.origin ? info.origin->par : std::nullopt; };
    LevelChanges changes;
    changes.add("name", "name", "“" + old.name + "”", "“" + now.name + "”");
    changes.add("par", parOf(old), parOf(now));
    changes.add("three stars", old.stars.three, now.stars.three);
    changes.add("two stars", old.stars.two, now.stars.two);
    changes.add("move limit", old.moveLimit, now.moveLimit);
    changes.add("timer", old.timeLimit, now.timeLimit);
    if (old.solution != now.solution && now.solution)
        changes.push_back({"solution", "solution",
                           old.solution ? std::to_string(old.solution->size()) + " moves" : "none",
                           std::to_string(now.solution->size()) + " new moves"});
    std::ranges::copy(boardChangesBetween(before, after), std::back_inserter(changes));
    return changes;
}

std::string summaryOf(const LevelChanges& changes) {
    constexpr std::size_t kMostShown = 8;
    std::string text;
    for (std::size_t index = 0; index < std::min(changes.size(), kMostShown); ++index)
        text += (index > 0 ? "; " : "") + changes[index].text();
    return text + (changes.size() > kMostShown
                       ? "; and " + std::to_string(changes.size() - kMostShown) + " more."
                       : ".");
}

std::string wordsFor(const PropertyValues& values, const Property& property, const Palette& palette) {
    using enum Property::Type;
    const std::span<const Entry> entries = entriesIn(values, property.key);
    if (property.type == Flag) return entries.empty() ? "no" : "yes";
    std::string words;
    for (const Entry& entry : entries) {
        if (!words.empty()) words += ", ";
        words += property.type == Color ? palette.name(colorOfValue(entry.number))
                 : !entry.name.empty()
                     ? entry.name
                     : std::to_string(property.type == Containers ? entry.at + 1 : entry.number);
        if (property.listsItems()) words += fmt::format(" on item {}", entry.at + 1);
    }
    return words.empty() ? "none" : words;
}

std::string wordsFor(const Stack& stack, const Palette& palette) {
    std::string words;
    for (const ColorId color : stack)
        words += (words.empty() ? "" : " ") + (color == kNoColor ? "?" : palette.name(color));
    return words.empty() ? "empty" : words;
}

}  // namespace sw
