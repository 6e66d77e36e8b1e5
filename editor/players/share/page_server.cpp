#include "players/share/page_server.h"

#include <QNetworkInterface>
#include <QRandomGenerator>
#include <QRegularExpression>
#include <QTcpSocket>
#include <QTimer>

#include "support/files/file_error.h"

namespace sw {
namespace {

constexpr int kPeriodMilliseconds = 10'000;
/// The system reports progress only as its buffer drains, so a large one would make a slow phone seem silent.
constexpr int kSendBufferBytes = 64 << 10;

void respond(QTcpSocket& socket, const QByteArray& status, const QByteArray& body = {},
             const QByteArray& type = "plain") {
    QObject::disconnect(&socket, &QTcpSocket::readyRead, nullptr, nullptr);
    socket.write("HTTP/1.1 " + status + "\r\nContent-Type: text/" + type +
                 "; charset=utf-8\r\nContent-Length: " + QByteArray::number(body.size()) +
                 "\r\nCache-Control: no-store\r\nReferrer-Policy: no-referrer\r\n"
                 "X-Content-Type-Options: nosniff\r\nConnection: close\r\n\r\n" +
                 body);
    socket.readAll();
    socket.disconnectFromHost();
}

}  // namespace

PageServer::PageServer(const QHostAddress& address, qint64 mostResultBytes, Receiver receiver,
                       std::chrono::milliseconds patience)
    : mostResultBytes_(mostResultBytes), receiver_(std::move(receiver)), patience_(patience) {
    std::array<quint32, 4> bits{};
    QRandomGenerator::system()->generate(bits.begin(), bits.end());
    token_ = QByteArray(reinterpret_cast<const char*>(bits.data()), sizeof(bits)).toHex();
    period_.start();
    connect(&listener_, &QTcpServer::newConnection, this, &PageServer::accept);
    if (!listener_.listen(address)) throw FileError(address.toString(), listener_.errorString());
}

QUrl PageServer::url() const {
    return QString("http://%1:%2/%3/")
        .arg(listener_.serverAddress().toString(), QString::number(listener_.serverPort()), QString(token_));
}

bool PageServer::isOverLimit(const QTcpSocket& socket, const QString& kind, int most) {
    if (period_.hasExpired(kPeriodMilliseconds)) {
        counts_.clear();
        period_.start();
    }
    return ++counts_[kind + socket.peerAddress().toString()] > most;
}

void PageServer::accept() {
    while (QTcpSocket* socket = listener_.nextPendingConnection()) {
        socket->setReadBufferSize(kMostHeadBytes);
        connect(socket, &QTcpSocket::disconnected, socket, &QObject::deleteLater);
        socket->setSocketOption(QAbstractSocket::SendBufferSizeSocketOption, kSendBufferBytes);
        auto* silence = new QTimer(socket);
        connect(silence, &QTimer::timeout, socket, &QObject::deleteLater);
        connect(socket, &QTcpSocket::bytesWritten, silence, qOverload<>(&QTimer::start));
        silence->start(patience_);
        const auto open = std::ranges::count(listener_.findChildren<QTcpSocket*>(),
                                             QTcpSocket::ConnectedState, &QTcpSocket::state);
        if (open > kMostConnections) {
            socket->abort();
            continue;
        }
        socket->setProperty("isTooSoon", isOverLimit(*socket, "request", kMostRequests));
        connect(socket, &QTcpSocket::readyRead, this, [this, socket] { serve(*socket); });
    }
}

void PageServer::serve(QTcpSocket& socket) {
    static const QRegularExpression lengthLine(R"(\r\ncontent-length: *(\d{1,15}) *\r\n)",
                                               QRegularExpression::CaseInsensitiveOption);
    const QByteArray start = socket.peek(kMostHeadBytes);
    if (!start.contains("\r\n\r\n"))
        return start.size() < kMostHeadBytes ? void()
                                             : respond(socket, "431 Request Header Fields Too Large");
    if (socket.property("isTooSoon").toBool()) return respond(socket, "429 Too Many Requests");

    const QByteArray head = start.left(start.indexOf("\r\n\r\n") + 4);
    const auto asks = [&](const char* method, const char* name) {
        return head.startsWith(method + (" /" + token_) + "/" + name + " HTTP/1.");
    };
    if (asks("GET", "version")) return respond(socket, "200 OK", page_.version);
    if (asks("GET", "") && page_.html.isEmpty())
        return respond(socket, "503 Service Unavailable",
                       "There is nothing to play yet. Try again in a moment.");
    if (asks("GET", "")) return respond(socket, "200 OK", page_.html, "html");
    if (!asks("POST", "results")) return respond(socket, "404 Not Found");

    const QRegularExpressionMatch length = lengthLine.match(QString::fromLatin1(head));
    if (!length.hasMatch()) return respond(socket, "411 Length Required");
    const qint64 size = length.captured(1).toLongLong();
    if (size > mostResultBytes_) return respond(socket, "413 Content Too Large");
    // Only a sender who knows the address earns more time by sending.
    socket.findChild<QTimer*>()->start();
    socket.setReadBufferSize(head.size() + size);
    if (socket.bytesAvailable() < head.size() + size) return;
    if (isOverLimit(socket, "results", kMostResults)) return respond(socket, "429 Too Many Requests");
    const QString refusal = receiver_(socket.read(head.size() + size).mid(head.size()));
    respond(socket, refusal.isEmpty() ? "200 OK" : "400 Bad Request", refusal.toUtf8());
}

QList<QHostAddress> localAddresses() {
    QList<QHostAddress> addresses = QNetworkInterface::allAddresses();
    addresses.removeIf([](const QHostAddress& address) {
        return std::ranges::none_of(
            std::array{"10.0.0.0/8", "172.16.0.0/12", "192.168.0.0/16"},
            [&](const char* subnet) { return address.isInSubnet(QHostAddress::parseSubnet(subnet)); });
    });
    return addresses << QHostAddress(QHostAddress::LocalHost);
}

}  // namespace sw
