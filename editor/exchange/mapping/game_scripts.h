#pragma once

#include <map>

#include <QStringList>

#include "exchange/mapping/data_node.h"

namespace sw {

/// What a game's C# declares, as far as it explains the game's data. It is skimmed, not compiled.
class GameScripts {
public:
    struct Field {
        /// Of the value, or of a list's elements.
        QString type;
        bool isList = false;
    };

    void add(const QString& source);

    /// The declaration of a member of `owner`, in the class that has most of its members.
    std::optional<Field> fieldOf(const DataNode& owner, std::string_view path) const;
    /// The members of an enum by their values; none for any other type.
    std::map<std::string, std::string> membersOf(const QString& type) const;
    /// In bytes, for a type that Unity packs.
    std::optional<int> widthOf(const QString& type) const;

    /// The names of all classes, with spaces between.
    std::string classNames() const;
    bool isEmpty() const { return classes_.empty(); }
    /// Votes by how the code lays out hexagons: above 0 for columns and flat tops, below for rows.
    int flatTopVotes() const { return flatTopVotes_; }

private:
    struct Class {
        QString name;
        std::map<QString, Field> fields;
    };
    struct Enum {
        QString underlying;
        std::map<std::string, std::string> members;
    };

    void addEnums(const QString& code);
    void addClasses(const QString& code);

    std::vector<Class> classes_;
    std::multimap<QString, std::size_t> classesByField_;
    std::map<QString, Enum> enums_;
    int flatTopVotes_ = 0;
};

/// Without comments and strings.
QString codeOf(QString source);

}  // namespace sw
