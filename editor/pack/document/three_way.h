#pragma once

#include <functional>
#include <map>
#include <optional>
#include <set>
#include <string>
#include <utility>

#include <QObject>

namespace sw {

enum class Side { Mine, Theirs };

/// Something that both sides changed, each in its own way.
struct Conflict {
    /// Such as "the pack's name".
    QString subject;
    /// Empty for a value that has no short form.
    QString mine;
    QString theirs;
};

/// A value as two people have it, and as it was before either changed it.
template <class Value>
struct Versions {
    /// Without one, nobody can tell who changed what, and every difference is a conflict.
    std::optional<Value> base;
    Value mine;
    Value theirs;

    const Value& of(Side side) const { return side == Side::Mine ? mine : theirs; }

    template <class Function>
    auto each(Function function) const -> Versions<decltype(function(mine))> {
        Versions<decltype(function(mine))> results{{}, function(mine), function(theirs)};
        if (base) results.base.emplace(function(*base));
        return results;
    }

    /// Leaves the field blank, so that what nobody has taken can be merged as one value.
    template <class Field, class Owner>
    Versions<Field> take(Field Owner::* field) {
        Versions<Field> taken{{}, std::exchange(mine.*field, {}), std::exchange(theirs.*field, {})};
        if (base) taken.base.emplace(std::exchange((*base).*field, {}));
        return taken;
    }

    /// Null if both changed it, differently.
    const Value* agreed() const {
        if (mine == theirs || (base && *base == theirs)) return &mine;
        return base && *base == mine ? &theirs : nullptr;
    }
};

/// A map's entries, each with nothing on a side that lacks it.
template <class Map>
auto entriesOf(const Versions<Map>& maps) {
    using Held = std::optional<typename Map::mapped_type>;
    std::map<typename Map::key_type, Versions<Held>> entries;
    for (const auto& [key, value] : maps.mine) entries[key].mine = value;
    for (const auto& [key, value] : maps.theirs) entries[key].theirs = value;
    if (!maps.base) return entries;
    for (auto& [key, entry] : entries)
        entry.base.emplace(maps.base->contains(key) ? Held(maps.base->at(key)) : Held());
    return entries;
}

/// With what either side added, and without what either took out.
template <class Item>
std::set<Item> mergeSets(const Versions<std::set<Item>>& sets) {
    std::set<Item> merged = sets.mine;
    merged.insert(sets.theirs.begin(), sets.theirs.end());
    std::erase_if(merged, [&](const Item& item) {
        return sets.base && sets.base->contains(item) &&
               !(sets.mine.contains(item) && sets.theirs.contains(item));
    });
    return merged;
}

/// Settles conflicts, and asks once about each subject.
class Referee {
public:
    using Ask = std::function<Side(const Conflict&)>;

    explicit Referee(Ask ask) : ask_(std::move(ask)) {}

    Side winnerOf(const Conflict& conflict) {
        const auto known = answers_.find(conflict.subject);
        return known != answers_.end() ? known->second : answers_[conflict.subject] = ask_(conflict);
    }

    template <class Value>
    Value pick(const QString& subject, const Versions<Value>& versions) {
        if (const Value* agreed = versions.agreed()) return *agreed;
        return versions.of(winnerOf({subject, shown(versions.mine), shown(versions.theirs)}));
    }

    /// Entry by entry.
    template <class Map>
    Map pickEach(const QString& subject, const Versions<Map>& maps) {
        Map merged;
        for (const auto& [key, entry] : entriesOf(maps)) {
            const bool isNew = !entry.base && !(entry.mine && entry.theirs);
            if (auto value = isNew ? (entry.mine ? entry.mine : entry.theirs) : pick(subject, entry))
                merged.emplace(key, std::move(*value));
        }
        return merged;
    }

private:
    template <class Value>
    static QString shown(const Value& value) {
        if constexpr (std::is_same_v<Value, std::string>) {
            return value.empty() ? QObject::tr("none") : QString::fromStdString(value);
        } else if constexpr (std::is_same_v<Value, bool>) {
            return value ? QObject::tr("yes") : QObject::tr("no");
        } else if constexpr (std::is_arithmetic_v<Value>) {
            return QString::number(value);
        } else {
            return {};
        }
    }

    Ask ask_;
    std::map<QString, Side> answers_;
};

}  // namespace sw
