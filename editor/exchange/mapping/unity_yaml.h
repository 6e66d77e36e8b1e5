#pragma once

#include <string>
#include <string_view>
#include <yaml-cpp/yaml.h>

namespace sw {

/// "line 12", or nothing for a node that came from no text.
std::string placeOf(const YAML::Node& node);

/// The first document of a YAML or JSON text. Throws FormatError.
YAML::Node parseYaml(std::string_view text, int firstLine = 1);
/// Throws FormatError for a binary asset.
void requireUnityText(std::string_view text);

/// The fields of the first MonoBehaviour in one of Unity's text files. Throws FormatError.
YAML::Node readBehaviour(std::string_view text);

/// Null, and never an exception, where there is no such key.
YAML::Node memberOf(const YAML::Node& node, const std::string& key);

/// Throws FormatError.
double numberAt(const YAML::Node& node, const std::string& key);

}  // namespace sw
