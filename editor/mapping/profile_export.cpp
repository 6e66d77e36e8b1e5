#include "mapping/profile_export.h"

#include <set>

#include <QRegularExpression>

#include "files/folder_search.h"
#include "files/level_file.h"
#include "files/text_file.h"
#include "mapping/game_file.h"
#include "mapping/mapped_items.h"

namespace sw {

namespace {

/// It also remembers which file each cloned level got.
constexpr const char* kStarsFile = "stackwright-stars.json";

/// A file, and a level's place in its list.
using Place = std::pair<QString, int>;

class ProfileExport {
public:
    ProfileExport(ExportPlan& plan, const Profile& profile) : plan_(plan), profile_(profile) {}

    void run(const std::vector<ExportedLevel>& levels) {
        readFolder();
        std::vector<std::optional<Place>> places = claimPlaces(levels);
        const std::vector<std::optional<int>> numbers = numbersFor(places);
        DataNode stars = DataNode::list();
        for (std::size_t index = 0; index < levels.size(); ++index) {
            const ExportedLevel& level = levels[index];
            try {
                const Place place = write(level, places[index], numbers[index]);
                const StarThresholds thresholds = level.figures.assessment.stars.value_or(StarThresholds());
                stars.add({}, DataNode::map()
                                  .add("file", DataNode::quoted(place.first.toStdString()))
                                  .add("entry", DataNode::number(place.second))
                                  .add("threeStarMoves", DataNode::number(thresholds.three))
                                  .add("twoStarMoves", DataNode::number(thresholds.two))
                                  .add("id", DataNode::quoted(idOf(level))));
            } catch (const std::runtime_error& error) {
                plan_.refusals << level.lead() + "it cannot be written: " + error.what() + ".";
            }
        }
        for (const QString& file : changed_) {
            if (!plan_.folder.exists(file) && files_[file].isYaml) plan_.guidOf(file);
            plan_.write(file, files_[file].text());
        }
        if (hasClones_ || !profile_.has(Role::ThreeStars) || !profile_.has(Role::TwoStars))
            plan_.write(kStarsFile, GameFile{DataNode::map().add("levels", stars)}.text());
        if (const auto others = present_.size() - claimed_.size(); others > 0)
            plan_.notes
                << QString("Levels of the game that are not in the pack were left alone: %1.").arg(others);
    }

private:
    static std::string idOf(const ExportedLevel& level) {
        return infoOf(level.level).id.empty() ? fileNameOf(level.path).toStdString() : infoOf(level.level).id;
    }

    DataNode& fieldsAt(const Place& place) {
        DataNode& root = files_.at(place.first).root;
        return profile_.has(Role::Levels) ? profile_.find(root, Role::Levels)->children.at(place.second)
                                          : root;
    }

    void readFolder() {
        for (const QString& file : filesUnder(plan_.folder.path(), {"*.asset", "*.json"})) {
            try {
                GameFile game = readFileWith(GameFile::read, plan_.folder.filePath(file));
                if (file == kStarsFile) {
                    rememberClones(game.root);
                    continue;
                }
                const std::vector<const DataNode*> levels = levelsIn(profile_, game.root);
                for (int entry = 0; entry < std::ssize(levels); ++entry) {
                    if (profile_.find(*levels[entry], profile_.isHex ? Role::Cells : Role::Containers))
                        present_.emplace_back(file, entry);
                }
                files_[file] = std::move(game);
            } catch (const FileError& error) {
                broken_[file] = error.what();
            } catch (const FormatError&) {
                // Some other asset of the game's.
                continue;
            }
        }
        if (broken_.contains(kStarsFile)) throw FileError(broken_[kStarsFile]);
        if (present_.empty())
            throw FileError(plan_.folder.path(),
                            "no level of the profile's game is in this folder; an export through a profile "
                            "changes the game's own files");
        const auto named =
            std::ranges::find(present_, QString::fromStdString(profile_.templateFile), &Place::first);
        if (!profile_.templateFile.empty() && named == present_.end())
            throw FileError(plan_.folder.filePath(QString::fromStdString(profile_.templateFile)),
                            "the profile's template is not a level in this folder");
        template_ = named == present_.end() ? present_.back() : *named;
        templateFields_ = fieldsAt(template_);
    }

    void rememberClones(const DataNode& root) {
        for (const DataNode& entry :
             root.at("levels") ? root.at("levels")->children : std::vector<DataNode>()) {
            if (entry.at("id") && entry.at("file") && entry.at("entry"))
                known_[entry.at("id")->text] = {QString::fromStdString(entry.at("file")->text),
                                                entry.at("entry")->asInteger().value_or(0)};
        }
    }

