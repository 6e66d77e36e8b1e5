#include "games/hex/exchange/hex_import.h"

#include "exchange/mapping/field_names.h"
#include "games/hex/exchange/grid.h"

namespace sw::hex {
namespace {

void takeGrid(Guess& guess, Offset offset) {
    Profile& profile = guess.profile;
    profile.offset = offset;
    if (offset < Offset::Axial) profile.flatTop = Grid{offset}.pushesColumns();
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

void prepareReading(Rules /*rules*/, Guess& guess, const ImportOptions& options) {
    guess.isOrderAssumed &= guess.profile.has(Role::Items) || guess.profile.has(Role::Queue);
    if (options.grid) takeGrid(guess, *options.grid);
}

void settleReading(Rules /*rules*/, Guess& guess, const std::vector<const DataNode*>& levels,
                   const ImportOptions& options, const Budget& /*budget*/) {
    guess.notes << (options.profile ? "The levels have the profile's rules."
                                    : "The levels have the default merge rule, since the files do not tell.");
    if (const QStringList unread = unreadDealerFields(guess.profile, levels); !unread.empty())
        guess.notes
            << "The game may deal otherwise, since these fields beside its dealt colors are not read: " +
                   unread.join(", ") + ".";
}

}  // namespace sw::hex
