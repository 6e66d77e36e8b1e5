#include "window/dialogs/game_link.h"

#include "exchange/mapping/profile_format.h"

namespace sw {

GameLink::GameLink(PackContext& pack) : pack_(pack) {
    connect(&watch_, &FileWatch::touched, this, &GameLink::look);
}

void GameLink::follow() {
    const PackDocument& pack = pack_.pack();
    home_ = pack.canSaveInPlace() ? std::optional(pack.listing()) : std::nullopt;
    unsaved_.clear();
    watch_.setPaths({});
    connect(&pack, &PackDocument::saved, this, &GameLink::followSave);
    emit counted(0, 0);
    look();
}

std::vector<SyncRecord> GameLink::records() const {
    std::vector<SyncRecord> all = home_ ? loadRecords(*home_) : std::vector<SyncRecord>();
    for (const auto& [key, record] : unsaved_) {
        std::erase_if(all, [&, &newer = record](const SyncRecord& old) {
            return old.name == newer.name || (old.form == newer.form && old.folder == newer.folder);
        });
    }
    for (const auto& [key, record] : unsaved_) all.push_back(record);
    return all;
}

ExportSettings GameLink::settings() const {
    ExportSettings settings = pack_.pack().manifest().exporting;
    try {
        for (const SyncRecord& record : settings.folder.empty() ? records() : std::vector<SyncRecord>()) {
            if (!QFileInfo::exists(record.folder) || (record.form == "profile") == settings.profile.empty())
                continue;
            settings.folder = record.folder.toStdString();
            if (record.form == "json") settings.target = ExportTarget::Json;
        }
    } catch (const FileError&) {
        // Planning says what is wrong with them.
        return settings;
    }
    return settings;
}

template <class Plan>
Planner<Plan> GameLink::plannerOf(const ExportSettings& settings, const SyncChoices& choices, bool needsTheme,
                                  std::function<Plan(const SyncRequest&, const Budget&)> plan) const {
    const PackListing& listing = pack_.pack().listing();
    SyncRequest request{.pack = listing,
                        .sources = pack_.sources(),
                        .finder = pack_.analyzer().finder(),
                        .otherFiles = otherFilesOf(listing, *pack_.theme().theme),
                        .folder = QDir::cleanPath(listing.pathOf(settings.folder)),
                        .target = settings.target,
                        .choices = choices};
    QString failure = settings.folder.empty() ? tr("Choose a folder in the game.")
                      : needsTheme            ? pack_.theme().error
                                              : "";
    try {
        request.records = records();
        if (!settings.profile.empty()) request.profile = readProfile(settings.profile);
    } catch (const FormatError& error) {
        failure = tr("The pack's profile: ") + error.what();
    } catch (const FileError& error) {
        failure = error.what();
    }
    const bool isSaved = pack_.pack().canSaveInPlace() && !pack_.pack().isModified();
    return [request, failure, isSaved, plan = std::move(plan)](const Budget& budget) -> Planned<Plan> {
        try {
            return {failure.isEmpty() ? plan(request, budget) : Plan(), failure, isSaved};
        } catch (const FileError& error) {
            return {.failure = error.what()};
        }
    };
}

Planner<SyncPlan> GameLink::exportPlanner(const ExportSettings& settings, const SyncChoices& choices) const {
    return plannerOf<SyncPlan>(
        settings, choices, settings.profile.empty(),
        [](const SyncRequest& request, const Budget& budget) { return planExport(request, budget); });
}

Planner<PackUpdate> GameLink::updatePlanner(const ExportSettings& settings,
                                            const SyncChoices& choices) const {
    return plannerOf<PackUpdate>(settings, choices, false, planUpdate);
}

bool GameLink::knows(const GameSide& game) const {
    try {
        return !recordFor(game, records()).levels.empty();
    } catch (const FileError&) {
        return true;
    }
}

void GameLink::noteExport(const Planned<SyncPlan>& done) {
    unsaved_[{done.plan.record.form, done.plan.record.folder}] = done.plan.record;
    if (done.isOfSavedPack) saveRecords();
    look();
}

void GameLink::takeIn(const QString& action, PackManifest manifest, std::map<std::string, Level> levels,
                      std::optional<SyncRecord> record) {
    std::function<void()> swapRecords = [] {};
    if (record) {
        const Records::key_type key(record->form, record->folder);
        SyncRecord before{.name = record->name, .form = key.first, .folder = key.second};
        try {
            for (const SyncRecord& each : records()) {
                if (each.form == key.first && each.folder == key.second) before = each;
            }
        } catch (const FileError& error) {
            emit pack_.noted(error.what());
        }
        swapRecords = [this, key, next = std::move(*record), last = std::move(before)]() mutable {
            unsaved_[key] = next;
            std::swap(next, last);
            QTimer::singleShot(0, this, &GameLink::look);
        };
    }
    pack_.pack().editWithLevels(action, std::move(manifest), std::move(levels), swapRecords);
    if (!pack_.pack().isModified()) saveRecords();
}

void GameLink::followSave() {
    const PackListing& listing = pack_.pack().listing();
    try {
        // A pack that is saved elsewhere takes its records along.
        const bool hasMoved = home_ && (home_->folder != listing.folder || home_->form != listing.form);
        for (SyncRecord& record : hasMoved ? records() : std::vector<SyncRecord>())
            unsaved_.try_emplace({record.form, record.folder}, record);
    } catch (const FileError& error) {
        emit pack_.noted(error.what());
    }
    home_ = listing;
    saveRecords();
}

void GameLink::saveRecords() {
    if (!home_) return;
    try {
        for (const auto& [key, record] : unsaved_) saveRecord(*home_, record);
        unsaved_.clear();
    } catch (const FileError& error) {
        emit pack_.noted(error.what());
    }
}

void GameLink::look() {
    try {
        pack_.setRecords(records());
    } catch (const FileError&) {
        // Planning says what is wrong with them.
        pack_.setRecords({});
    }
    const ExportSettings game = settings();
    if (game.folder.empty()) return job_.cancel();
    job_.start([this, planner = updatePlanner(game)](const Job& job) {
        job.post([this, outcome = planner(job.budget())] {
            // A game that cannot be read just now, as in the midst of a merge, is looked at when it changes
            // again.
            if (outcome.failure.isEmpty()) watch_.setPaths(outcome.plan.watched);
            emit counted(static_cast<int>(outcome.plan.sentences.size()),
                         static_cast<int>(outcome.plan.conflicts.size()));
        });
    });
}

}  // namespace sw
