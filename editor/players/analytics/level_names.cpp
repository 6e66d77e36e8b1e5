#include "players/analytics/level_names.h"

#include <QFileInfo>
#include <QMultiHash>

#include "players/analytics/level_numbers.h"
#include "support/files/level_file.h"

namespace sw {
namespace {

QString plainFormOf(const QString& name) {
    const QString plain = name.simplified().toCaseFolded();
    const std::optional<int> number = levelNumberIn(plain);
    return number ? (plain.front().isDigit() ? "" : "level ") + QString::number(*number) : plain;
}

Question::Choice numberingChoice(const QString& numbering, const QString& text) {
    return {text, {"--numbering", numbering}};
}

class Matcher {
public:
    Matcher(const PlayedPack& played, const std::vector<const LevelSummary*>& summaries,
            const PlayersProfile& profile)
        : played_(played), summaries_(summaries), profile_(profile), numbering_(profile.numbering) {
        for (int level = 0; level < std::ssize(summaries); ++level) {
            const LevelVersion& version = played.levels[level].version;
            if (played.levels[level].number > 0) places_.push_back(level);
            if (!version.id.empty()) ids_.insert(QString::fromStdString(version.id), level);
            if (!summaries[level]) continue;
            const QString file = fileNameOf(QString::fromStdString(version.file));
            for (const QString& asset :
                 QSet{plainFormOf(QFileInfo(summaries[level]->gameFile).completeBaseName()),
                      plainFormOf(file)}) {
                if (!asset.isEmpty() && !asset.front().isDigit()) assets_.insert(asset, level);
            }
            const QString name = plainFormOf(summaries[level]->name);
            const std::optional<int> number = levelNumberIn(name);
            // A level without a name goes by its file's, and 003.json keeps that wherever it is moved.
            if (name.isEmpty() || (number && name.front().isDigit() && summaries[level]->name == file))
                continue;
            names_.insert(name, level);
            isMisnumbered_ |= number && played.levels[level].number > 0 && number != std::ssize(places_);
        }
    }

    Matches run(const std::vector<NamedLevel>& named) {
        if (numbering_.empty()) guessNumbering(named);
        QStringList inOrder;
        for (const NamedLevel& each : named) {
            if (numbering_ == "order" && !isSkipped(each.key)) inOrder << each.key.text;
        }
        inOrder.removeDuplicates();
        sortNaturally(inOrder);
        for (const QString& text : std::as_const(inOrder))
            ranks_.insert(text, static_cast<int>(ranks_.size()));
        matches_.levels.reserve(named.size());
        for (const NamedLevel& each : named) matches_.levels.push_back(match(each.key));
        matches_.countsFromZero = numbering_ == "0";
        if (profile_.numbering.empty() &&
            std::ranges::none_of(matches_.levels, [](const Match& each) { return each.level.has_value(); }))
            ask({"numbering",
                 "No level of the pack is called “" + named.front().key.text +
                     "”. How do these levels meet the pack's?",
                 {numberingChoice("1", "By their numbers, from 1"),
                  numberingChoice("0", "By their numbers, from 0"),
                  numberingChoice("order", "They are the pack's levels, in order")}});
        settleRivals(named);
        return matches_;
    }

private:
    void ask(Question question) {
        if (!matches_.question) matches_.question = std::move(question);
    }

    QString titleOf(int level) const {
        const auto place = std::ranges::lower_bound(places_, level + 1) - places_.begin();
        return QString("level %1, “%2”")
            .arg(QString::number(place), summaries_[level] ? summaries_[level]->name : "");
    }

    bool isSkipped(const LevelKey& key) const {
        return !profile_.rows.empty() && std::ranges::any_of(key.text.split(':'), [&](const QString& part) {
            return skips(profile_, part.toStdString()) == true;
        });
    }

