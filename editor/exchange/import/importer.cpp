#include "exchange/import/importer.h"

#include <set>

#include <QUuid>

#include "analysis/solve.h"
#include "exchange/import/game_import.h"
#include "exchange/import/import_order.h"
#include "exchange/import/questions.h"
#include "exchange/import/recorded_levels.h"
#include "exchange/import/set_question.h"
#include "exchange/import/unread_files.h"
#include "exchange/mapping/mapped_level.h"
#include "exchange/unity/exported_level.h"
#include "exchange/unity/project_scripts.h"
#include "games/list_exchange.h"
#include "json/format_error.h"
#include "level/board.h"
#include "level/identity.h"
#include "level/level_format.h"
#include "support/files/file_error.h"
#include "support/files/level_file.h"

namespace sw {

namespace {

using enum Reading::Kind;

class Importer {
public:
    Importer(const ImportSources& sources, const ImportOptions& options, const Budget& budget)
        : sources_(sources), options_(options), budget_(budget), typed_(sources, options) {
        import_.recorded = sources.recorded;
        for (FoundGame& found : findGames(sources, options, budget.stop))
            games_.emplace_back(std::move(found), options, sources.recorded.get(), budget);
        for (GameImport& game :
             std::ranges::any_of(games_, &GameImport::hasList) ? std::span(games_) : std::span<GameImport>())
            game.leaveOutUnlessUsed();
        for (const GameImport& game : games_) order_.learn(game);
        for (const ImportSource& source : sources.files) {
            Reading& reading = readings_.emplace_back(Reading{.source = &source, .error = source.error});
            try {
                if (source.error.isEmpty()) read(reading);
            } catch (const FormatError& error) {
                reading.levels.clear();
                reading.error = FileError(source.path, error.what()).what();
            } catch (const FileError& error) {
                reading.levels.clear();
                reading.error = error.what();
            }
            reading.numbers.resize(reading.levels.size());
            reading.lists.resize(std::ssize(reading.levels));
        }
    }

    Import run() {
        skipped_ = passOverStrays(readings_, boardKeys());
        if (sources_.recorded &&
            std::ranges::all_of(readings_, [](const Reading& each) { return each.levels.empty(); }))
            readRecorded();
        takeSets();
        std::vector<ImportedLevel*> typed;
        std::map<int, int> counts;
        for (std::size_t index = 0; index < taken_.size(); ++index) {
            if (taken_[index].kind == Typed) typed.push_back(&import_.levels[index]);
            if (taken_[index].kind >= 0) ++counts[taken_[index].kind];
        }
        tellOfGames(counts);
        if (!typed.empty()) typed_.settle(typed, import_);
        for (std::size_t index = 0; index < taken_.size(); ++index)
            finish(import_.levels[index], taken_[index].kind);
        arrange(import_.questions);
        tellWhatGaveNothing();
        if (import_.profile && import_.profile->table)
            skipped_.removeOne(QString::fromStdString(import_.profile->table->file));
        if (!skipped_.empty())
            import_.notes << "Passed over, as no levels: " +
                                 (skipped_.size() > 5 ? QString("%1 other files").arg(skipped_.size())
                                                      : skipped_.join(", ")) +
                                 ".";
        for (const LevelSet& set : import_.sets) {
            if (set.isUnlisted && !set.isTaken)
                import_.notes
                    << QString("Left out, since the game's lists do not have them: %1, as the set “%2”.")
                           .arg(set.levels)
                           .arg(set.name);
        }
        sortByNumber();
        order_.arrange(import_);
        if (counts.size() == 1 && counts.begin()->second == std::ssize(taken_))
            import_.firstGameFile = import_.levels.front().path;
        return std::move(import_);
    }

private:
    struct Taken {
        int kind = Ours;
        std::optional<int> number;
    };

    void read(Reading& reading) {
        const ImportSource& source = *reading.source;
        if (!source.game) {
            reading.kind = Typed;
            reading.levels = typed_.levelsOf(source);
        } else if (isOurLevel(source.game->root())) {
            reading.levels.push_back({readLevel(source.bytes), source.path});
        } else if (const DataNode& root = source.game->root(); isExportedLevel(root)) {
            const auto [names, isNew] = enums_.try_emplace(source.project.get());
            if (isNew) names->second = ProjectScripts(*source.project).colorNames();
            reading.kind = OurAsset;
            reading.levels.push_back(
                {importExportedLevel(root, names->second, budget_.within(options_.seconds)), source.path});
            reading.numbers.push_back(root.at("levelNumber")->asInteger());
            reading.isUnlisted = source.isFound && !order_.placeExported(reading.levels.back());
        } else {
            readGameFile(reading);
        }
        for (const ImportedLevel& imported : reading.levels)
            std::visit([&](const auto& level) { requireRoomForSpares(level, sparesFor(reading.kind)); },
                       imported.level);
    }

