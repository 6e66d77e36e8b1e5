#pragma once

#include "exchange/mapping/game_file.h"

namespace sw {

enum class UnityClass { GameObject = 1, Transform = 4, MonoBehaviour = 114, PrefabInstance = 1001 };

/// One object in one of Unity's text files, not yet parsed.
struct YamlDocument {
    UnityClass unityClass = UnityClass::GameObject;
    std::string id;
    /// It only stands for an object of another prefab.
    bool isStripped = false;
    std::string_view body;
    int line = 0;
};

/// These three throw FormatError.
std::vector<YamlDocument> yamlDocumentsIn(std::string_view text);
DataNode membersOf(const YamlDocument& document);
GameFile readYamlNodes(std::string_view text);
/// The members of a MonoBehaviour, as Unity lays them out.
std::string writeYamlNodes(const DataNode& root, std::string_view lineBreak);

}  // namespace sw
