#pragma once

#include "exchange/mapping/guess.h"

namespace sw {

/// What `--field` may say of a field, beside the key of a role and the name of a state or a goal.
inline constexpr const char* kIgnored = "ignore";
inline constexpr const char* kMechanic = "mechanic";

/// Lists as unsupported each field that differs and is not mapped, unless it is plainly about looks or only
/// identifies. Those are named in a note.
void markUnknownFields(Guesser& game);

/// The unsupported fields, states and goals that the levels use, but for those that have an answer.
std::vector<OpenField> openFieldsIn(Guesser& game, const Profile::Names& answers);
ImportQuestion questionAbout(std::vector<OpenField> fields);

bool isFieldMeaning(const std::string& meaning);
/// Does nothing if the meaning does not suit the name.
void answerField(Profile& profile, const std::string& name, const std::string& meaning);
/// Such as "It does not change play".
QString wordsForMeaning(const QString& meaning);

}  // namespace sw
