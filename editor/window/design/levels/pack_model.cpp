#include "window/design/levels/pack_model.h"

#include <QGuiApplication>

#include "pack/analysis/pack_review.h"
#include "support/files/level_file.h"
#include "support/paint/look.h"
#include "support/paint/thumbnail.h"

namespace sw {

namespace {

QString winRateOf(const LevelFigures& figures, const Audience& audience) {
    return figures.runs && hasWinRate(figures.result, *figures.runs)
               ? look::winRate(audience.winRateOf(*figures.runs), audience.intervalOf(*figures.runs))
               : "";
}

/// The win rate takes the place of the game's name, once it is known.
QString subtitleOf(const LevelSummary& summary, const QString& winRate, GameEditors games) {
    if (!summary.error.isEmpty()) return QObject::tr("Cannot be opened");
    if (summary.depth == Depth::Unread) return {};
    QString lead = winRate.isEmpty() ? games[summary.game]->about().name : winRate;
    if (summary.status == ReviewStatus::ChangesAsked)
        return QObject::tr("Changes asked") + (winRate.isEmpty() ? "" : " · " + winRate);
    if (!summary.figures) return lead;
    const SolveResult& result = summary.figures->result;
    if (!result.hasWin())
        return lead + (result.isProven() ? QObject::tr(" · unsolvable") : QObject::tr(" · undecided"));
    return lead + (result.isProven() ? " · " : " · ≤ ") + look::counted(*result.moves(), look::Unit::Move);
}

/// Its tag and mechanics.
QString keywordsOf(const Slot& slot, const LevelSummary& summary) {
    QStringList words{QString::fromUtf8(kTagNames.at(static_cast<std::size_t>(slot.tag)))};
    for (const std::string_view key : summary.contents.mechanics)
        words << QString::fromUtf8(mechanicNameOf(key)) << QString::fromUtf8(key);
    return words.join('\n');
}

}  // namespace

PackModel::PackModel(PackContext& pack, GameEditors games)
    : pack_(pack), games_(games), levels_(passingLevels()) {
    connect(&pack, &PackContext::aboutToRelist, this, &PackModel::beginResetModel);
    connect(&pack, &PackContext::relisted, this, [this] {
        levels_ = passingLevels();
        endResetModel();
    });
    connect(&pack, &PackContext::levelChanged, this, [this](int level) {
        thumbnails_.remove(pack_.pack().pathOf(level));
        if (const QModelIndex row = rowOf(level); row.isValid()) emit dataChanged(row, row);
    });
    connect(&pack.context(), &LevelContext::lookChanged, this, [this] {
        thumbnails_.clear();
        redrawAll();
    });
    connect(&pack.analyzer(), &PackAnalyzer::changed, this, [this] {
        refilter();
        redrawAll();
    });
}

void PackModel::redrawAll() {
    // Only the look: a change of the name's role would wipe out a name that is being typed.
    if (!levels_.empty())
        emit dataChanged(index(0), index(rowCount() - 1), {BadgeRole, SummaryRole, Qt::DecorationRole});
}

void PackModel::setFilter(const QString& text, Filter filter) {
    text_ = text.trimmed();
    filter_ = filter;
    refilter();
}

bool PackModel::passes(int level) const {
    const LevelSummary& summary = pack_.analyzer().summaryAt(level);
    if (!text_.isEmpty() && text_ != QString::number(pack_.slotOf(level).number) &&
        !pack_.nameOf(level).contains(text_, Qt::CaseInsensitive) &&
        !keywordsOf(pack_.slotOf(level), summary).contains(text_, Qt::CaseInsensitive) &&
        !fileNameOf(pack_.pack().pathOf(level)).startsWith(text_, Qt::CaseInsensitive))
        return false;
    switch (filter_) {
        case Filter::All: return true;
        case Filter::WithProblems: return badgeOf(level) >= Badge::Warning;
        case Filter::Errors: return badgeOf(level) == Badge::Error;
        case Filter::Unsaved: return isModified(level);
        case Filter::FirstGame: break;
    }
    return !summary.form.isEmpty() &&
           static_cast<std::size_t>(filter_) == static_cast<std::size_t>(Filter::FirstGame) + summary.game;
}

std::vector<int> PackModel::passingLevels() const {
    std::vector<int> levels;
    for (int level = 0; level < pack_.size(); ++level) {
        if (passes(level)) levels.push_back(level);
    }
    return levels;
}

void PackModel::refilter() {
    std::vector<int> levels = passingLevels();
    if (levels == levels_) return;
    beginResetModel();
    levels_ = std::move(levels);
    endResetModel();
}

QModelIndex PackModel::rowOf(int level) const {
    const auto found = std::ranges::lower_bound(levels_, level);
    return found != levels_.end() && *found == level ? index(static_cast<int>(found - levels_.begin()))
                                                     : QModelIndex();
}

int PackModel::rowCount(const QModelIndex& parent) const {
    return parent.isValid() ? 0 : static_cast<int>(levels_.size());
}

bool PackModel::isModified(int level) const {
    const LevelDocument* document = pack_.pack().openedLevel(level);
    return document && document->isModified();
}

PackModel::Badge PackModel::badgeOf(int level) const {
    const std::vector<Problem> problems = pack_.analyzer().problemsAt(level);
    if (!problems.empty())
        return problems.front().severity == Severity::Error ? Badge::Error : Badge::Warning;
    if (pack_.analyzer().summaryAt(level).status == ReviewStatus::ChangesAsked) return Badge::Warning;
    return pack_.analyzer().summaryAt(level).figures ? Badge::Sound : Badge::Pending;
}

QString PackModel::winRateAt(int level) const {
    pack_.analyzer().askForWinRate(level);
    const std::optional<LevelFigures>& figures = pack_.analyzer().summaryAt(level).figures;
    return figures ? winRateOf(*figures, audienceAt(pack_.pack().manifest(), pack_.slotOf(level))) : "";
}

QVariant PackModel::data(const QModelIndex& index, int role) const {
    if (!index.isValid()) return {};
    const int level = levelAt(index.row());
    const Slot& slot = pack_.slotOf(level);
    switch (role) {
        case Qt::DisplayRole:
        case Qt::EditRole: return pack_.nameOf(level);
        case Qt::DecorationRole: return thumbnailAt(level);
        case Qt::ToolTipRole: {
            QStringList lines{pack_.nameOf(level), QString::fromStdString(pack_.pack().fileOf(level))};
            if (const QString winRate = winRateAt(level); !winRate.isEmpty())
                lines << tr("Predicted win rate %1").arg(winRate);
            for (const Problem& problem : pack_.analyzer().problemsAt(level))
                lines << QString::fromStdString(problem.message);
            return look::plainTip(lines.join('\n'));
        }
        case SummaryRole:
            return subtitleOf(pack_.analyzer().summaryAt(level), winRateAt(level), games_) +
                   (slot.tag == Tag::None || slot.parent
                        ? ""
                        : " · " + QString::fromUtf8(kTagNames.at(static_cast<std::size_t>(slot.tag))));
        case VariantRole: return slot.parent.has_value();
        case ChapterRole: {
            const std::vector<Chapter>& chapters = pack_.pack().manifest().chapters;
            return chapters.size() > 1 && slot.place == 0 && !slot.parent
                       ? QString::fromStdString(chapters[slot.chapter].name)
                       : "";
        }
        case ModifiedRole: return isModified(level);
        case NumberRole: return QString::fromStdString(slot.label());
        case BadgeRole: return static_cast<int>(badgeOf(level));
        default: return {};
    }
}

Qt::ItemFlags PackModel::flags(const QModelIndex& index) const {
    const bool isReadable =
        index.isValid() && pack_.analyzer().summaryAt(levelAt(index.row())).error.isEmpty();
    return QAbstractListModel::flags(index).setFlag(Qt::ItemIsEditable, isReadable);
}

bool PackModel::setData(const QModelIndex& index, const QVariant& value, int role) {
    if (!index.isValid() || role != Qt::EditRole) return false;
    LevelDocument& document = pack_.pack().level(levelAt(index.row()));
    if (!document.level() || value == document.name()) return false;
    Level level = *document.level();
    infoOf(level).name = value.toString().toStdString();
    document.editDetails(tr("Rename"), std::move(level));
    return true;
}

QImage PackModel::thumbnailAt(int level) const {
    const QString path = pack_.pack().pathOf(level);
    if (!thumbnails_.contains(path)) {
        const std::shared_ptr<const Level> shown = pack_.peekAt(level);
        thumbnails_.insert(path, new QImage(shown ? thumbnailOf(*shown, *pack_.theme().theme, kThumbnailSize,
                                                                qGuiApp->devicePixelRatio())
                                                  : QImage()));
    }
    return *thumbnails_[path];
}

}  // namespace sw
