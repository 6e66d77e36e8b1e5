#include "exchange/sync/profile_export.h"

#include "exchange/mapping/game_writer.h"
#include "exchange/mapping/level_changes.h"
#include "exchange/mapping/open_questions.h"
#include "exchange/mapping/plain_fields.h"
#include "exchange/sync/plan_words.h"
#include "json/format_error.h"
#include "level/identity.h"
#include "support/files/file_error.h"
#include "support/files/level_file.h"

namespace sw {

namespace {

using State = LevelPair::State;

std::size_t holderCountOf(const Level& level) {
    return std::visit([](const auto& kind) { return holdersOf(kind).size(); }, level);
}

class ProfileExport {
public:
    ProfileExport(SyncPlan& plan, StoredGame& game, const Comparison& both, const ExportFigures& figures)
        : plan_(plan), game_(game), profile_(game.profile()), both_(both), figures_(figures), writer_(game) {}

    /// False if the game cannot take that order.
    bool run() {
        for (const LevelPair& pair : both_.pairs) {
            if (pair.state == State::LeftOut && pair.pack >= 0) noteLeftOut(pair);
        }
        for (std::size_t series = 0; series < both_.orders.size(); ++series) place(series);
        try {
            if (!plan_.isBlocked) writer_.arrange(placed_);
        } catch (const CannotStore& error) {
            plan_.block(QString("The pack's order cannot be written: ") + error.what() + ".");
        }
        if (plan_.isBlocked) return false;
        std::map<int, GameEntry> now;
        for (std::size_t series = 0; series < placed_.size(); ++series) {
            for (std::size_t index = 0; index < placed_[series].size(); ++index)
                now[pairsOf_[series][index]] = check(pairsOf_[series][index], placed_[series][index]);
            describeOrder(series);
        }
        for (const auto& [gist, notes] : notesByGist_) {
            const auto& [lead, note] = notes.front();
            plan_.notes << (notes.size() == 1
                                ? lead + note
                                : lead.chopped(2) + QString(" and %1 more: ").arg(notes.size() - 1) + gist) +
                               ".";
        }
        writer_.addTo(plan_);
        plan_.record = both_.recordAfterExport(now, written_);
        return true;
    }

    void writeStars(const StarsFiles& stars, bool hasStarRule) {
        std::vector<StarsFiles::Level> levels;
        std::set<std::string> ours;
        for (const LevelPair& pair : both_.pairs) {
            if (pair.pack >= 0 || (pair.agreed && !pair.agreed->level.empty())) ours.insert(idOf(pair));
        }
        bool isWanted = hasStarRule || !plan_.changes.empty();
        for (std::size_t series = 0; series < placed_.size(); ++series) {
            for (std::size_t index = 0; index < placed_[series].size(); ++index) {
                const PlacedLevel& placed = placed_[series][index];
                const LevelPair& pair = both_.pairs[pairsOf_[series][index]];
                StarsFiles::Level& level =
                    levels.emplace_back(StarsFiles::Level{.now = {placed.address.file, placed.entry}});
                if (!placed.isNew) level.before = {sourceOf(placed).address.file, sourceOf(placed).entry};
                if (pair.pack >= 0) level.id = idOf(pair);
                if (!written_.contains(pairsOf_[series][index]) ||
                    awaitsAnswers(infoOf(*both_.pack[pair.pack].level)))
                    continue;
                const StarOverride& own = infoOf(*both_.pack[pair.pack].level).stars;
                const bool hasOwn = (own.three && !profile_.has(Role::ThreeStars)) ||
                                    (own.two && !profile_.has(Role::TwoStars));
                level.stars = figures_.at(pair.pack).solved.stars.value_or(StarThresholds());
                level.insists = hasOwn || pair.state == State::PackChanged;
                isWanted |= hasOwn;
            }
        }
        // A game that nobody has changed gains no file.
        if (!stars.empty() || (isWanted && !(profile_.has(Role::ThreeStars) && profile_.has(Role::TwoStars))))
            stars.write(plan_, levels, ours,
                        std::ranges::any_of(both_.game.levels,
                                            [](const GameEntry& level) { return !level.guid.empty(); }));
    }

private:
    const GameLevel& sourceOf(const PlacedLevel& level) const { return *game_.levels()[level.source]; }

