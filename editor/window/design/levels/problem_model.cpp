#include "window/design/levels/problem_model.h"

#include "support/files/pack_listing.h"
#include "support/paint/look.h"
#include "window/context/level_analysis.h"

namespace sw {

ProblemModel::ProblemModel(PackContext& pack) : pack_(pack) {
    connect(&pack, &PackContext::aboutToRelist, this, [this] {
        beginResetModel();
        entries_.clear();
        unlisted_.clear();
        endResetModel();
    });
    connect(&pack, &PackContext::relisted, this, &ProblemModel::findUnlisted);
    connect(&folders_, &FileWatch::touched, this, &ProblemModel::findUnlisted);
    connect(&pack, &PackContext::choiceChanged, this, &ProblemModel::follow);
    connect(&pack.analyzer(), &PackAnalyzer::changed, this, &ProblemModel::follow);
    connect(&pack.context().analysis().solver(), &LiveSolver::changed, this, [this] {
        if (!pack_.context().analysis().solver().isSearching()) follow();
    });
}

void ProblemModel::setOnlyOpenLevel(bool isOnly) {
    isOnlyOpenLevel_ = isOnly;
    follow();
}

void ProblemModel::findUnlisted() {
    const PackListing listing = pack_.pack().listingToSave();
    folders_.setPaths(pack_.pack().canSaveInPlace() ? QStringList{listing.folder, listing.pathOf("levels")}
                                                    : QStringList());
    search_.start([this, listing](const Job& job) {
        std::vector<Entry> found;
        for (const std::string& file : unlistedLevels(listing))
            found.push_back({-1, unlistedLevel(listing, file), file});
        job.post([this, found] {
            unlisted_ = found;
            follow();
        });
    });
}

std::vector<ProblemModel::Entry> ProblemModel::gather() const {
    std::vector<Entry> entries = unlisted_;
    if (!pack_.theme().error.isEmpty())
        entries.push_back({-1, unreadableTheme(pack_.theme().error.toStdString())});
    const LiveSolver& solver = pack_.context().analysis().solver();
    const std::optional<int> open = pack_.current();
    for (int level = 0; level < pack_.size(); ++level) {
        if (isOnlyOpenLevel_ && level != open) continue;
        const bool isLive = level == open && pack_.context().level() && !solver.isSearching();
        for (Problem& problem : pack_.analyzer().problemsAt(level, isLive ? &solver.problems() : nullptr))
            entries.push_back({level, std::move(problem)});
    }
    return entries;
}

void ProblemModel::follow() {
    std::vector<Entry> entries = gather();
    const auto readsAlike = [](const Entry& first, const Entry& second) {
        return first.level == second.level && first.problem.message == second.problem.message;
    };
    const bool isTheSame = std::ranges::equal(entries, entries_, readsAlike);
    if (!isTheSame) beginResetModel();
    entries_ = std::move(entries);
    if (!isTheSame) endResetModel();
}

int ProblemModel::rowCount(const QModelIndex& parent) const {
    return parent.isValid() ? 0 : static_cast<int>(entries_.size());
}

int ProblemModel::columnCount(const QModelIndex& parent) const {
    return parent.isValid() ? 0 : 2;
}

QVariant ProblemModel::data(const QModelIndex& index, int role) const {
    if (!index.isValid()) return {};
    const auto& [level, problem, unlistedFile] = at(index.row());
    if (role == Qt::ToolTipRole) return look::plainTip(QString::fromStdString(problem.message));
    if (role == Qt::DecorationRole && index.column() == 0)
        return look::icon(QString::fromUtf8(nameOf(problem.severity)));
    if (role != Qt::DisplayRole) return {};
    if (index.column() == 1) return QString::fromStdString(problem.message);
    return level < 0 ? tr("The pack")
                     : QString::fromStdString(pack_.slotOf(level).label()) + "  " + pack_.nameOf(level);
}

}  // namespace sw
