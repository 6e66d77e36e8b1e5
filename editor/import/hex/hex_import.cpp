#include "import/hex/hex_import.h"

#include "mapping/hex/grid.h"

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

}  // namespace

void prepareReading(hex::Rules /*rules*/, Guess& guess, const ImportOptions& options) {
    guess.isOrderAssumed &= guess.profile.has(Role::Items) || guess.profile.has(Role::Queue);
    if (options.grid) takeGrid(guess, *options.grid);
}

void settleReading(hex::Rules /*rules*/, Guess& guess, const std::vector<const DataNode*>& /*levels*/,
                   const ImportOptions& options, const Budget& /*budget*/) {
    guess.notes << (options.profile ? "The levels have the profile's rules."
                                    : "The levels have the default merge rule, since the files do not tell.");
}

}  // namespace sw