    std::string idOf(const LevelPair& pair) const {
        const PackEntry* entry = pair.pack >= 0 ? &both_.pack[pair.pack] : nullptr;
        const std::string id = entry && entry->level ? infoOf(*entry->level).id
                               : pair.agreed         ? pair.agreed->id
                                                     : "";
        return id.empty() ? fileNameOf(QString::fromStdString(entry ? entry->file : pair.agreed->level))
                                .toStdString()
                          : id;
    }

    void noteLeftOut(const LevelPair& pair) {
        const PackEntry& entry = both_.pack[pair.pack];
        const QString lead = both_.leadOf(pair) + "it is left out, since ";
        if (!entry.level) return;
        const std::optional<Origin>& origin = infoOf(*entry.level).origin;
        const QString file = pair.agreed ? pair.agreed->file
                             : origin    ? QString::fromStdString(origin->file)
                                         : "";
        if (file.startsWith("../")) {
            plan_.notes << lead + file + " lies outside the folder.";
        } else if (!file.isEmpty() && game_.isOfAnotherForm(file)) {
            const bool isUntouched = pair.agreed ? pair.agreed->print == both_.game.printOf(*entry.level)
                                                 : origin->board == boardPrintOf(*entry.level);
            (isUntouched ? plan_.notes : plan_.refusals)
                << lead + "the profile does not read " + file + "; import that set alone to change it.";
        } else {
            plan_.notes << lead + "the game's files have no place for " +
                               (entry.isVariant ? "a variant." : "this side track.");
        }
    }

    void place(std::size_t index) {
        const Series& series = game_.series()[index];
        const Comparison::Orders& order = both_.orders[index];
        if (!series.by && series.isPlayed && order.changesGame)
            plan_.block(
                "The pack adds, deletes or moves levels, and it is not known where the game keeps their "
                "order. "
                "Give the profile a \"levelOrder\", or make that change in the game and get it from there.");
        std::vector<PlacedLevel>& levels = placed_.emplace_back();
        std::vector<int>& pairs = pairsOf_.emplace_back();
        for (const int each : order.merged) {
            const LevelPair& pair = both_.pairs[each];
            std::optional<PlacedLevel> level;
            if (pair.game >= 0) level = {pair.game, game_.levels()[pair.game]->fields};
            try {
                if (figures_.contains(pair.pack)) {
                    level = level ? edited(pair, *level)
                                  : added(pair, series,
                                          levels.empty() ? series.levels.front() : levels.back().source);
                    written_.insert(each);
                }
            } catch (const std::runtime_error& error) {
                plan_.refusals << both_.leadOf(pair) + "it cannot be written: " + error.what() + ".";
            }
            if (!level) continue;
            levels.push_back(std::move(*level));
            pairs.push_back(each);
        }
        const auto ours = std::ranges::count_if(pairs, [&](int each) { return both_.pairs[each].pack >= 0; });
        if (!series.isPlayed && ours > 0)
            plan_.notes << QString(
                               "Levels of the pack that the game's lists leave out, and that stay out: %1.")
                               .arg(ours);
    }

    PlacedLevel edited(const LevelPair& pair, PlacedLevel level) {
        Figures figures = figures_.at(pair.pack);
        // The game's title stands until the level is renamed in the pack.
        const bool isRenamed = pair.agreed && pair.agreed->name != figures.name;
        if (isRenamed && !figures.isNameMadeUp && !profile_.has(Role::Title))
            plan_.notes << both_.leadOf(pair) + "the game has no field for its name.";
        figures.isNameMadeUp = !isRenamed;
        writeMappedLevel(profile_, level.fields, *both_.pack[pair.pack].level, figures, game_.examples(),
                         false);
        writer_.requireStorable(level);
        return level;
    }

