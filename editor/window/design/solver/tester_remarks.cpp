#include "window/design/solver/tester_remarks.h"

#include <QPlainTextEdit>

#include "support/paint/look.h"
#include "window/context/playback.h"

namespace sw {

QWidget* newTesterRemarks(LevelContext& context) {
    auto* remarks = new QPlainTextEdit;
    remarks->setAccessibleName(QObject::tr("Testers"));
    remarks->setReadOnly(true);
    remarks->setFont(look::font(12));
    remarks->setFrameShape(QFrame::NoFrame);
    remarks->setFocusPolicy(Qt::TabFocus);
    remarks->hide();
    const auto follow = [remarks, &context] {
        const QStringList& lines = context.playback().testerGames().remarks();
        remarks->setPlainText(lines.join('\n'));
        remarks->setFixedHeight(lines.size() > 1 ? 60 : 28);
        remarks->setVisible(!lines.empty());
    };
    QObject::connect(&context, &LevelContext::levelChanged, remarks, follow);
    QObject::connect(&context, &LevelContext::placeInPackChanged, remarks, follow);
    return remarks;
}

}  // namespace sw
