#pragma once

#include <QAbstractListModel>
#include <QCache>
#include <QImage>

#include "games/game_editor.h"
#include "window/context/choice_link.h"

namespace sw {

/// A pack's levels as rows, or those that pass a search. Only the rows that are asked for are drawn.
class PackModel : public QAbstractListModel, public LevelRows {
    Q_OBJECT

public:
    /// Each game has one, from FirstGame on.
    enum class Filter { All, WithProblems, Errors, Unsaved, FirstGame };
    enum class Badge { Pending, Sound, Warning, Error };
    enum Role { SummaryRole = Qt::UserRole, ModifiedRole, NumberRole, BadgeRole, VariantRole, ChapterRole };
    static constexpr QSize kThumbnailSize{60, 46};

    PackModel(PackContext& pack, GameEditors games);

    /// The text is looked for in each level's name, file, tag and mechanics, or is its number.
    void setFilter(const QString& text, Filter filter);
    int levelAt(int row) const override { return levels_[row]; }
    QModelIndex rowOf(int level) const override;

    int rowCount(const QModelIndex& parent = {}) const override;
    QVariant data(const QModelIndex& index, int role) const override;
    Qt::ItemFlags flags(const QModelIndex& index) const override;
    bool setData(const QModelIndex& index, const QVariant& value, int role) override;

private:
    bool passes(int level) const;
    std::vector<int> passingLevels() const;
    void refilter();
    void redrawAll();
    bool isModified(int level) const;
    Badge badgeOf(int level) const;
    /// Empty until it is known. Only the levels that are asked for are played.
    QString winRateAt(int level) const;
    QImage thumbnailAt(int level) const;

    PackContext& pack_;
    GameEditors games_;
    QString text_;
    Filter filter_ = Filter::All;
    /// In rising order.
    std::vector<int> levels_;
    /// By path.
    mutable QCache<QString, QImage> thumbnails_{1024};
};

}  // namespace sw