    /// The profile's template; else those of the series, the most alike first.
    std::vector<int> modelsFor(const Level& level, const Series& series, int neighbor) const {
        if (const QString file = QString::fromStdString(profile_.templateFile); !file.isEmpty()) {
            const auto found = std::ranges::find_if(
                both_.game.levels, [&](const GameEntry& each) { return endAlike(each.file, file); });
            if (found == both_.game.levels.end())
                throw FileError(plan_.pathOf(file), "the profile's template is not a level in this folder");
            return {static_cast<int>(found - both_.game.levels.begin())};
        }
        std::vector<int> models = series.levels;
        std::ranges::stable_sort(models, {}, [&](int model) {
            const std::shared_ptr<const Level>& other = both_.game.levels[model].level;
            return std::tuple(!other, other && holderCountOf(*other) != holderCountOf(level),
                              std::abs(model - neighbor));
        });
        constexpr std::size_t kMostTried = 64;
        models.resize(std::min(models.size(), kMostTried));
        return models;
    }

    /// Where levels point at shared shapes, only a model with the right shape will do.
    PlacedLevel added(const LevelPair& pair, const Series& series, int neighbor) {
        const Level& level = *both_.pack[pair.pack].level;
        Figures figures = figures_.at(pair.pack);
        const bool isUntitled = std::exchange(figures.isNameMadeUp, false);
        GameLevels siblings;
        for (const int each : series.levels) siblings.push_back(game_.levels()[each]);
        std::optional<PlacedLevel> best;
        std::optional<CannotStore> failure;
        for (const int model : modelsFor(level, series, neighbor)) {
            PlainFields plain = plainFieldsLike(profile_, *game_.levels()[model], siblings, idOf(pair));
            PlacedLevel placed{model, std::move(plain.fields), true, isUntitled};
            try {
                writeMappedLevel(profile_, placed.fields, level, figures, game_.examples(), true);
                writer_.requireStorable(placed);
            } catch (const CannotStore& error) {
                if (!failure) failure = error;
                continue;
            }
            const bool isWhole =
                lossesBetween(level, readMappedLevel(profile_, placed.fields)).refusals.empty();
            if (best && !isWhole) continue;
            best = std::move(placed);
            copied_[pair.key] = plain.copied;
            if (isWhole) break;
        }
        if (!best) throw CannotStore(failure->what());
        return *best;
    }

    /// Reads the level from the text that would be written, and says what happens to it.
    GameEntry check(int index, const PlacedLevel& placed) {
        const LevelPair& pair = both_.pairs[index];
        const QString lead = both_.leadOf(pair);
        const bool isAsItWas =
            !placed.isNew && placed.fields.contents() == sourceOf(placed).fields.contents();
        if (isAsItWas && !written_.contains(index) && placed.address == sourceOf(placed).address) {
            GameEntry same = both_.game.levels[pair.game];
            same.entry = placed.entry;
            return same;
        }
        try {
            const GameLevel& stored = writer_.readBack(placed.address);
            GameEntry now = gameEntryOf(profile_, stored, placed.guid);
            if (written_.contains(index) && !now.level) throw FormatError("", now.error.toStdString());
            const GameEntry* old = placed.isNew ? nullptr : &both_.game.levels[pair.game];
            if (written_.contains(index)) checkLosses(pair, stored, now, old);
            LevelChanges changes =
                old && old->level && now.level ? changesBetween(*old->level, *now.level) : LevelChanges();
            if (old) changes.add("number", old->number, now.number);
            if (old)
                changes.add("file", "file", QFileInfo(old->file).fileName().toStdString(),
                            QFileInfo(now.file).fileName().toStdString());
            if (old && changes.empty()) return now;
            const QString detail = lead + (old ? QString::fromStdString(summaryOf(changes)) : "new.");
            writer_.detailsOf(now.file) << detail;
            for (const GameLevel::Link& link : stored.links) {
                if (!writer_.detailsOf(link.target.file).contains(detail))
                    writer_.detailsOf(link.target.file) << detail;
            }
            if (!old && !copied_[pair.key].empty()) {
                note(lead, "check its " + copied_[pair.key].join(", ") +
                               ", which every level has and the profile does not map: it has those of " +
                               sourceOf(placed).address.file);
            }
            return now;
        } catch (const FormatError& error) {
            throw FileError(
                plan_.pathOf(placed.address.file),
                "what would be written cannot be read back, so nothing was. " + lead + error.what());
        }
    }

