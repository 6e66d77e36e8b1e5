#include "exchange/unity/unity_export.h"

#include <QRegularExpression>

#include "exchange/mapping/field_names.h"
#include "exchange/mapping/level_changes.h"
#include "exchange/sync/plan_words.h"
#include "exchange/sync/update.h"
#include "exchange/unity/exported_level.h"
#include "exchange/unity/pack_fields.h"
#include "exchange/unity/project_scripts.h"
#include "exchange/unity/unity_fields.h"
#include "games/list_exchange.h"
#include "support/files/level_file.h"
#include "support/files/text_file.h"
#include "theme/asset_slots.h"

namespace sw {

namespace {

constexpr std::string_view kOurMark = "// Written by Stackwright";
constexpr int kAssetId = 11'400'000;
constexpr int kTextureId = 2'800'000;
constexpr int kFontId = 12'800'000;

/// One level as the game is to have it.
struct Exported {
    int pair = 0;
    Slot slot;
    int afterLosses = 0;
    QString file;
    /// Null for one that stays as the game has it.
    const Level* level = nullptr;
};

class UnityExport {
public:
    UnityExport(SyncPlan& plan, const OurExport& game, const Comparison& both, const ExportFigures& figures)
        : plan_(plan),
          game_(game),
          both_(both),
          figures_(figures),
          isJson_(game.isJson()),
          project_(game.project()),
          scripts_(project_),
          colors_(scripts_.colors()) {}

    void run(const PackManifest& pack, const Theme& theme) {
        const QString enumFile = scripts_.enumFile();
        const QString enumBefore = colors_.source();
        const PackManifest manifest = arrange(pack);
        plan_.record = both_.record;
        addScripts();
        addTheme(theme);
        addLevels(manifest.chapters);
        if (colors_.source() != enumBefore || !exists(enumFile))
            plan_.write(enumFile, colors_.source().toStdString());
        plan_.guidOf(enumFile);
    }

private:
    bool exists(const QString& file) const { return QFileInfo::exists(plan_.pathOf(file)); }
    /// The fields that the file has now; none if it is not there.
    DataNode presentFields(const QString& file) const {
        return exists(file) ? project_.file(file)->root() : DataNode();
    }
    QString fileOf(const QString& name) const { return game_.fileOf(name); }

    /// The pack's order with the game's own changes to it, and each level's file.
    PackManifest arrange(const PackManifest& pack) {
        static const QRegularExpression byPlace(R"(\ALevel_\d{3,}([a-z]|-\d+)?\.\w+\z)");
        std::map<int, std::string> added;
        std::map<std::string, int> pairs;
        for (int index = 0; index < std::ssize(both_.pairs); ++index) {
            const LevelPair& pair = both_.pairs[index];
            pairs[pair.key] = index;
            if (pair.pack < 0 && pair.state == LevelPair::State::GameChanged) added[index] = pair.key;
        }
        PackManifest manifest = withGamesOrder(pack, both_, added);
        // While only the game has changed the order, its files and numbers stay as they are.
        const bool staysPut = manifest.levels != pack.levels &&
                              std::ranges::none_of(both_.orders, &Comparison::Orders::changesGame);
        for (int index = 0; Slot slot : outlineOf(manifest)) {
            const std::string& key = manifest.levels[index++];
            const LevelPair& pair = both_.pairs[pairs.at(key)];
            if (staysPut && pair.game >= 0) slot.number = *both_.game.levels[pair.game].number;
            const QString letter =
                QString::fromStdString(slot.label()).mid(QString::number(slot.number).size());
            const QString present = pair.game >= 0 ? both_.game.levels[pair.game].file : "";
            if (pair.game < 0 && !figures_.contains(pair.pack)) continue;
            levels_.push_back({pairs.at(key), slot, slot.parent ? manifest.variants.at(key).afterLosses : 0,
                               pair.game >= 0 && (staysPut || !present.contains(byPlace))
                                   ? present
                                   : fileOf(QString("Level_%1").arg(slot.number, 3, 10, QChar('0')) + letter),
                               figures_.contains(pair.pack) ? both_.pack[pair.pack].level.get() : nullptr});
        }
        return manifest;
    }

