// What the window offers a newcomer: the start page, the tour and the Help menu.

#include <functional>
#include <vector>

#include <QApplication>
#include <QDesktopServices>
#include <QFileInfo>
#include <QFrame>
#include <QLabel>
#include <QMenuBar>
#include <QPointer>
#include <QPushButton>
#include <QTimer>
#include <QToolBar>
#include <QVBoxLayout>

#include "support/paint/look.h"
#include "window/app/log.h"
#include "window/app/main_window.h"
#include "window/app/start_page.h"
#include "window/app/workspaces.h"
#include "window/design/canvas/canvas.h"
#include "window/design/solver/solver_panel.h"
#include "window/help/manual.h"
#include "window/preview/preview.h"
#include "window/review/review_page.h"
#include "window/widgets/controls.h"

namespace sw {
namespace {

/// A card that walks through the live window, beside one part of it at a time. It deletes itself at the end.
class Tour : public QFrame {
    Q_DECLARE_TR_FUNCTIONS(sw::Tour)

public:
    struct Stop {
        QString title;
        QString text;
        /// Brings the part into view, and returns it.
        std::function<QWidget*()> show;
    };

    Tour(QWidget& window, std::vector<Stop> stops)
        : QFrame(&window),
          stops_(std::move(stops)),
          spotlight_(new QFrame(&window)),
          title_(plainLabel({}, look::kAccent)),
          text_(plainLabel()),
          count_(plainLabel({}, look::kMuted)),
          next_(new QPushButton) {
        setObjectName("tour");
        setAccessibleName(tr("Tour"));
        spotlight_->setObjectName("spotlight");
        spotlight_->setAttribute(Qt::WA_TransparentForMouseEvents);
        title_->setFont(look::font(15, QFont::DemiBold));
        auto* end = new QPushButton(tr("End the tour"));
        // So that Enter presses them.
        for (QPushButton* button : {end, next_}) button->setAutoDefault(true);
        auto* foot = new QHBoxLayout;
        foot->addWidget(count_, 1);
        foot->addWidget(end);
        foot->addWidget(next_);
        auto* column = new QVBoxLayout(this);
        column->setContentsMargins(14, 12, 14, 12);
        column->addWidget(title_);
        column->addWidget(text_);
        column->addLayout(foot);

        connect(end, &QPushButton::clicked, this, &QObject::deleteLater);
        connect(next_, &QPushButton::clicked, this,
                [this] { stop_ + 1 == std::ssize(stops_) ? deleteLater() : goTo(stop_ + 1); });
        connect(this, &QObject::destroyed, spotlight_, &QObject::deleteLater);
        // The part moves with the window, its docks and its workspace.
        auto* follower = new QTimer(this);
        connect(follower, &QTimer::timeout, this, &Tour::place);
        follower->start(100);
        goTo(0);
    }

private:
    void goTo(int stop) {
        stop_ = stop;
        part_ = stops_[stop].show();
        title_->setText(stops_[stop].title);
        text_->setText(stops_[stop].text);
        count_->setText(tr("%1 of %2").arg(stop + 1).arg(stops_.size()));
        next_->setText(stop + 1 == std::ssize(stops_) ? tr("Done") : tr("Next"));
        place();
        show();
        next_->setFocus();
    }

    void place() {
        constexpr int kWidth = 320;
        constexpr int kGap = 12;
        const QRect room = parentWidget()->rect().marginsRemoved({kGap, kGap, kGap, 3 * kGap});
        const bool isInView = part_ && part_->isVisible() && part_->window() == window();
        spotlight_->setVisible(isInView);
        QRect card({}, QSize(kWidth, heightForWidth(kWidth)));
        card.moveBottomRight(room.bottomRight());
        if (isInView) {
            const QRect part(part_->mapTo(window(), QPoint()), part_->size());
            spotlight_->setGeometry(part);
            card.moveTop(std::min(part.top(), card.top()));
            if (part.right() + kGap < card.left()) {
                card.moveLeft(part.right() + kGap);
            } else {
                card.moveLeft(std::max(room.left(), part.left() - kGap - kWidth));
            }
        }
        setGeometry(card);
        spotlight_->raise();
        raise();
    }

