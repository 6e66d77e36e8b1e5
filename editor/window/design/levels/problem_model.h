#pragma once

#include <QAbstractTableModel>

#include "support/files/file_watch.h"
#include "window/context/pack_context.h"

namespace sw {

/// What `validate` finds in the pack, in the pack's order. The open level's are those of the live solver.
class ProblemModel : public QAbstractTableModel {
    Q_OBJECT

public:
    struct Entry {
        /// -1 for the pack itself.
        int level = -1;
        Problem problem;
        /// For a level's file that the pack does not list.
        std::string unlistedFile;
    };

    explicit ProblemModel(PackContext& pack);

    const Entry& at(int row) const { return entries_[row]; }
    void setOnlyOpenLevel(bool isOnly);

    int rowCount(const QModelIndex& parent = {}) const override;
    int columnCount(const QModelIndex& parent = {}) const override;
    QVariant data(const QModelIndex& index, int role) const override;

private:
    std::vector<Entry> gather() const;
    void follow();
    void findUnlisted();

    PackContext& pack_;
    std::vector<Entry> entries_;
    bool isOnlyOpenLevel_ = false;
    std::vector<Entry> unlisted_;
    FileWatch folders_;
    JobSlot search_{Lane::Visible};
};

}  // namespace sw
