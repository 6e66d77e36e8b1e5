#pragma once

// What an export's columns and events can mean, and the words that vendors and studios use for each.

#include <array>
#include <cstdint>
#include <optional>
#include <string_view>

#include <QString>

namespace sw {

enum class ColumnRole {
    None,
    AnyLevel,  ///< its id, name or number, whichever fits
    Id,
    Name,
    Number,
    PathPart,  ///< of a path such as World1:Level3
    Version,
    Event,
    Category,
    AdAction,
    Outcome,
    Count,
    PlayerId,
    Time,
    Day,
    Mode,
    Split,
    Arm,
    Attempts,
    Wins,
    Losses,
    WinRate,
    LossRate,
    PlayerWinRate,
    Players,
    FirstWins,
    Reached,
    Left,
    HelpedWins,
    Moves,
    Seconds,
    Milliseconds,
    Continues,
    Boosters,
    Ads,
    Revenue,
    Dollars,
    Cents,
    Currency,
};

/// Kinds up to `Start` are sorted in this order where their times are the same.
enum class EventKind : std::uint8_t {
    None,
    Continue,
    Booster,
    Ad,
    AdReward,
    Purchase,
    Win,
    WinBefore,
    Loss,
    Quit,
    End,
    Start
};

struct RoleName {
    /// For flags and profiles.
    std::string_view key;
    const char* label;
};

inline constexpr auto kColumnRoles = std::to_array<RoleName>({{"none", "Not used"},
                                                              {"level", "Level"},
                                                              {"id", "Level's id"},
                                                              {"name", "Level's name"},
                                                              {"number", "Level's place"},
                                                              {"part", "World or level"},
                                                              {"version", "Level's version"},
                                                              {"event", "Event"},
                                                              {"category", "Event's category"},
                                                              {"adAction", "Ad's action"},
                                                              {"outcome", "Outcome"},
                                                              {"count", "Count of events"},
                                                              {"player", "Player's id"},
                                                              {"time", "Time"},
                                                              {"day", "Day"},
                                                              {"mode", "Game mode"},
                                                              {"split", "Added up"},
                                                              {"arm", "Arm of an A/B test"},
                                                              {"attempts", "Attempts"},
                                                              {"wins", "Wins"},
                                                              {"losses", "Losses"},
                                                              {"winRate", "Win rate by attempt"},
                                                              {"lossRate", "Loss rate by attempt"},
                                                              {"playerWinRate", "Win rate by player"},
                                                              {"players", "Players"},
                                                              {"firstWins", "Wins at a first attempt"},
                                                              {"reached", "Starters who got here"},
                                                              {"left", "Players who left here"},
                                                              {"helpedWins", "Wins with help"},
                                                              {"moves", "Moves"},
                                                              {"seconds", "Seconds"},
                                                              {"milliseconds", "Milliseconds"},
                                                              {"continues", "Continues"},
                                                              {"boosters", "Boosters"},
                                                              {"ads", "Ads"},
                                                              {"revenue", "Revenue"},
                                                              {"dollars", "Revenue in US dollars"},
                                                              {"cents", "Revenue in cents"},
                                                              {"currency", "Currency"}});

inline constexpr auto kEventKinds = std::to_array<RoleName>({{"none", "Not used"},
                                                             {"continue", "Continue"},
                                                             {"booster", "Booster"},
                                                             {"ad", "Ad"},
                                                             {"reward", "Ad's reward"},
                                                             {"purchase", "Purchase"},
                                                             {"win", "Win"},
                                                             {"next", "Win of the level before"},
                                                             {"loss", "Loss"},
                                                             {"quit", "Left unfinished"},
                                                             {"end", "End, by its outcome"},
                                                             {"start", "Start"}});

inline const RoleName& nameOf(ColumnRole role) {
    return kColumnRoles.at(static_cast<std::size_t>(role));
}
inline const RoleName& nameOf(EventKind kind) {
    return kEventKinds.at(static_cast<std::size_t>(kind));
}
std::optional<ColumnRole> columnRoleNamed(std::string_view key);
std::optional<EventKind> eventKindNamed(std::string_view key);

/// Whether it starts or ends an attempt.
inline bool isOfAnAttempt(EventKind kind) {
    return kind >= EventKind::Win;
}

struct RoleGuess {
    static constexpr int kAnswered = -1;

    ColumnRole role = ColumnRole::None;
    /// Of a row's columns with one role, the lowest counts.
    int rank = 0;
    /// It describes the player or the device, and so says nothing about one event.
    bool isOfThePlayer = false;
};

/// By a heading or a path such as "event_params.level".
RoleGuess guessRoleInEvents(const QString& name);
RoleGuess guessRoleInTotals(const QString& name);

EventKind kindOfEventNamed(const QString& name);
/// Win, Loss, Quit or Start; None for a word that says none of those.
EventKind kindOfOutcome(const QString& word);

}  // namespace sw
