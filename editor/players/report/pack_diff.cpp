#include "players/report/pack_diff.h"

#include <QRegularExpression>

#include "exchange/mapping/level_changes.h"
#include "level/identity.h"
#include "support/files/file_error.h"
#include "support/files/level_file.h"
#include "support/threads/parallel.h"

namespace sw {
namespace {

constexpr int kUnpaired = -1;

struct DiffSide {
    DiffSide(const PackVersion& own, QStringList& errors)
        : version(own), outline(outlineOf(own.manifest)), partners(outline.size(), kUnpaired) {
        for (const LevelSource& source : own.sources) {
            try {
                levels.push_back(std::make_shared<const Level>(source.load()));
            } catch (const FileError& error) {
                levels.emplace_back();
                errors << error.what();
            }
            prints.push_back(levels.back() ? fingerprintOf(*levels.back()) : "");
        }
    }

    const PackVersion& version;
    std::vector<Slot> outline;
    /// Null for one that cannot be read.
    std::vector<std::shared_ptr<const Level>> levels;
    std::vector<std::string> prints;
    std::vector<int> partners;
};

void pairOff(DiffSide& before, DiffSide& after) {
    using KeyOf = std::string (*)(const DiffSide&, std::size_t);
    for (const KeyOf keyOf : std::initializer_list<KeyOf>{
             [](const DiffSide& side, std::size_t level) {
                 return side.levels[level] ? infoOf(*side.levels[level]).id : "";
             },
             [](const DiffSide& side, std::size_t level) {
                 return side.prints[level] + side.version.manifest.levels[level];
             },
             [](const DiffSide& side, std::size_t level) { return side.prints[level]; },
             [](const DiffSide& side, std::size_t level) { return side.version.manifest.levels[level]; },
             [](const DiffSide& side, std::size_t level) {
                 return side.levels[level] ? infoOf(*side.levels[level]).name : "";
             },
             [](const DiffSide& side, std::size_t /*level*/) {
                 return std::string(side.levels.size() == 1 ? "alone" : "");
             }}) {
        std::multimap<std::string, int> waiting;
        for (int level = 0; level < std::ssize(before.levels); ++level) {
            if (before.partners[level] == kUnpaired) waiting.emplace(keyOf(before, level), level);
        }
        waiting.erase("");
        for (int level = 0; level < std::ssize(after.levels); ++level) {
            const auto [found, end] = waiting.equal_range(keyOf(after, level));
            if (after.partners[level] != kUnpaired || found == end) continue;
            after.partners[level] = found->second;
            before.partners[found->second] = level;
            waiting.erase(found);
        }
    }
}

/// The most levels that are still in their old order.
std::set<int> unmovedAmong(const std::vector<int>& partners) {
    std::vector<int> ends;
    std::vector<int> previous(partners.size());
    for (int level = 0; level < std::ssize(partners); ++level) {
        if (partners[level] == kUnpaired) continue;
        const auto end =
            std::ranges::lower_bound(ends, partners[level], {}, [&](int each) { return partners[each]; });
        previous[level] = end == ends.begin() ? kUnpaired : *(end - 1);
        (end == ends.end() ? ends.emplace_back() : *end) = level;
    }
    std::set<int> unmoved;
    for (int level = ends.empty() ? kUnpaired : ends.back(); level != kUnpaired; level = previous[level])
        unmoved.insert(level);
    return unmoved;
}

template <class Number>
QVariant valueOf(std::optional<Number> number) {
    return number ? QVariant(*number) : QVariant();
}

/// In one order for any level. All are null for kUnpaired.
std::vector<std::pair<QString, QVariant>> figuresOf(const DiffSide& side, int level, const Budget& budget) {
    const LevelSummary summary =
        level == kUnpaired
            ? LevelSummary()
            : side.version.finder.summaryOf({side.version.sources[level].path, side.levels[level]},
                                            Depth::Played, budget.stop);
    const LevelFigures known = summary.figures.value_or(LevelFigures());
    std::optional<double> rate;
    if (known.runs)
        rate =
            std::round(1e4 * audienceAt(side.version.manifest, side.outline[level]).winRateOf(*known.runs)) /
            1e4;
    return {{"optimalMoves", valueOf(known.result.isProven() ? known.result.moves() : std::nullopt)},
            {"bestKnownMoves", valueOf(known.result.isProven() ? std::nullopt : known.result.moves())},
            {"threeStars", known.stars ? QVariant(known.stars->three) : QVariant()},
            {"twoStars", known.stars ? QVariant(known.stars->two) : QVariant()},
            {"winRate", valueOf(rate)}};
}

void addEdits(LevelDiff& diff) {
    const auto add = [&](const QString& name, const QVariant& before, const QVariant& after) {
        if (before != after) diff.fields.push_back({name, before, after});
    };
    const auto addText = [&](const std::string& name, const std::string& before, const std::string& after) {
        add(QString::fromStdString(name), QString::fromStdString(before), QString::fromStdString(after));
    };
    const LevelInfo& old = infoOf(*diff.before);
    const LevelInfo& now = infoOf(*diff.after);
    addText("name", old.name, now.name);
    add("moveLimit", valueOf(old.moveLimit), valueOf(now.moveLimit));
    add("timeLimit", valueOf(old.timeLimit), valueOf(now.timeLimit));
    for (const LevelChange& change : boardChangesBetween(*diff.before, *diff.after))
        addText(change.subject, change.before, change.after);
    addText("note", old.review.note, now.review.note);
}

std::optional<LevelDiff> compared(const DiffSide& before, int old, const DiffSide& after, int now,
                                  bool hasMoved, const Budget& budget) {
    using enum LevelDiff::Change;
    const DiffSide& shown = now == kUnpaired ? before : after;
    const int level = now == kUnpaired ? old : now;
    if (!shown.levels[level] || (old != kUnpaired && !before.levels[old])) return std::nullopt;
    const QString& path = shown.version.sources[level].path;
    LevelDiff diff{old == kUnpaired   ? Added
                   : now == kUnpaired ? Removed
                                      : Edited,
                   path,
                   displayNameOf(*shown.levels[level], path),
                   QString::fromStdString(shown.outline[level].label()),
                   old == kUnpaired ? nullptr : before.levels[old],
                   now == kUnpaired ? nullptr : after.levels[now]};
    const auto starsOf = [](const Level& each, const DiffSide& side) {
        return std::tuple(infoOf(each).stars.three, infoOf(each).stars.two, side.version.manifest.stars.three,
                          side.version.manifest.stars.two);
    };
    const bool isPaired = diff.change == Edited;
    if (isPaired) addEdits(diff);
    if (!isPaired || !diff.fields.empty() || starsOf(*diff.before, before) != starsOf(*diff.after, after)) {
        const auto olds = figuresOf(before, old, budget);
        const auto news = figuresOf(after, now, budget);
        for (std::size_t figure = olds.size(); figure-- > 0;) {
            if (olds[figure] != news[figure])
                diff.fields.insert(diff.fields.begin(),
                                   {olds[figure].first, olds[figure].second, news[figure].second});
        }
    }
    if (isPaired && diff.fields.empty() && !hasMoved) return std::nullopt;
    if (isPaired && diff.fields.empty()) diff.change = Moved;
    const auto numberIn = [](const DiffSide& side, int index) {
        return index == kUnpaired ? QVariant() : QVariant(side.outline[index].number);
    };
    if (!isPaired || hasMoved)
        diff.fields.insert(diff.fields.begin(), {"number", numberIn(before, old), numberIn(after, now)});
    return diff;
}

/// Otherwise a calibrated figure would stand against an uncalibrated one.
void giveBothTheSamePlayers(PackManifest& before, PackManifest& after) {
    if (!after.calibration.isCalibrated() && before.calibration.isCalibrated()) {
        after.calibration = before.calibration;
        after.counting = before.counting;
    }
    for (const FigureSet& set : after.imports.all()) before.imports = before.imports.with(set);
    after.imports = before.imports;
    before.calibration = after.calibration;
    before.counting = after.counting;
    before.testers = after.testers;
}

PackReview reviewOfSide(const DiffSide& side, const Budget& budget) {
    const PackVersion& version = side.version;
    const Depth depth = version.finder.economy ? Depth::Measured : Depth::Played;
    return {version.manifest,
            measurePack(version.sources, version.finder, budget, [] {}, depth), Twins(side.levels.size())};
}

/// Where players have played only the other version of a level, the model says by how much this one differs.
std::map<int, double> ratesCarriedOver(const PackReview& own, const PackReview& other,
                                       const std::vector<int>& partners) {
    std::map<int, double> rates;
    for (const ReviewRow& row : own.rows) {
        const ReviewRow* partner =
            partners[row.index] == kUnpaired ? nullptr : &other.rows[partners[row.index]];
        if (partner && !row.measuredWinRate() && row.winRate && partner->measuredWinRate() &&
            partner->winRate)
            rates[row.index] = shiftedLike(*partner->measuredWinRate(), *partner->winRate, *row.winRate);
    }
    return rates;
}

void addPerStarter(PackDiff& diff, const DiffSide& old, const DiffSide& now, const Budget& budget) {
    const PackReview before = reviewOfSide(old, budget);
    const PackReview after = reviewOfSide(now, budget);
    const auto& [first, second] =
        diff.perStarter.emplace(perStarterIn(before, ratesCarriedOver(before, after, old.partners)),
                                perStarterIn(after, ratesCarriedOver(after, before, now.partners)));
    const auto rounded = [](const std::optional<Retention>& retention, double (*shareIn)(const Retention&)) {
        return retention ? QVariant(std::round(1e3 * shareIn(*retention)) / 1e3) : QVariant();
    };
    for (LevelDiff& level : diff.levels) {
        if (!level.before || !level.after) continue;
        const auto index = std::ranges::find(now.levels, level.after) - now.levels.begin();
        const auto add = [&](const QString& name, double (*shareIn)(const Retention&)) {
            const LevelDiff::Field field{name, rounded(first.levels[now.partners[index]], shareIn),
                                         rounded(second.levels[index], shareIn)};
            if (field.before != field.after) level.fields.push_back(field);
        };
        add("reach", [](const Retention& each) { return each.reach; });
        add("lostHere", [](const Retention& each) { return each.reach > 0 ? each.lost / each.reach : 0; });
    }
}

}  // namespace

PackVersion PackVersion::of(const PackListing& listing) {
    PackVersion version{listing.manifest,
                        {},
                        {.stars = listing.manifest.stars,
                         .economy = listing.manifest.economy,
                         .hint = listing.manifest.hintKind()}};
    for (const std::string& file : listing.manifest.levels) version.sources.push_back({listing.pathOf(file)});
    return version;
}

PackDiff diffOf(PackVersion before, PackVersion after, const Budget& budget, DiffScope scope) {
    giveBothTheSamePlayers(before.manifest, after.manifest);
    PackDiff diff;
    DiffSide old(before, diff.errors);
    DiffSide now(after, diff.errors);
    pairOff(old, now);
    const std::set<int> unmoved = unmovedAmong(now.partners);
    std::vector<std::pair<int, int>> pairs;
    pairs.reserve(now.partners.size());
    for (const int partner : now.partners) pairs.emplace_back(partner, static_cast<int>(pairs.size()));
    for (int level = 0; level < std::ssize(old.partners); ++level) {
        if (old.partners[level] == kUnpaired) pairs.emplace_back(level, kUnpaired);
    }
    const auto compare = [&](int index) {
        const auto [first, second] = pairs[index];
        return [&, found = budget.stop.stop_requested()
                               ? std::nullopt
                               : compared(old, first, now, second, !unmoved.contains(second), budget)] {
            if (found) diff.levels.push_back(*found);
        };
    };
    withThreadsThatFit(budget.memoryBytes, after.finder.memoryBytes,
                       [&] { forEachInOrder(static_cast<int>(pairs.size()), compare); });
    if (scope == DiffScope::WholePack && !diff.levels.empty()) addPerStarter(diff, old, now, budget);
    return diff;
}

QString wordsFor(const PerStarter& before, const PerStarter& after) {
    const auto change = [](double first, double second, int decimals) {
        return QString::number(first, 'f', decimals) + " → " + QString::number(second, 'f', decimals);
    };
    return QObject::tr(
               "By the forecast, the starters who reach the end: %1%. For each starter: %2 attempts%3.")
        .arg(change(100 * before.finishing, 100 * after.finishing, 1),
             change(before.attempts, after.attempts, 1),
             before.ads || after.ads
                 ? QObject::tr(", %1 ads").arg(change(before.ads.value_or(0), after.ads.value_or(0), 1))
                 : "");
}

QString wordsFor(const LevelDiff::Field& field) {
    static const QRegularExpression hump("([a-z])([A-Z])");
    const auto text = [&](const QVariant& value) {
        return value.isNull() ? "none"
               : field.name == "reach" || field.name == "lostHere"
                   ? QString::number(100 * value.toDouble(), 'f', 1) + "%"
               : field.name == "winRate" ? QString::number(qRound(100 * value.toDouble())) + "%"
                                         : value.toString();
    };
    return QString(field.name).replace(hump, "\\1 \\2").toLower() + " " + text(field.before) + " → " +
           text(field.after);
}

}  // namespace sw
