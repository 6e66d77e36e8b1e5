#pragma once

#include <chrono>
#include <functional>
#include <map>

#include <QElapsedTimer>
#include <QTcpServer>
#include <QUrl>

#include "players/share/shared_page.h"

namespace sw {

/// Serves one page under a random address, and takes its results. It answers three requests, one to a
/// connection, and never holds more of one than its limits.
class PageServer : public QObject {
public:
    static constexpr int kMostHeadBytes = 8192;
    static constexpr int kMostConnections = 32;
    /// For each sender, in ten seconds.
    static constexpr int kMostRequests = 100;
    static constexpr int kMostResults = 20;

    /// How long a connection may go without any progress.
    static constexpr std::chrono::milliseconds kPatience{15'000};

    /// Returns why the results are refused, or nothing.
    using Receiver = std::function<QString(const QByteArray& results)>;

    /// Throws FileError if it cannot listen there.
    PageServer(const QHostAddress& address, qint64 mostResultBytes, Receiver receiver,
               std::chrono::milliseconds patience = kPatience);

    QUrl url() const;
    void setPage(SharedPage page) { page_ = std::move(page); }

private:
    void accept();
    /// Does nothing until the request is whole, or can be refused.
    void serve(QTcpSocket& socket);
    bool isOverLimit(const QTcpSocket& socket, const QString& kind, int most);

    QByteArray token_;
    qint64 mostResultBytes_;
    Receiver receiver_;
    std::chrono::milliseconds patience_;
    SharedPage page_;
    QElapsedTimer period_;
    std::map<QString, int> counts_;
    QTcpServer listener_;
};

/// Those of this computer on private networks, and last its loopback.
QList<QHostAddress> localAddresses();

}  // namespace sw
