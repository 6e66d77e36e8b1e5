#pragma once

#include "exchange/import/importer.h"

namespace sw {

/// Answers that are given for a pack, long after its import.
class PackAnswers {
public:
    /// `before` is the game's folder as the pack's profile reads it, and `after` the same with the answers.
    /// Both are empty for a pack without one. `likeRules` are those that the question started from.
    PackAnswers(const Import& before, const Import& after, RuleSet likeRules, std::optional<RuleSet> rules);

    /// A level that is still as it was imported is read anew. One that has been edited keeps its board.
    Level appliedTo(Level level) const;

private:
    using Place = std::pair<std::string, int>;

    std::map<Place, const Level*> before_;
    std::map<Place, const Level*> after_;
    std::set<std::string> answered_;
    RuleSet likeRules_;
    std::optional<RuleSet> rules_;
};

/// The pack's own profile, if that is the given one with questions answered since; else the given one.
Profile newestVersionOf(Profile given, const PackManifest& pack);

}  // namespace sw
