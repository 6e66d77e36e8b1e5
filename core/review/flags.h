#pragma once

#include "review/curve.h"
#include "review/validation.h"

namespace sw {

/// Something that a producer should look at.
struct Flag {
    Severity severity = Severity::Warning;
    /// A few words, for a table.
    std::string_view label;
    std::string message;
};

Flag flagOf(const Problem& problem);
/// What `validate` does not say of the thresholds.
std::optional<Flag> flagOfThresholds(const LevelFigures& figures, const StarOverride& overrides,
                                     const StarRule& rule);
std::optional<Flag> flagOfPar(int par, const StarBaseline& best);
std::optional<Flag> flagOfFaceDownItems(const LevelFigures& figures, Skills skills);
std::optional<Flag> flagOfLosses(double winRate, std::optional<double> lossProgress);
/// For a whole pack, of which that many levels give nearly every win the same stars.
Flag sameStarsFlag(int levels, int stars, double share);
Flag boosterFlag();
Flag outdatedPlayersFlag();
/// If their rate lies outside what was expected, by more than chance.
std::optional<Flag> flagOfPlayers(int wins, int attempts, double predicted, Interval expected);
/// Both are shares of those who start the level.
Flag leavingFlag(double lost, double explained);
Flag armsFlag(const std::vector<std::pair<std::string, double>>& winRates);
/// For each level, given the share of the starters who leave at it: whether it is one of the worst.
std::vector<std::optional<Flag>> lossFlags(const std::vector<double>& lost, bool isMeasured);
std::optional<Flag> flagOfVariant(double winRate, double parentsWinRate);
std::optional<Flag> flagOfPooledBoard(double winRate, double parentsWinRate);
Flag nearDuplicateFlag(std::string_view label, std::string_view name);
/// For each level, whether it is a spike or begins a flat stretch. What the targets, if any, ask for is
/// neither.
std::vector<std::optional<Flag>> curveFlags(const Difficulties& difficulties,
                                            const std::vector<double>& targets);

enum class ReviewStatus { Open, Approved, Lapsed, ChangesAsked };
/// `fingerprint` is that of the level as it is now.
ReviewStatus statusOf(const Review& review, std::string_view fingerprint);
std::string_view nameOf(ReviewStatus status);

}  // namespace sw
