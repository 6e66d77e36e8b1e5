#pragma once

#include <map>
#include <optional>
#include <set>
#include <string>
#include <vector>

#include "base/pack.h"

namespace sw {

/// How a studio's own players did on a level. What an export does not say is left empty.
struct PlayerRecord {
    int attempts = 0;
    int wins = 0;
    /// In an average win.
    std::optional<double> moves;
    /// How many tried it, and how many of those won at their first attempt.
    std::optional<int> players;
    std::optional<int> firstWins;
    /// Attempts that were neither won nor lost.
    std::optional<int> unfinished;
    /// Of its players: those who never started the next level, and those who also started the first.
    std::optional<int> left;
    std::optional<int> reached;
    /// Wins after a booster or a continue.
    std::optional<int> helpedWins;
    /// Of an average attempt that was won or lost.
    std::optional<double> seconds;
    /// Totals. Revenue is in US dollars.
    std::optional<double> continues;
    std::optional<double> boosters;
    std::optional<double> ads;
    std::optional<double> revenue;
    ExtraKeys extra;

    double winRate() const { return static_cast<double>(wins) / attempts; }
    int losses() const { return attempts - wins - unfinished.value_or(0); }
    friend bool operator==(const PlayerRecord&, const PlayerRecord&) = default;
};

/// A level as the players had it.
struct PlayedLevel {
    /// The fingerprint is empty if nobody knows it.
    LevelVersion version;
    /// 0 for the main line, and then the side tracks.
    int track = 0;
    /// In its track, from 1; 0 for a variant.
    int number = 0;
    /// Without attempts if nobody played it.
    PlayerRecord record;
    /// The same for each arm of an A/B test.
    std::map<std::string, PlayerRecord> arms;
    /// For a level that had changed since the set before: its predicted win rate when this set came in.
    std::optional<double> forecast;

    bool follows(const PlayedLevel& other) const {
        return track == other.track && other.number > 0 && number == other.number + 1;
    }
    friend bool operator==(const PlayedLevel&, const PlayedLevel&) = default;
};

/// What was answered about exports of one shape, so that the next one needs no questions.
struct PlayersProfile {
    /// The export's own headings, by which the next of its shape is known.
    std::set<std::string> headings;
    /// What a column is, what an event means, the value that a column must have, and the file of a level;
    /// each by what the export calls it.
    std::map<std::string, std::string> columns;
    std::map<std::string, std::string> events;
    std::map<std::string, std::string> only;
    std::map<std::string, std::string> levels;
    /// "skip" or "keep", by a world or by a value such as "Both".
    std::map<std::string, std::string> rows;
    std::string numbering;
    /// Whether a sheet's players were followed from the first level; empty if the counts are to tell.
    std::string funnel;

    friend bool operator==(const PlayersProfile&, const PlayersProfile&) = default;
};

/// One import of players' figures.
struct FigureSet {
    /// Its file, without the extension.
    std::string name;
    /// Such as "2026-01-07". `date` is the last day of play, or else that of the import. Both are empty for
    /// the figures of an earlier release.
    std::string firstDate;
    std::string date;
    /// Rises with each import, and orders those of one date.
    int sequence = 0;
    /// The exports' file names, and a checksum of what they held.
    std::vector<std::string> sources;
    std::string checksum;
    /// Whether its players were followed from the first level on. A week of a live game is no cohort.
    bool isCohort = false;
    /// The whole pack, each track in the order of play.
    std::vector<PlayedLevel> levels;
    PlayersProfile profile;
    ExtraKeys extra;

    friend bool operator==(const FigureSet&, const FigureSet&) = default;
};

/// The pack's levels in their places, with their files and no figures.
std::vector<PlayedLevel> playedLevelsOf(const PackManifest& manifest);

/// Whether the counts could be a cohort's: no level has more players than won the one before. Without a count
/// of players, wins stand in.
bool countsLikeACohort(const FigureSet& set);
/// For figures that give only each level's players: takes them for a cohort, which says who left where.
void takeAsCohort(FigureSet& set);

}  // namespace sw
