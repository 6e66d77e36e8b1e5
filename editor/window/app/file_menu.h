#pragma once

#include <QMenu>

#include "window/app/open_pack.h"

namespace sw {

class FileMenu : public QMenu {
    Q_DECLARE_TR_FUNCTIONS(sw::FileMenu)

public:
    FileMenu(QWidget& window, OpenPack& pack);

    QAction* startNew() const { return startNew_; }
    QAction* open() const { return open_; }
    QAction* import() const { return import_; }
    QAction* save() const { return save_; }
    QAction* share() const { return share_; }

private:
    QAction* startNew_;
    QAction* open_;
    QAction* import_;
    QAction* save_;
    QAction* share_;
};

}  // namespace sw
