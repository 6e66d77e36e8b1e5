#include "window/dialogs/questions_view.h"

#include <QScrollArea>

#include "exchange/mapping/unknown_fields.h"
#include "window/dialogs/picture_card.h"
#include "window/dialogs/rule_questions.h"
#include "window/widgets/controls.h"

namespace sw {

QuestionsView::QuestionsView(ImportRun& run) : run_(run) {
    connect(&run, &ImportRun::started, this, [this] { setEnabled(false); });
}

void QuestionsView::ask(std::vector<ImportQuestion> questions, Theme theme, QString outcome) {
    questions_ = std::move(questions);
    theme_ = std::move(theme);
    outcome_ = std::move(outcome);
    setEnabled(true);
    showNext();
}

void QuestionsView::showNext() {
    const std::shared_ptr<const RulesFound>& recorded = run_.import().recorded;
    if (recorded && recorded->firstMiss && seen_ != recorded) return showPage(newMissPage(*recorded));
    const auto isAhead = [this](const ImportQuestion& question) { return !skipped_.contains(question.key); };
    const auto next = std::ranges::find_if(questions_, isAhead);
    if (next == questions_.end()) return showPage(newEndPage());
    const auto left = std::ranges::count_if(questions_, isAhead);
    QString lead = left == 1 ? tr("One question is left") : tr("%1 questions are left").arg(left);
    if (recorded && recorded->settles()) lead = recorded->headline() + ". " + lead;
    if (next->key == kFieldsQuestion) return showPage(newFieldsPage(*next, lead));
    if (next->key != kRulesQuestion) return showPage(newChoicePage(*next, lead));
    showPage(new RuleQuestions(
        *next, {[this](const RuleSet& rules) { answerRules(rules); },
                [this](const QStringList& paths) { run_.takeRecordings(paths); },
                [this](QuestionPage& page) { addButtons(page, kRulesQuestion); },
                tr("%1: the rules")
                    .arg(left == 1 ? tr("The last question") : tr("First of %1 questions").arg(left))}));
}

void QuestionsView::answerRules(const RuleSet& rules) {
    const std::string object = std::visit([](const auto& own) { return writeRules(own).onOneLine(); }, rules);
    run_.answer({"--rules", QString::fromStdString(object)});
}

void QuestionsView::addButtons(QuestionPage& page, const QString& key) {
    if (run_.canGoBack()) page.addButton(tr("Back"), [this] { run_.goBack(); });
    page.addButton(tr("Ask me later"), [this, key] {
        skipped_ << key;
        showNext();
    });
}

QWidget* QuestionsView::newChoicePage(const ImportQuestion& question, const QString& lead) {
    const QString name =
        question.pictures.empty() ? "" : QString::fromStdString(infoOf(question.pictures.front()).name);
    auto* page = new QuestionPage(
        lead, question.text,
        question.pictures.empty() ? ""
        : name.isEmpty()          ? tr("Choose the picture that looks like a level of your game.")
                                  : tr("Choose the picture that looks like “%1” in your game.").arg(name));
    for (std::size_t index = 0; const Question::Choice& choice : question.choices) {
        page->addCard(index < question.pictures.size()
                          ? PictureCard::ofLevel(choice.text, question.pictures[index], theme_)
                          : new PictureCard(choice.text, {}),
                      [this, flags = choice.flags] { run_.answer(flags); });
        ++index;
    }
    addButtons(*page, question.key);
    return page;
}

QWidget* QuestionsView::newFieldsPage(const ImportQuestion& question, const QString& lead) {
    auto* page = new QuestionPage(
        lead, tr("Do these fields change play?"),
        tr("A level that uses a mechanic which Stackwright lacks is kept, and is not solved or playtested."));
    auto* rows = new QWidget;
    auto* grid = new QGridLayout(rows);
    grid->setAlignment(Qt::AlignTop);
    grid->setColumnStretch(1, 1);
    std::vector<QComboBox*> boxes;
    boxes.reserve(question.fields.size());
    for (int row = 0; const OpenField& field : question.fields) {
        QComboBox* box = boxes.emplace_back(new QComboBox);
        box->setAccessibleName(field.name);
        for (const QString& meaning : field.meanings)
            box->addItem(wordsForMeaning(meaning), field.name + "=" + meaning);
        QLabel* name = plainLabel(field.name);
        name->setWordWrap(false);
        grid->addWidget(name, row, 0);
        grid->addWidget(plainLabel(field.about, look::kMuted), row, 1);
        grid->addWidget(box, row++, 2);
    }
    auto* area = new QScrollArea;
    area->setWidget(rows);
    area->setWidgetResizable(true);
    area->setFrameShape(QFrame::NoFrame);
    area->setMaximumWidth(820);
    page->addPart(area);
    addButtons(*page, question.key);
    page->addButton(
        tr("Next"),
        [this, boxes] {
            QStringList flags;
            for (const QComboBox* box : boxes) flags << "--field" << box->currentData().toString();
            run_.answer(flags);
        },
        true);
    return page;
}

QWidget* QuestionsView::newMissPage(const RulesFound& recorded) {
    const Miss& miss = *recorded.firstMiss;
    auto* page = new QuestionPage(
        {}, recorded.headline(),
        look::sentence(wordsForRules(recorded.rules()).toStdString()) + "\n" + recorded.reservation());
    page->addCard(PictureCard::ofFrame(tr("Before the move"), miss.before, {{miss.move}}, theme_));
    page->addCard(PictureCard::ofFrame(tr("Your game"), miss.with(miss.theirs),
                                       {.ringed = miss.differences()}, theme_));
    page->addCard(PictureCard::ofFrame(tr("Stackwright"), miss.with(miss.ours),
                                       {.ringed = miss.differences()}, theme_));
    const auto question = std::ranges::find(questions_, kRulesQuestion, &ImportQuestion::key);
    const bool isOpen = question != questions_.end() && question->rules.index() == recorded.rules().index();
    page->addButton(isOpen ? tr("Leave the rules open") : tr("Next"), [this] {
        seen_ = run_.import().recorded;
        skipped_ << kRulesQuestion;
        showNext();
    });
    if (!isOpen) return page;
    page->addButton(
        tr("Use the closest rules"),
        [this, rules = recorded.rulesOver(question->rules)] {
            seen_ = run_.import().recorded;
            answerRules(rules);
        },
        true);
    return page;
}

QWidget* QuestionsView::newEndPage() {
    const std::shared_ptr<const RulesFound>& recorded = run_.import().recorded;
    const QString title = questions_.size() > 1 ? tr("%1 questions stay open").arg(questions_.size())
                          : !questions_.empty() ? tr("One question stays open")
                                                : tr("No question is open");
    QStringList lines{outcome_};
    if (recorded && !recorded->firstMiss) lines << recorded->reservation();
    if (!questions_.empty())
        lines << tr(
            "The levels say what is assumed, and no par or stars are exported for them. File > Game's Rules "
            "and Questions asks again.");
    lines.removeAll("");
    auto* page = recorded ? new QuestionPage(title, recorded->headline(), lines.join("\n\n"))
                          : new QuestionPage({}, title, lines.join("\n\n"));
    if (run_.canGoBack()) page->addButton(tr("Back"), [this] { run_.goBack(); });
    if (!questions_.empty())
        page->addButton(tr("Ask me now"), [this] {
            skipped_.clear();
            showNext();
        });
    return page;
}

}  // namespace sw
