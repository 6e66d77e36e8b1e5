#include "window/dialogs/pack_questions.h"

#include <QDialog>

#include "exchange/import/pack_answers.h"
#include "exchange/import/questions.h"
#include "exchange/mapping/profile_format.h"
#include "exchange/mapping/unknown_fields.h"
#include "json/format_error.h"
#include "level/level_format.h"
#include "window/dialogs/questions_view.h"
#include "window/widgets/controls.h"

namespace sw {

namespace {

std::optional<Profile> profileOfPack(const ExportSettings& settings) {
    try {
        return settings.profile.empty() ? std::nullopt : std::optional(readProfile(settings.profile));
    } catch (const FormatError&) {
        // The export dialog says what is wrong with it.
        return std::nullopt;
    }
}

class PackQuestions : public QDialog {
    Q_DECLARE_TR_FUNCTIONS(sw::PackQuestions)

public:
    enum { ImportInstead = Accepted + 1 };

    PackQuestions(QWidget& parent, GameLink& game, const QStringList& recordings)
        : QDialog(&parent),
          game_(game),
          pack_(game.pack()),
          profile_(profileOfPack(game.settings())),
          run_({.profile = profile_}) {
        setWindowTitle(tr("Game's Rules and Questions"));
        resize(1080, 620);
        setAcceptDrops(true);
        auto* cancel = new QPushButton(tr("Cancel"));
        auto* row = new QHBoxLayout;
        for (QPushButton* button : {import_, cancel, apply_}) {
            button->setAutoDefault(false);
            row->addWidget(button);
        }
        row->insertStretch(1);
        import_->setVisible(!recordings.empty());
        apply_->setObjectName("apply");
        auto* column = new QVBoxLayout(this);
        column->addWidget(view_, 1);
        column->addLayout(row);
        connect(cancel, &QPushButton::clicked, this, &QDialog::reject);
        connect(import_, &QPushButton::clicked, this, [this] { done(ImportInstead); });
        connect(apply_, &QPushButton::clicked, this, &PackQuestions::apply);
        connect(&run_, &ImportRun::started, this, [this] { apply_->setEnabled(false); });
        connect(&run_, &ImportRun::failed, this,
                [this](const QString& sentence) { askPlainly(*this, sentence, QMessageBox::Ok); });
        connect(&run_, &ImportRun::finished, this, [this, recordings] {
            const bool isFirst = !before_;
            if (isFirst) before_ = run_.import();
            isFirst && !recordings.empty() ? run_.takeRecordings(recordings) : showQuestions();
        });
        view_->showPage(new QuestionPage({}, tr("Reading…")));
        // The game's files are needed only for questions about how they are read.
        const QString folder = pack_.pack().listing().pathOf(game.settings().folder);
        const bool needsFiles = profile_ && !game.settings().folder.empty() && QFileInfo(folder).isDir() &&
                                (hasOpenQuestions() || hasUnsimulatedLevels());
        revisesFields_ = needsFiles && !hasOpenQuestions();
        if (revisesFields_) run_.options().profile->open.insert(kFieldsQuestion);
        run_.read([=](const std::stop_token& stop) {
            return needsFiles ? ImportSources::at({folder}, stop) : ImportSources();
        });
    }

protected:
    void dragEnterEvent(QDragEnterEvent* event) override { acceptFiles(*event); }
    void dropEvent(QDropEvent* event) override { run_.takeRecordings(acceptFiles(*event)); }

private:
    /// But for the rules, which are always asked about.
    bool hasOpenQuestions() const { return profile_->open.size() > profile_->open.count(kRulesQuestion); }

    bool hasUnsimulatedLevels() const {
        return std::ranges::any_of(pack_.allLevels(), [this](int index) {
            const std::shared_ptr<const Level> level = pack_.peekAt(index);
            return level && !infoOf(*level).unsupported.empty();
        });
    }

