#pragma once

#include <array>
#include <map>
#include <optional>
#include <set>
#include <string>
#include <string_view>
#include <vector>

#include "base/booster.h"
#include "base/calibration.h"
#include "base/extra_keys.h"
#include "base/testers.h"

namespace sw {

/// Which hint the pack's game gives.
enum class HintKind { Classic, Guided, Solver };

/// The default thresholds, as multiples of a level's best number of moves.
struct StarRule {
    static constexpr double kGreatest = 10;
    double three = 1;
    double two = 1.5;
    /// False for a game without stars.
    bool isOn = true;
    ExtraKeys extra;
    friend bool operator==(const StarRule&, const StarRule&) = default;
};

/// The help that a player gets in one attempt at a level, and the ads that pay for it.
struct Economy {
    static constexpr int kMost = 100;
    int freeHints = 1;
    int freeUndos = 3;
    /// What a rewarded ad buys; with 0, none is offered.
    int hintsPerAd = 1;
    int undosPerAd = 3;
    /// Each costs a rewarded ad.
    std::set<Booster> boosters;
    int adsPerAttempt = 3;
    /// After this many attempts; 0 for never.
    int interstitialEvery = 0;
    ExtraKeys extra;
    friend bool operator==(const Economy&, const Economy&) = default;
};

/// The difficulty that the producer wants, from 0 to 100: the percent of attempts that are to be lost.
struct TargetCurve {
    enum class Shape { Ramp, Sawtooth, Drawn };
    Shape shape = Shape::Ramp;
    /// At the first level, and at the last or the last peak.
    int from = 10;
    int to = 70;
    /// A sawtooth's levels in a tooth, and its fall after each.
    int period = 10;
    int drop = 20;
    /// A drawn curve's points by level number, with straight lines between.
    std::map<int, int> points;
    /// The number of levels that it was made for; 0 for as many as the pack has.
    int levels = 0;
    ExtraKeys extra;
    friend bool operator==(const TargetCurve&, const TargetCurve&) = default;
};

struct FigureSet;

/// A pack's imports of players' figures, the oldest first. Copies share the list, since each undo step of a
/// pack has one.
class FigureSets {
public:
    FigureSets() = default;
    explicit FigureSets(std::vector<FigureSet> all);

    const std::vector<FigureSet>& all() const;
    bool empty() const;
    /// In place of the one of its name, if there is one.
    FigureSets with(FigureSet set) const;

    friend bool operator==(const FigureSets& a, const FigureSets& b);

private:
    std::shared_ptr<const std::vector<FigureSet>> all_;
};

/// How the producer wants players' and testers' games counted.
struct Counting {
    /// Otherwise an attempt that was neither won nor lost is a loss.
    bool leavesOutUnfinished = false;
    /// Otherwise a level shows its newest set.
    bool addsUpSets = false;

    friend bool operator==(Counting, Counting) = default;
};

/// Another version of a level: an easier one for players who have lost that one, or a board of its pool.
struct Variant {
    static constexpr int kMostLosses = 100;

    /// The level's path.
    std::string parent;
    /// 0 for a board of the pool. The level and those boards take turns, with the next after each loss.
    int afterLosses = 3;
    ExtraKeys extra;

    bool isPooled() const { return afterLosses == 0; }
    friend bool operator==(const Variant&, const Variant&) = default;
};

/// What may appear where in a chapter. A 0 leaves that open.
struct ChapterRecipe {
    int capacity = 0;
    int leastColors = 0;
    int mostColors = 0;
    /// By a mechanic's key: the chapter's level, from 1, at which it comes in.
    std::map<std::string, int, std::less<>> mechanicsFrom;
    /// Whether that level is an easy one, with no other mechanic.
    bool teaches = true;
    /// Every so many levels, one has that tag.
    int hardEvery = 0;
    int superHardEvery = 0;
    /// Above `capacity`, if some levels may have taller containers.
    int mostCapacity = 0;
    ExtraKeys extra;

    friend bool operator==(const ChapterRecipe&, const ChapterRecipe&) = default;
};

struct Chapter {
    std::string name;
    /// Such as the dailies: players do not pass through it on their way to the next.
    bool isSideTrack = false;
    std::optional<TargetCurve> curve;
    ChapterRecipe recipe;
    /// Their paths. A level that no chapter has belongs with the one before it.
    std::set<std::string> levels;
    ExtraKeys extra;

    friend bool operator==(const Chapter&, const Chapter&) = default;
};

enum class ExportTarget { Unity, Json };
inline constexpr std::array<std::string_view, 2> kExportTargetNames{"unity", "json"};

/// Where the studio sends the pack.
struct ExportSettings {
    ExportTarget target = ExportTarget::Unity;
    std::string folder;
    /// A mapping profile's JSON text; empty for our own classes.
    std::string profile;
    bool runsOnSave = false;
    ExtraKeys extra;

    friend bool operator==(const ExportSettings&, const ExportSettings&) = default;
};

/// What `pack.json` and the `players` folder beside it hold. Paths are relative to the pack's folder.
struct PackManifest {
    std::string name;
    /// Each variant stands after its parent.
    std::vector<std::string> levels;
    /// By the variant's path.
    std::map<std::string, Variant> variants;
    /// The paths of levels that were deleted on purpose. Their files stay on disk.
    std::set<std::string> deleted;
    /// At least one. Side tracks come last.
    std::vector<Chapter> chapters{Chapter()};
    std::string theme;
    std::optional<HintKind> hint;
    StarRule stars;
    /// Without one, hints and undos are free and there are no boosters.
    std::optional<Economy> economy;
    Calibration calibration;
    FigureSets imports;
    Testers testers;
    Counting counting;
    ExportSettings exporting;
    ExtraKeys extra;

    HintKind hintKind() const { return hint.value_or(HintKind::Guided); }
    friend bool operator==(const PackManifest&, const PackManifest&) = default;
};

}  // namespace sw
