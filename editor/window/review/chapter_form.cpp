#include "window/review/chapter_form.h"

#include "author/chapter_plan.h"
#include "games/game_editor.h"
#include "support/paint/look.h"
#include "window/context/preset_skin.h"
#include "window/review/chapter_rows.h"

namespace sw {
namespace {

constexpr int kLevelsOfANewChapter = 30;
constexpr int kLevelsToAdd = 10;
/// More would not be looked at one by one; `fill` takes any number.
constexpr int kMostLevelsAtOnce = 1000;

/// The latest chapter's, unless that was drawn for its own levels.
TargetCurve curveAfter(const std::vector<Chapter>& chapters) {
    TargetCurve curve{.shape = TargetCurve::Shape::Sawtooth, .from = 5, .to = 55};
    for (const Chapter& chapter : chapters) {
        if (chapter.curve && chapter.curve->shape != TargetCurve::Shape::Drawn) curve = *chapter.curve;
    }
    curve.levels = 0;
    return curve;
}

}  // namespace

ChapterForm::ChapterForm(const ReviewContext& context, bool isNew)
    : pack_(context.packToFill()),
      chosen_(context.pack().selection()),
      takesSkin_(pack_.theme->feel.skin != Skin::Nuts) {
    const std::vector<Chapter>& chapters = pack_.manifest.chapters;
    // A pack's first chapter is there before it is made.
    const bool isTheFirst = pack_.summaries.empty() && chapters.size() == 1 && chapters.front().name.empty();
    order_.chapterIndex = !isNew       ? context.chapterIndex()
                          : isTheFirst ? 0
                                       : static_cast<int>(chapters.size());
    if (order_.chapterIndex < std::ssize(chapters)) order_.chapter = chapters[order_.chapterIndex];
    if (isNew) order_.chapter.name = tr("Chapter %1").arg(order_.chapterIndex + 1).toStdString();
    if (!isNew) shown_ = context.chapter();
    if (!order_.chapter.curve) order_.chapter.curve = curveAfter(chapters);
    const int missing = order_.chapter.curve->levels - static_cast<int>(shown_ ? shown_->levels.size() : 0);
    order_.count = missing > 0 ? std::min(missing, kMostLevelsAtOnce)
                   : isNew     ? kLevelsOfANewChapter
                               : kLevelsToAdd;
    takeGame(gameOfChapter(pack_, order_.chapterIndex));
}

void ChapterForm::takeGame(std::size_t game) {
    const Chapter before = order_.chapter;
    order_ = usualFillOrder(pack_, order_.chapterIndex, game, order_.count);
    std::tie(order_.chapter.name, order_.chapter.isSideTrack, order_.chapter.curve) =
        std::tie(before.name, before.isSideTrack, before.curve);
    layouts_ = Layouts::New;
    const std::vector<Chapter>& chapters = pack_.manifest.chapters;
    spreadsMechanics_ =
        order_.chapterIndex == std::ssize(chapters) ||
        ((!shown_ || shown_->levels.empty()) && chapters[order_.chapterIndex].recipe == ChapterRecipe());
    ChapterRecipe& recipe = order_.chapter.recipe;
    if (pack_.levelsOfGame(game).empty()) {
        // The rules need a board, to be shown and to have a skin.
        Level board = gameEditors()[game]->newLevel();
        std::visit([&]<class Kind>(Kind& kind) { kind.rules = std::get<Kind>(order_.like).rules; }, board);
        order_.like = board;
        if (spreadsMechanics_) suggestMechanics();
    }
    if (!spreadsMechanics_) return;
    const ChapterRecipe completed = planFill(pack_, order_, 0).recipe;
    std::tie(recipe.leastColors, recipe.mostColors) = std::tie(completed.leastColors, completed.mostColors);
    if (contentsOf(order_.like).capacity > 0) recipe.capacity = completed.capacity;
}

void ChapterForm::suggestMechanics() {
    const Features usual =
        std::visit([](const auto& kind) { return usualChapterOf(kind).mechanics; }, order_.like);
    const int present = static_cast<int>(shown_ ? shown_->levels.size() : 0);
    ChapterRecipe suggested;
    spreadMechanics(suggested, usual, order_.count);
    // Those that the chapter's levels have already stay where they are.
    std::erase_if(order_.chapter.recipe.mechanicsFrom,
                  [&](const auto& each) { return each.second > present; });
    for (const auto& [key, from] : suggested.mechanicsFrom)
        order_.chapter.recipe.mechanicsFrom.emplace(key, present + from);
}

void ChapterForm::describeGame(PropertyList& properties) {
    QStringList names;
    for (const GameEditor* game : gameEditors()) names << game->about().name;
    if (std::size_t game = order_.like.index();
        properties.choice({tr("Game")}, game, names) && game != order_.like.index())
        takeGame(game);
    // The game's first choice among its rules is that of a preset.
    const GameEditor& game = *gameEditors()[order_.like.index()];
    PropertyList rules;
    game.describeRules(rules, order_.like);
    const auto preset = std::ranges::find(rules.rows(), PropertyList::Kind::Choice, &PropertyList::Row::kind);
    if (int chosen = preset->value.toInt();
        properties.choice({tr("Rules"), preset->caption.tip}, chosen, preset->choices)) {
        PropertyList answered(static_cast<int>(preset - rules.rows().begin()), chosen);
        game.describeRules(answered, order_.like);
    }
    if (const std::optional<Skin> skin = otherSkinFor(order_.like, *pack_.theme))
        properties.flag({tr("Use their skin"),
                         tr("Shows the whole pack as %1")
                             .arg(QString(kSkinTitles.at(static_cast<std::size_t>(*skin))).toLower())},
                        takesSkin_);
}

void ChapterForm::describeLevels(PropertyList& properties) {
    const std::size_t game = order_.like.index();
    const int room = std::min(kMostLevelsAtOnce, kMaxPackLevels - static_cast<int>(pack_.summaries.size()));
    order_.count = std::min(order_.count, room);
    if (properties.count({shown_ ? tr("Levels to add") : tr("Levels")}, order_.count, 0, room,
                         tr("None yet")) &&
        spreadsMechanics_) {
        order_.chapter.recipe.mechanicsFrom =
            usualFillOrder(pack_, order_.chapterIndex, game, order_.count).chapter.recipe.mechanicsFrom;
        if (pack_.levelsOfGame(game).empty()) suggestMechanics();
    }
    if (shown_ && !shown_->levels.empty())
        properties.choice({tr("Put them"), tr("The others keep their order, and pinned ones their numbers")},
                          fillsGaps_, {tr("At the end"), tr("In the curve's gaps")});
    if (pack_.levelsOfGame(game).empty()) return;
    QStringList sources{tr("New ones"), tr("The pack's own")};
    if (std::ranges::any_of(chosen_, [&](int level) { return pack_.summaries[level]->game == game; }))
        sources << tr("The %1").arg(look::counted(std::ssize(chosen_), look::Unit::ChosenLevel));
    properties.choice(
        {tr("Layouts"), tr("Your own levels can lend their boards, which are then filled anew")}, layouts_,
        sources);
}

void ChapterForm::describeTarget(PropertyList& properties) {
    TargetCurve& curve = *order_.chapter.curve;
    properties.heading({tr("Win rates")});
    QStringList shapes{tr("Ramp"), tr("Sawtooth")};
    if (!curve.points.empty()) shapes << tr("As drawn");
    properties.choice({tr("Shape")}, curve.shape, shapes);
    if (curve.shape != TargetCurve::Shape::Drawn)
        describeCurve(properties, curve, shown_ && curve.levels > 0);
}

void ChapterForm::describe(PropertyList& properties) {
    describeChapter(properties, order_.chapter);
    describeGame(properties);
    describeLevels(properties);
    describeTarget(properties);
    ChapterRecipe& recipe = order_.chapter.recipe;
    const auto before = recipe.mechanicsFrom;
    describeMechanics(properties, recipe, order_.like.index());
    if (properties.button({tr("Usual ones"), tr("Brings a few in, one after another")}, tr("Suggest")))
        suggestMechanics();
    spreadsMechanics_ &= recipe.mechanicsFrom == before;
    describeRecipe(properties, recipe, order_.like.index());
    const bool hasADealer = Board(order_.like).facts().hasTray;
    properties.flag(
        {hasADealer ? tr("Color goals") : tr("Short containers"), tr("Turn this off if your game has none")},
        order_.hasExtras);
    if (hasADealer)
        properties.choice({tr("Each attempt has")}, order_.dealsAnew,
                          {tr("The same deal"), tr("A new deal")});
    properties.fold({tr("All rules")});
    gameEditors()[order_.like.index()]->describeRules(properties, order_.like);
}

FillOrder ChapterForm::order() const {
    FillOrder order = order_;
    if (fillsGaps_) order.gapsIn = shown_;
    if (order.chapter.curve->shape != TargetCurve::Shape::Drawn) order.chapter.curve->points.clear();
    if (layouts_ != Layouts::New)
        order.layouts = layouts_ == Layouts::Chosen ? chosen_ : pack_.levelsOfGame(order.like.index());
    return order;
}

std::optional<Skin> ChapterForm::skin() const {
    return takesSkin_ ? otherSkinFor(order_.like, *pack_.theme) : std::nullopt;
}

}  // namespace sw
