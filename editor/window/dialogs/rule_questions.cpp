#include "window/dialogs/rule_questions.h"

#include <QScrollArea>

#include "exchange/rules/recording.h"
#include "games/game_editor.h"
#include "games/list_paint.h"
#include "support/files/text_file.h"
#include "window/dialogs/picture_card.h"
#include "window/widgets/controls.h"
#include "window/widgets/property_editor.h"

namespace sw {

namespace {

QWidget* newRulesForm(PropertyEditor::Describe describe) {
    auto* form = new PropertyEditor(std::move(describe));
    form->layout()->setAlignment(Qt::AlignTop);
    auto* area = new QScrollArea;
    area->setWidget(form);
    area->setWidgetResizable(true);
    area->setFrameShape(QFrame::NoFrame);
    area->setMaximumWidth(420);
    return area;
}

}  // namespace

RuleQuestions::RuleQuestions(const ImportQuestion& question, Host host)
    : host_(std::move(host)),
      among_(question.rulesLeft),
      sample_(gameEditors()[question.rules.index()]->newLevel()) {
    std::visit([&](auto& kind) { kind.rules = std::get<decltype(kind.rules)>(question.rules); }, sample_);
    PropertyList counts;
    gameEditors()[sample_.index()]->describeCounts(counts, sample_);
    hasCounts_ = !counts.rows().empty();
    begin();
}

RuleSet RuleQuestions::rulesInForm() const {
    return std::visit([](const auto& kind) { return RuleSet(kind.rules); }, sample_);
}

void RuleQuestions::begin() {
    steps_.clear();
    if (!hasCounts_) {
        steps_.emplace_back(rulesInForm(), among_);
        // Evidence that leaves no picture to choose between would have answered the question.
        if (!steps_.back().round()) steps_.back() = RuleQuiz(rulesInForm());
        return showRound();
    }
    auto* page = new QuestionPage(host_.lead, tr("Are these numbers right for your game?"),
                                  tr("A few pictures will then find the rest of its rules."));
    page->addPart(newRulesForm([this](PropertyList& properties) {
        gameEditors()[sample_.index()]->describeCounts(properties, sample_);
    }));
    addWaysOut(*page);
    page->addButton(
        tr("Next"),
        [this] {
            if (QWidget* field = focusWidget()) field->clearFocus();
            steps_.emplace_back(rulesInForm(), among_);
            showRound();
        },
        true);
    showPage(page);
}

void RuleQuestions::addWaysOut(QuestionPage& page) {
    if (steps_.size() > (hasCounts_ ? 0 : 1)) return page.addButton(tr("Back"), [this] { goBack(); });
    host_.addButtons(page);
    page.addButton(tr("I know the rules"), [this] { showForm(); });
    page.addButton(tr("Use a recording"), [this] { offerRecording(); });
}

void RuleQuestions::showRound() {
    const std::optional<RuleQuiz::Round>& round = steps_.back().round();
    if (!round) return host_.answer(steps_.back().rules());
    auto* page = new QuestionPage(tr("%1, picture %2").arg(host_.lead).arg(steps_.size()),
                                  tr("Which does your game do?"), round->prompt);
    int steps = 0;
    for (const RuleQuiz::Outcome& outcome : round->outcomes)
        steps = std::max(
            steps,
            std::visit([&](const auto& kind) { return stepsOfFilm(kind, {round->moves}); }, outcome.board));
    for (std::size_t index = 0; const RuleQuiz::Outcome& outcome : round->outcomes) {
        page->addCard(
            PictureCard::ofFilm(outcome.caption, outcome.board, round->moves, steps, defaultTheme()),
            [this, chosen = index++] {
                RuleQuiz next = steps_.back();
                next.choose(chosen);
                steps_.push_back(std::move(next));
                showRound();
            });
    }
    addWaysOut(*page);
    page->addButton(tr("None of these"), [this] { offerRecording(); }, true);
    showPage(page);
}

void RuleQuestions::goBack() {
    steps_.pop_back();
    steps_.empty() ? begin() : showRound();
}

void RuleQuestions::showForm() {
    auto* page = new QuestionPage(host_.lead, tr("Set your game's rules"));
    page->addPart(newRulesForm([this](PropertyList& properties) {
        gameEditors()[sample_.index()]->describeRules(properties, sample_);
    }));
    page->addButton(tr("Back"), [this] { begin(); });
    page->addButton(
        tr("Use these rules"),
        [this] {
            if (QWidget* field = focusWidget()) field->clearFocus();
            host_.answer(rulesInForm());
        },
        true);
    showPage(page);
}

void RuleQuestions::offerRecording() {
    auto* page =
        new QuestionPage(host_.lead, tr("Let your game show its rules"),
                         tr("A recording of play finds rules that the pictures do not offer, and shows where "
                            "the studio differs from your game.\n\n"
                            "1. Save the recorder, one C# file, into the game's scripts.\n"
                            "2. Have a programmer call Start when a level appears, Move or Place after each "
                            "move, and End when it is over.\n"
                            "3. Play a few levels in Unity's editor. The recording appears beside Assets.\n"
                            "4. Drop it here.\n\n"
                            "Until then you can go on with assumed rules. The levels say so, and no par or "
                            "stars are exported for them."));
    page->addButton(tr("Back"), [this] { steps_.empty() ? begin() : showRound(); });
    page->addButton(tr("Save the recorder…"), [this] {
        const QString path =
            askWhereToSave(*this, tr("Save the recorder"), kRecorderName, {tr("C# script (*.cs)")});
        if (!path.isEmpty())
            reportingFailure(*this, tr("The recorder was not saved."),
                             [&] { writeTextFile(path, recorderScript()); });
    });
    page->addButton(
        tr("Open a recording…"),
        [this] {
            const QStringList paths =
                askForFiles(*this, tr("Open recordings of play"), tr("Recordings (*.jsonl);;All files (*)"));
            if (!paths.empty()) host_.takeRecordings(paths);
        },
        true);
    showPage(page);
}

}  // namespace sw
