#pragma once

#include <functional>

#include <QString>

#include "exchange/mapping/data_node.h"

namespace sw {

/// The last key of a path without what C# adds to it, as `m_Tubes` and `<Tubes>k__BackingField` have.
QString plainKeyOf(std::string_view path);
/// Whether that key, in lower case and as one word, matches the whole pattern.
bool isNamed(std::string_view path, std::string_view pattern);
/// Whether one of the words of the text matches it: "ice" is in `isIceCell`, and not in `voice`.
bool mentions(std::string_view text, std::string_view pattern);
/// Whether Unity writes the key into every object.
bool isUnityKey(std::string_view key);

/// Each member, and each member of a member, with its path. Lists and references are not entered.
void forEachPath(const DataNode& from, const std::function<void(const std::string&, const DataNode&)>& visit,
                 const std::string& prefix = {});
/// The paths that hold such a value in any of the nodes, in the order in which they first come.
std::vector<std::string> pathsWhere(const DataNodes& nodes,
                                    const std::function<bool(const DataNode&)>& holds);
/// The first that is named so, or else empty. The patterns are tried in turn, with a space between two.
std::string firstNamed(const std::vector<std::string>& paths, std::string_view patterns);

/// The path of the field that seems to hold the levels' solutions, or else empty.
std::string solutionPathIn(const DataNodes& levels);

/// Words by which a file or a field says what it is about.
inline constexpr const char* kLevelWords =
    "levels?|lvl?|stages?|puzzles?|rounds?|boards?|layouts?|maps?|daily|challenges?";
/// For containers and what they hold.
inline constexpr const char* kContainerWords =
    "tubes?|bottles?|branch(es)?|flasks?|vials?|bolts?|jars?|glass(es)?|beakers?|cups?|containers?|balls?|"
    "birds?|liquids?|water|nuts?";

}  // namespace sw
