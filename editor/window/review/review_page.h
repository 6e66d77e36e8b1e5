#pragma once

#include <QMenu>

#include "window/review/review_model.h"

class QComboBox;
class QLabel;
class QListView;
class QPushButton;
class QTableView;

namespace sw {

class CurveChart;
class LevelCard;

/// The producer's workspace: the curve, the table, and the current level's card.
class ReviewPage : public QWidget {
    Q_OBJECT

public:
    explicit ReviewPage(PackContext& pack);
    ~ReviewPage() override;

    ReviewContext& context() { return context_; }
    QTableView& table() { return *table_; }
    QListView& gallery() { return *gallery_; }
    void makeAChapter();
    QMenu* menu() { return &menu_; }

signals:
    /// A command needs the page in view.
    void wanted();
    /// The current level is to be shown on the canvas.
    void levelOpened();

protected:
    bool event(QEvent* event) override;

private:
    QLayout* newCurveBar();
    QLayout* newTableBar();
    void setUpTable();
    void fitColumns();
    void addCommands();
    void follow();

    ReviewContext context_;
    ReviewModel model_;
    QMenu menu_{tr("&Review")};
    QLabel* headlines_;
    QComboBox* chapters_;
    QLabel* length_;
    QPushButton* spreadStars_;
    QAction* thresholds_ = nullptr;
    CurveChart* chart_;
    QTableView* table_;
    QListView* gallery_;
    LevelCard* card_;
    QAction* showsGallery_ = nullptr;
    /// They wait until every level has been played.
    QList<QAction*> fitters_;
    QList<QAction*> forChapters_;
    QList<QAction*> forCurve_;
    QList<QAction*> forTable_;
    QStringList fittedColumns_;
};

}  // namespace sw
