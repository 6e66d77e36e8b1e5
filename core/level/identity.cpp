#include "level/identity.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

namespace sw {

std::string canonicalFormOf(const Level& level) {
    Level lean = level;
    dropUnusedColors(lean);
    return fmt::format("{}:{}", level.index(),
                       fmt::join(std::visit([](const auto& kind) { return formOf(kind); }, lean), ","));
}

std::string fingerprintOf(const Level& level) {
    const LevelInfo& info = infoOf(level);
    const Form form = std::visit([](const auto& kind) { return formAsItLies(kind); }, level);
    const std::string text = fmt::format("{}:{}:{}:{}", level.index(), fmt::join(form, ","),
                                         info.moveLimit.value_or(0), fmt::join(info.unsupported, ","));
    return fmt::format("{:016x}",
                       hashOfText(info.timeLimit ? fmt::format("{}:{}s", text, *info.timeLimit) : text));
}

std::string boardPrintOf(Level level) {
    std::visit([](auto& kind) { kind.rules = {}; }, level);
    infoOf(level).moveLimit.reset();
    infoOf(level).timeLimit.reset();
    infoOf(level).unsupported.clear();
    return fingerprintOf(level);
}

std::optional<int> importedParOf(const Level& level) {
    const std::optional<Origin>& origin = infoOf(level).origin;
    return origin && origin->par && origin->board == boardPrintOf(level) ? origin->par : std::nullopt;
}

}  // namespace sw
