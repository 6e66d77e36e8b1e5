#include "players/analytics/results_import.h"

#include <zlib.h>

#include <QFile>
#include <QFileInfo>
#include <QRegularExpression>

#include "level/tester_keys.h"
#include "pack/analysis/pack_review.h"
#include "play/replay.h"
#include "support/files/decoding.h"
#include "support/files/text_file.h"

namespace sw {
namespace {

constexpr const char* kCodeStart = "STACKWRIGHT1:";
/// For all testers together, so that a pack stays quick to open.
constexpr std::size_t kMostStoredBytes = kMaxFileBytes * 3 / 4;

[[noreturn]] void refuseAsOversized() {
    throw FormatError(
        "", "larger than the limit of " + std::to_string(kMostResultBytes >> 20) + " MB for results");
}

/// A code is deflated JSON in base 32, which has nothing that a chat would take for markup.
std::string jsonInCode(const QString& code) {
    if (!code.endsWith(":END")) throw FormatError("", "the text is cut off before its “:END”");
    QByteArray packed;
    unsigned bits = 0;
    int count = 0;
    for (const QChar letter : code.chopped(4)) {
        const qsizetype digit =
            QLatin1String("0123456789abcdefghijklmnopqrstuv").indexOf(letter, 0, Qt::CaseInsensitive);
        if (digit < 0) continue;
        bits = bits << 5 | static_cast<unsigned>(digit);
        count += 5;
        if (count < 8) continue;
        count -= 8;
        packed += static_cast<char>(bits >> count);
    }
    std::string json(kMostResultBytes, 0);
    uLongf size = kMostResultBytes;
    const int result =
        uncompress(reinterpret_cast<Bytef*>(json.data()), &size,
                   reinterpret_cast<const Bytef*>(packed.constData()), static_cast<uLong>(packed.size()));
    if (result == Z_BUF_ERROR && size == kMostResultBytes) refuseAsOversized();
    if (result != Z_OK) throw FormatError("", "the text is damaged; ask for it again, or for the file");
    json.resize(size);
    return json;
}

/// Whether a game that the pack has already should give way to that sending of it.
bool isOutdone(const TesterGame& kept, const TesterGame& sent) {
    const auto rank = [](const TesterGame& game) {
        return std::tuple(game.actions.size(), game.ending != TesterGame::Ending::Unfinished,
                          game.isReplayed);
    };
    return rank(sent) > rank(kept);
}

}  // namespace

bool holdsResults(const QByteArray& bytes) {
    // Without the zero bytes of UTF-16.
    const QByteArray text = QByteArray(bytes).replace('\0', "");
    return text.contains(kCodeStart) || text.left(200).contains(QByteArrayView(kResultsKind));
}

bool fileHoldsResults(const QString& path) {
    constexpr int kBytesToLookAt = 1 << 16;
    QFile file(path);
    return QFileInfo(path).isFile() && file.open(QIODevice::ReadOnly) &&
           holdsResults(file.read(kBytesToLookAt));
}

ResultsImport::ResultsImport(const PackManifest& manifest, const LevelSummaries& summaries,
                             std::vector<LevelSource> sources)
    : levels_(versionsOf(manifest, summaries)),
      sources_(std::move(sources)),
      testers_(manifest.testers.all()) {
    for (const Tester& tester : testers_) storedBytes_ += writeTester(tester).size();
}

void ResultsImport::addFile(const QString& path) try {
    add(path, QByteArray::fromStdString(readTextFile(path)));
} catch (const FileError& error) {
    refusals_ << error.what();
}

void ResultsImport::add(const QString& name, const QByteArray& bytes) {
    const auto attempt = [this](const QString& source, const std::function<void()>& work) {
        try {
            work();
        } catch (const std::runtime_error& error) {
            refusals_ << FileError(source, error.what()).what();
        }
    };
    attempt(name, [&] {
        if (bytes.size() > kMostResultBytes) refuseAsOversized();
        const QString text = textOf(bytes.toStdString());
        const QStringList codes = text.split(kCodeStart).mid(1);
        if (codes.empty() || text.trimmed().startsWith('{')) return take(readResults(text.toStdString()));
        for (int number = 1; const QString& code : codes) {
            const qsizetype end = code.indexOf(":END");
            attempt(codes.size() > 1 ? QString("%1, text %2").arg(name, QString::number(number++)) : name,
                    [&] { take(readResults(jsonInCode(end < 0 ? code : code.left(end + 4)))); });
        }
    });
}

std::optional<int> ResultsImport::levelOf(const LevelVersion& version) const {
    const auto likeness = [&](const LevelVersion& level) {
        const bool haveIds = !level.id.empty() && !version.id.empty();
        const bool isSameLevel = haveIds ? level.id == version.id : level.file == version.file;
        // A copy of the board elsewhere in the pack must not take the games of a level that was edited.
        return 4 * isSameLevel + 2 * (level.fingerprint == version.fingerprint) +
               (isSameLevel && level.file == version.file);
    };
    const auto best = std::ranges::max_element(levels_, {}, likeness);
    return best == levels_.end() || likeness(*best) == 0
               ? std::nullopt
               : std::optional(static_cast<int>(best - levels_.begin()));
}

void ResultsImport::takeGames(std::vector<TesterGame> games, Tester& kept, Tally& tally) {
    for (int number = 0; TesterGame& game : games) {
        ++number;
        const std::optional<int> level = levelOf(game.level);
        tally.strangers += !level;
        if (!level) continue;
        game.level.file = levels_[*level].file;
        game.isReplayed = game.level.fingerprint == levels_[*level].fingerprint;
        const auto known = std::ranges::find(kept.games, game.seed, &TesterGame::seed);
        if (known != kept.games.end() && !isOutdone(*known, game)) {
            ++tally.known;
            continue;
        }
        if (game.isReplayed) {
            if (!loaded_.contains(*level)) loaded_.emplace(*level, sources_[*level].load());
            const Level& played = loaded_.at(*level);
            const std::string why =
                whyUnplayable(played) ? *whyUnplayable(played) : Replay(played, game).fault;
            if (!why.empty())
                throw FormatError(QString("game %1, on %2")
                                      .arg(QString::number(number), QString::fromStdString(game.level.file))
                                      .toStdString(),
                                  why);
        }
        ++(game.isReplayed ? tally.replayed : tally.older);
        known == kept.games.end() ? kept.games.push_back(std::move(game)) : void(*known = std::move(game));
    }
}

void ResultsImport::take(Tester sent) {
    const auto place = std::ranges::find(testers_, sent.id, &Tester::id);
    Tester kept = place == testers_.end() ? Tester{sent.id} : *place;
    Tally tally = tally_;
    const auto games = std::ssize(sent.games);
    takeGames(std::move(sent.games), kept, tally);

    const bool isNewest = sent.revision >= kept.revision;
    if (isNewest) std::tie(kept.name, kept.revision) = std::tie(sent.name, sent.revision);
    for (TesterNote& note : sent.notes) {
        const std::optional<int> level = levelOf(note.level);
        if (!level) continue;
        note.level.file = levels_[*level].file;
        const auto known = std::ranges::find(kept.notes, note.level, &TesterNote::level);
        if (known != kept.notes.end() && (!isNewest || *known == note)) continue;
        known == kept.notes.end() ? kept.notes.push_back(note) : void(*known = note);
        ++tally.notes;
    }
    if (kept.games.empty() && kept.notes.empty()) {
        if (games > 0) throw FormatError("", "none of its games is of a level in this pack");
        return;
    }
    const std::size_t bytes =
        storedBytes_ + writeTester(kept).size() - (place == testers_.end() ? 0 : writeTester(*place).size());
    if (bytes > kMostStoredBytes || std::ssize(kept.games) > Tester::kMostGames ||
        std::ssize(kept.notes) > Tester::kMostGames ||
        (place == testers_.end() && std::ssize(testers_) == Testers::kMost))
        throw FormatError("", "the pack has no room for more results; forget the old ones first");
    place == testers_.end() ? testers_.push_back(std::move(kept)) : void(*place = std::move(kept));
    tally_ = tally;
    storedBytes_ = bytes;
}

QString ResultsImport::summary() const {
    QStringList sentences{QString("Testers' games replayed and added: %L1.").arg(tally_.replayed)};
    for (const auto& [count, words] : {std::pair(tally_.notes, "Ratings and notes"),
                                       {tally_.known, "Known already"},
                                       {tally_.older, "Kept apart, as of an older version of their level"},
                                       {tally_.strangers, "Left out, as of no level in this pack"}}) {
        if (count > 0) sentences << QString("%1: %L2.").arg(words).arg(count);
    }
    return sentences.join(' ');
}

}  // namespace sw
