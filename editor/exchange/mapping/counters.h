#pragma once

#include <map>
#include <set>

#include <QString>

#include "exchange/mapping/profile.h"

namespace sw {

/// A text around its last number, such as "Level_012.asset".
struct Counted {
    QString head;
    int number = 0;
    /// Its digits, with leading zeros.
    int width = 0;
    QString tail;

    static std::optional<Counted> in(const QString& text);
    /// Such as "Level_#.asset".
    QString pattern() const { return head + "#" + tail; }
    QString with(int other) const { return head + QString("%1").arg(other, width, 10, QChar('0')) + tail; }
};

/// Nothing unless the key is of that pattern.
std::optional<int> numberInKey(const std::string& pattern, const std::string& key);

/// The first so many of these rising numbers, and of those that would follow them.
std::vector<int> continued(std::vector<int> numbers, std::size_t count);
/// The same for names that count, such as files or keys.
QStringList continued(const QStringList& names, std::size_t count);

/// Whether a level's field may only tell its place, and so changes when the level moves.
bool mayCount(const Profile& profile, const std::string& path);

/// The fields that count along a series: numbers, titles such as "Level 3", and ids such as "level_003".
class Counters {
public:
    struct Member {
        DataNode* fields = nullptr;
        bool isNew = false;
        /// It has no name of its own.
        bool isUntitled = false;
    };

    explicit Counters(const Profile& profile) : profile_(profile) {}

    /// Shows it each series before any is numbered, since a title may come along from another.
    void learnTitles(const std::vector<const DataNode*>& series);
    /// Gives `now` the values that `before` has at those places. Where the game finds a level by the number
    /// in its name, gaps stay. A series that counts on from an earlier one shifts with that, even if it has
    /// not changed itself.
    void renumber(const std::vector<const DataNode*>& before, const std::vector<Member>& now, bool keepsGaps,
                  bool hasChanged);

private:
    struct Counter {
        Counted form;
        /// By place.
        std::vector<int> numbers;
        /// The numbers only tell the levels apart, and each keeps its own.
        bool isId = false;
    };

    bool isAt(Role role, const std::string& path) const {
        return profile_.has(role) && profile_.paths.at(role) == path;
    }
    std::optional<Counter> counterAt(const std::string& path, const std::vector<const DataNode*>& series,
                                     bool keepsGaps) const;
    void give(const Member& member, const std::string& path, const Counted& form, int number) const;

    const Profile& profile_;
    std::set<QString> titles_;
    /// By a field and the number that a series ended on: how far that end has moved.
    std::map<std::pair<std::string, int>, int> shifts_;
};

}  // namespace sw