    /// That of the script which the folder's sort levels have now; empty if there are none.
    std::string presentLevelScript() const {
        for (const Exported& level : isJson_ ? std::span<const Exported>() : levels_) {
            const DataNode root = presentFields(level.file);
            if (root.at("branches") && root.at("m_Script.guid")) return root.at("m_Script.guid")->text;
        }
        return {};
    }

    /// The game's own class for sort levels, if it has one with our fields.
    QString gamesLevelScript(const std::string& present) const {
        QString file = project_.fileOfGuid(present);
        if (!file.isEmpty() && !scripts_.copiesOf("LevelData.cs").contains(file)) return file;
        for (const QString& namesake : scripts_.copiesOf("LevelData.cs").empty()
                                           ? scripts_.namesakesOf("LevelData.cs")
                                           : QStringList()) {
            if (!namesake.startsWith("../") &&
                readTextFile(plan_.pathOf(namesake)).find(" branches") != std::string::npos)
                return namesake;
        }
        return {};
    }

    void addScripts() {
        if (scripts_.placeOf("PuzzleGame.cs").startsWith("Scripts/") && !exists("Scripts"))
            plan_.guidOf("Scripts");
        const QString rules =
            QDir::cleanPath(QFileInfo(scripts_.placeOf("PuzzleGame.cs")).path() + "/StackwrightRules.cpp");
        plan_.write(rules, textOfOurScript("StackwrightRules.cpp"));
        plan_.guidOf(rules);
        const std::string present = presentLevelScript();
        for (const QString& script : ourScripts()) {
            const bool isLevelData = script == "LevelData.cs";
            const QString games = isLevelData ? gamesLevelScript(present) : "";
            const QString file = games.isEmpty() ? scripts_.placeOf(script) : games;
            if (exists(file) && readTextFile(plan_.pathOf(file)).find(kOurMark) > 3) {
                plan_.notes << file + " is the game's own, and was left as it is.";
            } else {
                plan_.write(file, textOfOurScript(script));
            }
            // Assets whose script is nowhere in the project stay valid if ours takes its GUID.
            guids_[script.chopped(3)] = plan_.guidOf(file, isLevelData ? present : "");
            if (const QStringList copies = scripts_.copiesOf(script); copies.size() > 1)
                plan_.notes << "Unity cannot compile " + copies.mid(1).join(", ") + " beside " +
                                   copies.front() + "; keep only the last.";
        }
    }

    /// Returns its GUID. A file that is there already must have one of the `marks` to be taken for ours.
    std::string add(const QString& file, std::string text, const std::vector<const char*>& marks,
                    QStringList details = {}) {
        plan_.write(file, std::move(text), std::move(details));
        if (const DataNode present = presentFields(file);
            exists(file) && std::ranges::none_of(marks, [&](const char* key) { return present.at(key); }))
            plan_.refusals << file + " is the game's own, and would be overwritten; choose another folder.";
        return plan_.guidOf(file);
    }

    std::string textFor(const QString& file, const QString& script, const DataNode& fields) {
        return (isJson_ ? GameFile{{{fields}}}
                        : GameFile::newAsset(fileNameOf(file).toStdString(), guids_[script], fields))
            .text();
    }

    /// Fields that the game has added to our class stay with their level.
    std::string textOf(const Exported& level) {
        const LevelPair& pair = both_.pairs[level.pair];
        const QString present = pair.game >= 0 ? both_.game.levels[pair.game].file : "";
        if (!level.level) {
            GameFile contents = *project_.file(present);
            auto& root = const_cast<DataNode&>(contents.root());
            if (present != level.file && root.at("m_Name"))
                root.at("m_Name")->text = fileNameOf(level.file).toStdString();
            if (root.at("levelNumber")) root.at("levelNumber")->setInteger(level.slot.number);
            return contents.text();
        }
        if (!infoOf(*level.level).unsupported.empty())
            plan_.refusals << both_.leadOf(pair) + "the export cannot hold it, since " +
                                  QString::fromStdString(*whyUnsearchable(*level.level)) + ".";
        DataNode fields = fieldsOf(*level.level, level.slot.number, figures_.at(pair.pack), colors_);
        const GameEntry* old = pair.game >= 0 ? &both_.game.levels[pair.game] : nullptr;
        if (old && old->exported && old->exported->index() == level.level->index()) {
            ColorEnum scratch = colors_;
            const DataNode ours = fieldsOf(*old->exported, 0, {}, scratch);
            const DataNode before = presentFields(present);
            for (const DataNode& member : before.children) {
                if (!isUnityKey(member.key) && !ours.at(member.key) && !fields.at(member.key) &&
                    !member.isBlank())
                    fields.children.push_back(member);
            }
        }
        return textFor(level.file,
                       std::visit([](const auto& kind) { return assetClassOf(kind); }, *level.level), fields);
    }

