#pragma once

#include <QListView>

#include "panels/pack_model.h"

namespace sw {

/// The pack's levels, each with its number and a thumbnail.
class PackList : public QListView {
    Q_OBJECT

public:
    PackList();

    void setPack(PackDocument* pack) { levels_.setPack(pack); }
    void choose(int level) { setCurrentIndex(levels_.index(level)); }

signals:
    void chosen(int level);

private:
    PackModel levels_;
};

}  // namespace sw
