#include "review/validation.h"

#include <algorithm>
#include <fmt/format.h>

#include "analysis/solve.h"
#include "games/list_search.h"
#include "level/identity.h"
#include "level/level_format.h"

namespace sw {
namespace {

class Checker {
public:
    Checker(const Level& level, const LevelFigures& figures)
        : level_(level),
          info_(infoOf(level)),
          result_(figures.result),
          stars_(figures.stars),
          // What holds for the solver's deal need not hold for a player's.
          forThisDeal_(dealsEachAttempt(level) ? Severity::Warning : Severity::Error) {}

    std::vector<Problem> run(const Theme& theme) {
        if (const auto reason = whyUnplayable(level_)) {
            add(Severity::Error, "uncolored-item", "The level cannot be played: {}.", *reason).parts =
                piecesOf(kNoColor);
        } else if (!info_.unsupported.empty()) {
            add(Severity::Warning, "unsupported", "The level cannot be checked: {}.", result_.reason).key =
                "unsupported";
        } else {
            checkOutcome();
            checkStoredResults();
            checkThresholds();
            std::visit([&](const auto& kind) { checkMechanics(kind); }, level_);
        }
        if (const auto assumed = whatIsAssumed(info_))
            add(Severity::Warning, "assumed",
                "The figures rest on assumptions: the game's files do not give its {}.", *assumed)
                .key = "assumed";
        checkOwnKeys();
        for (const std::string& name : info_.palette.names()) {
            if (!theme.find(name))
                add(Severity::Warning, "color-not-in-theme",
                    "The theme has no color \"{}\", so a stand-in is shown.", name)
                    .parts = piecesOf(*info_.palette.find(name));
        }
        std::ranges::stable_sort(problems_, {}, &Problem::severity);
        return std::move(problems_);
    }

private:
    template <class... Values>
    Problem& add(Severity severity, std::string_view code, fmt::format_string<Values...> text,
                 Values&&... values) {
        return problems_.emplace_back(
            Problem{severity, code, fmt::format(text, std::forward<Values>(values)...)});
    }

    Parts piecesOf(ColorId color) const { return partsWithColor(level_, color); }

    void checkMechanics(const auto& kind) {
        const Features used = featuresOf(kind);
        for (const auto& mechanic : mechanicsOf(kind)) {
            if (mechanic.findProblems && std::ranges::count(used, mechanic.property.key) > 0)
                mechanic.findProblems(kind, problems_);
        }
    }

    void checkOwnKeys() {
        for (const auto& [key, format] : reservedKeysIn(level_)) {
            add(Severity::Warning, "reserved-key",
                "The key \"{}\" has no effect, since it comes from a {}{}.", key,
                format == 2 ? "format 1 file" : "file older than format 3",
                formatOf(level_) >= format
                    ? fmt::format(". The level is now format {}, so it is saved as \"{}{}\"",
                                  formatOf(level_), kOwnKeyPrefix, key)
                    : "");
        }
    }

    void checkOutcome() {
        if (result_.status == SolveStatus::Unsolvable) {
            add(whyCountsFail(level_) ? Severity::Error : forThisDeal_, "unsolvable",
                "The level cannot be won: {}.",
                result_.reason.empty() ? "no order of moves leads to a win" : result_.reason)
                .parts = std::visit([](const auto& kind) { return misfitsOf(kind); }, level_);
        } else if (result_.status == SolveStatus::Unknown && result_.limit == Limit::None) {
            add(Severity::Warning, "undecided", "The level cannot be judged: {}.", result_.reason);
        } else if (result_.status == SolveStatus::Unknown) {
            add(Severity::Warning, "undecided",
                "No win was found within the {} limit, and none was ruled out.", nameOf(result_.limit));
        } else if (result_.moves() == 0) {
            add(Severity::Error, "already-won", "The level is won before the first move.");
        }
    }

    void checkStoredResults() {
        if (info_.solution && !winsWith(level_, *info_.solution)) {
            add(Severity::Error, "stale-solution", "The stored solution does not win this level.").key =
                "solution";
        }
        if (!info_.optimalMoves) return;
        const int stored = *info_.optimalMoves;
        if (result_.status == SolveStatus::Unsolvable) {
            add(Severity::Error, "stale-optimum", "The stored optimum is {}, but there is no win.", stored)
                .key = "optimalMoves";
        } else if (result_.hasWin() && stored > result_.moves()) {
            add(Severity::Error, "stale-optimum", "The stored optimum is {}, but {} moves win.", stored,
                *result_.moves())
                .key = "optimalMoves";
        } else if (stored < result_.lowerBound) {
            add(Severity::Error, "stale-optimum",
                "The stored optimum is {}, but a win takes at least {} moves.", stored, result_.lowerBound)
                .key = "optimalMoves";
        }
    }

    void checkThresholds() {
        if (result_.status == SolveStatus::Unsolvable) return;
        checkReachable(info_.moveLimit, "move-limit", "moveLimit", "The move limit is");
        if (!stars_ && result_.hasWin()) return;
        checkReachable(info_.stars.three, "impossible-stars", "three", "Three stars allow");
        checkReachable(info_.stars.two, "impossible-stars", "two", "Two stars allow");
        if (const std::optional<int> par = importedParOf(level_);
            par && !info_.stars.three && *par < result_.lowerBound)
            add(Severity::Warning, "impossible-par",
                "The game's par is {} moves, but a win takes at least {}.", *par, result_.lowerBound)
                .key = "three";
        if (stars_ && stars_->two < stars_->three) {
            add(Severity::Warning, "stars-order", "Two stars allow {} moves, fewer than the {} for three.",
                stars_->two, stars_->three)
                .key = "two";
        }
    }

    void checkReachable(std::optional<int> allowed, std::string_view code, std::string_view key,
                        std::string_view subject) {
        if (!allowed) return;
        if (*allowed < result_.lowerBound) {
            add(forThisDeal_, code, "{} {} moves, but a win takes at least {}.", subject, *allowed,
                result_.lowerBound)
                .key = key;
        } else if (result_.hasWin() && *allowed < result_.moves()) {
            add(Severity::Warning, code, "{} {} moves, and the shortest win found takes {}.", subject,
                *allowed, *result_.moves())
                .key = key;
        }
    }

    const Level& level_;
    const LevelInfo& info_;
    const SolveResult& result_;
    const std::optional<StarThresholds>& stars_;
    Severity forThisDeal_;
    std::vector<Problem> problems_;
};

}  // namespace

Problem unreadableTheme(std::string_view error) {
    return {Severity::Warning, "theme-unreadable", fmt::format("The built-in theme stands in: {}", error)};
}

Problem duplicateOf(int number, std::string_view name) {
    return {Severity::Warning, "duplicate",
            fmt::format("This is level {}, \"{}\", again, but for order or coloring.", number, name)};
}

std::vector<Problem> findProblems(const Level& level, const LevelFigures& figures, const Theme& theme) {
    return Checker(level, figures).run(theme);
}

}  // namespace sw
