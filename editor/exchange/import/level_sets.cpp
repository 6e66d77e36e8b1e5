#include "exchange/import/level_sets.h"

#include <map>

#include <QFileInfo>
#include <QRegularExpression>

namespace sw {

namespace {

/// "Level_W1" for "Level_W1_012.asset"; empty for a name that does not end in a number.
QString seriesOf(const QString& file) {
    static const QRegularExpression numbered(R"(^(.*?)[\s_(-]*\d+\)?$)");
    return numbered.match(QFileInfo(file).completeBaseName()).captured(1);
}

struct SetKey {
    int kind = 0;
    QString folder;
    QString series;

    friend bool operator<(const SetKey& a, const SetKey& b) {
        return std::tie(a.kind, a.folder, a.series) < std::tie(b.kind, b.folder, b.series);
    }
};

LevelSet setFor(const SetKey& key, const std::map<SetKey, int>& counts) {
    const auto sharing = [&](const auto& part) {
        return std::ranges::count(counts, part(key), [&](const auto& entry) { return part(entry.first); });
    };
    const auto folderName = [](const SetKey& each) {
        return each.folder == "." ? QString() : each.folder.section('/', -1);
    };
    const auto series = [](const SetKey& each) { return each.series; };
    const QString whole = QStringList{key.folder == "." ? "" : key.folder, key.series}
                              .filter(QRegularExpression("."))
                              .join('/');
    LevelSet set{whole.isEmpty() ? "Levels" : whole, {whole, key.folder, folderName(key), key.series}};
    if (!folderName(key).isEmpty() && sharing(folderName) == 1) {
        set.name = folderName(key);
    } else if (!key.series.isEmpty() && sharing(series) == 1) {
        set.name = key.series;
    }
    return set;
}

}  // namespace

std::vector<LevelSet> setsOf(const std::vector<SetMember>& members, std::vector<std::size_t>& setOf) {
    std::vector<SetKey> keys;
    std::map<SetKey, int> counts;
    for (const SetMember& member : members) {
        const QFileInfo file(member.file);
        ++counts[keys.emplace_back(SetKey{member.kind, file.path(),
                                          !member.list.isEmpty() ? member.list
                                          : member.isOneOfMany   ? file.completeBaseName()
                                                                 : seriesOf(member.file)})];
    }
    // A file whose name is like no other's goes with the largest set of its folder.
    std::map<std::pair<int, QString>, SetKey> largest;
    for (const auto& [key, count] : counts) {
        SetKey& best = largest.try_emplace({key.kind, key.folder}, key).first->second;
        if (count > counts.at(best)) best = key;
    }
    std::map<SetKey, int> joined;
    for (std::size_t index = 0; index < keys.size(); ++index) {
        if (counts.at(keys[index]) == 1 && members[index].list.isEmpty())
            keys[index] = largest.at({keys[index].kind, keys[index].folder});
        ++joined[keys[index]];
    }
    std::vector<LevelSet> sets;
    std::map<SetKey, std::size_t> places;
    for (const SetKey& key : keys) {
        const auto [place, isNew] = places.try_emplace(key, sets.size());
        if (isNew) {
            LevelSet set = setFor(key, joined);
            if (std::ranges::count(sets, set.name, &LevelSet::name) > 0)
                set.name += QString(" %1").arg(sets.size() + 1);
            sets.push_back(std::move(set));
        }
        ++sets[setOf.emplace_back(place->second)].levels;
    }
    return sets;
}

bool areOfOneSeries(const QString& first, const QString& second) {
    const QFileInfo one(first);
    const QFileInfo other(second);
    return one.path() == other.path() && one.suffix() == other.suffix() && !seriesOf(first).isNull() &&
           !seriesOf(second).isNull() && seriesOf(first) == seriesOf(second);
}

}  // namespace sw
