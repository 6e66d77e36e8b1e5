#include "exchange/mapping/game_file.h"

#include <QRegularExpression>

#include "exchange/mapping/json_nodes.h"
#include "exchange/mapping/yaml_nodes.h"
#include "json/format_error.h"

namespace sw {

GameFile GameFile::read(std::string_view text) {
    if (text.starts_with("\xFF\xFE") || text.starts_with("\xFE\xFF"))
        throw FormatError("line 1",
                          "it is saved as UTF-16, which an export could not keep; save it as UTF-8");
    const std::size_t first = text.find_first_not_of("\xEF\xBB\xBF \t\r\n");
    return first != std::string_view::npos && (text[first] == '{' || text[first] == '[')
               ? readJsonNodes(text)
               : readYamlNodes(text);
}

GameFile GameFile::newAsset(const std::string& name, const std::string& scriptGuid, const DataNode& fields) {
    constexpr int kScriptId = 11'500'000;
    DataNode root = DataNode::map().add("m_ObjectHideFlags", DataNode::number(0));
    for (const char* key :
         {"m_CorrespondingSourceObject", "m_PrefabInstance", "m_PrefabAsset", "m_GameObject"})
        root.add(key, referenceTo(0, {}, 0));
    root.add("m_Enabled", DataNode::number(1))
        .add("m_EditorHideFlags", DataNode::number(0))
        .add("m_Script", referenceTo(kScriptId, scriptGuid, 3));
    root.add("m_Name", DataNode::quoted(name)).add("m_EditorClassIdentifier", {});
    root.children.insert(root.children.end(), fields.children.begin(), fields.children.end());
    return {
        {{std::move(root),
          "%YAML 1.1\n%TAG !u! tag:unity3d.com,2011:\n--- !u!114 &11400000\nMonoBehaviour:\n", kMainAssetId}},
        true};
}

const DataNode& GameFile::root() const {
    const auto main = std::ranges::find(documents, kMainAssetId, &Document::id);
    return (main == documents.end() ? documents.front() : *main).root;
}

std::string GameFile::text() const {
    std::string text;
    for (const auto& [members, head, id] : documents)
        text += head + (isYaml ? writeYamlNodes(members, head.ends_with("\r\n") ? "\r\n" : "\n")
                               : writeJsonNodes(members));
    return text + foot;
}

bool isOurLevel(const DataNode& root) {
    const std::string kind = root.at("kind") ? root.at("kind")->text : "";
    return (root.at("format") || kind == "sort" || kind == "hex") &&
           (root.at("containers") || root.at("cells"));
}

bool looksLikeGameFile(std::string_view text) {
    // Rows of bare words in brackets are typed levels, and no JSON.
    static const QRegularExpression start(R"(\A\x{feff}?\s*(%YAML|\{|\[\s*(\{|\[[\s\[\]\,]*["\d{-])))");
    return QString::fromUtf8(text.substr(0, 4096)).contains(start);
}

DataNode referenceTo(int fileId, const std::string& guid, int type) {
    DataNode reference = DataNode::map().add("fileID", DataNode::number(guid.empty() ? 0 : fileId));
    if (!guid.empty()) reference.add("guid", DataNode::bare(guid)).add("type", DataNode::number(type));
    reference.spelling.isFlow = true;
    return reference;
}

}  // namespace sw
