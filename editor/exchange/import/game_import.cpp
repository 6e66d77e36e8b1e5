#include "exchange/import/game_import.h"

#include "exchange/import/color_names.h"
#include "exchange/import/questions.h"
#include "exchange/mapping/mapped_level.h"
#include "exchange/mapping/order_guess.h"
#include "exchange/mapping/unknown_fields.h"
#include "games/list_exchange.h"
#include "support/files/file_error.h"
#include "support/files/level_file.h"

namespace sw {

namespace {

/// Whether the levels' numbers are all different, and close enough together to be an order.
bool couldCount(const GameLevels& levels, const Series& series) {
    std::set<std::optional<int>> numbers;
    for (const int level : series.levels) numbers.insert(levels[level]->number);
    return numbers.size() == series.levels.size() && numbers.begin()->has_value() &&
           std::int64_t{**numbers.rbegin()} - **numbers.begin() < 2 * std::ssize(numbers);
}

}  // namespace

GameImport::GameImport(FoundGame found, const ImportOptions& options, const RulesFound* recorded,
                       const Budget& budget)
    : found_(std::move(found)) {
    Guess& guess = found_.guess;
    Profile& profile = guess.profile;
    takeAnswers(options, recorded);
    gather();
    findOrder(options);
    const std::vector<const DataNode*> played = playedLevels();
    if (played.empty()) return;
    if (!options.profile && isTyped()) {
        if (profile.open.contains(kOrderQuestion))
            warnings_ << "Assumed that containers are written bottom first. For the other reading, give "
                         "--top-first.";
        profile.open.clear();
        if (!guess.hasRules && options.packRules && options.packRules->index() == profile.rules.index())
            std::tie(profile.rules, guess.hasRules, guess.whyRules) =
                std::tuple(*options.packRules, true, "as in the pack");
    }
    std::vector<const DataNode*> all;
    for (const auto& [source, stored] : stored_) {
        if (const auto* levels = std::get_if<std::vector<GameLevel>>(&stored))
            std::ranges::transform(*levels, std::back_inserter(all),
                                   [](const GameLevel& level) { return &level.fields; });
    }
    nameColors(guess, all, *project());
    askAboutFields(played, options);
    std::visit([&](auto rules) { settleReading(rules, guess, played, options, budget); }, profile.rules);
    askAboutOrder(played, recorded);
    if (guess.hasRules && !guess.whyRules.isEmpty())
        guess.notes << "Rules: " + wordsForRules(profile.rules) + ", " + guess.whyRules + ".";
    if (profile.open.contains(kRulesQuestion))
        guess.questions.push_back(rulesQuestion(profile.rules, guess.rulesLeft, recorded));
}

/// Bare lists of lists, in a file that was named or stands alone.
bool GameImport::isTyped() const {
    const Profile& profile = found_.guess.profile;
    return profile.paths.size() == 1 && profile.has(Role::Containers) &&
           std::ranges::all_of(found_.sources, [&](const ImportSource* source) {
               const DataNode& root = source->game->root();
               return !source->game->isYaml && !source->project->isInUnity() && !source->isInAGame &&
                      (!source->isFound || found_.sources.size() == 1) &&
                      (root.kind == DataNode::Kind::List || root.children.size() == 1);
           });
}

void GameImport::takeAnswers(const ImportOptions& options, const RulesFound* recorded) {
    Guess& guess = found_.guess;
    Profile& profile = guess.profile;
    if (options.isTopFirst) {
        guess.notes.removeIf([](const QString& note) { return note.startsWith("Lists run"); });
        profile.open.erase(kOrderQuestion);
    }
    profile.isTopFirst = options.isTopFirst.value_or(profile.isTopFirst);
    profile.capacity = options.capacity.value_or(profile.capacity);
    for (const auto& [name, meaning] : options.fields) answerField(profile, name, meaning);
    guess.hasRules = options.profile && !profile.open.contains(kRulesQuestion);
    guess.whyRules = "as the profile says";
    if (const std::optional<RulesAnswer> answer = answerOnRules(profile.rules, options, recorded);
        answer && (answer->settles || !(guess.hasRules || options.rules.any()))) {
        std::tie(profile.rules, guess.rulesObject, guess.whyRules) =
            std::tie(answer->rules, answer->object, answer->why);
        guess.hasRules = true;
        if (answer->settles) profile.open.erase(kRulesQuestion);
    }
    std::visit([&](auto rules) { prepareReading(rules, guess, options); }, profile.rules);
}

std::vector<const DataNode*> GameImport::playedLevels() const {
    std::set<const GameLevel*> unlisted;
    for (const Series& series : series_) {
        for (const int level : series.isPlayed || series_.size() == 1 ? std::vector<int>() : series.levels)
            unlisted.insert(levels_[level]);
    }
    std::vector<const DataNode*> played;
    for (const auto& [source, stored] : stored_) {
        const auto* levels = std::get_if<std::vector<GameLevel>>(&stored);
        for (const GameLevel& level : levels ? std::span(*levels) : std::span<const GameLevel>()) {
            if (!unlisted.contains(&level)) played.push_back(&level.fields);
        }
    }
    return played;
}

void GameImport::askAboutFields(const std::vector<const DataNode*>& levels, const ImportOptions& options) {
    Guess& guess = found_.guess;
    const Profile& profile = guess.profile;
    if (guess.profile.open.erase(kFieldsQuestion) == 0 ||
        (profile.unsupported.empty() && profile.states.empty() && profile.goalKinds.empty()))
        return;
    DataNodes copies;
    std::ranges::transform(levels, std::back_inserter(copies), [](const DataNode* level) { return *level; });
    Guesser game(std::move(copies), project()->scripts(), {}, {});
    game.profile = profile;
    std::vector<OpenField> fields = openFieldsIn(game, options.fields);
    if (fields.empty()) return;
    guess.profile.open.insert(kFieldsQuestion);
    guess.questions.push_back(questionAbout(std::move(fields)));
}

void GameImport::askAboutOrder(const std::vector<const DataNode*>& levels, const RulesFound* recorded) {
    Guess& guess = found_.guess;
    Profile& profile = guess.profile;
    if (profile.open.erase(kOrderQuestion) == 0) return;
    // The question shows one of the first, which the user must be able to find in the game.
    constexpr std::size_t kMostNamed = 50;
    std::vector<Level> read;
    for (const DataNode* fields : levels) {
        try {
            read.push_back(readMappedLevel(profile, *fields));
        } catch (const FormatError&) {
            continue;
        }
        const auto stored =
            std::ranges::find(levels_, fields, [](const GameLevel* level) { return &level->fields; });
        if (std::string& name = infoOf(read.back()).name;
            name.empty() && read.size() < kMostNamed && stored != levels_.end())
            name = (fileNameOf((*stored)->address.file) +
                    (profile.has(Role::Levels) ? QString(" %1").arg((*stored)->entry + 1) : ""))
                       .toStdString();
    }
    if (const std::optional<bool> isWrong = areUpsideDown(read, recorded)) {
        profile.isTopFirst ^= *isWrong;
        guess.notes << QString("Lists run %1 first, as the recording shows.")
                           .arg(profile.isTopFirst ? "top" : "bottom");
    } else if (std::optional<ImportQuestion> question = orderQuestion(read, profile.isTopFirst)) {
        profile.open.insert(kOrderQuestion);
        guess.questions.push_back(std::move(*question));
    }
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

void GameImport::findOrder(const ImportOptions& options) {
    for (const auto& [source, stored] : stored_) {
        const auto* all =
            source->project == project() ? std::get_if<std::vector<GameLevel>>(&stored) : nullptr;
        for (const GameLevel& level : all ? std::span(*all) : std::span<const GameLevel>())
            levels_.push_back(&level);
    }
    Guess& guess = found_.guess;
    const bool isOpen = guess.profile.open.erase(kSequenceQuestion) > 0 && !options.isOrderedByNumber;
    if (levels_.empty() || !project()->hasFolder()) return;
    if (options.isOrderedByNumber == true) guess.profile.levelOrder.emplace();
    const std::vector<LevelOrder> order =
        guess.profile.levelOrder ? *guess.profile.levelOrder : findLevelOrder(*project(), levels_);
    if (!options.profile && !order.empty()) guess.profile.levelOrder = order;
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
        const bool disagrees = series.by && !std::ranges::is_sorted(series.levels, {}, numberOf);
        // A list of references is there to give the order. A place in an array or a file's name may not be.
        if (disagrees && isOpen && series.by != LevelOrder::By::References && couldCount(levels_, series)) {
            guess.profile.open.insert(kSequenceQuestion);
            guess.questions.push_back(sequenceQuestion(series.name));
        } else if (disagrees) {
            guess.notes << "The levels' own numbers do not rise in the order of " + series.name +
                               ", which was taken.";
        }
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
