#pragma once

#include "exchange/mapping/game_project.h"
#include "exchange/unity/color_enum.h"

namespace sw {

/// Which of our scripts a Unity project has already, wherever they are, and which of the game's bear their
/// names. Files are named from the project's folder.
class ProjectScripts {
public:
    explicit ProjectScripts(const GameProject& project);

    /// Those of that file name in our namespace, with one in the folder first.
    QStringList copiesOf(const QString& script) const;
    /// Those outside it.
    QStringList namesakesOf(const QString& script) const;
    /// Where ours is, or is to go.
    QString placeOf(const QString& script) const;
    /// The file with the `ColorType` that our scripts see. It is the game's own if that has no namespace.
    QString enumFile() const;
    /// As that file has it. A new one starts with the members of the game's. Throws FileError.
    ColorEnum colors() const;
    /// The same by value; none if the enum cannot be read.
    std::map<std::string, std::string> colorNames() const;

private:
    struct Script {
        QString file;
        QString code;
        bool isOurs = false;
    };

    QStringList filesWhere(const QString& script, bool isOurs) const;

    const GameProject& project_;
    std::vector<Script> scripts_;
};

/// The names of the files that an export brings, but for the enum's.
QStringList ourScripts();
std::string textOfOurScript(const QString& script);

}  // namespace sw