    void guessNumbering(const std::vector<NamedLevel>& levels) {
        std::map<int, qint64> attempts;
        bool isFromEvents = false;
        for (const NamedLevel& each : levels) {
            const QString own = ownPartOf(each.key.text);
            const std::optional<int> number = levelNumberIn(own);
            if (!number || isSkipped(each.key) ||
                (*number == 0 && (!named(own).empty() || ids_.contains(each.key.text))))
                continue;
            attempts[*number] += each.record.attempts;
            isFromEvents |= each.isFromEvents;
        }
        if (!attempts.contains(0)) return;
        const qint64 second = attempts.contains(1) ? attempts[1] : 0;
        // A few events of level 0 are a default value that slipped through.
        if (isFromEvents && 10 * attempts[0] < second) return;
        numbering_ = "0";
        const bool isThin = 2 * attempts[0] < second;
        if (!isThin && attempts.rbegin()->first != std::ssize(places_)) return;
        Question question{"numbering",
                          "The export has a level 0. Is that the pack's first level?",
                          {numberingChoice("0", "Yes, it counts from 0"),
                           numberingChoice("1", "No, its level 1 is the first")}};
        if (isThin) std::ranges::reverse(question.choices);
        ask(question);
    }

    QList<int> named(const QString& text) const {
        const QList<int> levels = names_.values(plainFormOf(text));
        return levels.empty() ? assets_.values(plainFormOf(text)) : levels;
    }

    std::optional<int> levelAt(std::optional<int> number) const {
        const int place = number.value_or(-1) - (numbering_ != "0");
        return isIndexOf(place, places_) ? std::optional(places_[place]) : std::nullopt;
    }

    Match askWhichOf(const LevelKey& key, QList<int> levels) {
        std::ranges::sort(levels);
        Question question{"name", "Which level does the export mean by “" + key.text + "”?"};
        for (const int level : std::as_const(levels))
            question.choices.push_back(
                {"The pack's " + titleOf(level),
                 flagWith("--level",
                          key.text + '=' + QString::fromStdString(played_.levels[level].version.file))});
        question.choices.push_back({"None", flagWith("--level", key.text + '=')});
        ask(question);
        return {};
    }

    /// Where a number could be a place or a part of a name, and the two differ.
    void askAboutNumbers(const QString& text, int byName, int byPlace) {
        ask({"numbering",
             QString(
                 "“%1” could be the pack's %2, by its place, or %3, by its name. What does the game report?")
                 .arg(text, titleOf(byPlace), titleOf(byName)),
             {numberingChoice("1", "Places"), numberingChoice("names", "Names")}});
    }

    Match byId(const LevelKey& key, const QString& id, std::optional<int> byPlace) {
        if (ids_.count(id) > 1) return askWhichOf(key, ids_.values(id));
        if (key.role == ColumnRole::AnyLevel && id == key.text && byPlace && byPlace != ids_.value(id) &&
            numbering_.empty())
            ask({"numbering",
                 "“" + id + "” is one level's id and another's place. What does the game report?",
                 {numberingChoice("1", "Places"), numberingChoice("names", "Ids")}});
        return {ids_.value(id)};
    }

