#include "exchange/rules/rules_found.h"

#include <QLocale>

#include "games/list_exchange.h"
#include "json/common_keys.h"
#include "json/format_error.h"

namespace sw {

namespace {

QStringList keysThatDiffer(const std::vector<RuleSet>& best) {
    const json::Document likeliest = json::parse(jsonOfRules(best.front()));
    const ExtraKeys first = json::Object(json::Value(likeliest)).rest();
    std::set<QString> keys;
    for (const RuleSet& rival : best) {
        const json::Document other = json::parse(jsonOfRules(rival));
        for (const auto& [key, value] : json::Object(json::Value(other)).rest()) {
            if (first.contains(key) && first.at(key) != value) keys.insert(QString::fromStdString(key));
        }
    }
    return {keys.begin(), keys.end()};
}

}  // namespace

std::vector<int> Miss::differences() const {
    std::vector<int> places;
    for (int place = 0; place < std::ssize(theirs); ++place) {
        if (place >= std::ssize(ours) || theirs[place] != ours[place]) places.push_back(place);
    }
    return places;
}

Level Miss::with(const std::vector<Stack>& board) const {
    Level level = before;
    std::visit([&](auto& kind) { setStacks(kind, board); }, level);
    return level;
}

RuleSet RulesFound::rulesOver(const RuleSet& known) const {
    RuleSet both = withCountsFrom(rules(), known);
    const json::Document recorded = json::parse(jsonOfRules(rules()));
    json::Object keys{json::Value(recorded)};
    std::visit([&](auto& own) { readRules(keys, kNewestFormat, own); }, both);
    return both;
}

bool RulesFound::settles() const {
    const auto agrees = [this](const RuleSet& rival) {
        return std::visit([&]<class Rules>(const Rules& own) { return isAlike(own, std::get<Rules>(rival)); },
                          rules());
    };
    return moves > 0 && explainsAll() && std::ranges::all_of(best, agrees);
}

QString RulesFound::headline() const {
    const QLocale locale(QLocale::English);
    if (moves == 0) return "The recording holds no move";
    if (!explainsAll())
        return QString("The closest rules explain %1 of %2 recorded moves")
            .arg(locale.toString(explained), locale.toString(moves));
    return moves == 1 ? "These rules explain the one recorded move"
                      : QString("These rules explain all %1 recorded moves").arg(locale.toString(moves));
}

QString RulesFound::reservation() const {
    if (firstMiss) {
        const QString level = QString::fromStdString(infoOf(firstMiss->before).name);
        return QString("The first to differ is move %1%2 (%3, line %4). %5")
            .arg(QString::number(firstMiss->number), level.isEmpty() ? "" : " of " + level, firstMiss->file,
                 QString::number(firstMiss->line), firstMiss->sentence);
    }
    return undecided.empty() ? ""
                             : "No recorded move decides " + undecided.join(", ") +
                                   ", so the usual choice was taken. Record more play to settle that.";
}

RulesFound findRules(Recording games) {
    const RuleSet kind = kGameMappings.at(games.at(0).start.index())->defaultRules;
    RulesFound found = std::visit([&](auto rules) { return explainPlay(rules, std::move(games)); }, kind);
    found.undecided = keysThatDiffer(found.best);
    return found;
}

RuleSet withCountsFrom(const RuleSet& rules, const RuleSet& other) {
    return std::visit(
        [&]<class Rules>(const Rules& own) { return RuleSet(withCountsOf(own, std::get<Rules>(other))); },
        rules);
}

std::string jsonOfRules(const RuleSet& rules) {
    return std::visit([](const auto& own) { return spelledOut(own).onOneLine(); }, rules);
}

QString wordsForRules(const RuleSet& rules) {
    return std::visit([](const auto& own) { return wordsFor(own); }, rules);
}

std::vector<RuleSet> readRuleSets(std::string_view text) {
    const json::Document document = json::parse(text);
    std::vector<RuleSet> fitting;
    std::optional<ExtraKeys> unknown;
    for (const GameMapping* game : kGameMappings) {
        RuleSet rules = game->defaultRules;
        json::Object keys{json::Value(document)};
        std::visit([&](auto& own) { readRules(keys, kNewestFormat, own); }, rules);
        if (keys.rest().empty()) fitting.push_back(rules);
        if (!unknown || keys.rest().size() < unknown->size()) unknown = keys.rest();
    }
    if (fitting.empty()) throw FormatError("", "there is no rule \"" + unknown->begin()->first + "\"");
    return fitting;
}

}  // namespace sw
