#pragma once

#include "base/figure_set.h"
#include "players/analytics/roles.h"
#include "support/files/question.h"

namespace sw {

/// What has been said about the exports of one import. The window gives its answers as flags too.
struct PlayersAnswers {
    /// They go over those that the pack has kept for exports of this shape, unless it `asksAgain`.
    PlayersProfile profile;
    bool asksAgain = false;
    /// Which version of the pack was played: "now", "exported", "last-import", or the path of a copy.
    QString played;
    /// In place of the exports' last day.
    QString date;

    /// Throws std::invalid_argument, which says what was expected.
    void take(const QString& flag, const QString& value);
    /// The flags of a question's choice.
    void take(const QStringList& flags);
};

struct AnswerFlag {
    const char* name;
    const char* value;
    const char* help;
};
inline constexpr auto kAnswerFlags = std::to_array<AnswerFlag>(
    {{"--column", "NAME=ROLE", "What a column of the exports is, such as tries=attempts"},
     {"--event", "NAME=KIND", "What an event means, such as level_up=win"},
     {"--only", "COLUMN=VALUE", "Leave out rows with another value, such as mode=classic"},
     {"--skip", "NAME", "Leave out a world, or rows that are a subtotal"},
     {"--keep", "NAME", "Add such rows to the others"},
     {"--level", "NAME=FILE", "The level that the exports mean by that name; without a file, none"},
     {"--numbering", "guess|0|1|order|names", "How the exports' numbers meet the pack's levels"},
     {"--funnel", "cohort|window", "Whether a sheet follows the same players from the first level on"},
     {"--arms", "COLUMN", "Give the figures of each arm of an A/B test"},
     {"--played", "now|exported|last-import|PACK", "The version of the pack that these players had"},
     {"--date", "YYYY-MM-DD", "The set's date (default: the last day of play, else today)"}});

/// As a choice's flags.
QStringList flagWith(const QString& flag, const QString& value);
QStringList columnFlag(const QString& column, ColumnRole role);
QStringList eventFlag(const QString& event, EventKind kind);

/// An answer may name a column by its whole path, or by the last part of that.
bool isCalled(const QString& column, const std::string& name);
/// What was answered about that column; null for nothing.
const std::string* answerAbout(const std::map<std::string, std::string>& answers, const QString& column);
/// Nothing if nobody has said whether rows with that world or value count.
std::optional<bool> skips(const PlayersProfile& profile, const std::string& name);
/// `newer` goes over `older`.
PlayersProfile combined(PlayersProfile older, const PlayersProfile& newer);

}  // namespace sw
