#include "exchange/import/pack_answers.h"

#include "exchange/mapping/mapped_level.h"
#include "exchange/mapping/profile_format.h"
#include "exchange/sync/update.h"
#include "json/format_error.h"
#include "level/board.h"

namespace sw {

namespace {

void takeRules(Level& level, const RuleSet& rules) {
    std::visit([&](auto& kind) { kind.rules = std::get<decltype(kind.rules)>(rules); }, level);
}

RuleSet rulesOfLevel(const Level& level) {
    return std::visit([](const auto& kind) { return RuleSet(kind.rules); }, level);
}

bool isAsImported(Level level, const Level& imported) {
    takeRules(level, rulesOfLevel(imported));
    return lossesBetween(level, imported).refusals.empty();
}

Level readAnew(Level taken, const Level& ours) {
    keepWhatTheGameLacks(taken, ours);
    keepOwnKeys(taken, ours);
    takeRules(taken, rulesOfLevel(ours));
    const LevelInfo& old = infoOf(ours);
    LevelInfo& info = infoOf(taken);
    std::tie(info.id, info.name, info.review, info.isPinned, info.stars) =
        std::tie(old.id, old.name, old.review, old.isPinned, old.stars);
    if (!info.solution) info.solution = old.solution;
    return taken;
}

}  // namespace

PackAnswers::PackAnswers(const Import& before, const Import& after, RuleSet likeRules,
                         std::optional<RuleSet> rules)
    : likeRules_(likeRules), rules_(rules) {
    for (const auto& [import, places] : {std::pair(&before, &before_), {&after, &after_}}) {
        for (const ImportedLevel& each : import->levels) {
            if (const std::optional<Origin>& origin = infoOf(each.level).origin)
                places->try_emplace({origin->file, origin->entry}, &each.level);
        }
    }
    for (const std::string& key : before.profile ? before.profile->open : std::set<std::string>()) {
        if (after.profile && !after.profile->open.contains(key)) answered_.insert(key);
    }
    if (rules_) answered_.insert(kRulesQuestion);
}

Level PackAnswers::appliedTo(Level level) const {
    if (level.index() != likeRules_.index()) return level;
    const std::string board = boardTextOf(level);
    const std::optional<Origin> origin = infoOf(level).origin;
    const Place place = origin ? Place(origin->file, origin->entry) : Place();
    if (before_.contains(place) && after_.contains(place)) {
        const Level& before = *before_.at(place);
        const Level& after = *after_.at(place);
        if (isAsImported(level, before) && !isAsImported(before, after)) level = readAnew(after, level);
        std::erase_if(infoOf(level).unsupported, [&](const std::string& name) {
            return std::ranges::count(infoOf(before).unsupported, name) >
                   std::ranges::count(infoOf(after).unsupported, name);
        });
    }
    // Levels may clear at heights of their own, which stay unless the answer has another.
    if (rules_)
        takeRules(level, withCountsFrom(*rules_, likeRules_) == *rules_
                             ? withCountsFrom(*rules_, rulesOfLevel(level))
                             : *rules_);
    LevelInfo& info = infoOf(level);
    if (info.origin)
        std::erase_if(info.origin->assumed,
                      [this](const std::string& key) { return answered_.contains(key); });
    if (boardTextOf(level) == board) return level;
    info.optimalMoves.reset();
    if (info.solution && (whyUnplayable(level) || !winsWith(level, *info.solution))) info.solution.reset();
    return level;
}

Profile newestVersionOf(Profile given, const PackManifest& pack) {
    if (given.open.empty() || pack.exporting.profile.empty()) return given;
    try {
        Profile own = readProfile(pack.exporting.profile);
        const Role board = given.game().board;
        const auto boardPathOf = [&](const Profile& profile) {
            return profile.has(board) ? profile.paths.at(board) : "";
        };
        const bool isNewer = own.rules.index() == given.rules.index() &&
                             boardPathOf(own) == boardPathOf(given) && own.open.size() < given.open.size();
        return isNewer ? own : given;
    } catch (const FormatError&) {
        return given;
    }
}

}  // namespace sw