    void checkLosses(const LevelPair& pair, const GameLevel& stored, const GameEntry& now,
                     const GameEntry* old) {
        const QString lead = both_.leadOf(pair);
        const Losses losses = lossesBetween(*both_.pack[pair.pack].level, *now.level);
        for (const std::string& loss : losses.refusals)
            plan_.refusals << lead + QString::fromStdString(loss) + ".";
        for (const std::string& loss : losses.notes) note(lead, QString::fromStdString(loss));
        const bool isNewBoard = !old || !old->level || !boardChangesBetween(*old->level, *now.level).empty();
        if (isNewBoard && hasStaleSolution(profile_, stored.fields, *now.level))
            plan_.notes << lead + "the solution in the game's file is stale, and could not be replaced.";
    }

    /// What follows a colon is a detail, which is left out if other levels have the same note.
    void note(const QString& lead, const QString& text) {
        notesByGist_[text.section(':', 0, 0)].emplace_back(lead, text);
    }

    void describeOrder(std::size_t index) {
        const Series& series = game_.series()[index];
        if (!series.by || !rearranges(series, placed_[index])) return;
        const QStringList sentences = orderChangesIn(both_, static_cast<int>(index), pairsOf_[index]);
        for (const LevelList& list : series.lists) writer_.detailsOf(list.address.file) << sentences;
        if (series.by == LevelOrder::By::FileNames) {
            plan_.notes << sentences;
            if (series.levels.size() != placed_[index].size())
                plan_.notes << QString(
                                   "%1 goes from %2 levels to %3. If the game's code has that number, change "
                                   "it there.")
                                   .arg(series.name)
                                   .arg(series.levels.size())
                                   .arg(placed_[index].size());
        } else if (series.lists.empty()) {
            writer_.detailsOf(game_.levels()[series.levels.front()]->address.file) << sentences;
        }
    }

    SyncPlan& plan_;
    StoredGame& game_;
    const Profile& profile_;
    const Comparison& both_;
    const ExportFigures& figures_;
    GameWriter writer_;
    /// For each series: its levels, and their pairs.
    std::vector<std::vector<PlacedLevel>> placed_;
    std::vector<std::vector<int>> pairsOf_;
    std::set<int> written_;
    std::map<std::string, QStringList> copied_;
    std::map<QString, std::vector<std::pair<QString, QString>>> notesByGist_;
};

}  // namespace

GameSide gameSideOf(StoredGame& game, const StarsFiles& stars) {
    GameSide side = gameSideOf(game.profile(), game.project(), game.levels(), game.series());
    side.isOfAnotherForm = [&game](const QString& file) { return game.isOfAnotherForm(file); };
    side.starred = stars.places();
    return side;
}

void planProfileExport(SyncPlan& plan, StoredGame& game, const StarsFiles& stars, const Comparison& both,
                       const ExportFigures& figures, bool hasStarRule) {
    ProfileExport work(plan, game, both, figures);
    if (work.run()) work.writeStars(stars, hasStarRule);
}

}  // namespace sw
