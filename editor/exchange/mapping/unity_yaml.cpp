#include "exchange/mapping/unity_yaml.h"

#include <cmath>
#include <yaml-cpp/depthguard.h>

#include <QByteArray>

#include "json/conflict_markers.h"
#include "json/format_error.h"

namespace sw {

std::string placeOf(const YAML::Node& node) {
    return node.Mark().is_null() ? "" : "line " + std::to_string(node.Mark().line + 1);
}

YAML::Node parseYaml(std::string_view text, int firstLine) {
    try {
        return YAML::Load(std::string(text));
    } catch (const YAML::DeepRecursion& error) {
        throw FormatError("line " + std::to_string(error.mark.line + firstLine), "it is nested too deeply");
    } catch (const YAML::Exception& error) {
        throw FormatError("line " + std::to_string(error.mark.line + firstLine),
                          "not valid YAML: " + error.msg);
    }
}

void requireUnityText(std::string_view text) {
    refuseConflictMarkers(text);
    if (text.find("%YAML") > 3)
        throw FormatError(
            "line 1",
            "not one of Unity's text assets; set Asset Serialization to Force Text, and save it again");
}

YAML::Node readBehaviour(std::string_view text) {
    requireUnityText(text);
    YAML::Node fields = memberOf(parseYaml(text), "MonoBehaviour");
    if (!fields.IsMap()) throw FormatError("", "the asset is not a ScriptableObject");
    return fields;
}

YAML::Node memberOf(const YAML::Node& node, const std::string& key) {
    return node.IsMap() && node[key] ? node[key] : YAML::Node();
}

double numberAt(const YAML::Node& node, const std::string& key) {
    bool isNumber = false;
    const double value = QByteArray::fromStdString(memberOf(node, key).Scalar()).toDouble(&isNumber);
    if (!isNumber || !std::isfinite(value))
        throw FormatError(placeOf(node), "expected a number for \"" + key + "\"");
    return value;
}

}  // namespace sw
