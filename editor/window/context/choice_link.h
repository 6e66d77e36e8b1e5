#pragma once

#include <QItemSelectionModel>

#include "window/context/pack_context.h"

namespace sw {

/// A model whose rows stand for levels of the pack.
class LevelRows {
public:
    LevelRows() = default;
    LevelRows(const LevelRows&) = delete;
    LevelRows& operator=(const LevelRows&) = delete;
    virtual ~LevelRows() = default;

    virtual int levelAt(int row) const = 0;
    /// Invalid for a level that is filtered out.
    virtual QModelIndex rowOf(int level) const = 0;
};

/// Keeps a view's selection and the pack's chosen levels the same.
class ChoiceLink : public QObject {
    Q_OBJECT

public:
    ChoiceLink(PackContext& pack, const LevelRows& rows, QItemSelectionModel& selection);

private:
    void showChoice();
    void handInChoice();

    PackContext& pack_;
    const LevelRows& rows_;
    QItemSelectionModel& selection_;
    /// True while one side is being copied to the other.
    bool isSyncing_ = false;
};

}  // namespace sw
