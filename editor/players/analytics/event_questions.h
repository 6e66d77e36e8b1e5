#pragma once

#include "players/analytics/account.h"
#include "support/files/question.h"

namespace sw {

/// The first thing that the events' names and counts leave open. Throws FormatError if they cannot give a win
/// rate, whatever is answered.
std::optional<Question> questionAboutEvents(const Account& account);

}  // namespace sw
