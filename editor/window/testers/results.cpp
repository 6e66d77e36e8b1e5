#include "window/testers/results.h"

#include "window/widgets/controls.h"

namespace sw {
namespace {

void setTesters(PackContext& pack, const QString& action, Testers testers) {
    PackManifest manifest = pack.pack().manifest();
    manifest.testers = std::move(testers);
    pack.pack().edit(action, std::move(manifest));
}

void keepAndTell(QWidget& parent, PackContext& pack, const ResultsImport& results) {
    constexpr int kMostRefusalsShown = 12;
    setTesters(pack, QObject::tr("Add testers' results"), results.testers());
    const QStringList& refusals = results.refusals();
    askPlainly(
        parent,
        results.summary() + (refusals.empty() ? ""
                                              : QObject::tr("\n\nRefused (%1):\n").arg(refusals.size()) +
                                                    refusals.mid(0, kMostRefusalsShown).join('\n')),
        QMessageBox::Ok);
}

}  // namespace

ResultsImport importInto(const PackContext& pack) {
    return {pack.pack().manifest(), pack.currentSummaries(), pack.sources()};
}

QStringList addResultsAmong(QWidget& parent, PackContext& pack, const QStringList& paths) {
    QStringList own;
    QStringList others;
    for (const QString& path : paths) (fileHoldsResults(path) ? own : others) << path;
    if (own.empty()) return others;
    ResultsImport results = importInto(pack);
    for (const QString& path : std::as_const(own)) results.addFile(path);
    keepAndTell(parent, pack, results);
    return others;
}

bool addResultsIn(QWidget& parent, PackContext& pack, const QString& text) {
    if (!holdsResults(text.toUtf8())) return false;
    ResultsImport results = importInto(pack);
    results.add(QObject::tr("The pasted text"), text.toUtf8());
    keepAndTell(parent, pack, results);
    return true;
}

void forgetResults(PackContext& pack) {
    setTesters(pack, QObject::tr("Forget testers' results"), {});
}

}  // namespace sw
