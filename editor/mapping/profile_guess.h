#pragma once

#include <QStringList>

#include "mapping/profile.h"

namespace sw {

using DataNodes = std::vector<const DataNode*>;

/// Everything of one scope in the files, as far as the profile leads.
DataNodes fieldsOfScope(const Profile& profile, const DataNodes& roots, Scope scope);

/// The paths that could be given for the role.
QStringList pathsFor(const RoleInfo& info, const DataNodes& fields);

/// Where things are, and how lists are to be read, but not the colors' names or the rules. Nothing if no file
/// looks like a level. `notes` gets what was assumed.
std::optional<Profile> guessProfile(const DataNodes& roots, QStringList& notes);

}  // namespace sw
