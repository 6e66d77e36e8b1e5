#include "import/importer.h"

#include <set>

#include <QColor>
#include <QUuid>

#include "files/file_error.h"
#include "files/level_file.h"
#include "format/format_error.h"
#include "format/level_format.h"
#include "mapping/sort/rule_fit.h"
#include "review/duplicates.h"
#include "rules/board.h"
#include "unity/unity_fields.h"

namespace sw {

namespace {

class Importer {
public:
    Importer(const ImportSources& sources, const ImportOptions& options, const Budget& budget)
        : sources_(sources),
          options_(options),
          budget_(budget),
          game_(sources, options, budget, import_.notes) {
        import_.profile = game_.profile();
    }

    Import run() {
        for (const ImportSource& source : sources_.files) {
            const std::size_t before = import_.levels.size();
            try {
                source.error.isEmpty() ? read(source)
                                       : void(import_.errorsByPath.emplace_back(source.path, source.error));
                if (import_.levels.size() > kMaxPackLevels)
                    throw FormatError("", "more levels than the limit of " + std::to_string(kMaxPackLevels));
            } catch (const FormatError& error) {
                import_.levels.resize(before);
                numbers_.resize(before);
                import_.errorsByPath.emplace_back(source.path, FileError(source.path, error.what()).what());
            }
        }
        if (hasTyped_)
            import_.notes << "Rules of the typed levels: " + RuleFit{typedRules()}.name() +
                                 (options_.move || options_.win ? ", as you asked."
                                                                : ", since nothing in them tells.");
        if (!skipped_.empty())
            import_.notes << "Passed over, as no levels: " + skipped_.mid(0, 5).join(", ") +
                                 (skipped_.size() > 5 ? QString(" and %1 more.").arg(skipped_.size() - 5)
                                                      : ".");
        sortByNumber();
        return std::move(import_);
    }

private:
    sort::Rules typedRules() const {
        return {options_.move.value_or(sort::Rules().move), options_.win.value_or(sort::Rules().win)};
    }

    void read(const ImportSource& source) {
        if (!source.game) return readTyped(source);
        const DataNode& root = source.game->root;
        if (isOurLevel(root)) return add({readLevel(source.bytes), source.path}, {});
        if (std::optional<Level> level = exportedLevelIn(root))
            return add({std::move(*level), source.path}, root.at("levelNumber")->asInteger());
        // A file of another shape than most gets a guess of its own.
        QStringList ownNotes;
        const bool isOdd = !options_.profile && game_.profile() && !game_.isALevel(root);
        auto levels =
            isOdd ? GameImport({{source}, sources_.enumNames}, options_, budget_, ownNotes).read(source)
                  : game_.read(source);
        if (levels.empty()) skipped_ << source.file;
        for (auto& [level, number] : levels) {
            ImportedLevel imported{std::move(level), source.path, ownNotes};
            LevelInfo& info = infoOf(imported.level);
            if (info.name.empty() && levels.size() > 1)
                info.name = (fileNameOf(source.path) + " ").toStdString() +
                            std::to_string(number.value_or(info.origin->entry + 1));
            if (const auto* board = std::get_if<sort::Level>(&imported.level))
                imported.warnings = countWarnings(*board);
            add(std::move(imported), number);
        }
    }

    void readTyped(const ImportSource& source) {
        hasTyped_ = true;
        const std::vector<TypedText> texts = splitTypedText(source.bytes);
        for (const TypedText& typed : texts) {
            ImportedLevel imported{.path = source.path};
            sort::Level level = levelOf(typed, options_, imported.notes, imported.warnings);
            level.rules = typedRules();
            if (texts.size() > 1)
                level.info.name =
                    fileNameOf(source.path).toStdString() + " " + std::to_string(&typed - texts.data() + 1);
            imported.level = std::move(level);
            add(std::move(imported), {});
        }
    }

    void add(ImportedLevel imported, std::optional<int> number) {
        LevelInfo& info = infoOf(imported.level);
        if (auto* board = std::get_if<sort::Level>(&imported.level)) {
            if (board->containers.size() + options_.spares > kMaxContainers)
                throw FormatError("", "more containers than the limit of " + std::to_string(kMaxContainers));
            board->containers.resize(
                board->containers.size() + options_.spares,
                {std::ranges::max(board->containers, {}, &sort::Container::capacity).capacity});
            board->rules = {options_.move.value_or(board->rules.move),
                            options_.win.value_or(board->rules.win), board->rules.completed};
            if (options_.spares > 0 || options_.move || options_.win) info.optimalMoves.reset();
            if (std::ranges::all_of(board->containers, [](const sort::Container& each) {
                    return std::ssize(each.items) == each.capacity;
                }))
                imported.warnings
                    << "Every container is full, so no move is possible. Were the empty ones left out?";
        }
        if (info.solution && info.unsupported.empty() && !winsWith(imported.level, *info.solution)) {
            imported.notes << "Its stored solution does not win under these rules, and was left out.";
            info.solution.reset();
        }
        if (const auto reason = whyUnsearchable(imported.level))
            imported.warnings << "It cannot be solved yet: " + QString::fromStdString(*reason) + ".";
        if (info.name.empty()) info.name = fileNameOf(imported.path).toStdString();
        if (info.id.empty()) info.id = QUuid::createUuid().toString(QUuid::Id128).toStdString();
        if (info.origin && info.origin->board.empty()) info.origin->board = boardPrintOf(imported.level);
        import_.levels.push_back(std::move(imported));
        numbers_.push_back(number);
    }

    /// Unless numbers repeat, as they do where a game has several series.
    void sortByNumber() {
        std::map<int, std::size_t> places;
        for (std::size_t index = 0; index < numbers_.size(); ++index) {
            if (!numbers_[index] || !places.emplace(*numbers_[index], index).second) return;
        }
        std::vector<ImportedLevel> sorted;
        sorted.reserve(places.size());
        for (const auto& [number, index] : places) sorted.push_back(std::move(import_.levels[index]));
        import_.levels = std::move(sorted);
    }

    const ImportSources& sources_;
    const ImportOptions& options_;
    const Budget& budget_;
    Import import_;
    GameImport game_;
    std::vector<std::optional<int>> numbers_;
    QStringList skipped_;
    bool hasTyped_ = false;
};

}  // namespace

std::optional<Theme> Import::themeFrom(Theme theme) const {
    std::map<std::string, Rgb> given;
    for (const auto& [key, name] : profile ? profile->colors : std::map<std::string, std::string>()) {
        if (const std::optional<Rgb> color = key.starts_with('#') ? parseHex(key) : std::nullopt)
            given[name] = *color;
    }
    const Theme before = theme;
    for (const ImportedLevel& imported : levels) {
        for (const Pigment& standIn : before.pigmentsFor(infoOf(imported.level).palette)) {
            if (theme.find(standIn.name) || theme.pigments.size() == kMaxPigments) continue;
            const QColor named(QString::fromStdString(standIn.name).remove(' ').remove('_'));
            theme.addPigment(standIn.name, named.isValid() ? Rgb::of(named.rgb()) : standIn.color);
        }
    }
    for (Pigment& pigment : theme.pigments) {
        if (given.contains(pigment.name) && !pigment.isLocked) pigment.color = given[pigment.name];
    }
    return std::ranges::equal(theme.pigments, before.pigments, {}, &Pigment::color, &Pigment::color)
               ? std::nullopt
               : std::optional(std::move(theme));
}

Import importLevels(const ImportSources& sources, const ImportOptions& options, const Budget& budget) {
    return Importer(sources, options, budget).run();
}

}  // namespace sw
