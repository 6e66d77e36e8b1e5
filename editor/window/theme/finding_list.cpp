#include "window/theme/finding_list.h"

#include "support/paint/look.h"
#include "window/widgets/vision_effect.h"

namespace sw {

namespace {

constexpr int kMostPairs = 100;
constexpr int kMostNumbers = 7;
/// Long enough that a slider's drag does not wait for a large pack.
constexpr int kDelayMilliseconds = 100;

QString wordsFor(const std::vector<int>& levels, qsizetype most) {
    QStringList numbers;
    for (const int level : levels) numbers << QString::number(level + 1);
    if (numbers.empty()) return QObject::tr("in no level");
    return (numbers.size() == 1 ? QObject::tr("in level ") : QObject::tr("in levels ")) +
           numbers.mid(0, most).join(", ") +
           (numbers.size() > most ? QObject::tr(" and %1 more").arg(numbers.size() - most) : "");
}

}  // namespace

FindingList::FindingList(ThemeContext& context) : context_(context) {
    setAccessibleName(tr("Findings"));
    setFrameShape(NoFrame);
    setWordWrap(true);
    setFont(look::font(12));
    setIconSize({13, 13});
    setSelectionMode(NoSelection);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    soon_.setSingleShot(true);
    const auto followSoon = [this] {
        if (isVisible() && !soon_.isActive()) soon_.start(kDelayMilliseconds);
    };
    connect(&soon_, &QTimer::timeout, this, &FindingList::follow);
    connect(&context, &ThemeContext::changed, this, followSoon);
    connect(&context.pack().analyzer(), &PackAnalyzer::changed, this, followSoon);
    for (const auto signal : {&QListWidget::itemClicked, &QListWidget::itemActivated})
        connect(this, signal, this, &FindingList::goTo);
}

void FindingList::showEvent(QShowEvent* /*event*/) {
    follow();
}

void FindingList::follow() {
    int rows = 0;
    // Rows are rewritten in place, so that the list keeps its scroll position.
    const auto add = [&](const QString& icon, const QString& text, const QString& tip = {}, int pair = -1) {
        QListWidgetItem* row = rows++ < count() ? item(rows - 1) : new QListWidgetItem(this);
        row->setIcon(look::icon(icon));
        row->setText(text);
        row->setToolTip(look::plainTip(tip));
        row->setData(Qt::UserRole, pair);
    };
    if (const QString& error = context_.pack().theme().error; !error.isEmpty())
        add("error", tr("The built-in theme stands in: %1").arg(error));
    for (const std::string& fault : context_.theme().faults()) add("error", QString::fromStdString(fault));
    for (const std::string& name : context_.lackedNames())
        add("warning",
            tr("Levels use “%1”, which has a stand-in. The + adds it.").arg(QString::fromStdString(name)));
    const std::vector<ColorPair>& weak = context_.audit().weak;
    for (int index = 0; index < std::min<qsizetype>(std::ssize(weak), kMostPairs); ++index) {
        const ColorPair& pair = weak[index];
        const std::vector<int> levels = context_.levelsWith(pair);
        add(!pair.meets                  ? "sound"
            : pair.grade == Grade::Error ? "error"
                                         : "warning",
            namesOf(pair, context_.theme()) + " · " + titleOf(pair.vision).toLower() +
                QString(" · %1\n").arg(pair.distance, 0, 'f', 3) + wordsFor(levels, kMostNumbers),
            tr("Click to see it; again for the next level.\n%1").arg(wordsFor(levels, 40)), index);
    }
    if (rows == 0) add("sound", tr("Every pair can be told apart."));
    while (count() > rows) delete takeItem(rows);
}

void FindingList::goTo(const QListWidgetItem* item) {
    const int index = item->data(Qt::UserRole).toInt();
    if (index < 0 || index >= std::ssize(context_.audit().weak)) return;
    const ColorPair pair = context_.audit().weak[index];
    if (const std::vector<int> levels = context_.levelsWith(pair); !levels.empty()) {
        const auto next = std::ranges::upper_bound(levels, context_.pack().current().value_or(-1));
        context_.pack().choose(next == levels.end() ? levels.front() : *next);
    }
    context_.choose({std::max(pair.first, pair.second)});
    context_.levelContext().setVision(pair.vision);
}

}  // namespace sw
