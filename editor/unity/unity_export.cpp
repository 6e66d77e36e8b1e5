#include "unity/unity_export.h"

#include <QSet>

#include "files/decoding.h"
#include "files/folder_search.h"
#include "files/text_file.h"
#include "mapping/game_file.h"
#include "unity/unity_fields.h"

namespace sw {

namespace {

constexpr const char* kScripts = ":/unity";
constexpr std::string_view kOurMark = "// Written by Stackwright";
constexpr int kAssetId = 11'400'000;
constexpr int kTextureId = 2'800'000;
constexpr int kFontId = 12'800'000;

class UnityExport {
public:
    UnityExport(ExportPlan& plan, ExportTarget target)
        : plan_(plan),
          isJson_(target == ExportTarget::Json),
          scripts_(filesUnder(plan.folder.path(), {"*.cs"})) {}

    void run(const std::vector<ExportedLevel>& levels, const Theme& theme) {
        const QString enumFile = placeOf("ColorType.cs");
        const QString enumPath = plan_.folder.filePath(enumFile);
        if (QFileInfo::exists(enumPath))
            colors_ = readFileWith([](std::string_view text) { return ColorEnum(textOf(text)); }, enumPath);
        const QString enumBefore = colors_.source();
        addScripts(levels);
        addTheme(theme, levels);
        addLevels(levels);
        if (colors_.source() != enumBefore) plan_.write(enumFile, colors_.source().toStdString());
        plan_.guidOf(enumFile);
    }

private:
    /// Where the game has put it, or else under Scripts.
    QString placeOf(const QString& script) const {
        const auto found = std::ranges::find_if(
            scripts_, [&](const QString& file) { return QFileInfo(file).fileName() == script; });
        return found == scripts_.end() ? "Scripts/" + script : *found;
    }

    QString fileOf(const QString& name) const { return name + (isJson_ ? ".json" : ".asset"); }

    static QString nameOf(const ExportedLevel& level) {
        return QString("Level_%1").arg(level.number, 3, 10, QChar('0'));
    }

    /// That of the script which the folder's sort levels have now; empty if there are none.
    std::string presentLevelScript(const std::vector<ExportedLevel>& levels) const {
        for (const ExportedLevel& level : isJson_ ? std::span<const ExportedLevel>() : levels) {
            const QString path = plan_.folder.filePath(fileOf(nameOf(level)));
            const DataNode root =
                QFileInfo::exists(path) ? readFileWith(GameFile::read, path).root : DataNode();
            if (root.at("branches") && root.at("m_Script.guid")) return root.at("m_Script.guid")->text;
        }
        return {};
    }

    void addScripts(const std::vector<ExportedLevel>& levels) {
        if (scripts_.empty()) plan_.guidOf("Scripts");
        for (const QString& script : QDir(kScripts).entryList({"*.cs"})) {
            const QString file = placeOf(script);
            if (plan_.folder.exists(file) && readTextFile(plan_.folder.filePath(file)).find(kOurMark) > 3) {
                plan_.notes << file + " is the game's own, and was left as it is.";
            } else {
                plan_.write(file, readTextFile(QDir(kScripts).filePath(script)));
            }
            const bool inherits = script == "LevelData.cs" && !plan_.folder.exists(file + ".meta");
            guids_[script.chopped(3)] = plan_.guidOf(file, inherits ? presentLevelScript(levels) : "");
        }
    }

    /// Returns its GUID.
    std::string add(const QString& name, const QString& script, const DataNode& fields) {
        plan_.write(fileOf(name), (isJson_ ? GameFile{fields}
                                           : GameFile::newAsset(name.toStdString(), guids_[script], fields))
                                      .text());
        return plan_.guidOf(fileOf(name));
    }

    void addTheme(const Theme& theme, const std::vector<ExportedLevel>& levels) {
        std::vector<Pigment> pigments = theme.pigments;
        for (const ExportedLevel& level : levels) {
            for (const Pigment& pigment : theme.pigmentsFor(infoOf(level.level).palette)) {
                if (std::ranges::count(pigments, pigment.name, &Pigment::name) == 0)
                    pigments.push_back(pigment);
            }
        }
        DataNode fields = fieldsOf(theme, pigments, colors_);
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
        paletteGuid_ = add("ColorPalette", "ColorPalette", fields);
    }

    void addLevels(const std::vector<ExportedLevel>& levels) {
        DataNode list = DataNode::list();
        QStringList leftOver = plan_.folder.entryList({fileOf("Level_*")}, QDir::Files);
        for (const ExportedLevel& level : levels) {
            if (!infoOf(level.level).unsupported.empty())
                plan_.refusals << level.lead() + "the export cannot hold it, since " +
                                      QString::fromStdString(*whyUnsearchable(level.level)) + ".";
            const std::string guid = add(
                nameOf(level), std::holds_alternative<hex::Level>(level.level) ? "HexLevelData" : "LevelData",
                fieldsOf(level.level, level.number, level.figures, colors_));
            list.add({}, isJson_ ? DataNode::quoted(fileOf(nameOf(level)).toStdString())
                                 : referenceTo(kAssetId, guid, 2));
            leftOver.removeOne(fileOf(nameOf(level)));
        }
        add("LevelPack", "LevelPack",
            isJson_
                ? DataNode::map().add("levelFiles", list)
                : DataNode::map().add("levels", list).add("palette", referenceTo(kAssetId, paletteGuid_, 2)));
        if (!leftOver.empty())
            plan_.notes << "No longer in the pack, and left alone: " + leftOver.join(", ") + ".";
    }

    ExportPlan& plan_;
    bool isJson_;
    QStringList scripts_;
    ColorEnum colors_;
    /// By class.
    std::map<QString, std::string> guids_;
    std::string paletteGuid_;
};

}  // namespace

void planUnityExport(ExportPlan& plan, const std::vector<ExportedLevel>& levels, const Theme& theme,
                     ExportTarget target) {
    UnityExport(plan, target).run(levels, theme);
}

}  // namespace sw