    void readGameFile(Reading& reading) {
        const ImportSource& source = *reading.source;
        const auto game =
            std::ranges::find_if(games_, [&](const GameImport& each) { return each.has(source); });
        if (game == games_.end() && !source.isFound) throw FormatError("", kNoBoard);
        if (game == games_.end()) return;
        reading.kind = static_cast<int>(game - games_.begin());
        const std::vector<GameLevel>& stored = game->levelsOf(source);
        reading.isUnlisted =
            source.isFound && !stored.empty() &&
            std::ranges::all_of(stored, [this](const GameLevel& each) { return order_.isUnlisted(each); });
        int broken = 0;
        for (const GameLevel& each : stored) {
            ImportedLevel imported{.path = source.path};
            try {
                imported.level = readMappedLevel(game->guess().profile, each.fields);
            } catch (const FormatError& error) {
                if (broken++ == 0) reading.error = FileError(source.path, error.what()).what();
                continue;
            }
            order_.place(imported, each);
            LevelInfo& info = infoOf(imported.level);
            info.origin->file = source.file.toStdString();
            info.origin->entry = each.entry;
            if (info.name.empty() && stored.size() > 1)
                info.name = (fileNameOf(source.path) + " ").toStdString() +
                            std::to_string(each.number.value_or(each.entry + 1));
            imported.warnings =
                std::visit([](const auto& level) { return countWarnings(level); }, imported.level);
            reading.levels.push_back(std::move(imported));
            reading.numbers.push_back(each.number);
            reading.lists << each.listName;
        }
        if (broken > 1)
            reading.error += QString(" (and %1 more of its levels cannot be read)").arg(broken - 1);
    }

    std::vector<std::string> boardKeys() const {
        std::vector<std::string> keys;
        for (const GameImport& game : games_) {
            const Profile& profile = game.guess().profile;
            const std::string path =
                profile.has(profile.game().board) ? profile.paths.at(profile.game().board) : ".";
            keys.push_back(path.substr(0, path.find('.')));
        }
        return keys;
    }

    /// A recording gives its levels only where nothing else gives any.
    void readRecorded() {
        const RulesFound& recorded = *sources_.recorded;
        const RulesAnswer answer = answerOnRules(recorded.rules(), options_, &recorded)
                                       .value_or(RulesAnswer{recorded.rules(), {}, "assumed for now", false});
        const bool isOpen = !answer.settles && !(options_.rules.move && options_.rules.win);
        recording_.path = recording_.file = recorded.games.front().file;
        Reading& reading = readings_.emplace_back(
            Reading{&recording_, Recorded, levelsRecordedIn(recorded.games, answer.rules)});
        reading.numbers.resize(reading.levels.size());
        reading.lists.resize(std::ssize(reading.levels));
        for (ImportedLevel& imported : isOpen ? std::span(reading.levels) : std::span<ImportedLevel>())
            infoOf(imported.level).origin->assumed.emplace_back(kRulesQuestion);
        if (isOpen) import_.questions.push_back(rulesQuestion(answer.rules, {}, &recorded));
        import_.notes << "The levels are the boards on which the recorded games began."
                      << "Rules: " + wordsForRules(answer.rules) + ", " + answer.why + ".";
    }

    void tellWhatGaveNothing() {
        const auto fitsNoLevel = [this](const std::vector<RuleSet>& all) {
            return !import_.levels.empty() &&
                   std::ranges::none_of(import_.levels, [&](const ImportedLevel& each) {
                       return std::ranges::count(all, each.level.index(), &RuleSet::index) > 0;
                   });
        };
        const auto refuse = [this](const QString& path, const QString& cause) {
            import_.errorsByPath.emplace_back(path, FileError(path, cause).what());
        };
        if (!options_.rulesObject.empty() && fitsNoLevel(readRuleSets(options_.rulesObject)))
            refuse("--rules", "these are rules of the other kind of game");
        if (sources_.recorded && fitsNoLevel({sources_.recorded->rules()}))
            refuse(sources_.recorded->games.front().file, "this is a recording of the other kind of game");
        if (!import_.sets.empty() || !import_.errorsByPath.empty()) return;
        for (const std::shared_ptr<GameProject>& folder : sources_.folders)
            refuse(folder->folder().path(), whereLevelsSeemToBe(*folder));
    }

