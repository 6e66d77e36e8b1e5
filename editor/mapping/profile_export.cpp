#include "mapping/profile_export.h"

#include "files/level_file.h"
#include "files/text_file.h"
#include "level/identity.h"
#include "mapping/level_changes.h"
#include "mapping/level_numbers.h"
#include "mapping/stored_game.h"

namespace sw {

namespace {

/// It also remembers which file each cloned level got.
constexpr const char* kStarsFile = "stackwright-stars.json";

class ProfileExport {
public:
    ProfileExport(ExportPlan& plan, const Profile& profile)
        : plan_(plan), profile_(profile), game_(plan, profile) {}

    void run(const std::vector<ExportedLevel>& levels, bool hasOwnStars) {
        rememberClones();
        findTemplate();
        for (const ExportedLevel& level : levels) claimPlace(level);
        number();
        for (Entry& entry : entries_) write(entry);
        const std::map<QString, std::string> texts = game_.finish();
        for (const Entry& entry : entries_) check(entry);
        for (const auto& [file, text] : texts) {
            if (!plan_.folder.exists(file) && text.starts_with("%YAML")) plan_.guidOf(file);
            plan_.write(file, text, details_[file]);
        }
        // A game that nobody has changed gains no file.
        const bool isTouched = hasOwnStars || !plan_.changes.empty() || plan_.folder.exists(kStarsFile);
        if (isTouched && (hasClones_ || !profile_.has(Role::ThreeStars) || !profile_.has(Role::TwoStars)))
            writeStars();
        if (const auto others = game_.levels().size() - claimed_.size(); others > 0)
            plan_.notes
                << QString("Levels of the game that are not in the pack were left alone: %1.").arg(others);
    }

private:
    struct Entry : NumberedLevel {
        /// Where it is once it has been written.
        std::optional<FileEntry> place;
    };

    static std::string idOf(const ExportedLevel& level) {
        return infoOf(level.level).id.empty() ? fileNameOf(level.path).toStdString() : infoOf(level.level).id;
    }

    void rememberClones() {
        if (!plan_.folder.exists(kStarsFile)) return;
        const DataNode root = readFileWith(GameFile::read, plan_.pathOf(kStarsFile)).root();
        for (const DataNode& entry : root.at("levels") ? root.at("levels")->children : DataNodes()) {
            if (entry.at("id") && entry.at("file") && entry.at("entry"))
                known_[entry.at("id")->text] = {QString::fromStdString(entry.at("file")->text),
                                                entry.at("entry")->asInteger().value_or(0)};
        }
    }

    void findTemplate() {
        const QString file = QString::fromStdString(profile_.templateFile);
        template_ = file.isEmpty() ? &game_.levels().back() : game_.find({file, 0});
        if (!template_)
            throw FileError(plan_.pathOf(file), "the profile's template is not a level in this folder");
    }

    void claimPlace(const ExportedLevel& level) {
        const std::optional<Origin>& origin = infoOf(level.level).origin;
        const auto known = known_.find(idOf(level));
        const GameLevel* stored = nullptr;
        if (known != known_.end() || origin) {
            const FileEntry place = known != known_.end()
                                        ? known->second
                                        : FileEntry(QString::fromStdString(origin->file), origin->entry);
            stored = game_.find(place);
            hasClones_ |= !origin;
            // A copy in the profile's form would be a level that the game never had.
            if (origin && !stored && QFileInfo(plan_.pathOf(place.first)).isFile() &&
                !game_.hasLevelsIn(place.first)) {
                (origin->board == boardPrintOf(level.level) ? plan_.notes : plan_.refusals)
                    << level.lead() + "it is left out, since the profile does not read " + place.first +
                           "; import that set alone to change it.";
                return;
            }
        }
        entries_.push_back({{level, stored && claimed_.insert(stored).second ? stored : nullptr}});
    }

    void number() {
        std::vector<NumberedLevel*> levels;
        std::ranges::transform(entries_, std::back_inserter(levels), [](Entry& entry) { return &entry; });
        if (const QString note = giveNumbers(levels, game_.levels(), *template_, profile_); !note.isEmpty())
            plan_.notes << note;
        if (std::ranges::any_of(entries_, [](const Entry& entry) {
                return entry.stored && entry.number != entry.stored->number;
            }))
            plan_.notes
                << "Levels get new numbers. If the game keeps a list of its levels, give it the same order.";
    }

