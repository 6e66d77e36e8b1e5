#include "window/design/solver/why_view.h"

#include <QPainter>
#include <QPushButton>
#include <QScrollArea>
#include <QVBoxLayout>

#include "analysis/why_lost.h"
#include "window/context/level_analysis.h"
#include "window/context/playback.h"
#include "window/widgets/controls.h"
#include "window/widgets/drawn_widget.h"

namespace sw {
namespace {

/// Null where there is nothing to explain: no figure yet, or no win at all.
const ModelRuns* runsToExplain(LevelContext& context) {
    const std::optional<ModelRuns>& runs = context.analysis().winRates().full();
    return runs && hasWinRate(context.analysis().solver().figures().result, *runs) ? &*runs : nullptr;
}

void followLosses(LevelContext& context, QWidget* view, const std::function<void()>& follow) {
    QObject::connect(&context, &LevelContext::levelChanged, view, follow);
    QObject::connect(&context, &LevelContext::placeInPackChanged, view, follow);
    QObject::connect(&context.analysis().solver(), &LiveSolver::changed, view, follow);
    QObject::connect(&context.analysis().winRates(), &WinRateAnalyzer::changed, view, follow);
    QObject::connect(&context.analysis().winRates(), &WinRateAnalyzer::lossesChanged, view, follow);
    follow();
}

QString wholePercentOf(double share) {
    return QString("%1%").arg(qRound(100 * share));
}

QStringList factsOn(LevelContext& context, const ModelRuns& runs) {
    const Audience& audience = context.placeInPack().audience;
    const Rescues& rescues = context.analysis().winRates().losses().rescues;
    QStringList facts;
    if (const std::optional<double> progress = runs.lossProgress(audience.calibration.skills))
        facts << QObject::tr("Lost games get %1 of the way%2.")
                     .arg(wholePercentOf(*progress), isEarlyWall(audience.winRateOf(runs), *progress)
                                                         ? QObject::tr(": an early wall")
                                                         : "");
    if (rescues.byOneBooster && rescues.byMoreMoves) {
        facts << QObject::tr("One booster would save %1 of them, and five more moves %2.")
                     .arg(wholePercentOf(*rescues.byOneBooster), wholePercentOf(*rescues.byMoreMoves));
    } else if (rescues.byOneBooster) {
        facts << QObject::tr("One booster would save %1 of them.").arg(wholePercentOf(*rescues.byOneBooster));
    }
    const double seconds = runs.seconds(audience.calibration.skills, audience.pace());
    facts << QObject::tr("An attempt takes about %1, %2.")
                 .arg(look::clock(seconds), audience.calibration.timedLevels > 0
                                                ? QObject::tr("at your players' pace")
                                                : QObject::tr("at an assumed pace"));
    return facts;
}

QString wordsOnDecidingMove(const TypicalLoss& loss) {
    if (!loss.decidedAt) return {};
    const auto wordsFor = [](const Move& move) { return QString::fromStdString(describe(move)); };
    return QObject::tr("Move %1, %2, loses this game.")
               .arg(*loss.decidedAt)
               .arg(wordsFor(loss.run.moves[*loss.decidedAt - 1])) +
           (loss.savingMove ? QObject::tr(" In its place, %1 keeps a win.").arg(wordsFor(*loss.savingMove))
                            : "");
}

/// At which moves the lost games were decided, or where that is not known, ended.
class LossChart : public DrawnWidget {
    Q_DECLARE_TR_FUNCTIONS(sw::LossChart)

public:
    explicit LossChart(LevelContext& context) : context_(context) {
        setAccessibleName(tr("When games are lost"));
        setMinimumHeight(44);
        setMaximumHeight(110);
        followLosses(context, this, [this] { refresh(); });
    }

protected:
    void draw(Frame& frame) override {
        const LostGames& lost = context_.analysis().winRates().losses().games;
        if (!runsToExplain(context_) || lost.games.empty()) return;
        Histogram moves = lost.decidedAt();
        const bool isDecided = moves.total() > 0;
        int longest = 1;
        for (const LostGame& game : lost.games) {
            longest = std::max(longest, static_cast<int>(game.run.moves.size()));
            if (!isDecided) moves.add(std::max(1, static_cast<int>(game.run.moves.size())));
        }
        longest = std::max(
            *moves.percentile(100),
            std::min(longest, context_.analysis().solver().figures().result.moves().value_or(longest)));
        const QRectF plot = QRectF(rect()).adjusted(0, 4, 0, -16);
        const double pitch = plot.width() / longest;
        const auto tallest = static_cast<double>(std::ranges::max(moves.counts()));
        frame.painter.fillRect(QRectF(plot.bottomLeft(), QSizeF(plot.width(), 1)), look::kOutline);
        for (int move = 1; move < std::ssize(moves.counts()); ++move) {
            const std::int64_t count = moves.counts()[move];
            if (count == 0) continue;
            const QRectF column(plot.left() + (move - 1) * pitch, plot.top(), std::max(1.0, pitch - 1),
                                plot.height());
            frame.painter.fillRect(
                column.adjusted(0, plot.height() * (1 - static_cast<double>(count) / tallest), 0, 0),
                look::kFatal);
            frame.offer(column,
                        tr("Move %1: %2 of %3 lost games").arg(move).arg(count).arg(lost.games.size()));
        }
        const QRectF axis(0, plot.bottom() + 2, width(), 14);
        const auto write = [&](const QString& text, int alignment) {
            look::drawText(frame.painter, axis, text, look::kMuted, look::font(10),
                           alignment | Qt::AlignVCenter);
        };
        write("1", Qt::AlignLeft);
        write(
            isDecided ? tr("the move after which no win was left") : tr("the move at which games were lost"),
            Qt::AlignHCenter);
        write(QString::number(longest), Qt::AlignRight);
    }

private:
    LevelContext& context_;
};

}  // namespace

QWidget* newWhyLine(LevelContext& context) {
    QLabel* line = plainLabel();
    line->setObjectName("why");
    line->setFont(look::font(12));
    line->setAlignment(Qt::AlignTop);
    line->setMinimumHeight(32);
    line->setToolTip(
        QObject::tr("From the lost games of the model of players. A deciding move is proven: before "
                    "it a win was left, and after it none"));
    followLosses(context, line, [line, &context] {
        const WinRateAnalyzer& rates = context.analysis().winRates();
        const ModelRuns* runs = runsToExplain(context);
        const QString sentence =
            runs ? QString::fromStdString(
                       whyLost(*context.level(), *runs, rates.losses().games, context.theme().feel.skin))
                 : "";
        // The last one stands, dimmed, for the moment that the new one takes.
        const bool isComing = sentence.isEmpty() && rates.isBusy();
        if (!isComing || !rates.earlier()) line->setText(sentence);
        setInk(*line, isComing ? look::kMuted : look::kText);
        line->setVisible(isComing || !sentence.isEmpty());
    });
    return line;
}

QWidget* newWhyView(LevelContext& context) {
    auto* watch = new QPushButton(QObject::tr("Watch a typical loss"));
    watch->setToolTip(QObject::tr("Replays one of the model's games, and stops at the move that loses it"));
    QLabel* deciding = plainLabel({}, look::kAccent);
    deciding->setObjectName("deciding move");
    QLabel* facts = plainLabel();
    facts->setObjectName("losses");
    for (QLabel* label : {deciding, facts}) label->setFont(look::font(12));

    auto* column = new QVBoxLayout(new QWidget);
    column->setContentsMargins(0, 6, 0, 0);
    column->setSpacing(4);
    column->addWidget(watch, 0, Qt::AlignLeft);
    column->addWidget(deciding);
    column->addWidget(facts);
    column->addWidget(new LossChart(context), 100);
    column->addStretch(1);
    auto* view = new QScrollArea;
    view->setAccessibleName(QObject::tr("Why"));
    view->setFrameShape(QFrame::NoFrame);
    view->setWidgetResizable(true);
    view->setMinimumHeight(44);
    view->setWidget(column->parentWidget());

    const WinRateAnalyzer& rates = context.analysis().winRates();
    QObject::connect(watch, &QPushButton::clicked, &context, [&context, &rates] {
        context.playback().setInPlay(false);
        context.playback().showLoss(*rates.losses().typical);
    });
    const auto follow = [=, &context, &rates] {
        const ModelRuns* runs = runsToExplain(context);
        watch->setEnabled(runs && rates.losses().typical);
        if (runs || !rates.isBusy() || !rates.earlier())
            facts->setText(runs ? factsOn(context, *runs).join('\n') : "");
        const TypicalLoss* shown = context.playback().shownLoss();
        deciding->setText(shown ? wordsOnDecidingMove(*shown) : "");
        deciding->setVisible(!deciding->text().isEmpty());
    };
    QObject::connect(&context.playback(), &Playback::changed, view, follow);
    followLosses(context, view, follow);
    return view;
}

}  // namespace sw
