#include "window/review/review_model.h"

#include <QCollator>
#include <QIcon>

namespace sw {

ReviewModel::ReviewModel(ReviewContext& context) : context_(context) {
    connect(&context, &ReviewContext::changed, this, &ReviewModel::follow);
    follow();
}

void ReviewModel::setFilter(const QString& text, Filter filter) {
    text_ = text.trimmed();
    filter_ = filter;
    follow();
}

void ReviewModel::sort(int column, Qt::SortOrder order) {
    sortColumn_ = std::max(0, column);
    order_ = order;
    follow();
}

bool ReviewModel::passes(const ReviewRow& row) const {
    const auto mentions = [this](const QString& words) { return words.contains(text_, Qt::CaseInsensitive); };
    if (text_ != QString::number(row.slot.number) && !mentions(row.summary->name) &&
        !mentions(row.summary->note) && !mentions(mechanicsIn(row)) &&
        std::ranges::none_of(row.flags,
                             [&](const Flag& flag) { return mentions(QString::fromUtf8(flag.label)); }))
        return false;
    switch (filter_) {
        case Filter::All: break;
        case Filter::Flagged: return !row.flags.empty();
        case Filter::Errors: return row.hasError();
        case Filter::NotApproved: return row.summary->status != ReviewStatus::Approved;
        case Filter::Approved: return row.summary->status == ReviewStatus::Approved;
        case Filter::ChangesAsked: return row.summary->status == ReviewStatus::ChangesAsked;
    }
    return true;
}

void ReviewModel::follow() {
    const PackReview& review = context_.review();
    std::vector<ReviewColumn> columns = reviewColumns(review);
    const ReviewColumn& sorter = columns[sortColumn_ < std::ssize(columns) ? sortColumn_ : 0];
    std::vector<int> levels;
    std::vector<ReviewColumn::Cell> keys;
    for (const ReviewRow& row : review.rows) {
        keys.push_back(sorter.cellOf(row));
        if (passes(row)) levels.push_back(row.index);
    }
    QCollator collator(QLocale::English);
    collator.setNumericMode(true);
    std::ranges::stable_sort(levels, [&](int first, int second) {
        // Empty cells come last in either order.
        if (keys[first].text.isEmpty() || keys[second].text.isEmpty()) return !keys[first].text.isEmpty();
        if (order_ == Qt::DescendingOrder) std::swap(first, second);
        return keys[first].number ? keys[first].number < keys[second].number
                                  : collator(keys[first].text, keys[second].text);
    });

    const bool keepsShape =
        levels == levels_ &&
        std::ranges::equal(columns, columns_, {}, &ReviewColumn::title, &ReviewColumn::title);
    if (!keepsShape) beginResetModel();
    columns_ = std::move(columns);
    levels_ = std::move(levels);
    rows_.assign(review.rows.size(), -1);
    for (int row = 0; row < rowCount(); ++row) rows_[levels_[row]] = row;
    if (!keepsShape) {
        endResetModel();
    } else if (rowCount() > 0) {
        emit dataChanged(index(0, 0), index(rowCount() - 1, columnCount() - 1));
    }
}

QModelIndex ReviewModel::rowOf(int level) const {
    return level >= 0 && level < std::ssize(rows_) ? index(rows_[level], 0) : QModelIndex();
}

int ReviewModel::rowCount(const QModelIndex& parent) const {
    return parent.isValid() ? 0 : static_cast<int>(levels_.size());
}

int ReviewModel::columnCount(const QModelIndex& parent) const {
    return parent.isValid() ? 0 : static_cast<int>(columns_.size());
}

QVariant ReviewModel::data(const QModelIndex& index, int role) const {
    using Kind = ReviewColumn::Kind;
    // The review may have shrunk while the model is being reset.
    if (!index.isValid() || levelAt(index.row()) >= std::ssize(context_.review().rows)) return {};
    const ReviewRow& row = context_.review().rows[levelAt(index.row())];
    const ReviewColumn& column = columns_[index.column()];
    const bool showsFlags = column.kind == Kind::Flags && !row.flags.empty();
    if (role == Qt::DisplayRole) return column.cellOf(row).text;
    if (role == Qt::TextAlignmentRole) return headerData(index.column(), Qt::Horizontal, role);
    if (role == Qt::DecorationRole && showsFlags) return look::icon(row.hasError() ? "error" : "warning");
    if (role == Qt::DecorationRole && column.kind == Kind::Name && row.summary->isPinned)
        return look::icon("pin");
    if (role == Qt::ForegroundRole && column.kind == Kind::Status)
        return std::array{look::kMuted, look::kOptimal, look::kAccent, look::kFatal.lighter(125)}.at(
            static_cast<std::size_t>(row.summary->status));
    if (role != Qt::ToolTipRole) return {};
    QStringList lines;
    for (const Flag& flag : showsFlags ? row.flags : std::vector<Flag>())
        lines << QString::fromStdString(flag.message);
    if (column.kind == Kind::Name) lines << row.summary->name << row.file;
    if (column.kind == Kind::Status && !row.summary->note.isEmpty()) lines << row.summary->note;
    return look::plainTip(lines.empty() ? column.tip : lines.join('\n'));
}

QVariant ReviewModel::headerData(int section, Qt::Orientation orientation, int role) const {
    if (orientation != Qt::Horizontal || section < 0 || section >= columnCount()) return {};
    const ReviewColumn& column = columns_[section];
    if (role == Qt::TextAlignmentRole)
        return (Qt::AlignVCenter | (column.isNumeric() ? Qt::AlignRight : Qt::AlignLeft)).toInt();
    return role == Qt::DisplayRole ? column.title : role == Qt::ToolTipRole ? column.tip : QVariant();
}

}  // namespace sw
