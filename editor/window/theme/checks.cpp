#include <QComboBox>
#include <QListWidget>
#include <QPainter>
#include <QVBoxLayout>

#include "support/paint/look.h"
#include "support/paint/pieces.h"
#include "window/theme/theme_context.h"
#include "window/theme/theme_page.h"
#include "window/widgets/controls.h"
#include "window/widgets/drawn_widget.h"
#include "window/widgets/vision_effect.h"

namespace sw {
namespace {

/// The Oklab distance of each pair of the theme's colors, and of each to the board, under the vision in use.
class DistanceMatrix : public DrawnWidget {
    Q_DECLARE_TR_FUNCTIONS(sw::DistanceMatrix)

public:
    explicit DistanceMatrix(ThemeContext& context) : context_(context) {
        setAccessibleName(tr("Distances"));
        setFixedSize(330, 330);
        connect(&context, &ThemeContext::changed, this, &DistanceMatrix::refresh);
    }

protected:
    void draw(Frame& frame) override {
        const Theme& theme = context_.theme();
        const Vision vision = context_.levelContext().vision();
        std::vector<ThemeColor> colors = theme.colors;
        const Meetings meetings = context_.meetings();
        const auto own = static_cast<int>(colors.size());
        bool hasBoard = false;
        for (int color = 0; color < own; ++color) hasBoard |= meetings.has(color, ColorPair::Board);
        if (hasBoard) colors.push_back({"board", theme.scene.cell, Symbol::Hexagon});
        const auto count = static_cast<int>(colors.size());
        const double side = std::min(44.0, 1.0 * width() / std::max(1, count));
        const auto boxOf = [side](int row, int column) {
            return QRectF(column * side, row * side, side, side);
        };
        std::vector<Sightings> seen;
        for (int row = 0; row < count; ++row) {
            seen.emplace_back(colors[row].color);
            const ThemeColor shown{{}, toRgb(simulate(colors[row].color, vision)), colors[row].symbol};
            drawBall(frame.painter, boxOf(row, row).center(), side * 0.47, &shown);
            frame.offer(boxOf(row, row), QString::fromStdString(colors[row].name));
            for (int column = 0; column < row; ++column) {
                const double apart = seen[row].distanceTo(seen[column], vision);
                const ColorPair pair{column, row == own ? ColorPair::Board : row};
                // A pair that no level shows together stays blank.
                if (!meetings.has(pair.first, pair.second)) continue;
                const Grade grade = gradeOf(apart, vision, theme.checks);
                const QRectF box = boxOf(row, column);
                frame.painter.fillRect(box.adjusted(0.5, 0.5, -0.5, -0.5), inkFor(grade));
                if (side < 14) continue;
                look::drawText(frame.painter, box,
                               QString::number(std::floor(100 * apart) / 100, 'f', 2).mid(apart < 1 ? 1 : 0),
                               grade == Grade::Pass ? look::kMuted : look::inkOn(inkFor(grade)),
                               look::font(std::min(13.0, side * 0.48)));
                QString tip = namesOf(pair, theme);
                for (const Vision each : kVisions)
                    tip += "\n" + titleOf(each) + ": " +
                           QString::number(seen[row].distanceTo(seen[column], each), 'f', 3);
                frame.offer(box, tip, [this, column] { context_.choose({column}); });
            }
        }
        look::drawText(frame.painter, QRectF(0, 0, width(), 60),
                       tr("Oklab distance of colors that meet") +
                           (hasBoard ? "\n" + tr("The last row is the board.") : ""),
                       look::kMuted, look::font(11), Qt::AlignRight | Qt::AlignTop);
    }

private:
    ThemeContext& context_;
};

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

/// What is wrong with the theme: its files, names that it lacks, and weak pairs with the levels that show
/// them.
class FindingList : public QListWidget {
    Q_DECLARE_TR_FUNCTIONS(sw::FindingList)

public:
    explicit FindingList(ThemeContext& context) : context_(context) {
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

protected:
    void showEvent(QShowEvent* /*event*/) override { follow(); }

private:
    void follow() {
        int rows = 0;
        // Rows are rewritten in place, so that the list keeps its scroll position.
        const auto add = [&](const QString& icon, const QString& text, const QString& tip = {},
                             int pair = -1) {
            QListWidgetItem* row = rows++ < count() ? item(rows - 1) : new QListWidgetItem(this);
            row->setIcon(look::icon(icon));
            row->setText(text);
            row->setToolTip(look::plainTip(tip));
            row->setData(Qt::UserRole, pair);
        };
        if (const QString& error = context_.pack().theme().error; !error.isEmpty())
            add("error", tr("The built-in theme stands in: %1").arg(error));
        for (const std::string& fault : context_.theme().faults())
            add("error", QString::fromStdString(fault));
        for (const std::string& omission : context_.theme().omissions())
            add("warning", QString::fromStdString(omission));
        for (const std::string& name : context_.lackedNames())
            add("warning", tr("Levels use “%1”, which has a stand-in. The + adds it.")
                               .arg(QString::fromStdString(name)));
        const std::vector<ColorPair>& weak = context_.audit().weak;
        for (int index = 0; index < std::min<qsizetype>(std::ssize(weak), kMostPairs); ++index) {
            const ColorPair& pair = weak[index];
            const std::vector<int> levels = context_.levelsWith(pair);
            add(pair.grade == Grade::Error ? "error" : "warning",
                namesOf(pair, context_.theme()) + " · " + titleOf(pair.vision).toLower() +
                    QString(" · %1\n").arg(pair.distance, 0, 'f', 3) + wordsFor(levels, kMostNumbers),
                tr("Click to see it; again for the next level.\n%1").arg(wordsFor(levels, 40)), index);
        }
        if (rows == 0) add("sound", tr("Every pair can be told apart."));
        while (count() > rows) delete takeItem(rows);
    }

    void goTo(const QListWidgetItem* item) {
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

    ThemeContext& context_;
    QTimer soon_;
};

}  // namespace

QWidget* ThemePage::newChecks() {
    auto* vision = new QComboBox;
    vision->setAccessibleName(tr("See as"));
    for (const Vision each : kVisions) vision->addItem(titleOf(each));
    QLabel* summary = plainLabel();
    summary->setObjectName("audit summary");
    summary->setFont(look::font(13, QFont::DemiBold));
    connect(vision, &QComboBox::activated, this,
            [this](int chosen) { context_.levelContext().setVision(kVisions.at(chosen)); });
    const auto follow = [=, this] {
        vision->setCurrentIndex(static_cast<int>(context_.levelContext().vision()));
        const Audit& audit = context_.audit();
        summary->setText(look::counted(audit.count(Grade::Error), look::Unit::Error) + ", " +
                         look::counted(audit.count(Grade::Warning), look::Unit::Warning));
        menu_.fixer()->setEnabled(!audit.weak.empty());
    };
    connect(&context_, &ThemeContext::changed, summary, follow);
    follow();
    auto* head = new QHBoxLayout;
    head->addWidget(plainLabel(tr("See as"), look::kMuted));
    head->addWidget(vision, 1);
    auto* middle = new QHBoxLayout;
    middle->addWidget(summary, 1);
    middle->addWidget(raisedButton(menu_.fixer()));
    auto* checks = new QWidget;
    checks->setFixedWidth(350);
    auto* column = new QVBoxLayout(checks);
    column->setContentsMargins(10, 8, 10, 8);
    column->addLayout(head);
    column->addWidget(new DistanceMatrix(context_));
    column->addLayout(middle);
    column->addWidget(new FindingList(context_), 1);
    return checks;
}

}  // namespace sw
