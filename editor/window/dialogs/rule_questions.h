#pragma once

#include <QCoreApplication>

#include "exchange/mapping/open_questions.h"
#include "exchange/rules/rule_quiz.h"
#include "window/dialogs/question_page.h"

namespace sw {

/// Asks for a game's rules by showing them.
class RuleQuestions : public PageHolder {
    Q_DECLARE_TR_FUNCTIONS(sw::RuleQuestions)

public:
    struct Host {
        std::function<void(const RuleSet&)> answer;
        std::function<void(const QStringList& paths)> takeRecordings;
        /// For the first page, which has no way back of its own.
        std::function<void(QuestionPage&)> addButtons;
        QString lead;
    };

    RuleQuestions(const ImportQuestion& question, Host host);

private:
    void begin();
    void showRound();
    void goBack();
    void showForm();
    void offerRecording();
    void addWaysOut(QuestionPage& page);
    RuleSet rulesInForm() const;

    Host host_;
    std::vector<RuleSet> among_;
    /// Carries the rules that the forms edit.
    Level sample_;
    /// The last is the one on show.
    std::vector<RuleQuiz> steps_;
    bool hasCounts_ = false;
};

}  // namespace sw
