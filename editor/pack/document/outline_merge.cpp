// The order and the chapters are merged as one list, in which a mark stands at the start of each chapter.
// So a level that one side adds stays between its neighbors, wherever the other side cuts a chapter.
#include "pack/document/outline_merge.h"

#include <algorithm>

#include "base/order_merge.h"
#include "base/outline.h"

namespace sw {
namespace {

using Names = std::vector<std::string>;
/// A level's part in the pack: a variant, or nothing for a level of its own.
using Roles = std::map<std::string, std::optional<Variant>>;

/// One side's chapters, by their marks, and its levels without variants.
struct Chaptered {
    Names order;
    std::map<std::string, Chapter> chapters;
    std::map<std::string, std::string> markOfLevel;
};

/// No path starts with a zero byte.
std::string markFor(const std::string& name) {
    return '\0' + name;
}

std::vector<Names> levelsByChapter(const PackManifest& pack) {
    std::vector<Names> levels(pack.chapters.size());
    for (std::size_t level = 0; const Slot& slot : outlineOf(pack)) {
        if (!slot.parent) levels[slot.chapter].push_back(pack.levels[level]);
        ++level;
    }
    return levels;
}

/// Chapters have no id. One is known again by its name, else by its first level, else by its place.
Names marksOf(const PackManifest& pack, const PackManifest& known) {
    const std::vector<Slot> outline = outlineOf(pack);
    std::map<std::string, std::size_t> chapterOf;
    for (std::size_t level = 0; level < outline.size(); ++level)
        chapterOf[pack.levels[level]] = outline[level].chapter;
    std::multimap<int, std::pair<std::size_t, std::size_t>, std::greater<>> pairs;
    for (std::size_t old = 0; const Names& levels : levelsByChapter(known)) {
        const auto first =
            std::ranges::find_if(levels, [&](const auto& each) { return chapterOf.contains(each); });
        for (std::size_t own = 0; own < pack.chapters.size(); ++own) {
            const int likeness = 4 * (pack.chapters[own].name == known.chapters[old].name) +
                                 2 * (first != levels.end() && chapterOf[*first] == own) +
                                 (own == old && pack.chapters.size() == known.chapters.size());
            if (likeness > 0) pairs.emplace(likeness, std::pair(own, old));
        }
        ++old;
    }
    Names marks(pack.chapters.size());
    std::set<std::string> taken;
    for (const auto& [likeness, pair] : pairs) {
        const std::string mark = markFor(std::to_string(pair.second));
        if (marks[pair.first].empty() && taken.insert(mark).second) marks[pair.first] = mark;
    }
    for (std::size_t own = 0; own < marks.size(); ++own) {
        if (!marks[own].empty()) continue;
        marks[own] = markFor("new " + pack.chapters[own].name);
        while (!taken.insert(marks[own]).second) marks[own] += '\0';
    }
    return marks;
}

Chaptered chaptered(const PackManifest& pack, const PackManifest& known) {
    Chaptered side;
    const Names marks = marksOf(pack, known);
    for (std::size_t chapter = 0; const Names& levels : levelsByChapter(pack)) {
        const std::string& mark = side.order.emplace_back(marks[chapter]);
        (side.chapters[mark] = pack.chapters[chapter]).levels.clear();
        for (const std::string& level : levels) side.markOfLevel[level] = mark;
        side.order.insert(side.order.end(), levels.begin(), levels.end());
        ++chapter;
    }
    return side;
}

Roles rolesIn(const PackManifest& pack) {
    Roles roles(pack.variants.begin(), pack.variants.end());
    for (const std::string& level : pack.levels) roles.try_emplace(level);
    return roles;
}

/// One side has deleted a level, and the other has given it a variant.
void settleOrphans(Roles& roles, const Versions<Roles>& sides, Referee& referee, const LevelNamer& nameOf) {
    for (const auto& [level, role] : Roles(roles)) {
        if (!role || roles.contains(role->parent)) continue;
        const Side keeper = sides.mine.contains(role->parent) ? Side::Mine : Side::Theirs;
        Conflict conflict{QObject::tr("the level “%1”").arg(nameOf(role->parent)),
                          QObject::tr("it has a new variant"),
                          QObject::tr("it is deleted, with its variants")};
        if (keeper == Side::Theirs) std::swap(conflict.mine, conflict.theirs);
        const Roles& winners = sides.of(referee.winnerOf(conflict));
        if (winners.contains(level)) {
            roles[level] = winners.contains(role->parent) ? role : winners.at(level);
            if (roles[level]) roles.try_emplace(roles[level]->parent);
        } else {
            roles.erase(level);
        }
    }
}

/// A variant's parent may have become a variant on the other side, even of this one.
void flatten(Roles& roles) {
    for (auto& [level, role] : roles) {
        for (std::set<std::string> seen; role && roles.at(role->parent);) {
            std::optional<Variant>& above = roles.at(role->parent);
            if (role->parent == level || !seen.insert(role->parent).second) {
                above.reset();
            } else {
                role->parent = above->parent;
            }
        }
    }
}

Roles mergeRoles(const Versions<PackManifest>& packs, Referee& referee, const LevelNamer& nameOf) {
    const Versions<Roles> sides = packs.each(rolesIn);
    Roles roles;
    for (const auto& [level, role] : entriesOf(sides)) {
        if (role.mine && role.theirs) {
            const auto* agreed = role.agreed();
            roles[level] = agreed ? **agreed
                                  : *role.of(referee.winnerOf(
                                        {QObject::tr("the variant settings of “%1”").arg(nameOf(level))}));
            continue;
        }
        const bool isDeleted = role.base ? role.base->has_value()
                                         : (role.mine ? packs.theirs : packs.mine).deleted.contains(level);
        if (!isDeleted) roles[level] = role.mine ? *role.mine : *role.theirs;
    }
    settleOrphans(roles, sides, referee, nameOf);
    flatten(roles);
    return roles;
}

std::map<std::string, Chapter> mergeChapters(const Versions<Chaptered>& sides, Referee& referee,
                                             const ChapterMerge& mergeChapter) {
    std::map<std::string, Chapter> chapters;
    for (const auto& [mark, each] :
         entriesOf(sides.each([](const Chaptered& side) { return side.chapters; }))) {
        std::optional<Chapter> chapter = each.mine ? each.mine : each.theirs;
        if (each.mine && each.theirs) {
            chapter = mergeChapter(each.each([](const auto& own) { return own.value_or(Chapter()); }));
        } else if (each.agreed()) {
            chapter = *each.agreed();
        } else {
            const auto fate = [](const auto& own) {
                return own ? QObject::tr("it stays, as it is there") : QObject::tr("it is not there");
            };
            const QString name = QString::fromStdString(chapter->name);
            chapter = each.of(referee.winnerOf(
                {QObject::tr("the chapter “%1”").arg(name), fate(each.mine), fate(each.theirs)}));
        }
        if (chapter) chapters[mark] = *chapter;
    }
    return chapters;
}

Names only(Names names, const std::function<bool(const std::string&)>& isKept) {
    std::erase_if(names, std::not_fn(isKept));
    return names;
}

/// Of the names that stay, all of which one side at least must have. `winner` is asked about two orders of
/// the same names.
Names mergeOrder(const Versions<Names>& lists, const std::function<bool(const std::string&)>& stays,
                 const std::function<Side(const Names&, const Names&)>& winner) {
    const Names mine = only(lists.mine, stays);
    const Names theirs = only(lists.theirs, stays);
    const Names myShare = sharedWith(mine, theirs);
    const Names theirShare = sharedWith(theirs, mine);
    // Without a base, the other side's order stands in for it.
    const MergedOrder first =
        mergeOrders(lists.base ? sharedWith(*lists.base, myShare) : theirShare, mine, theirs);
    if (lists.base ? !first.isConflict : myShare == theirShare) return first.order;
    const MergedOrder second =
        mergeOrders(lists.base ? sharedWith(*lists.base, myShare) : myShare, theirs, mine);
    return (winner(myShare, theirShare) == Side::Mine ? first : second).order;
}

/// A few levels from where two orders part.
QString excerptOf(const Names& order, const Names& other, const LevelNamer& nameOf) {
    constexpr int kMostNamed = 4;
    QStringList names;
    auto level = std::ranges::mismatch(order, other).in1;
    if (level - order.begin() > 1) names << "…";
    for (int named = 0; level != order.end() && named < kMostNamed; ++level, ++named)
        names << (level->front() == '\0' ? QObject::tr("(a chapter starts)") : nameOf(*level));
    if (level != order.end()) names << "…";
    return names.join(", ");
}

/// Where one side has added a level at the end of a chapter and the other a chapter there, the level must not
/// slip into that chapter.
void keepOutOfNewChapters(std::map<std::string, std::string>& markOfLevel, const Chaptered& adder,
                          const Chaptered& other, const std::map<std::string, Chapter>& chapters) {
    std::set<std::string> withOldLevels;
    for (const auto& [level, mark] : markOfLevel) {
        if (adder.markOfLevel.contains(level) && other.markOfLevel.contains(level))
            withOldLevels.insert(mark);
    }
    for (auto& [level, mark] : markOfLevel) {
        const auto own = adder.markOfLevel.find(level);
        if (own != adder.markOfLevel.end() && !adder.chapters.contains(mark) &&
            !withOldLevels.contains(mark) && chapters.contains(own->second))
            mark = own->second;
    }
}

}  // namespace

PackManifest mergeOutlines(const Versions<PackManifest>& packs, Referee& referee, const LevelNamer& nameOf,
                           const ChapterMerge& mergeChapter) {
    const Roles roles = mergeRoles(packs, referee, nameOf);
    const Versions<Chaptered> sides = packs.each(
        [&](const PackManifest& pack) { return chaptered(pack, packs.base ? *packs.base : packs.mine); });
    std::map<std::string, Chapter> chapters = mergeChapters(sides, referee, mergeChapter);
    if (chapters.empty()) chapters.insert(*sides.mine.chapters.begin());

    const auto isMain = [&](const std::string& name) {
        return chapters.contains(name) || (roles.contains(name) && !roles.at(name));
    };
    const Names order = mergeOrder(
        sides.each([](const Chaptered& side) { return side.order; }), isMain,
        [&](const Names& mine, const Names& theirs) {
            return referee.winnerOf({QObject::tr("the order of the same levels"),
                                     excerptOf(mine, theirs, nameOf), excerptOf(theirs, mine, nameOf)});
        });
    const Names marks = only(order, [&](const std::string& name) { return chapters.contains(name); });
    PackManifest merged;
    std::map<std::string, std::string> markOfLevel;
    for (std::string mark = marks.front(); const std::string& name : order)
        chapters.contains(name) ? mark = name : markOfLevel[merged.levels.emplace_back(name)] = mark;
    keepOutOfNewChapters(markOfLevel, sides.mine, sides.theirs, chapters);
    keepOutOfNewChapters(markOfLevel, sides.theirs, sides.mine, chapters);
    for (const auto& [level, mark] : markOfLevel) chapters[mark].levels.insert(level);
    merged.chapters.clear();
    for (const std::string& mark : marks) merged.chapters.push_back(chapters[mark]);

    // `tidy` puts the variants after their parents, in the order of their losses.
    for (const std::string& level : mergeOrder(
             packs.each([](const PackManifest& pack) { return pack.levels; }),
             [&](const std::string& name) { return roles.contains(name) && roles.at(name); },
             [](const Names&, const Names&) { return Side::Mine; }))
        merged.variants[merged.levels.emplace_back(level)] = *roles.at(level);
    merged.deleted = mergeSets(packs.each([](const PackManifest& pack) { return pack.deleted; }));
    std::erase_if(merged.deleted, [&](const std::string& level) { return roles.contains(level); });
    tidy(merged);
    return merged;
}

}  // namespace sw