    Match match(const LevelKey& key) {
        using enum ColumnRole;
        if (const auto chosen = profile_.levels.find(key.text.toStdString());
            chosen != profile_.levels.end()) {
            const auto found = std::ranges::find(played_.levels, chosen->second,
                                                 [](const PlayedLevel& each) { return each.version.file; });
            if (found == played_.levels.end()) return {};
            return {static_cast<int>(found - played_.levels.begin())};
        }
        if (isSkipped(key)) return {{}, LeftOut::OtherValue};
        if (numbering_ == "order") return {levelAt(ranks_[key.text] + 1)};
        const QString text = named(key.text).empty() ? ownPartOf(key.text) : key.text;
        const std::optional<int> number = levelNumberIn(text);
        const std::optional<int> byPlace = levelAt(number);
        const bool goesByPlace = numbering_ == "0" || numbering_ == "1";
        if (number && goesByPlace) return {byPlace};
        if (const QString id = key.role == Number || ids_.contains(key.id) ? key.id : key.text;
            ids_.contains(id))
            return byId(key, id, byPlace);
        if (const QList<int> levels = named(key.name); levels.size() == 1) return {levels.front()};
        if (key.role == Number && numbering_.empty()) return {byPlace};

        const bool isBare = number && text.front().isDigit();
        QList<int> levels = named(text);
        if (isBare && levels.empty() && (isMisnumbered_ || numbering_ == "names"))
            levels = named("level " + text);
        if (levels.size() > 1)
            return byPlace && levels.contains(*byPlace) ? Match{byPlace} : askWhichOf(key, levels);
        if (levels.size() == 1) {
            // A game that has had another order than the names tell may well report places as "Level 7".
            if (byPlace && byPlace != levels.front() && numbering_.empty() && (isBare || played_.isKnown))
                askAboutNumbers(text, levels.front(), *byPlace);
            return {.level = levels.front(), .namedNumber = number};
        }
        if (!number) return {goesByPlace ? levelAt(lastNumberIn(text)) : std::nullopt};
        // Where "Level 1" is not the first, "Level 31" is a name that the pack lacks, and not a place.
        return {numbering_ == "names" || (isMisnumbered_ && !isBare) ? std::nullopt : byPlace};
    }

    void askAboutRivals(const NamedLevel& first, const NamedLevel& second, int level) {
        const QStringList firstParts = first.key.text.split(':');
        const QStringList secondParts = second.key.text.split(':');
        Question question{"numbering", QString("“%1” and “%2” would both be the pack's %3. Which is meant?")
                                           .arg(first.key.text, second.key.text, titleOf(level))};
        question.choices.push_back(numberingChoice("order", "The export's levels are the pack's, in order"));
        QStringList keepAll;
        bool isKept = true;
        for (const QString& part : secondParts + firstParts) {
            if (firstParts.contains(part) == secondParts.contains(part)) continue;
            question.choices.push_back({"Leave out “" + part + "”", flagWith("--skip", part)});
            keepAll << flagWith("--keep", part);
            isKept &= skips(profile_, part.toStdString()) == false;
        }
        question.choices.push_back({"Both; add them up", keepAll});
        if (!isKept) ask(question);
    }

    /// Of a level's versions, only the newest is kept. Two names for one level must only be spelled
    /// otherwise.
    void settleRivals(const std::vector<NamedLevel>& levels) {
        std::map<int, std::vector<int>> byLevel;
        for (int index = 0; index < std::ssize(levels); ++index) {
            if (matches_.levels[index].level) byLevel[*matches_.levels[index].level].push_back(index);
        }
        for (const auto& [level, indices] : byLevel) {
            QStringList versions;
            for (const int index : indices) versions << levels[index].key.version;
            if (indices.size() > 1) sortNaturally(versions);
            const NamedLevel* first = nullptr;
            for (const int index : indices) {
                const NamedLevel& each = levels[index];
                if (!each.key.version.isEmpty() && each.key.version != versions.back()) {
                    matches_.levels[index] = {{}, LeftOut::OlderVersion};
                } else if (profile_.levels.contains(each.key.text.toStdString())) {
                    continue;
                } else if (!first) {
                    first = &each;
                } else if (each.isFromEvents ? each.key.text.contains(':') : first->path == each.path) {
                    askAboutRivals(*first, each, level);
                }
            }
        }
    }

    const PlayedPack& played_;
    const std::vector<const LevelSummary*>& summaries_;
    const PlayersProfile& profile_;
    std::string numbering_;
    std::vector<int> places_;
    QMultiHash<QString, int> ids_;
    QMultiHash<QString, int> names_;
    QMultiHash<QString, int> assets_;
    QHash<QString, int> ranks_;
    /// Whether a level with a name such as "Level 7" is not the seventh.
    bool isMisnumbered_ = false;
    Matches matches_;
};

}  // namespace

Matches matchLevels(const std::vector<NamedLevel>& named, const PlayedPack& played,
                    const std::vector<const LevelSummary*>& summaries, const PlayersProfile& profile) {
    return Matcher(played, summaries, profile).run(named);
}

}  // namespace sw