    void write(Entry& entry) {
        const GameLevel& model = entry.stored ? *entry.stored : *template_;
        DataNode fields = model.fields;
        Figures figures = entry.level.figures;
        // A blank title stays blank while the level has the name that the import made up for it.
        const DataNode* title = profile_.find(fields, Role::Title);
        const bool hasFileName = figures.name.starts_with(fileNameOf(model.address.file).toStdString());
        figures.isNameMadeUp = entry.stored && title && title->text.empty() && hasFileName;
        if (entry.stored && !title && !hasFileName && !entry.level.figures.isNameMadeUp)
            plan_.notes << entry.level.lead() + "the game has no field for its name.";
        try {
            writeMappedLevel(profile_, fields, entry.level.level, figures, game_.examples());
            if (entry.number) profile_.setCount(fields, Role::Number, *entry.number);
            if (entry.stored) game_.store(model, fields);
            entry.place = entry.stored ? FileEntry(model.address.file, model.entry)
                                       : game_.storeCopy(model, fields, entry.number);
            hasClones_ |= !entry.stored;
        } catch (const std::runtime_error& error) {
            plan_.refusals << entry.level.lead() + "it cannot be written: " + error.what() + ".";
        }
    }

    /// Reads the level from the text that would be written.
    void check(const Entry& entry) {
        if (!entry.place) return;
        const QString lead = entry.level.lead();
        try {
            const GameLevel& written = game_.readBack(*entry.place);
            const Level level = readMappedLevel(profile_, written.fields);
            const Losses losses = lossesBetween(entry.level.level, level);
            for (const std::string& loss : losses.refusals)
                plan_.refusals << lead + QString::fromStdString(loss) + ".";
            for (const std::string& loss : losses.notes)
                plan_.notes << lead + QString::fromStdString(loss) + ".";
            const std::optional<Level> old =
                entry.stored ? std::optional(readMappedLevel(profile_, entry.stored->fields)) : std::nullopt;
            if ((!old || !boardChangesBetween(*old, level).empty()) &&
                hasStaleSolution(profile_, written.fields, level))
                plan_.notes << lead + "the solution in the game's file is stale, and could not be replaced.";
            LevelChanges changes = old ? changesBetween(*old, level) : LevelChanges();
            if (old) changes.add("number", entry.stored->number, written.number);
            if (old && changes.empty()) return;
            const QString detail =
                lead + (old ? QString::fromStdString(summaryOf(changes))
                            : "new; if the game keeps a list of its levels, add it there.");
            details_[entry.place->first] << detail;
            for (const GameLevel::Link& link : written.links) {
                if (!details_[link.target.file].contains(detail)) details_[link.target.file] << detail;
            }
        } catch (const FormatError& error) {
            throw FileError(
                plan_.pathOf(entry.place->first),
                "what would be written cannot be read back, so nothing was. " + lead + error.what());
        }
    }

    void writeStars() {
        DataNode stars = DataNode::list();
        for (const Entry& entry : entries_) {
            if (!entry.place) continue;
            const StarThresholds thresholds = entry.level.figures.assessment.stars.value_or(StarThresholds());
            stars.add({}, DataNode::map()
                              .add("file", DataNode::quoted(entry.place->first.toStdString()))
                              .add("entry", DataNode::number(entry.place->second))
                              .add("threeStarMoves", DataNode::number(thresholds.three))
                              .add("twoStarMoves", DataNode::number(thresholds.two))
                              .add("id", DataNode::quoted(idOf(entry.level))));
        }
        plan_.write(
            kStarsFile, GameFile{{{DataNode::map().add("levels", stars)}}}.text(),
            {"Stackwright's own file, with each level's star thresholds. The game need not read it."});
    }

    ExportPlan& plan_;
    const Profile& profile_;
    StoredGame game_;
    const GameLevel* template_ = nullptr;
    std::vector<Entry> entries_;
    std::set<const GameLevel*> claimed_;
    /// By the level's id, from the last export.
    std::map<std::string, FileEntry> known_;
    std::map<QString, QStringList> details_;
    bool hasClones_ = false;
};

}  // namespace

void planProfileExport(ExportPlan& plan, const std::vector<ExportedLevel>& levels, const Profile& profile,
                       const StarRule& stars) {
    const auto hasOwnStars = [&](const ExportedLevel& level) {
        const StarOverride& own = infoOf(level.level).stars;
        return (own.three && !profile.has(Role::ThreeStars)) || (own.two && !profile.has(Role::TwoStars));
    };
    ProfileExport(plan, profile).run(levels, stars != StarRule() || std::ranges::any_of(levels, hasOwnStars));
}

}  // namespace sw
