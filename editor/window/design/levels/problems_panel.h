#pragma once

#include <QWidget>

#include "window/design/levels/problem_model.h"

namespace sw {

/// Lists the pack's problems. A click goes to the spot.
class ProblemsPanel : public QWidget {
    Q_OBJECT

public:
    explicit ProblemsPanel(PackContext& pack);

signals:
    void counted(int problems);

private:
    void goTo(ProblemModel::Entry entry);
    void askAboutUnlisted(const std::string& file);

    PackContext& pack_;
    ProblemModel problems_;
};

}  // namespace sw
