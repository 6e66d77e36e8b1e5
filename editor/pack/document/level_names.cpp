#include "pack/document/level_names.h"

#include <QStringList>

#include "base/random.h"

namespace sw {

namespace {

const QStringList& firstWords() {
    static const QStringList firsts =
        QString(
            "Autumn Breezy Cozy Dusty Early Foggy Gentle Hazy Jolly Lively Lucky Mellow Merry Misty Mossy "
            "Northern "
            "Quiet Rainy Rocky Rustic Sandy Sleepy Snowy Starry Summer Sunny Velvet Windy Winter")
            .split(' ');
    return firsts;
}

const QStringList& secondWords() {
    static const QStringList seconds =
        QString(
            "arbor bay brook canyon cove creek dune field forest garden glade grove harbor hill hollow "
            "island lagoon "
            "lake marsh meadow orchard pier pond prairie reef ridge river shore summit trail valley")
            .split(' ');
    return seconds;
}

}  // namespace

bool isMadeUpName(const QString& name) {
    const QStringList words = name.split(' ');
    return name.isEmpty() || name.endsWith(" copy") ||
           (words.size() > 1 && firstWords().contains(words[0]) && secondWords().contains(words[1]));
}

std::vector<Level> named(std::vector<Level> levels, QSet<QString> taken) {
    const QStringList& firsts = firstWords();
    const QStringList& seconds = secondWords();
    const qsizetype pairs = firsts.size() * seconds.size();
    auto turn = static_cast<qsizetype>(Random(taken.size()).below(static_cast<int>(pairs)));
    for (qsizetype tried = 0; Level& level : levels) {
        QString name;
        // The lists' lengths share no factor, so every pair comes before one comes again.
        for (; name.isEmpty() || taken.contains(name); ++turn, ++tried) {
            name = firsts[turn % firsts.size()] + ' ' + seconds[7 * turn % seconds.size()];
            if (tried >= pairs) name += ' ' + QString::number(tried / pairs + 1);
        }
        taken << name;
        infoOf(level).name = name.toStdString();
    }
    return levels;
}

}  // namespace sw
