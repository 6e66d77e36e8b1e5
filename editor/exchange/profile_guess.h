#pragma once

#include <QStringList>

#include "exchange/profile.h"

namespace sw {

using Fields = std::vector<const Field*>;

/// Everything of one scope in the files, as far as the profile leads.
Fields fieldsOfScope(const Profile& profile, const Fields& roots, Scope scope);

/// The paths that could be given for the role.
QStringList pathsFor(const RoleInfo& info, const Fields& fields);

/// Where things are, and how lists are to be read, but not the colors' names or the rules. Nothing if no file
/// looks like a level. `notes` gets what was assumed.
std::optional<Profile> guessProfile(const Fields& roots, QStringList& notes);

}  // namespace sw