    int sparesFor(int kind) const {
        const bool areInTheProfile =
            kind >= 0 && games_[kind].guess().profile.constants.contains(Role::EmptyCount);
        return areInTheProfile || kind == Recorded ? 0 : options_.spares.value_or(0);
    }

    void takeSets() {
        std::vector<SetMember> members;
        for (const Reading& each : readings_) {
            for (const QString& list : each.lists.first(std::ssize(each.levels)))
                members.push_back(
                    each.isUnlisted ? SetMember{"Unlisted/level", "Unlisted", false, Unlisted}
                                    : SetMember{each.source->file, list, each.levels.size() > 1, each.kind});
        }
        std::vector<std::size_t> setOf;
        import_.sets = setsOf(members, setOf);
        for (std::size_t index = 0; index < members.size(); ++index)
            import_.sets[setOf[index]].isUnlisted = members[index].kind == Unlisted;
        for (LevelSet& set : import_.sets) {
            // An alias counts only where no set has that very name.
            const auto isMeant = [&](const QString& word) {
                return set.name == word ||
                       (set.isCalled(word) && std::ranges::count(import_.sets, word, &LevelSet::name) == 0);
            };
            set.isTaken = options_.sets ? std::ranges::any_of(*options_.sets, isMeant)
                                        : !set.isUnlisted || import_.sets.size() == 1;
        }
        for (auto set = setOf.begin(); Reading& each : readings_) {
            for (ImportedLevel& level : each.levels) level.set = *set++;
        }
        if (auto question =
                options_.sets || options_.profile ? std::nullopt : questionAboutSets(import_.sets, readings_))
            import_.questions.push_back(std::move(*question));
        takeLevels();
    }

    void takeLevels() {
        QStringList leftOut;
        for (Reading& each : readings_) {
            for (std::size_t index = 0; index < each.levels.size(); ++index) {
                if (!import_.sets[each.levels[index].set].isTaken) {
                    if (!each.isUnlisted && !leftOut.endsWith(each.source->path))
                        leftOut << each.source->path;
                } else if (taken_.size() == kMaxPackLevels) {
                    each.error = FileError(each.source->path,
                                           QString("more levels than the limit of %1").arg(kMaxPackLevels))
                                     .what();
                } else {
                    import_.levels.push_back(std::move(each.levels[index]));
                    taken_.push_back({each.kind, each.numbers[index]});
                }
            }
        }
        for (const Reading& each : readings_) {
            if (!each.error.isEmpty() && !each.isUnlisted &&
                std::ranges::none_of(leftOut, [&](const QString& other) {
                    return other == each.source->path || areOfOneSeries(other, each.source->path);
                }))
                import_.errorsByPath.emplace_back(each.source->path, each.error);
        }
    }

    /// `counts` are the levels that were taken of each.
    void tellOfGames(const std::map<int, int>& counts) {
        const auto most =
            std::ranges::max_element(counts, {}, [](const auto& entry) { return entry.second; });
        // With no level to show, the profile is still there to be corrected.
        const int main = most != counts.end() ? most->first : taken_.empty() && !games_.empty() ? 0 : -1;
        if (main < 0) return;
        const Guess& guess = games_[main].guess();
        import_.profile = guess.profile;
        import_.notes << guess.notes;
        import_.warnings << games_[main].warnings();
        if (!counts.empty()) std::ranges::copy(guess.questions, std::back_inserter(import_.questions));
        for (const auto& [kind, count] : counts)
            std::ranges::copy(games_[kind].guess().questions, std::back_inserter(import_.questions));
        import_.words = guess.words;
        if (const GameImport& game = games_[main]; !game.series().empty()) {
            import_.project = game.project();
            import_.game = std::make_shared<const GameSide>(
                gameSideOf(guess.profile, *game.project(), game.levels(), game.series()));
            import_.isPartial =
                std::ranges::any_of(readings_, [](const Reading& each) { return !each.source->isFound; });
        }
        if (const auto level = std::ranges::find(taken_, main, &Taken::kind); level != taken_.end()) {
            import_.firstGameFile = import_.levels[level - taken_.begin()].path;
        } else if (const auto first = std::ranges::find(readings_, main, &Reading::kind);
                   first != readings_.end()) {
            import_.firstGameFile = first->source->path;
        }
        for (std::size_t index = 0; index < taken_.size(); ++index) {
            if (taken_[index].kind < 0 || taken_[index].kind == main) continue;
            const Guess& own = games_[taken_[index].kind].guess();
            for (const QString& note : own.notes) {
                if (!guess.notes.contains(note)) import_.levels[index].notes << note;
            }
        }
        if (counts.size() > 1)
            import_.notes << "The levels come in several forms, and an export changes only those of the "
                             "commonest. Import a set alone to change it.";
    }

