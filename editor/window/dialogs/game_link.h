#pragma once

#include "exchange/unity/export.h"
#include "support/files/file_watch.h"
#include "window/context/pack_context.h"

namespace sw {

/// A plan or an update, or why there is none.
template <class Plan>
struct Planned {
    Plan plan;
    QString failure;
    /// Whether the pack had no unsaved work when it was made.
    bool isOfSavedPack = false;
};

/// Work for another thread.
template <class Plan>
using Planner = std::function<Planned<Plan>(const Budget&)>;

/// The open pack's tie to its game: what the two last agreed on, and whether the game has changed since.
class GameLink : public QObject {
    Q_OBJECT

public:
    explicit GameLink(PackContext& pack);

    PackContext& pack() const { return pack_; }
    /// Once another pack has been opened.
    void follow();

    /// The pack's export settings, or else those of the last export or import on the command line.
    ExportSettings settings() const;
    Planner<SyncPlan> exportPlanner(const ExportSettings& settings, const SyncChoices& choices = {}) const;
    Planner<PackUpdate> updatePlanner(const ExportSettings& settings, const SyncChoices& choices = {}) const;

    /// Once the export has been carried out.
    void noteExport(const Planned<SyncPlan>& done);
    /// One undo step, which also takes the record back.
    void takeIn(const QString& action, PackManifest manifest, std::map<std::string, Level> levels,
                std::optional<SyncRecord> record);
    bool knows(const GameSide& game) const;

signals:
    /// The changes that only the game has, and those that conflict with the pack's.
    void counted(int changes, int conflicts);

private:
    using Records = std::map<std::pair<std::string, QString>, SyncRecord>;

    template <class Plan>
    Planner<Plan> plannerOf(const ExportSettings& settings, const SyncChoices& choices, bool needsTheme,
                            std::function<Plan(const SyncRequest&, const Budget&)> plan) const;
    /// Throws FileError.
    std::vector<SyncRecord> records() const;
    void followSave();
    void saveRecords();
    void look();

    PackContext& pack_;
    /// Where the pack's records are on disk.
    std::optional<PackListing> home_;
    /// By their forms and folders: those that wait for the pack to be saved.
    Records unsaved_;
    FileWatch watch_;
    JobSlot job_{Lane::Batch};
};

}  // namespace sw
