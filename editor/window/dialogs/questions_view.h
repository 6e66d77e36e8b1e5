#pragma once

#include <QCoreApplication>

#include "window/dialogs/import_run.h"
#include "window/dialogs/question_page.h"

namespace sw {

/// An import's open questions, one at a time, and what its recording shows.
class QuestionsView : public PageHolder {
    Q_DECLARE_TR_FUNCTIONS(sw::QuestionsView)

public:
    explicit QuestionsView(ImportRun& run);

    /// `outcome` is said once none is left.
    void ask(std::vector<ImportQuestion> questions, Theme theme, QString outcome);

private:
    void showNext();
    void addButtons(QuestionPage& page, const QString& key);
    QWidget* newChoicePage(const ImportQuestion& question, const QString& lead);
    QWidget* newFieldsPage(const ImportQuestion& question, const QString& lead);
    QWidget* newMissPage(const RulesFound& recorded);
    QWidget* newEndPage();
    void answerRules(const RuleSet& rules);

    ImportRun& run_;
    std::vector<ImportQuestion> questions_;
    Theme theme_;
    QString outcome_;
    QSet<QString> skipped_;
    /// The recording whose first miss has been seen.
    std::shared_ptr<const RulesFound> seen_;
};

}  // namespace sw
