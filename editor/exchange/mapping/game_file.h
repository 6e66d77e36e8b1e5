#pragma once

#include "exchange/mapping/data_node.h"

namespace sw {

/// The id of an asset's main object.
inline constexpr const char* kMainAssetId = "11400000";

/// A JSON file, or the scripted objects of an asset or a prefab. It has at least one document.
struct GameFile {
    struct Document {
        DataNode root;
        /// What stands between it and the one before.
        std::string head;
        /// Unity's `fileID`.
        std::string id;
    };

    std::vector<Document> documents;
    bool isYaml = false;
    std::string foot;

    /// Throws FormatError.
    static GameFile read(std::string_view text);
    /// A ScriptableObject of that script, with Unity's own keys before the fields.
    static GameFile newAsset(const std::string& name, const std::string& scriptGuid, const DataNode& fields);

    /// Of the main document.
    const DataNode& root() const;
    std::string text() const;
};

/// Whether the JSON is meant as a level in our own format.
bool isOurLevel(const DataNode& root);
bool looksLikeGameFile(std::string_view text);

/// Such as `{fileID: 11400000, guid: …, type: 2}`; to nothing without a GUID.
DataNode referenceTo(int fileId, const std::string& guid, int type);

}  // namespace sw