    /// Those of the open level, or of the first of the recording's game. Nothing if the pack has none of
    /// that.
    std::optional<RuleSet> rulesNow() const {
        std::vector<int> levels = pack_.allLevels();
        if (pack_.current()) levels.insert(levels.begin(), *pack_.current());
        for (const int index : levels) {
            const std::shared_ptr<const Level> level = pack_.peekAt(index);
            if (level &&
                (!run_.import().recorded || run_.import().recorded->rules().index() == level->index()))
                return std::visit([](const auto& kind) { return RuleSet(kind.rules); }, *level);
        }
        return std::nullopt;
    }

    void showQuestions() {
        const std::optional<RuleSet> now = rulesNow();
        if (!now) return done(run_.import().recorded ? int{ImportInstead} : int{Rejected});
        like_ = *now;
        const RulesFound* recorded = run_.import().recorded.get();
        const std::optional<RulesAnswer> answer = answerOnRules(like_, run_.options(), recorded);
        rules_ = answer && answer->settles ? std::optional(answer->rules) : std::nullopt;
        std::vector<ImportQuestion> questions = run_.import().questions;
        // By now the pack's order is its own.
        std::erase_if(questions, [](const ImportQuestion& each) {
            return each.key == kRulesQuestion || each.key == kSequenceQuestion;
        });
        for (ImportQuestion& question : questions) {
            for (OpenField& field : question.fields) {
                if (revisesFields_) field.meanings.move(field.meanings.indexOf(kMechanic), 0);
            }
        }
        if (!rules_) questions.push_back(rulesQuestion(answer ? answer->rules : like_, {}, recorded));
        arrange(questions);
        const QString outcome = !rules_ ? QString()
                                        : look::sentence(wordsForRules(*rules_).toStdString()) + " " +
                                              (*rules_ == like_ ? tr("The open level has these rules.")
                                                                : tr("The open level has other rules now."));
        view_->ask(std::move(questions), *pack_.theme().theme, outcome);
        apply_->setEnabled(rules_ ||
                           (run_.import().profile && run_.import().profile->open != before_->profile->open));
    }

    void apply() {
        const PackAnswers answers(*before_, run_.import(), like_, rules_);
        PackManifest manifest = pack_.pack().manifest();
        std::map<std::string, Level> levels;
        for (const int index : pack_.allLevels()) {
            const std::shared_ptr<const Level> level = pack_.peekAt(index);
            if (!level) continue;
            if (Level answered = answers.appliedTo(*level); writeLevel(answered) != writeLevel(*level))
                levels[manifest.levels[index]] = std::move(answered);
        }
        if (std::optional<Profile> profile = run_.import().profile ? run_.import().profile : profile_;
            profile && profile->rules.index() == like_.index()) {
            profile->rules = rules_.value_or(profile->rules);
            if (rules_) profile->open.erase(kRulesQuestion);
            if (revisesFields_) profile->open.erase(kFieldsQuestion);
            manifest.exporting.profile = inlineTextOf(*profile);
        }
        const auto count = std::ssize(levels);
        pack_.keepingChoice([&] {
            game_.takeIn(tr("Answer the game's questions"), std::move(manifest), std::move(levels),
                         std::nullopt);
        });
        emit pack_.noted(tr("The answers changed %1.").arg(look::counted(count, look::Unit::Level)));
        accept();
    }

    GameLink& game_;
    PackContext& pack_;
    std::optional<Profile> profile_;
    /// Whether the fields that were taken for mechanics are asked about again, starting from that answer.
    bool revisesFields_ = false;
    ImportRun run_;
    std::optional<Import> before_;
    RuleSet like_;
    std::optional<RuleSet> rules_;
    QuestionsView* view_ = new QuestionsView(run_);
    QPushButton* import_ = new QPushButton(tr("Import the recorded levels…"));
    QPushButton* apply_ = new QPushButton(tr("Apply to the pack"));
};

}  // namespace

bool askAboutGame(QWidget& parent, GameLink& game, const QStringList& recordings) {
    return PackQuestions(parent, game, recordings).exec() == PackQuestions::ImportInstead &&
           !recordings.empty();
}

}  // namespace sw
