#include "web/teaching.h"

#include <algorithm>
#include <cctype>
#include <ranges>
#include <set>

#include "level/level_format.h"

namespace sw::web {
namespace {

Lessons lessonsOnRules(const Level& level) {
    return std::visit([](const auto& kind) { return lessonsOf(kind); }, level);
}

/// These are seen on the screen, so one that comes back needs no second word.
std::vector<std::string> lessonsOnMarks(const Level& level) {
    std::vector<std::string> lessons;
    for (const Mark& mark : marksOf(level)) {
        if (std::ranges::count(lessons, mark.property->lesson) == 0)
            lessons.emplace_back(mark.property->lesson);
    }
    if (infoOf(level).moveLimit) lessons.emplace_back("Win before your moves run out.");
    if (infoOf(level).timeLimit)
        lessons.emplace_back("Win before time runs out. The clock starts with your first move.");
    return lessons;
}

/// A mark on an item answers only for that item, or each tap that lifts a piece would bring a sentence.
bool liesAt(const Mark& mark, motion::PilePlace spot) {
    if (mark.place != spot.pile) return false;
    if (mark.property->type == Property::Type::Items) return (mark.value >> spot.below & 1) != 0;
    return mark.item < 0 || mark.item == spot.below;
}

bool isComplete(const Place& place) {
    return !place.pieces.empty() && std::ranges::count(place.pieces, place.pieces.front()) == place.capacity;
}

}  // namespace

Briefing briefingOn(const SharedPack& pack, int level, std::span<const int> played) {
    const Level own = readLevel(pack.levels[level].text);
    std::set<std::string> met;
    std::set<int> read;
    Lessons before;
    for (const int index : std::views::reverse(played)) {
        if (!read.insert(index).second) continue;
        const Level earlier = readLevel(pack.levels[index].text);
        if (before.empty() && earlier.index() == own.index()) before = lessonsOnRules(earlier);
        for (std::string& text : lessonsOnMarks(earlier)) met.insert(std::move(text));
    }
    Briefing briefing;
    for (const Lesson& lesson : lessonsOnRules(own)) {
        const bool hasChanged =
            !before.empty() && std::ranges::count(before, lesson.text, &Lesson::text) == 0;
        briefing.lines.push_back({lesson.text, before.empty() ? !lesson.isUsual : hasChanged, hasChanged});
    }
    for (const std::string& text : lessonsOnMarks(own)) briefing.lines.push_back({text, !met.contains(text)});
    return briefing;
}

std::string_view lessonOn(Booster booster) {
    switch (booster) {
        case Booster::Container: return "Extra adds an empty container.";
        case Booster::Hammer: return "Hammer takes a stack off the board. Its tiles do not count.";
        case Booster::Refresh: return "Re-deal throws away the stacks in the tray, and deals the next.";
        case Booster::Cell: return "Open frees a cell with a play sign.";
        case Booster::Shuffle: return "Shuffle gives the pieces in one container another order.";
        case Booster::Unblock: return "Unblock opens a locked container, or defuses a bomb.";
        case Booster::Swap: return "Swap has two cells trade their stacks.";
    }
    return {};
}

std::string explainTouch(const Board& board, const motion::Touch& touch, int held) {
    const std::optional<motion::PilePlace> spot = placeAt(touch, [](int /*pile*/) { return true; });
    if (!spot || spot->pile >= board.places() || spot->pile == held) return {};
    std::string text;
    const auto add = [&text](std::string_view sentence) {
        if (text.find(sentence) == std::string::npos) text.append(text.empty() ? "" : " ").append(sentence);
    };
    if (held >= 0 && held < board.places()) {
        if (const std::optional<Refusal> refusal = board.check(board.moveBetween({held, spot->pile}))) {
            text = std::string(describe(*refusal)) + ".";
            text.front() = static_cast<char>(std::toupper(text.front()));
        }
    }
    if (touch.stage.corksCompletePiles && isComplete(board.place(spot->pile)))
        add("A complete container is sealed.");
    for (const Mark& mark : board.marks()) {
        if (liesAt(mark, *spot)) add(mark.property->lesson);
    }
    return text;
}

}  // namespace sw::web