    /// Reads the level back from the text that would be written, and says what differs from the game's.
    GameEntry check(const Exported& level, const std::string& text, QStringList& details) {
        const LevelPair& pair = both_.pairs[level.pair];
        const GameEntry* old = pair.game >= 0 ? &both_.game.levels[pair.game] : nullptr;
        if (old && old->file == level.file && fileHolds(plan_.pathOf(level.file), text)) return *old;
        GameEntry now = ourEntryOf(level.file, GameFile::read(text).root(), colors_.names());
        if (level.level && !now.level)
            throw FileError(plan_.pathOf(level.file),
                            "what would be written cannot be read back, so nothing was: " + now.error);
        if (const LevelChanges lost =
                level.level ? boardChangesBetween(*level.level, *now.level) : LevelChanges();
            !lost.empty())
            plan_.refusals << both_.leadOf(pair) + "it would not come back the same: " +
                                  QString::fromStdString(summaryOf(lost));
        LevelChanges changes =
            old && old->level && now.level ? changesBetween(*old->level, *now.level) : LevelChanges();
        if (old) changes.add("number", old->number, now.number);
        if (!changes.empty()) details << both_.leadOf(pair) + QString::fromStdString(summaryOf(changes));
        return now;
    }

    /// Returns the name of its file, or nothing if it has none.
    QString addAsset(const QString& name, const Asset& asset, bool isFont = false) {
        if (!asset.error.empty()) plan_.refusals << "The theme: " + QString::fromStdString(asset.error);
        if (!asset.contents) return {};
        const std::string& bytes = asset.contents->bytes;
        const char* ending = isFont                      ? (bytes.starts_with("OTTO") ? ".otf" : ".ttf")
                             : asset.contents->isImage() ? (bytes.starts_with("\x89PNG") ? ".png" : ".jpg")
                                                         : (bytes.starts_with("glTF") ? ".glb" : ".gltf");
        QString file = "ColorPalette-" + name + ending;
        plan_.write(file, bytes);
        return file;
    }

    void addReference(DataNode& fields, const std::string& key, const Asset& asset, bool isFont = false) {
        const QString file = addAsset(QString::fromStdString(key), asset, isFont);
        const std::string guid = file.isEmpty() ? "" : plan_.guidOf(file);
        isJson_ ? fields.add(key + "File", DataNode::quoted(file.toStdString()))
                : fields.add(key, referenceTo(isFont ? kFontId : kTextureId, guid, 3));
    }

    /// Unity reads glTF only through a package, which makes references of its own, so a model has just its
    /// file.
    DataNode artOf(const Theme& theme) {
        DataNode art = DataNode::list();
        for (const AssetSlot& slot : assetSlotsOf(theme)) {
            const Asset& asset = slot.in(theme);
            if (asset.file.empty() || (!slot.isInTheScene() && slot.member != &Theme::panel)) continue;
            const std::string color = slot.color ? theme.colors[*slot.color].name : "";
            const std::string use = slot.color ? "piece" : std::string(slot.key);
            // A color's name need not be one that a file can have.
            const QString file =
                addAsset(QString::fromStdString(
                             use + (slot.color ? "-" + std::to_string(colors_.valueFor(color)) : "")),
                         asset);
            if (file.isEmpty()) continue;
            const std::string guid = plan_.guidOf(file);
            DataNode tinted = DataNode::list();
            for (const std::string& material : slot.tintedOf(asset))
                tinted.add({}, DataNode::quoted(material));
            DataNode entry =
                DataNode::map().add("use", DataNode::quoted(use)).add("color", DataNode::quoted(color));
            entry.add("file", DataNode::quoted(file.toStdString())).add("tinted", std::move(tinted));
            if (!isJson_)
                entry.add("image", referenceTo(kTextureId, asset.contents->isImage() ? guid : "", 3));
            art.add({}, std::move(entry));
        }
        return art;
    }

