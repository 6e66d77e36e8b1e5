#include "players/analytics/answers.h"

#include <stdexcept>

#include <QDate>

namespace sw {
namespace {

[[noreturn]] void refuseAnswer(const QString& expected, const QString& value) {
    throw std::invalid_argument(("expected " + expected + ", not \"" + value + "\"").toStdString());
}

/// A name may have an equals sign of its own, and a role has none.
std::pair<std::string, std::string> nameAndRole(const QString& value, std::span<const RoleName> roles) {
    const qsizetype sign = value.lastIndexOf('=');
    const std::string role = value.mid(sign + 1).toStdString();
    if (sign >= 0 && std::ranges::count(roles, role, &RoleName::key) > 0)
        return {value.left(sign).toStdString(), role};
    QStringList keys;
    for (const RoleName& each : roles) keys << QString::fromUtf8(each.key);
    refuseAnswer("a name, \"=\" and one of " + keys.join(", "), value);
}

std::string oneOf(const QStringList& words, const QString& value) {
    if (!words.contains(value)) refuseAnswer("one of " + words.join(", "), value);
    return value.toStdString();
}

}  // namespace

void PlayersAnswers::take(const QString& flag, const QString& value) {
    if (flag == "--column") {
        const auto [name, role] = nameAndRole(value, kColumnRoles);
        profile.columns[name] = role;
    } else if (flag == "--event") {
        const auto [name, kind] = nameAndRole(value, kEventKinds);
        profile.events[name] = kind;
    } else if (flag == "--only" || flag == "--level") {
        if (!value.contains('=')) refuseAnswer("a name, \"=\" and a value", value);
        (flag == "--only" ? profile.only : profile.levels)[value.section('=', 0, 0).toStdString()] =
            value.section('=', 1).toStdString();
    } else if (flag == "--skip" || flag == "--keep") {
        profile.rows[value.toStdString()] = flag.mid(2).toStdString();
    } else if (flag == "--numbering") {
        profile.numbering = oneOf({"guess", "0", "1", "order", "names"}, value);
    } else if (flag == "--funnel") {
        profile.funnel = oneOf({"cohort", "window"}, value);
    } else if (flag == "--arms") {
        profile.columns[value.toStdString()] = nameOf(ColumnRole::Arm).key;
    } else if (flag == "--played") {
        played = value;
    } else if (flag == "--date") {
        if (QDate::fromString(value, Qt::ISODate).toString(Qt::ISODate) != value || value.isEmpty())
            refuseAnswer("a date such as 2026-01-31", value);
        date = value;
    }
}

void PlayersAnswers::take(const QStringList& flags) {
    for (qsizetype at = 0; at < flags.size(); ++at) {
        const QString& flag = flags[at];
        flag.contains('=') ? take(flag.section('=', 0, 0), flag.section('=', 1))
                           : take(flag, flags.value(++at));
    }
}

QStringList flagWith(const QString& flag, const QString& value) {
    // Apart, such a value would pass for a flag.
    return value.startsWith('-') ? QStringList{flag + '=' + value} : QStringList{flag, value};
}

QStringList columnFlag(const QString& column, ColumnRole role) {
    return flagWith("--column", column + '=' + QString::fromUtf8(nameOf(role).key));
}

QStringList eventFlag(const QString& event, EventKind kind) {
    return flagWith("--event", event + '=' + QString::fromUtf8(nameOf(kind).key));
}

bool isCalled(const QString& column, const std::string& name) {
    const std::string path = column.toStdString();
    return path == name || path.ends_with('.' + name);
}

const std::string* answerAbout(const std::map<std::string, std::string>& answers, const QString& column) {
    auto found = answers.find(column.toStdString());
    if (found == answers.end())
        found =
            std::ranges::find_if(answers, [&](const auto& answer) { return isCalled(column, answer.first); });
    return found == answers.end() ? nullptr : &found->second;
}

std::optional<bool> skips(const PlayersProfile& profile, const std::string& name) {
    const auto found = profile.rows.find(name);
    return found == profile.rows.end() ? std::nullopt : std::optional(found->second == "skip");
}

PlayersProfile combined(PlayersProfile older, const PlayersProfile& newer) {
    using Kept = PlayersProfile;
    // One column holds each role but these, so a new answer takes the role from the old one.
    for (const auto& answer : newer.columns) {
        if (answer.second != "none" && answer.second != "split" && answer.second != "part")
            std::erase_if(older.columns, [&](const auto& old) { return old.second == answer.second; });
        older.only.erase(answer.first);
    }
    for (const auto names : {&Kept::columns, &Kept::events, &Kept::only, &Kept::levels, &Kept::rows}) {
        for (const auto& [name, answer] : newer.*names) (older.*names)[name] = answer;
    }
    if (!newer.numbering.empty()) older.numbering = newer.numbering == "guess" ? "" : newer.numbering;
    if (!newer.funnel.empty()) older.funnel = newer.funnel;
    return older;
}

}  // namespace sw