    void finish(ImportedLevel& imported, int kind) const {
        LevelInfo& info = infoOf(imported.level);
        const auto takeGivenRules = [&](auto& level) {
            const std::optional<RulesAnswer> answer = answerOnRules(level.rules, options_, nullptr);
            if (!answer || RuleSet(level.rules) == answer->rules) return;
            level.rules = std::get<decltype(level.rules)>(answer->rules);
            info.optimalMoves.reset();
        };
        if (kind == Ours || kind == OurAsset) std::visit(takeGivenRules, imported.level);
        imported.warnings << std::visit(
            [&](auto& level) { return applyOptions(level, options_, sparesFor(kind)); }, imported.level);
        if (info.solution && info.unsupported.empty() && !winsWith(imported.level, *info.solution)) {
            imported.notes << "Its stored solution does not win under these rules, and was left out.";
            info.solution.reset();
        }
        if (const auto reason = whyUnsearchable(imported.level))
            imported.warnings << "It cannot be solved yet: " + QString::fromStdString(*reason) + ".";
        LevelInfo madeUp{.origin = info.origin};
        if (madeUp.origin) std::erase_if(madeUp.origin->assumed, isAQuestion);
        if (const auto assumed = whatIsAssumed(madeUp))
            imported.warnings << "The game's files do not give its " + QString::fromStdString(*assumed) +
                                     ", so a stand-in was made up.";
        if (info.name.empty()) info.name = fileNameOf(imported.path).toStdString();
        if (info.id.empty()) info.id = QUuid::createUuid().toString(QUuid::Id128).toStdString();
        if (info.origin && info.origin->board.empty()) info.origin->board = boardPrintOf(imported.level);
    }

    /// Set by set, where a game has several series that each count from 1.
    void sortByNumber() {
        std::vector<std::size_t> all;
        std::map<std::size_t, std::vector<std::size_t>> bySet;
        for (std::size_t index = 0; index < taken_.size(); ++index)
            bySet[import_.levels[index].set].push_back(all.emplace_back(index));
        if (sortByNumberAt(all)) return;
        for (const auto& [set, indices] : bySet) sortByNumberAt(indices);
    }

    /// False, and nothing moves, if a number is missing or repeats.
    bool sortByNumberAt(const std::vector<std::size_t>& indices) {
        std::map<int, std::size_t> places;
        for (const std::size_t index : indices) {
            if (!taken_[index].number || !places.emplace(*taken_[index].number, index).second) return false;
        }
        std::vector<ImportedLevel> sorted;
        sorted.reserve(places.size());
        for (const auto& [number, index] : places) sorted.push_back(std::move(import_.levels[index]));
        for (std::size_t rank = 0; rank < sorted.size(); ++rank)
            import_.levels[indices[rank]] = std::move(sorted[rank]);
        return true;
    }

    const ImportSources& sources_;
    /// Stands for the recordings, if they give the levels.
    ImportSource recording_;
    const ImportOptions& options_;
    const Budget& budget_;
    TypedImport typed_;
    std::vector<GameImport> games_;
    ImportOrder order_;
    std::map<const GameProject*, Profile::Names> enums_;
    std::vector<Reading> readings_;
    Import import_;
    /// For each of its levels.
    std::vector<Taken> taken_;
    QStringList skipped_;
};

}  // namespace

Import importLevels(const ImportSources& sources, const ImportOptions& options, const Budget& budget) {
    return Importer(sources, options, budget).run();
}

}  // namespace sw
