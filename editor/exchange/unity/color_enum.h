#pragma once

#include <map>
#include <optional>
#include <vector>

#include <QString>

namespace sw {

/// The C# source of `enum ColorType`. Members are only ever added, so a value never changes its meaning.
class ColorEnum {
public:
    /// One with no members yet.
    ColorEnum();
    /// Throws FormatError.
    explicit ColorEnum(QString source);

    /// Adds a member if the color has none.
    int valueFor(const std::string& color);
    /// With their values, into one that has no members yet.
    void addMembersOf(const ColorEnum& other);
    /// The colors' names by their values.
    std::map<std::string, std::string> names() const;
    const QString& source() const { return source_; }

private:
    struct Member {
        QString identifier;
        int value = 0;
        /// From the comment behind it.
        std::optional<QString> color;
    };

    void parse();
    void add(const Member& member);

    QString source_;
    std::vector<Member> members_;
    /// Where the last member ends, without its comma, and where the closing brace's line starts.
    qsizetype lastEnd_ = -1;
    qsizetype bodyEnd_ = 0;
    bool endsInComma_ = true;
};

}  // namespace sw