    std::vector<std::optional<Place>> claimPlaces(const std::vector<ExportedLevel>& levels) {
        const std::set<Place> present(present_.begin(), present_.end());
        std::vector<std::optional<Place>> places(levels.size());
        for (std::size_t index = 0; index < levels.size(); ++index) {
            const std::optional<Origin>& origin = infoOf(levels[index].level).origin;
            const auto known = known_.find(idOf(levels[index]));
            if (known == known_.end() && !origin) continue;
            Place place = known != known_.end() ? known->second
                                                : Place(QString::fromStdString(origin->file), origin->entry);
            if (broken_.contains(place.first)) throw FileError(broken_[place.first]);
            if (present.contains(place) && claimed_.insert(place).second) places[index] = place;
            hasClones_ |= !origin;
        }
        return places;
    }

    /// The numbers that the pack's levels have now, and the next free ones, in the pack's order. Where
    /// numbers repeat, as in several series, each level keeps its own.
    std::vector<std::optional<int>> numbersFor(const std::vector<std::optional<Place>>& places) {
        const auto numberAt = [this](const Place& place) {
            const DataNode* field = profile_.find(fieldsAt(place), Role::Number);
            return field ? field->asInteger() : std::nullopt;
        };
        int highest = 0;
        for (const Place& place : present_) highest = std::max(highest, numberAt(place).value_or(0));
        std::vector<std::optional<int>> numbers;
        numbers.reserve(places.size());
        for (const std::optional<Place>& place : places)
            numbers.push_back(place ? numberAt(*place) : ++highest);
        const std::set<std::optional<int>> distinct(numbers.begin(), numbers.end());
        if (distinct.size() == numbers.size() && !distinct.contains(std::nullopt))
            numbers.assign(distinct.begin(), distinct.end());
        return numbers;
    }

    /// The template's name with the next number that no file has.
    QString newFile() const {
        static const QRegularExpression parts(R"(^(.*?)(\d*)(\.\w+)$)");
        const QRegularExpressionMatch match = parts.match(template_.first);
        for (qint64 number = match.captured(2).toLongLong() + 1;; ++number) {
            QString file = match.captured(1) +
                           QString::number(number).rightJustified(match.capturedLength(2), '0') +
                           match.captured(3);
            if (!files_.contains(file) && !plan_.folder.exists(file)) return file;
        }
    }

    Place write(const ExportedLevel& level, std::optional<Place> place, std::optional<int> number) {
        DataNode fields = place ? fieldsAt(*place) : templateFields_;
        Figures figures = level.figures;
        // A blank title stays blank while the level has the name that the import made up for it.
        const DataNode* title = profile_.find(fields, Role::Title);
        figures.isNameMadeUp = place && title && title->text.empty() &&
                               figures.name.starts_with(fileNameOf(place->first).toStdString());
        if (const auto loss = writeMappedLevel(profile_, fields, level.level, figures))
            plan_.refusals << level.lead() + QString::fromStdString(*loss) + ".";
        if (number) profile_.setCount(fields, Role::Number, *number);
        if (place && fields.contents() == fieldsAt(*place).contents()) return *place;
        hasClones_ |= !place;
        if (place) {
            fieldsAt(*place) = std::move(fields);
        } else if (DataNode* list = profile_.find(files_[template_.first].root, Role::Levels)) {
            if (list->kind != DataNode::Kind::List)
                throw Unholdable("the game's levels go by keys; add one to its file first");
            std::vector<DataNode> entries = list->children;
            place = {template_.first, static_cast<int>(entries.size())};
            entries.push_back(std::move(fields));
            list->setChildren(std::move(entries));
        } else {
            place = {newFile(), 0};
            if (DataNode* name = fields.at("m_Name"))
                name->set(DataNode::quoted(fileNameOf(place->first).toStdString()));
            (files_[place->first] = GameFile(files_[template_.first])).root = std::move(fields);
        }
        changed_.insert(place->first);
        return *place;
    }

    ExportPlan& plan_;
    const Profile& profile_;
    std::map<QString, GameFile> files_;
    /// Why each cannot be read.
    std::map<QString, QString> broken_;
    std::set<QString> changed_;
    /// In natural order.
    std::vector<Place> present_;
    std::set<Place> claimed_;
    /// By the level's id, from the last export.
    std::map<std::string, Place> known_;
    Place template_;
    DataNode templateFields_;
    bool hasClones_ = false;
};

}  // namespace

void planProfileExport(ExportPlan& plan, const std::vector<ExportedLevel>& levels, const Profile& profile) {
    ProfileExport(plan, profile).run(levels);
}

}  // namespace sw
