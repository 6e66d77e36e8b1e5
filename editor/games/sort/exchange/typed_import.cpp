#include "games/sort/exchange/typed_import.h"

#include "exchange/import/importer.h"
#include "exchange/import/questions.h"
#include "games/sort/exchange/rule_evidence.h"
#include "games/sort/exchange/sort_import.h"
#include "games/sort/exchange/typed_level.h"
#include "json/format_error.h"
#include "level/board.h"
#include "support/files/level_file.h"

namespace sw {

TypedImport::TypedImport(const ImportSources& sources, const ImportOptions& options)
    : options_(options), recorded_(sources.recorded.get()) {
    for (const ImportSource& source : sources.files) {
        try {
            for (const TypedText& typed : source.game || !source.error.isEmpty()
                                              ? std::vector<TypedText>()
                                              : splitTypedText(source.bytes)) {
                QStringList unused;
                if (!typed.isTopFirst && startsWithPadding(typed) &&
                    isSurelyALevel({levelOf(typed, options, unused, unused)}))
                    isTopFirstShown_ = true;
                if (!assumedTopFirst_ && !startsWithPadding(typed)) assumedTopFirst_ = typed.isTopFirst;
            }
        } catch (const FormatError&) {
            // It is reported when its levels are asked for.
            continue;
        }
    }
}

std::vector<ImportedLevel> TypedImport::levelsOf(const ImportSource& source) const {
    const std::vector<TypedText> texts = splitTypedText(source.bytes);
    std::vector<ImportedLevel> levels;
    for (const TypedText& typed : texts) {
        ImportedLevel& imported = levels.emplace_back(ImportedLevel{.path = source.path});
        TypedOptions told = options_;
        // Only a text with padding of its own can be of the same game.
        const bool isPadded = std::ranges::any_of(typed.containers, [](const QStringList& items) {
            return items.size() > 1 && items.count(items[0]) == items.size();
        });
        if (!told.isTopFirst && isTopFirstShown_ && isPadded) told.isTopFirst = true;
        sort::Level level = levelOf(typed, told, imported.notes, imported.warnings);
        const bool isTitleItsOwn =
            !typed.title.isEmpty() && std::ranges::count(texts, typed.title, &TypedText::title) == 1;
        if (texts.size() > 1 && !isTitleItsOwn)
            level.info.name = fileNameOf(source.path).toStdString() + " " + std::to_string(levels.size());
        if (source.isInAGame)
            level.info.origin = {.file = source.file.toStdString(),
                                 .entry = static_cast<int>(levels.size()) - 1};
        imported.level = std::move(level);
    }
    return levels;
}

void TypedImport::settle(const std::vector<ImportedLevel*>& levels, Import& import) const {
    const bool isAnyWon = std::ranges::any_of(levels, [](const ImportedLevel* typed) {
        return !whyUnplayable(typed->level) && Board(typed->level).status() == Status::Won;
    });
    const bool areAGames = infoOf(levels.front()->level).origin.has_value();
    RulesAnswer answer{sort::Rules(), {}, "since nothing in them tells", false};
    if (isAnyWon)
        answer = {sort::Rules{.win = sort::WinRule::Full},
                  {},
                  "since a level would otherwise be won already",
                  false};
    if (areAGames) answer = {sort::Rules{.win = sort::WinRule::Full}, {}, "assumed for now", false};
    if (!areAGames && options_.packRules && std::holds_alternative<sort::Rules>(*options_.packRules))
        answer = {*options_.packRules, {}, "as in the pack"};
    answer = answerOnRules(answer.rules, options_, recorded_).value_or(answer);
    const sort::Rules rules = options_.rules.over(std::get<sort::Rules>(answer.rules));
    for (ImportedLevel* typed : levels) std::get<sort::Level>(typed->level).rules = rules;
    import.notes << "Rules of the typed levels: " + wordsFor(rules) + ", " +
                        (options_.rules.any() ? "as you asked" : answer.why) + ".";
    if (!options_.isTopFirst && isTopFirstShown_)
        import.notes << "Containers are written top first, as their padding shows.";
    if (areAGames)
        return ask(levels, import, !answer.settles && !(options_.rules.move && options_.rules.win));
    if (!options_.isTopFirst && !isTopFirstShown_ && assumedTopFirst_)
        import.warnings
            << QString(
                   "Assumed that containers are written %1 first. For the other reading, give --%2-first.")
                   .arg(*assumedTopFirst_ ? "top" : "bottom", *assumedTopFirst_ ? "bottom" : "top");
}

void TypedImport::ask(const std::vector<ImportedLevel*>& levels, Import& import, bool areRulesOpen) const {
    constexpr std::size_t kMostLookedAt = 50;
    std::vector<sort::Level> some;
    for (const ImportedLevel* typed : std::span(levels).first(std::min(levels.size(), kMostLookedAt)))
        some.push_back(std::get<sort::Level>(typed->level));
    std::vector<ImportQuestion> questions;
    if (areRulesOpen) questions.push_back(rulesQuestion(some.front().rules, {}, recorded_));
    if (auto order = options_.isTopFirst || isTopFirstShown_
                         ? std::nullopt
                         : orderQuestion({some.begin(), some.end()}, assumedTopFirst_.value_or(false)))
        questions.push_back(std::move(*order));
    const bool lacksSpares = !options_.spares && lackSpares(some);
    if (lacksSpares) questions.push_back(sparesQuestion(some.front()));
    for (ImportedLevel* typed : levels) {
        auto& level = std::get<sort::Level>(typed->level);
        if (!level.info.origin) continue;
        for (const ImportQuestion& question : questions)
            level.info.origin->assumed.push_back(question.key.toStdString());
        const int room = kMaxContainers - static_cast<int>(level.containers.size());
        if (lacksSpares) applyOptions(level, {}, std::min(sort::kUsualSpares, room));
    }
    std::ranges::move(questions, std::back_inserter(import.questions));
}

bool isSurelyALevel(const ImportedLevel& typed) {
    const auto& level = std::get<sort::Level>(typed.level);
    return level.info.palette.size() > 1 && level.containers[0].capacity > 1 && countWarnings(level).empty();
}

}  // namespace sw