    std::vector<Stop> stops_;
    int stop_ = 0;
    QPointer<QWidget> part_;
    QFrame* spotlight_;
    QLabel* title_;
    QLabel* text_;
    QLabel* count_;
    QPushButton* next_;
};

}  // namespace

void MainWindow::addHelp() {
    QMenu* help = menuBar()->addMenu(tr("&Help"));
    help->addAction(tr("&Manual"), Qt::Key_F1, this, [this] { Manual::of(*this); });
    help->addAction(tr("&Keys and Shortcuts"), this,
                    [this] { Manual::of(*this).go(QUrl("studio.md#keys")); });
    help->addAction(tr("Take the &Tour"), this, &MainWindow::startTour);
    help->addAction(tr("&Start Page"), this, &MainWindow::showStartPage);
    help->addSeparator();
    help->addAction(tr("Show the &Log Folder"), this, [] {
        QDesktopServices::openUrl(QUrl::fromLocalFile(QFileInfo(defaultLogPath()).path()));
    });
    help->addAction(tr("&About Stackwright"), this, [this] {
        QMessageBox::about(
            this, tr("About Stackwright"),
            tr("Stackwright %1\nA level editor and playtest studio for color-sorting puzzles.\n\nFree "
               "software under the GNU General Public License, version 3, with no warranty.")
                .arg(QApplication::applicationVersion()));
    });
}

void MainWindow::addWaysToStart(QAction& import, const QList<QAction*>& makers) {
    start_->addWay("play", tr("Take the tour"),
                   tr("One minute on a sample level: what the studio knows, and what it can do about it."),
                   [this] { startTour(); });
    start_->addWay(
        "share", tr("Open your game"),
        tr("Choose a Unity project or its folder of levels. Your edits go back into the same files."),
        [&import] { import.trigger(); });
    start_->addWay("new", tr("Start a pack"),
                   tr("Container sort or hex stacks, from a first level or from the generator."),
                   [this, makers] {
                       QMenu ways(this);
                       for (const QAction* maker : makers) ways.addAction(maker->icon(), maker->text());
                       const qsizetype chosen = ways.actions().indexOf(ways.exec(QCursor::pos()));
                       if (chosen >= 0 && (pack_.size() == 0 || openPack_.startNew()))
                           makers[chosen]->trigger();
                   });
    start_->addWay("open", tr("Open a pack"), tr("A folder with a pack.json, or with level files."),
                   [this] { openPack_.chooseFolder(); });
}

void MainWindow::startTour() {
    constexpr const char* kShownLevel = "levels/two-rows.json";
    if (pack_.pack().path() != kSamplePackPath) openPack_.open(kSamplePackPath);
    if (pack_.pack().path() != kSamplePackPath) return;
    pack_.choose(pack_.pack().indexOf(kShownLevel).value_or(0));
    delete findChild<QFrame*>("tour");
    const auto solverAt = [this](SolverPanel::Tab tab) {
        return [this, tab] {
            reveal("Solver");
            solver_->showTab(tab);
            return solver_;
        };
    };
    const auto canvas = [this] {
        workspaces_->showDesign();
        context_.startEditing();
        return canvas_;
    };
    const auto preview = [this] {
        reveal("3D preview");
        context_.playhead().setPlaying(true);
        return preview_;
    };
    const auto review = [this] {
        workspaces_->showPage(*review_);
        return review_->findChild<QWidget*>("curve");
    };
    const auto share = [this] {
        workspaces_->showDesign();
        return findChild<QToolBar*>("commands")->widgetForAction(findChild<QAction*>("share"));
    };
    new Tour(
        *this,
        {{tr("The answer, at once"),
          tr("How often players will win this level, by a model of them, why they lose, and its shortest "
             "win, proven. All follow every edit."),
          solverAt(SolverPanel::Why)},
         {tr("Drag a ball now"),
          tr("Before you drop it, each place shows what it would do to the win rate and to the shortest "
             "win. Ctrl+Z takes it back."),
          canvas},
         {tr("Ask for a win rate"),
          tr("Type a target. The studio finds a few edits that get there and keep your layout. "
             "Click one to take it."),
          solverAt(SolverPanel::Tune)},
         {tr("As on a phone"),
          tr("The solution, in the pack's theme. P plays it yourself, and F5 makes it large."), preview},
         {tr("The whole pack"),
          tr("Every level against your curve. Import your analytics here, and the forecast is fitted to "
             "your players."),
          review},
         {tr("Send it to a phone"),
          tr("Share writes one file that plays anywhere. Drop the testers' results on this window to "
             "watch their games."),
          share}});
}

}  // namespace sw
