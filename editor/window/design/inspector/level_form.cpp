#include "window/design/inspector/level_form.h"

#include <QLayout>
#include <QScrollBar>

#include "analysis/solve.h"
#include "author/part_edits.h"
#include "exchange/mapping/open_questions.h"
#include "support/paint/look.h"
#include "window/context/preset_skin.h"

namespace sw {

namespace {

Caption detail(const QString& label, const QString& tip, const QString& key = {}) {
    return {label, tip, key, true};
}

void describeThresholds(PropertyList& properties, LevelInfo& info) {
    properties.heading({QObject::tr("Limits and stars")});
    properties.count(detail(QObject::tr("Move limit"),
                            QObject::tr("Play is lost on reaching it without a win"), "moveLimit"),
                     info.moveLimit, 1, kMaxCount, QObject::tr("None"));
    properties.count(
        detail(QObject::tr("Timer, seconds"),
               QObject::tr("Play is lost once this long has passed since the first move"), "timeLimit"),
        info.timeLimit, 1, kMaxSeconds, QObject::tr("None"));
    bool changes = properties.count(
        detail(QObject::tr("Three stars"), QObject::tr("The most moves that earn them"), "three"),
        info.stars.three, 0, kMaxCount, QObject::tr("Default"));
    changes |= properties.count(
        detail(QObject::tr("Two stars"), QObject::tr("The most moves that earn them"), "two"), info.stars.two,
        0, kMaxCount, QObject::tr("Default"));
    if (changes) info.stars.isFitted = false;
}

void describeRecords(PropertyList& properties, LevelInfo& info) {
    if (!info.review.note.empty()) {
        properties.heading({info.review.decision == Review::Decision::Changes
                                ? QObject::tr("Changes asked for")
                                : QObject::tr("The producer's note")});
        properties.note(QString::fromStdString(info.review.note));
    }
    LevelInfo madeUp{.origin = info.origin};
    if (madeUp.origin) std::erase_if(madeUp.origin->assumed, isAQuestion);
    if (const std::optional<std::string> parts = whatIsAssumed(madeUp);
        parts &&
        properties.button({QObject::tr("Made up"),
                           QObject::tr("The game's files do not give this, so the import put in a stand-in. "
                                       "Click once it is as in the game."),
                           "assumed"},
                          QObject::tr("Confirm the %1").arg(QString::fromStdString(*parts))))
        std::erase_if(info.origin->assumed, std::not_fn(isAQuestion));
    properties.fold({QObject::tr("Advanced"), QObject::tr("The level's id and its stored solution")});
    if (info.solution &&
        properties.button(detail(QObject::tr("Solution"),
                                 look::counted(std::ssize(*info.solution), look::Unit::Move), "solution"),
                          QObject::tr("Remove")))
        info.solution.reset();
    if (info.optimalMoves &&
        properties.button(detail(QObject::tr("Optimum"), look::counted(*info.optimalMoves, look::Unit::Move),
                                 "optimalMoves"),
                          QObject::tr("Remove")))
        info.optimalMoves.reset();
    QStringList names;
    for (const std::string& name : info.unsupported) names << QString::fromStdString(name);
    std::string list = names.join(", ").toStdString();
    if (properties.text(
            {QObject::tr("Not simulated"),
             QObject::tr("Mechanics of your game that the studio does not know, such as “portal, timer”. "
                         "A level that has any is not solved or playtested"),
             "unsupported"},
            list)) {
        info.unsupported.clear();
        for (const QString& name : QString::fromStdString(list).split(','))
            info.unsupported.push_back(name.trimmed().toStdString());
        std::erase(info.unsupported, "");
    }
    properties.text(detail(QObject::tr("Id"), QObject::tr("Stays the same through renaming and reordering")),
                    info.id);
}

}  // namespace

LevelForm::LevelForm(LevelContext& context, GameEditors games) : context_(context), games_(games) {
    const auto show = [this](PropertyList& properties) {
        if (!context_.level()) return;
        Level level = *context_.level();
        describe(properties, level);
    };
    const auto answer = [this](const Caption& caption, PropertyList& properties) {
        const QString action = tr("Change %1").arg(caption.label.toLower());
        const auto change = [&](Level& level) { describe(properties, level); };
        const std::shared_ptr<const Level> before = context_.level();
        caption.isDetail ? context_.toolbox().editDetails(action, change)
                         : context_.toolbox().edit(action, change);
        if (before && context_.level()) followPreset(context_, before.get(), *context_.level());
    };
    form_ = new PropertyEditor(show, answer);
    form_->layout()->setContentsMargins(10, 4, 6, 8);
    form_->layout()->setAlignment(Qt::AlignTop);
    setWidget(form_);
    setWidgetResizable(true);
    setFrameShape(QFrame::NoFrame);
    setFocusPolicy(Qt::NoFocus);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);

    connect(&context, &LevelContext::levelChanged, form_, &PropertyEditor::refresh);
    connect(&context, &LevelContext::lookChanged, form_, &PropertyEditor::refresh);
    connect(&context.toolbox(), &Toolbox::pointedAt, this, &LevelForm::pointAt);
    connect(&context.toolbox(), &Toolbox::changed, this, [this] {
        const Parts& selection = context_.toolbox().selection();
        form_->refresh();
        if (std::exchange(shown_, selection) == selection || selection.empty()) return;
        verticalScrollBar()->setValue(0);
        if (const QString key = games_[gameIndexOf(context_)]->keyFor(selection); !key.isEmpty())
            form_->showRow(key, false);
    });
}

void LevelForm::describe(PropertyList& properties, Level& level) const {
    const Parts selection = existing(level, context_.toolbox().selection());
    const std::vector<ThemeColor> swatches = context_.toolbox().swatches();
    games_[level.index()]->describeSelection(properties, level, selection, swatches);
    if (!properties.rows().empty()) properties.heading({tr("Level")});
    properties.text(detail(tr("Name"), tr("Shown to people; without one, the file's name is")),
                    infoOf(level).name);
    games_[level.index()]->describeBoard(properties, level, swatches);
    describeThresholds(properties, infoOf(level));
    describeRecords(properties, infoOf(level));
}

void LevelForm::pointAt(const QString& key) {
    emit wanted();
    form_->showRow(key, true);
}

}  // namespace sw
