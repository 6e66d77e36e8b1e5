#include "unity/unity_export.h"

#include <QSet>

#include "files/text_file.h"
#include "mapping/game_file.h"
#include "mapping/level_changes.h"
#include "unity/exported_level.h"
#include "unity/games.h"
#include "unity/pack_fields.h"
#include "unity/project_scripts.h"
#include "unity/unity_fields.h"

namespace sw {

namespace {

constexpr std::string_view kOurMark = "// Written by Stackwright";
constexpr int kAssetId = 11'400'000;
constexpr int kTextureId = 2'800'000;
constexpr int kFontId = 12'800'000;

class UnityExport {
public:
    UnityExport(ExportPlan& plan, ExportTarget target)
        : plan_(plan),
          isJson_(target == ExportTarget::Json),
          project_(plan.folder.path()),
          scripts_(project_),
          colors_(scripts_.colors()) {}

    void run(const std::vector<ExportedLevel>& levels, const std::vector<Chapter>& chapters,
             const Theme& theme) {
        const QString enumFile = scripts_.enumFile();
        const QString enumBefore = colors_.source();
        addScripts(levels);
        addTheme(theme, levels);
        addLevels(levels, chapters);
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
    QString fileOf(const QString& name) const { return name + (isJson_ ? ".json" : ".asset"); }

    static QString nameOf(const ExportedLevel& level) {
        const QString letter =
            QString::fromStdString(level.label()).mid(QString::number(level.number).size());
        return QString("Level_%1").arg(level.number, 3, 10, QChar('0')) + letter;
    }

    /// That of the script which the folder's sort levels have now; empty if there are none.
    std::string presentLevelScript(const std::vector<ExportedLevel>& levels) const {
        for (const ExportedLevel& level : isJson_ ? std::span<const ExportedLevel>() : levels) {
            const DataNode root = presentFields(fileOf(nameOf(level)));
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

    void addScripts(const std::vector<ExportedLevel>& levels) {
        if (scripts_.placeOf("PuzzleGame.cs").startsWith("Scripts/") && !exists("Scripts"))
            plan_.guidOf("Scripts");
        const QString rules =
            QDir::cleanPath(QFileInfo(scripts_.placeOf("PuzzleGame.cs")).path() + "/StackwrightRules.cpp");
        plan_.write(rules, textOfOurScript("StackwrightRules.cpp"));
        plan_.guidOf(rules);
        const std::string present = presentLevelScript(levels);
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
    std::string add(const QString& name, const QString& script, const DataNode& fields,
                    const std::vector<const char*>& marks, QStringList details = {}) {
        const QString file = fileOf(name);
        plan_.write(file, textFor(name, script, fields), std::move(details));
        if (const DataNode present = presentFields(file);
            exists(file) && std::ranges::none_of(marks, [&](const char* key) { return present.at(key); }))
            plan_.refusals << file + " is the game's own, and would be overwritten; choose another folder.";
        return plan_.guidOf(file);
    }

    std::string textFor(const QString& name, const QString& script, const DataNode& fields) {
        return (isJson_ ? GameFile{{{fields}}}
                        : GameFile::newAsset(name.toStdString(), guids_[script], fields))
            .text();
    }

    /// Reads the level back from the text that would be written, and returns what differs from the file's.
    QStringList check(const ExportedLevel& level, const std::string& text) {
        const QString file = fileOf(nameOf(level));
        if (fileHolds(plan_.pathOf(file), text) || plan_.belongsToPack(file)) return {};
        Level written;
        try {
            written = readExportedLevel(GameFile::read(text).root(), colors_.names());
        } catch (const FormatError& error) {
            throw FileError(
                plan_.pathOf(file),
                QString("what would be written cannot be read back, so nothing was: ") + error.what());
        }
        if (const LevelChanges lost = boardChangesBetween(level.level, written); !lost.empty())
            plan_.refusals << level.lead() + "it would not come back the same: " +
                                  QString::fromStdString(summaryOf(lost));
        const DataNode present = presentFields(file);
        if (!isExportedLevel(present)) return {};
        try {
            const LevelChanges changes = changesBetween(readExportedLevel(present, colors_.names()), written);
            return changes.empty() ? QStringList()
                                   : QStringList{level.lead() + QString::fromStdString(summaryOf(changes))};
        } catch (const FormatError& error) {
            return {level.lead() + "it replaces fields that make no level: " + error.what() + "."};
        }
    }

    void addTheme(const Theme& theme, const std::vector<ExportedLevel>& levels) {
        std::vector<ThemeColor> themeColors = theme.colors;
        for (const ExportedLevel& level : levels) {
            for (const ThemeColor& entry : theme.colorsFor(infoOf(level.level).palette)) {
                if (std::ranges::count(themeColors, entry.name, &ThemeColor::name) == 0)
                    themeColors.push_back(entry);
            }
        }
        DataNode fields = fieldsOf(theme, themeColors, colors_);
        for (const auto& [key, asset] :
             {std::pair("atlas", &theme.atlas), {"matcap", &theme.matcap}, {"font", &theme.font}}) {
            if (!asset->error.empty()) plan_.refusals << "The theme: " + QString::fromStdString(asset->error);
            const std::string_view bytes = asset->contents ? std::string_view(asset->contents->bytes) : "";
            const QString file = bytes.empty() ? ""
                                               : QString("ColorPalette-") + key +
                                                     (bytes.starts_with("OTTO")      ? ".otf"
                                                      : asset == &theme.font         ? ".ttf"
                                                      : bytes.starts_with("\x89PNG") ? ".png"
                                                                                     : ".jpg");
            if (!file.isEmpty()) plan_.write(file, std::string(bytes));
            const std::string guid = file.isEmpty() ? "" : plan_.guidOf(file);
            isJson_ ? fields.add(key + std::string("File"), DataNode::quoted(file.toStdString()))
                    : fields.add(key, referenceTo(asset == &theme.font ? kFontId : kTextureId, guid, 3));
        }
        paletteGuid_ = add("ColorPalette", "ColorPalette", fields, {"hudAccent"});
    }

    void addLevels(const std::vector<ExportedLevel>& levels, const std::vector<Chapter>& chapters) {
        PackFields pack(chapters, isJson_);
        QStringList leftOver = plan_.folder.entryList({fileOf("Level_*")}, QDir::Files);
        for (const ExportedLevel& level : levels) {
            if (!infoOf(level.level).unsupported.empty())
                plan_.refusals << level.lead() + "the export cannot hold it, since " +
                                      QString::fromStdString(*whyUnsearchable(level.level)) + ".";
            const QString script =
                std::visit([](const auto& kind) { return assetClassOf(kind); }, level.level);
            const DataNode fields = fieldsOf(level.level, level.number, level.figures, colors_);
            const std::string guid = add(nameOf(level), script, fields, {"levelJson", "branches"},
                                         check(level, textFor(nameOf(level), script, fields)));
            pack.add(level, isJson_ ? DataNode::quoted(fileOf(nameOf(level)).toStdString())
                                    : referenceTo(kAssetId, guid, 2));
            leftOver.removeOne(fileOf(nameOf(level)));
        }
        add("LevelPack", "LevelPack", pack.fields(referenceTo(kAssetId, paletteGuid_, 2)),
            {"levelFiles", "palette"});
        if (!leftOver.empty())
            plan_.notes << "No longer in the pack, and left alone: " + leftOver.join(", ") + ".";
    }

    ExportPlan& plan_;
    bool isJson_;
    GameProject project_;
    ProjectScripts scripts_;
    ColorEnum colors_;
    /// By class.
    std::map<QString, std::string> guids_;
    std::string paletteGuid_;
};

}  // namespace

void planUnityExport(ExportPlan& plan, const std::vector<ExportedLevel>& levels,
                     const std::vector<Chapter>& chapters, const Theme& theme, ExportTarget target) {
    UnityExport(plan, target).run(levels, chapters, theme);
}

}  // namespace sw
