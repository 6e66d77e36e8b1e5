#pragma once

#include <QAbstractTableModel>

#include "players/report/review_table.h"
#include "window/context/choice_link.h"
#include "window/review/review_context.h"

namespace sw {

/// The review as a table, sorted and filtered.
class ReviewModel : public QAbstractTableModel, public LevelRows {
    Q_OBJECT

public:
    enum class Filter { All, Flagged, Errors, NotApproved, Approved, ChangesAsked };

    explicit ReviewModel(ReviewContext& context);

    /// The text is looked for in names, flags and notes, or is a level's number.
    void setFilter(const QString& text, Filter filter);
    int levelAt(int row) const override { return levels_[row]; }
    QModelIndex rowOf(int level) const override;
    ReviewColumn::Kind kindOf(int column) const { return columns_[column].kind; }

    int rowCount(const QModelIndex& parent = {}) const override;
    int columnCount(const QModelIndex& parent = {}) const override;
    QVariant data(const QModelIndex& index, int role) const override;
    QVariant headerData(int section, Qt::Orientation orientation, int role) const override;
    void sort(int column, Qt::SortOrder order) override;

private:
    bool passes(const ReviewRow& row) const;
    void follow();

    ReviewContext& context_;
    std::vector<ReviewColumn> columns_;
    std::vector<int> levels_;
    /// By level; -1 for one that is filtered out.
    std::vector<int> rows_;
    QString text_;
    Filter filter_ = Filter::All;
    int sortColumn_ = 0;
    Qt::SortOrder order_ = Qt::AscendingOrder;
};

}  // namespace sw
