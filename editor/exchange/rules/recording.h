#pragma once

#include <QString>

#include "level/level.h"

namespace sw {

/// One line of a game's recorded play. Places count as the holders of its game's `start` do.
struct RecordedStep {
    /// A change is anything but a move, such as a booster.
    enum class Kind { Played, Refused, Change };

    Kind kind = Kind::Played;
    int line = 0;
    MoveEnds ends;
    /// In a game with a tray.
    Stack placed;
    /// Once it has settled. Empty for a refusal.
    std::vector<Stack> board;
};

struct RecordedGame {
    QString file;
    /// Its palette has every color of the game.
    Level start;
    std::vector<RecordedStep> steps;
    /// Nothing if the player left.
    std::optional<Status> end;
    /// Its cells were given by their positions in the world, which do not say how the board is turned.
    bool hasPositions = false;
};

using Recording = std::vector<RecordedGame>;

/// A `start` line, as each game reads it.
struct RecordedStart {
    Level level;
    /// For each container or cell as it was recorded: its place in the level.
    std::vector<int> places;
    bool hasPositions = false;
};

bool looksLikeRecording(const QString& file, std::string_view bytes);
/// False also for a file that cannot be read.
bool isRecording(const QString& path);
/// All of them must be of one kind of game. Throws FileError.
Recording readRecordings(const QStringList& paths);
/// Throws FormatError.
Recording readRecording(const QString& file, std::string_view bytes);

inline constexpr const char* kRecorderName = "PlayRecorder.cs";
/// The C# file that writes recordings.
std::string recorderScript();

}  // namespace sw
