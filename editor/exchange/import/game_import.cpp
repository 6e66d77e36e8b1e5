#include "exchange/import/game_import.h"

#include "exchange/import/color_names.h"
#include "exchange/mapping/mapped_level.h"
#include "exchange/mapping/order_guess.h"
#include "games/list_exchange.h"
#include "support/files/file_error.h"

namespace sw {

GameImport::GameImport(FoundGame found, const ImportOptions& options, const Budget& budget)
    : found_(std::move(found)) {
    Guess& guess = found_.guess;
    Profile& profile = guess.profile;
    if (options.isTopFirst)
        guess.notes.removeIf([](const QString& note) { return note.startsWith("Lists run"); });
    profile.isTopFirst = options.isTopFirst.value_or(profile.isTopFirst);
    profile.capacity = options.capacity.value_or(profile.capacity);
    guess.isOrderAssumed &= !options.isTopFirst;
    std::visit([&](auto rules) { prepareReading(rules, guess, options); }, profile.rules);
    gather();
    std::vector<const DataNode*> levels;
    for (const auto& [source, stored] : stored_) {
        if (const auto* all = std::get_if<std::vector<GameLevel>>(&stored))
            std::ranges::transform(*all, std::back_inserter(levels),
                                   [](const GameLevel& level) { return &level.fields; });
    }
    if (levels.empty()) return;
    findOrder(options.profile.has_value());
    nameColors(guess, levels, *found_.sources.front()->project);
    std::visit([&](auto rules) { settleReading(rules, guess, levels, options, budget); }, profile.rules);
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

void GameImport::findOrder(bool isProfileGiven) {
    for (const auto& [source, stored] : stored_) {
        const auto* all =
            source->project == project() ? std::get_if<std::vector<GameLevel>>(&stored) : nullptr;
        for (const GameLevel& level : all ? std::span(*all) : std::span<const GameLevel>())
            levels_.push_back(&level);
    }
    if (!project()->hasFolder()) return;
    Guess& guess = found_.guess;
    const std::vector<LevelOrder> order =
        guess.profile.levelOrder ? *guess.profile.levelOrder : findLevelOrder(*project(), levels_);
    if (!isProfileGiven && !order.empty()) guess.profile.levelOrder = order;
    try {
        series_ = seriesIn(order, *project(), levels_);
    } catch (const FileError& error) {
        guess.notes << error.what() + QString(".");
        series_ = seriesIn({}, *project(), levels_);
    }
    QStringList places;
    for (const Series& series : series_) {
        const auto numberOf = [&](int level) { return levels_[level]->number; };
        if (series.by) places << series.name;
        if (series.by && !std::ranges::is_sorted(series.levels, {}, numberOf))
            guess.notes << "The levels' own numbers do not rise in the order of " + series.name +
                               ", which was taken.";
        if (!series.by && series.isPlayed && series.levels.size() > 1)
            guess.notes << "The files do not show where the game keeps its order, so an export can change "
                           "levels, but cannot add, delete or move any.";
    }
    constexpr qsizetype kMostNamed = 4;
    if (!places.empty() && levels_.size() > 1)
        guess.notes << "The order is that of " + places.mid(0, kMostNamed).join("; ") +
                           (places.size() > kMostNamed ? "; and more." : ".");
}

bool GameImport::hasList() const {
    return std::ranges::any_of(series_,
                               [](const Series& series) { return series.by == LevelOrder::By::References; });
}

void GameImport::leaveOutUnlessUsed() {
    if (series_.empty() || hasList() || isAnyInUse(*project(), levels_)) return;
    series_ = {Series::ofUnlisted()};
    for (int level = 0; level < std::ssize(levels_); ++level) series_.front().levels.push_back(level);
}

const std::vector<GameLevel>& GameImport::levelsOf(const ImportSource& source) const {
    if (const auto* error = std::get_if<FormatError>(&stored_.at(&source))) throw FormatError(*error);
    return std::get<std::vector<GameLevel>>(stored_.at(&source));
}

}  // namespace sw
