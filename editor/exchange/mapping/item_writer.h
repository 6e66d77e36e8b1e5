#pragma once

#include <stdexcept>

#include "exchange/mapping/mapped_items.h"

namespace sw {

/// Something in a level that the game's files have no way to say. `what()` is a clause.
class CannotStore : public std::runtime_error {
public:
    using std::runtime_error::runtime_error;
};

/// How a game writes things, to model new ones on. The first of each kind that is learned stays.
struct Examples {
    /// Each color as it is stored, by its key.
    std::map<std::string, DataNode> colors;
    std::optional<DataNode> color;
    std::optional<DataNode> item;
    /// A plain holder with items, and one without.
    std::optional<DataNode> fullHolder;
    std::optional<DataNode> emptyHolder;
    std::optional<DataNode> goal;
    std::optional<DataNode> step;

    /// These two throw FormatError.
    void learnColor(const DataNode& value);
    void learnHolder(const Profile& profile, const DataNode& holder, bool isPlain);
    /// Takes what it lacks.
    void add(const Examples& others);
};

/// Writes colors into one level's fields, in the forms that the examples have. All throw CannotStore.
class ItemWriter {
public:
    ItemWriter(const Profile& profile, DataNode& level, const Examples& examples)
        : profile_(profile), level_(level), examples_(examples) {}

    void writeItems(DataNode& holder, const NamedStack& named);
    DataNode valueOf(const std::string& name);

private:
    DataNode spelled(const std::string& key) const;
    DataNode itemOf(const DataNode* old, const DataNode& value, bool isFaceDown, int length) const;
    /// Where the game leaves the list out of an empty holder. True if that was all there was to do.
    bool addOrDropList(DataNode& holder, bool isEmpty) const;

    const Profile& profile_;
    DataNode& level_;
    const Examples& examples_;
};

}  // namespace sw