    void addTheme(const Theme& theme) {
        std::vector<ThemeColor> themeColors = theme.colors;
        for (const PackEntry& level : both_.pack) {
            for (const ThemeColor& entry :
                 theme.colorsFor(level.level ? infoOf(*level.level).palette : Palette())) {
                if (std::ranges::count(themeColors, entry.name, &ThemeColor::name) == 0)
                    themeColors.push_back(entry);
            }
        }
        DataNode fields = fieldsOf(theme, themeColors, colors_);
        for (const auto& [key, asset] :
             {std::pair("atlas", &theme.atlas), {"matcap", &theme.matcap}, {"font", &theme.font}}) {
            addReference(fields, key, *asset, asset == &theme.font);
        }
        // Only where the theme has them: other fields would count as a change to it.
        if (!theme.background.file.empty()) addReference(fields, "background", theme.background);
        if (DataNode art = artOf(theme); !art.children.empty()) fields.add("art", std::move(art));
        const QString file = fileOf("ColorPalette");
        const std::string text = textFor(file, "ColorPalette", fields);
        // What was changed in the inspector stays until the theme changes.
        const bool isAsAgreed =
            std::exchange(plan_.record.looks[file.toStdString()], shortDigestOf(text)) == shortDigestOf(text);
        paletteGuid_ = isAsAgreed && exists(file) ? plan_.guidOf(file) : add(file, text, {"hudAccent"});
    }

    void addLevels(const std::vector<Chapter>& chapters) {
        PackFields pack(chapters, isJson_);
        std::map<int, GameEntry> now;
        std::set<int> written;
        std::set<QString> files;
        std::vector<int> inPlay;
        for (const Exported& level : levels_) {
            const std::string text = textOf(level);
            QStringList details;
            GameEntry& entry = now[level.pair] = check(level, text, details);
            entry.guid = add(level.file, text, {"levelJson", "branches"}, details);
            pack.add(
                level.slot, level.afterLosses,
                isJson_ ? DataNode::quoted(level.file.toStdString()) : referenceTo(kAssetId, entry.guid, 2));
            files.insert(level.file);
            if (level.level) written.insert(level.pair);
            if (!level.slot.parent) inPlay.push_back(level.pair);
        }
        const QString list = fileOf("LevelPack");
        add(list, textFor(list, "LevelPack", pack.fields(referenceTo(kAssetId, paletteGuid_, 2))),
            {"levelFiles", "palette"},
            both_.game.levels.empty() ? QStringList() : orderChangesIn(both_, 0, inPlay));
        removeAllBut(files);
        const std::map<std::string, std::string> looks = plan_.record.looks;
        plan_.record = both_.recordAfterExport(now, written);
        plan_.record.looks = looks;
    }

    /// A game that loads its levels by their names would still play a file that is left over.
    void removeAllBut(const std::set<QString>& files) {
        for (const LevelPair& pair : both_.pairs) {
            if (pair.game < 0) continue;
            const GameEntry& level = both_.game.levels[pair.game];
            const bool isListed = both_.game.series[both_.gameSeriesOf(pair)].isPlayed;
            if (!isListed && pair.series != 0 && files.contains(level.file) && !level.isAsExported())
                plan_.block(level.file +
                            " was edited in the game and is in no list, and a level of the pack would take "
                            "its name; rename or delete it.");
            if (files.contains(level.file) ||
                (!isListed && (pair.series < 0 || pair.state == LevelPair::State::Foreign)))
                continue;
            plan_.write(level.file, std::nullopt);
            plan_.write(level.file + ".meta", std::nullopt);
        }
    }

    SyncPlan& plan_;
    const OurExport& game_;
    const Comparison& both_;
    const ExportFigures& figures_;
    bool isJson_;
    const GameProject& project_;
    ProjectScripts scripts_;
    ColorEnum colors_;
    /// By class.
    std::map<QString, std::string> guids_;
    std::string paletteGuid_;
    std::vector<Exported> levels_;
};

}  // namespace

void planUnityExport(SyncPlan& plan, const OurExport& game, const Comparison& both,
                     const ExportFigures& figures, const PackManifest& pack, const Theme& theme) {
    UnityExport(plan, game, both, figures).run(pack, theme);
}

}  // namespace sw
