#include "games/hex/rules/stage.h"

namespace sw::hex {
namespace {

Lesson lessonOnMerging(const Rules& rules) {
    if (rules.merge == MergeRule::Flow)
        return {
            "Beside one match, a stack gives its tiles, unless only it is of one color. Beside more, it "
            "takes.",
            true};
    if (rules.merge == MergeRule::Pull) return {"The stack that you put down takes the tiles that match."};
    if (rules.merge == MergeRule::Gather)
        return {"The stack that you put down gathers the tiles of a whole matching group."};
    // In the order of `ReceiverTest`.
    constexpr std::array<std::string_view, Ranking::kMost> kReceivers{
        "a stack of one color",
        "the one with fewer layers of color",
        "the taller",
        "the shorter",
        "the one with more of them on top",
        "the one that touches more matches",
        "the one that comes first on the board"};
    std::string receiver;
    for (const ReceiverTest test : rules.receiver.tests())
        receiver.append(receiver.empty() ? "" : ", or else ")
            .append(kReceivers.at(static_cast<std::size_t>(test)));
    return {"Between two matching stacks, tiles go to " +
            (receiver.empty() ? "the one that you put down" : receiver) + "."};
}

}  // namespace

Lessons lessonsOf(const Level& level) {
    const Rules& rules = level.rules;
    const auto either = [](bool isUsual, const char* usual, const char* other) {
        return Lesson{isUsual ? usual : other, isUsual};
    };
    Lessons lessons{{"Drag a stack onto a free cell. Matching tops that touch will merge."},
                    {std::to_string(rules.clearAt) + " matching tiles clear."},
                    {level.spawn ? "Reach the goal before the board is full."
                                 : "Reach the goal before the board is full or the stacks run out."},
                    either(rules.clears == ClearRule::TopRun, "Tiles clear from the top of any stack.",
                           "Only a stack of one color clears."),
                    lessonOnMerging(rules),
                    either(rules.refill == RefillRule::WhenEmpty, "New stacks come once the tray is empty.",
                           "A new stack comes after each move."),
                    either(rules.clearTiming == ClearTiming::Settled,
                           "Tiles clear once nothing more can merge.", "Tiles can clear after each merge."),
                    either(rules.cascade == CascadeOrder::BreadthFirst,
                           "In a chain, the stack that changed first merges first.",
                           "In a chain, the stack that changed last merges first.")};
    if (level.goal.points > 0) lessons.push_back({"Each further clear in one turn scores more points."});
    return lessons;
}

std::optional<int> stacksLeftOn(const Board& board) {
    if (!board.layout().tiers.empty()) return std::nullopt;
    int left = static_cast<int>(std::ssize(board.layout().queue)) - board.dealer().queuePosition();
    for (int slot = 0; slot < board.traySize(); ++slot) left += !board.tray()[slot].empty();
    return left;
}

}  // namespace sw::hex
