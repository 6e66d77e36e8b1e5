#include "exchange/unity/export.h"

#include "exchange/mapping/game_palette.h"
#include "exchange/mapping/open_questions.h"
#include "exchange/sync/plan_words.h"
#include "exchange/sync/profile_export.h"
#include "exchange/unity/unity_export.h"
#include "level/board.h"
#include "pack/document/level_names.h"
#include "support/files/file_error.h"
#include "support/files/level_file.h"
#include "support/threads/parallel.h"
#include "theme/asset_slots.h"

namespace sw {

namespace {

/// Both sides, read once.
class Session {
public:
    explicit Session(const SyncRequest& request) : plan{{QDir(request.folder)}} {
        undoInterruptedChanges(plan.folder);
        for (const QString& path : request.otherFiles) plan.packFiles << QFileInfo(path).canonicalFilePath();
        std::vector<std::shared_ptr<const Level>> levels;
        for (const LevelSource& source : request.sources) {
            plan.packFiles << QFileInfo(source.path).canonicalFilePath();
            try {
                levels.push_back(std::make_shared<const Level>(source.load()));
            } catch (const FileError& error) {
                levels.emplace_back();
                plan.refusals << error.what();
                plan.hasUnreadableLevels = true;
            }
        }
        plan.packFiles.remove({});
        if (request.profile) {
            stored.emplace(plan, *request.profile);
            stars.emplace(plan.folder, stored->levels());
        } else {
            ours.emplace(request.folder, request.target, request.finder.stars,
                         [this](const QString& file) { return plan.belongsToPack(file); });
        }
        both = Comparison::of(packEntriesOf(request.pack.manifest, levels),
                              ours ? ours->side() : gameSideOf(*stored, *stars), request.records,
                              request.choices, request.pack.form == PackListing::Form::SingleLevel);
    }

    SyncPlan plan;
    std::optional<StoredGame> stored;
    std::optional<StarsFiles> stars;
    std::optional<OurExport> ours;
    Comparison both;
};

/// With more time or memory the level may be exported otherwise, which must not go unsaid.
void noteLimit(ExportPlan& plan, const QString& lead, const LevelFigures& figures) {
    const Limit limit = figures.result.limit;
    if (limit != Limit::Time && limit != Limit::Memory) return;
    const QString stopped = lead + "The search stopped at the " + QString::fromUtf8(nameOf(limit)) + " limit";
    if (figures.stars) {
        plan.notes << stopped + ", so its solution and stars are only the best found.";
    } else {
        plan.refusals << stopped + " before any win was found, so it has no stars.";
        ++plan.refusalsForLimits;
    }
}

/// Of the levels that the export writes.
ExportFigures solveLevels(Session& session, const SyncRequest& request, const Budget& budget,
                          const std::function<void()>& advance) {
    const Comparison& both = session.both;
    std::vector<const LevelPair*> pairs(both.pack.size());
    for (const LevelPair& pair : both.pairs) {
        if (pair.pack >= 0) pairs[pair.pack] = &pair;
    }
    ExportFigures figures;
    int unanswered = 0;
    const auto solve = [&](int index) -> std::function<void()> {
        const std::shared_ptr<const Level>& level = both.pack[index].level;
        const LevelPair::State state = pairs[index]->state;
        if (budget.stop.stop_requested() || !level || state == LevelPair::State::GameChanged ||
            state == LevelPair::State::LeftOut)
            return advance;
        return [&, index,
                summary = request.finder.summaryOf({request.sources[index].path, level}, Depth::Assessed,
                                                   budget.stop)] {
            const QString lead = both.leadOf(*pairs[index]);
            figures[index] = {both.pack[index].name,
                              isMadeUpName(QString::fromStdString(infoOf(*both.pack[index].level).name)),
                              *summary.figures};
            for (const Problem& problem : summary.problems) {
                if (problem.severity == Severity::Error)
                    session.plan.refusals << lead + QString::fromStdString(problem.message);
            }
            if (awaitsAnswers(infoOf(*both.pack[index].level))) {
                figures[index].solved = {};
                ++unanswered;
            } else {
                noteLimit(session.plan, lead, *summary.figures);
            }
            advance();
        };
    };
    withThreadsThatFit(budget.memoryBytes, request.finder.memoryBytes,
                       [&] { forEachInOrder(static_cast<int>(pairs.size()), solve); });
    if (unanswered > 0)
        session.plan.notes
            << QString(
                   "No par, stars or solution is written for levels whose import has questions open: %1. "
                   "Where such a level has changed, the game keeps its old ones.")
                   .arg(unanswered);
    return figures;
}

QStringList watchedPathsOf(const GameSide& game) {
    const QDir folder(game.folder);
    QStringList files;
    for (const GameEntry& level : game.levels)
        files << level.file << QFileInfo(level.file).path() << level.linkedFiles;
    for (const Series& series : game.series) {
        for (const LevelList& list : series.lists) files << list.address.file;
    }
    if (game.isOurs()) files << game.series.front().name;
    files.removeDuplicates();
    for (QString& file : files) file = QDir::cleanPath(folder.filePath(file));
    return files;
}

}  // namespace

QStringList otherFilesOf(const PackListing& pack, const Theme& theme) {
    const QString themeFile = pack.pathOf(pack.manifest.theme);
    QStringList files{pack.manifestPath(), pack.pathOf("profile.json"), themeFile};
    for (const AssetSlot& slot : assetSlotsOf(theme))
        files << QFileInfo(themeFile).dir().filePath(QString::fromStdString(slot.in(theme).file));
    return files;
}

SyncPlan planExport(const SyncRequest& request, const Budget& budget, const std::function<void()>& advance) {
    Session session(request);
    SyncPlan& plan = session.plan;
    const Comparison& both = session.both;
    plan.conflicts = both.conflicts;
    for (const SyncConflict& conflict : both.conflicts) {
        if (!conflict.choice) plan.block(conflict.text);
    }
    if (plan.isBlocked) return plan;
    const ExportFigures figures = solveLevels(session, request, budget, advance);
    if (budget.stop.stop_requested()) {
        plan.block("The export was stopped.");
    } else if (request.profile) {
        planProfileExport(plan, *session.stored, *session.stars, both, figures,
                          request.finder.stars.isOn && request.finder.stars != StarRule());
        if (request.profile->palette)
            planPaletteExport(plan, *request.profile, *request.finder.theme, plan.record.looks);
    } else {
        planUnityExport(plan, *session.ours, both, figures, request.pack.manifest, *request.finder.theme);
    }
    plan.notes << leftToTheGame(both);
    return plan;
}

PackUpdate planUpdate(const SyncRequest& request, const Budget& budget) {
    const Session session(request);
    const GameSide& game = session.both.game;
    if (game.levels.empty())
        throw FileError(request.folder,
                        "no export of Stackwright's is in this folder, and the pack has no profile for a "
                        "game's own files");
    const auto read = [&](int index) {
        Level level = session.ours
                          ? session.ours->importLevel(index, budget.within(request.finder.searchSeconds))
                          : *game.levels[index].level;
        std::optional<Line>& solution = infoOf(level).solution;
        if (solution && infoOf(level).unsupported.empty() &&
            (whyUnplayable(level) || !winsWith(level, *solution)))
            solution.reset();
        return level;
    };
    PackUpdate update = updateOf(request.pack, session.both, read);
    update.watched = watchedPathsOf(game);
    return update;
}

}  // namespace sw
