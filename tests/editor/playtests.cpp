#include "playtests.h"

#include <QCoreApplication>
#include <QJsonDocument>
#include <QProcess>

#include "level/identity.h"
#include "play/replay.h"
#include "support/fixtures.h"
#include "web/transcript.h"

namespace sw::test {

TesterGame gameOf(const Level& level, const std::string& file, std::uint64_t seed,
                  const std::vector<MoveEnds>& moves) {
    TesterGame game{{file, {}, fingerprintOf(level)}, seed};
    PlaySession play(level, seed);
    for (const auto [from, to] : moves)
        perform(play, game.actions.emplace_back(
                          Action{.milliseconds = 1000 * ++game.moves, .from = from, .to = to}));
    using enum TesterGame::Ending;
    game.ending = play.board().status() == Status::Won    ? Won
                  : play.board().status() == Status::Lost ? Lost
                                                          : GaveUp;
    return game;
}

QString wasmDifferenceOn(const QList<QJsonObject>& games) {
    QProcess node;
    node.start("node", {fixturePath("web/transcripts.js"),
                        QCoreApplication::applicationDirPath() + "/../page/playable.wasm"});
    QByteArrayList native;
    for (const QJsonObject& game : games) {
        const QByteArray text = QJsonDocument(game).toJson(QJsonDocument::Compact);
        node.write(text + "\n");
        native << QByteArray::fromStdString(web::transcriptOf(text.toStdString()));
    }
    node.closeWriteChannel();
    if (!node.waitForFinished() || node.exitCode() != 0)
        return "node failed: " + node.errorString() + node.readAllStandardError();
    const QByteArrayList wasm = node.readAllStandardOutput().split('\n');
    for (int game = 0; game < native.size(); ++game) {
        if (wasm.value(game) != native[game])
            return QString("game %1: %2\nis natively: %3")
                .arg(QString::number(game), wasm.value(game), native[game]);
    }
    return {};
}

}  // namespace sw::test
