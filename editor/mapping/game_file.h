#pragma once

#include "mapping/data_node.h"

namespace sw {

/// A Unity asset's MonoBehaviour, or a JSON file's root.
struct GameFile {
    DataNode root;
    bool isYaml = false;
    /// What stands before and after the root.
    std::string head;
    std::string foot;

    /// Throws FormatError.
    static GameFile read(std::string_view text);
    /// A ScriptableObject of that script, with Unity's own keys before the fields.
    static GameFile newAsset(const std::string& name, const std::string& scriptGuid, const DataNode& fields);

    std::string text() const;
};

bool looksLikeGameFile(std::string_view text);

/// Such as `{fileID: 11400000, guid: …, type: 2}`; to nothing without a GUID.
DataNode referenceTo(int fileId, const std::string& guid, int type);

}  // namespace sw
