#pragma once

#include <QDialog>
#include <QTimer>

#include "players/share/page_server.h"
#include "window/testers/share_dialog.h"

class QLabel;

namespace sw {

/// Serves the pack as it is edited, for as long as it is open, and takes the results in.
class ServingWindow : public QDialog {
    Q_DECLARE_TR_FUNCTIONS(sw::ServingWindow)

public:
    static constexpr const char* kName = "serving";

    /// Throws FileError.
    ServingWindow(QWidget& window, PackContext& pack, ShareScope scope, const QHostAddress& address);

private:
    void rebuild();
    QString receive(const QByteArray& results);
    void keepWaiting();

    PackContext& pack_;
    ShareScope scope_;
    QLabel* state_;
    QLabel* received_;
    int games_ = 0;
    /// Results wait while a drag or a dialog is under way.
    QList<QByteArray> waiting_;
    QTimer retry_;
    QTimer rebuild_;
    JobSlot job_{Lane::Visible};
    PageServer server_;
};

}  // namespace sw
