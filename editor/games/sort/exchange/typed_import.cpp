#include "games/sort/exchange/typed_import.h"

#include "games/sort/exchange/rule_fit.h"
#include "games/sort/exchange/sort_import.h"
#include "games/sort/exchange/typed_level.h"
#include "json/format_error.h"
#include "level/board.h"
#include "support/files/level_file.h"

namespace sw {

TypedImport::TypedImport(const ImportSources& sources, const ImportOptions& options) : options_(options) {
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
        imported.level = std::move(level);
    }
    return levels;
}

void TypedImport::settle(const std::vector<Level*>& levels, QStringList& notes,
                         std::vector<Doubt>& doubts) const {
    const bool isAnyWon = std::ranges::any_of(levels, [](const Level* level) {
        return !whyUnplayable(*level) && Board(*level).status() == Status::Won;
    });
    const sort::Rules rules =
        options_.rules.over(isAnyWon ? sort::Rules{.win = sort::WinRule::Full} : sort::Rules());
    for (Level* level : levels) std::get<sort::Level>(*level).rules = rules;
    notes << "Rules of the typed levels: " + sort::RuleFit{rules}.name() +
                 (options_.rules.any() ? ", as you asked."
                  : isAnyWon           ? ", since a level would otherwise be won already."
                                       : ", since nothing in them tells.");
    if (options_.isTopFirst) return;
    if (isTopFirstShown_) {
        notes << "Containers are written top first, as their padding shows.";
    } else if (assumedTopFirst_) {
        doubts.push_back({Doubt::Topic::Order,
                          QString("Assumed that containers are written %1 first.")
                              .arg(*assumedTopFirst_ ? "top" : "bottom"),
                          *assumedTopFirst_ ? "--bottom-first" : "--top-first"});
    }
}

bool isSurelyALevel(const ImportedLevel& typed) {
    const auto& level = std::get<sort::Level>(typed.level);
    return level.info.palette.size() > 1 && level.containers[0].capacity > 1 && countWarnings(level).empty();
}

}  // namespace sw
