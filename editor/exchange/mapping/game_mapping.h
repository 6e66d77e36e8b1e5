#pragma once

#include "exchange/mapping/guess.h"
#include "exchange/mapping/item_writer.h"

namespace sw {

/// What differs between the kinds of game before there is a level to visit.
struct GameMapping {
    /// The profile's `kind`.
    std::string_view name;
    Profile::Rules defaultRules;
    /// The list that a board is made of.
    Role board;
    /// Why a profile with these fields and constants cannot find a board; null if it can.
    const char* (*whyNoBoard)(const Profile& profile);
    /// False if the levels are not of this kind.
    bool (*guessFields)(Guesser& game);
    /// For the question about fields: the values of mapped fields that have no meaning yet, and the roles
    /// that would suit a field that is not mapped.
    std::vector<OpenField> (*unknownValuesIn)(Guesser& game);
    std::vector<Role> (*rolesFor)(Guesser& game, Scope scope, const std::string& path);

    /// These three take one level's fields, and throw FormatError.
    DataNodes (*holdersIn)(const Profile& profile, const DataNode& fields);
    Examples (*examplesIn)(const Profile& profile, const DataNode& fields);
    /// Only what the fields say, with nothing assumed.
    Level (*readBoard)(const Profile& profile, const DataNode& fields);
};

}  // namespace sw
