#include "import/game_import.h"

#include "import/color_names.h"
#include "mapping/field_names.h"
#include "mapping/hex/grid.h"
#include "mapping/mapped_level.h"
#include "mapping/sort/sort_reading.h"

namespace sw {

namespace {

void takeGrid(Guess& guess, Offset offset) {
    Profile& profile = guess.profile;
    profile.offset = offset;
    if (offset < Offset::Axial) profile.flatTop = hex::Grid{offset}.pushesColumns();
    profile.paths.erase(Role::Layout);
    profile.layouts.clear();
    std::erase_if(guess.doubts, [](const Doubt& doubt) { return doubt.topic == Doubt::Topic::Grid; });
    guess.notes.removeIf([](const QString& note) { return note.startsWith("The boards have"); });
}

/// Such as `deck.rareColors` beside `deck.colors`, in any level that gives them a value.
QStringList unreadDealerFields(const Profile& profile, const std::vector<const DataNode*>& levels) {
    if (!profile.has(Role::TierColors)) return {};
    const std::string& colors = profile.paths.at(Role::TierColors);
    const std::size_t dot = colors.rfind('.');
    if (dot == std::string::npos) return {};
    QStringList unread;
    for (const DataNode* level : levels) {
        const DataNode* dealer = level->at(colors.substr(0, dot));
        if (!dealer || dealer->kind != DataNode::Kind::Map) continue;
        for (const DataNode& field : dealer->children) {
            const std::string path = colors.substr(0, dot + 1) + field.key;
            const auto isThat = [&](const auto& entry) {
                return entry.second == path || entry.second.starts_with(path + ".");
            };
            if (!field.isBlank() && !isUnityKey(field.key) && std::ranges::none_of(profile.paths, isThat))
                unread << QString::fromStdString(field.key);
        }
    }
    unread.removeDuplicates();
    return unread;
}

}  // namespace

GameImport::GameImport(FoundGame found, const ImportOptions& options, const Budget& budget)
    : found_(std::move(found)) {
    Guess& guess = found_.guess;
    Profile& profile = guess.profile;
    if (options.isTopFirst)
        guess.notes.removeIf([](const QString& note) { return note.startsWith("Lists run"); });
    profile.isTopFirst = options.isTopFirst.value_or(profile.isTopFirst);
    profile.capacity = options.capacity.value_or(profile.capacity);
    guess.isOrderAssumed &=
        !options.isTopFirst && (!profile.isHex || profile.has(Role::Items) || profile.has(Role::Queue));
    if (options.grid && profile.isHex) takeGrid(guess, *options.grid);
    gather();
    std::vector<const DataNode*> levels;
    for (const auto& [source, stored] : stored_) {
        if (const auto* all = std::get_if<std::vector<GameLevel>>(&stored))
            std::ranges::transform(*all, std::back_inserter(levels),
                                   [](const GameLevel& level) { return &level.fields; });
    }
    if (levels.empty()) return;
    nameColors(guess, levels, *found_.sources.front()->project);
    if (profile.isHex) {
        guess.notes << (options.profile
                            ? "The levels have the profile's rules."
                            : "The levels have the default merge rule, since the files do not tell.");
        if (const QStringList unread = unreadDealerFields(profile, levels); !unread.empty())
            guess.notes
                << "The game may deal otherwise, since these fields beside its dealt colors are not read: " +
                       unread.join(", ") + ".";
    } else {
        settleSortReading(
            guess, levels,
            {options.profile.has_value(), options.spares, options.move, options.win, options.seconds},
            budget);
    }
    if (guess.isOrderAssumed)
        guess.doubts.insert(guess.doubts.begin(),
                            {Doubt::Topic::Order, "Assumed that lists run bottom first.", "--top-first"});
}

void GameImport::gather() {
    const Profile& profile = found_.guess.profile;
    std::set<std::string> scripts;
    for (const ImportSource* source : found_.sources) {
        try {
            std::vector<GameLevel> levels = levelsIn(profile, *source->project, source->file, *source->game);
            for (const GameLevel& level : levels)
                scripts.insert(scriptOf(source->game->documents[level.address.document].root));
            stored_.emplace(source, std::move(levels));
        } catch (const FormatError& error) {
            stored_.emplace(source, error);
        }
    }
    scripts.erase("");
    for (auto& [source, stored] : stored_) {
        auto* levels = std::get_if<std::vector<GameLevel>>(&stored);
        // An asset that was cut off still has the levels' script. Reading it says what it lacks.
        const bool isMeantAsALevel = !source->isFound || (source->file.endsWith(".asset") &&
                                                          scripts.contains(scriptOf(source->game->root())));
        if (!levels || !levels->empty() || !isMeantAsALevel) continue;
        try {
            if (profile.has(Role::Levels)) profile.require(source->game->root(), Role::Levels);
            readMappedLevel(profile, source->game->root());
        } catch (const FormatError& error) {
            stored = error;
        }
    }
}

const std::vector<GameLevel>& GameImport::levelsOf(const ImportSource& source) const {
    if (const auto* error = std::get_if<FormatError>(&stored_.at(&source))) throw FormatError(*error);
    return std::get<std::vector<GameLevel>>(stored_.at(&source));
}

}  // namespace sw
